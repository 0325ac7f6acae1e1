"""`schlagabtausch`: one ReKa attack and its defence (R6 to R13, V1 to V5)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ...rules.reka import Defence, Exchange, Item, Outcome, Result, Roll, Severity
from ...rules.reka.exchange import (
    is_ranged,
    objection_to_abwehr,
    objection_to_charge,
    objection_to_throw,
)
from .. import german
from ..answer import Answer, Figure, Sum, chance, mean, whole
from ..base import Calculator
from ..inputs.errors import InputError
from ..inputs.fields import AnyField, Field, Inputs
from ..inputs.kinds import YES_NO, Choice, Option, Whole
from ..inputs.schema import Lock
from ..readings import GLEICHSTAND, MEHRFACH, SCHWER, WUERFEL, changed_readings, readings_of
from . import schlagabtausch_text as text
from .fighter import FighterFields, WeaponRuleFields
from .idle_proposals import idle_proposals
from .kinds import Faces, objection_to_roll

A = FighterFields("a-", "Angreifer")
B = FighterFields("b-", "Verteidiger")
WEAPON_RULE = WeaponRuleFields(A.side, B.side)

DEFENCES = Choice(Option(defence.value, defence, defence.capitalize()) for defence in Defence)
_COUNT, _MODIFIER = Whole(0, 20), Whole(-60, 60)

DEFENCE = B.field("verteidigung", "Verteidigung", DEFENCES, Defence.ABWEHR, "R6")
THROWN = Field("werfen", "Waffe werfen", YES_NO, False, "R10", A.side)
IRON_SHAFT = Field("eisenschaft", "Schaft aus Eisen", YES_NO, False, "R11", A.side)
CHARGE = Field("anlauf", "Runden Anlauf", Whole(0, 10, "runden?"), 0, "R13", A.side)
ABWEHR_MADE = B.field("bisher-abwehr", "Abwehr bisher", _COUNT, 0, "R8")
AUSWEICHEN_MADE = B.field("bisher-ausweichen", "Ausweichen bisher", _COUNT, 0, "R8")
A_MODIFIER = A.field("mod", "Modifikator der SL", _MODIFIER, 0, "R6")
B_MODIFIER = B.field("mod", "Modifikator der SL", _MODIFIER, 0, "R6")
A_ROLL = A.field("wurf", "Wurf", Faces(), None, "R1")
B_ROLL = B.field("wurf", "Wurf", Faces(), None, "R1")
DRIVEN_BACK = A.field("vorrunde-ausweichen", "Ausweichen in der Vorrunde", _COUNT, 0, "V3")
DODGE_BONUS = Field("ausweichbonus", "Ausweichbonus", YES_NO, False, "V3")
READINGS = (WUERFEL, GLEICHSTAND, MEHRFACH, SCHWER)


@dataclass(frozen=True, kw_only=True)
class ExchangeAnswer(Answer):
    exchange: Exchange


# The answer and the form both ask, and so share the odds. Inputs do not change once they are read.
@lru_cache(maxsize=1)
def exchange_of(inputs: Inputs) -> Exchange:
    return Exchange(
        attacker=A.fighter(inputs),
        defender=B.fighter(inputs),
        defence=inputs[DEFENCE],
        thrown=inputs[THROWN],
        iron_shaft=inputs[IRON_SHAFT],
        charge_rounds=inputs[CHARGE],
        abwehr_made=inputs[ABWEHR_MADE],
        ausweichen_made=inputs[AUSWEICHEN_MADE],
        attacker_modifier=inputs[A_MODIFIER],
        defender_modifier=inputs[B_MODIFIER],
        attacker_dodged_last_round=inputs[DRIVEN_BACK],
        dodge_bonus=inputs[DODGE_BONUS],
        advantage=WEAPON_RULE.chosen(inputs),
        readings=readings_of(inputs),
    )


def attack_locks(weapon: Item, inputs: Inputs) -> Iterator[Lock]:
    """What the attacker's weapon leaves of throwing and of the defence."""
    yield Lock(THROWN, False, objection_to_throw(weapon))
    yield Lock(DEFENCE, Defence.AUSWEICHEN, objection_to_abwehr(is_ranged(weapon, inputs[THROWN])))


def objections_to_rolls(inputs: Inputs) -> Iterator[InputError]:
    yield from objection_to_roll(A_ROLL, inputs)
    yield from objection_to_roll(B_ROLL, inputs)


def sums(exchange: Exchange, result: Result | None, defence: str = "") -> Iterator[Sum]:
    yield Sum("Angriff", exchange.attack)
    yield Sum(defence or text.defence_name(exchange), exchange.guard)
    if result and result.outcome in (Outcome.HIT, Outcome.COUNTER):
        yield Sum("Schaden", exchange.damage_working(result))


def totals(exchange: Exchange, result: Result, a_roll: Roll) -> tuple[int, int]:
    """Each side's value with its roll."""
    attack = exchange.attack.total + a_roll.value
    return attack, attack - result.difference


class ExchangeCalculator(Calculator[ExchangeAnswer]):
    name = "schlagabtausch"
    title = "Schlagabtausch"
    system = "reka"
    fields = (
        *A.all,
        *B.all,
        *(DEFENCE, THROWN, IRON_SHAFT, CHARGE, ABWEHR_MADE, AUSWEICHEN_MADE),
        *(A_MODIFIER, B_MODIFIER, A_ROLL, B_ROLL, DRIVEN_BACK, DODGE_BONUS),
        *WEAPON_RULE.all,
        *READINGS,
    )
    example = {
        **{"a-fertigkeit": "15", "a-in": "13", "a-au": "14", "a-waffe": "breitaxt"},
        **{"b-fertigkeit": "9", "b-waffe": "sax", "b-verteidigung": "ausweichen"},
    }

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        yield A.shield_lock(inputs)
        yield B.shield_lock(inputs)
        yield from attack_locks(inputs[A.weapon], inputs)
        ranged = is_ranged(inputs[A.weapon], inputs[THROWN])
        yield Lock(CHARGE, 0, objection_to_charge(inputs[A.mounted], ranged))

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        return objections_to_rolls(inputs)

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        return WEAPON_RULE.unused(inputs)

    def answer(self, inputs: Inputs) -> ExchangeAnswer:
        exchange, a_roll, b_roll = exchange_of(inputs), inputs[A_ROLL], inputs[B_ROLL]
        figures, outcome, summary = list(_odds(exchange)), "", text.summary(exchange)
        result = None
        if a_roll and b_roll:
            result = exchange.resolve(a_roll, b_roll)
            a_total, b_total = totals(exchange, result, a_roll)
            figures += _rolled(result, a_total, b_total)
            outcome = text.outcome(exchange, result, a_roll, b_roll)
            summary += (
                f" Gewürfelt: {german.number(a_total)} gegen {german.number(b_total)}"
                f" – {text.short_outcome(result)}."
            )
        return ExchangeAnswer(
            exchange=exchange,
            headline=text.headline(exchange),
            summary=summary,
            outcome=outcome,
            figures=tuple(figures),
            sums=tuple(sums(exchange, result)),
            notes=(
                *text.notes(exchange),
                *idle_proposals(exchange),
                *WEAPON_RULE.notes(inputs),
                *changed_readings(inputs, *READINGS),
            ),
        )


def _odds(exchange: Exchange) -> Iterator[Figure]:
    odds = exchange.odds
    yield whole("a-wert", "Angriff", exchange.attack.total)
    yield whole("b-wert", text.defence_name(exchange), exchange.guard.total)
    yield chance("treffer", "Treffer", odds.chance(Outcome.HIT))
    yield chance("wunde", "Wunde", odds.wound())
    yield chance("schwere-wunde", "Schwere Wunde", odds.chance(Outcome.HIT, Severity.SEVERE))
    yield mean("schaden-mittel", "Mittlerer Schaden", odds.mean_damage())
    yield chance("konter", "Konter", odds.chance(Outcome.COUNTER))
    yield chance("konter-wunde", "Wunde durch Konter", odds.wound(Outcome.COUNTER))
    yield mean("konter-mittel", "Mittlerer Konterschaden", odds.mean_damage(Outcome.COUNTER))
    yield chance("schildbruch", "Schildbruch möglich", odds.shield_break)
    yield chance("schaftbruch", "Schaftbruch möglich", odds.shaft_cut)


def _rolled(result: Result, a_total: int, b_total: int) -> Iterator[Figure]:
    yield whole("a-ergebnis", "Ergebnis des Angreifers", a_total)
    yield whole("b-ergebnis", "Ergebnis des Verteidigers", b_total)
    yield Figure("ausgang", "Ausgang", result.outcome.value, text.OUTCOME_NAMES[result.outcome])
    yield whole("schaden", "Schaden", result.damage)
    yield Figure("folge", "Folge", result.severity.value, text.SEVERITY_NAMES[result.severity])


CALCULATOR = ExchangeCalculator()
