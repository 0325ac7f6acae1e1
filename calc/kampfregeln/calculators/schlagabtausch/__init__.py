"""Schlagabtausch: one ReKa attack and its defence. The other ReKa calculators build on it."""
