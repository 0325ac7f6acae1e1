"""What forms and answers are built from. It knows no game."""
