"""Tests that what a page shows as saved is on disk, whatever other tabs or the system do."""

import json
import os
import re
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser.saving import (
    JOERG,
    button,
    downloaded,
    names,
    save_from_calculator,
    store_as_version_1,
    stored,
    upload,
)
from tests.support.browser import LAUNCH_ARGS, find_browser
from tests.support.group import GROUP
from tests.support.paths import PREFIX, VERSION_1, VERSION_2_PROFILE
from tests.support.storage import EVICT, LAST_ENTRIES

OLD_TEXT = "localStorage.getItem('kampfregeln.daten')"
# Chromium finds out late that a quota has been lowered, so the refusal is played.
FULL = """(full) => {
    window.put ??= IDBObjectStore.prototype.put;
    const refuse = () => { throw new DOMException("", "QuotaExceededError"); };
    IDBObjectStore.prototype.put = full ? refuse : window.put;
}"""
# The connections that a page has opened, and a way to make the next `open` hang.
WATCH_OPENING = """window.connections = [];
    const open = IDBFactory.prototype.open;
    IDBFactory.prototype.open = function (...given) {
        if (sessionStorage.hang && given[0] === "kampfregeln") return {};
        const request = open.apply(this, given);
        request.addEventListener("success", () => connections.push(request.result));
        return request;
    };"""
SAVE_AT = """(time) => new Promise((resolve) => setTimeout(resolve, time - Date.now())).then(() => {
    document.querySelector("[data-action$=speichern]").click();
})"""


@pytest.fixture
def restart(browser, problems, tmp_path, _servers):
    """Each call kills the browser that is running, and starts one on the same profile."""
    running = []

    def start():
        for context in running:
            devtools = context.browser.new_browser_cdp_session()
            for process in devtools.send("SystemInfo.getProcessInfo")["processInfo"]:
                with suppress(ProcessLookupError):
                    os.kill(process["id"], signal.SIGKILL)
            with suppress(Error):
                context.close()
        names = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        args = [*LAUNCH_ARGS, names, "--js-flags=--liftoff-only"]
        running[:] = [
            browser.browser_type.launch_persistent_context(
                tmp_path, executable_path=find_browser(lean=True), args=args
            )
        ]
        running[0].set_default_timeout(90_000)
        problems.watch(running[0])
        return running[0].new_page()

    yield start
    running[0].close()


@pytest.mark.slow
def test_a_killed_browser_keeps_the_fighters_every_step_and_a_half_entered_attack(restart, site):
    page = restart()
    page.goto(f"{site.url}kaempfer/")
    expect(button(page, "Beispielkämpfer")).to_be_enabled()
    upload(page, GROUP.encode())
    button(page, "Übernehmen").press("Enter")
    expect(page.get_by_text("Importiert")).to_be_visible()
    page = restart()
    page.goto(f"{site.url}spieltisch/")
    button(page, "Überfall").press("Enter")
    button(page, "Kampf beginnen").press("Enter")
    for round_ in range(2, 44):
        button(page, "Neue Runde").press("Enter")
        expect(page.locator(".kr-verdict")).to_contain_text(f"Runde {round_}")
    page.get_by_role("radio", name="Hauptmann").press("Space")
    page.locator("summary", has_text="Entfernung").press("Enter")
    page.locator("input[type=text][name=entfernung]").fill("100")
    expect(page.locator(".kr-spieltisch__tray")).to_contain_text("Bogen, 100")
    page.evaluate(LAST_ENTRIES)
    page = restart()
    page.goto(f"{site.url}spieltisch/")
    expect(page.locator(".kr-spieltisch__tray")).to_contain_text("Bogen, 100")
    expect(page.get_by_role("radio", name="Hauptmann")).to_be_checked()
    data = json.loads(stored(page))
    assert (len(data["kaempfer"]), len(data["kampf"]["schritte"])) == (6, 44)


def test_two_tabs_that_save_at_the_same_moment_keep_all(open_page):
    first = open_page("rechner/werte/")
    tabs = {"A": first, "B": open_page("rechner/werte/", first.context.new_page())}
    for tab in tabs.values():
        tab.locator("summary", has_text="Meine Kämpfer").click()
    for number in range(6):
        for letter, tab in tabs.items():
            tab.get_by_label("Name des Kämpfers").fill(f"{letter}{number}")
        moment = first.evaluate("Date.now()") + 100
        for tab in tabs.values():
            tab.evaluate(f"(time) => void ({SAVE_AT})(time)", moment)
        for tab in tabs.values():
            expect(tab.get_by_label("Name des Kämpfers")).to_have_value("")
    assert sorted(names(first)) == [f"{letter}{number}" for letter in tabs for number in range(6)]


def test_a_tab_keeps_its_own_half_entered_attack(warm_page, open_page):
    store_as_version_1(open_page("datenschutz/"), VERSION_1)
    tabs = {
        "2": open_page("spieltisch/"),
        "4": open_page("spieltisch/", warm_page.context.new_page()),
    }
    for face, tab in tabs.items():
        tab.locator(f"[name=a-wurf][value='{face}']").check()
        tab.evaluate(LAST_ENTRIES)
    expect(open_page("spieltisch/").locator("[name=a-wurf][data-roll='2']")).to_be_checked()


def test_version_1_opens_with_its_undo_and_never_comes_back(page, site):
    """On a phone of its own, since any other tab would keep a copy of the evicted document."""
    page.goto(f"{site.url}datenschutz/")
    store_as_version_1(page, VERSION_1)
    page.goto(f"{site.url}spieltisch/")
    expect(page.locator(".kr-lead")).to_have_text("Retiarius ist dran")
    button(page, "Rückgängig").tap()
    expect(page.get_by_text("Zurückgenommen")).to_be_visible()
    assert (names(page), page.evaluate(OLD_TEXT)) == ([JOERG, "Retiarius"], None)
    page.evaluate(EVICT)
    page.reload()
    expect(page.locator("[data-state=live] .kr-lead")).to_have_text("Wer kämpft?")


@pytest.mark.slow
def test_a_profile_of_version_2_opens_with_the_party_that_it_showed(new_context, site):
    moved = VERSION_2_PROFILE.replace("http://127.0.0.1:8123", site.url.removesuffix(PREFIX))
    moved = re.sub(r"\./(?=rechner/|spieltisch/)", f".{PREFIX}", moved)
    page = new_context(storage_state=json.loads(moved)).new_page()
    page.goto(f"{site.url}kaempfer/")
    party = {"Aldric": "7/40", "Brunhild": "0/46", "Ida": "12/22", "Livia": "1", "Marcus": "1/3"}
    for name, condition in party.items():
        row = page.locator(".kr-entry", has=page.locator("b", has_text=name))
        expect(row.locator(".kr-health")).to_contain_text(condition)
    expect(page.locator(".kr-entry", has_text="Held ·")).to_have_count(len(party))
    assert (json.loads(stored(page))["version"], page.evaluate(OLD_TEXT)) == (3, None)
    page.goto(f"{site.url}spieltisch/")
    expect(page.locator("kampf-rechner")).to_contain_text("Wurf von Gallier 2")
    for name, chosen in (("treffer", "Aldric"), ("duell", "Marcus"), ("gefecht", "Livia")):
        page.goto(f"{site.url}rechner/{name}/")
        expect(page.locator("kampf-rechner[data-state=live]")).to_contain_text(chosen)
        expect(page.get_by_role("alert")).to_have_count(0)


def test_a_dropped_connection_is_opened_again(warm_page, open_page):
    warm_page.add_init_script(WATCH_OPENING)
    page = open_page("rechner/werte/")
    for name in ("Ada", "Bert", "Cora"):
        save_from_calculator(page, name)
        page.evaluate("connections.forEach((each) => each.close())")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert names(page) == ["Ada", "Bert", "Cora"]


@pytest.mark.slow
def test_an_open_that_hangs_ends_in_a_message_and_loses_nothing(warm_page, open_page):
    warm_page.add_init_script(WATCH_OPENING)
    page = open_page("rechner/werte/")
    save_from_calculator(page, "Ada")
    page.evaluate("sessionStorage.hang = 'yes'")
    open_page("rechner/werte/")
    expect(page.get_by_role("alert")).to_contain_text("antwortet gerade nicht")
    save_from_calculator(page, "Bert")
    page.evaluate("sessionStorage.removeItem('hang')")
    button(page, "Erneut versuchen").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert names(page) == ["Ada", "Bert"]


def test_a_tab_lets_its_database_be_deleted_says_so_and_offers_its_copy(open_page):
    page = open_page("kaempfer/")
    button(page, "Beispielkämpfer laden").click()
    expect(button(page, "Sandora")).to_be_visible()
    page.evaluate("""() => new Promise((resolve) => {
        indexedDB.deleteDatabase("kampfregeln").onsuccess = () => resolve();
    })""")
    button(page, "Gavin").click()
    button(page, "Löschen").click()
    expect(page.get_by_role("alert")).to_contain_text("Nur dieser Tab hat sie noch")
    assert "Sandora" in downloaded(page, "Exportieren")
    assert stored(page) is None
    button(page, "Wieder speichern").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert "Sandora" in names(page) and "Gavin" not in names(page)


@pytest.mark.slow
def test_the_snapshot_does_not_stand_in_for_what_is_stored(shot, site):
    page = shot.page
    page.goto(f"{site.url}spieltisch/")
    shot.settle()
    store_as_version_1(page, VERSION_1)
    page.reload()
    expect(page.locator(".kr-lead")).to_have_text("Retiarius ist dran")


@pytest.mark.slow
def test_unreadable_data_is_set_aside_offered_and_can_be_deleted(warm_page, open_page):
    page, broken = open_page("datenschutz/"), VERSION_1[:400]
    store_as_version_1(page, broken)
    open_page("kaempfer/")
    assert downloaded(page, "Original herunterladen") == broken
    button(page, "Beispielkämpfer laden").click()
    expect(page.locator("kampf-rechner")).to_contain_text("beiseitegelegt")
    open_page("kaempfer/")
    assert downloaded(page, "Original herunterladen") == broken
    page.locator("summary", has_text="Original löschen").click()
    button(page, "Endgültig löschen").click()
    expect(page.locator("kampf-rechner")).not_to_contain_text("beiseitegelegt")
    expect(open_page("kaempfer/").locator("kampf-rechner")).not_to_contain_text("Original")


@pytest.mark.slow
def test_full_storage_stays_in_view_until_there_is_room(warm_page, open_page, follow, site):
    page = open_page("kaempfer/")
    page.evaluate(FULL, True)
    button(page, "Beispielkämpfer laden").click()
    expect(page.get_by_role("alert")).to_contain_text("ist voll")
    assert stored(page) is None
    follow(page, f"{site.url}reka/wunden/")
    page.mouse.wheel(0, 900)
    warning = page.get_by_role("link", name="Nicht gespeichert!")
    expect(warning).to_be_in_viewport()
    warning.click()
    assert "Sandora" in downloaded(page, "Exportieren")
    page.evaluate(FULL, False)
    button(page, "Gavin").click()
    button(page, "Löschen").click()
    expect(warning).to_be_hidden()
    assert "Sandora" in names(page)


@pytest.mark.slow
def test_making_room_in_another_tab_saves_what_could_not_be_written(warm_page, open_page):
    store_as_version_1(open_page("datenschutz/"), VERSION_1)
    first = open_page("rechner/werte/")
    expect(button(first, "Retiarius")).to_be_visible()
    first.evaluate(FULL, True)
    save_from_calculator(first, "Ada")
    expect(first.get_by_role("alert")).to_contain_text("ist voll")
    second = open_page("kaempfer/", first.context.new_page())
    button(second, "Retiarius").click()
    first.evaluate(FULL, False)
    button(second, "Löschen").click()
    expect(button(second, "Ada Breitaxt")).to_be_visible()
    expect(first.get_by_role("alert")).to_have_count(0)
    assert names(first) == [JOERG, "Ada"]


@pytest.mark.slow
def test_blocked_storage_is_reported_and_the_calculator_goes_on(warm_page, open_page):
    warm_page.add_init_script("""
        for (const area of ["localStorage", "sessionStorage", "indexedDB"]) {
            const get = () => { throw new DOMException("", "SecurityError"); };
            Object.defineProperty(window, area, { get });
        }""")
    page = open_page("rechner/werte/")
    expect(page.get_by_role("alert")).to_have_count(0)
    save_from_calculator(page, "Ada")
    expect(page.get_by_role("alert")).to_contain_text("erlaubt dieser Website nicht")
