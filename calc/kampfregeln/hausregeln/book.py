"""Draws the book: what a group's texts and equipment add to the rules pages and the search.

The page keeps it, so that the rules show it in their first paint and without Python. It is only a
cache of the document, and each answer that has the document at hand can renew it.
"""

import json
from collections.abc import Sequence

from ..inputs.query import calculator_page, write_query
from ..rules import Standing
from ..rules.names import RULE_NAMES
from ..storage.document import NO_READINGS, Document
from ..storage.entries import Entry, SavedHouseText, SavedItem
from ..storage.packing import ENTRY_PARAMETER, link_with
from ..storage.schemas.item import SLOT
from ..systems import SYSTEMS
from ..ui.buttons import share_button
from ..ui.html import Child, Html, join, tag
from ..ui.messages import Book
from ..ui.places import badge, rule_link
from . import gear
from .links import anchor_of, edit_link, place_in_book

_MARK = badge(Standing.HAUSREGEL)
_TITLE = Standing.HAUSREGEL.capitalize()
# A group's own entry outranks a rule that only has its name as another word.
_SEARCH_WEIGHT = 1.8


def entries_in_book(document: Document) -> tuple[Entry, ...]:
    return *document.house_texts, *document.equipment


def book_of(document: Document) -> Book:
    """Return the document's book. Its links lead from the site's root.

    There is a part for each rule with a text, for each system with any, and for each table that
    gains rows, which is named after its slot.
    """
    order = [*RULE_NAMES, ""]
    texts = [each for each in document.house_texts if each.in_force]
    texts.sort(key=lambda each: (order.index(each.rule), each.name.casefold()))
    items = sorted(document.equipment, key=lambda each: each.name.casefold())
    parts: dict[str, Html] = {}
    for place in (*RULE_NAMES, *SYSTEMS):
        if here := [each for each in texts if place in (each.rule, each.system)]:
            parts[place] = _texts(here, in_box=place in RULE_NAMES)
    for item in items:
        slot = SLOT.kind.write(item.slot)
        parts[slot] = join(parts.get(slot), _row(item, slot))
    return {"parts": {**parts}, "search": [*map(_found_text, texts), *map(_found_item, items)]}


def _texts(texts: Sequence[SavedHouseText], *, in_box: bool) -> Html:
    """Draw house texts for their rule's box or for a list, and say that they do not count."""
    these = "diesen Text" if len(texts) == 1 else "diese Texte"
    remark = tag("p", f"Die Rechner berücksichtigen {these} nicht.", class_="kr-own__remark")
    return join(map(_in_box if in_box else _in_list, texts), remark)


def _in_box(entry: SavedHouseText) -> Html:
    """Draw a text below its rule, whose share button sends its `data-text` along."""
    content = _MARK, " ", tag("span", entry.text), _edit_link(entry)
    return tag("p", content, class_="kr-own", id=anchor_of(entry), data_text=entry.text)


def _in_list(entry: SavedHouseText) -> Html:
    """Draw a text under its title, with a button that sends it and a link for saving it."""
    source = f"{entry.name} ({SYSTEMS[entry.system].title}, {_TITLE})"
    link = link_with(ENTRY_PARAMETER, Document((entry,), readings=NO_READINGS))
    message = {"when": {}, "text": f"{source}: Bei uns gilt: {entry.text}", "url": link}
    return tag(
        "p",
        share_button("", class_="kr-send", aria_label=f"Teilen: {source}", title="Teilen"),
        tag("b", rule_link(entry.rule, "") if entry.rule else entry.name, ":"),
        (" ", tag("span", entry.text), " ", _MARK, _edit_link(entry)),
        class_="kr-own",
        id=anchor_of(entry),
        data_messages=json.dumps([message]),
    )


def _edit_link(entry: Entry) -> Child:
    label = f"Hausregel ändern: {entry.name}"
    return " ", tag("a", "Ändern", href=edit_link(entry), class_="kr-own__edit", aria_label=label)


def _row(entry: SavedItem, slot: str) -> Html:
    """Draw an item's row, which opens in the `werte` calculator as the others do."""
    href = calculator_page("werte") + write_query({slot: entry.item.id})
    link = tag("a", entry.name, href=href, data_amends=slot, class_="kr-table__open")
    name = link, " ", tag("small", _MARK)
    return gear.OPEN_TABLES[slot].row(entry.item, name, anchor_of(entry))


def _found_text(entry: SavedHouseText) -> dict[str, object]:
    return _search_entry(entry, entry.text, [])


def _found_item(entry: SavedItem) -> dict[str, object]:
    topics = [SLOT.kind.show(entry.slot), *gear.search_topics(entry.item)]
    return _search_entry(entry, gear.search_text(entry.item), topics)


def _search_entry(entry: Entry, text: str, stressed: list[str]) -> dict[str, object]:
    """Return an entry for the search, in the form that `publish/search/entry.py` describes."""
    return {
        "url": place_in_book(entry),
        "title": entry.name,
        "page": _TITLE,
        "system": entry.system,
        "text": text,
        "names": [],
        "stressed": [_TITLE, *stressed],
        "questions": [],
        "spans": [],
        "weight": _SEARCH_WEIGHT,
        "own": True,
    }
