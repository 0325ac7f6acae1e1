"""Tests house texts and own equipment: writing them, their book, and how they travel."""

import json

import pytest

from kampfregeln.storage.document import MOST_HOUSE_TEXTS
from kampfregeln.storage.reading import read_text
from tests.driving import Markup

HOSTILE = '"><b id=injected>Jörg & Söhne {{ regel.ws }} 🗡'
SURPRISE = "Wer überrascht wird, verteidigt sich in der ersten Runde nicht."


@pytest.fixture
def phone(drive, new_device):
    """The class of a device. `readings_since` are those that a rules page has switched."""

    class Phone:
        def __init__(self, **readings):
            self.device, self.panel = new_device(), None
            self.readings = {name.replace("_", "-"): text for name, text in readings.items()}

        def open(self, link=None):
            if self.panel:
                self.readings = self.panel.request["readings"] | self.readings_since
            self.readings_since = {}
            self.panel = drive("kaempfer", link, self.device, readings=self.readings)
            return self.panel

        def write(self, place, text, **more):
            return (
                self.open(f"?neu=hausregel&regel={place}")
                .fill(text=text, **more)
                .press("Speichern")
            )

        def link(self):
            return self.open("?teilen=runde").shared_query

        def take(self, link):
            return self.open(link).press("Übernehmen")

        def part(self, name):
            return Markup(self.open().reply["book"]["parts"].get(name, ""))

    return Phone


class TestWriting:
    def test_a_text_stands_at_its_rule_in_its_systems_list_and_in_the_search(self, phone):
        master = phone()
        book = master.write("r6", "Kein  Konter\r\n\nim Dunkeln. ").reply["book"]
        assert book["parts"].keys() == {"R6", "reka"}
        for part in book["parts"].values():
            assert (
                ">Kein Konter\nim Dunkeln.<" in part and "berücksichtigen diesen Text nicht" in part
            )
        (found,) = book["search"]
        (way_back,) = (a for a in master.panel.page.having("href") if a["text"] == "Zur Regel")
        assert found["url"] == way_back["href"] and found["url"].startswith("reka/verteidigung/#")
        assert master.part("R6").having("id", found["url"].partition("#")[2])

    def test_a_text_needs_its_words_and_a_name_is_one_systems_alone(self, phone):
        master = phone()
        assert master.write("t3", " ").page.alerts == ["Euer Text: Gib einen Text ein."]
        assert master.device.text is None
        master.write("reka", SURPRISE, name="Überraschung")
        master.write("taladas", SURPRISE, name="Überraschung")
        assert f"Überraschung: {SURPRISE}" in master.part("taladas").text

    def test_the_limits_are_stated_and_what_was_typed_stays(self, phone):
        master = phone()
        panel = master.write("t3", "x" * 301)
        assert "301 von 300 Zeichen" in panel.page.text and "x" * 301 in panel.page.text
        assert panel.page.alerts == ["Euer Text: Das ist zu lang (höchstens 300 Zeichen)."]
        for number in range(MOST_HOUSE_TEXTS + 1):
            panel = master.write("t3", f"Text {number}")
        assert panel.page.alerts == ["Das sind 41 Hausregeln in Worten. Es passen nur 40."]
        assert panel.reply["texts"]["text"] == "Text 40"

    def test_an_unsaved_text_stays_with_its_rule(self, phone):
        panel = phone().open("?neu=hausregel&regel=r6").fill(text="Entwurf")
        for rule, text in (("t3", None), ("r6", "Entwurf")):
            panel.request["link"] = f"?neu=hausregel&regel={rule}"
            assert panel.fill(name="").reply["texts"].get("text") == text

    def test_text_stays_text(self, phone):
        master, player = phone(), phone()
        master.write("reka", HOSTILE, name=HOSTILE)
        master.write("r6", HOSTILE)
        master.open("?neu=ausruestung").fill(name=HOSTILE).press("Speichern")
        pages = [player.open(master.link()).page, player.panel.press("Übernehmen").page]
        for page in (*pages, *map(player.part, ("reka", "R6", "waffe"))):
            assert HOSTILE in page.text and not page.having("id", "injected")

    @pytest.mark.parametrize("query", ["?neu=hausregel&regel=x9", "?neu=ausruestung", "?teilen=1"])
    def test_opening_a_link_from_the_rules_saves_nothing(self, phone, query):
        master = phone()
        assert not master.open(query).page.alerts and master.device.text is None

    def test_a_link_to_what_is_gone_says_so(self, phone):
        assert "gibt es auf diesem Gerät nicht" in phone().open("?bearbeiten=abc").page.alerts[0]


class TestEquipment:
    def test_a_new_weapon_starts_from_an_existing_one_and_joins_the_table(self, phone):
        master = phone()
        panel = master.open("?neu=ausruestung&art=waffe").fill(name="Dreizack")
        panel.set("~vorlage", "kurze-axt").set("~vorlage", "hasta").fill(au="1").press("Speichern")
        row = master.part("waffe")
        assert [cell["data-value"] for cell in row.having("data-value")] == [
            "Dreizack",
            "4",
            "-2",
            "2",
            "3",
        ]
        assert (
            row.text.split(" +3 ")[1].strip()
            == "AU +1, zweihändig, sehr lang, Speer, braucht Platz"
        )
        assert "Hausregel" in row.text

    def test_an_edit_or_a_deletion_renews_the_book_and_another_save_does_not(self, phone):
        panel = phone().open("?neu=ausruestung&art=schild").fill(name="Tür").press("Speichern")
        assert "book" not in panel.press("Beispielkämpfer laden").reply
        assert (
            "+7"
            in panel.press("Tür").fill(df="7").press("Speichern").reply["book"]["parts"]["schild"]
        )
        assert panel.press("Tür").press("Löschen").reply["book"] == {"parts": {}, "search": []}
        assert "schild" in panel.press("Rückgängig").reply["book"]["parts"]

    def test_only_what_is_made_at_the_table_goes_to_the_group_unasked(self, phone):
        master, player = phone(), phone()
        panel = master.open("?neu=ausruestung&art=waffe").fill(name="Netz").press("Speichern")
        panel.press("Weitere anlegen").fill(name="Lasso").press("Speichern")
        panel.press("Neu anlegen").fill(name="Drachentöter").press("Speichern")
        player.take(master.link())
        assert [item.name for item in player.device.document.equipment] == ["Netz", "Lasso"]


class TestTravelling:
    def test_the_groups_link_and_the_export_hold_numbers_and_texts(self, phone):
        master = phone(haus_glied="-20", wuerfel="krit")
        master.write("reka", SURPRISE, name="Überraschung")
        by_link, by_file = phone(), phone()
        preview = by_link.open(master.link()).page.text
        assert "Gezielt auf Arm oder Bein: −25 → −20" in preview and SURPRISE in preview
        by_file.open().upload(master.open().press("Exportieren").reply["download"][1])
        for player in (by_link, by_file):
            assert player.panel.press("Übernehmen").reply["readings"] == master.readings
            assert SURPRISE in player.part("reka").text
        assert "Das hast du schon" in by_link.open(master.link()).page.text

    def test_numbers_merge_value_by_value_and_the_way_back_travels_too(self, phone):
        master, player = phone(haus_glied="-20", haus_wunde="-2"), phone(haus_pferd="5")
        old = master.link()
        player.take(old)
        master.readings_since = {"haus-glied": "-25"}
        player.readings_since = {"haus-wunde": "-1"}
        now = player.take(master.link()).request["readings"]
        assert now == {"haus-glied": "-25", "haus-wunde": "-1", "haus-pferd": "5"}
        assert "Das hast du schon" in player.open(old).page.text

    def test_an_edit_and_a_repeal_reach_the_player(self, phone):
        master, player = phone(), phone()
        master.write("r6", "Erste Fassung")
        player.take(master.link())
        master.open().press("Abwehr").fill(text="Zweite Fassung").press("Speichern")
        player.take(master.link())
        assert "Zweite" in player.part("R6").text and "Erste" not in player.part("R6").text
        master.open().press("Abwehr").fill(aufgehoben="ja").press("Speichern")
        assert player.take(master.link()).reply["book"] == {"parts": {}, "search": []}

    def test_two_rules_of_one_name_are_both_kept(self, phone):
        master, player = phone(), phone()
        for device, text in ((master, "Eins"), (player, "Zwei")):
            device.write("reka", text, name="Überraschung")
        assert "Ist das derselbe Eintrag?" in player.open(master.link()).page.text
        player.panel.press("Übernehmen")
        texts = player.part("reka").text
        assert "Überraschung: Zwei" in texts and "Überraschung (2): Eins" in texts

    def test_a_text_that_both_have_moved_stays_readable(self, phone):
        master, player = phone(), phone()
        master.write("reka", SURPRISE, name="Überraschung")
        player.take(master.link())
        for device, place in ((master, "r6"), (player, "taladas")):
            device.open().press("Überraschung").fill(regel=place).press("Speichern")
        player.take(master.link())
        assert read_text(player.device.text).losses == ()
        assert SURPRISE in player.part("taladas").text

    def test_a_text_is_shared_alone_and_one_that_is_unticked_stays_home(self, phone):
        master, player = phone(haus_glied="-20"), phone()
        master.write("reka", SURPRISE, name="Überraschung")
        (message,) = json.loads(master.part("reka").having("data-messages")[0]["data-messages"])
        assert message["text"] == f"Überraschung (ReKa, Hausregel): Bei uns gilt: {SURPRISE}"
        assert player.take(message["url"].removeprefix("kaempfer/")).reply["readings"] is None
        assert SURPRISE in player.part("reka").text
        link = master.open("?teilen=runde").press("Überraschung").shared_query
        assert SURPRISE not in phone().open(link).page.text

    def test_a_typed_file_may_name_the_rule_as_players_do(self, phone):
        texts = [{"Regel": "ReKa: Abwehr", "Text": "Eins"}, {"regel": "R6"}, {"text": "Zwei"}]
        file = json.dumps({"format": "kampfregeln", "version": 3, "Hausregeln": texts})
        player = phone()
        (losses,) = player.open().upload(file).page.alerts
        assert "Gib einen Text ein" in losses
        player.panel.press("Übernehmen")
        assert "Eins" in player.part("R6").text
        assert "Eigene Regel: Zwei" in player.part("taladas").text
