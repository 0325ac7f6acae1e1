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
from tests.support.arrivals import NAMES, WEAPONS, fighters
from tests.support.pages import OPEN_FOLDS, field, shows, tap
from tests.support.storage import FILL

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


@pytest.mark.parametrize("saved", [0, 1, 3, 6])
def test_what_changes_mid_fight_is_on_the_first_screen(visit, live_page, saved):
    live_page.evaluate(FILL, fighters(saved))
    page = visit("rechner/schlagabtausch/?a-waffe=gladius&v=1")
    expect(page.locator(".kr-chips--names > *")).to_have_count(2 * saved)
    for role, name in zip(("Angreifer", "Verteidiger"), NAMES[:saved], strict=False):
        choose(page, role, name)
    for name in ("a-wunden", "b-wunden", "b-bisher-abwehr", "b-bisher-ausweichen"):
        tap(field(page, name).locator("+ button"))
        expect(field(page, name)).to_have_value("1")
    for defence in ("Abwehr", "Ausweichen"):
        tap(page.get_by_role("radio", name=defence))
        expect(page.locator(".kr-lead").first).to_contain_text(defence)
    assert page.evaluate("scrollY") == 0


def test_finished_values_are_one_tap_away_and_the_choice_is_remembered(visit):
    page = visit("rechner/schlagabtausch/")
    switch = page.get_by_role("checkbox", name="Fertige Werte")
    tap(switch)
    expect(field(page, "a-of")).to_have_attribute("placeholder", "19")
    shows(page, "a-wert", 19)
    for name, text in (("a-of", "15"), ("b-df", "17")):
        tap(field(page, name))
        page.keyboard.type(text)
    expect(page.locator(".kr-lead").first).to_have_text(
        re.compile(r"Angriff\s15\sgegen\sAbwehr\s17")
    )
    assert page.evaluate("scrollY") == 0
    page.get_by_role("button", name="Zurücksetzen").click()
    shows(page, "a-wert", 19)
    expect(switch).to_be_checked()
    visit("rechner/schlagabtausch/?a-waffe=spatha&v=1")
    expect(field(page, "a-of")).to_be_visible()


def test_a_friends_vorschlag_holds_for_his_link_alone(visit):
    page = visit("rechner/schlagabtausch/?a-waffe=hasta&ausweichbonus=ja&v=1")
    field(page, "a-fertigkeit").fill("17")
    expect(page).to_have_url(re.compile("a-fertigkeit=17.*ausweichbonus=ja"))
    visit("rechner/schlagabtausch/")
    field(page, "a-fertigkeit").fill("18")
    expect(page).to_have_url(re.compile("a-fertigkeit=18&a-waffe=hasta"))
    assert "ausweichbonus" not in page.url


def test_attacking_with_a_links_kw_keeps_its_rounding(visit):
    page = visit("rechner/kw/?st=60&mu=70&ge=70&fertigkeit=70&rundung=kaufmaennisch&v=1")
    shows(page, "kw", 68)
    page.get_by_role("link", name="Damit angreifen").click()
    shows(page, "zielwert", 68)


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
