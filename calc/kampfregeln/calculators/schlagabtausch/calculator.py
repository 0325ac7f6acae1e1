"""`schlagabtausch` works out one ReKa attack and its defence (R6 to R13, V1 to V5)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ... import german
from ...german import counted, signed
from ...inputs.errors import InputError
from ...inputs.fields import AnyField, Field, Inputs
from ...inputs.readings import GLEICHSTAND, HOUSE, MEHRFACH, SCHWER, WUERFEL, marked
from ...inputs.reka.attack import (
    A_MODIFIER,
    A_ROLL,
    ABWEHR_BEFORE,
    ABWEHR_MADE,
    AUSWEICHEN_MADE,
    B_MODIFIER,
    B_ROLL,
    CHARGE,
    DEFENCE,
    DODGE_BONUS,
    DRIVEN_BACK,
    FIGHT,
    HOUSE_NUMBERS,
    IRON_SHAFT,
    READINGS,
    THROWN,
    A,
    B,
    attack_locks,
    exchange_of,
    objections_to_rolls,
)
from ...inputs.reka.fighter import FighterFields
from ...inputs.schema import Lock
from ...rules.reka import Exchange, Outcome, Result, Roll, Severity, proposals
from ...rules.reka.exchange import is_ranged, objection_to_charge, safer_defence
from ..answer import Answer, Figure, Sum, chance, changed_readings, mean, voided, whole
from ..base import Calculator
from ..circumstances import (
    CircumstanceWording,
    circumstances_that_count,
    idle_house_numbers,
    plainly_worded,
    worded,
)
from . import text


@dataclass(frozen=True, kw_only=True)
class ExchangeAnswer(Answer):
    """An answer together with the exchange that it is about, and what the dice decided."""

    exchange: Exchange
    result: Result | None = None


def sums(exchange: Exchange, result: Result | None, defence: str = "") -> Iterator[Sum]:
    """Yield the workings of the attack, the defence and any damage dealt.

    `defence` replaces the usual title of the second.
    """
    yield Sum("Angriff", exchange.attack)
    yield Sum(defence or text.defence_name(exchange), exchange.guard)
    if result and result.outcome in (Outcome.HIT, Outcome.COUNTER):
        yield Sum("Schaden", exchange.damage_working(result))


def totals(exchange: Exchange, result: Result, a_roll: Roll) -> tuple[int, int]:
    """Return the attacker's and the defender's value, each with his roll added."""
    attack = exchange.attack.total + a_roll.value
    return attack, attack - result.difference


class ExchangeCalculator(Calculator[ExchangeAnswer]):
    """Gives the odds of one attack, and its outcome once both dice are entered."""

    name = "schlagabtausch"
    title = "Schlagabtausch"
    system = "reka"
    fields = (
        *A.all,
        *B.all,
        *(DEFENCE, THROWN, IRON_SHAFT, CHARGE, ABWEHR_MADE, AUSWEICHEN_MADE),
        *(A_MODIFIER, B_MODIFIER, A_ROLL, B_ROLL, DRIVEN_BACK, ABWEHR_BEFORE, DODGE_BONUS),
        *FIGHT.all,
        *READINGS,
    )
    attacker = A.prefix
    suggested = (DEFENCE,)
    # These can show although the chances do not depend on them: on the card of the other defence,
    # as the terms of two riders that cancel out, and in the sentence on a rolled wound.
    shown_with = {
        HOUSE["haus_verteidigung"]: (ABWEHR_MADE, AUSWEICHEN_MADE),
        HOUSE["haus_pferd"]: (A.mounted,),
        HOUSE["haus_wunde"]: (B_ROLL,),
    }
    example = {
        **{"a-fertigkeit": "15", "a-waffe": "breitaxt"},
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
        return FIGHT.unused(inputs)

    def idle_readings(self, inputs: Inputs) -> Iterator[AnyField]:
        unseen = (
            n for n in HOUSE_NUMBERS if not any(map(inputs.changed, self.shown_with.get(n, ())))
        )
        return idle_house_numbers(unseen, inputs, deciding_numbers)

    def suggestions(self, inputs: Inputs) -> Mapping[AnyField, object]:
        return {DEFENCE: safer_defence(exchange_of(inputs))}

    def answer(self, inputs: Inputs) -> ExchangeAnswer:
        exchange, a_roll, b_roll = exchange_of(inputs), inputs[A_ROLL], inputs[B_ROLL]
        circumstances = tuple(circumstances_that_count(self, inputs, WORDINGS, deciding_numbers))
        figures, summary = list(_odds_figures(exchange)), text.summary(exchange, circumstances)
        result, outcome = None, ""
        if a_roll and b_roll:
            result = exchange.resolve(a_roll, b_roll)
            a_total, b_total = totals(exchange, result, a_roll)
            figures += _outcome_figures(result, a_total, b_total)
            outcome = text.outcome(exchange, result, a_roll, b_roll)
            summary += (
                f" Gewürfelt: {german.number(a_total)} gegen {german.number(b_total)}"
                f" – {text.outcome_with_break(result)}."
            )
        answer = ExchangeAnswer(
            exchange=exchange,
            result=result,
            headline=text.headline(exchange),
            summary=summary,
            outcome=outcome,
            circumstances=circumstances,
            figures=tuple(figures),
            sums=tuple(sums(exchange, result)),
            notes=(
                *text.notes(exchange),
                *text.idle_proposals(exchange),
                *text.weapon_rule_notes(FIGHT, inputs),
                *changed_readings(inputs, *READINGS),
            ),
        )
        return self.with_house_rules(answer, inputs)


def _odds_figures(exchange: Exchange) -> Iterator[Figure]:
    """Yield the figures that hold before the dice are rolled."""
    odds = exchange.odds
    yield whole("a-wert", "Angriff", exchange.attack.total)
    yield whole("b-wert", text.defence_name(exchange), exchange.guard.total)
    yield chance("treffer", "Treffer", odds.chance(Outcome.HIT))
    yield chance("wunde", "Wunde", odds.wound())
    yield chance("schwere-wunde", "Schwere Wunde", odds.chance(Outcome.HIT, Severity.SEVERE))
    yield mean("schaden-mittel", "Mittlerer Schaden", odds.mean_damage())
    counters = (
        chance("konter", "Konter", odds.chance(Outcome.COUNTER)),
        chance("konter-wunde", "Wunde durch Konter", odds.wound(Outcome.COUNTER)),
        mean("konter-mittel", "Mittlerer Konterschaden", odds.mean_damage(Outcome.COUNTER)),
    )
    shield = chance("schildbruch", text.SHIELD_BREAK, odds.shield_break)
    shaft = chance("schaftbruch", text.SHAFT_CUT, odds.shaft_cut)
    yield from voided(*counters, unless=exchange.can_counter)
    yield from voided(shield, unless=exchange.can_break_shield)
    yield from voided(shaft, unless=exchange.can_cut_shaft)


def _outcome_figures(result: Result, a_total: int, b_total: int) -> Iterator[Figure]:
    """Yield the figures for what the dice decided."""
    yield whole("a-ergebnis", "Ergebnis des Angreifers", a_total)
    yield whole("b-ergebnis", "Ergebnis des Verteidigers", b_total)
    yield Figure("ausgang", "Ausgang", result.outcome.value, text.OUTCOME_NAMES[result.outcome])
    yield from voided(
        whole("schaden", "Schaden", result.damage),
        Figure("folge", "Folge", result.severity.value, text.SEVERITY_NAMES[result.severity]),
        unless=result.outcome in (Outcome.HIT, Outcome.COUNTER),
    )


def _fighter_wordings(fighter: FighterFields) -> Iterator[CircumstanceWording]:
    """Yield the wordings of the circumstances that attacker and defender can both have."""
    side = fighter.side
    yield worded(fighter.mounted, f"{side} zu Pferd")
    yield worded(
        fighter.wounds, lambda n: f"{side}: {counted(n, 'Wunde', 'Wunden')}", on_first_screen=True
    )
    yield worded(fighter.space, lambda space: f"{side}: {space.label}")
    yield worded(fighter.retraining, lambda months: f"{side}: Umschulung {signed(-months)}")
    yield worded(fighter.armour, lambda item: f"{side}: {item.name}", gear=True)
    yield worded(fighter.ws, lambda ws: f"{side}: WS {ws}", gear=True)


def _house_wording(number: Field[int]) -> CircumstanceWording:
    label = _SHORT_LABELS.get(number.name, number.label)
    return worded(number, lambda value: marked(f"{label} {number.kind.show(value)}", True))


# The house numbers' own labels are too long for a chip.
_SHORT_LABELS = {
    "haus-verteidigung": "weitere Verteidigung",
    "haus-wunde": "je Wunde",
    "haus-bruch": "Bruch ab",
    "haus-pferd": "Reitervorteil",
    "haus-anlauf": "je Runde Anlauf",
}
WORDINGS = (
    worded(THROWN, "geworfen", always=True),
    worded(CHARGE, "Anlauf {}".format),
    *_fighter_wordings(A),
    worded(A.shield, lambda item: f"{A.side}: {item.name}", gear=True),
    worded(A.sp, lambda sp: f"SP {german.number(sp)}", gear=True),
    worded(IRON_SHAFT, "Eisenschaft"),
    worded(DRIVEN_BACK, "zurückgedrängt: {} × ausgewichen".format),
    worded(ABWEHR_BEFORE, "davor {} × abgewehrt".format),
    worded(A_MODIFIER, lambda amount: f"Angriff {signed(amount)}"),
    *_fighter_wordings(B),
    worded(B.sp, lambda sp: f"Konter: SP {german.number(sp)}", gear=True),
    worded(B.cover, lambda cover: f"Deckung {signed(cover.modifier)}"),
    worded(ABWEHR_MADE, "schon {} × abgewehrt".format, on_first_screen=True),
    worded(AUSWEICHEN_MADE, "schon {} × ausgewichen".format, on_first_screen=True),
    worded(B_MODIFIER, lambda amount: f"Verteidigung {signed(amount)}"),
    worded(DODGE_BONUS, f"Ausweichbonus {signed(proposals.DODGE_BONUS)}"),
    worded(FIGHT.relative, "relative Waffen", always=True),
    worded(FIGHT.advantage, lambda v: f"Vorteil: {FIGHT.advantage.kind.show(v)}"),
    *map(plainly_worded, FIGHT.further),
    worded(WUERFEL, "kritisch", always=True),
    worded(GLEICHSTAND, "Gleichstand trifft nicht", always=True),
    worded(MEHRFACH, "getrennt gezählt"),
    worded(SCHWER, lambda step: f"schwere Wunde {SCHWER.kind.show(step)}", always=True),
    *map(_house_wording, HOUSE_NUMBERS),
)


def deciding_numbers(inputs: Inputs) -> tuple[int, ...]:
    """Return the numbers that settle every chance, given the readings and the kind of defence."""
    exchange = exchange_of(inputs)
    attacker, defender = exchange.sides
    return (
        *(exchange.attack.total, exchange.guard.total),
        *(exchange.hit_bonus.total, defender.ws.total),
        *(attacker.ws.total * exchange.can_counter, exchange.can_cut_shaft),
        exchange.counter_bonus.total * exchange.can_counter,
        exchange.readings.haus_bruch * (exchange.can_break_shield or exchange.can_cut_shaft),
    )


CALCULATOR = ExchangeCalculator()
