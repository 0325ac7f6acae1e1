"""Tests a new release while the site is open, and an author's edit while it is served."""

import os
import shutil
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from kampfregeln.publish.bundle.licences import PROJECT_FILES
from kampfregeln.publish.finish import RELEASE_FILE
from tests.support.paths import ROOT

pytestmark = pytest.mark.slow

COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


def second_edition(folder):
    with (folder / "assets/js/main.js").open("a") as script:
        script.write('document.documentElement.dataset.edition = "2";\n')


def edition(page):
    return page.locator("html").get_attribute("data-edition")


def offer(page):
    return page.get_by_role("complementary", name="Neue Version")


def test_a_release_is_offered_keeps_the_inputs_and_reuses_the_runtime(shot, shot_on, publish):
    site, page = publish(), shot.page
    shot.open(site).answers().settle()
    other = shot_on(page.context.new_page()).open(site).answers()
    publish(site, edit=second_edition)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.log.clear()
    page.evaluate(COME_BACK)
    offer(page).get_by_role("button", name="Später").click()
    page.reload()
    shot.answers()
    assert edition(page) is None

    shot.field.fill("93")
    site.stop()
    offer(page).get_by_role("button", name="Neu laden").click()
    expect(page.locator("html")).to_have_attribute("data-edition", "2")
    shot.answers("17/100").offline_state("ready")
    assert site.asked_for("assets/python/*") == []

    # The other tab is not forced, and goes on working until it needs a page.
    other.field.fill("94")
    other.answers("9/50")
    expect(offer(other.page)).to_be_visible()
    assert edition(other.page) is None
    other.page.get_by_role("banner").get_by_role("link", name="ReKa", exact=True).click()
    expect(other.page.locator("html")).to_have_attribute("data-edition", "2")


@pytest.mark.parametrize("fault", ["missing", "altered"])
def test_half_a_release_is_no_release(shot, publish, problems, fault):
    problems.allow("Failed to load resource|uncaught: (missing|damaged)")
    site, page = publish(), shot.page
    page.goto(site.url)
    shot.offline_state("ready")
    publish(site, edit=second_edition).faults["glossar/"] = fault
    outcome = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        if (installing) await new Promise((done) => (installing.onstatechange = done));
        return installing?.state ?? "redundant";
    }"""
    assert page.evaluate(outcome) == "redundant" and site.asked_for("glossar/")[1:]
    expect(offer(page)).to_have_count(0)
    site.stop()
    shot.open(site).answers().offline_state("ready")
    assert edition(page) is None
    site.faults.clear()
    site.start()
    shot.until(lambda: offer(page).count() or page.evaluate(f"void {COME_BACK}"))


def test_without_a_service_worker_a_new_page_never_meets_the_old_python(shot, publish):
    site, page = publish(), shot.page
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    shot.open(site).answers()
    publish(site, edit=second_edition)
    page.get_by_role("banner").get_by_role("link", name="ReKa", exact=True).click()
    expect(page.locator("html")).to_have_attribute("data-edition", "2")


def test_a_retry_finds_the_release_that_replaced_the_files(shot, publish, problems):
    problems.allow("Failed to load resource")
    site = publish()
    site.faults["*/worker.js"] = "missing"
    shot.page.add_init_script("delete Navigator.prototype.serviceWorker")
    shot.open(site).fails("nicht laden")
    shot.field.fill("93")
    publish(site, edit=second_edition).faults.clear()
    shot.retry().answers("17/100")
    assert edition(shot.page) == "2"


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "checkout"
    for name in ("calc", "docs"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in PROJECT_FILES:
        shutil.copy(ROOT / name, folder)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    return folder


def mkdocs(checkout, *arguments):
    surroundings = {**os.environ, "PYTHONPATH": str(checkout / "calc")}
    command = [sys.executable, "-m", "mkdocs", *arguments]
    return subprocess.Popen(command, cwd=checkout, env=surroundings)


def test_plain_mkdocs_builds_strictly_for_the_cdn(checkout):
    assert mkdocs(checkout, "build", "--strict").wait() == 0
    site = checkout / "site"
    assert (site / RELEASE_FILE).exists() and list(site.rglob("*.wasm"))
    assert "https://cdn.jsdelivr.net/npm/pyodide@" in (site / "sw.js").read_text()


def test_an_author_sees_each_edit_even_where_a_built_site_was_stored(
    shot, host, checkout, problems
):
    problems.allow("livereload")
    page = shot.page
    host.prefix = "/"
    page.goto(f"{host.url}rechner/treffer/")
    shot.offline_state("ready")
    host.stop()

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", host.port)) == 0

    server = mkdocs(checkout, "serve", "--dev-addr", f"127.0.0.1:{host.port}")
    try:
        shot.until(is_listening)
        page.reload(wait_until="commit")
        shot.offline_state("off").answers("21/50")

        with (checkout / "docs/rechner/treffer.md").open("a") as text:
            text.write("\nFrisch geschrieben.\n")
        modules = (checkout / "calc/kampfregeln/ui").rglob("*.py")
        (words,) = (module for module in modules if '"Teilen"' in module.read_text("utf-8"))
        words.write_text(words.read_text("utf-8").replace('"Teilen"', '"Weitersagen"'), "utf-8")
        expect(page.get_by_text("Frisch geschrieben.")).to_be_visible()
        expect(page.locator("[data-state=live] [data-share]")).to_have_text("Weitersagen")
        assert "Weitersagen" in page.request.get(page.url).text()
    finally:
        server.terminate()
        server.wait()
