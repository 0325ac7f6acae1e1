"""Fields, the kinds of value they hold, and the one reader."""
