"""Tests what a page loads before Python, for Python and after it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.saving import button
from tests.support import arrivals
from tests.support.pages import PYTHON_FILES
from tests.support.paths import PREFIX

SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
WATCH_SHIFTS = """self.shifts = [];
new PerformanceObserver((list) => shifts.push(...list.getEntries().map((shift) => shift.value)))
    .observe({ type: "layout-shift" })"""
NEXT_PAINT = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def python(shot, code):
    return shot.in_worker(f"pyodide.runPython({json.dumps(code)})")


def test_the_heaviest_rules_page_is_light_and_holds_still_when_python_arrives(shot, host):
    pages = (p for system in ("taladas", "reka") for p in (host.folder / system).rglob("*.html"))
    heaviest = max(
        (p for p in pages if b"<kampf-rechner" in p.read_bytes()), key=lambda p: p.stat().st_size
    )
    host.faults[PYTHON_FILES] = "wait"
    page = shot.page
    page.goto(f"{host.url}{heaviest.parent.relative_to(host.folder)}/")
    shot.until(lambda: host.asked_for("*.wasm"))
    assert sum(t.size for t in host.log if t not in host.asked_for(PYTHON_FILES)) <= 150_000
    expect(shot.calculator.first.locator("[data-key]").first).to_be_visible()
    shot.calculator.first.scroll_into_view_if_needed()
    page.evaluate(NEXT_PAINT)
    page.evaluate(WATCH_SHIFTS)
    boxes = "all => all.map((element) => element.getBoundingClientRect().toJSON())"
    before = shot.calculator.evaluate_all(boxes)
    host.faults.clear()
    expect(page.locator("kampf-rechner:not([data-state=live])")).to_have_count(0)
    page.evaluate(NEXT_PAINT)
    assert shot.calculator.evaluate_all(boxes) == before
    assert page.evaluate("shifts") == []


@pytest.mark.parametrize("link", [arrivals.WITH_READINGS[1], arrivals.DAMAGED[0]])
def test_remarks_about_a_link_move_nothing(warm_page, site, link):
    assert arrivals.shift_of_visit(warm_page, site.url + link) == 0
    expect(warm_page.locator(".kr-remarks")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("count", [1, 6])
def test_saved_fighters_move_nothing_even_on_the_first_visit(warm_page, open_page, site, count):
    page = open_page("kaempfer/")
    page.set_viewport_size({"width": 390, "height": 664})
    arrivals.import_fighters(page, count)
    for link in (*arrivals.WITH_FIGHTERS, *arrivals.WITH_FIGHTERS[:2]):
        assert arrivals.shift_of_visit(page, site.url + link) == 0, link
        expect(button(page, "Thorgal").first).to_be_visible()


@pytest.mark.slow
def test_python_is_not_fetched_before_the_page_can_be_read(shot, host):
    host.faults["*/logo.svg"] = "wait"
    shot.page.goto(f"{host.url}taladas/fernkampf/", wait_until="domcontentloaded")
    shot.page.evaluate(NEXT_PAINT)
    assert host.asked_for(PYTHON_FILES) == []
    host.faults.clear()
    expect(shot.calculator.first).to_have_attribute("data-state", "live")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["treffer", "schlagabtausch"])
def test_save_data_waits_for_a_touch_and_offers_a_table(shot, host, name):
    shot.page.add_init_script(SAVE_DATA)
    shot.page.goto(f"{host.url}rechner/{name}/")
    shot.offline_state("paused")
    expect(shot.status).to_contain_text("Datensparmodus")
    expect(shot.page.locator("[aria-labelledby=tabelle] td").first).to_contain_text("%")
    assert host.asked_for(PYTHON_FILES) == host.asked_for("sw.js") == []
    shot.calculator.locator("input[type=text]").first.tap()
    expect(shot.calculator).to_have_attribute("data-state", "live")


@pytest.mark.slow
def test_save_data_does_not_hold_back_a_link(shot, host):
    shot.page.add_init_script(SAVE_DATA)
    shot.open(host).answers()


@pytest.mark.slow
def test_a_link_starts_the_largest_download_before_the_scripts_are_there(shot, host):
    host.faults["*/bundle.*.js"] = "wait"
    shot.open(host).until(lambda: host.asked_for("*.wasm"))
    host.faults.clear()
    shot.answers()
    assert len(host.asked_for("*.wasm")) == 1


def test_page_changes_keep_the_one_python(shot_on, warm_page, site):
    shot = shot_on(warm_page).open(site).answers()
    python(shot, "mark = 'same'")
    for name in ("ReKa", "Rechner"):
        warm_page.get_by_role("banner").get_by_role("link", name=name, exact=True).click()
        expect(warm_page.locator(".kr-ways [aria-current]")).to_have_text(name)
    expect(warm_page.locator("[name=schlagabtausch]")).to_have_attribute("data-state", "live")
    assert python(shot, "mark") == "same"


def test_pages_that_were_left_are_freed(page, site):
    page.add_init_script(SAVE_DATA)
    page.goto(f"{site.url}taladas/fernkampf/", wait_until="networkidle")
    page.evaluate("self.left = []")
    for name in ("ReKa", "Rechner", "Taladas", "ReKa"):
        page.evaluate("void left.push(new WeakRef(document.querySelector('article')))")
        page.get_by_role("banner").get_by_role("link", name=name, exact=True).click()
        expect(page.locator(".kr-ways [aria-current]")).to_have_text(name)
    # The theme reacts to this for every page it has seen.
    page.set_viewport_size({"width": 1400, "height": 800})
    page.evaluate(NEXT_PAINT)
    page.request_gc()
    assert page.evaluate("left.slice(1, 3).map((page) => Boolean(page.deref()))") == [False, False]


def test_typing_keeps_focus_and_caret(shot_on, warm_page, site):
    shot = shot_on(warm_page).open(site).answers()
    shot.field.press("Home")
    shot.field.press("Delete")
    shot.field.press("8")
    shot.answers("3/50")
    expect(shot.field).to_be_focused()
    assert shot.field.evaluate("field => field.selectionStart") == 1


def test_a_hit_calculator_starts_without_the_code_of_the_others(shot, host):
    # A service worker would store the others' packs for offline use.
    shot.page.add_init_script("delete Navigator.prototype.serviceWorker")
    shot.open(host).answers()
    packs = sorted(t.path.rpartition("/")[2].split(".")[0] for t in host.asked_for("*.pack"))
    assert packs == ["core", "stdlib"]


def test_the_qr_library_loads_on_the_first_share(shot, host):
    # A service worker would store it for offline use.
    shot.page.add_init_script("delete Navigator.prototype.serviceWorker")
    shot.open(host).answers()
    assert host.asked_for("*/qr-*.js") == []
    shot.calculator.get_by_role("button", name="Teilen").click()
    expect(shot.page.get_by_role("img", name="QR-Code des Links")).to_be_visible()
    assert len(host.asked_for("*/qr-*.js")) == 1


def test_what_the_interpreter_imports_unseen_is_fetched(shot_on, warm_page, site):
    shot = shot_on(warm_page).open(site).answers()
    python(
        shot,
        """
from kampfregeln import bridge
def demanding(request, respond=bridge.respond):
    import json
    assert json.loads('"jörg"'.encode("utf-16-le")) == "jörg"
    assert divmod(7**40_000, 7**20_000)[1] == 0
    return respond(request)
bridge.respond = demanding""",
    )
    shot.field.fill("93")
    expect(shot.chance).to_have_attribute("data-value", "17/100")
    assert python(shot, "import sys; {'_pylong', 'encodings.utf_16_le'} <= {*sys.modules}")


def test_reading_a_rules_page_leaves_a_snapshot_for_both_hit_calculators(shot, host):
    shot.page.goto(f"{host.url}taladas/fernkampf/")
    shot.answers().settle()
    assert shot.open(host).answers().in_worker("restored")
    assert python(shot, "import sys; any('schlagabtausch' in name for name in sys.modules)")


def test_dice_do_not_repeat_after_a_start_from_the_snapshot(shot_on, warm_page, site):
    def rolls():
        shot = shot_on(warm_page).open(site).answers()
        assert shot.in_worker("restored")
        field, rolled = shot.calculator.locator("[name=wurf]"), []
        for _ in range(5):
            field.fill("")
            warm_page.get_by_role("button", name="Würfeln: Angriffswurf").click()
            expect(field).not_to_have_value("")
            rolled.append(field.input_value())
        return rolled, python(shot, "import random; random.random()")

    first, second = rolls(), rolls()
    assert first[0] != second[0] and first[1] != second[1]


@pytest.mark.slow
def test_two_tabs_that_start_at_once_both_answer_and_leave_a_sound_store(
    shot_on, new_context, host
):
    phone = new_context()
    host.faults[PYTHON_FILES] = "wait"
    shots = [shot_on(phone.new_page()).open(host) for _ in range(2)]
    for shot in shots:
        expect(shot.status).to_have_attribute("data-phase", "loading")
    host.faults.clear()
    for shot in shots:
        shot.answers().settle()
    host.stop()
    assert shot_on(phone.new_page()).open(host).answers().in_worker("restored")


# With its guard on, Pyodide does without a trampoline that crashes the tab on iOS.
AS_A_MAC = """Object.defineProperty(navigator, "platform", { value: "MacIntel" });
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, parts) {
        const instance = new Instance(...parts);
        self.unguarded ||= "trampoline_call" in instance.exports;
        return instance;
    },
});"""


@pytest.mark.parametrize(("touch_points", "guarded"), [(5, True), (0, False)], ids=["iPad", "Mac"])
def test_pyodides_crash_guard_is_on_for_an_ipad(shot_on, new_context, site, touch_points, guarded):
    def as_a_mac(route):
        route.fulfill(body=AS_A_MAC + route.fetch().text(), content_type="text/javascript")

    shot = shot_on(new_context(service_workers="block").new_page())
    shot.page.context.route("**/worker.js*", as_a_mac)
    shot.page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    assert shot.open(site).answers().in_worker("!self.unguarded") is guarded
    if guarded:
        shot.until(lambda: shot.page.evaluate(f"caches.match('{PREFIX}snapshot').then(Boolean)"))
        assert shot.open(site).answers().in_worker("restored && !self.unguarded")
