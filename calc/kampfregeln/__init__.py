"""Exact calculators for the Taladas and ReKa combat systems."""
