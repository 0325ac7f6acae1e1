"""A line-up that a link brings: a saved encounter, or the sides of a `gefecht`.

Only such a link loads the code of `gefecht`.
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
from ..inputs.readings import READINGS
from ..kaempfer.differences import differences
from ..kaempfer.party import condition, name_and_condition
from ..rules.table import Fight, Options, Participant
from ..storage.errors import DocumentError
from ..storage.schemas.base import HELD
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


class Proposal(NamedTuple):
    title: str
    line_up: LineUp
    options: Options
    notices: tuple[str, ...] = ()


def open_link(table: Table, query: str) -> None:
    if _ENCOUNTER.search(query) or _GROUP.search(query):
        table.memory.offer = query[: LONGEST_LINK + 1]


def render(table: Table) -> Child:
    if not (query := table.memory.offer):
        return None
    context, fight = table.context, table.fight
    decline = context.button(_DECLINE_ACTION, "Nicht aufstellen")
    try:
        proposal = _proposal(table, query)
    except (DocumentError, InputError) as error:
        cause = tag("div", tag("p", str(error)), class_="kr-notice kr-notice--bad", role="alert")
        lead = head(table, "Keine Aufstellung", "Dieser Link lässt sich nicht nutzen.", undo=False)
        return lead, cause, context.button(_DECLINE_ACTION, "Zum Spieltisch")
    if not fight.fighters:
        table.memory.system = proposal.line_up.system
    names = {
        "Helden": _side(table, proposal, hero=True),
        "Gegner": _side(table, proposal, hero=False),
    }
    notices = [*proposal.notices, *_about_the_party(table, proposal.line_up)]
    if fight.round and not fight.ended:
        notices.append(
            "Es läuft noch ein Kampf. Er kommt zu „Frühere Kämpfe“ und lässt sich dort fortsetzen."
        )
    elif fight.fighters and not fight.round:
        notices.append("Die bisherige Aufstellung wird ersetzt.")
    return (
        head(table, proposal.title, "Möchtest du diese Kämpfer aufstellen?", undo=False),
        context.message(),
        [section(title, tag("p", text)) for title, text in names.items() if text],
        tag("div", [tag("p", line) for line in notices], class_="kr-notice") if notices else None,
        buttons(table.once_button(_TAKE_ACTION, "Aufstellen", class_=MAIN), decline),
    )


def _proposal(table: Table, query: str) -> Proposal:
    found = _ENCOUNTER.search(query)
    options = Options() if table.fight.round else table.fight.options
    if found:
        return _of_encounter(table, unquote(found[1]), options)
    return _of_gefecht(table, query, options)


def _side(table: Table, proposal: Proposal, *, hero: bool) -> str:
    groups = []
    for group, fighter in proposal.line_up.groups_with_fighters(table.document):
        saved = table.document.fighter(group.ref.id)
        if group.hero == hero:
            groups.append(
                (name_and_condition(saved if saved and saved.hero else fighter), group.size)
            )
    return counted_names(groups)


def _about_the_party(table: Table, line_up: LineUp) -> Iterator[str]:
    """Say where a hero will not be what the link makes of him, and what holds only this once."""
    for group, _ in line_up.groups_with_fighters(table.document):
        hero = table.document.fighter(group.ref.id)
        if not (hero and hero.hero):
            continue
        dropped = origins.passed_over(group, hero)
        if any(group.ref.changes[key] != hero.values.get(key, "") for key in dropped):
            state = ", ".join(condition(hero)) or "unverletzt und ohne Grenze"
            yield f"{hero.name} kommt wie gespeichert, anders als im Gefecht: {state}."
        own = {k: text for k, text in group.ref.changes.items() if k not in (*dropped, HELD.name)}
        played = group.ref._replace(changes=own).fighter(table.document, line_up.system)
        if played and (changes := [*map(str, differences(hero, played))]):
            yield f"Für {hero.name} gilt nur in diesem Kampf: {'; '.join(changes)}."


def _of_encounter(table: Table, id_: str, options: Options) -> Proposal:
    encounter, line_up = table.document.find(id_), encounter_line_up(table.document, id_)
    if not encounter:
        raise DocumentError("Diese Begegnung ist auf diesem Gerät nicht gespeichert.")
    if not line_up:
        raise DocumentError("Diese Begegnung hat keine Gegner mehr.")
    return Proposal(encounter.name, line_up.with_party(table.document), options)


def _of_gefecht(table: Table, query: str, options: Options) -> Proposal:
    from ..calculators.gefecht.saved.groups import line_up_of_link

    gefecht, own = calculator("gefecht"), table.context.readings
    link = parse_query(gefecht, _SAVED_FIGHTER.sub("", query))
    if link.refusal:
        raise link.refusal
    parsed = read_strictly(gefecht, link.texts)
    inputs, notices = parsed.inputs, link.notices
    if any(inputs[f] != getattr(own, f.name) for f in READINGS if f not in parsed.unused):
        notices.append("Am Spieltisch gelten deine Auslegungen, nicht die des Links.")
    line_up = line_up_of_link(inputs, dict(_SAVED_FIGHTER.findall(query)), table.document, own)
    options = replace(options, relative_weapons=inputs[gefecht.by_name["waffenregel"]])
    return Proposal("Aus dem Gefecht", line_up, options, tuple(notices))


@once
def _take(table: Table, _: str) -> None:
    if not table.memory.offer:
        return
    proposal = _proposal(table, table.memory.offer)
    Fight[Participant]().check_room(sum(group.size for group in proposal.line_up.groups))
    editor.session(table).leave()
    table.join(proposal.line_up, guests=True, anew=proposal.options)
    table.memory.offer = None
    table.show()


def _decline(table: Table, _: str) -> None:
    table.memory.offer = None
    table.show(table.memory.screen or "")


ACTIONS: dict[str, Action] = {_TAKE_ACTION: _take, _DECLINE_ACTION: _decline}
