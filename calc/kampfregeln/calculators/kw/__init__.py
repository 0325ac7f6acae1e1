"""Kampfwurf: a Taladas KW from its four values."""
