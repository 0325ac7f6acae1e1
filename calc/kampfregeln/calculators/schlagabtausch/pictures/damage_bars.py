"""Draws how likely each amount of damage is in a ReKa exchange, with the wound thresholds."""

from collections import Counter
from collections.abc import Iterator

from ....rules.reka import Exchange, Outcome, Severity
from ....rules.reka.fighter import severe_from
from ....ui.form import Form
from ....ui.html import Child, Html, tag
from ....ui.pictures import drawing, legend, percent, percent_of_width, picture, remark

_LOOKS = {Severity.NONE: "empty", Severity.WOUND: "half", Severity.SEVERE: "solid"}
_NAMES = {
    Severity.NONE: "Schaden ohne Wunde",
    Severity.WOUND: "einfache Wunde",
    Severity.SEVERE: "schwere Wunde",
}
# The chart's baseline and tallest bar, in pixels.
_BASE, _TALLEST = 124, 72
_MOST_LABELS = 14
# Beyond this share of the width, a threshold's label goes to the left of its line.
_ROOM_FOR_FLAG = 0.65


def damage_bars(form: Form, exchange: Exchange) -> Iterator[Html]:
    """Yield the picture of the damage to the defender, and that of a counter if one can happen."""
    attacker, defender = exchange.sides
    hit = _chart(exchange, Outcome.HIT, defender.ws.total, "kein Treffer")
    nothing = remark("Dieser Angriff kann nicht treffen.")
    yield picture(form, "schaden", "Schaden am Verteidiger", hit or nothing)
    if counter := _chart(exchange, Outcome.COUNTER, attacker.ws.total, "kein Konter"):
        yield picture(form, "konter", "Konterschaden am Angreifer", counter)


class _Axis:
    """The horizontal axis: amounts of damage, side by side in slots of equal width."""

    def __init__(self, *amounts: int) -> None:
        self.amounts = range(min(amounts), max(amounts) + 1)

    def share(self, amount: float) -> float:
        """Return where an amount's slot begins, as a share of the width."""
        return (amount - self.amounts[0]) / len(self.amounts)

    def labels(self) -> Iterator[Html]:
        """Yield the numbers below the axis, in steps wide enough for them to fit."""
        step = next(s for s in (1, 2, 5, 10, 20, 50) if len(self.amounts) <= s * _MOST_LABELS)
        for amount in self.amounts:
            if amount % step == 0:
                x = percent_of_width(self.share(amount + 0.5))
                yield tag("text", amount, x=x, y=_BASE + 15)


def _chart(exchange: Exchange, outcome: Outcome, ws: int, otherwise: str) -> Child:
    """Draw the bars and the legend for a hit or a counter, or None if it cannot happen.

    `ws` is the victim's Wundschwelle, and `otherwise` names all other outcomes in the legend.
    """
    ways: Counter[int] = Counter()
    severities: dict[int, Severity] = {}
    total = 0
    for result, weight in exchange.odds.weights:
        total += weight
        if result.outcome is outcome:
            ways[result.damage] += weight
            severities[result.damage] = result.severity
    if not ways:
        return None
    severe = severe_from(ws, exchange.readings.schwer)
    # The axis includes a slot before the first threshold, so that its line never lies on the edge.
    axis, most = _Axis(*ways, ws - 1, severe), max(ways.values())
    bars, by_severity = [], Counter[Severity]()
    width = percent_of_width(0.76 / len(axis.amounts))
    for damage, weight in ways.items():
        by_severity[severities[damage]] += weight
        height = max(1, round(_TALLEST * weight / most))
        x, look = percent_of_width(axis.share(damage + 0.12)), _LOOKS[severities[damage]]
        bars.append(tag("rect", x=x, y=_BASE - height, width=width, height=height, data_look=look))
    shares = axis.share(ws), axis.share(severe)
    amounts = "; ".join(f"{damage}: {percent(ways[damage], total)}" for damage in sorted(ways))
    chart = drawing(
        _BASE + 20,
        f"Chance für jeden Schaden. {amounts}. Wunde ab {ws}, schwere Wunde ab {severe}.",
        tag("line", x1=0, x2="100%", y1=_BASE - _TALLEST, y2=_BASE - _TALLEST, class_="kr-faint"),
        bars,
        tag("line", x1=0, x2="100%", y1=_BASE, y2=_BASE),
        tag("g", axis.labels(), text_anchor="middle"),
        _thresholds((f"Wunde ab {ws}", f"schwer ab {severe}"), shares),
        _scale(percent(most, total), shares),
    )
    entries = [
        (look, (tag("b", percent(by_severity[severity], total)), " ", _NAMES[severity]))
        for severity, look in _LOOKS.items()
        if severity in by_severity
    ]
    if rest := total - ways.total():
        entries.append(("none", (tag("b", percent(rest, total)), " ", otherwise)))
    return chart, legend(entries)


def _scale(highest: str, thresholds: tuple[float, float]) -> Html:
    """Draw the chance of the tallest bar, in the widest gap that the thresholds leave."""
    wound, severe = thresholds
    gaps = (
        (1 - severe, 1, "end"),
        (wound, 0, "start"),
        (severe - wound, (wound + severe) / 2, "middle"),
    )
    _, share, anchor = max(gaps)
    return tag(
        "text", highest, x=percent_of_width(share), y=_BASE - _TALLEST - 4, text_anchor=anchor
    )


def _thresholds(texts: tuple[str, str], shares: tuple[float, float]) -> Child:
    """Draw both thresholds as lines with a label like a flag.

    The upper flag is the one that would otherwise cross the other's line.
    """
    leftwards = [share > _ROOM_FOR_FLAG for share in shares]
    tops = (17, 0) if leftwards[1] else (0, 17)
    shapes: list[Html] = []
    for text, share, left, top in zip(texts, shares, leftwards, tops, strict=True):
        x, anchor = percent_of_width(share), "end" if left else None
        line = tag("line", x1=x, x2=x, y1=top + 2, y2=_BASE + 4, class_="kr-threshold")
        flag = tag(
            "text",
            text,
            x=x,
            dx=-4 if left else 4,
            y=top + 12,
            text_anchor=anchor,
            class_="kr-strong kr-halo",
        )
        shapes = [line, *shapes, flag]
    return shapes
