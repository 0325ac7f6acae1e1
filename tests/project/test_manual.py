"""Tests that the README and the manual link to, and name, only files that exist."""

import re
from urllib.parse import urldefrag

import pytest

from tests.support.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs/dev").glob("*.md"))]
SOURCES = [
    *(f"/{file.name}" for file in ROOT.iterdir()),
    *(f.as_posix() for top in ("calc", "docs", "tests") for f in (ROOT / top).rglob("*")),
]
# Written by a build, or by the reader of an example.
NOT_OURS = re.compile(r"sw\.js|lizenzen\.txt|strecke")


def prose(page):
    return re.sub(r"(?ms)^ *(```+).*?^ *\1$", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', re.sub("`.*?`", "", prose(page)))
    assert links
    for path, anchor in map(urldefrag, links):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (path, anchor)


def test_the_files_they_name_exist():
    text = "".join(map(prose, PAGES)).replace("SYSTEM", "reka")
    named = set(re.findall(r"`(\w[\w/.-]*\.(?:py|js|css|md|txt|html))`", text))
    assert named
    lacking = [name for name in named if not any(path.endswith(f"/{name}") for path in SOURCES)]
    assert [name for name in lacking if not NOT_OURS.search(name)] == []
