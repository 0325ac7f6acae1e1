"""Line-ups say who fights. Encounters, `gefecht`, `reihenfolge` and the Spieltisch use them."""
