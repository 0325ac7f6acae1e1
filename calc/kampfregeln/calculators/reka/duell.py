"""`duell`: the exact odds of a whole ReKa fight between two."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from ...rules.reka.chain import Tally
from ...rules.reka.duel import Duel
from ..answer import Answer, Figure, chance, mean
from ..inputs.fields import Inputs
from . import duell_text as text
from .duell_fields import A, B, FightCalculator, duel_of, setting_notes

# Short fights show every round. Long ones skip ahead, so that the picture stays small.
_SHOWN_ROUNDS = ((1, 2, 3, 4, 5, 6), (1, 2, 3, 4, 6, 8, 12), (1, 2, 3, 5, 10, 20, 50, 100))
_AS_GOOD_AS_OVER = Fraction(1, 100)


@dataclass(frozen=True, kw_only=True)
class DuelAnswer(Answer):
    duel: Duel

    @cached_property
    def course(self) -> list[Tally]:
        """Who has won by round n, until the fight is as good as over."""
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
def remembered(duel: Duel) -> Duel:
    """An equal duel from just before, if there is one, since that has its odds worked out."""
    return duel


class DuelCalculator(FightCalculator[DuelAnswer]):
    name = "duell"
    title = "Duell"
    example = {"a-waffe": "gladius", "a-schild": "scutum", "b-waffe": "falcata", "bis": "2"}
    melee_only = (A.weapon, B.weapon)

    def answer(self, inputs: Inputs) -> DuelAnswer:
        duel = remembered(duel_of(inputs, A.fighter(inputs)))
        return DuelAnswer(
            duel=duel,
            headline=text.headline(duel),
            summary=text.summary(duel),
            figures=tuple(_figures(duel)),
            sums=tuple(text.sums(duel)),
            notes=(*text.notes(duel), *text.idle_proposals(duel), *setting_notes(inputs)),
        )


def _figures(duel: Duel) -> Iterator[Figure]:
    odds = duel.odds
    yield chance("a-sieg", "Du siegst", odds.a_wins)
    yield chance("b-sieg", "Der Gegner siegt", odds.b_wins)
    yield chance("offen", "Kampf ohne Ende", odds.endless)
    if odds.mean_rounds is not None:
        yield mean("runden-mittel", "Runden im Mittel", odds.mean_rounds)


CALCULATOR = DuelCalculator()
