"""The order of action on the page."""
