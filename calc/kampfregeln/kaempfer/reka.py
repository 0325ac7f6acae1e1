"""Shows saved ReKa fighters in lists and in the editor, and puts them into calculators."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..german import NBSP, counted, dotted, signed
from ..inputs.fields import AnyField, Inputs, as_params
from ..inputs.reader import ParsedInputs
from ..inputs.reka.attack import A, B
from ..inputs.reka.fighter import gear, stat_line, weapon_name
from ..rules import Standing
from ..rules.health import Health
from ..rules.readings import Readings
from ..rules.reka.equipment import BARE_HANDS
from ..rules.reka.fighter import objection_to_shield
from ..storage.entries import SavedFighter
from ..storage.schemas.base import WEAPON_IN_HAND
from ..storage.schemas.reka import ARM_ROWS, ARMS, FIGHTER, SCHEMA, SHIELD_LOST, fighter_of, gear_of
from ..ui.controls import FormPart
from ..ui.roles import Role
from .editor.controls import EditedFields
from .editor.reka import fighter_parts
from .picker import ArmedFighter


def harm_text(health: Health) -> str:
    """Describe a fighter's harm. The text is empty if he is unhurt and has no limit."""
    if health.severe:
        return "schwer verwundet"
    if health.limit:
        return f"{health.harm}/{health.limit}{NBSP}Wunden"
    return counted(health.harm, "Wunde", "Wunden").replace(" ", NBSP) if health.harm else ""


def short_harm_text(health: Health, readings: Readings) -> str:
    """Describe a fighter's harm where „Wunden“ does not fit: out of his limit, or as a penalty.

    A group's own penalty would have no room for its mark, so their wounds are counted instead.
    """
    if health.severe:
        return "schwer"
    if not health.harm:
        return "heil" if health.limit else ""
    if health.limit:
        return f"{health.harm}/{health.limit}"
    if readings.standing("haus_wunde") is Standing.HAUSREGEL:
        return f"{health.harm}×{NBSP}wund"
    return signed(health.harm * readings.haus_wunde)


class FighterView:
    """What shared code needs to know of a saved ReKa fighter. `taladas.py` has its counterpart.

    In ReKa's calculators, a role's key is the prefix of its parameters.
    """

    def editor(self, fields: EditedFields) -> Sequence[FormPart]:
        """Return the controls for a fighter's values and condition, as far as `fields` has them."""
        return fighter_parts(fields)

    def harm(self, health: Health) -> str:
        return harm_text(health)

    def lost(self, fighter: SavedFighter) -> Sequence[str]:
        """Name the gear that the fighter has lost."""
        return gear_of(fighter.inputs).lost

    def gist(self, fighter: SavedFighter, readings: Readings) -> Iterator[str]:
        """Yield the few values that tell the fighter from others in a list."""
        own = fighter_of(fighter.inputs)
        yield gear(own)
        yield from (arm.weapon.name for arm in gear_of(fighter.inputs).spare.values())
        yield stat_line(own.under(readings), "of", "df", "au", "in")

    def order_value(self, fighter: SavedFighter) -> int:
        """Return the value that decides the order of action: IN, with all its modifiers."""
        return fighter_of(fighter.inputs).in_.total

    def line(self, role: Role, inputs: Inputs, chosen: ArmedFighter | None) -> Iterator[str]:
        """Yield what sums up one side of an attack. A `chosen` saved fighter needs fewer words."""
        attacks = role.key == A.prefix
        own = (A if attacks else B).fighter(inputs)
        if chosen:
            yield stat_line(own, "of") if attacks else stat_line(own, "df", "au")
            return
        key, finished = ("OF", own.finished_of) if attacks else ("DF", own.finished_df)
        yield f"Fertigkeit{NBSP}{own.skill}" if finished is None else f"{key}{NBSP}{finished}"
        yield "" if attacks else f"AU{NBSP}{own.base_au}"
        yield weapon_name(own) if attacks else gear(own)

    def armed_fighters(self, role: Role, fighter: SavedFighter) -> Iterator[ArmedFighter]:
        """Yield the fighter first with the weapon in his hand, and then with each spare one."""
        owned, health = gear_of(fighter.inputs), fighter.health._replace(limit=None)
        condition = dotted(harm_text(health), *(f"ohne {name}" for name in owned.lost))
        for index in (owned.held, *owned.spare):
            armed = fighter_of(fighter.inputs, replace(owned, held=index))
            values = {f: value for f, value in FIGHTER.values(armed).items() if f in FIGHTER.own}
            params = {role.key + name: text for name, text in as_params(values).items()}
            weapon = weapon_name(armed)
            yield ArmedFighter(fighter, index, condition or weapon, params, weapon)

    def condition_in(
        self, role: Role, parsed: ParsedInputs, armed: ArmedFighter
    ) -> Mapping[AnyField, object]:
        """Return what the form says of the chosen fighter's condition, in his own fields.

        A weapon or shield of his that the form lacks counts as lost.
        """
        fields, owned = parsed.calculator.by_name, gear_of(armed.fighter.inputs)
        in_form = {field: fields[role.key + field.name] for field in FIGHTER.own}
        typed = {field: parsed.inputs[each] for field, each in in_form.items()}
        weapon = owned.arms[armed.number].weapon
        condition: dict[AnyField, object] = {
            WEAPON_IN_HAND: armed.number + 1,
            ARMS[armed.number].lost: typed[FIGHTER.weapon] == BARE_HANDS != weapon,
            FIGHTER.mounted: typed[FIGHTER.mounted],
        }
        if in_form[FIGHTER.wounds] not in parsed.errors:
            condition[FIGHTER.wounds] = typed[FIGHTER.wounds]
        if owned.shield and not any(map(objection_to_shield, (weapon, typed[FIGHTER.weapon]))):
            condition[SHIELD_LOST] = not typed[FIGHTER.shield]
        return condition

    def changes(
        self, role: Role, parsed: ParsedInputs, fighter: SavedFighter, held: int | None
    ) -> Mapping[AnyField, object]:
        """Return the role's values that differ from the saved fighter's, in his own fields.

        `held` is the number of the weapon with which he was chosen for this role, if he was. Gear
        that the form lacks only because it is lost or stowed remains his.
        """
        fields, owned = parsed.calculator.by_name, gear_of(fighter.inputs)
        typed = {field: parsed.inputs[fields[role.key + field.name]] for field in FIGHTER.own}
        same = (n for n, arm in enumerate(owned.arms) if arm.weapon == typed[FIGHTER.weapon])
        index = next(same, held if held is not None and held < len(owned.arms) else 0)
        shown = FIGHTER.values(fighter_of(fighter.inputs, replace(owned, held=index)))
        own_fields = dict(zip(ARM_ROWS[0], ARM_ROWS[index], strict=True))
        values = {own_fields.get(f, f): value for f, value in typed.items() if value != shown[f]}
        return values | {flag: False for item, flag in SCHEMA.lost_flags.items() if item in values}
