"""Tests `duell` from its parameters to its page, and what `vergleich` shares with it."""

import json
import sys

import pytest

from kampfregeln import InputError, evaluate
from kampfregeln.calculators.links import evaluate_link
from kampfregeln.cli import main
from tests.calculators.duell.fights import LOPSIDED, STALEMATE, link, links_to, shown

BOTH = pytest.mark.parametrize("name", ["duell", "vergleich"])
HEAVIEST = {"a-waffe": "spatha", "b-waffe": "falcata", "bis": 4, "wuerfel": "krit"}


@BOTH
def test_the_counter_of_defences_is_accepted_and_changes_nothing(name):
    answer = evaluate(name, {**LOPSIDED, "mehrfach": "getrennt"})
    assert answer.values == evaluate(name, LOPSIDED).values
    assert "ändert hier nichts" in answer.as_text()


@pytest.mark.parametrize(
    ("name", "params", "field", "reason"),
    [
        ("duell", {"a-waffe": "arcus"}, "a-waffe", "Schusswaffe"),
        ("duell", {"b-waffe": "funda"}, "b-waffe", "Schusswaffe"),
        ("vergleich", {"b-waffe": "arcus"}, "b-waffe", "Schusswaffe"),
        ("duell", {"b-waffe": "hasta", "b-schild": "parma"}, "b-schild", "zweihändig"),
        ("vergleich", {"a-waffe": "falx", "a-schild": "parma"}, "a-schild", "zweihändig"),
        ("duell", {"bis": "5"}, "bis", "von 1 bis 4"),
        ("vergleich", {"bis": "0"}, "bis", "von 1 bis 4"),
    ],
)
def test_impossible_fights_name_their_field(name, params, field, reason):
    with pytest.raises(InputError, match=reason) as caught:
        evaluate(name, params)
    assert caught.value.field == field


def test_the_form_bars_weapons_that_shoot_and_says_why(drive):
    form = drive("duell")
    bows = form.page.having("value", "arcus")
    assert [("disabled" in bow, "nur Fernkampf" in bow["text"]) for bow in bows] == [
        (True, True)
    ] * 2
    form.set("a-waffe", "arcus")
    assert "Schusswaffe" in form.page.alerts[0]
    assert "selected" in form.page.having("value", "arcus")[0]
    assert not form.page.values


@BOTH
@pytest.mark.parametrize("params", [LOPSIDED, {"b-umschulung": 2}, {"waffenregel": "relativ"}])
def test_proposals_are_marked_in_the_working(name, params):
    assert "(Vorschlag „" in evaluate(name, params).as_text()
    assert "Vorschlag" not in evaluate(name).as_text()


@BOTH
def test_the_longest_fractions_stay_far_below_pythons_limit_for_printing(name, capsys):
    pairs = [f"{key}={value}" for key, value in HEAVIEST.items()]
    assert main(["rechne", name, *pairs, "--json"]) == 0
    texts = json.loads(capsys.readouterr().out)["values"].values()
    digits = max(len(part) for text in texts for part in text.split("/"))
    assert 50 < digits < sys.int_info.str_digits_check_threshold


def test_a_stalemate_has_no_winner_and_no_length(drive):
    page = drive("duell", link(STALEMATE)).page
    assert page.values == {"a-sieg": "0", "b-sieg": "0", "offen": "1"}
    assert "Kein Sieger" in page.text
    assert not page.having("class", "kr-course")
    hopeless = drive("vergleich", link(STALEMATE)).page
    assert hopeless.values == {"beste-sieg": "0"}
    assert "Keine Waffe führt zum Sieg" in hopeless.text


@pytest.mark.parametrize(
    ("params", "rounds"),
    [
        ({"a-fertigkeit": 40}, [1]),
        ({"a-waffe": "gladius", "b-waffe": "hasta", "bis": 2}, [1, 2, 3]),
        ({**STALEMATE, "a-au": 35, "b-au": 35, "wuerfel": "krit"}, [1, 2, 3, 5, 10, 20, 50, 100]),
    ],
)
def test_the_picture_runs_until_the_fight_is_as_good_as_over(params, rounds):
    assert [tally.rounds for tally in evaluate("duell", params).course] == rounds


def test_the_picture_draws_and_states_each_sides_share(drive):
    page, course = drive("duell", link(LOPSIDED)).page, evaluate("duell", LOPSIDED).course
    rects, lines = page.having("width"), page.having("x2")
    for tally, rect, line in zip(course, rects[:-1], lines[:-1], strict=True):
        assert float(rect["width"][:-1]) == pytest.approx(100 * tally.a_won, abs=0.05)
        assert float(line["x2"][:-1]) == pytest.approx(100 - 100 * tally.b_won, abs=0.05)
        cells = "".join(map(shown, (tally.a_won, tally.undecided, tally.b_won)))
        assert f"{tally.rounds}{cells}" in page.having("class", "kr-course")[0]["text"]


def test_each_defence_shows_the_chance_it_gives(drive):
    text = drive("duell", link(LOPSIDED)).page.text
    for defence in ("abwehr", "ausweichen"):
        wins = evaluate("duell", {**LOPSIDED, "a-verteidigung": defence}).values["a-sieg"]
        assert f"{defence.capitalize()} Sieg {shown(wins)}" in text


@pytest.mark.parametrize("rule", [{}, {"waffenregel": "relativ", "vorteil": "a6"}])
def test_swapping_sides_swaps_the_odds(drive, rule):
    form = drive("duell", link(LOPSIDED | rule))
    before = form.page.values
    after = form.act("tauschen").page.values
    assert (after["a-sieg"], after["b-sieg"]) == (before["b-sieg"], before["a-sieg"])
    assert before["a-sieg"] != before["b-sieg"]


@pytest.mark.parametrize("rule", [{}, {"waffenregel": "relativ", "vorteil": "a6"}])
def test_each_attack_opens_as_that_exchange(drive, rule):
    links = links_to(drive("duell", link(LOPSIDED | rule)).page, "schlagabtausch")
    openings = evaluate("duell", LOPSIDED | rule).duel.openings
    for anchor, opening in zip(links, openings, strict=True):
        answer, notices = evaluate_link(anchor["href"])
        assert (answer.exchange, notices) == (opening, [])


def test_the_command_line_prints_the_course(capsys):
    main(["rechne", "duell", "a-waffe=gladius", "b-waffe=hasta", "bis=2"])
    assert "Nach Runde 1: du 15 %, Gegner 49,3 %, noch im Kampf 35,7 %" in capsys.readouterr().out
