"""Tests the answer of `gefecht`: its estimates, their margins, its Staffel and what it refuses."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import count

import pytest

from kampfregeln import InputError, cli, evaluate
from kampfregeln.calculators import calculator
from kampfregeln.calculators.gefecht import estimates
from kampfregeln.calculators.gefecht.estimates import (
    FIGHTS,
    EstimatedChance,
    mean_text,
    simulation_of,
    usual_range,
)
from kampfregeln.calculators.links import evaluate_link, link_to
from kampfregeln.inputs.reader import read_strictly

GEFECHT = calculator("gefecht")
PAIR = {"a1-waffe": "gladius", "b1-waffe": "sax"}
TALADAS = {"system": "taladas", "a1-lp": 9, "a1-schaden": "1W6", "b1-lp": 5, "b1-schaden": "1W4"}


def plain(text):
    return str(text).replace("\u00a0", " ")


def test_the_answer():
    answer = evaluate("gefecht", GEFECHT.example)
    values = answer.values
    assert plain(answer.headline) == "Die Helden siegen in etwa 70 % der Kämpfe (± 2)"
    assert plain(answer.summary).startswith("3 × Legionär und Bogenschützin gegen 8 × Räuber: Die")
    assert values["laeufe"] == FIGHTS >= 2000
    assert values["a-sieg"] + values["b-sieg"] + values["offen"] == 1
    assert 3 * values["a1-risiko"] + values["a2-risiko"] == values["a-verluste-mittel"]
    assert 8 * values["b1-risiko"] == values["b-verluste-mittel"]
    left = [share.seen for share in answer.heroes_left]
    assert (left[0], left[-1], sum(left)) == (values["b-sieg"], values["a-ohne-verluste"], 1)
    for key in ("a-sieg", "runden-mittel", "a-verluste-mittel"):
        assert isinstance(values[key], Fraction) and (values[key] * FIGHTS).denominator == 1


@pytest.mark.parametrize(
    "duel",
    [
        {"a-waffe": "gladius", "a-schild": "scutum", "b-waffe": "falcata", "bis": 2},
        {"a-waffe": "pugio", "b-waffe": "hasta", "b-verteidigung": "ausweichen", "bis": 3},
        {"a-waffe": "Dreizack:of3,sehr-lang", "b-pferd": "ja", "wuerfel": "krit", "bis": 1},
        {"a-waffe": "spatha", "b-waffe": "pilum", "waffenregel": "relativ", "bis": 2},
        {"a-fertigkeit": 10, "b-ruestung": "hamata", "schwer": "dreifach", "bis": 1},
    ],
)
def test_the_parameters_mean_what_they_mean_in_a_duel(duel):
    """Within twice the margin on show, which is four standard errors."""
    params = {re.sub("^([ab])-", r"\g<1>1-", name): v for name, v in duel.items() if name != "bis"}
    for side in "ab":
        params = {f"{side}1-verteidigung": "abwehr", f"{side}1-bis": duel["bis"], **params}
    wins = evaluate("gefecht", params).wins
    assert 100 * abs(wins.seen - evaluate("duell", duel).values["a-sieg"]) <= 2 * wins.margin


CROWD = PAIR | {"a1-fertigkeit": 20, "a1-au": 20, "a2-ws": 2, "b1-anzahl": 6}
CHANGES = [
    (CROWD, "a-ziel=gemeinsam b-ziel=gemeinsam mehrfach=getrennt gleichstand=niemand b1-in=20"),
    (CROWD, "a1-bis=1 a1-wunden=1 a1-verteidigung=ausweichen a1-deckung=kopf"),
    (TALADAS, "a1-kw=70 a1-rp=20 a1-mu=60 a1-angriffe=2 a1-lp=12 a1-schaden=2W6"),
]


@pytest.mark.parametrize(("base", "change"), [(b, c) for b, all_ in CHANGES for c in all_.split()])
def test_each_parameter_counts(base, change):
    changed = {**base, **dict([change.split("=")])}
    assert evaluate("gefecht", changed).values != evaluate("gefecht", base).values


@pytest.mark.parametrize(
    "change", [{"a1-name": "Ada"}, {"b1-helm": "ja"}, {"rundung": "kaufmaennisch"}]
)
def test_a_value_without_effect_changes_no_number(change):
    assert evaluate("gefecht", PAIR | change).values == evaluate("gefecht", PAIR).values


def test_numbers_may_be_skipped():
    skipping = evaluate("gefecht", {"a3-waffe": "gladius", "b8-waffe": "sax"}).values
    assert skipping["a-sieg"] == evaluate("gefecht", PAIR).values["a-sieg"]


def test_a_group_of_defaults_survives_its_link():
    link = link_to("gefecht", {"a1-fertigkeit": 12, "a2-waffe": "sax", "b1-anzahl": 1})
    assert link == "rechner/gefecht/?a1-anzahl=1&a2-waffe=sax&b1-anzahl=1&v=1"
    assert len(evaluate_link(link)[0].heroes_left) == 3


@pytest.mark.parametrize(
    ("params", "field", "words"),
    [
        ({}, "a1-anzahl", "Die Helden brauchen"),
        ({"a1-anzahl": 2, "b1-name": " "}, "b1-anzahl", "Die Gegner brauchen"),
        ({"a1-anzahl": 15, "b1-anzahl": 16}, "b1-anzahl", "31 Kämpfer. Es passen nur 30"),
        ({"a1-anzahl": 30, "b1-anzahl": 1}, "a1-anzahl", "1 bis 29"),
        (PAIR | {"a9-anzahl": 1}, "a9-anzahl", "höchstens 8 Gruppen"),
        (PAIR | {"a1-wunden": 3}, "a1-bis", "schon vor dem Kampf"),
        (PAIR | {"b1-waffe": "hasta", "b1-schild": "parma"}, "b1-schild", "zweihändig"),
        (PAIR | {"a1-kw": 70}, "a1-kw", "system=taladas"),
        (PAIR | {"staffel": "b2"}, "staffel", "gibt es in diesem Gefecht nicht"),
        (TALADAS | {"a1-waffe": "sax"}, "a1-waffe", "system=reka"),
        (TALADAS | {"b1-lp": ""}, "b1-lp", "fehlt"),
        (TALADAS | {"a1-schaden": None}, "a1-schaden", "fehlt"),
    ],
)
def test_what_is_refused(params, field, words):
    with pytest.raises(InputError, match=words) as refusal:
        evaluate("gefecht", params)
    assert refusal.value.field == field


def test_thirty_who_cannot_hurt_each_other():
    answer = evaluate("gefecht", {"a1-anzahl": 15, "a1-ws": 60, "b1-anzahl": 15, "b1-ws": 60})
    assert (answer.values["offen"], answer.values["runden-mittel"]) == (1, 100)
    assert plain(answer.headline) == "Die Helden siegen in unter 1 % der Kämpfe"
    assert plain(answer.summary).endswith("Ohne Sieger bleiben über 99 % der Kämpfe.")
    assert not re.search(r"\b(?:0|100) %", plain(answer.as_text() + answer.summary))


@pytest.mark.parametrize(
    ("seen", "fights", "text", "margin"),
    [
        (0, FIGHTS, "unter 1 %", 1),
        (12, FIGHTS, "unter 1 %", 1),
        (13, FIGHTS, "1 %", 1),
        (1250, FIGHTS, "50 %", 2),
        (1803, FIGHTS, "72 %", 2),
        (2488, FIGHTS, "über 99 %", 1),
        (FIGHTS, FIGHTS, "über 99 %", 1),
        (72, 100, "70 %", 10),
        (365, 500, "75 %", 5),
        (99, 100, "über 95 %", 5),
    ],
)
def test_a_chance_has_no_more_digits_than_it_knows(seen, fights, text, margin):
    share = EstimatedChance.of(seen, fights)
    assert (plain(share), share.margin) == (text, margin)


def test_no_final_margin_is_above_two():
    assert max(EstimatedChance.of(seen, FIGHTS).margin for seen in range(FIGHTS + 1)) == 2


def test_a_mean_has_tenths_only_if_it_knows_them():
    assert mean_text(Counter({3: 1000, 4: 1500})) == "3,6"
    assert mean_text(Counter({10: 1001, 61: 1499})) == "41"
    assert plain(mean_text(Counter({0: 2500}))) == "unter 0,1"
    assert usual_range(Counter({1: 9, 2: 2, 3: 80, 9: 9})) == (2, 3)


@pytest.mark.parametrize(
    ("params", "sizes", "verdict"),
    [
        ({"b1-anzahl": 2}, [1, 2, 3, 4], "Der Kampf kippt zwischen 2 und 3."),
        ({"b1-anzahl": 12}, [2, 3, 5, 10, 11, 12, 13, 14], "Der Kampf kippt zwischen 2 und 3."),
        ({"b1-anzahl": 7, "staffel": "a1"}, None, "Der Kampf kippt zwischen 2 und 3."),
        (
            {"a1-fertigkeit": 60, "a1-ws": 60, "a1-in": 60, "b1-anzahl": 28},
            [26, 27, 28, 29],
            "Auch gegen 29 siegen die Helden meistens.",
        ),
        (
            {"b2-fertigkeit": 40, "b2-in": 20},
            [0, 1, 2, 3],
            "Auch ohne diese Gruppe siegen die Helden meistens nicht.",
        ),
        (
            {"a1-schild": "", "a1-ruestung": "", "b1-waffe": "gladius"},
            [1, 2, 3],
            "Bei einer Anzahl von 1 steht der Kampf auf der Kippe.",
        ),
    ],
)
def test_where_the_fight_tips(params, sizes, verdict):
    legionary = {"a1-schild": "scutum", "a1-ruestung": "hamata", "staffel": "b1"}
    comparison = evaluate("gefecht", PAIR | legionary | params).staffel_table
    assert comparison.verdict == verdict
    assert sizes in (None, [staffel_row.size for staffel_row in comparison.staffel_rows])


def test_each_row_of_the_staffel_is_the_answer_for_that_size():
    params = PAIR | {"a1-anzahl": 2, "b2-waffe": "keule"}
    values = evaluate("gefecht", params | {"staffel": "b2"}).values
    simulation_of.cache_clear()
    for size, scene in ((0, params | {"b2-waffe": ""}), (3, params | {"b2-anzahl": 3})):
        own = evaluate("gefecht", scene).values
        for key in ("a-sieg", "a-ohne-verluste"):
            assert values[f"{key}-bei-{size}"] == own[key]


def test_slices_lead_to_the_same_answer(monkeypatch):
    params = PAIR | {"b1-anzahl": 2, "staffel": "b1"}
    at_once, inputs = evaluate("gefecht", params), read_strictly(GEFECHT, params).inputs
    simulation_of.cache_clear()
    monkeypatch.setattr(estimates, "monotonic", count().__next__)
    stages = []
    while GEFECHT.prepare(inputs, 70) < 1:
        answer = GEFECHT.answer_so_far(inputs)
        stages.append(answer and (answer.provisional, len(answer.staffel_table.staffel_rows)))
    assert [*dict.fromkeys(stages)] == [None, (True, 0), (False, 1), (False, 2), (False, 3)]
    assert GEFECHT.answer(inputs) == at_once


def test_the_command_line(capsys):
    link = link_to("gefecht", TALADAS)
    assert cli.main(["rechne", link, "--json"]) == 0
    values = {key: str(value) for key, value in evaluate("gefecht", TALADAS).values.items()}
    assert json.loads(capsys.readouterr().out)["values"] == values
