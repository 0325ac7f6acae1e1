"""One module per calculator, named like it."""
