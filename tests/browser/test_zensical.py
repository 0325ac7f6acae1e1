"""Tests that the site is the same when Zensical builds it."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin

import pytest
from playwright.sync_api import expect

from kampfregeln.cli import main
from kampfregeln.publish.bundle import licences
from tests.support.pages import try_out
from tests.support.server import Server

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("zensical")]

PARTS = {
    "header": r'<header class="md-header".*?</header>',
    "menu": r'<nav class="kr-nav".*?</nav>',
    "article": r"<article\b.*</article>",
    "footer": r'<footer class="md-footer".*</footer>',
}


@pytest.fixture(scope="module")
def zensical(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("zensical")
    with Server(folder, site.prefix) as server:
        options = ["--out", str(folder), "--site-url", server.url, "--pyodide", "local"]
        assert main(["build", "--generator", "zensical", *options]) == 0
        yield server


class PagePart(HTMLParser):
    """The words, anchors and links of one part of a page."""

    def __init__(self, folder, path, pattern):
        super().__init__()
        self.address = f"http://site/{path}"
        self.words, self.anchors, self.links = [], [], []
        html = (folder / path).read_text("utf-8")
        # The two generators' themes have different styles.
        html = re.sub(r"<style>.*?</style>", "", html, flags=re.DOTALL)
        self.feed(re.search(pattern, html, re.DOTALL)[0])

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if attributes.get("id", "__skip") != "__skip":
            self.anchors.append(attributes["id"])
        if "href" in attributes:
            link = unquote(urljoin(self.address, attributes["href"]))
            self.links.append(link.replace("index.html", ""))

    def handle_data(self, text):
        self.words += text.split()


def pages(server):
    return sorted(page.relative_to(server.folder) for page in server.folder.rglob("*.html"))


@pytest.mark.parametrize("part", PARTS)
def test_the_pages_say_the_same_as_under_mkdocs(part, zensical, site):
    assert pages(zensical) == pages(site)
    for path in set(pages(site)) - {Path("404.html")}:
        ours, theirs = (PagePart(s.folder, path.as_posix(), PARTS[part]) for s in (site, zensical))
        assert theirs.words == ours.words, path
        assert theirs.anchors == ours.anchors, path
        assert theirs.links == ours.links, path


def test_the_search_index_is_the_same_and_nothing_unused_is_shipped(zensical, site):
    ours, theirs = ((s.folder / "assets/search.json").read_bytes() for s in (site, zensical))
    assert json.loads(theirs) == json.loads(ours)
    html = "".join((zensical.folder / page).read_text("utf-8") for page in pages(zensical))
    theme = [*zensical.folder.glob("assets/stylesheets/**/*.css"), *zensical.folder.glob("*.py")]
    theme += zensical.folder.glob("assets/javascripts/**/*.js")
    assert theme
    assert [file for file in theme if file.name not in html] == []


def test_one_python_serves_page_after_page_and_all_works_offline(zensical, page, shot):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(f"{zensical.url}taladas/")
    assert "Zensical" in (zensical.folder / licences.TEXTS).read_text("utf-8")
    expect(page.locator("meta[http-equiv=Content-Security-Policy]")).to_have_count(1)
    page.get_by_role("button", name="Menü", exact=True).click()
    page.locator(".kr-nav").get_by_role("link", name="Fernkampf").click()
    shot.answers("4/25")
    try_out(page).get_by_role("button", name="bis 75").click()
    shot.answers("9/25")
    page.get_by_role("link", name="Im Rechner öffnen").click()
    expect(page.locator("h1")).to_contain_text("Trefferchance")
    shot.answers("9/25").field.fill("96")
    shot.answers("2/5")
    page.locator("header").get_by_role("link", name="ReKa", exact=True).click()
    expect(page.locator(".kr-page")).to_have_attribute("data-system", "reka")
    page.go_back()
    shot.answers("2/5").settle()
    assert len(workers) == 1

    zensical.stop()
    tab = page.context.new_page()
    page.close()
    tab.goto(f"{zensical.url}rechner/kw/?st=100&mu=100&ge=100&fertigkeit=60&v=1")
    expect(tab.locator("[data-state=live] [data-key=kw]")).to_have_attribute("data-value", "90")
    tab.get_by_role("button", name="Suche", exact=True).click()
    tab.get_by_role("searchbox").fill("blocken")
    tab.get_by_role("dialog").get_by_role("link", name="Parade").first.click()
    expect(tab.locator("h1")).to_contain_text("Parade")
    expect(tab.locator("kampf-rechner").first).to_have_attribute("data-state", "live")
