"""Writes the links that lead from the rules pages to the editor and back."""

from urllib.parse import urlencode

from ..storage.entries import Entry, SavedHouseText
from ..storage.schemas.house_text import HOUSE_TEXT, PLACE
from ..storage.schemas.item import ITEM, SLOT
from ..ui.places import FIGHTERS_PAGE, READINGS_PAGE, RULE_PAGES

# The parameters of „Meine Kämpfer“ that open a screen. Such a link saves nothing.
NEW, EDIT, SHARE = "neu", "bearbeiten", "teilen"


def _screen(root: str, params: dict[str, str]) -> str:
    return f"{root}{FIGHTERS_PAGE}?{urlencode(params)}"


def new_text_link(place: str, root: str) -> str:
    """Return the link to a new house text for a rule, or to a new rule for a system."""
    return _screen(root, {NEW: HOUSE_TEXT.name, PLACE.name: place.lower()})


def new_item_link(slot: str, root: str) -> str:
    """Return the link to a new piece of equipment. `slot` is such as "waffe"."""
    return _screen(root, {NEW: ITEM.name, SLOT.name: slot})


def edit_link(entry: Entry) -> str:
    return _screen("", {EDIT: entry.id})


def anchor_of(entry: Entry) -> str:
    return f"eigen-{entry.id}"


def place_in_book(entry: Entry) -> str:
    """Return where a house text or an item stands, from the site's root."""
    page = RULE_PAGES["R10"]
    if isinstance(entry, SavedHouseText):
        page = RULE_PAGES.get(entry.rule, READINGS_PAGE)
    return f"{page}#{anchor_of(entry)}"
