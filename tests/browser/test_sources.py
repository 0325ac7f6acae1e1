"""Tests where Pyodide is fetched from. A second server on loopback plays the CDN."""

import pytest

from kampfregeln.publish.bundle import pyodide
from tests.support.server import Server

pytestmark = pytest.mark.slow

OWN_COPY = "assets/python/pyodide-*"


@pytest.fixture(scope="module")
def _cdn():
    with Server(pyodide.npm_package()) as server:
        yield server


@pytest.fixture
def cdn(_cdn, problems):
    problems.allow("Failed to load resource|CORS")
    _cdn.faults.clear()
    _cdn.log.clear()
    _cdn.start()
    return _cdn


def names(transfers):
    return sorted(transfer.path.rpartition("/")[2] for transfer in transfers)


def test_the_cdn_is_asked_first_and_what_it_sent_works_offline(shot, publish, cdn):
    site = publish(pyodide=cdn.url)
    shot.page.goto(site.url)
    shot.offline_state("ready")
    assert names(cdn.log) == ["pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide.mjs"]
    assert site.asked_for(OWN_COPY) == []
    site.stop()
    cdn.stop()
    shot.page.context.new_cdp_session(shot.page).send("Network.clearBrowserCache")
    shot.open(site).answers()


def test_each_bad_file_of_the_cdn_is_replaced_by_the_sites_own(shot, publish, cdn):
    cdn.faults = {"pyodide.mjs": "portal", "pyodide.asm.mjs": "missing", "*.wasm": "altered"}
    site = publish(pyodide=cdn.url)
    shot.open(site).answers()
    assert names(site.asked_for(OWN_COPY)) == names(cdn.log)


def test_a_cdn_that_is_down_costs_nothing(shot, publish, cdn):
    site = publish(pyodide=cdn.url)
    cdn.stop()
    shot.open(site).answers().offline_state("ready")


def test_a_cdn_that_hangs_is_given_up(shot, publish, cdn):
    cdn.faults["*.wasm"] = "hang"
    site = publish(pyodide=cdn.url)
    shot.page.clock.install()
    shot.open(site).until(lambda: cdn.asked_for("*.wasm"))
    shot.until(lambda: site.asked_for("*.wasm") or shot.page.clock.run_for(1000))
    shot.answers()


def test_a_local_build_contacts_nobody_else(shot, site):
    asked = []
    shot.page.context.on("request", lambda request: asked.append(request.url))
    shot.open(site).answers().settle()
    assert any(url.endswith(".wasm") for url in asked)
    assert [url for url in asked if not url.startswith((site.url, "blob:"))] == []
