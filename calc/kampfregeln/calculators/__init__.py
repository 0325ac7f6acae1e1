"""Strings in, answer out, no HTML."""
