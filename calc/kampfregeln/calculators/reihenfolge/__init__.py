"""The order of action, in any system."""
