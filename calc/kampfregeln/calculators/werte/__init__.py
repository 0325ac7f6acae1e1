"""Kampfwerte: a ReKa fighter's values with his equipment."""
