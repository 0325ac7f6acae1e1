"""Tests an evening at the Spieltisch: sides, health, encounters and earlier fights."""

import json

import pytest

from kampfregeln.storage.fights import MOST_EARLIER
from tests.spieltisch.screen import choices, edit, latest, lead, row, value, with_class
from tests.support.group import GROUP


@pytest.fixture
def device(new_device):
    return new_device(GROUP)


@pytest.fixture
def ambush(table):
    return table.press("Überfall").press("Kampf beginnen")


@pytest.fixture
def ford(table):
    return table.press("Furt").press("Kampf beginnen")


def targets(table):
    radios = table.page.having("name", "ziel")
    return [table.page.around(each)[-1]["text"] for each in radios]


def hurt(table, name, amount, how="Schaden"):
    return edit(table, name).fill(menge=str(amount)).press(how)


def tone(table):
    (box,) = (e for e in table.page.having("class") if "kr-outcome" in e["class"].split())
    return box["class"].rpartition("--")[2]


class TestSides:
    def test_an_encounter_starts_with_the_party_in_two_taps(self, ambush):
        assert lead(ambush) == "Aldric ist dran"
        rows = with_class(ambush, "kr-spieltisch__fighter")
        assert [sum(side in each for each in rows) for side in ("Held", "Gegner")] == [2, 9]

    def test_friends_are_targets_only_on_request(self, ambush):
        *foes, others = targets(ambush)
        assert (len(foes), others) == (9, "Andere …")
        assert not any("Brunhild" in each for each in foes)
        ambush.set("ziel", ambush.page.having("name", "ziel")[-1]["value"])
        assert "Brunhild · eigene Seite" in ambush.page.having("name", "ziel")[0]["text"]

    def test_a_hit_is_good_news_only_if_a_hero_lands_it(self, ambush):
        assert tone(ambush.fill(ziel="3", wurf="2")) == "good"
        edit(ambush, "Hauptmann").press("Jetzt dran")
        assert tone(ambush.fill(ziel="1", wurf="2")) == "bad"
        assert tone(ambush.fill(wurf="95")) == "good"

    def test_and_so_is_what_has_just_happened(self, ambush):
        def mood():
            return [each["data-mood"] for each in ambush.page.having("data-mood")]

        for name, expected in (("Aldric", ["bad"]), ("Hauptmann", ["good"])):
            hurt(ambush, name, 1)
            assert mood() == expected
        ambush.press("Neue Runde")
        assert (mood(), latest(ambush)) == ([], "Runde 2 beginnt. 11 Züge verfallen.")

    def test_the_table_notices_that_the_last_foe_is_gone(self, ambush):
        for name in ("Räuber ", *(f"Räuber {number}" for number in range(2, 9))):
            hurt(ambush, name, 12)
        assert "Hauptmann" in targets(ambush)[0]
        edit(ambush, "Hauptmann").press("Flieht")
        assert (lead(ambush), targets(ambush)) == ("Sieg der Helden", [])
        assert "8 ausgeschieden, 1 geflohen" in ambush.page.text
        assert targets(ambush.press("Weiterkämpfen"))[0].startswith("Brunhild")

    def test_and_that_the_last_hero_is(self, ambush):
        hurt(hurt(ambush, "Aldric", 40), "Brunhild", 99)
        assert lead(ambush) == "Kein Held steht mehr"


class TestHealth:
    def test_damage_adds_up_and_healing_takes_it_away(self, ambush):
        assert "9/40 LP" in row(hurt(ambush, "Aldric", 31), "Aldric")
        assert "2/40 LP" in row(hurt(ambush, "Aldric", "+7"), "Aldric")
        assert "12/40 LP" in row(hurt(ambush, "Aldric", 10, "Heilung"), "Aldric")
        assert "Aldric12/40" in with_class(ambush, "kr-strip")[0]
        assert ("12", "40") in [(e["value"], e["max"]) for e in ambush.page.having("max")]

    def test_a_sign_in_the_total_does_not_heal(self, ambush):
        edit(hurt(ambush, "Aldric", 31), "Aldric").fill(schaden="+7").press("Übernehmen")
        assert "„+7“ ist mehrdeutig" in ambush.page.alerts[0]
        assert "9/40 LP" in row(ambush.press("Abbrechen"), "Aldric")

    def test_a_number_is_not_dropped_for_want_of_a_choice(self, ambush):
        edit(ambush, "Aldric").fill(menge="7").press("Übernehmen")
        assert "Schaden oder Heilung?" in ambush.page.alerts[0]
        assert value(ambush, "menge") == "7"

    @pytest.mark.parametrize(
        ("damage", "state"), [(3, "0/3 Wunden"), (4, "1/3 Wunden"), (9, "schwer verwundet")]
    )
    def test_in_reka_the_ws_decides(self, ford, damage, state):
        assert state in row(hurt(ford, "Marcus", damage), "Marcus")
        assert "bei WS 4" in latest(ford)

    def test_the_last_wound_is_announced_before_it_is_taken(self, ford):
        hurt(ford, "Gallier 2", 4).fill(ziel="3", a_wurf="6", b_wurf="1")
        assert "Wunde, scheidet aus." in ford.page.text
        assert "Kampf entscheidet" not in with_class(ford, "kr-spieltisch__tray")[0]

    def test_a_note_stays_text_and_shows_on_the_target(self, ambush):
        edit(ambush, "Räuber 2").fill(notiz="<b>liegt").press("Übernehmen")
        assert "<b>liegt" in row(ambush, "Räuber 2")
        assert "Räuber 2 12/12 LP · <b>liegt" in targets(ambush)


class TestReka:
    def test_another_weapon_brings_its_skill_and_costs_no_turn(self, ford):
        (select,) = ford.page.having("data-action", "waffe-wechseln")
        _, bow = ford.page.inside(select, "option")
        ford.send(*[{"action": "waffe-wechseln", "value": bow["value"]}] * 2)
        assert (lead(ford), bow["text"]) == ("Marcus ist dran", "Bogen (OF 16, DF 8)")
        assert "Verteidigung gegen 16" in ford.fill(ziel="2").page.text

    def test_the_safer_defence_is_preselected_for_each_target(self, ford):
        edit(ford, "Gallier 2").fill(au="20").press("Übernehmen")
        assert choices(ford.fill(ziel="2", b_verteidigung="abwehr"), "b-verteidigung")["abwehr"]
        assert choices(ford.fill(ziel="3"), "b-verteidigung")["ausweichen"]

    def test_two_faces_typed_for_one_plain_die_are_pointed_out(self, ford):
        assert "„63“ zählt nicht" in ford.fill(ziel="2", a_wurf="63").page.text


@pytest.mark.parametrize(
    ("panel", "new"), [("spieltisch", "Kämpfer eintragen"), ("kaempfer", "Neuer Kämpfer")]
)
def test_back_keeps_a_half_entered_fighter_and_cancelling_does_not(drive, device, panel, new):
    page = drive(panel, device=device).press(new).fill(name="Ida")
    page.act(page.page.having("data-back")[0]["data-action"])
    assert value(page.press(new), "name") == "Ida"
    assert value(page.press("Abbrechen").press(new), "name") == ""


class TestFromFightToFight:
    def test_the_party_keeps_its_wounds_and_its_fallen_until_it_rests(self, ambush, device):
        saved = device.fighters
        hurt(hurt(ambush, "Aldric", 31), "Brunhild", 46).press("Kampf beenden").press("Überfall")
        assert "9/40" in row(ambush, "Aldric")
        assert "ausgeschieden" in row(ambush, "Brunhild")
        ambush.press("Gruppe ist ausgeruht")
        assert "40/40" in row(ambush, "Aldric")
        assert "ausgeschieden" not in row(ambush, "Brunhild")
        assert device.fighters == saved

    def test_other_foes_do_not_undo_the_rest(self, ambush):
        hurt(ambush, "Aldric", 31).press("Kampf beenden").press("Überfall")
        ambush.press("Gruppe ist ausgeruht").press("Gegner entfernen").press("Überfall")
        assert "40/40" in row(ambush, "Aldric")
        assert "disabled" in ambush.page.having("aria-label", "Aldric aufstellen")[0]

    def test_an_older_fight_that_has_ended_cannot_set_the_party_back(self, ambush):
        ambush.press("Kampf beenden").press("Überfall").press("Kampf beginnen")
        ambush.press("Kampf beenden").press("Frühere Kämpfe").press("Aldric")
        assert "Endgültig löschen" in ambush.page.text
        assert "Wieder auf den" not in ambush.page.text

    def test_an_edit_to_the_saved_hero_counts_and_the_damage_stays(self, ambush, drive, device):
        hurt(ambush, "Aldric", 31).press("Kampf beenden")
        drive("kaempfer", device=device).press("Aldric").fill(lp="50").press("Speichern")
        assert "19/50" in row(ambush.send().press("Überfall"), "Aldric")

    def test_a_hero_who_is_typed_in_at_the_table_is_saved(self, ambush, drive, device):
        ambush.press("+ Kämpfer").press("Kämpfer eintragen").fill(name="Ida", held="ja", lp="20")
        hurt(ambush.press("Aufstellen").press("Weiterkämpfen"), "Ida", 7).press("Kampf beenden")
        drive("kaempfer", device=device).press("Ida").fill(lp="30").press("Speichern")
        assert latest(ambush.send().press("Überfall")).count("Ida") == 1
        assert "23/30" in row(ambush, "Ida")

    def test_a_hero_who_was_deleted_or_is_none_any_more_stays_away(self, ambush, drive, device):
        ambush.press("Kampf beenden")
        panel = drive("kaempfer", device=device).press("Aldric").press("Löschen")
        panel.press("Brunhild").fill(held="nein").press("Speichern")
        assert latest(ambush.send().press("Überfall")).startswith("8 × Räuber")

    def test_an_encounter_can_reinforce_a_running_fight(self, ambush):
        ambush.press("+ Kämpfer").press("Überfall").press("Weiterkämpfen")
        assert len(with_class(ambush, "kr-spieltisch__fighter")) == 2 + 9 + 9

    def test_the_last_log_can_be_read_and_its_fight_resumed(self, ambush, device):
        hurt(ambush, "Aldric", 31).press("Kampf beenden")
        ended = device.data["kampf"]
        ambush.press("Furt").press("Frühere Kämpfe").press("Aldric und Brunhild gegen 8 × Räuber")
        assert "Aldric nimmt 31 Schaden" in ambush.page.text
        ambush.press("Wieder auf den")
        assert device.data["kampf"] == ended
        assert [each["stand"]["system"] for each in device.data["archiv"]] == ["reka"]

    def test_the_latest_fights_are_kept_and_one_can_be_deleted(self, table, device):
        for damage in range(1, MOST_EARLIER + 3):
            hurt(table.press("Überfall").press("Kampf beginnen"), "Hauptmann", damage)
            table.press("Kampf beenden")
        kept = [json.dumps(each) for each in device.data["archiv"]]
        assert (len(kept), "nimmt 2 Schaden" in kept[0]) == (MOST_EARLIER, True)
        table.press("Frühere Kämpfe").press("Aldric").press("Endgültig löschen")
        assert [json.dumps(each) for each in device.data["archiv"]] == kept[:-1]
