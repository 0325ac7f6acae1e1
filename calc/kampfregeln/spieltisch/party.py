"""Lines up the party or a saved encounter with one tap, and lets the party rest.

The party is the saved heroes. A "guest" is on the heroes' side without belonging to it.
"""

from ..aufstellung.encounters import encounter_line_up, playable
from ..aufstellung.lineup import LineUp
from ..german import listed
from ..kaempfer.party import heroes, name_and_condition, needs_rest, with_healed_party
from ..rules.table import Participant
from ..storage.errors import DocumentError
from ..storage.schemas.base import NAME, WEAPON_IN_HAND
from ..ui.buttons import QUIET
from ..ui.controls import chip_text
from ..ui.html import Child, tag
from . import origins
from .combatants import params_of
from .frame import ADD_SCREEN, LINE_UP_ID, chip_row, section
from .systems import SCHEMAS
from .table import Action, Table, once

_PARTY_ACTION, _ENCOUNTER_ACTION, _REST_ACTION = "gruppe", "begegnung", "ausruhen"
_ENLIST_ACTION = "aufnehmen"


def party_button(table: Table) -> Child:
    """Draw the chip that adds the heroes of the party who are not in the fight yet."""
    absent = [
        name_and_condition(hero)
        for _, hero in _absent_heroes(table).groups_with_fighters(table.document)
    ]
    if not absent:
        return None
    label = chip_text("+ Eure Gruppe", listed(absent))
    return chip_row(table.once_button(_PARTY_ACTION, label, class_="kr-chip"))


def encounters(table: Table, title: str) -> Child:
    """Draw a chip for each saved encounter. Once a fight has a system, only for those of it."""
    has_system = table.fight.fighters and not table.fight.ended
    chips = [
        table.once_button(
            _ENCOUNTER_ACTION,
            chip_text(each.name, each.listing if NAME.name in each.values else ""),
            detail=each.id,
            class_="kr-chip",
        )
        for each, line_up in playable(table.document)
        if not (has_system and line_up.system != table.system)
    ]
    return section(title, chip_row(chips)) if chips else None


def rest_offer(table: Table) -> Child:
    """Name those who have not recovered before a fight begins, and offer to let them rest."""
    unrested = _in_need_of_rest(table) if table.fight.has_sides and not table.fight.round else []
    if not unrested:
        return None
    rest = table.once_button(_REST_ACTION, "Gruppe ist ausgeruht und geheilt")
    return tag("div", tag("p", f"Noch nicht erholt: {listed(unrested)}."), rest, class_="kr-notice")


def guest_offer(table: Table) -> Child:
    """Name those on the heroes' side whose wounds end with this fight, and offer to keep them."""
    guests = [f for f in _guests(table) if not origins.joins_party_unasked(f, table.document)]
    if not guests:
        return None
    buttons = [
        table.once_button(
            _ENLIST_ACTION, f"{each.name} aufnehmen", detail=str(each.id), class_=QUIET
        )
        for each in guests
    ]
    text = (
        f"Nur für diesen Kampf dabei und nicht in eurer Gruppe: {listed([f.name for f in guests])}."
    )
    return tag(
        "div",
        tag("p", text),
        tag("div", buttons, class_="kr-spieltisch__links"),
        class_="kr-notice",
    )


def _guests(table: Table) -> list[Participant]:
    members = origins.party_heroes_in(table.fight, table.document)
    return [each for each in table.fight.fighters if each.hero and each.id not in members]


def _absent_heroes(table: Table) -> LineUp:
    """Return the line-up of the party's heroes who are not in the fight."""
    present = {hero.id for hero in origins.party_heroes_in(table.fight, table.document).values()}
    party = LineUp.of_party(table.document, table.system)
    return party._replace(groups=tuple(each for each in party.groups if each.ref.id not in present))


def _in_need_of_rest(table: Table) -> list[str]:
    """Name the heroes and guests who have harm or lost gear that a rest would end."""
    schema = SCHEMAS[table.system]
    condition_names = {field.name for field in schema.saved.ended_by_rest} - {WEAPON_IN_HAND.name}
    guests = (each for each in _guests(table) if not condition_names.isdisjoint(params_of(each)))
    party = filter(needs_rest, heroes(table.document, table.system))
    return [*(hero.name for hero in party), *(guest.name for guest in guests)]


@once
def _add_party(table: Table, _: str) -> None:
    if (absent := _absent_heroes(table)).groups:
        table.join(absent)


@once
def _add_encounter(table: Table, id_: str) -> None:
    """Add an encounter's combatants, to a new fight if the last has ended.

    The party comes along, unless some of it is lined up already or the fight has begun.
    """
    line_up = encounter_line_up(table.document, id_)
    if not line_up:
        return
    if table.fight.ended:
        table.clear()
    if table.fight.fighters and table.system != line_up.system:
        raise DocumentError("Diese Begegnung gehört zum anderen System.")
    without_party = table.fight.round or origins.party_heroes_in(table.fight, table.document)
    table.join(line_up if without_party else line_up.with_party(table.document), guests=True)
    table.go_to_screen(ADD_SCREEN if table.fight.round else "")
    if not table.fight.round:
        table.context.focus = table.context.id(LINE_UP_ID)


@once
def _rest(table: Table, _: str) -> None:
    """Heal the heroes' side and the whole party, including those who sit this fight out."""
    fight, members = table.fight, origins.party_heroes_in(table.fight, table.document)
    for each in (each for each in table.fight.fighters if each.hero or each.id in members):
        fight = fight.revised(origins.healed(each, table.system))
    table.step(fight, "Die Gruppe ist ausgeruht und geheilt.")
    with table.within_the_last_step():
        table.context.store.save(with_healed_party(table.document, table.system))


@once
def _enlist(table: Table, id_: str) -> None:
    """Take the guest with this id into the party."""
    if any(str(each.id) == id_ for each in _guests(table)):
        table.enlist(int(id_))


ACTIONS: dict[str, Action] = {
    _PARTY_ACTION: _add_party,
    _ENCOUNTER_ACTION: _add_encounter,
    _REST_ACTION: _rest,
    _ENLIST_ACTION: _enlist,
}
