"""Tests the calculators in a phone's browser, with the real Pyodide."""

import re

import pytest
from playwright.sync_api import expect

from kampfregeln import evaluate
from kampfregeln.calculators import NAMES, calculator
from kampfregeln.calculators.links import link_to
from tests.support.pages import OPEN_FOLDS, field, shows, try_out
from tests.support.required import least_params

RESULTS = """(element) => Object.fromEntries([...element.querySelectorAll("[data-key]")]
    .map(({ dataset }) => [dataset.key, dataset.value]))"""
SMALL_TARGETS = """(element) => [...element.querySelectorAll("button, select, summary, input")]
    .filter((control) => control.checkVisibility() && !control.closest("table"))
    .map((control) => control.closest(".kr-toggle") ?? control)
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML)"""


def unfold(page, title):
    page.locator("kampf-rechner summary", has_text=title).click()


@pytest.mark.parametrize("name", NAMES)
def test_each_calculator_answers_a_link_as_python_does(name, open_page):
    # An empty link means the defaults, which no built page shows.
    page = open_page(link_to(name, least_params(name)))
    shown = page.locator("kampf-rechner[data-standalone]")
    values = evaluate(name, least_params(name)).values
    assert shown.evaluate(RESULTS) == {key: str(value) for key, value in values.items()}
    shown.get_by_role("button", name="Zurücksetzen").click()
    for key, value in evaluate(name, calculator(name).example).values.items():
        shows(shown, key, value)
    page.evaluate(OPEN_FOLDS)
    assert shown.evaluate(SMALL_TARGETS) == []


def test_a_rule_is_read_changed_and_sent_to_a_friend(open_page, new_context):
    page = try_out(open_page("taladas/fernkampf/"))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    shows(page, "chance", "4/25")
    page.get_by_role("group", name="Reichweite").get_by_role("button", name="bis 75").click()
    shows(page, "chance", "9/25")
    page.get_by_role("button", name="Teilen", exact=True).click()
    expect(page.locator("share-panel")).to_contain_text("Kopiert")
    line, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert "Würfle 36 oder weniger" in line
    assert link.endswith("rechner/treffer/?kw=92&rp=36&entfernung=75&v=1")
    friend = new_context().new_page()
    friend.goto(link)
    expect(friend.locator("kampf-rechner")).to_have_attribute("data-state", "live")
    shows(friend, "chance", "9/25")


def test_sharing_prefers_the_share_sheet_and_ends_in_a_field(warm_page, open_page):
    page = open_page("rechner/treffer/?kw=60&v=1")
    page.evaluate("() => { navigator.share = async (message) => { window.shared = message; }; }")
    page.get_by_role("button", name="Teilen").click()
    assert page.evaluate("window.shared.url") == page.url
    page.evaluate("""() => {
        delete navigator.share;
        navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    }""")
    page.get_by_role("button", name="Teilen").click()
    expect(page.locator("share-panel textarea")).to_be_focused()
    assert page.locator("share-panel textarea").input_value().endswith(page.url)


def test_focus_and_caret_stay_while_typing(open_page):
    page = open_page("rechner/treffer/")
    kw = field(page, "kw")
    kw.click()
    page.keyboard.type("15")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("0")
    shows(page, "zielwert", 105 - 36)
    expect(kw).to_be_focused()
    assert kw.evaluate("(input) => [input.value, input.selectionStart]") == ["105", 2]


def test_a_control_keeps_the_focus_when_its_surroundings_are_replaced(open_page):
    page = open_page("rechner/schlagabtausch/")
    field(page, "a-fertigkeit").fill("16")
    shows(page, "a-wert", 20)
    field(page, "b-schild").focus()
    page.evaluate("""() => {
        const skill = document.querySelector("[name=a-fertigkeit]");
        document.activeElement.closest(".kr-field").id = "to-be-replaced";
        skill.value = "17";
        skill.dispatchEvent(new Event("input", { bubbles: true }));
    }""")
    shows(page, "a-wert", 21)
    expect(page.locator("#to-be-replaced")).to_have_count(0)
    expect(field(page, "b-schild")).to_be_focused()
    expect(field(page, "b-schild").locator("option")).to_have_count(4)


def test_steppers_chips_and_the_sign_key(open_page):
    page = open_page("rechner/treffer/")
    page.get_by_role("button", name="Dein KW: um 1 erhöhen").click()
    page.get_by_role("radio", name="Arm oder Bein").click()
    unfold(page, "Modifikator")
    field(page, "mod").fill("10")
    page.get_by_role("button", name="Vorzeichen wechseln").click()
    shows(page, "zielwert", 79 - 36 - 25 - 10)
    expect(page).to_have_url(re.compile(r"\?kw=79&rp=36&gezielt=glied&mod=-10&v=1$"))
    unfold(page, "Modifikator")
    expect(page.locator("summary", has_text="Modifikator")).to_contain_text("−10")


def test_bad_input_gets_a_message_and_no_number(open_page):
    page = open_page("rechner/treffer/")
    field(page, "rp").fill("viel")
    expect(page.get_by_role("alert")).to_contain_text("„viel“ geht nicht")
    expect(field(page, "rp")).to_have_value("viel")
    expect(page.locator("[data-key]")).to_have_count(0)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("„viel“ geht nicht")


def test_dice_are_entered_or_rolled_and_roles_swap(open_page):
    page = open_page("rechner/schlagabtausch/")
    page.locator('[name="a-wurf"][value="2"]').click()
    page.locator('[name="b-wurf"][value="4"]').click()
    shows(page, "schaden", 9)
    page.get_by_role("button", name="Tauschen").click()
    shows(page, "a-wert", 10)
    expect(page.locator('[data-key="ausgang"]')).to_have_count(0)
    page.get_by_role("button", name="Beide würfeln").click()
    expect(page).to_have_url(re.compile(r"a-wurf=[1-6]&b-wurf=[1-6]"))
    expect(page.locator('[data-key="ausgang"]')).to_be_visible()


def test_an_impossible_choice_is_disabled_with_its_reason(open_page):
    page = open_page("rechner/schlagabtausch/?v=1")
    field(page, "a-waffe").select_option("arcus")
    expect(page.locator('[name="b-verteidigung"][value="abwehr"]')).to_be_disabled()
    expect(page.locator("kampf-rechner")).to_contain_text("Gegen Fernangriffe hilft nur Ausweichen")


def test_readings_are_remembered_but_a_link_keeps_its_own(warm_page, open_page):
    page = open_page("rechner/kw/")
    field(page, "st").fill("68")
    unfold(page, "Auslegung")
    page.get_by_role("radio", name="kaufmännisch").click()
    shows(page, "kw", 79)
    open_page("rechner/kw/?st=68&mu=83&ge=78&fertigkeit=85&v=1")
    shows(page, "kw", 78)
    expect(page.locator("kampf-rechner")).to_contain_text("Hier gilt, anders als bei dir")
    open_page("rechner/kw/")
    shows(page, "kw", 79)


def test_an_address_keeps_its_numbers_when_the_readings_change_later(open_page):
    page = open_page("rechner/kw/")
    field(page, "st").fill("68")
    expect(page).to_have_url(re.compile("st=68"))
    page.evaluate("""localStorage["kampfregeln.auslegungen"] = '{"rundung": "kaufmaennisch"}'""")
    page.reload()
    expect(page.locator("kampf-rechner")).to_contain_text("Hier gilt, anders als bei dir")
    shows(page, "kw", 78)


def test_reload_back_and_forward_keep_the_state(warm_page, open_page):
    page = try_out(open_page("taladas/fernkampf/"))
    page.get_by_role("button", name="bis 30 m").click()
    shows(page, "zielwert", 56)
    page.get_by_role("link", name="Im Rechner öffnen").click()
    expect(page.locator("kampf-rechner[data-standalone]")).to_have_attribute("data-state", "live")
    field(page, "rp").fill("40")
    shows(page, "zielwert", 52)
    page.get_by_role("link", name="RP des Gegners").first.click()
    expect(page).to_have_url(re.compile("angriff"))
    for move, heading, target in (
        (page.go_back, "Trefferchance", 52),
        (page.reload, "Trefferchance", 52),
        (page.go_back, "Fernkampf", 56),
        (page.go_forward, "Trefferchance", 52),
    ):
        move()
        expect(page.locator("h1")).to_contain_text(heading)
        shows(page, "zielwert", target)


def test_a_link_to_the_same_page_is_followed_and_left_again(open_page):
    page = open_page("rechner/treffer/?kw=10&v=1")
    page.evaluate("""() => document.querySelector("h1")
        .insertAdjacentHTML("afterend", '<a href="?kw=20&v=1">andere</a>')""")
    page.get_by_role("link", name="andere").click()
    shows(page, "zielwert", 20)
    page.go_back()
    shows(page, "zielwert", 10)


@pytest.mark.parametrize("query", ["", "?kw=10&v=1"])
def test_an_anchor_on_a_calculators_page_is_reached_and_keeps_the_inputs(
    warm_page, query, open_page
):
    page = open_page(f"rechner/treffer/{query}")
    field(page, "kw").fill("55")
    page.evaluate("""() => document.querySelector("h1")
        .insertAdjacentHTML("afterend", '<a href="#tabelle">nachschlagen</a>')""")
    page.evaluate("window.before = document.querySelector('kampf-rechner')")
    page.get_by_role("link", name="nachschlagen", exact=True).click()
    expect(page.locator("#tabelle")).to_be_in_viewport()
    expect(page).to_have_url(re.compile(r"\?kw=55.*#tabelle$"))
    page.wait_for_load_state("networkidle")
    assert page.evaluate("before.isConnected")
    page.go_back()
    expect(field(page, "kw")).to_have_value("55")


def test_a_damaged_link_loads_what_is_sound(open_page):
    page = open_page("rechner/treffer/?kw=92&rp=abc&entfernug=100&fbclid=x&v=1")
    shows(page, "zielwert", 92)
    for part in ("„abc“", "„entfernug“", "„entfernung“"):
        expect(page.get_by_role("alert")).to_contain_text(part)


def test_examples_on_one_page_are_independent_and_share_a_worker(open_page):
    page = try_out(open_page("reka/arena/"))
    first, second = page.locator("kampf-rechner").all()[:2]
    before, answer = second.evaluate(RESULTS), first.locator(".kr-verdict").text_content()
    first.get_by_role("button", name="um 1 erhöhen").first.click()
    expect(first.locator(".kr-verdict")).not_to_have_text(answer)
    assert second.evaluate(RESULTS) == before
    assert len(page.workers) == 1


def test_examples_read_without_javascript(new_context, site):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"{site.url}taladas/fernkampf/")
    expect(page.locator(".kr-verdict")).to_contain_text("Würfle 16 oder weniger")
    expect(field(page, "entfernung")).to_be_disabled()


def test_a_reading_changed_in_another_tab_counts_at_once(open_page):
    first = open_page("rechner/kw/")
    field(first, "st").fill("68")
    second = open_page("rechner/kw/", first.context.new_page())
    unfold(second, "Auslegung")
    second.get_by_role("radio", name="kaufmännisch").click()
    shows(first, "kw", 79)


def test_a_half_typed_value_gets_no_complaint_until_the_typing_pauses(warm_page, open_page):
    page = open_page("rechner/treffer/?kw=80&v=1")
    page.evaluate(OPEN_FOLDS)
    # Holds back the page's pause, so that the test does not depend on this machine's speed.
    page.evaluate("""() => {
        const later = window.setTimeout;
        window.setTimeout = (run, ms, ...rest) =>
            ms === 600 ? void (window.complain = run) : later(run, ms, ...rest);
    }""")
    field(page, "schaden").press_sequentially("W")
    page.wait_for_function("() => window.complain")
    complaint = page.get_by_role("alert").filter(has_text="Wie viele Seiten")
    expect(complaint).to_have_count(0)
    page.evaluate("complain()")
    expect(complaint).to_be_visible()
