"""Tests that the party in a document of version 2 arrives as that release showed it."""

import json

import pytest

from kampfregeln.kaempfer.party import heroes, name_and_condition
from kampfregeln.spieltisch.fight_record import check
from tests.support.paths import VERSION_1, VERSION_2_PROFILE

(_ORIGIN,) = json.loads(VERSION_2_PROFILE)["origins"]
_RECORDS = _ORIGIN["indexedDB"][0]["stores"][0]["records"]
(TEXT,) = (each["value"] for each in _RECORDS if each["key"] == "text")
PARTY = [
    *("Aldric (7/40 LP)", "Brunhild (0/46 LP, ausgeschieden)", "Ida (12/22 LP)"),
    *("Livia (1 Wunde)", "Marcus (1/3 Wunden)"),
]


def party(device):
    found = (*heroes(device.document, "taladas"), *heroes(device.document, "reka"))
    return [" ".join(name_and_condition(hero).split()) for hero in found]


@pytest.fixture
def device(new_device, drive):
    device = new_device(TEXT)
    drive("kaempfer", device=device)
    return device


def test_from_the_browser_with_the_heroes_who_were_never_saved(device, drive):
    assert (party(device), device.aside) == (PARTY, [])
    for fight in device.document.fights.all:
        check(fight)
    panel = drive("kaempfer", device=device)
    assert "„Ida“ war nur am Spieltisch eingetragen" in panel.page.text
    assert "nur am Spieltisch" not in panel.press("Verstanden").page.text


def test_a_stored_text_of_version_1_does_not_pass_for_a_current_one(new_device, drive):
    assert "aus der ersten Version" in drive("kaempfer", device=new_device(VERSION_1)).page.text
    imported = drive("kaempfer", device=new_device()).upload(VERSION_1).press("Übernehmen")
    assert "aus der ersten Version" not in imported.page.text


def test_from_a_file(new_device, drive):
    device = new_device()
    drive("kaempfer", device=device).upload(TEXT).press("Übernehmen")
    assert party(device) == PARTY


def test_two_devices_that_migrate_the_same_data_double_nobody(device, new_device, drive):
    _, file = drive("kaempfer", device=new_device(TEXT)).press("Exportieren").reply["download"]
    assert "Das hast du schon" in drive("kaempfer", device=device).upload(file).page.text


def test_the_old_file_does_not_undo_a_later_rest(device, drive):
    panel = drive("kaempfer", device=device).press("Gruppe ist ausgeruht")
    rested = party(device)
    panel.upload(TEXT).act("importieren")
    assert party(device) == rested != PARTY


def test_an_undo_in_the_running_fight_still_takes_the_wound_back(device, drive):
    drive("spieltisch", device=device).press("Rückgängig").press("Rückgängig")
    assert party(device) == [*PARTY[:3], "Livia", PARTY[4]]
