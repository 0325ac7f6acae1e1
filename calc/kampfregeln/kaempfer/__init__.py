"""Saved fighters in use: the party, the one editor, and choosing a fighter in a calculator."""
