"""Tests finished OF, DF and SP in the calculators, their forms and saved fighters."""

import random
from urllib.parse import parse_qsl

import pytest

from kampfregeln import InputError, evaluate
from kampfregeln.calculators.schlagabtausch.sides import SWITCH
from kampfregeln.inputs.query import write_query
from tests.support.attacks import own_link


def on_show(form):
    controls = (each for each in form.page.having("data-default") if each.get("type") != "hidden")
    return {each["name"] for each in controls if form.page.is_on_show(each)}


def test_of_15_against_df_17():
    values = evaluate("schlagabtausch", {"a-of": 15, "b-df": 17, "a-sp": 2}).values
    # Of 36 pairs of faces, 15 make up the two points, and 10 of those are a further 2 ahead.
    expected = {"a-wert": "15", "b-wert": "17", "treffer": "5/12", "wunde": "5/18"}
    assert {key: str(values[key]) for key in expected} == expected


def test_a_finished_value_replaces_skill_weapon_and_shield_but_nothing_else():
    fighter = {"fertigkeit": 3, "waffe": "gladius", "schild": "scutum", "of": 15, "df": 0, "sp": -1}
    values = evaluate("werte", {**fighter, "wunden": 1, "umschulung": 2}).values
    assert [values[key] for key in ("of", "df", "sp", "au", "in")] == [10, -5, -1, 13, 10]


def test_they_count_under_relative_weapons_and_the_weapon_keeps_its_traits():
    attack = {"a-of": 15, "a-sp": 3, "a-waffe": "hasta", "a-pferd": "ja", "waffenregel": "relativ"}
    values = evaluate("schlagabtausch", {**attack, "b-df": 17, "b-waffe": "gladius"}).values
    assert (values["a-wert"], values["b-wert"], values["konter"]) == (15 + 3 + 3, 17, 0)


@pytest.mark.parametrize("name", ["duell", "gefecht"])
def test_a_stat_line_fights_as_the_fighter_it_was_read_from(name):
    a, b = ("a-", "b-") if name == "duell" else ("a1-", "b1-")
    rest = {f"{a}waffe": "gladius", f"{b}waffe": "spatha"}
    by_skill = evaluate(name, {**rest, f"{b}fertigkeit": 14}).values
    by_values = evaluate(name, {**rest, f"{b}of": 16, f"{b}df": 14}).values
    assert abs(by_values["a-sieg"] - by_skill["a-sieg"]) <= (0 if name == "duell" else 0.04)
    assert by_values["a-sieg"] < evaluate(name, rest).values["a-sieg"] - 0.05


def test_the_ranking_refuses_them_for_the_side_that_it_arms(drive):
    with pytest.raises(InputError, match="Waffenfertigkeit") as refusal:
        evaluate("vergleich", {"a-df": 15})
    assert refusal.value.field == "a-df"
    assert evaluate("vergleich", {"b-of": 30, "b-df": 30}).values["beste-sieg"] < 0.01
    assert "a-df" in on_show(drive("vergleich").set("a-df", "15"))


def test_the_form_shows_one_kind_of_values(drive):
    by_skill = {"a-waffe", "a-fertigkeit", "b-waffe", "b-fertigkeit", "b-schild"}
    finished = {"a-of", "a-sp", "b-df", "b-sp"}
    for form, shown in (
        (drive("schlagabtausch"), by_skill),
        (drive("schlagabtausch").set(SWITCH, "ja"), finished),
        (drive("schlagabtausch", "?b-waffe=sax&v=1", preferences={SWITCH: "ja"}), finished),
        (drive("schlagabtausch", "?a-of=15&v=1").set("a-of", ""), finished),
        (drive("schlagabtausch", "?a-of=15&v=1").set(SWITCH, "nein"), by_skill),
    ):
        assert on_show(form) & (by_skill | finished) == shown


def test_switching_never_changes_the_answer(drive):
    dice, converted = random.Random(1), 0
    for _ in range(60):
        params = own_link("schlagabtausch", dice)
        form = drive("schlagabtausch", write_query(params), skipPictures=True)
        values = form.page.values
        assert form.set(SWITCH, "ja").page.values == values
        assert form.set(SWITCH, "nein").page.values == values
        left = {"a-of", "b-df"} & dict(parse_qsl(form.query)).keys()
        assert bool(left) == any("keine Waffenfertigkeit" in each for each in form.page.alerts)
        converted += "a-of" in params and not left
    assert converted > 10


def test_what_cannot_change_the_answer_has_no_control_but_stays_with_its_fighter(drive):
    form = drive("schlagabtausch", "?a-in=9&a-helm=ja&a-au=15&a-df=7&v=1")
    for name in ("a-in", "b-in", "a-helm", "b-helm", "a-au", "a-df", "b-of", "a-deckung"):
        assert [each["type"] for each in form.page.having("name", name)] == ["hidden"]
    assert form.act("tauschen").page.values["b-wert"] == "15"


def test_a_foe_is_saved_and_lined_up_as_a_stat_line(drive, device):
    panel = drive("kaempfer", device=device).press("Neuer Kämpfer: ReKa")
    panel.fill(name="Ork", of="15", df="17", sp="2", ws="6").press("Speichern")
    assert device.fighters["Ork"] == {"ws": "6", "of": "15", "df": "17", "sp": "2"}
    look_up = drive("schlagabtausch", device=device).press("Ork").press("Ork", 1)
    assert look_up.reply["summary"].startswith("ReKa (")
    assert (look_up.page.values["a-wert"], look_up.page.values["b-wert"]) == ("15", "17")
    table = drive("spieltisch", device=device).press("Ork aufstellen")
    assert "OF 15, DF 17, AU 12, WS 6, 4/12 Schritte" in table.page.text


def test_each_weapon_has_its_own_and_a_loss_takes_its_share_away(drive, device):
    panel = drive("kaempfer", device=device).press("Neuer Kämpfer: ReKa").press("Weitere Waffe")
    panel.fill(name="Ork", waffe="pilum", schild="scutum", of="15", df="17", sp="2")
    panel.fill(waffe2="sax", of2="9").press("Speichern")
    table = drive("spieltisch", device=device).press("Ork aufstellen")
    for change, values in (
        ({"schild_verloren": "ja"}, "OF 15, DF 13"),
        ({"verloren": "ja"}, "OF 13, DF 15"),
        ({"in_der_hand": "2"}, "OF 9, DF 12"),
    ):
        assert values in table.act("bearbeiten", "1").fill(**change).press("Übernehmen").page.text
