"""Tests that only play, a rest, an edit or an import changes a hero's condition."""

import pytest

from kampfregeln.rules.reka import Cover, Space
from kampfregeln.spieltisch.fight_record import fight_of
from tests.spieltisch.screen import begun, edit, row, with_class
from tests.support.group import GROUP


@pytest.fixture
def device(new_device):
    return new_device(GROUP)


@pytest.fixture
def table(drive, device):
    """Aldric is down to 7/40, and the fight is over."""
    table = drive("spieltisch", device=device).press("Überfall").press("Kampf beginnen")
    return edit(table, "Aldric").fill(menge="33").press("Schaden").press("Kampf beenden")


@pytest.fixture
def listed(drive, device):
    def line(name, on=device):
        panel = drive("kaempfer", device=on).scroll_through()
        return next(text for text in with_class(panel, "kr-entry") if text.startswith(name))

    return line


def test_it_is_shown_and_outlives_its_log(table, device, listed):
    assert "7/40" in listed("Aldric")
    table.press("Neuer Kampf", -1).act("kampf-loeschen", device.document.fights.earlier[0].key)
    assert not device.document.fights.earlier
    assert "7/40" in listed("Aldric")


def test_it_outlives_eleven_fights_in_the_other_system(table, listed):
    for _ in range(11):
        table.press("Furt").press("Kampf beginnen").press("Kampf beenden")
    assert "7/40" in row(table.press("Überfall"), "Aldric")


def test_an_old_backup_leaves_it_and_the_phones_evening_brings_it(
    table, drive, device, new_device, listed
):
    laptop = new_device(GROUP)
    _, old = drive("kaempfer", device=laptop).press("Exportieren").reply["download"]
    panel = drive("kaempfer", device=device).upload(old).press("Fertig")
    assert "7/40" in listed("Aldric")
    _, evening = panel.press("Exportieren").reply["download"]
    there = drive("kaempfer", device=laptop).upload(evening)
    assert "40/40 LP → 7/40 LP" in there.page.text
    there.press("Übernehmen")
    assert "7/40" in listed("Aldric", laptop)
    there.press("Import rückgängig")
    assert "40/40" in listed("Aldric", laptop)


def test_a_rest_can_be_undone(table, drive, device, listed):
    panel = drive("kaempfer", device=device).press("Gruppe ist ausgeruht")
    assert "40/40" in listed("Aldric")
    panel.press("Rückgängig")
    assert "7/40" in listed("Aldric")


@pytest.mark.parametrize(("more", "shown"), [("0", "7/40"), ("7", "0/40")])
def test_gefecht_changes_no_heros_life_points(more, shown, table, drive, device, listed):
    edit(table, "Aldric").fill(menge=more).press("Schaden")
    form = drive("gefecht", device=device).press("Überfall")
    form.fill(a1_lp="12", a1_schaden="1W8", a2_schaden="1W8", b1_schaden="1W4", b2_schaden="1W6")
    table = form.follow("Am Spieltisch aufstellen", device).press("Aufstellen")
    assert shown in row(table, "Aldric") and shown in listed("Aldric")
    assert (device.fighters["Aldric"]["lp"], device.fighters["Brunhild"]["lp"]) == ("40", "46")


def test_gefecht_gives_no_hero_a_wound_limit(drive, device):
    drive("kaempfer", device=device).press("Marcus").fill(bis="").press("Speichern")
    form = drive("gefecht", device=device).press("Furt")
    table = form.follow("Am Spieltisch aufstellen", device).press("Aufstellen")
    edit(table.press("Kampf beginnen"), "Marcus").fill(menge="4").press("Schaden")
    assert "bis" not in device.fighters["Marcus"]
    assert "1 Wunde " in row(table, "Marcus")


def test_an_example_that_was_tried_as_a_hero_does_not_join(drive, device, listed):
    odds = listed("Furt")
    table = begun(drive("spieltisch", device=device), "ReKa", "Fortunatus", "Barbatus")
    edit(table, "Barbatus").fill(held="ja").press("Übernehmen").press("Kampf beenden")
    assert listed("Furt") == odds and odds.endswith("Für Marcus")


def test_a_typed_hero_sits_out_a_fight_and_rests_all_the_same(drive, device, listed):
    ida = {"name": "Ida", "held": "ja", "schild": "parma"}
    table = begun(drive("spieltisch", device=device), "ReKa", ida, "Barbatus")
    edit(table, "Ida").fill(schild_verloren="ja").press("Übernehmen").press("Kampf beenden")
    edit(table.press("Furt"), "Ida").press("Kämpfer entfernen")
    table.press("Kampf beginnen").press("Kampf beenden").press("Furt")
    assert "Rundschild verloren" in row(table, "Ida") and "Rundschild verloren" in listed("Ida")
    table.press("Gruppe ist ausgeruht")
    assert "verloren" not in row(table, "Ida") + listed("Ida")
    assert device.fighters["Ida"]["schild"] == "parma"


@pytest.mark.parametrize(("name", "shown"), [("Aldric", "20/40"), ("Hauptmann", "10/30")])
def test_damage_outlasts_a_deletion_that_is_taken_back(name, shown, drive, device, listed):
    table = drive("spieltisch", device=device).press("Überfall").press("Kampf beginnen")
    panel = drive("kaempfer", device=device).press(name).press("Löschen")
    edit(table.send(), name).fill(menge="20").press("Schaden")
    panel.press("Rückgängig")
    assert shown in row(table.send().press("Kampf beenden"), name)
    assert (shown in listed(name)) == (name == "Aldric")


def test_an_undo_takes_a_typed_hero_out_of_the_party_again(drive, device):
    table, before = drive("spieltisch", device=device).press("Taladas"), device.fighters
    for name in ("Ida", "Bo"):
        table.press("Kämpfer eintragen").fill(name=name, held="ja").press("Aufstellen")
    assert device.fighters.keys() - before.keys() == {"Ida", "Bo"}
    table.press("Rückgängig").press("Rückgängig")
    assert (device.fighters, device.document.fights.all) == (before, ())


def test_an_undone_rest_also_tires_those_who_sit_out(table, device, listed):
    edit(table.press("Überfall"), "Aldric").press("Kämpfer entfernen")
    table.press("Gruppe ist ausgeruht")
    assert "40/40" in listed("Aldric")
    table.press("Rückgängig")
    assert "7/40" in listed("Aldric")


def test_losing_a_weapon_that_he_had_for_one_fight_leaves_him_his_own(drive, device, listed):
    form = drive("gefecht", device=device).press("Furt").fill(a1_waffe="gladius")
    table = form.follow("Am Spieltisch aufstellen", device).press("Aufstellen")
    edit(table, "Marcus").fill(verloren="ja", wunden="1").press("Übernehmen")
    assert "Kurzschwert verloren" in row(table.press("Kampf beginnen"), "Marcus")
    assert "1/3" in listed("Marcus") and "verloren" not in listed("Marcus")


def test_the_final_state_of_a_fight_stays_as_it_was(table, drive, device):
    panel = drive("kaempfer", device=device).press("Gruppe ist ausgeruht")
    panel.press("Hauptmann").fill(lp="50").press("Speichern")
    assert "7/40" in row(table.send(), "Aldric") and "30/30" in row(table, "Hauptmann")
    assert "40/40" in row(table.press("Überfall"), "Aldric")


def test_cover_and_enge_end_with_their_fight(drive, device, listed):
    def surroundings():
        marcus = fight_of(device.document.fights.current)[1].fighter
        return marcus.cover, marcus.space

    odds, values = listed("Furt"), device.fighters["Marcus"]
    table = drive("spieltisch", device=device).press("Furt")
    edit(table.press("Kampf beginnen"), "Marcus").fill(deckung="huefte", enge="schmal")
    table.press("Übernehmen")
    assert surroundings() == (Cover.HIP, Space.NARROW)
    table.press("Kampf beenden").press("Furt")
    assert surroundings() == (Cover.NONE, Space.FREE)
    assert (listed("Furt"), device.fighters["Marcus"]) == (odds, values)
