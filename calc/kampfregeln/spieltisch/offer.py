"""Offers the line-up that a link brings: a saved encounter, or the sides of a `gefecht`.

Nothing is stored until the game master accepts. The code of `gefecht` is loaded only for a link
from there.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote

from ..aufstellung.encounters import encounter_line_up
from ..aufstellung.lineup import LineUp
from ..calculators import calculator
from ..german import counted_names
from ..inputs.errors import InputError
from ..inputs.query import LONGEST_LINK, parse_query
from ..inputs.reader import read_strictly
from ..inputs.readings import values_of
from ..kaempfer.differences import differences
from ..kaempfer.party import condition, name_and_condition
from ..rules.table import Fight, Options, Participant
from ..storage.errors import DocumentError
from ..storage.schemas.base import WEAPON_IN_HAND
from ..storage.schemas.encounter import ENCOUNTER
from ..ui.buttons import MAIN
from ..ui.html import Child, tag
from . import editor, origins
from .frame import buttons, head, section
from .table import Action, Table, once

_TAKE_ACTION, _DECLINE_ACTION = "angebot-aufstellen", "angebot-verwerfen"
_ENCOUNTER = re.compile(rf"[?&]{ENCOUNTER.name}=([^&]*)")
_SAVED_FIGHTER = re.compile(r"&([ab][1-8])-id=([0-9a-f]{12})")
_GROUP = re.compile(r"[ab][0-9]-", re.IGNORECASE)


class Offer(NamedTuple):
    """A line-up from a link, with the options for its fight and notices about the link."""

    title: str
    line_up: LineUp
    options: Options
    notices: tuple[str, ...] = ()


def open_link(table: Table, query: str) -> None:
    """Remember a link's query as the pending offer, if it brings a line-up."""
    if _ENCOUNTER.search(query) or _GROUP.search(query):
        table.memory.offer = query[: LONGEST_LINK + 1]


def render(table: Table) -> Child:
    """Draw the pending offer, or why its link cannot be used. Return None if there is none."""
    if not (query := table.memory.offer):
        return None
    context, fight = table.context, table.fight
    decline = context.button(_DECLINE_ACTION, "Nicht aufstellen")
    try:
        offer = _read_offer(table, query)
    except (DocumentError, InputError) as error:
        cause = tag("div", tag("p", str(error)), class_="kr-notice kr-notice--bad", role="alert")
        lead = head(table, "Keine Aufstellung", "Dieser Link lässt sich nicht nutzen.", undo=False)
        return lead, cause, context.button(_DECLINE_ACTION, "Zum Spieltisch")
    if not fight.fighters:
        table.memory.system = offer.line_up.system
    names = {
        "Helden": _side_names(table, offer, hero=True),
        "Gegner": _side_names(table, offer, hero=False),
    }
    notices = [*offer.notices, *_party_notices(table, offer.line_up)]
    if fight.round and not fight.ended:
        notices.append(
            "Es läuft noch ein Kampf. Du kannst ihn später unter „Frühere Kämpfe“ fortsetzen."
        )
    elif fight.fighters and not fight.round:
        notices.append("Die bisherige Aufstellung wird ersetzt.")
    return (
        head(table, offer.title, "Möchtest du diese Kämpfer aufstellen?", undo=False),
        context.message(),
        [section(title, tag("p", text)) for title, text in names.items() if text],
        tag("div", [tag("p", line) for line in notices], class_="kr-notice") if notices else None,
        buttons(table.once_button(_TAKE_ACTION, "Aufstellen", class_=MAIN), decline),
    )


def _read_offer(table: Table, query: str) -> Offer:
    """Read the offer in a query. Options that were chosen for a fight not yet begun are kept."""
    found = _ENCOUNTER.search(query)
    options = Options() if table.fight.round else table.fight.options
    if found:
        return _encounter_offer(table, unquote(found[1]), options)
    return _gefecht_offer(table, query, options)


def _side_names(table: Table, offer: Offer, *, hero: bool) -> str:
    """Name one side's groups. A hero of the party is named with his saved condition."""
    groups = []
    for group, fighter in offer.line_up.groups_with_fighters(table.document):
        saved = table.document.fighter(group.ref.id)
        if group.hero == hero:
            groups.append(
                (name_and_condition(saved if saved and saved.hero else fighter), group.size)
            )
    return counted_names(groups)


def _party_notices(table: Table, line_up: LineUp) -> Iterator[str]:
    """Say where a hero will not be what the link makes of him, and what holds only this once."""
    for group, _ in line_up.groups_with_fighters(table.document):
        hero = table.document.fighter(group.ref.id)
        if not (hero and hero.hero):
            continue
        dropped = origins.dropped_changes(group, hero)
        if any(group.ref.changes[key] != hero.values.get(key, "") for key in dropped):
            state = (
                ", ".join(condition(hero)) or "unverletzt und ohne Grenze für Schaden oder Wunden"
            )
            yield f"Anders als im Gefecht gilt für {hero.name} der gespeicherte Zustand: {state}."
        own = {
            k: text
            for k, text in group.ref.changes.items()
            if k not in (*dropped, WEAPON_IN_HAND.name)
        }
        played = group.ref._replace(changes=own).fighter(table.document, line_up.system)
        if played and (changes := [*map(str, differences(hero, played))]):
            yield f"Für {hero.name} gilt nur in diesem Kampf: {'; '.join(changes)}."


def _encounter_offer(table: Table, id_: str, options: Options) -> Offer:
    """Return the offer of a saved encounter with the party, or raise `DocumentError`."""
    encounter, line_up = table.document.find(id_), encounter_line_up(table.document, id_)
    if not encounter:
        raise DocumentError("Diese Begegnung ist auf diesem Gerät nicht gespeichert.")
    if not line_up:
        raise DocumentError("Diese Begegnung hat keine Gegner mehr.")
    return Offer(encounter.name, line_up.with_party(table.document), options)


def _gefecht_offer(table: Table, query: str, options: Options) -> Offer:
    """Return the offer in a link with the parameters of `gefecht`, or raise `InputError`.

    A group comes as the saved fighter whose id is in `a1-id` and so on, or else whose name it has.
    `waffenregel` becomes the fight's option. The link's readings, `vorteil`, targeting and defences
    do not carry over.
    """
    from ..calculators.gefecht.saved.groups import line_up_of_link

    gefecht, own = calculator("gefecht"), table.context.readings
    link = parse_query(gefecht, _SAVED_FIGHTER.sub("", query))
    if link.refusal:
        raise link.refusal
    parsed = read_strictly(gefecht, link.texts)
    inputs, notices = parsed.inputs, link.notices
    idle = {*parsed.unused, *gefecht.idle_readings(inputs)}
    if any(inputs[f] != value for f, value in values_of(own).items() if f not in idle):
        notices.append(
            "Am Spieltisch gelten deine Auslegungen und Hausregeln, nicht die des Links."
        )
    line_up = line_up_of_link(inputs, dict(_SAVED_FIGHTER.findall(query)), table.document, own)
    options = replace(options, relative_weapons=inputs[gefecht.by_name["waffenregel"]])
    return Offer("Aus dem Gefecht", line_up, options, tuple(notices))


@once
def _accept(table: Table, _: str) -> None:
    """Begin a new fight with the offered line-up. A fight that has begun joins the earlier ones."""
    if not table.memory.offer:
        return
    offer = _read_offer(table, table.memory.offer)
    Fight[Participant]().check_room(sum(group.size for group in offer.line_up.groups))
    editor.session(table).leave()
    table.join(offer.line_up, guests=True, anew=offer.options)
    table.memory.offer = None
    table.go_to_screen()


def _decline(table: Table, _: str) -> None:
    table.memory.offer = None
    table.go_to_screen(table.memory.screen or "")


ACTIONS: dict[str, Action] = {_TAKE_ACTION: _accept, _DECLINE_ACTION: _decline}
