"""Every test runs once in each engine. `make test-browsers` starts them; `make test` does not.

site        the server, as published: under a sub-path, with the policy, and Pyodide from `cdn`
phone       a browser that has seen the site before, with nothing saved
new_phone   starts a browser that has not
picture     with `--pictures FOLDER`, photographs a phone in light and dark

A test fails on whatever probe.js notes: errors, and breaches of the policy.
"""

from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from kampfregeln.publish.finish import BuildOptions, finish
from kampfregeln.publish.site import render
from tests.support.engines import by_playwright, by_webdriver
from tests.support.engines.install import uses_debian_builds
from tests.support.paths import ROOT
from tests.support.server import Server
from tests.support.storage import EMPTY

CHARSET = '<meta charset="utf-8">'
PROBLEMS = "() => localStorage.getItem('problems')"
# WebKit photographs the last frame that it has painted.
PAINT = """async (scheme) => {
    document.body.dataset.mdColorScheme = scheme;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""
started = {}


def pytest_addoption(parser):
    parser.addoption("--pictures", type=Path, help="a folder for pictures to look at")


def pytest_configure(config):
    # Selenium's own WebKitGTK driver causes it.
    config.addinivalue_line("filterwarnings", "ignore:setting remote_server_addr")


def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(f"Engines: {', '.join(started.values()) or 'none started'}")


@pytest.fixture(scope="session")
def cdn():
    with Server(ROOT / "node_modules" / "pyodide") as server:
        yield server


@pytest.fixture(scope="session")
def site(cdn, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Server(folder, "/regeln/") as server:
        render(folder, server.url)
        scripts = (ROOT / "tests/browser" / name for name in ("engines/probe.js", "unhurried.js"))
        (folder / "probe.js").write_bytes(b"".join(map(Path.read_bytes, scripts)))
        probe = f'{CHARSET}<script src="{server.url}probe.js"></script>'
        for page in folder.rglob("*.html"):
            page.write_text(page.read_text("utf-8").replace(CHARSET, probe, 1), "utf-8")
        finish(folder, BuildOptions(pyodide=cdn.url))
        yield server


@pytest.fixture(scope="session")
def _playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session", params=["chromium", "firefox", "webkit"])
def engine(request):
    return request.param


@pytest.fixture(scope="session")
def _launch(engine, _playwright):
    @contextmanager
    def launch(dark=False):
        if engine != "chromium" and uses_debian_builds():
            starting, driver = getattr(by_webdriver, engine)(dark), "WebDriver"
        else:
            starting, driver = by_playwright.launch(_playwright, engine, dark), "Playwright"
        with starting as phone:
            started[engine] = f"{engine} {phone.version} ({driver})"
            yield phone

    return launch


@pytest.fixture(scope="session")
def _used_phone(_launch, site):
    with _launch() as phone:
        phone.open(f"{site.url}rechner/treffer/")
        phone.sees("footer offline-status[data-state=ready]")
        phone.until("() => caches.match('/regeln/snapshot').then(Boolean)")
        assert phone.run(PROBLEMS) is None
        yield phone


@pytest.fixture
def phone(_used_phone, site):
    _used_phone.replace_tab()
    _used_phone.open(f"{site.url}datenschutz/")
    _used_phone.run(EMPTY)
    yield _used_phone
    assert _used_phone.run(PROBLEMS) is None


@pytest.fixture
def new_phone(_launch):
    phones = []
    with ExitStack() as running:

        def start(dark=False):
            phones.append(running.enter_context(_launch(dark)))
            return phones[-1]

        yield start
        assert [problems for phone in phones if (problems := phone.run(PROBLEMS))] == []


@pytest.fixture
def picture(engine, pytestconfig):
    folder = pytestconfig.getoption("--pictures")

    def take(phone, name):
        if not folder:
            return
        folder.mkdir(parents=True, exist_ok=True)
        for look, scheme in (("dark", "slate"), ("light", "default")):
            phone.run(PAINT, scheme)
            phone.photograph(folder / f"{name}.{engine}.{look}.png")

    return take
