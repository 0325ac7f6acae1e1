"""Tests that an encounter gives the same fighters, limits and odds by every route."""

import re
from dataclasses import replace
from fractions import Fraction
from urllib.parse import parse_qsl

import pytest

from kampfregeln.spieltisch.fight_record import fight_of
from tests.spieltisch.screen import edit, with_class
from tests.support.group import GROUP

FORD = "3" * 12


@pytest.fixture
def wounded(drive, new_device):
    """The stored text once Marcus has a wound, and the ford has two foes."""
    device = new_device(GROUP)
    panel = drive("kaempfer", device=device).press("Marcus").fill(wunden="1").press("Speichern")
    panel.press("Gallier").fill(name="Ork Stufe 5", fertigkeit="6").press("Speichern")
    panel.press("Furt").fill(anzahl1="2").press("Speichern")
    return device.text


@pytest.fixture
def device(new_device, wounded):
    return new_device(wounded)


def test_every_route_to_the_table(drive, new_device, wounded):
    def editor(device):
        return drive("kaempfer", device=device).press("Furt")

    def onward(page, device):
        return page.follow("Am Spieltisch aufstellen", device).press("Aufstellen")

    routes = (
        lambda d: drive("spieltisch", device=d).press("Furt"),
        lambda d: onward(editor(d), d),
        lambda d: onward(drive("gefecht", device=d).press("Furt"), d),
        lambda d: onward(editor(d).follow("Im Gefecht öffnen", d), d),
    )
    found = []
    for route in routes:
        route(device := new_device(wounded))
        found.append([replace(f, id=0) for f in fight_of(device.document.fights.current).fighters])
        assert device.fighters == new_device(wounded).fighters
    assert found == found[:1] * len(routes)
    expected = [("Marcus", 1, 3), ("Ork Stufe 5 Nr. 1", 0, 2), ("Ork Stufe 5 Nr. 2", 0, 2)]
    assert [(f.name, f.harm, f.limit) for f in found[0]] == expected
    order = dict(parse_qsl(drive("reihenfolge", device=device).press("Furt").query))
    assert [order[f"name{n}"] for n in (1, 2, 3)] == [name for name, *_ in expected]


def test_every_route_to_the_odds(drive, device):
    panel = drive("kaempfer", device=device).scroll_through()
    in_list = with_class(panel, "kr-odds")[0].strip()
    assert in_list == with_class(panel.press("Furt"), "kr-odds")[0]
    assert in_list.endswith("Für Marcus (1/3 Wunden)")
    percent = re.search(r"Sieg: etwa (\d+) %", in_list)[1]
    for form in (
        drive("gefecht", device=device).press("Furt"),
        panel.follow("Im Gefecht öffnen", device),
    ):
        assert round(100 * Fraction(form.page.values["a-sieg"])) == int(percent)


def test_only_an_encounter_that_is_seen_gets_its_odds(drive, device):
    def estimated(panel):
        return ["Sieg" in text for text in with_class(panel, "kr-odds")]

    panel = drive("kaempfer", device=device).press("Neue Begegnung").fill(name="Lager")
    panel.act("gegner-dazu", "f" * 12).press("Speichern")
    assert estimated(panel) == [False, False, False]
    panel.request["seen"] = [FORD]
    assert estimated(panel.send()) == [True, False, False]
    assert estimated(panel.scroll_through()) == [True, True, False]


def test_a_count_that_was_tuned_in_gefecht_is_saved_to_its_encounter(drive, device):
    def sizes():
        return {e.name: e.params.get("anzahl1") for e in device.document.encounters if e.id == FORD}

    before = device.document.find(FORD).values
    form = drive("kaempfer", device=device).press("Furt").follow("Im Gefecht öffnen", device)
    form.fill(b1_anzahl="4").press("In „Furt“ speichern")
    assert sizes() == {"Furt": "4"} and len(device.document.encounters) == 2
    form.press("Rückgängig")
    assert device.document.find(FORD).values == before


def test_typed_groups_become_an_encounter_that_the_table_can_line_up(drive, device):
    form = drive("gefecht", "?a1-name=Marcus&b1-name=Wolf&b1-anzahl=3&b1-au=15&v=1", device)
    form.press("Als neue Begegnung speichern").press("Als neue Begegnung speichern")
    assert len(device.document.encounters) == 3
    table = drive("spieltisch", device=device).press("3 × Wolf")
    assert edit(table, "Wolf 3").page.having("name", "au")[0]["value"] == "15"


def test_a_hero_among_the_foes_is_not_dropped_without_a_word(drive, device):
    form = drive("gefecht", device=device).press("Furt").act("kaempfer-dazu", f"b//{'e' * 12}")
    assert "Nicht gespeichert: Marcus gehört zu eurer Gruppe" in form.press("In „Furt“").page.text
