"""Computes the Taktik page's numbers, from duels of ordinary people who differ only in gear."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from statistics import mean

from ...inputs.reka.fighter import VALUE
from ...rules.reka import (
    ARMOUR,
    SHIELDS,
    WEAPONS,
    Advantage,
    Circumstances,
    Defence,
    Fighter,
    Item,
    Trait,
)
from ...rules.reka.duel import Duel, objection_to_duel

# The field of opponents: every melee weapon, without the unarmed styles.
ARMS = tuple(w for w in WEAPONS.values() if not (objection_to_duel(w) or w.has(Trait.UNARMED)))
# The number of wounds that ends a long duel.
LONG_FIGHT = 3

_MERITS = (Trait.VERY_LONG, Trait.THROWABLE, Trait.CUTS, Trait.AXE, Trait.STICKS_IN_SHIELD)
_DRAWBACKS = (Trait.TWO_HANDED, Trait.NEEDS_ROOM, Trait.RELOADS)
# Only items that agree in these traits are compared: a sling is no rival to a sword, and bare hands
# need no weapon at all.
_KINDS = (Trait.SHOOTS, Trait.UNARMED)


@cache
def wins(
    a: Fighter,
    foe: Item,
    defence: Defence = Defence.ABWEHR,
    until: int = 1,
    advantage: Advantage | None = None,
) -> Fraction:
    """Return the chance that `a` wins a duel against an ordinary fighter with the weapon `foe`."""
    return Duel(
        a,
        Fighter(weapon=foe),
        defence,
        until=until,
        circumstances=Circumstances(advantage=advantage),
    ).odds.a_wins


def mean_wins(a: Fighter, defence: Defence = Defence.ABWEHR, until: int = 1) -> Fraction:
    """Return the mean chance that `a` wins, against each weapon of `ARMS` once."""
    return mean(wins(a, foe, defence, until) for foe in ARMS)


def dodging_pays_from(weapon: Item) -> int | None:
    """Return the least AU at which Ausweichen wins more duels against `ARMS` than Abwehr does."""
    ordinary = Fighter(weapon=weapon)
    to_beat = mean_wins(ordinary)
    # Up to the DF, Ausweichen is the same roll or a worse one, and without the counter.
    for au in range(ordinary.df.total, VALUE.highest + 1):
        if mean_wins(Fighter(weapon=weapon, base_au=au), Defence.AUSWEICHEN) > to_beat:
            return au
    return None


def family_duels(ours: Trait, theirs: Trait, advantage: Advantage | None) -> list[Fraction]:
    """Return the chance to win of each weapon of one family against each of another."""
    return [
        wins(Fighter(weapon=weapon), foe, advantage=advantage)
        for weapon in ARMS
        for foe in ARMS
        if weapon.has(ours) and foe.has(theirs)
    ]


def outclasses(better: Item, worse: Item) -> bool:
    """Tell whether `better` is ahead in some number and behind in no number or trait."""
    ahead, behind = _numbers(better), _numbers(worse)
    return (
        ahead != behind
        and all(ours >= theirs for ours, theirs in zip(ahead, behind, strict=True))
        and all(better.has(trait) == worse.has(trait) for trait in _KINDS)
        and all(better.has(trait) for trait in _MERITS if worse.has(trait))
        and all(worse.has(trait) for trait in _DRAWBACKS if better.has(trait))
    )


def outclassed() -> Iterator[tuple[Item, list[Item]]]:
    """Yield each item that is simply worse than others of its sort, with those others."""
    for sort in (WEAPONS, SHIELDS, ARMOUR):
        for item in sort.values():
            if rivals := [rival for rival in sort.values() if outclasses(rival, item)]:
                yield item, rivals


def by_strength(weapons: Iterable[Item]) -> list[Item]:
    """Sort the weapons by their mean chance to win, the strongest first."""
    return sorted(weapons, key=lambda weapon: mean_wins(Fighter(weapon=weapon)), reverse=True)


def _numbers(item: Item) -> tuple[int, ...]:
    return item.of, item.df, item.in_, item.au, item.sp, item.ws
