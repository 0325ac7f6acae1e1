"""The table of game systems. Each layer has a module or folder named after each of them."""

from typing import NamedTuple


class System(NamedTuple):
    """`name` stands in links and stored data. `order_by` is what its order of action goes by."""

    name: str
    title: str
    order_by: str
    calculators: tuple[str, ...]


SYSTEMS = {
    system.name: system
    for system in (
        System("taladas", "Taladas", "Mut", ("treffer", "kw")),
        System("reka", "ReKa", "IN", ("schlagabtausch", "werte", "duell", "vergleich")),
    )
}
# Links that name no system mean this one.
DEFAULT_SYSTEM = "taladas"


class UnknownSystemError(LookupError):
    """A mistake in the code: what users send is checked against `SYSTEMS` before."""


def system_named(name: str) -> System:
    if name not in SYSTEMS:
        raise UnknownSystemError(f"{name!r} is none of {', '.join(SYSTEMS)}")
    return SYSTEMS[name]
