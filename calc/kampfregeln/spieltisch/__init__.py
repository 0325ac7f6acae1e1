"""The Spieltisch, at which a game master runs one whole fight, turn by turn.

A "combatant" is somebody in the fight, and a "fighter" is his values. `panel.py` is the way in, and
`table.py` holds the fight and stores each step. Most other modules draw a screen or a part of one,
and list what its buttons do in `ACTIONS`. What only one system has is in `taladas/` and `reka/`.
"""
