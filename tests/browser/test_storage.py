"""Tests the site when its offline copy is damaged, full, blocked, evicted or reset."""

import json
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from kampfregeln.publish.bundle import pyodide
from tests.support.browser import LAUNCH_ARGS, find_browser

pytestmark = pytest.mark.slow

# Put before the worker's script, this has it save rubbish under a checksum that fits.
SAVE_WRONG = """Object.defineProperty(self, "pyodide", {
    set(pyodide) {
        const make = pyodide.makeMemorySnapshot.bind(pyodide);
        pyodide.makeMemorySnapshot = () => {
            const bytes = make();
            return bytes.fill(0xff, bytes.length / 4);
        };
    },
});"""
SPOIL_SNAPSHOT = """async (how) => {
    const cache = await caches.open("kampfregeln:/regeln/:snapshot");
    const stored = await cache.match("/regeln/snapshot");
    const headers = new Headers(stored.headers);
    const bytes = new Uint8Array(await stored.arrayBuffer());
    if (how === "outdated") headers.set("Build", "an earlier one");
    if (how === "damaged") bytes.fill(0xff, bytes.length / 4);
    headers.set("Spoilt", "yes");
    await cache.put("/regeln/snapshot", new Response(bytes, { headers }));
}"""
IS_SPOILT = "caches.match('/regeln/snapshot').then((stored) => stored.headers.has('Spoilt'))"


def storage(page, server, command, **arguments):
    origin = server.url.removesuffix(server.prefix)
    devtools = page.context.new_cdp_session(page)
    devtools.send(f"Storage.{command}", {"origin": origin, **arguments})
    devtools.send("Network.clearBrowserCache")
    return devtools


@pytest.fixture
def own_browser(browser, problems, tmp_path, _servers):
    """For settings that belong to a whole profile or browser."""

    def launch(preferences):
        (tmp_path / "Default").mkdir()
        (tmp_path / "Default" / "Preferences").write_text(json.dumps(preferences))
        names = "--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        # A headless shell would crash where WebAssembly reads past its memory, and not throw.
        checks = "--js-flags=--wasm-enforce-bounds-checks --liftoff-only"
        context = browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=find_browser(), args=[*LAUNCH_ARGS, names, checks]
        )
        stack.callback(context.close)
        context.set_default_timeout(90_000)
        problems.watch(context)
        return context.new_page()

    with ExitStack() as stack:
        yield launch


def saving_wrong(route):
    route.fulfill(body=SAVE_WRONG + route.fetch().text(), content_type="text/javascript")


@pytest.mark.parametrize("how", ["damaged", "outdated", "saved wrong"])
def test_a_bad_snapshot_gives_way_to_an_ordinary_start(request, shot_on, site, problems, how):
    crashes = how == "saved wrong"
    fixture = request.getfixturevalue
    shot = shot_on(fixture("own_browser")({}) if crashes else fixture("page"))
    if crashes:
        problems.allow("^console: .*blob:")
        shot.page.context.route("**/worker.js*", saving_wrong, times=1)
    shot.open(site).answers().settle()
    shot.page.evaluate(SPOIL_SNAPSHOT, how)
    assert not shot.open(site).answers().in_worker("restored")
    shot.until(lambda: not shot.page.evaluate(IS_SPOILT))
    assert shot.open(site).answers().in_worker("restored")


def test_a_damaged_stored_file_is_fetched_again(shot, host):
    shot.page.goto(host.url)
    shot.offline_state("ready")
    shot.page.evaluate(
        """async (hash) => (await caches.open("kampfregeln:/regeln/:files"))
            .put(`/regeln/sha256/${hash}`, new Response("rubbish"))""",
        pyodide.FILES["wasm"].sha256,
    )
    host.stop()
    shot.page.context.new_cdp_session(shot.page).send("Network.clearBrowserCache")
    shot.open(host).fails("Empfang").offline_state("failed")
    host.start()
    shot.retry().answers().offline_state("ready")


def test_files_are_stored_whole_where_a_response_reads_its_buffer_late(shot, host):
    """As WebKit does."""
    shot.page.add_init_script("""self.Response = class extends Response {
        constructor(body, options) {
            const pull = (stream) => {
                if (body.byteLength) stream.enqueue(new Uint8Array(body));
                stream.close();
            };
            const late = new ReadableStream({ pull }, { highWaterMark: 0 });
            super(body instanceof ArrayBuffer ? late : body, options);
        }
    }""")
    shot.open(host).answers().offline_state("ready")
    host.stop()
    shot.page.context.new_cdp_session(shot.page).send("Network.clearBrowserCache")
    shot.open(host).answers()


def test_full_storage_costs_only_offline_use(shot, host):
    shot.page.goto(f"{host.url}release.json")
    storage(shot.page, host, "overrideQuotaForOrigin", quotaSize=2_000_000)
    shot.open(host).answers().offline_state("full")
    storage(shot.page, host, "overrideQuotaForOrigin", quotaSize=500_000_000)
    shot.page.locator("offline-status").get_by_role("button", name="Erneut versuchen").click()
    shot.offline_state("ready")


def test_blocked_storage_costs_only_offline_use(shot_on, own_browser, site):
    page = own_browser({"profile": {"default_content_setting_values": {"cookies": 2}}})
    shot = shot_on(page).open(site).answers().offline_state("unsupported")
    assert page.evaluate("try { localStorage } catch (error) { error.name }") == "SecurityError"
    shot.field.fill("93")
    shot.answers("17/100")


def test_plain_http_still_checks_its_files(shot_on, own_browser, host, problems):
    """As when a phone visits a laptop: no caches, no service worker and no crypto.subtle."""
    problems.allow(r"lan\.test")
    host.faults["*/core.*"] = "altered"
    address = SimpleNamespace(url=host.url.replace("127.0.0.1", "lan.test"))
    shot = shot_on(own_browser({})).open(address).fails("fehlerhaft geladen")
    assert not shot.page.evaluate("isSecureContext")
    host.faults.clear()
    shot.retry().answers().offline_state("unsupported")


def test_without_a_service_worker_it_answers_and_claims_nothing(shot, site):
    shot.page.add_init_script("delete Navigator.prototype.serviceWorker")
    shot.open(site).answers().offline_state("unsupported")
    expect(shot.page.locator("offline-status")).to_have_text("In diesem Browser nur online")


def test_evicted_storage_is_noticed_and_filled_again(shot, host):
    page = shot.page
    shot.open(host).answers().settle()
    host.stop()
    storage(page, host, "clearDataForOrigin", storageTypes="cache_storage")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    shot.offline_state("failed")
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("Kein Empfang")
    host.start()
    page.get_by_role("link", name="Erneut versuchen").click()
    shot.answers().offline_state("ready")
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    shot.open(host).answers()


def test_the_reset_deletes_our_caches_and_nothing_else(shot, host):
    page = shot.page
    page.goto(f"{host.url}offline/")
    shot.offline_state("ready")
    page.evaluate("""async () => {
        localStorage.setItem("kampfregeln.daten", "mine");
        await caches.open("kampfregeln:/neighbour/:files");
        await caches.open("kampfregeln:/regeln/:stale");
    }""")
    reset = page.get_by_role("button", name="Kopie löschen und neu laden")
    host.stop()
    reset.click()
    expect(page.locator("cache-reset").get_by_role("alert")).to_contain_text("nichts gelöscht")
    assert len(page.evaluate("caches.keys()")) == 3
    host.start()
    with page.expect_event("load"):
        reset.click()
    shot.offline_state("ready")
    kept = {"kampfregeln:/neighbour/:files", "kampfregeln:/regeln/:files"}
    assert set(page.evaluate("caches.keys()")) == kept
    assert page.evaluate("localStorage.getItem('kampfregeln.daten')") == "mine"
    host.stop()
    shot.open(host).answers()
