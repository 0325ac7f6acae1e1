"""A line-up that a link brings: a saved encounter, or the sides of a `gefecht`."""

import re
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote

from ...calculators import calculator
from ...calculators.inputs.errors import InputError
from ...calculators.inputs.reader import read_strictly
from ...calculators.links import LONGEST_LINK, parse_query
from ...rules.table import Options, Participant
from ...saved.differences import counted_names
from ...saved.encounters import ENCOUNTER, SavedEncounter
from ...saved.errors import DocumentError
from ...saved.spieltisch.party import entering
from ..kit.controls import MAIN
from ..kit.html import Child, tag
from .frame import buttons, head, section
from .table import Action, Table, once

_TAKE_ACTION, _DECLINE_ACTION = "angebot-aufstellen", "angebot-verwerfen"
_ENCOUNTER = re.compile(rf"[?&]{ENCOUNTER.name}=([^&]*)")
_GROUP = re.compile(r"[ab][0-9]-", re.IGNORECASE)


class Proposal(NamedTuple):
    title: str
    system: str
    groups: list[tuple[Participant, int]]
    options: Options | None = None
    notices: tuple[str, ...] = ()


def open_link(table: Table, query: str) -> None:
    if _ENCOUNTER.search(query) or _GROUP.search(query):
        table.memory.offer = query[: LONGEST_LINK + 1]


def render(table: Table) -> Child:
    if not (query := table.memory.offer):
        return None
    desk, fight = table.desk, table.fight
    decline = desk.button(_DECLINE_ACTION, "Nicht aufstellen")
    try:
        proposal = _proposal(table, query)
    except (DocumentError, InputError) as error:
        cause = tag("div", tag("p", str(error)), class_="kr-notice kr-notice--bad", role="alert")
        lead = head(table, "Keine Aufstellung", "Dieser Link lässt sich nicht nutzen.", undo=False)
        return lead, cause, desk.button(_DECLINE_ACTION, "Zum Spieltisch")
    sides = {"Helden": True, "Gegner": False}
    names = {
        title: counted_names([(each.name, n) for each, n in proposal.groups if each.hero == hero])
        for title, hero in sides.items()
    }
    notices = [*proposal.notices]
    if fight.round and not fight.ended:
        notices.append(
            "Es läuft noch ein Kampf. Er kommt zu „Frühere Kämpfe“ und lässt sich dort fortsetzen."
        )
    elif fight.fighters and not fight.round:
        notices.append("Die bisherige Aufstellung wird ersetzt.")
    return (
        head(table, proposal.title, "Möchtest du diese Kämpfer aufstellen?", undo=False),
        desk.message(),
        [section(title, tag("p", text)) for title, text in names.items() if text],
        tag("div", [tag("p", line) for line in notices], class_="kr-notice") if notices else None,
        buttons(table.once_button(_TAKE_ACTION, "Aufstellen", class_=MAIN), decline),
    )


def _proposal(table: Table, query: str) -> Proposal:
    # Only such a link loads the code of `gefecht`.
    from ..gefecht import saved_groups

    document = table.desk.store.document
    if found := _ENCOUNTER.search(query):
        encounter = document.find(unquote(found[1]))
        if not isinstance(encounter, SavedEncounter) or not document.members(encounter):
            raise DocumentError("Diese Begegnung ist auf diesem Gerät nicht gespeichert.")
        members = document.members(encounter)
        system = members[0][0].system
        heroes = [(hero, 1) for hero in saved_groups.party_as_it_is(document, system)]
        return Proposal(encounter.name, system, heroes + [(entering(f), n) for f, n in members])
    gefecht = calculator("gefecht")
    link = parse_query(gefecht, query)
    if link.refusal:
        raise link.refusal
    inputs = read_strictly(gefecht, link.texts).inputs
    return Proposal(
        "Aus dem Gefecht",
        inputs[gefecht.by_name["system"]],
        [*saved_groups.lined_up(document, inputs, table.desk.readings)],
        Options(relative_weapons=inputs[gefecht.by_name["waffenregel"]]),
        tuple(link.notices),
    )


@once
def _take(table: Table, _: str) -> None:
    if not table.memory.offer:
        return
    proposal = _proposal(table, table.memory.offer)
    type(table.fight)().check_room(sum(count for _, count in proposal.groups))
    if table.fight.round:
        table.clear()
    elif table.fight.fighters:
        table.step(replace(table.fight, fighters=()), "Die Aufstellung ist wieder leer.")
    table.memory.system, table.memory.offer, table.memory.edited = proposal.system, None, None
    table.join(*proposal.groups, options=proposal.options)
    table.show()


def _decline(table: Table, _: str) -> None:
    table.memory.offer = None
    table.show(table.memory.screen or "")


ACTIONS: dict[str, Action] = {_TAKE_ACTION: _take, _DECLINE_ACTION: _decline}
