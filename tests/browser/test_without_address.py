"""Tests a site that was built without its public address and then put under a sub-path."""

import os
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from kampfregeln.publish import address
from tests.support.paths import PREFIX
from tests.support.server import Server

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("without-address")]


@pytest.fixture(scope="module", params=["mkdocs", "zensical"])
def server(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("without-address")
    options = ["--out", folder, "--pyodide", "local", "--generator", request.param]
    env = {name: value for name, value in os.environ.items() if name != address.SETTING}
    done = subprocess.run(
        [sys.executable, "-m", "kampfregeln", "build", *options],
        env=env,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert "kennt ihre Adresse nicht" in done.stderr and "--site-url" in done.stderr
    with Server(folder, PREFIX) as running:
        yield running


def test_no_file_guesses_an_address(server):
    for file in [*server.folder.rglob("*.html"), server.folder / "sitemap.xml"]:
        guesses = r'127\.0\.0\.1|localhost|og:image|(?:href|src)="/|<loc>(?:/|\w+:)'
        assert not re.search(guesses, file.read_text("utf-8")), file


def test_page_changes_keep_python_running_and_all_works_offline(server, shot):
    page, workers = shot.page, []
    page.on("worker", lambda worker: workers.append(worker))
    shot.open(server).answers()
    for name in ("ReKa", "Rechner"):
        page.get_by_role("banner").get_by_role("link", name=name, exact=True).click()
        expect(page.locator(".kr-ways [aria-current]")).to_have_text(name)
    expect(page.locator("[name=schlagabtausch]")).to_have_attribute("data-state", "live")
    page.set_viewport_size({"width": 800, "height": 740})
    page.get_by_role("link", name="Kampfregeln, Startseite").click()
    expect(page.locator(".kr-systems").first).to_be_visible()
    assert len(workers) == 1
    shot.offline_state("ready")
    server.stop()
    try:
        shot.open(server).answers()
    finally:
        server.start()


def test_a_missing_page_says_so_at_any_depth(server, page, problems):
    problems.allow(r"404 .*(gibt/es/nicht/|favicon\.ico)")
    assert page.goto(f"{server.url}gibt/es/nicht/").status == 404
    expect(page.get_by_role("heading", level=1)).to_contain_text("Daneben")
