"""Provides the numbers that prose quotes as `{{ regel.… }}` and `{{ quelle.… }}`.

Under `regel`, a number that depends on a house number follows the visitor's. Under `quelle`, it is
always the source's.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, Union, get_args

from ...calculators.reihenfolge.fields import MOST_FIGHTERS
from ...german import MINUS, listed, number, percent, signed
from ...inputs.fields import Field
from ...inputs.readings import HOUSE
from ...rules import reka, taladas
from ...rules.readings import DEFAULT_READINGS, DefenceCounter, Readings
from ...rules.reka import die, exchange, fighter, proposals
from ...rules.table import unopposed
from ...rules.taladas import attack, modifiers
from ...storage.document import MOST_HOUSE_TEXTS
from ...storage.schemas.house_text import TEXT
from ...ui.variants import following_number, formula, is_signed

Tree = Mapping[str, Union[str, int, "Tree"]]

_LIMITS: Tree = {
    "reihenfolge-max": MOST_FIGHTERS,
    "hausregeln-max": MOST_HOUSE_TEXTS,
    "hausregel-zeichen": TEXT.kind.longest,
}

# What the sources print and no rule computes.
_SOURCE: Tree = {
    "summe-kw": 232,
    "parade-ergebnis": 50,
    "grundspiel-je-gegner": -3,
    "eigenschaft": {"gut": 15, "schlecht": 9},
    "restrisiko": 18,
}


def _taladas_facts(readings: Readings) -> Tree:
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
                band.name.replace(" ", "-"): {
                    "bis": band.up_to,
                    "mod": signed(readings.number(band.house_number)),
                }
                for band in taladas.RANGE_BANDS
            },
        },
        "gezielt": {
            aim.value: signed(readings.number(aim.house_number))
            for aim in taladas.Aim
            if aim.house_number
        },
        "schildfaktor": readings.haus_schildfaktor,
    }


def _reka_facts(readings: Readings) -> Tree:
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
            str(nth): signed(
                exchange.penalty_steps(nth, 0, "gemeinsam") * readings.haus_verteidigung
            )
            for nth in (1, 2, 3)
        },
        "ws": fighter.ORDINARY_WS,
        "wundabzug": signed(readings.haus_wunde),
        "schwer-ab": {
            "doppelt": fighter.severe_from(fighter.ORDINARY_WS, "doppelt"),
            "dreifach": fighter.severe_from(fighter.ORDINARY_WS, "dreifach"),
        },
        "bruch": readings.haus_bruch,
        "reiter": readings.haus_pferd,
        "reiter-bonus": signed(readings.haus_pferd),
        "reiter-abzug": signed(-readings.haus_pferd),
        "anlauf": readings.haus_anlauf,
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


def _proposal_facts(readings: Readings) -> Tree:
    bare = reka.Fighter().weapon
    steps = (reka.Advantage.A3, reka.Advantage.A6, reka.Advantage.A9)
    return {
        "enge": {space.value: signed(space.modifier) for space in reka.Space},
        "deckung": {cover.value: signed(cover.modifier) for cover in reka.Cover},
        "zurueckgedraengt": signed(proposals.DRIVEN_BACK_PENALTY),
        "zurueckgedraengt-nach-vier": {
            counter: signed(exchange.driven_back(2, 2, replace(readings, mehrfach=counter)).total)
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


def _flat(tree: Tree, prefix: str = "") -> Iterator[tuple[str, str | int]]:
    """Yield each leaf of the tree with its dotted key."""
    for key, value in tree.items():
        if isinstance(value, Mapping):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _house_fact(field: Field[int], value: int) -> str | int:
    """Return a house number as a fact, which is text if it is written with a sign."""
    return signed(value) if is_signed(field) else value


def _facts(readings: Readings) -> dict[str, str | int]:
    """Return every fact under these readings. Each house number is one, under its own name."""
    parts = _taladas_facts(readings), _reka_facts(readings), _proposal_facts(readings), _LIMITS
    house = {field.name: _house_fact(field, readings.number(name)) for name, field in HOUSE.items()}
    return {key: value for part in (*parts, house) for key, value in _flat(part)}


def _text(fact: str | int) -> str:
    return number(fact) if isinstance(fact, int) else fact


def _amount(fact: str | int) -> int:
    return int(_text(fact).replace(MINUS, "-"))


def _following() -> Iterator[tuple[str, str]]:
    """Yield each fact that changes with a house number, as markup that follows the visitor's.

    Such a fact is a multiple of the number plus a constant, so two values tell its formula.
    """
    for name, field in HOUSE.items():
        raised: dict[str, Any] = {name: field.default + 1}
        for key, fact in _facts(replace(DEFAULT_READINGS, **raised)).items():
            if fact != (usual := _USUAL[key]):
                times = _amount(fact) - _amount(usual)
                plus = _amount(usual) - times * field.default
                how = formula(field, times, plus, signed=isinstance(fact, str))
                yield key, following_number(how, _text(usual))


_USUAL = _facts(DEFAULT_READINGS)
_SOURCE_FACTS = {key: _text(fact) for key, fact in (*_USUAL.items(), *_flat(_SOURCE))}
FACTS: dict[str, dict[str, str]] = {
    "regel": {key: _SOURCE_FACTS[key] for key in _USUAL} | dict(_following()),
    "quelle": _SOURCE_FACTS,
}
