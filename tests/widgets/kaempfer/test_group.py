"""Preparing encounters, „Unsere Runde“, and updating what is there already."""

import json
import random

import pytest

from tests.support.group import GROUP
from tests.support.paths import VERSION_2

HOUSE_RULES = {"schwer": "dreifach"}
SITE = "https://example.org/regeln/kaempfer/"


@pytest.fixture
def device(new_device):
    return new_device(GROUP)


@pytest.fixture
def master(drive, device):
    return drive("kaempfer", device=device, readings=HOUSE_RULES)


@pytest.fixture
def player(new_device):
    return new_device()


@pytest.fixture
def link(master):
    return master.press("Runde teilen").shared_query


class TestEncounters:
    def test_a_new_one_is_named_after_its_groups(self, master, device):
        master.press("Neue Begegnung").press("Räuber hinzufügen").fill(anzahl1="7")
        master.press("Räuber hinzufügen").press("Hauptmann hinzufügen").press("Speichern")
        name = device.data["begegnungen"][-1]["name"]
        assert name.split() == ["8", "×", "Räuber", "und", "Hauptmann"]

    def test_it_offers_neither_heroes_nor_the_other_system(self, master):
        offered = master.press("Furt").page.having("data-action", "gegner-dazu")
        assert [each["text"] for each in offered] == ["+ Gallier"]

    def test_more_than_a_fight_holds_is_refused(self, master):
        master.press("Überfall").fill(anzahl1="29").press("Speichern")
        assert master.page.alerts == ["Das sind 30 Gegner, Platz ist für 29."]

    def test_it_outlives_a_deleted_member_and_gets_him_back(self, master):
        assert "8 × Räuber und" not in master.press("Hauptmann").press("Löschen").page.text
        assert "8 × Räuber und Hauptmann" in master.press("Rückgängig").page.text


class TestRunde:
    def test_the_link_gives_readings_equipment_and_heroes_after_a_preview(
        self, link, drive, player, device
    ):
        offer = drive("kaempfer", link, player)
        assert "Schwere Wunde: über 2 × WS → ab 3 × WS" in offer.page.text
        assert (player.text, offer.reply["readings"]) == (None, None)
        offer.press("Übernehmen")
        assert offer.request["readings"] == HOUSE_RULES
        assert player.fighters == {n: device.fighters[n] for n in ("Aldric", "Brunhild", "Marcus")}
        assert player.data["ausruestung"] == device.data["ausruestung"]
        assert "begegnungen" not in player.data
        again = drive("kaempfer", link, player, readings=HOUSE_RULES)
        assert "Das hast du schon" in again.page.text

    def test_the_game_master_chooses_who_goes(self, master, link, drive, player):
        link = master.press("Marcus").press("Räuber").shared_query
        drive("kaempfer", link, player).press("Übernehmen")
        assert list(player.fighters) == ["Aldric", "Brunhild", "Räuber"]

    @pytest.mark.parametrize(
        "pasted",
        [
            lambda url: url,
            lambda url: f"Unsere Runde: Auslegungen und 3 Kämpfer\n{url}. Bis Freitag!",
            lambda url: f"{url[:70]} {url[70:140]}\n{url[140:]}",
            lambda url: url.replace("&", "&amp;"),
        ],
        ids=["alone", "in a message", "wrapped", "from HTML"],
    )
    def test_it_works_pasted(self, link, drive, player, pasted):
        panel = drive("kaempfer", device=player)
        (field,) = panel.page.having("placeholder", "https://…")
        panel.set(field["name"], pasted(SITE + link)).press("Öffnen").press("Übernehmen")
        assert len(player.fighters) == 3

    @pytest.mark.parametrize("cut", [slice(-30), slice(40)])
    def test_a_damaged_link_changes_nothing(self, link, drive, player, cut):
        offer = drive("kaempfer", link[cut] + "&v=1", player)
        assert "abgeschnitten oder beschädigt" in offer.page.alerts[0]
        assert not offer.page.having("data-action", "importieren")

    def test_too_much_for_a_link_goes_as_a_file(self, drive, new_device, player):
        chance = random.Random(0)
        crowd = [
            {"system": "reka", "name": chance.randbytes(25).hex(), "werte": {"held": "ja"}}
            for _ in range(200)
        ]
        text = json.dumps({"format": "kampfregeln", "version": 2, "kaempfer": crowd})
        master = drive("kaempfer", device=new_device(text)).press("Runde teilen")
        assert "zu viel für einen Link" in master.page.text
        assert "disabled" in master.page.having("data-share")[0]
        _, file = master.press("Als Datei").reply["download"]
        drive("kaempfer", device=player).upload(file).press("Hinzufügen")
        assert len(player.fighters) == 200

    def test_an_export_holds_the_readings_and_they_can_be_declined(self, master, drive, player):
        _, file = master.press("Exportieren").reply["download"]
        panel = drive("kaempfer", device=player).upload(file)
        assert "ab 3 × WS" in panel.page.text
        panel.set(panel.page.having("value", "behalten")[0]["name"], "behalten").press("Übernehmen")
        assert (len(player.fighters), panel.reply["readings"]) == (6, None)


class TestUpdating:
    def test_a_newer_export_shows_what_changes_and_can_be_undone(self, master, drive, new_device):
        _, file = (
            master.press("Aldric").fill(lp="44").press("Speichern").press("Exportieren")
        ).reply["download"]
        player = new_device(GROUP)
        panel = drive("kaempfer", device=player).upload(file)
        assert "Lebenspunkte: 40 → 44" in panel.page.text
        panel.press("Übernehmen")
        assert (len(player.fighters), player.fighters["Aldric"]["lp"]) == (6, "44")
        panel.press("Rückgängig")
        assert player.fighters == new_device(GROUP).fighters
        assert panel.request["readings"].get("schwer") != "dreifach"

    def test_a_link_of_the_first_release_adds_a_namesake_once(self, drive, device):
        for _ in range(3):
            offer = drive("kaempfer", "?typ=taladas&name=Aldric&mu=9&v=1", device)
            if offer.press("Speichern").page.having("data-action", "importieren"):
                offer.act("importieren")
        assert [name for name in device.fighters if "Aldric" in name] == ["Aldric", "Aldric (2)"]

    def test_links_without_an_id_overwrite_no_namesake_and_no_item(self, drive, player):
        for _ in range(2):
            for values in ("au=9&waffe=Netz:of3", "au=14&waffe=Netz:of1"):
                offer = drive("kaempfer", f"?typ=reka&name=Wache&{values}&v=1", player)
                offer.press("Speichern").act("importieren")
        assert player.fighters == {
            "Wache": {"au": "9", "waffe": "Netz:of3"},
            "Wache (2)": {"au": "14", "waffe": "Netz (2):of1"},
        }

    def test_the_preview_says_when_an_earlier_fight_gives_way(self, drive, new_device):
        data = json.loads(VERSION_2)
        (ended,) = data["archiv"]
        fights = [{**ended, "schritte": [{"text": str(n), "zurueck": {}}]} for n in range(11)]
        full = new_device(json.dumps({**data, "archiv": fights[1:], "kampf": fights[0]}))
        assert (
            "älteste Kampf gelöscht" in drive("kaempfer", device=full).upload(VERSION_2).page.text
        )
