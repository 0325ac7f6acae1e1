"""Tests how few taps a turn takes, the game master's notes, and who is in or out of the fight."""

import re

import pytest

from kampfregeln.storage.schemas.reka import SCHEMA
from tests.spieltisch.screen import begun, edit, latest, lead, lined_up, row, with_class
from tests.support.paths import ROOT

ARCHER = {"name": "Sandora", "mu": "9", "waffe1": "Langbogen", "kw1": "92", "schild_vw": "2"}
ARCHER |= {"waffe2": "Messer", "fertigkeit2": "60"}


@pytest.fixture
def taladas(table):
    return begun(table, "Taladas", "Arrakh", "Gnaffut")


def note(table, name, **texts):
    return edit(table, name).fill(**texts).press("Übernehmen")


class TestCalledOutcomes:
    def test_a_miss_is_one_tap(self, taladas):
        assert (
            latest(taladas.press("Daneben")) == "Arrakh greift Gnaffut an (Kurzschwert): Daneben."
        )
        assert lead(taladas) == "Gnaffut ist dran"

    def test_a_parry_is_one_tap_and_costs_an_attack(self, taladas):
        assert "Pariert (Dolch). Die Parade kostet Gnaffut den Zug." in latest(
            taladas.press("Pariert")
        )

    @pytest.mark.parametrize(("parry", "left"), [("nein", "1 Angriff"), ("waffe", "kein Angriff")])
    def test_a_hit_asks_for_its_damage(self, taladas, parry, left):
        taladas.fill(parade=parry).press("Treffer").press("Übernehmen")
        assert taladas.page.alerts == ["Trag erst den Schaden ein."]
        taladas.fill(schadenswurf="6").press("Übernehmen")
        assert "6 Schaden" in row(taladas, "Gnaffut") and left in row(taladas, "Gnaffut")

    def test_a_1_doubles_and_a_100_has_consequences(self, taladas):
        taladas.press("Treffer").fill(schadenswurf="6", doppelt="ja").press("Übernehmen")
        assert "12 Schaden" in row(taladas, "Gnaffut")
        taladas.press("Patzer").fill(hundert="ja", eigener_schaden="3", waffe_verloren="ja")
        assert "15 Schaden war dran · ohne Waffe" in row(taladas.press("Übernehmen"), "Gnaffut")

    def test_going_back_leaves_nothing_behind(self, taladas):
        taladas.press("Treffer").fill(schadenswurf="6", doppelt="ja").press("Zurück")
        taladas.fill(wurf="20", schadenswurf="4").press("Übernehmen")
        assert "20 gegen 42 – Treffer. Gnaffut nimmt 4 Schaden" in latest(taladas)

    def test_a_second_tap_on_its_way_does_not_end_the_next_turn(self, taladas):
        button = taladas.page.having("data-action", "ausgang")[1]
        taladas.send(*[{"action": "ausgang", "value": button["value"]}] * 2)
        assert (button["text"], lead(taladas)) == ("Daneben", "Gnaffut ist dran")

    def test_an_archer_parries_with_his_knife_unless_told_otherwise(self, table):
        begun(table, "Taladas", "Arrakh", ARCHER)
        assert "Messer Paradewert 30" in table.page.text
        assert "Langbogen Paradewert 25" in table.fill(parade="waffe", paradewaffe="1").page.text
        assert "Pariert (Langbogen)" in latest(table.press("Pariert"))


class TestNotes:
    @pytest.mark.parametrize(
        "texts",
        [
            {"notiz": "liegt, −3, 2 Runden"},
            {"notiz": "liegt, −3, noch 2 Runden"},
            {"notiz": "liegt -3 für 2 Runden"},
            {"notiz": "liegt -3 2 runden."},
            {"notiz": "liegt; 2 Runden; – 3"},
            {"notiz": "liegt", "notiz_mod": "-3", "notiz_runden": "2"},
        ],
    )
    def test_it_counts_in_the_working_and_ends_by_itself(self, taladas, texts):
        note(taladas, "Arrakh", **texts)
        assert "liegt, −3, noch 2 Runden" in row(taladas, "Arrakh")
        assert "−3Notiz: liegt39Zielwert" in taladas.page.text
        assert "liegt, −3, bis Rundenende" in row(taladas.press("Neue Runde"), "Arrakh")
        assert "Vorbei: „liegt“ bei Arrakh." in latest(taladas.press("Neue Runde"))
        assert "Würfle 42" in taladas.page.text and "liegt" not in row(taladas, "Arrakh")
        assert "Würfle 39" in taladas.press("Rückgängig").page.text

    @pytest.mark.parametrize(
        "text", ["Ork-2", "Figur #3", "Feld 3", "2 Runden Pause", "Gift 1W6 +2"]
    )
    def test_other_numbers_stay_text(self, taladas, text):
        assert f"{text} · ist dran" in row(note(taladas, "Arrakh", notiz=text), "Arrakh")

    def test_it_can_be_typed_as_it_is_shown_in_its_last_round(self, taladas):
        note(taladas, "Arrakh", notiz="Gift 1W6, -3, bis Rundenende")
        assert "Gift 1W6, −3, bis Rundenende" in row(taladas, "Arrakh")
        assert "Gift" not in row(taladas.press("Neue Runde"), "Arrakh")

    def test_in_reka_it_counts_on_attack_and_both_defences(self, table):
        begun(table, "ReKa", "Barbatus", "Fortunatus")
        note(note(table, "Fortunatus", notiz="Wut +2"), "Barbatus", notiz="liegt, -3")
        assert all(n in table.page.text for n in ("gegen 12", "Abwehr 10", "Ausweichen 11"))
        assert "Abwehr 13" in note(table, "Barbatus", notiz="").page.text

    def test_a_hero_keeps_only_a_plain_note_after_the_fight(self, table, device):
        begun(table, "ReKa", *({"name": name, "held": "ja"} for name in "AB"), "Gallier")
        note(note(table, "A ", notiz="rote Figur"), "B ", notiz="liegt, -3").press("Kampf beenden")
        assert [device.fighters[name].get("notiz") for name in "AB"] == ["rote Figur", None]


class TestInAndOut:
    def test_going_on_after_the_end_keeps_a_healing(self, taladas):
        note(taladas, "Arrakh", notiz="liegt, -3, 2 Runden")
        edit(taladas, "Gnaffut").fill(menge="9").press("Schaden").press("Kampf beenden")
        edit(taladas, "Gnaffut").fill(menge="4").press("Heilung").press("Weiterkämpfen")
        assert lead(taladas) == "Arrakh ist dran" and "5 Schaden" in row(taladas, "Gnaffut")
        assert "liegt, −3, noch 2 Runden" in row(taladas, "Arrakh")

    def test_a_parry_ends_when_another_becomes_the_suggested_target(self, table):
        begun(table, "Taladas", {"name": "A", "held": "ja", "mu": "99"}, "Gnaffut", ARCHER)
        edit(table, "Sandora").press("Scheidet aus").fill(parade="waffe")
        assert "1. Wurf" in table.page.text
        edit(table, "Gnaffut").press("Scheidet aus")
        edit(table, "Sandora").press("Wieder dabei")
        assert "Wurf" in table.page.text and "1. Wurf" not in table.page.text

    @pytest.mark.parametrize(
        ("system", "limit", "damage"),
        [("Taladas", {"lp": "5"}, "5"), ("ReKa", {"bis": "1"}, "4"), ("ReKa", {}, "9")],
    )
    @pytest.mark.parametrize("hero", ["ja", "nein"])
    def test_one_brought_back_at_his_limit_drops_out_again(
        self, table, system, limit, damage, hero
    ):
        begun(table, system, {"name": "Ork", "held": hero, **limit}, {"name": "B"}, {"name": "C"})
        for _ in range(2):
            edit(table, "Ork").fill(menge=damage).press("Schaden")
            assert "ausgeschieden" in row(table, "Ork")
            assert "ausgeschieden" not in row(edit(table, "Ork").press("Wieder dabei"), "Ork")


class TestReka:
    @staticmethod
    def draw(table, weapon):
        (select,) = table.page.having("data-action", "waffe-wechseln")
        option = next(e for e in table.page.inside(select, "option") if weapon in e["text"])
        return table.act("waffe-wechseln", option["value"])

    @pytest.fixture
    def marcus(self, table):
        arms = {"waffe": "pilum", "schild": "scutum", "waffe2": "hasta", "in": "20"}
        return begun(table, "ReKa", {"name": "Marcus", **arms}, "Gallier")

    def test_the_shield_returns_with_a_free_hand(self, marcus):
        assert "Turmschild" not in row(self.draw(marcus, "Speer"), "Marcus")
        assert "Wurfspeer und Turmschild" in row(self.draw(marcus, "Wurfspeer"), "Marcus")
        assert "Turmschild" not in row(note(marcus, "Marcus", waffe="breitaxt"), "Marcus")
        assert "Turmschild" in row(note(marcus, "Marcus", waffe="gladius"), "Marcus")

    def test_a_throw_that_was_ruled_out_stays_off(self, marcus):
        self.draw(self.draw(marcus.fill(werfen="ja"), "Speer"), "Wurfspeer")
        assert "checked" not in marcus.page.having("name", "werfen")[0]

    def test_running_says_how_far_and_the_strip_has_the_order_of_action(self, table):
        begun(table, "ReKa", "Legionär", "Iberer", "Bogenschütze")
        assert "Rennen 12 Schritte" in table.page.text
        assert with_class(table, "kr-strip") == ["BogenschützeheilIbererheilLegionärheil"]

    @pytest.mark.parametrize("name", SCHEMA.example_foes)
    def test_the_examples_foes_can_be_lined_up(self, table, name):
        assert name in row(lined_up(table, "ReKa", name), name)
        pages = [ROOT / "docs" / page for page in ("reka/taktik.md", "rechner/gefecht.md")]
        text = "".join(page.read_text("utf-8") for page in pages)
        assert name in text
        blocks = re.findall("```rechner.*?```", text, re.DOTALL)
        lines = [f"{key}: {value}\n" for key, value in SCHEMA.example_foes[name].items()]
        assert any(all(line in block for line in lines) for block in blocks)
