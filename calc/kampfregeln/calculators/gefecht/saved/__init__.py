"""Turns saved fighters and line-ups into the groups of a `gefecht`, and back."""
