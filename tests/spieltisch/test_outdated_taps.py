"""Tests that double taps, and buttons which another tab has outdated, do no harm."""

import json

import pytest

from tests.support.paths import VERSION_1


@pytest.fixture
def begin(drive, device):
    def fight(system="reka", numbers=(1, 2)):
        table = drive("spieltisch", device=device).act("system", system)
        for number in numbers:
            table.act("aufstellen", f"beispiel-{system}-{number}")
        return table.press("Kampf beginnen")

    return fight


def tap(form, text):
    button = next(each for each in form.page.having("data-action") if each["text"].startswith(text))
    return {"action": button["data-action"], "value": button.get("value", "")}


def log(device):
    return [step["text"] for step in device.data["kampf"]["schritte"]]


def test_going_on_twice_undoes_only_the_end(begin, device):
    table = begin().press("Zug beenden")
    before = log(device)
    table.press("Kampf beenden").send(*[tap(table, "Weiterkämpfen")] * 2)
    assert log(device) == before


def test_a_new_fight_does_not_clear_the_one_that_another_tab_has_begun(begin, drive, device):
    first = begin().press("Kampf beenden")
    drive("spieltisch", device=device).press("Neuer Kampf mit").press("Kampf beginnen")
    before = device.text
    first.press("Neuer Kampf")
    assert device.text == before


def test_a_button_does_not_fit_the_step_that_replaced_its_own(begin, drive, device):
    first = begin().press("Zug beenden")
    running = tap(first, "Rennen")
    drive("spieltisch", device=device).press("Rückgängig").act("regel", "ausweichbonus")
    before = log(device)
    first.send(running)
    assert log(device) == before


def test_an_editor_does_not_change_its_fighters_successor(begin, drive, device):
    first = begin().act("bearbeiten", "2").set("wunden", "2")
    second = drive("spieltisch", device=device).act("bearbeiten", "2").press("Kämpfer entfernen")
    second.act("eintippen").set("name", "Neu").press("Aufstellen")
    first.act("speichern")
    assert "wunden" not in device.data["kampf"]["stand"]["kaempfer"]["2"]


def test_a_hidden_field_does_not_block_the_editor(begin, device):
    table = begin().act("regel", "in-wuerfeln").act("bearbeiten", "1").set("in-wurf", "6")
    table.press("Übernehmen").press("Zug beenden").act("regel", "in-wuerfeln").set(
        "wuerfel", "krit"
    )
    table.act("bearbeiten", "1").set("wunden", "2").press("Übernehmen")
    assert log(device)[-1] == "Fortunatus geändert: Wunden 0 → 2."


def test_a_distance_ends_with_its_fight(begin):
    table = begin("taladas", (1, 3)).fill(entfernung="100", wurf="90").press("Übernehmen")
    table.press("Kampf beenden").press("Neuer Kampf mit").press("Kampf beginnen")
    assert table.page.having("name", "entfernung")[0]["value"] == ""


def test_a_step_that_could_not_be_read_again_is_refused(drive, new_device):
    data = json.loads(VERSION_1)
    data["kampf"]["stand"]["runde"] = 999_999
    device = new_device(json.dumps(data))
    assert drive("spieltisch", device=device).press("Neue Runde").page.alerts
    assert device.is_as_in_version_1


def test_an_emptied_line_up_makes_way_for_an_imported_fight(drive, device):
    table = drive("spieltisch", device=device).act("aufstellen", "beispiel-taladas-1")
    table.act("bearbeiten", "1").press("Kämpfer entfernen")
    drive("kaempfer", device=device).upload(VERSION_1).press("Übernehmen")
    assert log(device) == [step["text"] for step in json.loads(VERSION_1)["kampf"]["schritte"]]


def test_saving_twice_saves_once_and_does_not_complain(drive, device):
    form = drive("werte", device=device).set("~name", "Ada")
    form.send(*[tap(form, "Kämpfer speichern")] * 2)
    assert (list(device.fighters), form.page.alerts) == (["Ada"], [])
