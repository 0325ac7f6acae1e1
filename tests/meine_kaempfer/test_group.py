"""Tests preparing encounters, sharing „Unsere Spielgruppe“, and updating from a link or a file."""

import json
import random
import zlib
from base64 import urlsafe_b64encode

import pytest

from kampfregeln.storage.packing import unpack_document
from tests.support.group import GROUP
from tests.support.paths import VERSION_2

SHARE = "Helden und Regeln teilen"
HOUSE_RULES = {"schwer": "dreifach"}
SITE = "https://example.org/regeln/kaempfer/"


def heroes(count):
    chance = random.Random(0)
    crowd = [
        {"system": "reka", "name": chance.randbytes(25).hex(), "held": "ja"} for _ in range(count)
    ]
    return json.dumps({"format": "kampfregeln", "version": 2, "kaempfer": crowd})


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
    return master.press(SHARE).shared_query


class TestEncounters:
    def test_a_new_one_is_named_after_its_groups(self, master, device):
        master.press("Neue Begegnung").press("Räuber hinzufügen").fill(anzahl1="7")
        master.press("Räuber hinzufügen").press("Hauptmann hinzufügen").press("Speichern")
        name = device.document.encounters[-1].name
        assert name.split() == ["8", "×", "Räuber", "und", "Hauptmann"]

    def test_it_offers_neither_heroes_nor_the_other_system(self, master):
        offered = master.press("Furt").page.having("data-action", "gegner-dazu")
        assert [each["text"] for each in offered] == ["+ Gallier"]

    def test_more_than_a_fight_holds_is_refused(self, master):
        master.press("Überfall").fill(anzahl1="29").press("Speichern")
        assert master.page.alerts == ["Das sind 30 Gegner. Es passen nur 29."]

    def test_it_no_longer_names_a_foe_who_has_become_a_hero(self, master):
        master.press("Hauptmann").fill(held="ja").press("Speichern")
        assert "8 × Räuber" in master.page.text and "8 × Räuber und" not in master.page.text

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
        assert not player.document.encounters
        again = drive("kaempfer", link, player, readings=HOUSE_RULES)
        assert "Das hast du schon" in again.page.text

    def test_the_game_master_chooses_who_goes(self, master, link, drive, player):
        link = master.press("Marcus").press("Räuber").shared_query
        drive("kaempfer", link, player).press("Übernehmen")
        assert list(player.fighters) == ["Aldric", "Brunhild", "Räuber"]

    def test_gear_goes_only_with_its_holder_or_when_chosen_and_the_choice_is_kept(
        self, master, drive, device
    ):
        def sent():
            link = drive("kaempfer", device=device).press(SHARE).shared_query
            return {
                entry.name for entry in unpack_document(link.split("=")[1][:-2]).document.entries
            }

        master.press("Neu anlegen").fill(name="Seelenfresser", sp="9").press("Speichern")
        master.press("Gallier").fill(waffe="Seelenfresser:sp9").press("Speichern")
        assert sent() == {"Aldric", "Brunhild", "Marcus", "Dreizack"}
        master.press(SHARE).press("Marcus").press("Seelenfresser").press("Fertig")
        assert sent() == {"Aldric", "Brunhild", "Seelenfresser"}

    def test_a_former_hero_stays_behind(self, master):
        master.press(SHARE).press("Brunhild").press("Brunhild").press("Fertig")
        master.press("Brunhild").fill(held="nein").press("Speichern").press(SHARE)
        assert "Auslegungen, 2 Kämpfer" in master.page.text

    def test_the_data_is_in_the_fragment_and_an_old_link_still_opens(self, link, drive, player):
        assert link.startswith("#runde=") and "?" not in link
        old = urlsafe_b64encode(zlib.compress(VERSION_2.encode())).decode().replace("_", ".")
        drive("kaempfer", f"?runde={old.rstrip('=')}&v=1", player).press("Übernehmen")
        assert list(player.fighters) == ["Aldric", "Marcus", "Gallier"]

    def test_it_says_when_a_link_is_too_long_for_a_chat(self, master, drive, new_device):
        assert "zu lang" not in master.press(SHARE).page.text
        crowded = drive("kaempfer", device=new_device(heroes(50))).press(SHARE)
        assert len(crowded.shared_query) > 2000
        assert "Für manche Chats ist dieser Link zu lang" in crowded.page.text

    def test_last_weeks_link_undoes_neither_a_value_nor_a_reading(self, link, drive, player):
        drive("kaempfer", link, player).press("Übernehmen").press("Aldric").fill(lp="44").press(
            "Speichern"
        )
        own = {"schwer": "doppelt", "wuerfel": "krit"}
        again = drive("kaempfer", link, player, readings=own)
        assert "Das hast du schon" in again.page.text
        assert again.press("Fertig").request["readings"] == own
        assert player.fighters["Aldric"]["lp"] == "44"

    @pytest.mark.parametrize(
        "pasted",
        [
            lambda url: url,
            lambda url: f"Unsere Spielgruppe: Auslegungen und 3 Kämpfer\n{url}. Bis Freitag!",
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
        master = drive("kaempfer", device=new_device(heroes(400))).press(SHARE)
        assert "zu viel für einen Link" in master.page.text
        assert "disabled" in master.page.having("data-share")[0]
        _, file = master.press("Als Datei").reply["download"]
        drive("kaempfer", device=player).upload(file).press("Übernehmen")
        assert len(player.fighters) == 400

    def test_an_export_holds_the_readings_and_they_can_be_declined(self, master, drive, player):
        _, file = master.press("Exportieren").reply["download"]
        panel = drive("kaempfer", device=player).upload(file)
        assert "ab 3 × WS" in panel.page.text
        panel.set(panel.page.having("type", "checkbox")[0]["name"], "nein").press("Übernehmen")
        assert (len(player.fighters), panel.request.get("readings", {})) == (6, {})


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
        panel.press("Import rückgängig")
        assert player.fighters == new_device(GROUP).fighters
        assert panel.request["readings"].get("schwer") != "dreifach"

    def test_a_value_that_both_have_changed_is_a_question(self, master, drive, new_device):
        player = new_device(GROUP)
        panel = drive("kaempfer", device=player).press("Aldric").fill(lp="42", st="60")
        link = (
            master.press("Aldric")
            .fill(lp="44", mu="85")
            .press("Speichern")
            .press("Aldric")
            .shared_query
        )
        panel.press("Speichern")
        offer = drive("kaempfer", link, player)
        (question,) = offer.page.having("role", "radiogroup")
        assert (question["aria-label"], question["text"]) == (
            "Lebenspunkte",
            "42 bei dir44 im Link",
        )
        offer.set(offer.page.inside(question, "input")[0]["name"], "ja").press("Übernehmen")
        assert player.fighters["Aldric"].items() >= {"lp": "44", "st": "60", "mu": "85"}.items()

    def test_a_hand_over_updates_a_changed_weapon_and_doubles_none(self, master, drive, player):
        for bonus in ("4", "5"):
            link = (
                master.press("Dreizack")
                .fill(of=bonus)
                .press("Speichern")
                .press("Marcus")
                .shared_query
            )
            master.press("Abbrechen")
            drive("kaempfer", link, player).press("Übernehmen")
        assert [each.item.id for each in player.document.items] == ["Dreizack:of5"]
        assert player.fighters["Marcus"]["waffe"] == "Dreizack:of5"

    def test_a_hand_over_before_saving_merges_like_one_after_it(self, master, drive, new_device):
        player = new_device(GROUP)
        drive("kaempfer", device=player).press("Aldric").fill(mu="90").press("Speichern")
        offer = drive("kaempfer", master.press("Aldric").fill(lp="44").shared_query, player)
        assert not offer.page.having("role", "radiogroup")
        offer.press("Übernehmen")
        assert player.fighters["Aldric"].items() >= {"lp": "44", "mu": "90"}.items()

    def test_an_old_link_that_is_opened_again_doubles_no_changed_weapon(self, drive, player):
        link = "?typ=reka&name=Ada&waffe=Netz:of3&v=1"
        panel = drive("kaempfer", link, player).press("Übernehmen")
        panel.press("Netz").fill(of="5").press("Speichern")
        drive("kaempfer", link, player).act("importieren")
        assert [each.item.id for each in player.document.items] == ["Netz:of5"]

    def test_their_damage_and_our_lower_limit_put_a_hero_out(self, master, drive, new_device):
        player = new_device(GROUP)
        drive("kaempfer", device=player).press("Brunhild").fill(lp="25").press("Speichern")
        link = master.press("Brunhild").fill(schaden="30").press("Speichern").press(SHARE)
        offer = drive("kaempfer", link.shared_query, player)
        assert "25/25 LP → 0/25 LP, ausgeschieden" in offer.page.text
        offer.press("Übernehmen")
        assert player.fighters["Brunhild"]["ausgeschieden"] == "ja"

    def test_a_backup_of_version_2_asks_nothing_about_later_changes(self, drive, new_device):
        panel = drive("kaempfer", device=new_device(VERSION_2), readings={"schwer": "dreifach"})
        panel.press("Aldric").fill(lp="44", st="70").press("Speichern").upload(VERSION_2)
        assert "Das hast du schon" in panel.page.text and "2 Werte bleiben" in panel.page.text

    def test_a_deleted_hero_can_be_ticked_back_from_a_backup(self, master, device):
        _, backup = master.press("Exportieren").reply["download"]
        master.press("Aldric").press("Löschen").upload(backup).press("Fertig")
        assert "Aldric" not in device.fighters
        (box,) = master.upload(backup).page.having("type", "checkbox")
        master.set(box["name"], "ja").press("Übernehmen")
        assert "Aldric" in device.fighters

    def test_a_link_of_the_first_release_adds_a_namesake_once(self, drive, device):
        for _ in range(3):
            offer = drive("kaempfer", "?typ=taladas&name=Aldric&mu=9&v=1", device)
            offer.act("importieren")
        assert [name for name in device.fighters if "Aldric" in name] == ["Aldric", "Aldric (2)"]

    def test_links_without_an_id_overwrite_no_namesake_and_no_item(self, drive, player):
        for _ in range(2):
            for values in ("au=9&waffe=Netz:of3", "au=14&waffe=Netz:of1"):
                offer = drive("kaempfer", f"?typ=reka&name=Wache&{values}&v=1", player)
                offer.act("importieren")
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
