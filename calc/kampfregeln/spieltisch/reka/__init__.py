"""A ReKa fight at the Spieltisch."""
