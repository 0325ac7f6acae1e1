"""An entry in one line."""

from ....calculators.equipment import shifts
from ....calculators.fighter import gear
from ....calculators.german import NBSP, number
from ....calculators.own_items import TRAITS
from ....rules.readings import Readings
from ....saved.fighters import Entry, SavedFighter, SavedItem
from ....saved.sheets import SLOT, TALADAS


def gist(entry: Entry, readings: Readings) -> str:
    if isinstance(entry, SavedItem):
        traits = ", ".join(label for trait, label in TRAITS.values() if entry.item.has(trait))
        return _dotted(SLOT.kind.show(entry.slot), shifts(entry.item), traits)
    assert isinstance(entry, SavedFighter)
    if entry.sheet is TALADAS:
        character = entry.character()
        weapons = (f"{w.name} KW{NBSP}{character.kw(w, readings)}" for w in character.weapons)
        return _dotted(*weapons, f"Mu{NBSP}{character.mu}", f"RP{NBSP}{character.rp}")
    fighter = entry.fighter()
    values = {"OF": fighter.of, "DF": fighter.df, "AU": fighter.au, "IN": fighter.in_}
    return _dotted(
        gear(fighter), ", ".join(f"{k}{NBSP}{number(v.total)}" for k, v in values.items())
    )


def _dotted(*parts: str) -> str:
    return f"{NBSP}· ".join(filter(None, parts))
