"""Tests that one look-up after another takes few taps on a phone of 390 × 664."""

import random
import re

import pytest
from playwright.sync_api import expect

from kampfregeln import evaluate
from kampfregeln.storage.document import Document
from kampfregeln.storage.entries import SavedFighter
from kampfregeln.storage.schemas.systems import FIGHTER_SCHEMAS
from kampfregeln.storage.writing import stored_text
from tests.support.pages import OPEN_FOLDS, field, shows
from tests.support.storage import FILL

NAMES = ["Thorgal", "Sandora", "Arrakh", "Gnaffut", "Straßenräuber", "Höhlentroll"]
WEAPONS = ["sax", "breitaxt", "pilum", "spatha", "arcus", "hasta"]
CUT_OFF = """(selects) => selects.filter((select) => {
    const style = getComputedStyle(select), pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = style.font;
    const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
    return pen.measureText(select.selectedOptions[0].text).width > select.clientWidth - padding;
}).map((select) => select.selectedOptions[0].text)"""


@pytest.fixture
def visit(open_page, live_page):
    live_page.set_viewport_size({"width": 390, "height": 664})
    return open_page


def save(page, system, values):
    schema = FIGHTER_SCHEMAS[system]
    six = (SavedFighter.of(schema, {"name": name, **values(n)}) for n, name in enumerate(NAMES))
    page.evaluate(FILL, stored_text(Document(tuple(six))))


def tap(target):
    """Where it is now: Playwright's own click would scroll to it."""
    box = target.bounding_box()
    assert box["y"] + box["height"] <= 664
    target.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(target.page.locator("kampf-rechner[data-stale]")).to_have_count(0)


def choose(page, role, name):
    chip = page.get_by_role("group", name=f"{role}: gespeicherte").get_by_role("button", name=name)
    tap(chip)
    expect(chip).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("daggers", [3, 6])
def test_ten_taladas_look_ups_take_four_taps_each_and_no_scrolling(visit, live_page, daggers):
    def values(n):
        dagger = {"waffe2": "Dolch", "kw2": 40 + n} if n < daggers else {}
        return {"rp": 5 * n, "waffe1": "Kurzschwert", "kw1": 90 + n, **dagger}

    save(live_page, "taladas", values)
    page, dice = visit("rechner/treffer/"), random.Random(1)
    for _ in range(10):
        attacker, target = dice.sample(range(6), 2)
        stabs = attacker < daggers and dice.random() < 0.5
        params = {"kw": (40 if stabs else 90) + attacker, "rp": 5 * target}
        choose(page, "Angreifer", f"{NAMES[attacker]} {'Dolch' if stabs else 'Kurzschwert'}")
        choose(page, "Gegner", NAMES[target])
        if metres := dice.choice([0, 15, 75, 300]):
            tap(page.get_by_role("button", name=re.compile(rf"^bis {metres}\sm\s\S+$")))
        if aim := dice.choice(["", "Arm oder Bein", "kleines Ziel"]):
            tap(page.get_by_role("radio", name=aim))
        params |= {"entfernung": metres or "", "gezielt": aim}
        shows(page, "zielwert", evaluate("treffer", params).values["zielwert"])
        line = f"{NAMES[attacker]} · KW {params['kw']}"
        expect(page.locator(".kr-side summary").first).to_contain_text(line)
    assert page.evaluate("scrollY") == 0


def test_ten_reka_look_ups_take_three_taps_each_and_no_scrolling(visit, live_page):
    def values(n):
        return {"waffe": WEAPONS[n], "fertigkeit": 9 + n, "wunden": n % 2, "ruestung": "hamata"}

    save(live_page, "reka", values)
    page, dice = visit("rechner/schlagabtausch/"), random.Random(1)
    for _ in range(10):
        a, b = dice.sample(range(6), 2)
        choose(page, "Angreifer", NAMES[a])
        choose(page, "Verteidiger", NAMES[b])
        defence = "Ausweichen" if WEAPONS[a] == "arcus" else dice.choice(["Abwehr", "Ausweichen"])
        tap(page.get_by_role("radio", name=defence))
        params = {
            f"{side}-{k}": v for side, n in (("a", a), ("b", b)) for k, v in values(n).items()
        }
        right = evaluate("schlagabtausch", {**params, "b-verteidigung": defence}).values
        for key in ("a-wert", "b-wert", "wunde"):
            shows(page, key, right[key])
    assert page.evaluate("scrollY") == 0


def test_a_double_tap_removes_one_condition(visit):
    page = visit("rechner/treffer/?entfernung=75&gezielt=klein&v=1")
    page.get_by_role("button", name="−20 entfernen").dblclick()
    shows(page, "zielwert", 0)


def test_a_critical_chain_may_begin_as_the_last_one_did(visit):
    page = visit("rechner/schlagabtausch/?wuerfel=krit&v=1")
    for face in "63661":
        field(page, "a-wurf").nth(int(face) - 1).click()
    expect(page).to_have_url(re.compile("a-wurf=661&"))


def test_dice_last_through_a_reload_but_not_until_the_next_visit(visit):
    page = visit("rechner/treffer/")
    field(page, "kw").fill("85")
    field(page, "wurf").fill("20")
    expect(page).to_have_url(re.compile("wurf=20"))
    page.reload()
    shows(page, "ausgang", "treffer")
    shows(visit("rechner/treffer/"), "zielwert", 49)
    expect(field(page, "wurf")).to_have_value("")


def test_the_range_table_amends_and_the_same_link_from_a_friend_does_not(visit):
    page = visit("rechner/treffer/")
    page.evaluate("""localStorage["kampfregeln.auslegungen"] = '{"rundung": "kaufmaennisch"}'""")
    for name, text in (("kw", "85"), ("rp", "30"), ("wurf", "7")):
        field(page, name).fill(text)
    visit("taladas/fernkampf/").get_by_role("link", name="mittel").click()
    expect(page).to_have_url(re.compile(r"\?kw=85&rp=30&entfernung=75&rundung=kaufmaennisch&v=1$"))
    shows(page, "zielwert", 35)
    shows(visit("rechner/treffer/?entfernung=75&v=1"), "zielwert", 30)
    visit("rechner/kw/").get_by_role("link", name="Damit angreifen").click()
    shows(page, "zielwert", 78 - 30)


def test_kampfwerte_replace_one_side_of_the_exchange(visit):
    page = visit("rechner/schlagabtausch/")
    field(page, "a-fertigkeit").fill("17")
    field(page, "b-schild").select_option("scutum")
    visit("rechner/werte/?waffe=gladius&v=1").get_by_role("link", name="Damit verteidigen").click()
    expect(page).to_have_url(re.compile(r"\?a-fertigkeit=17&a-waffe=breitaxt&b-waffe=gladius&v=1$"))


def test_looking_at_a_friends_list_leaves_my_own(visit):
    page = visit("rechner/reihenfolge/?v=1")
    field(page, "name1").fill("Meine")
    expect(page).to_have_url(re.compile("Meine"))
    visit("rechner/reihenfolge/?" + "&".join(f"wert{n}={n}" for n in range(1, 7)) + "&v=1")
    page.get_by_role("button", name="Zur ganzen Reihenfolge").click()
    expect(page.locator("#rechner-1-ausgang")).to_be_focused()
    page.get_by_role("button", name="Zurücksetzen").click()
    expect(field(visit("rechner/reihenfolge/"), "name1")).to_have_value("Meine")


def test_a_reset_can_be_undone(visit):
    page = visit("rechner/treffer/")
    field(page, "kw").fill("85")
    page.get_by_role("button", name="Zurücksetzen").dblclick()
    shows(page, "zielwert", 42)
    page.get_by_role("button", name="Rückgängig").click()
    shows(page, "zielwert", 49)
    shows(visit("rechner/treffer/"), "zielwert", 49)


def test_no_equipments_name_is_cut_off(open_page):
    gear = "a-waffe=gladius&a-ruestung=squamata&b-schild=pugnum&b-waffe=Dreizack:of3,df-1"
    page = open_page(f"rechner/schlagabtausch/?{gear}&v=1")
    page.evaluate(OPEN_FOLDS)
    assert page.locator("select[name]:visible").evaluate_all(CUT_OFF) == []


def test_the_answer_stays_in_view_above_a_keyboard(visit):
    page = visit("rechner/treffer/")
    assert "resizes-content" in page.locator("meta[name=viewport]").get_attribute("content")
    page.evaluate("scrollTo(0, 300)")
    # As an iPhone reports its keyboard.
    push_up = """(top) => {
        Object.defineProperty(visualViewport, "offsetTop", { value: top, configurable: true });
        visualViewport.dispatchEvent(new Event("scroll"));
        return document.querySelector(".kr-verdict").getBoundingClientRect().top;
    }"""
    assert [page.evaluate(push_up, top) for top in (250, 0)] == [250, 48]


def test_a_negative_initiative_is_entered_without_a_minus_key(visit):
    page = visit("rechner/reihenfolge/?system=reka&wert1=2&v=1")
    page.get_by_role("button", name="Vorzeichen wechseln").first.click()
    shows(page, "ergebnis1", -2)


def test_on_a_laptop_inputs_and_results_stand_side_by_side(open_page, live_page):
    live_page.set_viewport_size({"width": 1280, "height": 720})
    page = open_page("rechner/schlagabtausch/")
    form, working = (page.locator(s).first.bounding_box() for s in ("article form", ".kr-sums"))
    assert working["x"] > form["x"] + form["width"]
    expect(page.locator(".kr-sums")).to_be_in_viewport(ratio=1)
