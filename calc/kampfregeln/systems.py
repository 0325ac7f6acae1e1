"""Lists the two game systems.

A feature that differs between them has a `taladas.py`, a `reka.py`, and a table of both in its own
`systems.py`.
"""

from typing import NamedTuple


class System(NamedTuple):
    """A game system. `name` stands in links and stored data.

    Its order of action goes by the value called `order_by`, and may be rolled if it `rolls_order`.
    """

    name: str
    title: str
    order_by: str
    rolls_order: bool


SYSTEMS = {
    "taladas": System("taladas", "Taladas", "Mut", rolls_order=False),
    "reka": System("reka", "ReKa", "IN", rolls_order=True),
}
# What the two sides of a fight are called.
HEROES, FOES = "Helden", "Gegner"
# Links that name no system mean this one.
DEFAULT_SYSTEM = "taladas"


def system_of_rule(rule: str) -> str:
    """Return the name of the system that a rule such as T6, R8 or V3 belongs to."""
    return "taladas" if rule.startswith("T") else "reka"
