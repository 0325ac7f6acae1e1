"""Tests entering and rolling the dice in the form of `schlagabtausch`."""

from urllib.parse import parse_qsl

import pytest

from kampfregeln.ui.roles import ENDED_ROLLS


def tap(form, side, *faces):
    for face in faces:
        form.set(f"{side}-wurf", form.page.having("name", f"{side}-wurf")[face - 1]["data-roll"])
    return form


def rolls(form):
    return {name: text for name, text in parse_qsl(form.query) if name.endswith("-wurf")}


def test_a_critical_chain_is_entered_face_by_face(drive):
    form = tap(drive("schlagabtausch", "?wuerfel=krit&b-wurf=2&v=1"), "a", 6)
    assert "Würfle noch einmal" in form.page.text
    assert "ausgang" not in form.page.values
    assert not form.page.alerts
    assert tap(form, "a", 6, 3).page.values["a-ergebnis"] == "24"


def test_a_chain_may_start_with_the_face_of_the_last_one(drive):
    form = tap(drive("schlagabtausch", "?wuerfel=krit&v=1"), "a", 6, 3)
    assert rolls(tap(form, "a", 6, 6, 1)) == {"a-wurf": "661"}


def test_faces_that_outrun_the_replies_still_make_a_chain(drive):
    form = drive("schlagabtausch", "?wuerfel=krit&v=1")
    form.send(*({"set": "a-wurf", "value": face} for face in "661"))
    assert rolls(form) == {"a-wurf": "661"}
    tap(form, "a", 6).send(*({"set": "a-wurf", "value": stale} for stale in ("66", "63")))
    assert rolls(form) == {"a-wurf": "663"}


def test_a_chain_does_not_stand_in_the_way_of_the_plain_die(drive):
    form = drive("schlagabtausch", "?wuerfel=krit&a-wurf=663&b-wurf=2&v=1").set(
        "wuerfel", "einfach"
    )
    assert not form.page.alerts
    assert form.query == "b-wurf=2&v=1"
    assert rolls(form.set("wuerfel", "krit")) == {"b-wurf": "2"}
    order = drive("reihenfolge", "?system=reka&wert1=9&wurf1=63&wert2=8&wurf2=4&wuerfel=krit&v=1")
    assert not order.set("wuerfel", "einfach").page.alerts
    assert "wurf2=4" in order.query


@pytest.mark.parametrize(("standalone", "left"), [(True, {}), (False, {"b-wurf": "4"})])
def test_a_new_roll_begins_the_next_attack_except_in_an_example(drive, standalone, left):
    def decided():
        return drive("schlagabtausch", "?a-wurf=2&b-wurf=4&v=1", standalone=standalone)

    assert rolls(tap(decided(), "a", 6)) == {"a-wurf": "6", **left}
    assert rolls(decided().act("wuerfeln", "a-wurf")).keys() == {"a-wurf", *left}


@pytest.mark.parametrize("sides", ["ab", "ba"])
@pytest.mark.parametrize("next_sides", ["ab", "ba"])
def test_the_next_pair_may_come_in_either_order(drive, sides, next_sides):
    form = tap(tap(drive("schlagabtausch"), sides[0], 4), sides[1], 3)
    assert "ausgang" not in tap(form, next_sides[0], 1).page.values
    tap(form, next_sides[1], 2)
    assert rolls(form) == {f"{next_sides[0]}-wurf": "1", f"{next_sides[1]}-wurf": "2"}


def test_a_slip_is_corrected_by_keeping_the_other_die(drive):
    form = tap(tap(drive("schlagabtausch"), "a", 4), "b", 3, 2).press("Anderen Wurf behalten: 4")
    assert rolls(form) == {"a-wurf": "4", "b-wurf": "2"}
    form.set("a-fertigkeit", "1").set("a-fertigkeit", "13").press("Würfe behalten: 4 und 2")
    assert form.page.values["a-ergebnis"] == "21"
    assert "behalten" not in form.set("b-wunden", "1").act("tauschen").page.text


PILUM = "?a-waffe=pilum&b-schild=scutum&werfen=ja&a-wurf=6&b-wurf=5&v=1"


def test_taking_the_shield_away_does_not_judge_the_dice_again(drive):
    assert "ausgang" not in drive("schlagabtausch", PILUM).set("b-schild", "keiner").page.values


@pytest.mark.parametrize(
    ("link", "button", "left"),
    [
        (PILUM, "Schild zerstören", "a-waffe=pilum&werfen=ja&v=1"),
        ("?a-waffe=hasta&b-waffe=sax&a-wurf=5&b-wurf=6&v=1", "Schaft durch", "b-waffe=sax&v=1"),
        (
            "?a-waffe=breitaxt&b-df=17&b-schild=scutum&a-wurf=6&b-wurf=5&v=1",
            "Schild zerstören",
            "a-waffe=breitaxt&b-df=13&v=1",
        ),
    ],
)
def test_breaking_takes_one_tap_and_can_be_undone(drive, link, button, left):
    form = drive("schlagabtausch", link)
    before = form.query
    assert form.press(button).query == left
    assert "Niemand nimmt Schaden" in form.page.text
    assert form.press("Rückgängig").query == before


def test_noting_a_wound_ends_the_dice_that_dealt_it(drive):
    assert not rolls(drive("schlagabtausch", "?a-wurf=6&b-wurf=1&v=1").set("b-wunden", "1"))


def test_tap_to_roll_gives_varying_finished_rolls(drive):
    form = drive("schlagabtausch", "?wuerfel=krit&v=1")
    assert len({form.act("wuerfeln").page.values["a-ergebnis"] for _ in range(40)}) > 2
    assert form.act("wuerfe-loeschen").query == "wuerfel=krit&v=1"


def test_a_fighter_from_another_calculator_ends_the_last_attacks_dice(drive):
    form = drive("schlagabtausch", "?a-wurf=2&b-wurf=4&v=1").set("a-fertigkeit", "14")
    assert "Würfe behalten" in form.page.text
    # The page empties each entry that „Damit angreifen“ names.
    assert "Würfe behalten" not in form.set(ENDED_ROLLS, "").page.text
