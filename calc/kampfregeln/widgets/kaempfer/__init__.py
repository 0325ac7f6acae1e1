"""Saved fighters: their own page, and choosing and saving them in a calculator."""
