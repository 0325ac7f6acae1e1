"""Provides the numbers that prose quotes as `{{ regel.… }}` and `{{ quelle.… }}`, as text."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Union, get_args

from ...calculators.reihenfolge.fields import MOST_FIGHTERS
from ...german import listed, number, percent, signed
from ...rules import reka, taladas
from ...rules.readings import DefenceCounter
from ...rules.reka import die, exchange, fighter, proposals
from ...rules.table import unopposed
from ...rules.taladas import attack, modifiers

Tree = Mapping[str, Union[str, int, "Tree"]]

_LIMITS: Tree = {"reihenfolge-max": MOST_FIGHTERS}

# What the sources print and no rule computes.
_SOURCE: Tree = {
    "summe-kw": 232,
    "parade-ergebnis": 50,
    "grundspiel-je-gegner": -3,
    "eigenschaft": {"gut": 15, "schlecht": 9},
    "restrisiko": 18,
}


def _taladas_facts() -> Tree:
    hopeless, certain = taladas.Attack(kw=0), taladas.Attack(kw=len(attack.W100))
    return {
        "w100": {
            "doppelt": attack.DOUBLE_DAMAGE_ROLL,
            "trifft-bis": attack.ALWAYS_HITS_UP_TO,
            "patzer-ab": attack.PATZER_FROM,
            "ungeschickt-bis": attack.CATASTROPHE_ROLL - 1,
            "katastrophe": attack.CATASTROPHE_ROLL,
            "chance-min": percent(hopeless.odds.hit),
            "chance-max": percent(certain.odds.hit),
        },
        "kw-teiler": len(taladas.Kampfwurf(0, 0, 0, 0).sum.terms),
        "entfernung": {
            "max": modifiers.MAX_DISTANCE,
            **{
                band.name.replace(" ", "-"): {"bis": band.up_to, "mod": signed(band.modifier)}
                for band in taladas.RANGE_BANDS
            },
        },
        "gezielt": {aim.value: signed(aim.modifier) for aim in taladas.Aim},
        "schildfaktor": attack.SHIELD_PARRY_FACTOR,
    }


def _reka_facts() -> Tree:
    weights = dict(die.value_weights("krit"))
    best, worst = max(weights), min(weights)
    return {
        "w6": {str(face): signed(die.signed(face)) for face in die.FACES},
        "krit": {
            "augen": listed([str(face) for face in die.CHAINING_FACES], "oder"),
            "erfolg": signed(best),
            "fehlschlag": signed(worst),
            "chance": percent(Fraction(weights[best], sum(weights.values()))),
        },
        "normalwert": fighter.ORDINARY_VALUE,
        "mindestwurf": {
            "routine": unopposed.ROUTINE,
            "leicht": unopposed.EASY,
            "fordernd": unopposed.DEMANDING,
        },
        "laufen-teiler": fighter.WALKING_DIVISOR,
        "weitere-verteidigung": {
            str(nth): signed(exchange.defence_penalty(nth, 0, "gemeinsam")) for nth in (1, 2, 3)
        },
        "ws": fighter.ORDINARY_WS,
        "wundabzug": signed(fighter.WOUND_PENALTY),
        "schwer-ab": {
            "doppelt": fighter.severe_from(fighter.ORDINARY_WS, "doppelt"),
            "dreifach": fighter.severe_from(fighter.ORDINARY_WS, "dreifach"),
        },
        "bruch": exchange.BREAKING_DIFFERENCE,
        "reiter": exchange.RIDER_BONUS,
        "anlauf": exchange.CHARGE_DAMAGE,
        **{
            item.id: {
                key: signed(shift)
                for key, shift in zip(
                    ("of", "df", "in", "au", "sp", "ws"),
                    (item.of, item.df, item.in_, item.au, item.sp, item.ws),
                    strict=True,
                )
            }
            for item in (reka.WEAPONS | reka.SHIELDS | reka.ARMOUR).values()
        },
    }


def _proposal_facts() -> Tree:
    bare = reka.Fighter().weapon
    steps = (reka.Advantage.A3, reka.Advantage.A6, reka.Advantage.A9)
    return {
        "enge": {space.value: signed(space.modifier) for space in reka.Space},
        "deckung": {cover.value: signed(cover.modifier) for cover in reka.Cover},
        "zurueckgedraengt": signed(proposals.DRIVEN_BACK_PENALTY),
        "zurueckgedraengt-nach-vier": {
            counter: signed(exchange.driven_back_penalty(2, 2, counter))
            for counter in get_args(DefenceCounter)
        },
        "ausweichbonus": signed(proposals.DODGE_BONUS),
        "kreis": signed(proposals.CIRCLE_BONUS),
        "vorteil": {step.value: signed(step.bonuses(bare, bare)[0]) for step in steps},
        "umschulung": {
            "monate": proposals.RETRAINING_MONTHS,
            "abzug": signed(reka.Fighter(skill=0, retraining=proposals.RETRAINING_MONTHS).of.total),
        },
    }


def _flat(tree: Tree, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Yield each leaf of the tree as its dotted key and its text."""
    for key, value in tree.items():
        if isinstance(value, Mapping):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, number(value) if isinstance(value, int) else value


FACTS: dict[str, dict[str, str]] = {
    "regel": dict(_flat({**_taladas_facts(), **_reka_facts(), **_proposal_facts(), **_LIMITS})),
    "quelle": dict(_flat(_SOURCE)),
}
