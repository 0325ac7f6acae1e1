"""What the fights played so far say about a `gefecht`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...german import NBSP, counted_names, listed
from ...inputs.fields import Inputs
from ...rules.gefecht import MOST_ROUNDS, Tally
from ..answer import Answer, Figure
from .estimates import FIGHTS, EstimatedChance, mean_of, mean_text, usual_range
from .fields import SIDES, SYSTEM, VARIED, A, B, Slot, gefecht_of, taken_slots
from .staffel import Staffel, StaffelRow, tipping_point
from .systems import MODELS

_WORTH_TELLING = 0.05


class Risk(NamedTuple):
    """How often any one fighter of a group falls. `key` names that result."""

    key: str
    label: str
    is_hero: bool
    falls: EstimatedChance


class Comparison(NamedTuple):
    """`verdict` is empty while rungs are missing."""

    slot: Slot
    name: str
    size: int
    staffel_rows: list[StaffelRow]
    verdict: str


@dataclass(frozen=True, kw_only=True)
class GefechtAnswer(Answer):
    """`heroes_left` has the chance of each number, from none to all.

    If a fight is `often_undecided`, not to win does not mean to lose, and the answer says so.
    """

    wins: EstimatedChance
    often_undecided: bool
    risks: tuple[Risk, ...]
    heroes_left: tuple[EstimatedChance, ...]
    usual_rounds: tuple[int, int]
    comparison: Comparison | None

    def listing(self) -> list[str]:
        left = (f"{count}: {share}" for count, share in enumerate(self.heroes_left))
        return [f"Am Ende stehen so viele Helden: {', '.join(left)}", *self._verdict()]

    def _verdict(self) -> list[str]:
        return [self.comparison.verdict] if self.comparison else []

    @property
    def spoken(self) -> str:
        return " ".join([f"{self.headline}.", *self._verdict()])


def staffel_of(inputs: Inputs) -> Staffel | None:
    slot = inputs[VARIED]
    return Staffel(gefecht_of(inputs), taken_slots(inputs).index(slot)) if slot else None


def answer_of(inputs: Inputs, tally: Tally, *, complete: bool) -> GefechtAnswer:
    fights = tally.fights
    heroes, foes = (
        [(s.called(inputs), inputs[s.size]) for s in side.taken(inputs)] for side in SIDES
    )
    heroes_left = tuple(
        EstimatedChance.of(tally.a_left[count], fights)
        for count in range(sum(n for _, n in heroes) + 1)
    )
    wins, risks = EstimatedChance.of(tally.a_wins, fights), tuple(_risks(inputs, tally))
    comparison = _comparison(inputs, complete=complete)
    result = f": {headline(wins)}. Kein Held fällt: {heroes_left[-1].roughly}."
    undecided = EstimatedChance.of(fights - tally.a_wins - tally.b_wins, fights)
    if often_undecided := undecided.seen >= _WORTH_TELLING:
        result += f" Ohne Sieger bleiben {undecided.roughly}."
    return GefechtAnswer(
        often_undecided=often_undecided,
        wins=wins,
        risks=risks,
        heroes_left=heroes_left,
        usual_rounds=usual_range(tally.rounds),
        comparison=comparison,
        headline=headline(wins),
        outcome=basis(fights),
        summary=scene(heroes, foes) + (result if fights == FIGHTS else ""),
        figures=(
            *_outcomes(inputs, tally, heroes_left[-1], undecided),
            *(_share(risk.key, f"Risiko: {risk.label}", risk.falls) for risk in risks),
            *(_staffel_figures(comparison) if comparison else ()),
        ),
        notes=tuple(MODELS[inputs[SYSTEM]].notes(inputs)),
        provisional=fights < FIGHTS,
    )


def _outcomes(
    inputs: Inputs, tally: Tally, unscathed: EstimatedChance, undecided: EstimatedChance
) -> Iterator[Figure]:
    fights = tally.fights
    yield _share("a-sieg", "Die Helden siegen", EstimatedChance.of(tally.a_wins, fights))
    yield _share("b-sieg", "Die Gegner siegen", EstimatedChance.of(tally.b_wins, fights))
    label = f"Nach {MOST_ROUNDS} Runden offen"
    yield Figure("offen", label, undecided.seen, str(undecided), void=not undecided.seen)
    yield _share("a-ohne-verluste", "Kein Held fällt", unscathed)
    yield _mean("runden-mittel", "Runden im Mittel", tally.rounds)
    for side, left in ((A, tally.a_left), (B, tally.b_left)):
        size = sum(inputs[slot.size] for slot in side.taken(inputs))
        fallen = Counter({size - count: n for count, n in left.items()})
        yield _mean(f"{side.key}-verluste-mittel", f"Gefallene {side.title} im Mittel", fallen)
    yield Figure("laeufe", "Ausgewürfelte Kämpfe", fights, thousands(fights))


def _risks(inputs: Inputs, tally: Tally) -> Iterator[Risk]:
    for index, slot in enumerate(taken_slots(inputs)):
        size = inputs[slot.size]
        # The fighters of a group fall together, so each fight counts as one sample.
        falls = EstimatedChance(
            EstimatedChance.of(tally.fallen_by_group[index], tally.fights).seen / size, tally.fights
        )
        yield Risk(f"{slot.prefix}risiko", slot.called(inputs), slot in A.slots, falls)


def _comparison(inputs: Inputs, *, complete: bool) -> Comparison | None:
    slot, staffel = inputs[VARIED], staffel_of(inputs)
    if not (slot and staffel):
        return None
    staffel_rows = staffel.staffel_rows()
    verdict = tipping(staffel, staffel_rows) if complete else ""
    return Comparison(slot, slot.called(inputs), staffel.size, staffel_rows, verdict)


def _staffel_figures(comparison: Comparison) -> Iterator[Figure]:
    for staffel_row in comparison.staffel_rows:
        case = f"bei {staffel_row.size} × {comparison.name}"
        yield _share(f"a-sieg-bei-{staffel_row.size}", f"Sieg {case}", staffel_row.wins)
        yield _share(
            f"a-ohne-verluste-bei-{staffel_row.size}",
            f"Kein Held fällt {case}",
            staffel_row.unscathed,
        )


def _share(key: str, label: str, share: EstimatedChance) -> Figure:
    return Figure(key, label, share.seen, str(share))


def _mean(key: str, label: str, counts: Counter[int]) -> Figure:
    return Figure(key, label, mean_of(counts), mean_text(counts))


def thousands(number: int) -> str:
    return f"{number:,}".replace(",", ".")


def scene(heroes: Sequence[tuple[str, int]], foes: Sequence[tuple[str, int]]) -> str:
    return f"{counted_names(heroes)} gegen {counted_names(foes)}"


def around_the_chance(wins: EstimatedChance) -> tuple[str, str]:
    """The headline before and after the heroes' chance."""
    if wins.is_extreme:
        return "Die Helden siegen in ", " der Kämpfe"
    return "Die Helden siegen in etwa ", f" der Kämpfe (±{NBSP}{wins.margin})"


def headline(wins: EstimatedChance) -> str:
    return str(wins).join(around_the_chance(wins))


def basis(fights: int) -> str:
    return f"Geschätzt aus {thousands(fights)} ausgewürfelten Kämpfen."


def tipping(staffel: Staffel, staffel_rows: list[StaffelRow]) -> str:
    if even := [str(staffel_row.size) for staffel_row in staffel_rows if staffel_row.is_even]:
        return f"Bei {listed(even)} steht der Kampf auf der Kippe."
    if pair := tipping_point(staffel_rows):
        return f"Der Kampf kippt zwischen {pair[0].size} und {pair[1].size}."
    ahead = staffel_rows[0].heroes_ahead
    fewest, way = ahead == staffel.is_of_heroes, "mit" if staffel.is_of_heroes else "gegen"
    size = staffel_rows[0 if fewest else -1].size
    even_then = (
        f"{'Schon' if fewest else 'Auch'} {way} {size}" if size else "Auch ohne diese Gruppe"
    )
    return f"{even_then} siegen die Helden {'meistens' if ahead else 'meistens nicht'}."
