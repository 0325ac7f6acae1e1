"""Draws a saved entry as a row of a list."""

from ..german import dotted
from ..inputs.reka.equipment import describe_shifts
from ..inputs.reka.own_items import TRAITS
from ..rules.health import Health
from ..rules.readings import Readings
from ..storage.entries import Entry, SavedEncounter, SavedFighter, SavedHouseText, SavedItem
from ..storage.schemas.base import NAME, NOTE
from ..storage.schemas.item import SLOT
from ..systems import SYSTEMS
from ..ui.html import Child, tag
from ..ui.icons import icon
from .party import condition, is_out, needs_rest
from .systems import FIGHTER_VIEWS


def gist(entry: Entry, readings: Readings) -> str:
    """Sum up an entry's values in one line."""
    if isinstance(entry, SavedItem):
        traits = ", ".join(label for trait, label in TRAITS.values() if entry.item.has(trait))
        return dotted(SLOT.kind.show(entry.slot), describe_shifts(entry.item), traits)
    if isinstance(entry, SavedHouseText):
        return dotted("Aufgehoben" * (not entry.in_force), SYSTEMS[entry.system].title, entry.text)
    if isinstance(entry, SavedEncounter):
        return (entry.listing or "Noch ohne Gegner") if NAME.name in entry.values else ""
    assert isinstance(entry, SavedFighter)
    return dotted("Held" * entry.hero, *FIGHTER_VIEWS[entry.system].gist(entry, readings))


def entry_lines(entry: Entry, readings: Readings) -> Child:
    """Draw an entry's name and gist, and the condition of a hero or a hurt fighter."""
    values = tag("small", " ", gist(entry, readings))
    if not (isinstance(entry, SavedFighter) and (entry.hero or needs_rest(entry))):
        return tag("b", entry.name), values
    harm = FIGHTER_VIEWS[entry.system].harm(entry.health)
    remarks = dotted(*(part for part in condition(entry) if part != harm), entry.inputs[NOTE])
    state = tag(
        "span",
        " ",
        harm or "unverletzt",
        health_bar(entry.health),
        class_="kr-health",
        data_hurt=bool(entry.health.harm or is_out(entry)),
    )
    return (
        tag("b", entry.name, icon("hero") if entry.hero else None),
        state,
        tag("small", " ", tag("em", remarks)) if remarks else None,
        values,
    )


def health_bar(health: Health) -> Child:
    """Draw a bar of what a fighter has left. Screen readers get the figures beside it instead."""
    if not health.limit:
        return None
    left = 0 if health.at_limit else health.limit - health.harm
    low = 3 * left <= health.limit
    return tag(
        "progress",
        value=left,
        max=health.limit,
        class_="kr-health-bar",
        data_low=low,
        aria_hidden="true",
    )
