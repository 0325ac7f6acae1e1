"""Tests that the pictures of `schlagabtausch` show what the calculator answers."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from kampfregeln import german
from tests.calculators.reading import answer, of_tag

EXCHANGES = [
    "a-waffe=kurze-axt&b-waffe=gladius&b-schild=parma&b-ruestung=hamata",
    "a-waffe=hasta&b-waffe=sax&gleichstand=niemand",
    "a-waffe=arcus&b-deckung=huefte&schwer=dreifach",
    "a-waffe=aikido&b-waffe=keule&a-ws=7",
]


@pytest.mark.parametrize("die", ["einfach", "krit"])
@pytest.mark.parametrize("query", EXCHANGES)
def test_each_cell_shows_what_its_roll_comes_to(query, die, drive, picture):
    query += f"&wuerfel={die}"
    cells = picture(drive("schlagabtausch", f"?{query}"), "wuerfel").having("data-outcome")
    assert sorted(c["value"] for c in cells) == [f"{a}:{b}" for a, b in product("123456", repeat=2)]
    for cell in cells:
        faces = cell["value"].split(":")
        rolled_on = [face + "1" * (die == "krit" and face in "56") for face in faces]
        assert ("data-open" in cell) == ("Nachwurf" in cell["aria-label"]) == (rolled_on != faces)
        real = answer("schlagabtausch", query, **{"a-wurf": rolled_on[0], "b-wurf": rolled_on[1]})
        assert cell["data-outcome"] == real.values["ausgang"]
        assert ("*" in cell["text"]) == ("darf" in real.outcome)
        if cell["data-outcome"] in ("treffer", "konter"):
            assert cell["text"].rstrip("*") == f"{real.shown('ausgang')} {real.shown('schaden')}"
            assert f", {real.shown('folge')}" in cell["aria-label"]


def test_a_critical_chain_is_finished_below_the_grid_and_then_shown_in_it(drive, picture):
    form = drive("schlagabtausch", "?wuerfel=krit")
    for rolls, question in (
        ("6:5", "Angreifer: bisher 6."),
        ("66:5", "bisher 6 und 6."),
        ("663:5", "Verteidiger: bisher 5."),
    ):
        assert form.page.having("value", rolls)
        assert question in picture(form.act("augen", rolls), "wuerfel").text
        assert "ausgang" not in form.page.values
    (cell,) = picture(form.act("augen", "663:52"), "wuerfel").having("aria-current")
    assert (cell["text"], form.page.values["schaden"]) == ("Treffer 17", "17")
    assert "data-open" not in cell


@pytest.mark.parametrize("query", EXCHANGES)
def test_the_bars_are_the_damage_of_all_36_rolls(query, drive, picture):
    form = drive("schlagabtausch", f"?{query}")
    rolls = product(range(1, 7), repeat=2)
    results = [
        answer("schlagabtausch", query, **{"a-wurf": a, "b-wurf": b}).values for a, b in rolls
    ]
    looks = {"keine": "empty", "wunde": "half", "schwere-wunde": "solid"}
    for name, outcome in (("schaden", "treffer"), ("konter", "konter")):
        ways = Counter((r["schaden"], r["folge"]) for r in results if r["ausgang"] == outcome)
        chart = picture(form, name)
        assert bool(chart) == bool(ways)
        if not chart:
            continue
        listed = (f"{d}: {german.percent(Fraction(n, 36))}" for (d, _), n in sorted(ways.items()))
        assert f". {'; '.join(listed)}. " in of_tag(chart, "svg")[0]["aria-label"]
        lines = [float(line["x1"][:-1]) for line in chart.having("class", "kr-threshold")]
        bars = sorted((float(rect["x"][:-1]), rect["data-look"]) for rect in of_tag(chart, "rect"))
        assert [look for _, look in bars] == [looks[severity] for _, severity in sorted(ways)]
        for x, look in bars:
            assert look == [*looks.values()][sum(x > line for line in lines)]


def test_an_attack_that_cannot_hit_says_so(drive, picture):
    assert "kann nicht treffen" in picture(drive("schlagabtausch", "?b-mod=60"), "schaden").text
