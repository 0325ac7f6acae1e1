"""The editor's fields and controls: first what changes during a fight, then the fighter's sheet."""

from collections.abc import Iterator

from ....calculators.base import Sheet
from ....calculators.errors import InputError
from ....calculators.fields import Field, Inputs
from ....calculators.kinds import YES_NO, Option
from ....calculators.readings import WUERFEL
from ....calculators.schlagabtausch import objection_to_roll
from ....rules.table import Participant
from ....saved import combatants as fields
from ....saved import sheets
from ....saved.sheets import FIGHTER
from ...controls import Chips, Part, Select, Stepper, Toggle
from ...dice_controls import SignedDie
from ...layout import Fold, Group
from ...sheet_controls import SHEET_PARTS, NameText
from .offered import Offered
from .table import Table

KEEP = Field("merken", "Auch unter „Meine Kämpfer“ speichern", YES_NO, False)


class _TaladasSheet(fields.TaladasCombatantSheet):
    fields = (*fields.TALADAS.fields, KEEP)


class _RekaSheet(fields.RekaCombatantSheet):
    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        return objection_to_roll(fields.INITIATIVE_ROLL, inputs)

    fields = (*fields.REKA.fields, KEEP, WUERFEL)


EDITOR_SHEETS: dict[str, Sheet] = {"taladas": _TaladasSheet(), "reka": _RekaSheet()}
FIELD_NAMES = {name for sheet in EDITOR_SHEETS.values() for name in sheet.by_name}


def parts(table: Table, fighter: Participant | None) -> tuple[Part, ...]:
    own = SHEET_PARTS[sheets.FIGHTER_SHEETS[table.system]]
    if not fighter:
        return *own, Toggle(KEEP, wide=True)
    if table.system == "taladas":
        return Group("Im Kampf", *_taladas(table)), Group("Werte", *own)
    values = (
        *(NameText(sheets.NAME), Stepper(FIGHTER.in_), Stepper(FIGHTER.au)),
        *(Select(FIGHTER.armour), Stepper(FIGHTER.ws), Toggle(FIGHTER.helmet, wide=True)),
    )
    proposals = Fold(
        "Vorschläge",
        Chips(FIGHTER.space, label="Enge (V1)"),
        Chips(FIGHTER.cover, label="Deckung (V2)"),
        Stepper(fields.DODGED_BEFORE, label="Ausweichen in der Vorrunde (V3)", wide=True),
        Stepper(FIGHTER.retraining, label="Restmonate der Umschulung (V5)", wide=True),
    )
    return Group("Im Kampf", *_reka(table)), Group("Werte", *values, proposals)


def _taladas(table: Table) -> Iterator[Part]:
    inputs = table.desk.form(EDITOR_SHEETS["taladas"]).inputs
    weapons = sheets.TALADAS.character(inputs).weapons
    offers = [Option(str(number), number, each.name) for number, each in enumerate(weapons, 1)]
    yield Stepper(fields.DAMAGE)
    if table.fight.round:
        yield Stepper(fields.ATTACKS_LEFT)
    yield Offered(fields.HELD, (*offers, Option("0", 0, "nichts")))
    if table.fight.round:
        yield Toggle(fields.DONE, wide=True)


def _reka(table: Table) -> Iterator[Part]:
    fight = table.fight
    if fight.round and fight.options.rolled_initiative:
        yield SignedDie(fields.INITIATIVE_ROLL)
    yield from (Select(FIGHTER.weapon), Stepper(FIGHTER.skill))
    yield from (Select(FIGHTER.shield), Stepper(FIGHTER.wounds))
    if fight.round:
        yield from (Stepper(fields.ABWEHR_MADE), Stepper(fields.AUSWEICHEN_MADE))
        yield from map(Toggle, (fields.RUNNING, fields.DONE, fields.SEVERE))
    yield from map(Toggle, (fields.UNLOADED, fields.IRON, FIGHTER.mounted))
    yield Stepper(fields.RUN_UP)
    if fight.under_way:
        yield Stepper(fields.INITIATIVE, sign=False)
