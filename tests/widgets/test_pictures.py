"""Each picture says what its calculator answers."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from urllib.parse import parse_qsl

import pytest

from kampfregeln import evaluate, german
from kampfregeln.calculators import calculator
from kampfregeln.calculators.treffer.text import OUTCOME_NAMES
from kampfregeln.publish.markdown.element import render_static

ATTACKS = [
    "kw=78&rp=36",
    "kw=0&rp=90&gezielt=klein",
    "kw=300&entfernung=12",
    "kw=92&rp=36&entfernung=100&parade=waffe&parade-fertigkeit=45&paradewurf=kw-mod",
    "kw=80&mod=-15&parade=schild&schild-vw=7&paradewurf=rest",
]
EXCHANGES = [
    "a-waffe=kurze-axt&b-waffe=gladius&b-schild=parma&b-ruestung=hamata",
    "a-waffe=hasta&b-waffe=sax&gleichstand=niemand",
    "a-waffe=arcus&b-deckung=huefte&schwer=dreifach",
    "a-waffe=aikido&b-waffe=keule&a-ws=7",
]


def answer(name, query, **more):
    return evaluate(name, dict(parse_qsl(query)) | more)


def plain(text):
    return text.replace(german.NBSP, " ")


@pytest.fixture
def picture(markup):
    def find(form, name):
        found = re.search(f'<figure[^>]*data-picture="{name}".*?</figure>', form.reply["html"])
        return found and markup(found[0])

    return find


def of_tag(page, name):
    return [each for each in page.elements if each["tag"] == name]


@pytest.mark.parametrize("standalone", [True, False])
@pytest.mark.parametrize(
    ("name", "pictures"),
    [("treffer", ["wuerfe", "entfernung", "parade"]), ("schlagabtausch", ["wuerfel", "schaden"])],
)
def test_they_are_there_at_build_time_with_text_alternatives(name, pictures, standalone, markup):
    page = markup(
        render_static(name, calculator(name).example, root="", uid="x", standalone=standalone)
    )
    assert [each["data-picture"] for each in page.having("data-picture")] == pictures
    assert all(svg.get("aria-label") or svg.get("aria-hidden") for svg in of_tag(page, "svg"))
    assert not page.having("style")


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


@pytest.mark.parametrize("name", ["treffer", "schlagabtausch"])
def test_an_answer_that_skips_its_pictures_is_otherwise_whole(name, drive):
    quick, whole = drive(name, skipPictures=True).page, drive(name).page
    assert quick.values == whole.values
    assert quick.having("data-later") and not quick.having("data-picture")
    assert whole.having("data-picture") and not whole.having("data-later")
