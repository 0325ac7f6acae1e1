"""Tests that the pictures of `treffer` show what the calculator answers."""

import re
from itertools import product

import pytest

from kampfregeln.calculators.treffer.text import OUTCOME_NAMES
from tests.calculators.reading import answer, of_tag, plain

ATTACKS = [
    "kw=78&rp=36",
    "kw=0&rp=90&gezielt=klein",
    "kw=300&entfernung=12",
    "kw=92&rp=36&entfernung=100&parade=waffe&parade-fertigkeit=45&paradewurf=kw-mod",
    "kw=80&mod=-15&parade=schild&schild-vw=7&paradewurf=rest",
]


@pytest.mark.parametrize("query", ATTACKS)
def test_the_strip_tells_the_outcome_of_every_roll(query, drive, picture):
    strips = picture(drive("treffer", f"?{query}"), "wuerfe")
    *first, last = (svg["aria-label"] for svg in of_tag(strips, "svg"))
    assert len(first) == ("parade" in query)

    def names(alternative):
        runs = re.findall(r"(\d+)(?:–(\d+))?: ([^;]+)", alternative)
        return [name for a, z, name in runs for _ in range(int(a), int(z or a) + 1)]

    def outcome(**rolls):
        found = answer("treffer", query, **rolls).values.get("ausgang")
        return OUTCOME_NAMES.get(found, "An der Parade vorbei")

    assert names(last) == [outcome(wurf=n, **{"parade-wurf": 2}) for n in range(1, 101)]
    for alternative in first:
        assert names(alternative) == [outcome(**{"parade-wurf": n}) for n in range(1, 101)]
    widths = [float(rect["width"].rstrip("%")) for rect in of_tag(strips, "rect")]
    assert sum(widths) == 100 * (1 + len(first))


def test_the_strip_marks_only_rolls_that_count(drive, picture):
    form = drive("treffer", "?parade=waffe&parade-wurf=90&wurf=7")
    labels = [each["text"] for each in of_tag(picture(form, "wuerfe"), "text")]
    assert [label for label in labels if "Wurf" in label] == ["Wurf: 90"]
    assert "Wurf: 7" in picture(form.fill(parade_wurf="2", wurf="7"), "wuerfe").text


@pytest.mark.parametrize("query", ATTACKS)
def test_the_table_holds_the_chance_for_each_range_and_aim(query, drive, picture):
    table = picture(drive("treffer", f"?{query}"), "entfernung")
    scenes = product(["", 15, 30, 75, 150, 300], ["nein", "glied", "klein"])
    chances = [answer("treffer", query, entfernung=m, gezielt=a).shown("chance") for m, a in scenes]
    assert [each["text"] for each in of_tag(table, "b")] == [*map(plain, chances)]
    (own,) = table.having("aria-current")
    assert own["text"] == plain(answer("treffer", query).shown("chance"))


@pytest.mark.parametrize("query", ATTACKS)
def test_the_parry_bars_hold_the_chance_against_each_parry(query, drive, picture):
    bars = picture(drive("treffer", f"?{query}"), "parade")
    for row in of_tag(bars, "tr"):
        kind, value, shown = re.fullmatch(r"(\w+) (?:Parade|\((\d+)\))(.+)", row["text"]).groups()
        parry = {"parade": kind, "schild-vw" if kind == "Schild" else "parade-fertigkeit": value}
        assert shown == plain(answer("treffer", query, **parry).shown("chance"))
    (own,) = bars.having("aria-current")
    assert own["text"].endswith(plain(answer("treffer", query).shown("chance")))


def test_the_parry_of_the_worked_example_stops_44_in_100_hits(drive, picture):
    form = drive("treffer", "?kw=78&rp=36&parade=waffe&parade-fertigkeit=45")
    assert "44 % der Treffer" in picture(form, "parade").text
