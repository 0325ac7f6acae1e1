"""Tests that an edit to a fighter or an item reaches every form and line-up that uses it."""

from urllib.parse import unquote

import pytest

from tests.spieltisch.screen import edit, row, value
from tests.support.group import GROUP

MARCUS = "e" * 12


@pytest.fixture
def device(new_device):
    return new_device(GROUP)


@pytest.fixture
def change(drive, device):
    return lambda who, **texts: (
        drive("kaempfer", device=device).press(who).fill(**texts).press("Speichern")
    )


def test_gefecht_follows_a_skill_and_takes_it_to_the_table(drive, device, change):
    form = drive("gefecht", device=device).press("Furt")
    change("Marcus", fertigkeit="18")
    assert "a1-fertigkeit=18" in form.send().query
    table = form.follow("Am Spieltisch aufstellen", device).press("Aufstellen")
    assert value(edit(table, "Marcus"), "fertigkeit") == "18"


def test_what_was_typed_over_in_a_form_stays(drive, device, change):
    form = drive("gefecht", device=device).press("Furt").fill(b1_au="15")
    change("Gallier", au="9", fertigkeit="16")
    assert {"b1-au=15", "b1-fertigkeit=16"} <= {*form.send().query.split("&")}


@pytest.mark.parametrize("name", ["werte", "schlagabtausch", "duell"])
def test_a_calculator_follows_its_fighter_and_his_weapon(name, drive, device, change):
    form = drive(name, device=device)
    options = form.page.having("tag", "option") + form.page.having(
        "data-action", "kaempfer-waehlen"
    )
    form.act("kaempfer-waehlen", next(e["value"] for e in options if MARCUS in e.get("value", "")))
    change("Marcus", fertigkeit="18")
    change("Dreizack", of="4")
    change("Dreizack", name="Fuscina", of="5")
    query = unquote(form.send().query)
    assert "fertigkeit=18" in query and "waffe=Fuscina:of5" in query


def test_an_own_weapon_that_was_chosen_by_itself_follows_too(drive, device, change):
    form = drive("duell", device=device).set("a-waffe", "Dreizack:of3")
    change("Dreizack", of="5")
    assert "a-waffe=Dreizack:of5" in unquote(form.send().query)


def test_the_comparison_ranks_one_version_of_a_weapon(drive, device, change):
    form = drive("vergleich", device=device).set("fertigkeit", "14")
    change("Dreizack", of="5")
    assert unquote(form.send().query).count("Dreizack") == 1
    assert "Dreizack:of5" in unquote(form.query)


def test_reihenfolge_follows(drive, device, change):
    form = drive("reihenfolge", device=device).press("Überfall")
    change("Aldric", mu="33")
    assert "=33" in form.send().query and "=80" not in form.query


def test_a_running_fight_follows_and_keeps_its_wounds(drive, device, change):
    table = drive("spieltisch", device=device).press("Furt").press("Kampf beginnen")
    edit(table, "Gallier 2").fill(menge="4").press("Schaden")
    change("Gallier", bis="4")
    assert "1/4" in row(table.send(), "Gallier 2") and "0/4" in row(table, "Gallier 1")


def test_a_hero_who_is_edited_at_the_table_is_edited_everywhere(drive, device):
    table = drive("spieltisch", device=device).press("Furt")
    edit(table, "Marcus").fill(fertigkeit="18").press("Übernehmen")
    edit(table, "Gallier 1").fill(fertigkeit="5").press("Übernehmen")
    assert device.fighters["Marcus"]["fertigkeit"] == "18"
    assert "fertigkeit" not in device.fighters["Gallier"]


@pytest.mark.parametrize("at_the_table", [False, True])
def test_an_open_editor_follows_and_keeps_what_was_typed(at_the_table, drive, device, change):
    editor = (
        edit(drive("spieltisch", device=device).press("Furt"), "Marcus")
        if at_the_table
        else drive("kaempfer", device=device).press("Marcus")
    ).fill(au="17")
    change("Marcus", wunden="2")
    assert (value(editor.send(), "wunden"), value(editor, "au")) == ("2", "17")
    editor.fill(wunden="0").act("speichern")
    assert (device.fighters["Marcus"].get("wunden"), device.fighters["Marcus"]["au"]) == (
        None,
        "17",
    )


def test_the_one_editor_has_its_buttons_in_the_same_places(drive, device):
    def buttons(page):
        editor = page.having("class", "kr-stack kr-editor")[0]
        return [
            each["data-action"]
            for each in page.inside(editor, "button")
            if "hidden" not in each and "data-action" in each
        ][-4:]

    pages = (
        drive("kaempfer", device=device).press("Marcus").page,
        drive("gefecht", device=device).press("Furt").page,
        edit(drive("spieltisch", device=device).press("Furt"), "Marcus").page,
    )
    assert [*map(buttons, pages)] == [["duplizieren", "entfernen", "abbrechen", "speichern"]] * 3


def test_what_back_has_kept_finds_its_weapon_after_the_rows_have_moved(drive, device, change):
    change("Aldric", waffe2="Dolch", waffe3="Speer", fertigkeit3="30")
    panel = drive("kaempfer", device=device).press("Aldric").fill(fertigkeit2="77").act("verlassen")
    drive("kaempfer", device=device).press("Aldric").press("Waffe 1 entfernen").press("Speichern")
    panel.press("Aldric").press("Speichern")
    weapons = {"waffe1": "Dolch", "fertigkeit1": "77", "waffe2": "Speer", "fertigkeit2": "30"}
    assert device.fighters["Aldric"].items() >= weapons.items()


def test_back_at_the_table_keeps_what_was_typed(drive, device):
    table = drive("spieltisch", device=device).press("Furt")
    edit(table, "Marcus").fill(au="17").act("verlassen")
    assert "noch nicht gespeichert" in table.page.text
    edit(table, "Marcus").press("Übernehmen")
    assert device.fighters["Marcus"]["au"] == "17"
