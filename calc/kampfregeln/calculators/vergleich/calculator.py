"""`vergleich` ranks every legal ReKa weapon and shield against one opponent."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from time import monotonic

from ...inputs.errors import InputError
from ...inputs.fields import Field, Inputs
from ...inputs.reka.equipment import SHIELD, WEAPON
from ...inputs.reka.own_items import OwnItems
from ...rules.order import Place
from ...rules.reka import SHIELDS, WEAPONS, Item
from ...rules.reka.duel import Duel, Side
from ...rules.reka.duel.comparison import Comparison, Loadout, Prospect, armed
from ...rules.reka.equipment import BARE_HANDS
from ..answer import Answer, chance
from ..duell import text as duell_text
from ..duell.calculator import A, B, FightCalculator, duel_of, optional_rule_notes
from . import text

OWN_WEAPONS = Field("eigene-waffen", "Eigene Waffen", OwnItems(WEAPON, with_traits=True), (), "R10")
OWN_SHIELDS = Field("eigene-schilde", "Eigene Schilde", OwnItems(SHIELD), (), "R10")
_NO_FINISHED_VALUES = (
    "Ein fertiger Wert gilt nur für eine Waffe, der Vergleich probiert aber alle aus. "
    "Lass ihn weg und trag die Waffenfertigkeit ein."
)


@dataclass(frozen=True, kw_only=True)
class RankingAnswer(Answer):
    """An answer with the ranking of all loadouts, each a weapon with or without a shield.

    `current` is the row of what the visitor's fighter holds now. A weapon that shoots has no row.
    """

    ranking: tuple[Place[Prospect], ...]
    current: Place[Prospect] | None

    def listing(self) -> list[str]:
        return text.table(self.ranking, self.current)


def candidates(inputs: Inputs) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    """Return the weapons and the shields to rank: R10's, the players' own, and those in hand."""
    weapons = _each_once(*WEAPONS.values(), *inputs[OWN_WEAPONS], inputs[A.weapon])
    return weapons, _each_once(*SHIELDS.values(), *inputs[OWN_SHIELDS], inputs[A.shield])


def _each_once(*items: Item | None) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(item for item in items if item))


# Half-done rankings wait here between requests. Finished ones make a return to earlier inputs
# instant.
@lru_cache(maxsize=8)
def _comparison(duel: Duel, weapons: tuple[Item, ...], shields: tuple[Item, ...]) -> Comparison:
    return Comparison(duel, weapons, shields)


def _unarmed_duel(inputs: Inputs) -> Duel:
    """Return the duel with the visitor's fighter empty-handed.

    What he holds only marks a row, so choosing something else starts no new ranking.
    """
    return duel_of(inputs, replace(A.fighter(inputs), weapon=BARE_HANDS, shield=None))


class RankingCalculator(FightCalculator[RankingAnswer]):
    """Solves a duel for each loadout, a slice of time per request.

    Newer input thus replaces a ranking under way after at most one slice.
    """

    name = "vergleich"
    title = "Waffenvergleich"
    example = {"a-waffe": "gladius", "a-schild": "parma", "b-waffe": "kurze-axt"}
    fields = (*FightCalculator.fields, OWN_WEAPONS, OWN_SHIELDS)
    melee_only = (B.weapon,)
    slow = True

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        yield from super().objections(inputs)
        for field in filter(inputs.changed, A.armed.finished):
            yield field.error(_NO_FINISHED_VALUES)

    def prepare(self, inputs: Inputs, seconds: float) -> float:
        end = monotonic() + seconds
        comparison = _comparison(_unarmed_duel(inputs), *candidates(inputs))
        comparison.step()
        while comparison.progress < 1 and monotonic() < end:
            comparison.step()
        return comparison.progress

    def answer(self, inputs: Inputs) -> RankingAnswer:
        duel, held = _unarmed_duel(inputs), Loadout(inputs[A.weapon], inputs[A.shield])
        ranking = tuple(_comparison(duel, *candidates(inputs)).ranking())
        current = next((place for place in ranking if place.entry.loadout == held), None)
        best = armed(duel, ranking[0].entry.loadout)
        answer = RankingAnswer(
            ranking=ranking,
            current=current,
            headline=text.headline(ranking),
            summary=text.summary(duel, ranking, current),
            figures=(chance("beste-sieg", "Beste Siegchance", ranking[0].entry.wins),),
            sums=tuple(duell_text.sums(best)),
            notes=(
                *text.notes(best, held),
                *duell_text.notes(best),
                *duell_text.idle_proposals(best, [Side.B]),
                *optional_rule_notes(inputs),
            ),
        )
        return self.with_house_rules(answer, inputs)


CALCULATOR = RankingCalculator()
