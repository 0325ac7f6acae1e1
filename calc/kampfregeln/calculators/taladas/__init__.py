"""The calculators of Taladas."""
