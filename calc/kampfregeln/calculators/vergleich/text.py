"""Puts a ranking of weapons and shields into German sentences."""

from collections.abc import Iterator, Sequence

from ... import german
from ...inputs.reka.fighter import gear
from ...rules import Standing
from ...rules.order import Place
from ...rules.reka.duel import Duel, Side, objection_to_duel
from ...rules.reka.duel.comparison import Loadout, Prospect
from ...rules.reka.equipment import BARE_HANDS
from ..answer import Note
from ..duell.text import capitalized, goal

Ranking = Sequence[Place[Prospect]]

FIRST_STRIKE = {Side.A: "du", Side.B: "Gegner", None: "Münze"}
HOPELESS = "Keine Waffe führt zum Sieg"


def loadout_name(loadout: Loadout, joiner: str = "") -> str:
    """Name a weapon and its shield, joined by `joiner` or else by the fitting word."""
    if loadout.shield is None:
        return capitalized(loadout.weapon.name)
    joiner = joiner or ("mit" if loadout.weapon == BARE_HANDS else "und")
    return f"{capitalized(loadout.weapon.name)} {joiner} {loadout.shield.name}"


def best(ranking: Ranking) -> str:
    """Name the first row's loadout, and say which or how many others are just as good."""
    equals = sum(place.rank == 1 for place in ranking) - 1
    more = f" (gleichauf mit {equals} weiteren)" if equals > 1 else ""
    if equals == 1:
        more = f" oder {loadout_name(ranking[1].entry.loadout)}"
    return loadout_name(ranking[0].entry.loadout) + more


def headline(ranking: Ranking) -> str:
    return f"Am besten: {best(ranking)}" if ranking[0].entry.wins else HOPELESS


def summary(duel: Duel, ranking: Ranking, current: Place[Prospect] | None) -> str:
    scene, wins = f"Gegen {gear(duel.b)}, {goal(duel)}", ranking[0].entry.wins
    if not wins:
        return f"{scene}: {HOPELESS}."
    sentence = f"{scene}. {headline(ranking)}, Siegchance {german.percent(wins)}."
    if current and current.rank > 1:
        held = current.entry
        sentence += (
            f" {loadout_name(held.loadout)}: Platz {current.rank}, {german.percent(held.wins)}."
        )
    return sentence


def table(ranking: Ranking, current: Place[Prospect] | None) -> list[str]:
    """Lay the ranking out in columns, for a terminal."""
    rows = [("Platz", "Ausrüstung", "Sieg", "zuerst", "Wunde", "Risiko", "")]
    for place in ranking:
        row = place.entry
        wins, wounds, wounded = map(german.percent, (row.wins, row.wounds, row.wounded))
        mark = "<- deine" if place is current else ""
        first = FIRST_STRIKE[row.first]
        rows.append(
            (f"{place.rank}.", loadout_name(row.loadout), wins, first, wounds, wounded, mark)
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            f"{cell:{align}{width}}"
            for cell, align, width in zip(cells, "><><>><", widths, strict=True)
        ).rstrip()
        for cells in rows
    ]


def notes(duel: Duel, held: Loadout) -> Iterator[Note]:
    """Yield the notes that only a ranking has. `duel` is that of the first row."""
    first = loadout_name(Loadout(duel.a.weapon, duel.a.shield))
    yield Note(f"Das ist der Rechenweg für Platz 1: {first}.", "R10")
    if objection_to_duel(held.weapon):
        yield Note(f"Schusswaffen wie „{held.weapon.name}“ stehen nicht in der Liste.", "R10")
    if modifier := duel.a.space.modifier:
        cramped = f"Braucht deine Waffe Platz, hast du in der Enge OF {german.signed(modifier)}."
        yield Note(cramped, "V1", Standing.VORSCHLAG)
