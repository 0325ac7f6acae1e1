"""Tests the order of action as Python, links and the command line give it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kampfregeln import InputError, evaluate
from kampfregeln.calculators.links import evaluate_link, link_to
from kampfregeln.cli import main
from kampfregeln.inputs.query import LONGEST_LINK

NAME = '<b>Jörg & "Söhne" 🗡'


def numbered(prefix, texts):
    return {f"{prefix}{number}": text for number, text in enumerate(texts, 1)}


def places(answer):
    return {int(key[5:]): rank for key, rank in answer.values.items() if key.startswith("platz")}


def test_the_robbery():
    names = numbered("name", ["Gavin", "Meltrett", "Räuber"])
    answer = evaluate("reihenfolge", names | numbered("wert", [83, 46, "71 %"]))
    assert places(answer) == {1: 1, 3: 2, 2: 3}
    assert answer.headline == "Gavin beginnt"
    assert answer.summary == (
        "Reihenfolge nach Mut: 1. Gavin (83), 2. Räuber (71), 3. Meltrett (46)."
    )


@pytest.mark.parametrize(("system", "judge"), [("taladas", "der Meister"), ("reka", "die SL")])
def test_a_tie_shares_a_place_and_names_who_breaks_it(system, judge):
    answer = evaluate("reihenfolge", {"system": system, **numbered("wert", [12, 9, 12])})
    assert places(answer) == {1: 1, 3: 1, 2: 3}
    assert answer.headline == "Gleichstand um Platz 1"
    assert ["Gleichstand" in line for line in answer.listing()] == [True, True, False]
    assert f"entscheidet {judge}" in answer.as_text()


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(st.integers(-3, 16), st.integers(1, 6)), min_size=1, max_size=30))
def test_a_rolled_place_is_one_more_than_the_number_of_fighters_ahead(fighters):
    values, faces = zip(*fighters, strict=True)
    params = {"system": "reka", **numbered("wert", values), **numbered("wurf", faces)}
    keys = [(value + (0, -1, 2, -3, 4, -5, 6)[face], value) for value, face in fighters]
    answer = evaluate("reihenfolge", params)
    for number, key in enumerate(keys, 1):
        assert answer.values[f"platz{number}"] == 1 + sum(other > key for other in keys)
        assert answer.values[f"ergebnis{number}"] == key[0]


def test_a_critical_chain_counts_and_is_announced():
    params = {"system": "reka", "wuerfel": "krit", "wert1": 3, "wert2": 20, "wurf2": "552"}
    answer = evaluate("reihenfolge", params | {"wurf1": "666"})
    assert answer.listing() == [
        " 1. Kämpfer 1: IN 3 + 18 = 21 (kritischer Erfolg)",
        " 2. Kämpfer 2: IN 20 − 10 = 10",
    ]


def test_fixed_initiative_passes_over_rolls():
    params = {"system": "reka", "art": "fest", "wert1": 9, "wurf1": 6, "wert2": 10}
    assert places(evaluate("reihenfolge", params)) == {2: 1, 1: 2}
    assert "wurf" not in link_to("reihenfolge", params)


def test_nobody_gets_a_place_by_a_guess():
    params = {"system": "reka", "wert1": 9, "wurf1": 6, "wert2": 30, "name7": "Ork"}
    answer = evaluate("reihenfolge", params)
    assert answer.values == {"anzahl": 3, "offen": 2, "platz1": 1, "ergebnis1": 15}
    assert answer.headline == "Es fehlen noch 2 Angaben"
    assert answer.listing()[1:] == [" –  Kämpfer 2: Wurf fehlt", " –  Ork: IN fehlt"]


@pytest.mark.parametrize(
    ("params", "field", "says"),
    [
        ({"name31": "Ork"}, "name31", "höchstens 30 Kämpfer"),
        ({"wert100": "3"}, "wert100", "höchstens 30 Kämpfer"),
        ({"wert0": "3"}, "wert0", "Meintest du"),
        ({"wert1": "-1"}, "wert1", "nicht unter 0"),
        ({"wert1": "301"}, "wert1", "von 0 bis 300"),
        ({"name1": "x" * 41}, "name1", "höchstens 40 Zeichen"),
        ({"art": "gewürfelt"}, "art", "Regel „Reihenfolge“"),
        ({"wert2": "50", "wurf2": "4"}, "wurf2", "Regel „Reihenfolge“"),
        ({"system": "reka", "wurf1": "63"}, "wurf1", "genau eine Augenzahl"),
        ({"system": "reka", "wuerfel": "krit", "wurf1": "6"}, "wurf1", "noch einmal"),
    ],
)
def test_what_is_refused(params, field, says):
    with pytest.raises(InputError) as refusal:
        evaluate("reihenfolge", params)
    assert refusal.value.field == field
    assert says in str(refusal.value)


def test_a_link_with_too_many_keeps_thirty_and_names_the_limit_once():
    query = "&".join(f"wert{number}={number}" for number in range(1, 36))
    answer, (notice,) = evaluate_link(f"rechner/reihenfolge/?{query}&v=1")
    assert answer.values["anzahl"] == 30
    assert "höchstens 30 Kämpfer" in notice


def test_the_longest_list_fits_into_a_link():
    params = {"system": "reka", "wuerfel": "krit", **numbered("name", ["🗡" * 40] * 30)}
    link = link_to(
        "reihenfolge", params | numbered("wert", [300] * 30) | numbered("wurf", [666] * 30)
    )
    assert len(link) < LONGEST_LINK - 200
    assert evaluate_link(link)[0].values["anzahl"] == 30


def test_a_name_passes_through_a_link_and_the_command_line_unchanged(capsys):
    link = link_to("reihenfolge", {"name1": NAME, "wert1": 60, "name2": "1+1 = 100%#", "wert2": 5})
    assert main(["rechne", link]) == 0
    assert f" 1. {NAME}: Mut 60\n 2. 1+1 = 100%#: Mut 5\n" in capsys.readouterr().out
    assert main(["rechne", "reihenfolge", f"name4={NAME}", "wert4=60", "--json"]) == 0
    values = json.loads(capsys.readouterr().out)["values"]
    assert values == {"anzahl": "1", "platz4": "1", "ergebnis4": "60"}
