"""Tests the choice of defence in `schlagabtausch`, and what it remembers of saved fighters."""

from dataclasses import replace

import pytest

from kampfregeln.storage.document import Document
from kampfregeln.storage.entries import SavedFighter
from kampfregeln.storage.schemas.reka import SCHEMA
from kampfregeln.storage.writing import stored_text

MARCUS = {"name": "Marcus", "waffe": "gladius", "schild": "scutum", "waffe2": "pugio"}
FIGHTERS = tuple(
    SavedFighter.of(SCHEMA, values) for values in (MARCUS, {"name": "Ork", "waffe": "breitaxt"})
)


@pytest.fixture
def device(new_device):
    return new_device(stored_text(Document(FIGHTERS)))


@pytest.fixture
def form(drive, device):
    """Ork attacks Marcus."""
    return drive("schlagabtausch", device=device).press("Ork").press("Marcus", 1)


def defence(form):
    return next(e["value"] for e in form.page.having("name", "b-verteidigung") if "checked" in e)


def test_the_safer_defence_is_selected_until_the_visitor_chooses(drive):
    form = drive("schlagabtausch")
    assert (defence(form), "b-verteidigung=ausweichen" in form.query) == ("ausweichen", True)
    assert defence(form.set("b-fertigkeit", "15")) == "abwehr"
    assert defence(form.set("b-bisher-abwehr", "2")) == "ausweichen"
    assert defence(form.set("b-verteidigung", "abwehr").set("b-au", "20")) == "abwehr"
    assert defence(form.act("tauschen").set("b-au", "30")) == "ausweichen"


def test_a_link_keeps_its_default(drive):
    assert defence(drive("schlagabtausch", "?b-au=20&v=1").set("b-au", "21")) == "abwehr"


def test_equal_chances_are_said_once(drive):
    form = drive("schlagabtausch", "?a-fertigkeit=15&a-waffe=breitaxt&v=1")
    assert form.page.having("class", "kr-detail")[0]["text"] == "91,7 % Treffer mit Wunde"
    assert form.page.values["wunde"] == form.page.values["treffer"] == "11/12"
    assert form.reply["summary"].count("91,7") == 1


@pytest.mark.parametrize(
    ("link", "name", "away", "back"),
    [
        ("a-waffe=pilum&werfen=ja", "a-waffe", "sax", "pilum"),
        ("a-pferd=ja&anlauf=2", "a-pferd", "nein", "ja"),
        ("a-pferd=ja&a-waffe=pilum&anlauf=2", "werfen", "ja", "nein"),
    ],
)
def test_what_was_ruled_out_does_not_come_back(drive, link, name, away, back):
    query = drive("schlagabtausch", f"?{link}&v=1").set(name, away).set(name, back).query
    assert "werfen" not in query and "anlauf" not in query


def test_a_shield_comes_back_with_a_free_hand(form):
    assert "b-schild=scutum" in form.set("b-waffe", "hasta").set("b-waffe", "gladius").query


def test_noted_wounds_stay_with_the_fighter_and_change_nothing_saved(form, device):
    form.set("b-wunden", "2").set("b-bisher-abwehr", "1")
    for tap in (("Marcus", 1), ("Dolch",)):
        assert "b-wunden=2" in form.press(*tap).query and "b-bisher-abwehr=1" in form.query
    form.press("Marcus").press("Ork", 1)
    assert "a-waffe=pugio" in form.query and "a-wunden=2" in form.query
    assert "b-wunden=2" in form.press("Ork").press("Marcus", 1).query
    assert device.writes == 0
    assert "wunden" not in form.press("Hier notierte").query


def test_a_broken_shield_stays_broken(form):
    form.fill(a_wurf="6", b_wurf="5").press("Schild zerstören").press("Ork", 1).press("Marcus", 1)
    assert "b-schild" not in form.query and "Marcus ohne Turmschild" in form.page.text
    assert "b-schild=scutum" in form.set("b-schild", "scutum").press("Marcus", 1).query


def test_a_noted_wound_gives_way_to_a_change_of_the_saved_one(form, device):
    form.set("b-wunden", "1")
    hurt = replace(FIGHTERS[0], values={**FIGHTERS[0].values, "wunden": "3"})
    device.text, device.revision = stored_text(Document((hurt, FIGHTERS[1]))), "later"
    assert "b-wunden=3" in form.send().query
