"""`duell` works out the exact odds of a whole ReKa fight between two fighters.

`vergleich` shares its fields.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import ClassVar, TypeVar

from ...inputs.errors import InputError
from ...inputs.fields import AnyField, Field, Inputs
from ...inputs.kinds import Whole
from ...inputs.readings import GLEICHSTAND, HOUSE, MEHRFACH, SCHWER, WUERFEL
from ...inputs.reka.attack import DEFENCES, READINGS, FightFields, idle_in_a_fight
from ...inputs.reka.fighter import FighterFields
from ...inputs.schema import Lock
from ...rules.reka import Defence, Fighter, Item
from ...rules.reka.duel import Duel, objection_to_duel
from ...rules.reka.duel.chain import Tally
from ..answer import Answer, Figure, Note, chance, changed_readings, mean
from ..base import Calculator
from ..schlagabtausch.text import weapon_rule_notes
from . import text

T = TypeVar("T", bound=Answer)

A = FighterFields("a-", "Du")
B = FighterFields("b-", "Gegner")
FIGHT = FightFields(A.side, B.side)

A_DEFENCE = A.field("verteidigung", "Verteidigung", DEFENCES, Defence.ABWEHR, "R6")
B_DEFENCE = B.field("verteidigung", "Verteidigung", DEFENCES, Defence.ABWEHR, "R6")
UNTIL = Field("bis", "Wunden bis zur Niederlage", Whole(1, 4, "wunden?"), 1, "R9")

# Short fights show every round. Long ones skip ahead, so that the picture stays small.
_SHOWN_ROUNDS = ((1, 2, 3, 4, 5, 6), (1, 2, 3, 4, 6, 8, 12), (1, 2, 3, 5, 10, 20, 50, 100))
_AS_GOOD_AS_OVER = Fraction(1, 100)


def duel_of(inputs: Inputs, a: Fighter) -> Duel:
    """Return the duel that the inputs describe, with `a` as the visitor's fighter."""
    return Duel(
        a=a,
        b=B.fighter(inputs),
        a_defence=inputs[A_DEFENCE],
        b_defence=inputs[B_DEFENCE],
        until=inputs[UNTIL],
        circumstances=FIGHT.circumstances(inputs),
    )


def optional_rule_notes(inputs: Inputs) -> Iterator[Note]:
    """Yield notes on relative weapons (V4) and on the readings that are not at their default."""
    yield from weapon_rule_notes(FIGHT, inputs)
    yield from changed_readings(inputs, WUERFEL, GLEICHSTAND, SCHWER)
    for note in changed_readings(inputs, MEHRFACH):
        sentence = f"{note.text} Das ändert hier nichts: Jeder verteidigt sich einmal pro Runde."
        yield Note(sentence, note.rule, note.standing)


class FightCalculator(Calculator[T]):
    """The fields and checks that `duell` and `vergleich` share.

    `melee_only` lists the weapon fields that take part in the fight, and so refuse a weapon that
    shoots.
    """

    system = "reka"
    fields: ClassVar[tuple[AnyField, ...]] = (
        *A.all,
        *B.all,
        A_DEFENCE,
        B_DEFENCE,
        UNTIL,
        *FIGHT.all,
        *READINGS,
    )
    melee_only: tuple[Field[Item], ...]

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        yield A.shield_lock(inputs)
        yield B.shield_lock(inputs)

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        for field in self.melee_only:
            if objection := objection_to_duel(inputs[field]):
                yield field.error(objection)

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        return FIGHT.unused(inputs)

    def idle_readings(self, inputs: Inputs) -> Iterator[AnyField]:
        # Each fighter defends himself once per round.
        yield from (MEHRFACH, HOUSE["haus_verteidigung"])
        yield from idle_in_a_fight(inputs[A.mounted], inputs[B.mounted])
        if inputs[UNTIL] == 1 and not (inputs[A.wounds] or inputs[B.wounds]):
            yield HOUSE["haus_wunde"]


@dataclass(frozen=True, kw_only=True)
class DuelAnswer(Answer):
    """An answer together with the duel that it is about."""

    duel: Duel

    @cached_property
    def course(self) -> list[Tally]:
        """Each side's chance to have won after selected rounds, until the fight is all but over."""
        if self.duel.odds.endless == 1:
            return []
        tallies, longest = [], _SHOWN_ROUNDS[-1]
        for tally in self.duel.course():
            tallies.append(tally)
            if tally.rounds == longest[-1] or tally.undecided < _AS_GOOD_AS_OVER:
                break
        *earlier, last = tallies
        shown = next(rounds for rounds in _SHOWN_ROUNDS if rounds[-1] >= last.rounds)
        return [*(tally for tally in earlier if tally.rounds in shown), last]

    def listing(self) -> list[str]:
        return [text.standing_after(tally) for tally in self.course]


@lru_cache(maxsize=4)
def cached_duel(duel: Duel) -> Duel:
    """Return an equal duel from just before if there is one, since its odds are worked out."""
    return duel


class DuelCalculator(FightCalculator[DuelAnswer]):
    """Solves the duel between the two fighters as they are armed."""

    name = "duell"
    title = "Duell"
    example = {"a-waffe": "gladius", "a-schild": "scutum", "b-waffe": "falcata", "bis": "2"}
    melee_only = (A.weapon, B.weapon)

    def answer(self, inputs: Inputs) -> DuelAnswer:
        duel = cached_duel(duel_of(inputs, A.fighter(inputs)))
        answer = DuelAnswer(
            duel=duel,
            headline=text.headline(duel),
            summary=text.summary(duel),
            figures=tuple(_figures(duel)),
            sums=tuple(text.sums(duel)),
            notes=(*text.notes(duel), *text.idle_proposals(duel), *optional_rule_notes(inputs)),
        )
        return self.with_house_rules(answer, inputs)


def _figures(duel: Duel) -> Iterator[Figure]:
    odds = duel.odds
    yield chance("a-sieg", "Du siegst", odds.a_wins)
    yield chance("b-sieg", "Der Gegner siegt", odds.b_wins)
    yield chance("offen", "Kampf ohne Ende", odds.endless)
    if odds.mean_rounds is not None:
        yield mean("runden-mittel", "Runden im Mittel", odds.mean_rounds)


CALCULATOR = DuelCalculator()
