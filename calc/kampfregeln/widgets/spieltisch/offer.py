"""A line-up that a link brings: a saved encounter, or the sides of a `gefecht`.

Only such a link loads the code of `gefecht`.
"""

import re
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote

from ...calculators import calculator
from ...calculators.german import listed
from ...calculators.inputs.errors import InputError
from ...calculators.inputs.reader import read_strictly
from ...calculators.links import LONGEST_LINK, parse_query
from ...calculators.readings import READINGS
from ...rules.table import Fight, Options, Participant
from ...saved.differences import counted_names
from ...saved.encounters import ENCOUNTER, SavedEncounter
from ...saved.errors import DocumentError
from ...ui.controls import MAIN
from ...ui.html import Child, tag
from .frame import buttons, head, section
from .table import Action, Table, once

_TAKE_ACTION, _DECLINE_ACTION = "angebot-aufstellen", "angebot-verwerfen"
_ENCOUNTER = re.compile(rf"[?&]{ENCOUNTER.name}=([^&]*)")
_GROUP = re.compile(r"[ab][0-9]-", re.IGNORECASE)


class Proposal(NamedTuple):
    """`healed` tells of the heroes who would come less hurt than they are."""

    title: str
    system: str
    groups: list[tuple[Participant, int]]
    options: Options
    healed: str = ""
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
    if not fight.fighters:
        table.memory.system = proposal.system
    sides = {"Helden": True, "Gegner": False}
    names = {
        title: counted_names([(each.name, n) for each, n in proposal.groups if each.hero == hero])
        for title, hero in sides.items()
    }
    notices = [*filter(None, (*proposal.notices, proposal.healed))]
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
    found = _ENCOUNTER.search(query)
    options = Options() if table.fight.round else table.fight.options
    if found:
        return _of_encounter(table, unquote(found[1]), options)
    return _of_gefecht(table, query, options)


def _of_encounter(table: Table, id_: str, options: Options) -> Proposal:
    from ..gefecht.saved_groups import foes_of, party_as_it_is

    document = table.desk.store.document
    encounter = document.find(id_)
    if not isinstance(encounter, SavedEncounter) or not document.members(encounter):
        raise DocumentError("Diese Begegnung ist auf diesem Gerät nicht gespeichert.")
    system = document.members(encounter)[0][0].system
    heroes = [(hero, 1) for hero in party_as_it_is(document, system)]
    return Proposal(encounter.name, system, heroes + foes_of(document, encounter), options)


def _of_gefecht(table: Table, query: str, options: Options) -> Proposal:
    from ..gefecht.saved_groups import lined_up, party_as_it_is

    gefecht, document, own = calculator("gefecht"), table.desk.store.document, table.desk.readings
    link = parse_query(gefecht, query)
    if link.refusal:
        raise link.refusal
    parsed = read_strictly(gefecht, link.texts)
    inputs, notices = parsed.inputs, link.notices
    if any(inputs[f] != getattr(own, f.name) for f in READINGS if f not in parsed.unused):
        notices.append("Am Spieltisch gelten deine Auslegungen, nicht die des Links.")
    system, relative = (inputs[gefecht.by_name[name]] for name in ("system", "waffenregel"))
    groups = [*lined_up(document, inputs, own)]
    harms = {each.name: each.harm for each, _ in groups}
    healed = [
        hero.name
        for hero in party_as_it_is(document, system)
        if hero.name in harms and (hero.out or hero.harm > harms[hero.name])
    ]
    return Proposal(
        "Aus dem Gefecht",
        system,
        groups,
        replace(options, relative_weapons=relative),
        f"Seit dem letzten Kampf erholt: {listed(healed)}." if healed else "",
        tuple(notices),
    )


@once
def _take(table: Table, _: str) -> None:
    if not table.memory.offer:
        return
    proposal = _proposal(table, table.memory.offer)
    Fight[Participant]().check_room(sum(count for _, count in proposal.groups))
    table.line_up_anew(proposal.system, proposal.options, *proposal.groups, remark=proposal.healed)
    table.memory.offer = table.memory.edited = None
    table.show()


def _decline(table: Table, _: str) -> None:
    table.memory.offer = None
    table.show(table.memory.screen or "")


ACTIONS: dict[str, Action] = {_TAKE_ACTION: _take, _DECLINE_ACTION: _decline}
