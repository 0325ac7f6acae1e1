"""Waffenvergleich: every legal weapon and shield against one opponent, ranked."""
