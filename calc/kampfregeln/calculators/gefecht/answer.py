"""Turns the tally of the fights played so far into the answer of `gefecht`."""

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

# From this share of fights without a winner on, the summary mentions them.
_WORTH_TELLING = 0.05


class Risk(NamedTuple):
    """How often any one fighter of a group falls. `key` names that figure."""

    key: str
    label: str
    is_hero: bool
    falls: EstimatedChance


class StaffelTable(NamedTuple):
    """The Staffel of one group: the results with fewer and more of its fighters.

    `size` is the one that was entered. `verdict` says where the fight tips, and is empty while rows
    are still being played.
    """

    slot: Slot
    name: str
    size: int
    staffel_rows: list[StaffelRow]
    verdict: str


@dataclass(frozen=True, kw_only=True)
class GefechtAnswer(Answer):
    """The estimated outcome of a fight. `wins` is the heroes' chance to win.

    `heroes_left` has the chance of each number of heroes standing at the end, from none to all. If
    a fight is `often_undecided`, not to win does not mean to lose, and the answer says so.
    """

    wins: EstimatedChance
    often_undecided: bool
    risks: tuple[Risk, ...]
    heroes_left: tuple[EstimatedChance, ...]
    usual_rounds: tuple[int, int]
    staffel_table: StaffelTable | None

    def listing(self) -> list[str]:
        left = (f"{count}: {share}" for count, share in enumerate(self.heroes_left))
        return [f"Am Ende stehen so viele Helden: {', '.join(left)}", *self._verdict()]

    def _verdict(self) -> list[str]:
        return [self.staffel_table.verdict] if self.staffel_table else []

    @property
    def spoken(self) -> str:
        return " ".join([f"{self.headline}.", *self._verdict()])


def staffel_of(inputs: Inputs) -> Staffel | None:
    """Return the Staffel of the group that the inputs ask to vary, if they do."""
    slot = inputs[VARIED]
    return Staffel(gefecht_of(inputs), taken_slots(inputs).index(slot)) if slot else None


def answer_of(inputs: Inputs, tally: Tally, *, complete: bool) -> GefechtAnswer:
    """Build the answer from a tally. It is `complete` once the Staffel is played too, if any."""
    fights = tally.fights
    heroes, foes = (
        [(s.called(inputs), inputs[s.size]) for s in side.taken(inputs)] for side in SIDES
    )
    heroes_left = tuple(
        EstimatedChance.of(tally.a_left[count], fights)
        for count in range(sum(n for _, n in heroes) + 1)
    )
    wins, risks = EstimatedChance.of(tally.a_wins, fights), tuple(_risks(inputs, tally))
    staffel_table = _comparison(inputs, complete=complete)
    result = f": {headline(wins)}. Kein Held fällt: {heroes_left[-1].roughly}."
    undecided = EstimatedChance.of(fights - tally.a_wins - tally.b_wins, fights)
    if often_undecided := undecided.seen >= _WORTH_TELLING:
        result += f" Ohne Sieger bleiben {undecided.roughly} der Kämpfe."
    return GefechtAnswer(
        often_undecided=often_undecided,
        wins=wins,
        risks=risks,
        heroes_left=heroes_left,
        usual_rounds=usual_range(tally.rounds),
        staffel_table=staffel_table,
        headline=headline(wins),
        outcome=_basis(fights),
        summary=_scene(heroes, foes) + (result if fights == FIGHTS else ""),
        figures=(
            *_outcomes(inputs, tally, heroes_left[-1], undecided),
            *(_chance_figure(risk.key, f"Risiko: {risk.label}", risk.falls) for risk in risks),
            *(_staffel_figures(staffel_table) if staffel_table else ()),
        ),
        notes=tuple(MODELS[inputs[SYSTEM]].notes(inputs)),
        provisional=fights < FIGHTS,
    )


def _outcomes(
    inputs: Inputs, tally: Tally, unscathed: EstimatedChance, undecided: EstimatedChance
) -> Iterator[Figure]:
    """Yield the figures about the fight as a whole.

    `unscathed` is the chance that no hero falls.
    """
    fights = tally.fights
    yield _chance_figure("a-sieg", "Die Helden siegen", EstimatedChance.of(tally.a_wins, fights))
    yield _chance_figure("b-sieg", "Die Gegner siegen", EstimatedChance.of(tally.b_wins, fights))
    label = f"Nach {MOST_ROUNDS} Runden offen"
    yield Figure("offen", label, undecided.seen, str(undecided), void=not undecided.seen)
    yield _chance_figure("a-ohne-verluste", "Kein Held fällt", unscathed)
    yield _mean_figure("runden-mittel", "Runden im Mittel", tally.rounds)
    for side, left in ((A, tally.a_left), (B, tally.b_left)):
        size = sum(inputs[slot.size] for slot in side.taken(inputs))
        fallen = Counter({size - count: n for count, n in left.items()})
        yield _mean_figure(
            f"{side.key}-verluste-mittel", f"Gefallene {side.title} im Mittel", fallen
        )
    yield Figure("laeufe", "Ausgewürfelte Kämpfe", fights, _with_thousands_dots(fights))


def _risks(inputs: Inputs, tally: Tally) -> Iterator[Risk]:
    for index, slot in enumerate(taken_slots(inputs)):
        size = inputs[slot.size]
        # The fighters of a group fall together, so each fight counts as one sample.
        falls = EstimatedChance(
            EstimatedChance.of(tally.fallen_by_group[index], tally.fights).seen / size, tally.fights
        )
        yield Risk(f"{slot.prefix}risiko", slot.called(inputs), slot in A.slots, falls)


def _comparison(inputs: Inputs, *, complete: bool) -> StaffelTable | None:
    """Return the Staffel's rows as far as they are played, or None if no group is varied."""
    slot, staffel = inputs[VARIED], staffel_of(inputs)
    if not (slot and staffel):
        return None
    staffel_rows = staffel.staffel_rows()
    verdict = _tipping_sentence(staffel, staffel_rows) if complete else ""
    return StaffelTable(slot, slot.called(inputs), staffel.size, staffel_rows, verdict)


def _staffel_figures(staffel_table: StaffelTable) -> Iterator[Figure]:
    for row in staffel_table.staffel_rows:
        case = f"bei {row.size} × {staffel_table.name}"
        yield _chance_figure(f"a-sieg-bei-{row.size}", f"Sieg {case}", row.wins)
        key = f"a-ohne-verluste-bei-{row.size}"
        yield _chance_figure(key, f"Kein Held fällt {case}", row.unscathed)


def _chance_figure(key: str, label: str, share: EstimatedChance) -> Figure:
    return Figure(key, label, share.seen, str(share))


def _mean_figure(key: str, label: str, counts: Counter[int]) -> Figure:
    return Figure(key, label, mean_of(counts), mean_text(counts))


def _with_thousands_dots(number: int) -> str:
    """Write a number with dots between its thousands, as in "2.500"."""
    return f"{number:,}".replace(",", ".")


def _scene(heroes: Sequence[tuple[str, int]], foes: Sequence[tuple[str, int]]) -> str:
    """Say who fights whom, given each group's name and size."""
    return f"{counted_names(heroes)} gegen {counted_names(foes)}"


def headline_parts(wins: EstimatedChance) -> tuple[str, str]:
    """Return the words of the headline before and after the heroes' chance."""
    if wins.is_extreme:
        return "Die Helden siegen in ", " der Kämpfe"
    return "Die Helden siegen in etwa ", f" der Kämpfe (±{NBSP}{wins.margin})"


def headline(wins: EstimatedChance) -> str:
    return str(wins).join(headline_parts(wins))


def _basis(fights: int) -> str:
    """Say how many fights the estimate rests on."""
    return f"Geschätzt aus {_with_thousands_dots(fights)} ausgewürfelten Kämpfen."


def _tipping_sentence(staffel: Staffel, staffel_rows: list[StaffelRow]) -> str:
    """Say at which size of the varied group the fight tips, or that it does not."""
    if even := [str(row.size) for row in staffel_rows if row.is_even]:
        return f"Bei einer Anzahl von {listed(even)} steht der Kampf auf der Kippe."
    if pair := tipping_point(staffel_rows):
        return f"Der Kampf kippt zwischen {pair[0].size} und {pair[1].size}."
    ahead = staffel_rows[0].heroes_ahead
    fewest, preposition = ahead == staffel.is_of_heroes, "mit" if staffel.is_of_heroes else "gegen"
    size = staffel_rows[0 if fewest else -1].size
    even_then = (
        f"{'Schon' if fewest else 'Auch'} {preposition} {size}"
        if size
        else "Auch ohne diese Gruppe"
    )
    return f"{even_then} siegen die Helden {'meistens' if ahead else 'meistens nicht'}."
