"""Tests whole fights at the Spieltisch in a phone's browser."""

import re
import time
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.saving import JOERG, button, upload
from tests.support.group import GROUP
from tests.support.pages import field, tap

OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
# Neither outside the screen nor under the header, the head or the tray.
UNCOVERED = """(element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


def lead(page):
    return page.locator(".kr-verdict .kr-lead")


def rows(page):
    return page.locator(".kr-spieltisch__fighter")


def tray(page):
    return page.locator(".kr-spieltisch__tray")


def begin(page, system, *names):
    button(page, system).tap()
    for name in names:
        button(page, f"{name} aufstellen").tap()
    expect(rows(page)).to_have_count(len(names))
    button(page, "Kampf beginnen").tap()
    expect(lead(page)).to_contain_text("ist dran")
    return page


def choose(page, name, value):
    """Without scrolling."""
    chip = page.locator(f"[type=radio][name='{name}'][value='{value}']")
    assert chip.evaluate(UNCOVERED)
    chip.tap()


def test_the_arena_is_fought_without_scrolling_and_its_log_is_copied(open_page):
    page = begin(open_page("spieltisch/"), "ReKa", "Barbatus", "Fortunatus")
    for name, outcome in (("Fortunatus", "Ausgewichen: 12 gegen 18"), ("Barbatus", "9 Schaden")):
        expect(lead(page)).to_have_text(f"{name} ist dran")
        for control, value in (("b-verteidigung", "ausweichen"), ("a-wurf", 2), ("b-wurf", 4)):
            choose(page, control, value)
        expect(tray(page)).to_contain_text(outcome)
        expect(tray(page)).to_be_in_viewport(ratio=0.99)
        button(page, "Übernehmen").tap()
    expect(rows(page).last).to_contain_text("schwer verwundet")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(page, "Ganzes Protokoll").tap()
    button(page, "Kopieren").tap()
    expect(page.locator("share-panel")).to_contain_text("Kopiert")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "21 gegen Ausweichen 16 – Treffer, 9 Schaden, schwere Wunde" in copied


def test_a_taladas_attack_is_typed_from_parry_to_damage(open_page):
    page = begin(open_page("spieltisch/"), "Taladas", "Arrakh", "Gnaffut")
    choose(page, "parade", "waffe")
    expect(tray(page)).to_contain_text("Erst höchstens 56, dann höchstens 42")
    for name, text in (("parade-wurf", "38"), ("wurf", "21"), ("schadenswurf", "12")):
        field(page, name).press_sequentially(text)
        expect(field(page, name)).to_be_focused()
    expect(tray(page)).to_contain_text("Gnaffut nimmt 12 Schaden")
    page.get_by_role("button", name="Übernehmen", exact=True).tap()
    expect(rows(page).last).to_contain_text(
        "12 Schaden KW 48, RP 36 Dolch · kein Angriff übrig · 1 Parade"
    )
    button(page, "Neue Runde").tap()
    expect(rows(page).last).to_contain_text("12 Schaden KW 48, RP 36 Dolch · 1 Angriff übrig")


def test_the_fight_survives_a_reload_and_a_killed_tab_with_its_undo(warm_page, open_page):
    page = begin(open_page("spieltisch/"), "ReKa", "Barbatus", "Fortunatus")
    choose(page, "b-verteidigung", "abwehr")
    choose(page, "a-wurf", 6)
    choose(page, "b-wurf", 1)
    expect(tray(page)).to_contain_text("Treffer: 16 gegen 12")
    page.reload()
    page.get_by_role("button", name="Übernehmen", exact=True).tap()
    expect(rows(page).last).to_contain_text("1 Wunde")
    context = page.context
    page.close(run_before_unload=False)
    page = open_page("spieltisch/", context.new_page())
    expect(lead(page)).to_have_text("Barbatus ist dran")
    button(page, "Rückgängig").tap()
    expect(rows(page).last).not_to_contain_text("Wunde")
    for _ in range(3):
        button(page, "Rückgängig").tap()
    expect(rows(page)).to_have_count(0)
    expect(button(page, "Rückgängig")).to_be_disabled()


def test_a_second_tab_follows_the_fight(open_page):
    first = begin(open_page("spieltisch/"), "ReKa", "Barbatus", "Fortunatus")
    second = open_page("spieltisch/", first.context.new_page())
    button(second, "Zug beenden").tap()
    expect(lead(second)).to_have_text("Barbatus ist dran")
    first.bring_to_front()
    expect(lead(first)).to_have_text("Barbatus ist dran")


@pytest.mark.parametrize("system", ["Taladas", "ReKa"])
def test_hostile_names_stay_text_and_fit_the_narrowest_phone(open_page, system):
    page = open_page("spieltisch/")
    page.set_viewport_size({"width": 320, "height": 640})
    button(page, system).tap()
    for number, name in enumerate((JOERG, "W" * 60), 1):
        button(page, "Kämpfer eintragen").tap()
        page.locator("input[name=name]").fill(name)
        page.get_by_role("button", name="Aufstellen", exact=True).tap()
        expect(rows(page)).to_have_count(number)
    button(page, "Kampf beginnen").tap()
    for name in (JOERG, "W" * 60):
        expect(lead(page)).to_have_text(f"{name} ist dran")
        assert page.evaluate(OVERFLOW) <= 0
        button(page, "Zug beenden").tap()
    expect(rows(page).first.locator("b")).to_have_text(JOERG)
    expect(page.locator(".kr-spieltisch__log b")).to_have_count(0)


def test_thirty_fight_and_the_next_is_refused(open_page):
    page = open_page("spieltisch/")
    add = button(page, "Gnaffut aufstellen")
    add.evaluate("(button) => { for (let n = 0; n < 30; n++) button.click(); }")
    expect(rows(page)).to_have_count(30)
    add.tap()
    expect(page.get_by_role("alert")).to_contain_text("Mehr als 30 Kämpfer")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    button(page, "Kampf beginnen").tap()
    page.get_by_label("Ziel", exact=True).select_option(label="Gnaffut 30")
    page.get_by_label("Wurf", exact=True).fill("2")
    page.get_by_role("button", name="5", exact=True).tap()
    button(page, "Gnaffut 30 scheidet aus").tap()
    expect(rows(page).last).to_contain_text("5 Schaden KW 48, RP 36 ausgeschieden")
    expect(lead(page)).to_have_text("Gnaffut 2 ist dran")


@pytest.fixture
def encounter(open_page):
    def start(name, width=390, height=664):
        page = open_page("kaempfer/")
        page.set_viewport_size({"width": width, "height": height})
        upload(page, GROUP.encode())
        button(page, "Übernehmen").tap()
        expect(page.get_by_text("Importiert")).to_be_visible()
        open_page("spieltisch/")
        button(page, name).tap()
        button(page, "Kampf beginnen").tap()
        expect(lead(page)).to_contain_text("ist dran")
        return page

    return start


def test_an_attack_in_a_crowd_fits_a_phone_with_everybodys_state(encounter):
    page = encounter("Furt")
    expect(page.locator(".kr-manual")).not_to_have_attribute("open", "")
    choose(page, "ziel", 4)
    expect(page.get_by_role("radio", name="Gallier")).to_have_count(1)
    choose(page, "a-wurf", 4)
    choose(page, "b-wurf", 2)
    expect(tray(page)).to_contain_text("Treffer")
    for cell in page.locator(".kr-strip > *").all():
        assert cell.evaluate(UNCOVERED)
        assert cell.evaluate("(cell) => cell.scrollWidth <= cell.clientWidth")
    page.get_by_role("radio", name="Anderes Ziel").tap()
    expect(page.get_by_role("radio", name="Gallier")).to_have_count(6)


def test_damage_is_a_row_a_number_and_a_confirmation(encounter):
    page = encounter("Überfall")
    rows(page).filter(has_text="Brunhild").tap()
    for key in ("3", "1", "Schaden danach 15"):
        page.get_by_role("button", name=re.compile(f"^{key}")).tap()
    expect(page.locator(".kr-strip")).to_contain_text("Brunhild15/46")


def test_on_a_laptop_the_order_stands_beside_typed_dice(encounter):
    page = encounter("Furt", 1366, 768)
    page.get_by_role("radio", name="Gallier 3").click()
    expect(tray(page)).to_be_visible()
    assert rows(page).first.bounding_box()["x"] > tray(page).bounding_box()["x"] + 300
    expect(rows(page).last).to_be_in_viewport()
    page.keyboard.type("4")
    page.get_by_label("Wurf von Gallier 3 eintragen").fill("2")
    expect(tray(page)).to_contain_text("Treffer: 19 gegen 14")


def test_back_leaves_the_editor_and_then_the_page(encounter, site):
    page = encounter("Überfall")
    for leave in (page.go_back, button(page, "Abbrechen").tap, page.go_back):
        rows(page).first.tap()
        expect(button(page, "Heilung")).to_be_visible()
        leave()
        expect(lead(page)).to_have_text("Aldric ist dran")
    page.go_back()
    expect(page).to_have_url(f"{site.url}datenschutz/")


def test_every_page_leads_back_while_the_fight_runs(encounter, open_page):
    page = encounter("Überfall", 320)
    way_back = page.locator("header").get_by_role("link", name="Kampf", exact=True)
    open_page("reka/wunden/")
    assert page.evaluate(OVERFLOW) <= 0
    way_back.tap()
    button(page, "Kampf beenden").tap()
    expect(way_back).to_be_hidden()


@pytest.mark.parametrize("gap", [200, 300])
def test_a_double_tap_acts_once_even_across_a_redraw(encounter, gap):
    page = encounter("Furt")
    devtools, clock = page.context.new_cdp_session(page), count(time.time(), 1)

    def double_tap(name, redrawn):
        """The taps carry their times, so a slow machine cannot stretch the gap."""
        box, start = button(page, name).last.bounding_box(), next(clock)
        place = {"x": box["x"] + box["width"] - 9, "y": box["y"] + 9, "button": "left"}
        page.evaluate("window.hurried = true")
        for timestamp in (start, start + gap / 1000):
            for type_ in ("mousePressed", "mouseReleased"):
                event = {"type": type_, "timestamp": timestamp, "clickCount": 1, **place}
                devtools.send("Input.dispatchMouseEvent", event)
            expect(redrawn).to_be_visible()
        page.evaluate("window.hurried = false")

    double_tap("Zug beenden", page.get_by_text("Marcus greift nicht").first)
    double_tap("Beide würfeln", tray(page).locator(".kr-outcome"))
    button(page, "Rückgängig").tap()
    expect(page.get_by_text("Zurückgenommen: Marcus greift nicht")).to_be_visible()


def test_the_screen_stays_on_again_after_the_tab_was_hidden(warm_page, encounter):
    warm_page.add_init_script("""window.locks = [];
        navigator.wakeLock.request = async () => {
            const lock = new EventTarget();
            lock.release = () => { lock.released = true; };
            return locks.push(lock), lock;
        };""")
    page = encounter("Furt")
    page.get_by_label("Bildschirm anlassen").tap()
    page.wait_for_function("() => locks.length === 1")
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => locks.length === 2 && !locks[1].released")
    button(page, "Kampf beenden").tap()
    page.wait_for_function("() => locks[1].released")


def test_a_refused_wake_lock_is_unticked_and_explained(warm_page, encounter):
    warm_page.add_init_script("navigator.wakeLock.request = () => Promise.reject(new Error())")
    page = encounter("Furt")
    page.get_by_label("Bildschirm anlassen").tap()
    expect(page.get_by_text("lässt den Bildschirm gerade nicht an")).to_be_visible()
    expect(page.get_by_label("Bildschirm anlassen")).not_to_be_checked()


def tap_in_place(target):
    """Tap without scrolling, and wait for Python's answer."""
    expect(target).to_be_visible()
    assert target.evaluate(UNCOVERED)
    tap(target)


def test_a_miss_is_one_tap_a_hit_three_and_one_through_a_parry_four(encounter):
    page = encounter("Überfall")
    log = page.locator(".kr-spieltisch__log li")

    def called(name):
        return tray(page).get_by_role("button", name=name, exact=True)

    hit = [called("Treffer"), called("6"), called("Übernehmen")]
    parry = page.locator("[name=parade][value=waffe]")
    turns = [
        ([called("Pariert")], "[Pp]ariert"),
        ([parry, *hit], "Parade.*6 Schaden"),
        *[([called("Daneben")], "[Dd]aneben"), (hit, "6 Schaden")] * 3,
    ]
    for number, (taps, logged) in enumerate(turns):
        before = lead(page).inner_text()
        # Only a fighter who has had a foe is suggested one.
        if not tray(page).count():
            tap_in_place(field(page, "ziel").nth(number % 2))
        for target in taps:
            tap_in_place(target)
        expect(lead(page)).not_to_have_text(before)
        expect(log.last).to_contain_text(re.compile(logged))


def twelve(page, system, *names):
    page.set_viewport_size({"width": 390, "height": 664})
    button(page, system).tap()
    for name in names:
        add = button(page, f"{name} aufstellen")
        add.evaluate("(button) => { for (let n = 0; n < 6; n++) button.click(); }")
    expect(rows(page)).to_have_count(12)
    button(page, "Kampf beginnen").tap()
    expect(lead(page)).to_contain_text("ist dran")
    return page


def test_with_twelve_fighters_both_dice_are_in_view(open_page):
    page = twelve(open_page("spieltisch/"), "ReKa", "Barbatus", "Fortunatus")
    for order in (("a-wurf", "b-wurf"), ("b-wurf", "a-wurf")) * 2:
        field(page, "ziel").select_option(index=11)
        for name in order:
            tap_in_place(field(page, name).nth(2))
        for name in order:
            assert field(page, name).nth(5).evaluate(UNCOVERED)
        tap_in_place(tray(page).get_by_role("button", name="Übernehmen", exact=True))


def test_with_twelve_fighters_an_opened_fold_is_in_view(open_page):
    page = twelve(open_page("spieltisch/"), "Taladas", "Arrakh", "Gnaffut")
    field(page, "ziel").select_option(index=11)
    tap_in_place(page.locator("summary", has_text="Entfernung"))
    page.wait_for_function(UNCOVERED, arg=field(page, "mod").element_handle())
    tap_in_place(page.get_by_role("button", name="bis 75"))
    expect(tray(page)).to_contain_text("75")
