"""Estimates a fight of side against side (a Gefecht) by playing it many times.

`simulation.py` has the order, the targets and the end. `reka.py` and `taladas.py` make the attacks.

>>> from kampfregeln.rules.gefecht import Group, Side, Simulation, reka
>>> from kampfregeln.rules.reka import WEAPONS, Fighter
>>> sword = reka.Member(Fighter(weapon=WEAPONS["spatha"]))
>>> gefecht = reka.Gefecht(Side((Group(sword, 3),)), Side((Group(sword, 4),)))
>>> tally = Simulation(gefecht).play(1000)
>>> tally.a_wins, tally.b_wins, tally.fights
(229, 771, 1000)
"""

from .sides import MOST_FIGHTERS, Gefecht, Group, Side, Targeting
from .simulation import MOST_ROUNDS, Simulation, Tally

__all__ = [
    "MOST_FIGHTERS",
    "MOST_ROUNDS",
    "Gefecht",
    "Group",
    "Side",
    "Simulation",
    "Tally",
    "Targeting",
]
