"""A Taladas fighter in the game master's editor: first what changes in a fight, then his values."""

from collections.abc import Iterator

from ....calculators.inputs.kinds import Option
from ....saved.spieltisch import taladas as fields
from ....saved.spieltisch.combatants import DONE
from ....saved.taladas import character_of
from ....ui.controls import Part, Stepper, Toggle
from ....ui.layout import Group
from ...kaempfer.weapons import REMOVE_WEAPON_ACTION, remove_weapon
from ...spieltisch.offered import Offered
from ...spieltisch.table import Action, Table
from ...spieltisch.tracker import COUNT, KEEP
from ..editor import EDITOR


class _EditorSchema(fields.TaladasCombatantSchema):
    fields = (*fields.SCHEMA.fields, KEEP, COUNT)


SCHEMA = _EditorSchema()


def parts(table: Table) -> tuple[Part, ...]:
    return Group("Im Kampf", *_state(table)), Group("Werte", *EDITOR)


def _state(table: Table) -> Iterator[Part]:
    weapons = character_of(table.desk.form(SCHEMA).inputs).weapons
    offers = [Option(str(number), number, each.name) for number, each in enumerate(weapons, 1)]
    yield Stepper(fields.DAMAGE)
    if table.fight.round:
        yield Stepper(fields.ATTACKS_LEFT)
    yield Offered(fields.HELD, (*offers, Option("0", 0, "nichts")))
    if table.fight.round:
        yield Toggle(DONE, wide=True)


def _remove_weapon(table: Table, index: str) -> None:
    """The weapon in hand stays the same one when a row before it goes."""
    held = table.desk.form(SCHEMA).inputs[fields.HELD]
    if held > int(index):
        table.texts[fields.HELD.name] = str(0 if held == int(index) + 1 else held - 1)
    remove_weapon(SCHEMA, table.texts, int(index))


ACTIONS: dict[str, Action] = {REMOVE_WEAPON_ACTION: _remove_weapon}
