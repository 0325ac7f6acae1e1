"""A Taladas fight at the Spieltisch."""
