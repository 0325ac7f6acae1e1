"""Trefferchance: what a Taladas attacker must roll."""
