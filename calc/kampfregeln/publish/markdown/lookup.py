"""Builds the tables in which a visitor without scripts looks a chance up by hand."""

from collections.abc import Iterable

from ... import german
from ...inputs.readings import HOUSE
from ...rules.readings import Readings
from ...rules.reka import Circumstances, Exchange, Fighter, Outcome
from ...rules.taladas import RANGE_BANDS, Aim, Attack
from ...ui.html import Child, Html, tag
from ...ui.variants import house_number

_TALADAS_LEADS = range(10, 121, 10)
_REKA_LEADS = range(13)
# The table is open only for visitors without scripts, and for a link that leads to it.
_FOLD_WITH_SCRIPTS = Html(
    '<script>document.querySelector(".kr-lookup").open=location.hash==="#tabelle"</script>'
)


def _taladas_table() -> Html:
    """Draw the chance to hit for each KW − RP and each range band."""
    head = tag(
        "tr",
        tag("th", f"KW{german.NBSP}{german.MINUS} RP", scope="col"),
        [tag("th", f"{band.up_to}{german.NBSP}m", scope="col") for band in RANGE_BANDS],
    )
    rows = [
        (str(lead), [german.percent(Attack(lead, 0, b.up_to).odds.hit) for b in RANGE_BANDS])
        for lead in _TALADAS_LEADS
    ]
    level = next(band for band in RANGE_BANDS if not HOUSE[band.house_number].default)
    limb, small = (_modifier(aim.house_number, aim.label) for aim in (Aim.LIMB, Aim.SMALL))
    advice = (
        "Zieh die RP vom KW ab und lies die Trefferchance ab. Für den Nahkampf gilt die Spalte "
        f"{level.up_to}{german.NBSP}m. Beim gezielten Angriff rechnest du vorher ",
        (limb, " oder ", small),
        " dazu. Bei Zwischenwerten macht jeder Punkt einen Prozentpunkt aus.",
    )
    # The table cannot follow a group's own modifiers, so the style sheet puts this in its place.
    ranges = (_modifier(b.house_number, f"bis {b.up_to}{german.NBSP}m") for b in RANGE_BANDS)
    instead = tag(
        "p",
        "Für eure Hausregeln haben wir keine Tabelle. Zieh die RP vom KW ab und rechne dazu: ",
        [(each, ", ") for each in (*ranges, limb)],
        (small, ". Das ist dein Zielwert."),
        class_="kr-lookup__instead",
    )
    return _folded_table(advice, head, rows, instead)


def _modifier(name: str, what: str) -> Child:
    return house_number(HOUSE[name], own=True), f" ({what})"


def _reka_table() -> Html:
    """Draw the chance to hit for each gap between attack and defence, with either die."""

    def chance(lead: int, readings: Readings) -> str:
        exchange = Exchange(
            Fighter(),
            Fighter(),
            circumstances=Circumstances(attacker_modifier=lead, readings=readings),
        )
        return german.percent(exchange.odds.chance(Outcome.HIT), 0)

    head = (
        tag(
            "tr",
            tag("th", "Abstand", scope="col", rowspan=2),
            [tag("th", f"Angriff {way}", scope="col", colspan=2) for way in ("höher", "niedriger")],
        ),
        tag("tr", [tag("th", die, scope="col") for die in ("einfach", "kritisch") * 2]),
    )
    dice = Readings(), Readings(wuerfel="krit")
    rows = [
        (str(lead), [chance(sign * lead, die) for sign in (1, -1) for die in dice])
        for lead in _REKA_LEADS
    ]
    advice = (
        "Vergleiche den Angriff (OF) mit der Verteidigung (DF oder AU) und lies beim Abstand der "
        "beiden Werte die Trefferchance ab. Bei Gleichstand trifft der Angreifer."
    )
    return _folded_table(advice, head, rows)


def _folded_table(
    advice: Child, head: Child, rows: Iterable[tuple[str, list[str]]], instead: Child = None
) -> Html:
    """Draw a table in a fold, below the advice on how to read it."""
    body = [
        tag("tr", tag("th", title, scope="row"), [tag("td", cell) for cell in cells])
        for title, cells in rows
    ]
    table = tag("table", tag("thead", head), tag("tbody", body), class_="kr-matrix")
    title = tag("summary", "Tabelle zum Nachschlagen", id="tabelle")
    scroller = tag(
        "div", table, class_="kr-scroller", tabindex=0, role="group", aria_labelledby="tabelle"
    )
    content = title, _FOLD_WITH_SCRIPTS, instead, tag("p", advice), scroller
    return tag("details", content, class_="kr-fold kr-lookup", open=True)


LOOKUP_TABLES = {"treffer": _taladas_table, "schlagabtausch": _reka_table}
