"""Draws the heat map and the tables of the Taktik page."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from .... import german
from ....calculators.links import link_to
from ....inputs.reka.equipment import describe_shifts
from ....rules.reka import SHIELDS, Advantage, Fighter, Item, Trait
from ....rules.reka.fighter import objection_to_shield
from ....rules.reka.proposals import CIRCLE
from ....ui.html import Child, Html, tag
from .. import taktik
from ..examples import WRAPPER
from .layout import spaced, table, tight

# The whole percentages at which the next darker shade begins.
_SHADE_FROM = (30, 45, 56, 71)
_FAMILIES = {Trait.SWORD: "Schwert", Trait.AXE: "Axt", Trait.SPEAR: "Speer"}


def heat_map(root: str) -> Html:
    """Draw each melee weapon's chance to win a duel against each other.

    The strongest weapon comes first, so that whatever breaks the pattern stands out. On a 320 px
    screen the eleven columns are 24 px wide, the smallest target that WCAG 2.2 allows, so a twelfth
    weapon makes the map scroll.
    """
    arms = taktik.by_strength(taktik.ARMS)
    columns = (tag("th", tag("span", foe.name), scope="col") for foe in arms)
    rows = (
        tag(
            "tr",
            tag("th", _breakable(arm.name), scope="row"),
            (_cell(arm, foe, root) for foe in arms),
        )
        for arm in arms
    )
    grid = tag(
        "table",
        tag("thead", tag("tr", tag("td", "gegen"), columns)),
        tag("tbody", rows),
        class_="kr-heat__grid",
        aria_label="Siegchance der Waffe in der Zeile gegen die Waffe in der Spalte, in Prozent",
    )
    return tag(WRAPPER, tag("div", grid, _shade_legend(), class_="kr-heat"))


def strengths(root: str) -> Html:
    """Draw each weapon's mean chance to win, in a short duel and in a long one."""
    rows = [
        (
            arm.full_name,
            _whole_percent(taktik.mean_wins(Fighter(weapon=arm))),
            _whole_percent(taktik.mean_wins(Fighter(weapon=arm), until=taktik.LONG_FIGHT)),
        )
        for arm in taktik.by_strength(taktik.ARMS)
    ]
    headings = ("Waffe", *(f"bis zur {n}.{german.NBSP}Wunde" for n in (1, taktik.LONG_FIGHT)))
    return tight(table("Mittlere Siegchance jeder Waffe", headings, rows))


def shields(root: str) -> Html:
    """Draw each one-handed weapon's mean chance to win with each shield, the best in bold."""
    choices, rows = (None, *SHIELDS.values()), []
    for arm in taktik.by_strength(w for w in taktik.ARMS if not objection_to_shield(w)):
        means = [taktik.mean_wins(Fighter(weapon=arm, shield=shield)) for shield in choices]
        cells = [tag("b" if m == max(means) else "span", _points(m)) for m in means]
        rows.append((arm.name, *cells))
    headings = (
        "Waffe",
        "ohne",
        *(shield.name.removesuffix("schild") for shield in choices if shield),
    )
    return tight(table("Mittlere Siegchance je Schild, in Prozent", headings, rows))


def defences(root: str) -> Html:
    """Draw for each weapon the AU from which Ausweichen is better than Abwehr."""
    rows = [
        (arm.name, Fighter(weapon=arm).df.total, taktik.dodging_pays_from(arm) or "nie")
        for arm in sorted(taktik.ARMS, key=lambda arm: arm.df)
    ]
    return table(
        "Ab welchem AU sich das Ausweichen lohnt",
        ("Waffe", "DF", f"Ausweichen ab{german.NBSP}AU"),
        rows,
    )


def circle(root: str) -> Html:
    """Draw in how many pairings V4's circle holds, by R10's numbers and with relative weapons."""

    def tally(ours: Trait, theirs: Trait, advantage: Advantage | None) -> str:
        chances = taktik.family_duels(ours, theirs, advantage)
        won = sum(chance > Fraction(1, 2) for chance in chances)
        return german.NBSP.join((str(won), "von", str(len(chances))))

    rows = [
        (
            f"{_FAMILIES[ours]} schlägt {_FAMILIES[theirs]}",
            *(tally(ours, theirs, advantage) for advantage in (None, Advantage.CIRCLE)),
        )
        for ours, theirs in CIRCLE
    ]
    headings = ("Behauptung", "nach Tabelle", "relative Waffen")
    return tight(table("In wie vielen Paarungen der Kreis gilt", headings, rows))


def outclassed(root: str) -> Html:
    """Draw the items that are simply worse than others, with what those others gain."""
    rows = [
        (item.name, spaced(tag("div", _gain_over(rival, item)) for rival in rivals))
        for item, rivals in taktik.outclassed()
    ]
    return table("Ausrüstung, die einfach schlechter ist", ("Statt", "nimm"), rows, numeric=False)


def _gain_over(better: Item, worse: Item) -> Child:
    """Name the better item, with how far its numbers are ahead of the worse one's."""
    numbers = ("of", "df", "in_", "au", "sp", "ws")
    gain = replace(better, **{n: getattr(better, n) - getattr(worse, n) for n in numbers})
    return f"{better.name}: {describe_shifts(gain)}"


def _cell(arm: Item, foe: Item, root: str) -> Html:
    """Draw one cell of the heat map, as a link to that duel."""
    points = _points(taktik.wins(Fighter(weapon=arm), foe))
    link = tag(
        "a",
        points,
        href=root + link_to("duell", {"a-waffe": arm.id, "b-waffe": foe.id}),
        aria_label=f"{points} %: {arm.name} gegen {foe.name}",
    )
    return tag("td", link, data_heat=sum(points >= start for start in _SHADE_FROM))


def _shade_legend() -> Html:
    """Draw the percentages that each shade of the heat map stands for."""
    spans = [f"{low}–{high - 1}" for low, high in pairwise(_SHADE_FROM)]
    labels = [f"unter {_SHADE_FROM[0]}", *spans, f"ab {_SHADE_FROM[-1]}"]
    shades = (tag("span", label, data_heat=shade) for shade, label in enumerate(labels))
    return tag("p", spaced(shades))


def _breakable(name: str) -> str:
    """Add soft hyphens to a name: beside eleven columns, a phone fits half of „Kurzschwert“."""
    return re.sub(r"(?<=\w)(?=schwert|messer|sense|speer|axt)", "\u00ad", name)


def _points(chance: Fraction) -> int:
    """Return a chance in whole percent. Only what is certain reads 0 or 100."""
    points = round(chance * 100)
    return min(max(points, 1), 99) if 0 < chance < 1 else points


def _whole_percent(chance: Fraction) -> str:
    return f"{_points(chance)}{german.NBSP}%"
