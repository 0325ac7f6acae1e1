"""The party and the prepared encounters, each lined up with one tap."""

from ...calculators.german import listed
from ...rules.table import Participant
from ...saved.differences import lineup_text
from ...saved.encounters import SavedEncounter
from ...saved.entries import SavedFighter
from ...saved.errors import DocumentError
from ...saved.spieltisch.combatants import combatant_schema
from ...saved.spieltisch.party import after_a_rest, entering, party, saved_id
from ...ui.controls import chip_text
from ...ui.html import Child, tag
from .frame import ADD_SCREEN, LINE_UP, names, section
from .table import Action, Table, once

_PARTY_ACTION, _ENCOUNTER_ACTION, _REST_ACTION = "gruppe", "begegnung", "ausruhen"


def arriving(table: Table, saved: SavedFighter) -> Participant:
    """A hero comes as the last fight has left him."""
    return next((each for each in _absent(table) if saved_id(each) == saved.id), entering(saved))


def party_button(table: Table) -> Child:
    absent = _absent(table)
    if not absent:
        return None
    label = chip_text("+ Eure Gruppe", listed([each.name for each in absent]))
    return names(table.once_button(_PARTY_ACTION, label, class_="kr-chip"))


def encounters(table: Table, title: str) -> Child:
    document, chips = table.desk.store.document, []
    settled = table.fight.fighters and not table.fight.ended
    for each in sorted(document.encounters, key=lambda each: each.name.casefold()):
        members, foes = document.members(each), lineup_text(document, each)
        if members and not (settled and members[0][0].system != table.system):
            label = chip_text(each.name, foes if foes.split() != each.name.split() else "")
            chips.append(
                table.once_button(_ENCOUNTER_ACTION, label, detail=each.id, class_="kr-chip")
            )
    return section(title, names(chips)) if chips else None


def rest_offer(table: Table) -> Child:
    worn = _worn(table)
    if table.fight.round or not worn:
        return None
    text = f"Noch nicht erholt: {listed([each.name for each in worn])}."
    rest = table.once_button(_REST_ACTION, "Gruppe ist ausgeruht und geheilt")
    return tag("div", tag("p", text), rest, class_="kr-notice")


def _absent(table: Table) -> list[Participant]:
    present = {key for each in table.fight.fighters for key in (each.name, saved_id(each)) if key}
    heroes = party(table.desk.store.document, table.system)
    return [each for each in heroes if not {each.name, saved_id(each)} & present]


def _worn(table: Table) -> list[Participant]:
    lost = combatant_schema(table.system).lost
    return [f for f in table.fight.fighters if f.hero and (f.out or f.harm or f.spent or lost(f))]


@once
def _add_party(table: Table, _: str) -> None:
    if absent := _absent(table):
        table.join(*((hero, 1) for hero in absent))


@once
def _add_encounter(table: Table, id_: str) -> None:
    """With the party, unless heroes are there already or the fight has begun."""
    encounter = table.desk.store.document.find(id_)
    if not isinstance(encounter, SavedEncounter):
        return
    members = table.desk.store.document.members(encounter)
    if not members:
        return
    if table.fight.ended:
        table.clear()
    table.memory.system = members[0][0].system
    if table.system != table.memory.system:
        raise DocumentError("Diese Begegnung gehört zum anderen System.")
    heroes = [] if table.fight.round or table.fight.has_sides else _absent(table)
    table.join(*((hero, 1) for hero in heroes), *((entering(f), size) for f, size in members))
    table.show(ADD_SCREEN if table.fight.round else "")
    if not table.fight.round:
        table.desk.focus = table.desk.id(LINE_UP)


@once
def _rest(table: Table, _: str) -> None:
    fight = table.fight
    for hero in _worn(table):
        rested = after_a_rest(table.desk.store.document, table.system, hero)
        fight = fight.revised(table.tracker.readied(rested)[0])
    table.step(fight, "Die Gruppe ist ausgeruht und geheilt.")


ACTIONS: dict[str, Action] = {
    _PARTY_ACTION: _add_party,
    _ENCOUNTER_ACTION: _add_encounter,
    _REST_ACTION: _rest,
}
