"""One package for each panel."""
