"""The calculators of ReKa."""
