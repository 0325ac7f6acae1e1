"""The one line-up, which encounters, `gefecht`, `reihenfolge` and the Spieltisch all use."""
