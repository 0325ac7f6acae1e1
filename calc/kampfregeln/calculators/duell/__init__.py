"""Duell: the exact odds of a whole ReKa fight between two fighters."""
