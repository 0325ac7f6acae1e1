"""Taladas on the page: views, pictures, saved fighters and a turn at the Spieltisch."""
