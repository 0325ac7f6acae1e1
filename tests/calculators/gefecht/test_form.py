"""Tests entering and balancing the groups in the form of `gefecht`."""

import json
from itertools import count

import pytest

from kampfregeln import bridge, evaluate
from kampfregeln.calculators.gefecht import estimates
from kampfregeln.calculators.gefecht.systems import MODELS
from kampfregeln.calculators.links import evaluate_link

PAIR = "?a1-waffe=gladius&b1-name=Wolf&v=1"


def sizes(form):
    inputs = form.page.having("name")
    return {each["name"][:2]: each["value"] for each in inputs if each["name"].endswith("-anzahl")}


def test_the_page_has_the_numbers_of_its_link(drive):
    form = drive("gefecht", PAIR).set("staffel", "b1")
    values = evaluate_link(form.reply["link"])[0].values
    assert form.page.values == {key: str(value) for key, value in values.items()}
    assert "Schätzung" in form.page.having("class", "kr-lead")[0]["text"]
    assert len(form.page.having("data-picture", "helden")) == 1


def test_a_provisional_estimate_is_marked_and_neither_keyed_nor_sent(markup, monkeypatch):
    estimates.simulation_of.cache_clear()
    monkeypatch.setattr(estimates, "monotonic", count().__next__)
    monkeypatch.setattr(bridge, "_SLICE_SECONDS", 900)
    reply = json.loads(bridge.respond(json.dumps({"name": "gefecht", "link": PAIR})))
    page = markup(reply["html"])
    assert reply["unfinished"] and not page.values and not reply["spoken"]
    assert reply["summary"] == "Held 1 gegen Wolf"
    assert page.having("class", "kr-lead")[0]["text"].endswith("% der Kämpfe (± 5) Vorläufig")
    assert page.having("tag", "progress")[0]["value"] == "300"


def test_a_row_of_the_staffel_is_taken_with_a_tap(drive):
    form = drive("gefecht", PAIR).set("staffel", "b1")
    promised = form.page.values["a-sieg-bei-3"]
    assert form.act("anzahl", "b1/3").page.values["a-sieg"] == promised
    assert sizes(form)["b1"] == "3"
    assert "staffel" not in form.set("staffel", "keine").query


def test_a_new_group_counts_at_once_and_opens(drive):
    form = drive("gefecht", PAIR).press("Neue Gruppe: Gegner")
    assert form.query.endswith("b2-anzahl=1&v=1")
    assert form.page.is_on_show(form.page.having("name", "b2-waffe")[0])


def test_a_side_takes_eight_groups(drive):
    form = drive("gefecht", PAIR).send(*[{"action": "dazu", "value": "b"}] * 9)
    assert [*sizes(form)] == ["a1", *(f"b{number}" for number in range(1, 9))]
    assert not form.page.having("aria-label", "Neue Gruppe: Gegner")
    assert "b3" in sizes(form.act("entfernen", "b3").press("Neue Gruppe: Gegner"))


def test_a_group_stays_while_its_only_value_is_retyped(drive):
    form = drive("gefecht", PAIR).set("b1-name", "").set("b1-anzahl", "")
    assert form.query == "a1-waffe=gladius&b1-anzahl=1&v=1"


def test_removing_can_be_undone_even_after_a_second_tap(drive):
    form = drive("gefecht", PAIR).set("staffel", "b1")
    before = form.query
    assert form.press("Gruppe entfernen", 1).page.alerts == [
        "Die Gegner brauchen mindestens eine Gruppe."
    ]
    assert form.press("Rückgängig").query == before
    assert form.act("zurueck").query == before


def test_a_late_input_does_not_bring_a_group_back(drive):
    form = drive("gefecht", PAIR).press("Neue Gruppe: Gegner").act("entfernen", "b2")
    assert "b2" not in form.set("b2-anzahl", "2").set("staffel", "b2").query


def test_the_first_target_can_be_chosen(drive):
    form = drive("gefecht", "?a1-anzahl=2&b1-name=Wolf&b2-name=Leitwolf&staffel=b1&v=1")
    assert not form.page.having("data-action", "nach-vorn")
    form.set("a-ziel", "gemeinsam").press("Zum ersten Ziel machen")
    assert "b1-name=Leitwolf&b2-name=Wolf&a-ziel=gemeinsam&staffel=b2" in form.query


def test_each_system_keeps_its_groups(drive):
    form = drive("gefecht", PAIR).set("system", "taladas")
    example = evaluate("gefecht", {"system": "taladas", **MODELS["taladas"].example})
    assert form.page.values["a-sieg"] == str(example.values["a-sieg"])
    taladas = form.set("b1-anzahl", "2").set("a1-waffe", "sax").query
    assert "?" + form.set("system", "reka").query == PAIR
    assert form.set("system", "taladas").query == taladas


@pytest.mark.parametrize(
    ("link", "words", "kept"),
    [
        ("?a1-anzahl=20&b1-anzahl=11&v=1", "31 Kämpfer", {"a1": "20", "b1": "11"}),
        ("?a1-anzahl=3&v=1", "Die Gegner brauchen", {"a1": "3"}),
        ("?a1-wunden=2&a1-bis=2&b1-anzahl=2&v=1", "ausgeschieden", {"a1": "1", "b1": "2"}),
        ("?system=taladas&a1-lp=5&b1-lp=5&b1-schaden=2&v=1", "fehlt", {"a1": "1", "b1": "1"}),
    ],
)
def test_a_link_without_an_answer_is_not_turned_into_another(link, words, kept, drive):
    form = drive("gefecht", link)
    (alert,) = form.page.having("role", "alert")
    assert words in alert["text"] and form.page.is_on_show(alert)
    assert (form.page.values, sizes(form)) == ({}, kept)


def test_names_stay_text(drive):
    form = drive("gefecht", PAIR).set("b1-name", "<b id=x>").set("staffel", "b1")
    assert not form.page.having("id", "x") and "<b id=x>" in form.reply["summary"]


def test_a_stalemate_does_not_pass_for_a_defeat(drive):
    form = drive("gefecht", "?a1-ws=60&b1-ws=60&v=1")
    assert form.page.having("class", "kr-detail")[0]["text"] == "Nach 100 Runden offen: über 99 %"


def test_a_mistake_is_told_by_the_name_on_the_page(drive):
    form = drive("gefecht", PAIR).set("b1-au", "viel")
    assert "Prüfe deine Eingabe: Ausweichen (AU) bei Wolf" in form.page.text
    assert form.page.alerts[0].startswith("Ausweichen (AU): „viel“ geht nicht.")
