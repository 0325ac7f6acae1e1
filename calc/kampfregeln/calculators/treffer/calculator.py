"""`treffer` works out what a Taladas attacker must roll (T3 to T8)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...german import signed
from ...inputs.fields import AnyField, Inputs
from ...inputs.readings import HOUSE, PARADEWURF, RUNDUNG, marked
from ...inputs.taladas.attack import (
    AIM,
    DAMAGE,
    DISTANCE,
    FIGHTER_VALUES,
    HOUSE_NUMBERS,
    KW,
    KW_SOURCE,
    MODIFIER,
    OPPONENT_RP,
    PARRY,
    PARRY_ROLL,
    PARRY_SKILL,
    ROLL,
    attack_of,
)
from ...inputs.taladas.fighter import ATTACKER, FOUR_VALUES, SHIELD_VALUE, kampfwurf_of
from ...rules.dice import Dice
from ...rules.taladas import Aim, Attack
from ...rules.taladas.modifiers import in_metres, range_band
from ..answer import Answer, Figure, Note, Sum, chance, mean, whole
from ..base import Calculator
from ..circumstances import (
    CircumstanceWording,
    circumstances_that_count,
    idle_house_numbers,
    worded,
)
from ..kw.calculator import division_note
from . import text

# The fields are in the order in which a link lists them.
_FIELDS: tuple[AnyField, ...] = (
    *(KW_SOURCE, KW, *FOUR_VALUES, OPPONENT_RP, DISTANCE, AIM, MODIFIER),
    *(PARRY, PARRY_SKILL, SHIELD_VALUE, DAMAGE, PARRY_ROLL, ROLL, RUNDUNG, PARADEWURF),
    *HOUSE_NUMBERS,
)


@dataclass(frozen=True, kw_only=True)
class HitAnswer(Answer):
    """An answer together with the attack that it is about."""

    attack: Attack


def sums(attack: Attack) -> Iterator[Sum]:
    """Yield the working of each Zielwert, in the order in which they are rolled against."""
    if attack.parry_target:
        yield Sum("Zielwert gegen die Parade", attack.parry_target, "parade-zielwert")
    yield Sum("Zielwert", attack.target, "zielwert")


class HitCalculator(Calculator[HitAnswer]):
    """Gives the Zielwert and odds of one attack, and its outcome once the dice are entered."""

    name = "treffer"
    title = "Trefferchance"
    system = "taladas"
    fields = (*dict.fromkeys((*_FIELDS, *FIGHTER_VALUES.values())),)
    attacker = ATTACKER
    example = {"kw": "78", "rp": "36"}

    def implied(self, given: Mapping[str, str]) -> Mapping[str, str]:
        """Take any of the four values to mean that the KW is worked out from them."""
        values = [field for field in FOUR_VALUES if field.name in given]
        if not values or KW_SOURCE.name in given:
            return {}
        if KW.name in given:
            raise values[0].error("Gib entweder den KW an oder seine vier Werte, nicht beides.")
        return {KW_SOURCE.name: KW_SOURCE.kind.write(True)}

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        yield from (KW,) if inputs[KW_SOURCE] else FOUR_VALUES
        if inputs[PARRY] != "waffe":
            yield PARRY_SKILL
        if inputs[PARRY] != "schild":
            yield SHIELD_VALUE
        if inputs[PARRY] == "nein":
            yield PARRY_ROLL

    def idle_readings(self, inputs: Inputs) -> Iterator[AnyField]:
        return idle_house_numbers(HOUSE_NUMBERS, inputs, deciding_numbers)

    def answer(self, inputs: Inputs) -> HitAnswer:
        attack, dice = attack_of(inputs), inputs[DAMAGE]
        rolls = inputs[ROLL], inputs[PARRY_ROLL]
        kw_sums: list[Sum] = []
        notes: list[Note] = []
        if inputs[KW_SOURCE]:
            kw = kampfwurf_of(inputs)
            kw_sums.append(Sum("Summe für den KW", kw.sum))
            notes.append(division_note(kw))
        circumstances = tuple(circumstances_that_count(self, inputs, WORDINGS, deciding_numbers))
        answer = HitAnswer(
            circumstances=circumstances,
            attack=attack,
            headline=text.headline(attack),
            summary=text.summary(attack, circumstances, *rolls),
            outcome=text.outcome(attack, dice, *rolls),
            figures=tuple(_figures(attack, dice, *rolls)),
            sums=(*kw_sums, *sums(attack)),
            notes=(*notes, *text.notes(attack, dice)),
        )
        return self.with_house_rules(answer, inputs)


def _figures(
    attack: Attack, dice: Dice | None, roll: int | None, parry_roll: int | None
) -> Iterator[Figure]:
    odds = attack.odds
    yield whole("zielwert", "Zielwert", attack.target.total)
    if attack.parry_target:
        yield whole("parade-zielwert", "Zielwert gegen die Parade", attack.parry_target.total)
    yield chance("chance", "Trefferchance", odds.hit)
    yield chance("doppelt", "Doppelter Schaden", odds.double)
    yield chance("patzer", "Patzer", odds.patzer)
    yield chance("katastrophe", "Patzer mit bösen Folgen", odds.catastrophe)
    if dice:
        yield mean("schaden-mittel", "Mittlerer Schaden je Angriff", odds.mean_damage(dice))
    if outcome := attack.outcome(roll, parry_roll):
        yield Figure("ausgang", "Ausgang", outcome.value, text.OUTCOME_NAMES[outcome])


def _modifier_text(amount: int) -> str:
    """Write a modifier with its sign, and 0 as "±0", for a circumstance that is named even then."""
    return signed(amount) if amount else "±0"


def house_modifier_text(field: AnyField, inputs: Inputs) -> str:
    """Write the modifier that a house number gives, marked if the group has changed it."""
    return marked(_modifier_text(inputs[field]), inputs.changed(field))


def distance_text(metres: float) -> str:
    """Word a distance. The upper end of a range band gets „bis“ before it."""
    return f"{'bis ' * (metres == range_band(metres).up_to)}{in_metres(metres)}"


def _range_text(inputs: Inputs) -> str:
    metres = inputs[DISTANCE] or 0
    modifier = house_modifier_text(HOUSE[range_band(metres).house_number], inputs)
    return f"{distance_text(metres)} {modifier}"


def aim_text(aim: Aim, inputs: Inputs) -> str:
    return f"{aim.label} {house_modifier_text(HOUSE[aim.house_number], inputs)}"


def parry_text(value: int) -> str:
    return f"Parade {_modifier_text(-value)}"


def _marked_parry_text(inputs: Inputs) -> str:
    attack = attack_of(inputs)
    return marked(parry_text(attack.parry_value or 0), attack.parries_by_house_rule)


WORDINGS = (
    CircumstanceWording(DISTANCE, _range_text, always=True),
    CircumstanceWording(AIM, lambda inputs: aim_text(inputs[AIM], inputs), always=True),
    worded(MODIFIER, lambda amount: f"Modifikator {signed(amount)}"),
    CircumstanceWording(PARRY, _marked_parry_text, always=True),
    worded(PARADEWURF, lambda reading: f"Paradewert {PARADEWURF.kind.show(reading)}"),
    worded(RUNDUNG, "kaufmännisch gerundet"),
)


def deciding_numbers(inputs: Inputs) -> tuple[int, int]:
    """Return the Zielwert of the attack and that against the parry, which settle every chance."""
    attack = attack_of(inputs)
    return attack.target.total, attack.parry_target.total if attack.parry_target else 0


CALCULATOR = HitCalculator()
