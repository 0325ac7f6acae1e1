"""Draws the rolls 1 to 100 of a Taladas attack as a strip, divided by what they mean."""

from itertools import groupby
from typing import NamedTuple

from ....rules.taladas import Attack, Outcome
from ....rules.taladas.attack import W100, attack_rolls, parry_rolls
from ....ui.form import Form
from ....ui.html import Child, Html, join, tag
from ....ui.pictures import drawing, legend, percent_of_width, picture
from ..text import OUTCOME_NAMES, limits

_LOOKS = {
    Outcome.DOUBLE: "peak",
    Outcome.HIT: "solid",
    None: "solid",
    Outcome.PARRIED: "empty",
    Outcome.MISS: "empty",
    Outcome.PATZER: "striped",
    Outcome.CATASTROPHE: "fatal",
}
_TOP, _HEIGHT, _STEP = 22, 24, 6
# Closer to an end than this, the limit's label would run into that of the end.
_CROWDED = 12


class Run(NamedTuple):
    """Consecutive rolls that mean the same. Without an outcome, they get past the parry."""

    first: int
    last: int
    outcome: Outcome | None

    @property
    def text(self) -> tuple[str, str]:
        """The range of rolls and what they mean, in words."""
        rolls = str(self.first) if self.first == self.last else f"{self.first}–{self.last}"
        return rolls, OUTCOME_NAMES[self.outcome] if self.outcome else "An der Parade vorbei"


def roll_strips(form: Form, attack: Attack, roll: int | None, parry_roll: int | None) -> Html:
    """Draw a strip for the roll against the parry, if there is one, and for the attack roll."""
    *first, last = limits(attack)
    strips: list[Child] = []
    if first:
        strips += [
            tag("p", "Wurf gegen die Parade", class_="kr-label"),
            _strip(parry_rolls(first[0]), first[0], parry_roll),
            tag("p", "Angriffswurf", class_="kr-label"),
        ]
        if parry_roll is None or attack.stopped_by(parry_roll):
            roll = None
    strips.append(_strip(attack_rolls(last), last, roll))
    return picture(form, "wuerfe", "Was dein Wurf bedeutet", strips)


def _strip(outcomes: tuple[Outcome | None, ...], limit: int, rolled: int | None) -> Html:
    """Draw one strip and its legend. `limit` is the highest roll that succeeds."""
    runs = []
    for outcome, rolls in groupby(W100, lambda roll: outcomes[roll - W100[0]]):
        same = list(rolls)
        runs.append(Run(same[0], same[-1], outcome))
    description = "; ".join(": ".join(run.text) for run in runs)
    if rolled:
        description += f". Gewürfelt: {rolled}"
    shapes = map(_bar, runs), _axis(limit), _marker(rolled) if rolled else None
    return join(
        drawing(_TOP + _HEIGHT + 24, description, shapes),
        legend((_LOOKS[run.outcome], (tag("b", run.text[0]), " ", run.text[1])) for run in runs),
    )


def _right_edge(roll: float) -> str:
    """Return the x position at which a roll's stretch of the strip ends."""
    return percent_of_width(roll / len(W100))


def _bar(run: Run) -> Child:
    """Draw the stretch of the strip that one run covers."""
    look, left, right = _LOOKS[run.outcome], _right_edge(run.first - 1), _right_edge(run.last)
    # Double damage sticks out upwards and the catastrophe downwards, as each is a single roll.
    bar = tag(
        "rect",
        x=left,
        y=_TOP - _STEP * (look == "peak"),
        width=_right_edge(run.last - run.first + 1),
        height=_HEIGHT + _STEP * (look in ("peak", "fatal")),
        data_look=look,
    )
    if look != "striped":
        return bar
    heights = range(_TOP + 4, _TOP + _HEIGHT, 4)
    return bar, [tag("line", x1=left, x2=right, y1=y, y2=y, class_="kr-stripe") for y in heights]


def _axis(limit: int) -> Child:
    """Draw the limit below the strip, and the lowest and highest roll where there is room."""
    bottom = _TOP + _HEIGHT
    y, lowest, highest = bottom + 20, W100[0], W100[-1]
    return (
        tag("line", x1=_right_edge(limit), x2=_right_edge(limit), y1=_TOP, y2=bottom + 6),
        tag("text", limit, x=_right_edge(limit), y=y, text_anchor="middle", class_="kr-strong"),
        tag("text", lowest, x=0, y=y) if limit > _CROWDED else None,
        tag("text", highest, x="100%", y=y, text_anchor="end")
        if limit < highest - _CROWDED
        else None,
    )


def _marker(roll: int) -> Child:
    """Draw a pin on the number that was rolled."""
    x = _right_edge(roll - 0.5)
    anchor = "start" if roll < _CROWDED else "end" if roll > W100[-1] - _CROWDED else "middle"
    return (
        tag("text", f"Wurf: {roll}", x=x, y=11, text_anchor=anchor, class_="kr-strong"),
        tag("line", x1=x, x2=x, y1=14, y2=_TOP + _HEIGHT // 2),
        tag("circle", cx=x, cy=_TOP + _HEIGHT // 2, r=4),
    )
