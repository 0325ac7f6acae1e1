"""Side against side, in either system."""
