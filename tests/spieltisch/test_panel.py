"""Tests turns, the editor and undo at the Spieltisch, tapped as a game master taps them."""

import random

import pytest

from kampfregeln.spieltisch import fight_record
from kampfregeln.spieltisch.table import RECENT_LINES
from kampfregeln.storage import store
from kampfregeln.storage.reading import read_text
from kampfregeln.storage.writing import content_size
from kampfregeln.ui.dice import DIE
from tests.spieltisch.screen import (
    begun,
    choices,
    edit,
    latest,
    lead,
    lined_up,
    row,
    rows,
    value,
    with_class,
)

HOSTILE = '<b>Jörg & "Söhne" 🗡'


class TestReka:
    def test_the_arena(self, table):
        begun(table, "ReKa", "Barbatus", "Fortunatus")
        assert lead(table) == "Fortunatus ist dran"
        assert "Abwehr 13 Treffer 30,6 %" in table.page.text
        assert "Ausweichen 14 Treffer 27,8 %" in table.page.text
        for outcome in ("Ausgewichen: 12 gegen 18", "Treffer: 21 gegen 16"):
            table.fill(b_verteidigung="ausweichen", a_wurf="2", b_wurf="4")
            assert outcome in table.page.text
            table.press("Übernehmen")
        assert latest(table).endswith("9 Schaden, schwere Wunde. Fortunatus scheidet aus.")
        assert "Nur noch Barbatus steht." in table.page.text

    def test_the_second_abwehr_shows_its_penalty(self, table):
        begun(table, "ReKa", {"name": "Ziel", "in": "1", "ws": "30"}, "Fortunatus", "Fortunatus")
        table.fill(ziel="1", a_wurf="4", b_wurf="2").press("Übernehmen").fill(ziel="1")
        assert "Abwehr 9 " in table.page.text
        assert "Ausweichen 12 " in table.page.text
        assert "1× abgewehrt" in row(table, "Ziel")

    def test_a_thrown_pilum_ruins_a_shield_and_is_gone(self, table):
        begun(table, "ReKa", {"name": "A", "waffe": "pilum"}, {"name": "B", "schild": "parma"})
        table.fill(werfen="ja", a_wurf="6", b_wurf="2")
        assert choices(table, "b-verteidigung") == {"ausweichen": True}
        table.press("Schild zerstören")
        assert "unbewaffnet · Wurfspeer verloren" in row(table, " A ")
        assert "Rundschild verloren" in row(table, " B ")
        assert "Wunde" not in row(table, " B ")
        edit(table, " A ").fill(waffe="gladius").press("Übernehmen")
        assert latest(table) == (
            "A geändert: Waffe Wurfspeer (Pilum) → Kurzschwert (Gladius); Waffe verloren ja → nein."
        )

    def test_cutting_a_shaft_is_offered_after_the_roll(self, table):
        begun(table, "ReKa", {"name": "A", "waffe": "hasta"}, {"name": "B", "waffe": "gladius"})
        table.fill(a_wurf="5", b_wurf="6").press("Schaft durchschlagen")
        assert "Speer verloren" in row(table, " A ")

    def test_an_archer_is_asked_to_reload(self, table):
        begun(table, "ReKa", {"name": "A", "waffe": "arcus"}, "Barbatus")
        table.fill(a_wurf="5", b_wurf="6").press("Übernehmen").press("Neue Runde")
        assert not choices(table, "a-wurf")
        table.press("Nachladen").press("Neue Runde")
        assert choices(table, "a-wurf")

    def test_against_a_runner_one_die_decides_and_the_reading_is_named(self, table):
        begun(table, "ReKa", "Fortunatus", "Barbatus").press("Rennen")
        assert "rennt bis zu 12 Schritte" in latest(table)
        assert "Auslegung Wer rennt, würfelt nicht" in table.page.text
        assert "Angriff 19 gegen 6" in table.page.text
        assert not choices(table, "b-wurf")
        assert "Daneben: 14 gegen 26" in table.fill(b_mod="20", a_wurf="5").page.text

    def test_running_after_a_defence_is_refused_with_its_rule(self, table):
        begun(table, "ReKa", "Fortunatus", "Barbatus")
        table.fill(b_verteidigung="ausweichen", a_wurf="2", b_wurf="4").press("Übernehmen")
        assert "siehe Regel „Bewegung“" in table.press("Rennen").page.alerts[0]

    def test_anlauf_shows_in_the_damage(self, table):
        begun(table, "ReKa", {"name": "A", "pferd": "ja", "in": "20"}, "Barbatus")
        table.press("Anlauf").press("Neue Runde").fill(a_wurf="2", b_wurf="2")
        assert "Treffer: 17 gegen 15 Barbatus nimmt 5 Schaden" in table.page.text

    def test_a_counter_can_put_the_attacker_out(self, table):
        begun(table, "ReKa", "Fortunatus", "Barbatus").fill(a_wurf="2", b_wurf="1", a_mod="-1")
        table.press("Fortunatus scheidet aus")
        assert "1 Wunde ausgeschieden" in row(table, "Fortunatus")

    def test_the_visitors_critical_die_waits_for_its_chain(self, table):
        begun(table, "ReKa", "Fortunatus", "Barbatus").fill(b_verteidigung="abwehr")
        table.fill(wuerfel="krit", a_wurf="6", b_wurf="2")
        assert "Würfle noch einmal" in table.page.text
        assert "Treffer: 22 gegen 15" in table.fill(a_wurf="663").page.text

    @pytest.mark.parametrize(
        ("by_hand", "face", "chain"),
        [("66", 1, "661"), ("66", 6, "666"), ("6", 5, "65"), ("5", 5, "555")],
    )
    def test_rolling_goes_on_with_a_chain_that_was_begun_by_hand(
        self, table, monkeypatch, by_hand, face, chain
    ):
        monkeypatch.setattr(DIE, "choice", lambda _: face)
        begun(table, "ReKa", "Fortunatus", "Barbatus").fill(wuerfel="krit", a_wurf=by_hand)
        assert table.press("Beide würfeln").request["texts"]["a-wurf"] == chain

    def test_only_the_missing_die_is_rolled(self, table):
        begun(table, "ReKa", "Fortunatus", "Barbatus").fill(a_wurf="4")
        table.press("Für Barbatus würfeln")
        assert choices(table, "a-wurf")["4"]
        assert any(choices(table, "b-wurf").values())

    def test_a_real_initiative_roll_replaces_the_tables(self, table):
        lined_up(table, "ReKa", "Fortunatus", "Barbatus").press("IN würfeln")
        assert "Gewürfelte IN" in latest(table.press("Kampf beginnen"))
        for name, face in (("Fortunatus", "5"), ("Barbatus", "6")):
            edit(table, name).fill(in_wurf=face).press("Übernehmen")
        assert lead(table) == "Barbatus ist dran"
        assert row(table, "Barbatus").startswith("IN 15")

    def test_rolling_initiative_in_the_editor_leaves_the_attacks_dice_alone(self, table):
        begun(table, "ReKa", "Fortunatus", "Barbatus").press("IN würfeln")
        edit(table, "Barbatus").fill(in_wurf="").press("Würfeln")
        assert any(choices(table, "in-wurf").values())
        assert not any(choices(table.press("Abbrechen"), "a-wurf").values())

    def test_being_driven_back_is_remembered_when_switched_on(self, table):
        begun(table, "ReKa", "Fortunatus", "Barbatus").press("Zurückgedrängt")
        table.fill(b_verteidigung="ausweichen", a_wurf="2", b_wurf="4").press("Übernehmen")
        table.press("Neue Runde").press("Zug beenden")
        assert "Verteidigung gegen 16" in table.page.text

    def test_the_game_master_can_enter_a_dodge_that_came_after_two_abwehr(self, table):
        begun(table, "ReKa", "Fortunatus", "Barbatus").press("Zurückgedrängt")
        table.act("bearbeiten", "2").fill(bisher_abwehr="2", bisher_ausweichen="2").press(
            "Übernehmen"
        )
        table.press("Zug beenden").press("Zug beenden").press("Neue Runde")
        assert "zurückgedrängt (−9)" in row(table, "Barbatus")
        assert "zurückgedrängt (−6)" in row(table.set("mehrfach", "getrennt"), "Barbatus")

    def test_a_groups_own_weapon_takes_part(self, table):
        begun(table, "ReKa", {"name": "A", "waffe": "Dreizack:of3,in9"}, "Barbatus")
        assert "Verteidigung gegen 15" in table.page.text
        assert "Dreizack" in row(table, " A ")


class TestTaladas:
    def test_gnaffuts_parry(self, table):
        begun(table, "Taladas", "Arrakh", "Gnaffut")
        assert "Würfle 42 oder weniger" in table.page.text
        assert "Paradewert 22 23,5 % Treffer" in table.page.text
        assert choices(table, "parade") == {"nein": True, "waffe": False}
        table.fill(parade="waffe")
        assert not table.page.having("name", "wurf")
        table.fill(parade_wurf="38", wurf="1", schadenswurf="4").press("Übernehmen")
        assert "8 Schaden Dolch · kein Angriff übrig · 1 Parade" in row(table, "Gnaffut")
        assert lead(table) == "Runde 1 ist vorbei"

    def test_the_choice_of_parry_says_what_the_defender_has_left(self, table):
        begun(table, "Taladas", "Arrakh", "Gnaffut")
        assert "Parade (1 Angriff übrig, kein Schild)" in table.page.text

    def test_typing_can_lead_from_one_die_to_the_next(self, table):
        begun(table, "Taladas", "Arrakh", "Gnaffut").fill(
            parade="waffe", parade_wurf="38", wurf="2"
        )
        typed = [each["name"] for each in table.page.having("data-typed")]
        assert typed == ["parade-wurf", "wurf", "schadenswurf"]

    def test_the_list_of_weapons_is_labelled_for_screen_readers_only(self, table):
        attacker = {"name": "A", "mu": "90", "waffe1": "Axt", "waffe2": "Dolch"}
        (select,) = begun(table, "Taladas", attacker, "Gnaffut").page.having(
            "name", "angriffswaffe"
        )
        (label,) = table.page.having("for", select["id"])
        assert label["text"] and label.get("class") == "kr-spoken"

    def test_an_attack_held_back_pays_for_a_parry(self, table):
        begun(table, "Taladas", "Arrakh", "Gnaffut").press("Zug beenden")
        assert "waffe" in choices(table, "parade")
        table.press("Rückgängig").fill(wurf="90").press("Übernehmen")
        assert choices(table, "parade") == {"nein": True}

    def test_the_distance_stays_with_the_weapon_and_the_rest_is_cleared(self, table):
        weapons = {"waffe1": "Bogen", "kw1": "92", "waffe2": "Dolch", "schaden1": "2W1+3"}
        begun(table, "Taladas", {"name": "S", "mu": "90", "angriffe": "2", **weapons}, "Gnaffut")
        table.fill(entfernung="100", gezielt="glied", wurf="2").press("2W1+3 würfeln")
        assert "Gnaffut nimmt 5 Schaden" in latest(table.press("Übernehmen"))
        assert "Würfle 16 oder weniger" in table.page.text
        assert value(table, "wurf") == value(table.fill(angriffswaffe="2"), "entfernung") == ""

    def test_a_hundred_asks_for_its_consequences(self, table):
        begun(table, "Taladas", "Arrakh", "Gnaffut")
        table.fill(wurf="00", waffe_verloren="ja", eigener_schaden="3").press("Übernehmen")
        assert "3 Schaden war dran · ohne Waffe" in row(table, "Arrakh")
        assert choices(table.press("Neue Runde"), "angriffswaffe") == {"1": False}

    def test_a_wrong_roll_is_named_and_cannot_be_applied(self, table, device):
        begun(table, "Taladas", "Arrakh", "Gnaffut").fill(wurf="101")
        before = device.text
        assert "Angriffswurf" in table.page.alerts[0]
        table.act("uebernehmen", table.page.having("data-action", "zug-beenden")[0]["value"])
        assert device.text == before

    def test_removing_a_weapon_keeps_the_other_in_hand(self, table):
        begun(table, "Taladas", {"name": "A", "waffe1": "Axt", "waffe2": "Dolch"}, "Arrakh")
        edit(table, " A ").fill(in_der_hand="2").press("Waffe 1 entfernen").press("Übernehmen")
        assert "Dolch" in row(table, " A ")


class TestGameMaster:
    def test_turns_ties_and_leaving(self, table):
        begun(table, "Taladas", "Arrakh", "Gavin", "Meltrett")
        assert lead(table.press("Gavin bei Gleichstand")) == "Gavin ist dran"
        assert lead(edit(table, "Meltrett").press("Jetzt dran")) == "Meltrett ist dran"
        assert lead(edit(table, "Meltrett").press("Scheidet aus")) == "Gavin ist dran"
        assert lead(edit(table, "Gavin").press("Kämpfer entfernen")) == "Kein Gegner mehr"
        assert lead(edit(table, "Meltrett").press("Wieder dabei")) == "Arrakh ist dran"

    def test_fighters_arrive_until_there_are_thirty(self, table):
        begun(table, "Taladas", "Arrakh", "Gnaffut").press("+ Kämpfer")
        for _ in range(28):
            table.press("Gnaffut aufstellen")
        for refused in ("Gnaffut aufstellen", "Kämpfer eintragen"):
            assert "Mehr als 30 Kämpfer" in table.press(refused).page.alerts[0]
        table.press("Weiterkämpfen")
        assert len(with_class(table, "kr-spieltisch__fighter")) == 30
        assert table.page.having("name", "ziel")[0]["tag"] == "select"

    def test_a_typed_fighter_is_saved_only_on_request(self, table, device):
        lined_up(table, "ReKa", {"name": "Flüchtig"}, {"name": HOSTILE, "merken": "ja"})
        assert list(device.fighters) == [HOSTILE]

    def test_the_longest_name_can_be_doubled_and_stays_text(self, table):
        name = (HOSTILE * 4)[:60]
        begun(table, "ReKa", {"name": name}, {"name": name}).press("Zug beenden")
        assert lead(table) == f"{name} 2 ist dran"
        assert "<b>Jörg" not in table.reply["html"]

    def test_a_wrong_value_keeps_the_editor_open(self, table):
        edit(begun(table, "ReKa", "Fortunatus", "Barbatus"), "Barbatus").fill(wunden="elf", au="3")
        assert "Wunden" in table.press("Übernehmen").page.alerts[0]
        assert value(table, "au") == "3"

    def test_editing_keeps_the_dice_on_the_table(self, table):
        begun(table, "ReKa", "Fortunatus", "Barbatus")
        table.fill(b_verteidigung="abwehr", a_wurf="2", b_wurf="1")
        edit(table, "Barbatus").fill(wunden="1").press("Übernehmen")
        assert "Treffer: 12 gegen 9" in table.page.text


class TestHistory:
    def test_an_undone_attack_comes_back_with_its_dice(self, table):
        begun(table, "ReKa", "Fortunatus", "Barbatus")
        table.fill(b_verteidigung="abwehr", a_wurf="6", b_wurf="1")
        table.press("Übernehmen").press("Rückgängig")
        assert "Treffer: 16 gegen 12" in table.page.text
        assert "Wunde" not in row(table, "Barbatus")

    def test_a_double_tap_counts_once(self, table):
        begun(table, "ReKa", "Fortunatus", "Barbatus")
        (button,) = table.page.having("data-action", "zug-beenden")
        tap = {"action": "zug-beenden", "value": button["value"]}
        assert lead(table.send(tap, tap)) == "Barbatus ist dran"

    def test_a_second_tab_neither_undoes_nor_inherits_the_firsts_turn(self, table, drive, device):
        begun(table, "ReKa", "Fortunatus", "Barbatus").fill(a_wurf="6")
        editing = edit(drive("spieltisch", device=device), "Barbatus").fill(au="20")
        drive("spieltisch", device=device).fill(a_wurf="6", b_wurf="1").press("Übernehmen")
        assert "1 Wunde" in row(editing.press("Übernehmen"), "Barbatus")
        table.send().fill(b_wurf="2")
        assert not any(choices(table, "a-wurf").values())
        assert choices(table, "b-wurf")["2"]

    def test_ending_can_be_undone_and_the_next_fight_files_it(self, table, device):
        begun(table, "ReKa", "Fortunatus", "Barbatus")
        assert lead(table.press("Kampf beenden").press("Weiterkämpfen")) == "Fortunatus ist dran"
        table.press("Kampf beenden")
        ended = device.data["kampf"]
        table.press("Neuer Kampf")
        assert (device.data["kampf"], device.data["archiv"]) == (None, [ended])

    def test_survivors_take_their_wounds_into_the_next_fight(self, table):
        begun(table, "ReKa", "Fortunatus", "Barbatus")
        edit(table, "Barbatus").fill(wunden="2").press("Übernehmen")
        edit(table, "Fortunatus").press("Scheidet aus").press("Kampf beenden")
        table.press("Neuer Kampf mit den Übrigen")
        assert rows(table) == ["IN 9 Barbatus 2 Wunden Breitaxt"]

    def test_a_fight_that_fills_the_document_can_still_be_ended(self, table, device, monkeypatch):
        begun(table, "ReKa", "Fortunatus", "Barbatus")
        monkeypatch.setattr(store, "MOST_CONTENT_BYTES", content_size(device.document) + 2000)
        assert "Beende den Kampf" in table.press("Zug beenden").page.alerts[0]
        table.press("Kampf beenden").press("Neuer Kampf")
        assert device.data["kampf"] is None

    def test_a_tap_carries_only_the_end_of_a_long_log(self, table):
        begun(table, "ReKa", "Fortunatus", "Barbatus")
        for _ in range(100):
            table.press("Neue Runde")
        assert table.page.text.count("beginnt") == RECENT_LINES + 1
        assert len(table.reply["stored"]["tail"]) < 1000
        (copy,) = table.press("Ganzes Protokoll").page.having("data-text")
        assert copy["data-text"].count("beginnt") == 101
        assert copy["data-text"].endswith("Stand:\nFortunatus: unverletzt\nBarbatus: unverletzt")

    def test_an_unreadable_fight_is_set_aside_by_the_next(self, table, device, drive, new_device):
        begun(table, "ReKa", "Fortunatus", "Barbatus")
        damaged = device.text.replace('"breitaxt"', '"laser"')
        other = new_device(damaged)
        opened = drive("spieltisch", device=other)
        assert "laser" in opened.page.alerts[0]
        assert other.text == damaged
        opened.press("Arrakh aufstellen")
        assert other.aside == [damaged]


def _any_event(table, chance):
    usable = (each for each in table.page.elements if "disabled" not in each)
    enabled = [each for each in usable if each.get("data-action") != "neuer-kampf"]
    rare = ("beenden", "rueckgaengig", "entfernen", "bearbeiten", "zeigen")
    buttons = [e for e in enabled if e.get("data-action") not in (None, *rare)]
    if not buttons or chance.random() < 0.2:
        buttons = [each for each in enabled if "data-action" in each]
    controls = [each for each in enabled if "name" in each]
    if not controls or chance.random() < 0.55:
        button = chance.choice(buttons)
        return {"action": button["data-action"], "value": button.get("value") or ""}
    control = chance.choice(controls)
    texts = ["", "1", "2", "7", "00", "40", "-3", "x", HOSTILE, "hasta", "arcus", "scutum", "1W6"]
    chosen = control.get("type") in ("radio", "checkbox")
    return {"set": control["name"], "value": control["value"] if chosen else chance.choice(texts)}


@pytest.mark.parametrize("seed", range(2))
def test_any_tapping_leaves_a_fight_that_can_be_undone_exactly(table, device, seed):
    chance = random.Random(seed)
    armed = {"name": "A", "waffe": "kurze-axt", "pferd": "ja", "ws": "9"}
    lineups = ("Taladas", "Arrakh", "Gnaffut", "Sandora"), ("ReKa", armed, armed, "Barbatus")
    begun(table, *lineups[seed % 2])
    states = {}
    for _ in range(250):
        table.send(_any_event(table, chance))
        ids = [each["id"] for each in table.page.having("id")]
        assert len(ids) == len(set(ids))
        record = read_text(device.text).document.fights.current or fight_record.EMPTY_RECORD
        states = {n: state for n, state in states.items() if n < len(record.steps)}
        states[len(record.steps)] = record.state
    assert len(states) > 5
    fight_record.check(record)
    while record.steps:
        record = fight_record.without_last_step(record)
        assert record.state == states.get(len(record.steps), record.state)
    assert not record.state


@pytest.mark.parametrize(("damage", "dealt"), [("5", 5), ("1W1+2W1+4", 7)])
def test_a_saved_weapons_damage_may_be_flat_or_mixed(table, damage, dealt):
    attacker = {"name": "Ada", "mu": "90", "waffe1": "Axt", "schaden1": damage}
    begun(table, "Taladas", attacker, "Gnaffut").set("wurf", "2")
    if "W" in damage:
        table.press("3W1+4 würfeln")
    assert f"{dealt} Schaden" in row(table.press("Übernehmen"), "Gnaffut")
