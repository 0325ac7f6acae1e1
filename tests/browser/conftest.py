"""The built site, served on loopback under a sub-path, and phones to open it on.

site            the server; `site.url`, `site.folder`
page            a phone that has never seen the site
warm_page       a phone on which Python starts from its snapshot: use it for most tests
open_page(path) opens a page and waits until its calculators are live; on `warm_page` if the
                test asks for that fixture, else on `page`
new_context     more phones, with Playwright's options
publish         a site of the test's own, free to be stopped, broken or released again
host            the same for less, but without releases, and its page changes are ordinary loads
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

from kampfregeln.publish.finish import Options, finish
from kampfregeln.publish.site import render
from tools.browser import LAUNCH_ARGS, find_browser
from tools.server import Server

PREFIX = "/regeln/"
RENDERED_AT = f"http://127.0.0.1:1{PREFIX}"
TIMEOUT_MS = 90_000
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "locale": "de-DE"}
ALL_LIVE = """() => [...document.querySelectorAll("kampf-rechner")]
    .every((calculator) => calculator.dataset.state === "live")"""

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
    finish(folder, Options(**{"pyodide": "local", **options}))
    server.folder = folder


def _phone(browser, problems, **options):
    context = browser.new_context(**{**PHONE, **options})
    context.set_default_timeout(TIMEOUT_MS)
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

    def fails(self, words):
        expect(self.status.get_by_role("alert")).to_contain_text(words)
        expect(self.calculator).to_have_attribute("data-state", "error")
        expect(self.chance).to_be_hidden()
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


@pytest.fixture(scope="session")
def rendered(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rendered")
    render(folder, RENDERED_AT)
    return folder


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
    args = [*LAUNCH_ARGS, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=find_browser(), args=args)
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
def _warm_context(browser, site, _session_problems):
    context = _phone(browser, _session_problems)
    first = context.new_page()
    first.goto(f"{site.url}rechner/treffer/")
    _settle(first)
    first.close()
    yield context
    context.close()


@pytest.fixture
def warm_page(_warm_context, site, problems):
    """Its caches are shared between tests. Its localStorage and sessionStorage start empty."""
    page = _warm_context.new_page()
    devtools = _warm_context.new_cdp_session(page)
    origin = site.url.removesuffix(PREFIX)
    devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"})
    devtools.detach()
    yield page
    for opened in _warm_context.pages:
        opened.close()
    _warm_context.clear_permissions()


@pytest.fixture
def open_page(request, site):
    default = request.getfixturevalue(
        "warm_page" if "warm_page" in request.fixturenames else "page"
    )

    def visit(path, page=default):
        page.goto(site.url + path)
        page.wait_for_function(ALL_LIVE)
        return page

    return visit
