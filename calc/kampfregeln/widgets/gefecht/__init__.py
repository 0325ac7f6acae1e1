"""Side against side on the page, and its ways to and from what is saved."""
