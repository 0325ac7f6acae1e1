"""The built site, served on loopback under a sub-path, and phones to open it on.

site            the server; `site.url`, `site.folder`
open_page(path) opens a page and waits until its calculators are live: use it for most tests. It
                follows a link in `live_page`, or loads the page if the test asks for `warm_page`
live_page       one tab that tests share, so that Python is running already
warm_page       a new tab on the same phone, where Python starts from its snapshot: for a test
                that changes the tab's scripts or Python, or needs a real page load
page            a phone that has never seen the site
new_context     more phones, with Playwright's options
publish         a site of the test's own, free to be stopped, broken or released again
host            the same for less, but without releases, and its page changes are ordinary loads
without_python  opens a page in `page`, with Python held back until `host.faults` is cleared
shot            a `Shot` on `page`; `shot_on(page)` makes one on any other

A test fails on console errors and on requests beyond loopback. `problems` is that list; a test
that provokes some calls `problems.allow(pattern)`.
"""

import re
import shutil
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from kampfregeln.publish.finish import BuildOptions, finish
from tests.support.browser import LAUNCH_ARGS, find_browser
from tests.support.pages import FOLLOW_LINK, PYTHON_FILES
from tests.support.paths import PREFIX, RENDERED_AT
from tests.support.server import Server
from tests.support.storage import EMPTY

TIMEOUT_MS = 90_000
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "locale": "de-DE"}
ALL_LIVE = """() => [...document.querySelectorAll("kampf-rechner")]
    .every((calculator) => calculator.dataset.state === "live")"""
# It has no calculator, so the tab waits there between tests.
IDLE_PAGE = "datenschutz/"
# Optimising compilers, and a window that nobody sees, take half of a first visit's processor time.
THRIFTY = [
    "--js-flags=--liftoff-only --no-turbofan --no-maglev",
    *("--disable-gpu", "--disable-software-rasterizer", "--animation-duration-scale=0"),
    # This replaces Playwright's own list, so the second line repeats what matters of that.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "PaintHolding,Translate,MediaRouter,GlobalMediaControls,OptimizationHints,LensOverlay",
]

expect.set_options(timeout=TIMEOUT_MS)


class Problems:
    def __init__(self):
        self.found = []
        self._allowed = []

    def allow(self, pattern):
        self._allowed.append(pattern)

    def watch(self, context):
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.found.append(f"uncaught: {event.error}"))
        context.on("request", self._on_request)

    def _on_console(self, message):
        if message.type == "error":
            self.found.append(f"console: {message.text} ({message.location.get('url')})")

    def _on_request(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname != "127.0.0.1":
            self.found.append(f"beyond loopback: {request.url}")

    def settle(self):
        found = [text for text in self.found if not any(re.search(p, text) for p in self._allowed)]
        self.found, self._allowed = [], []
        assert found == []


def _release(rendered, server, folder, edit=None, **options):
    shutil.copytree(rendered, folder)
    for file in [*folder.rglob("*.html"), folder / "sitemap.xml"]:
        file.write_bytes(file.read_bytes().replace(RENDERED_AT.encode(), server.url.encode()))
    if edit:
        edit(folder)
    finish(folder, BuildOptions(**{"pyodide": "local", **options}))
    server.folder = folder


def _phone(browser, problems, **options):
    context = browser.new_context(**{**PHONE, **options})
    context.set_default_timeout(TIMEOUT_MS)
    context.add_init_script(path=Path(__file__).with_name("unhurried.js"))
    problems.watch(context)
    return context


def _until(page, condition):
    """Waits for something that Playwright's own waits cannot see."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while not condition():
        assert time.monotonic() < deadline
        page.wait_for_timeout(50)


def _settle(page):
    expect(page.locator("footer offline-status")).to_have_attribute("data-state", "ready")
    _until(page, lambda: page.evaluate(f"caches.match('{PREFIX}snapshot').then(Boolean)"))


class Shot:
    """A link whose answer is not the page's example, and what may become of it."""

    def __init__(self, page):
        self.page = page
        self.calculator = page.locator("kampf-rechner")
        self.chance = self.calculator.locator("[data-key=chance]")
        self.field = self.calculator.locator("[name=kw]")
        self.status = page.locator("python-status")

    def open(self, server):
        link = "rechner/treffer/?kw=92&rp=36&entfernung=100&v=1"
        self.page.goto(server.url + link, wait_until="commit")
        return self

    def answers(self, chance="4/25"):
        expect(self.calculator).to_have_attribute("data-state", "live")
        expect(self.chance).to_have_attribute("data-value", chance)
        expect(self.chance).to_be_visible()
        return self

    def fails(self, words, chance="4/25"):
        """The headline is still there, from the slide rule."""
        expect(self.status.get_by_role("alert")).to_contain_text(words)
        expect(self.calculator).to_have_attribute("data-state", "error")
        shown = self.chance.filter(visible=True)
        expect(shown).to_have_attribute("data-value", chance)
        expect(self.calculator.get_by_text("Wird berechnet")).to_be_hidden()
        return self

    def retry(self):
        self.status.get_by_role("button", name="Erneut versuchen").click()
        return self

    def until(self, condition):
        _until(self.page, condition)

    def offline_state(self, state):
        expect(self.page.locator("footer offline-status")).to_have_attribute("data-state", state)
        return self

    def settle(self):
        """Until the site and the snapshot are stored."""
        _settle(self.page)
        return self

    def in_worker(self, script):
        self.until(lambda: len(self.page.workers) == 1)
        return self.page.workers[0].evaluate(script)


@pytest.fixture
def follow():
    """`follow(page, url)` changes the page as a tap on a link does."""
    return _follow


@pytest.fixture
def shot_on():
    return Shot


@pytest.fixture
def shot(page):
    return Shot(page)


@pytest.fixture
def _servers():
    """Phones ask for this too, so that they close before the servers stop."""
    with ExitStack() as servers:
        yield servers


@pytest.fixture
def host(site, problems, _servers):
    problems.allow("Failed to load resource")
    return _servers.enter_context(Server(site.folder, PREFIX))


@pytest.fixture
def without_python(page, host):
    host.faults[PYTHON_FILES] = "wait"

    def visit(path):
        page.goto(host.url + path, wait_until="domcontentloaded")
        expect(page.locator("kampf-rechner fieldset[disabled]")).to_have_count(0)
        return page

    return visit


@pytest.fixture(scope="session")
def site(rendered, tmp_path_factory):
    with Server(Path(), PREFIX) as server:
        _release(rendered, server, tmp_path_factory.mktemp("site") / "site")
        yield server


@pytest.fixture
def publish(rendered, tmp_path, _servers):
    """`publish(**options)` gives a new server; `publish(server, edit=...)` releases on it again."""
    numbers = count()

    def release(server=None, *, edit=None, **options):
        folder = tmp_path / f"release-{next(numbers)}"
        _servers.callback(shutil.rmtree, folder, ignore_errors=True)
        server = server or _servers.enter_context(Server(Path(), PREFIX))
        _release(rendered, server, folder, edit, **options)
        return server

    return release


@pytest.fixture(scope="session")
def browser():
    # No name resolves, so even a stray request from a worker stays on this machine.
    args = [*LAUNCH_ARGS, *THRIFTY, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=find_browser(lean=True), args=args)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def _session_problems():
    return Problems()


@pytest.fixture
def problems(_session_problems):
    yield _session_problems
    _session_problems.settle()


@pytest.fixture
def new_context(browser, problems, _servers):
    contexts = []

    def create(**options):
        contexts.append(_phone(browser, problems, **options))
        return contexts[-1]

    yield create
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_context):
    return new_context().new_page()


@pytest.fixture(scope="session")
def _live_tab(browser, site, _session_problems):
    context = _phone(browser, _session_problems)
    tab = context.new_page()
    tab.goto(f"{site.url}rechner/treffer/")
    _settle(tab)
    _follow(tab, site.url + IDLE_PAGE)
    yield tab
    context.close()


def _follow(page, url):
    page.evaluate(FOLLOW_LINK, url)
    page.wait_for_function("() => !document.getElementById('leaving')")


@pytest.fixture
def _warm_phone(_live_tab, problems):
    """Its caches are shared between tests. All else that it stores starts empty."""
    _live_tab.evaluate(EMPTY)
    yield _live_tab.context
    for opened in _live_tab.context.pages:
        if opened is not _live_tab:
            opened.close()
    _live_tab.context.clear_permissions()


@pytest.fixture
def warm_page(_warm_phone):
    return _warm_phone.new_page()


@pytest.fixture
def live_page(_warm_phone, _live_tab, site):
    _live_tab.bring_to_front()
    yield _live_tab
    if _live_tab.url != site.url + IDLE_PAGE:
        _follow(_live_tab, site.url + IDLE_PAGE)
    _live_tab.set_viewport_size(PHONE["viewport"])
    _live_tab.emulate_media(color_scheme="light", reduced_motion="no-preference")
    _live_tab.evaluate("document.documentElement.style.cssText = ''")


@pytest.fixture
def open_page(request, site):
    shared = "warm_page" not in request.fixturenames
    default = request.getfixturevalue("live_page" if shared else "warm_page")

    def visit(path, page=default):
        if shared and page is default:
            # By way of another page, so that the calculators are new ones.
            for url in (site.url + IDLE_PAGE, site.url + path):
                if page.url != url:
                    _follow(page, url)
        else:
            page.goto(site.url + path)
        page.wait_for_function(ALL_LIVE)
        return page

    return visit
