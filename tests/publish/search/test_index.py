"""Tests what the search index holds, and what it leaves out."""

import pytest

from kampfregeln.publish import search
from kampfregeln.publish.search.gaps import GAPS
from kampfregeln.publish.search.numbers import SPANS
from kampfregeln.publish.search.sections import read_page
from kampfregeln.publish.search.thesaurus import EVERYDAY_WORDS

PAGE = """<meta name="description" content="Kurz."><nav><h2 id="x">Menü</h2><p>draußen</nav>
<div data-system="reka"><article>
<h1 id="oben">Titel<a class="headerlink" href="#oben">¶</a></h1>
<div class="kr-unindexed"><div><h2 id="innen">Innen</h2></div>noch ausgeschlossen</div>
<h2 id="r6" data-rule="R6">Die <abbr>DF</abbr></h2>
<p><span class="kr-badge">Regel</span> Ein <strong>Konter</strong> &amp; <a href="../b/#c">mehr</a>.
</p><p class="kr-also">Auch: blocken, dagegen halten</p>
</article></div><footer>draußen</footer>"""


@pytest.fixture(scope="module")
def entries(rendered):
    return search.entries(rendered)


def test_a_page_is_cut_at_its_headings():
    top, rule = read_page("reka/a/", PAGE)
    assert (top.published()["url"], top.title, top.text) == ("reka/a/", "Titel", "Kurz.")
    assert rule.published() == {
        "url": "reka/a/#r6",
        "title": "Die DF",
        "page": "Titel",
        "system": "reka",
        "text": "Ein Konter & mehr. Auch: blocken, dagegen halten",
        "names": ["R6", "blocken", "dagegen halten"],
        "stressed": ["Konter"],
        "questions": [],
        "spans": [],
        "weight": rule.weight,
    }
    assert rule.weight > top.weight
    assert rule.links == ["reka/b/#c"]


def test_the_prose_around_calculators_is_in_but_not_their_labels(rendered, entries):
    text = " ".join(entry.text for entry in entries)
    for label in ("Weitere Eingaben", "Im Rechner öffnen", "Wurf des Angreifers"):
        assert label in (rendered / "reka/arena/index.html").read_text(encoding="utf-8")
        assert label not in text
    assert "Viel Hoffnung hatte er nie" in text


def test_the_maintainers_manual_is_left_out(entries):
    assert [entry.page for entry in entries if entry.page.startswith("dev/")] == []


def test_every_entry_leads_to_an_anchor_of_its_own(rendered, entries):
    pages = {
        e.page: (rendered / e.page / "index.html").read_text(encoding="utf-8") for e in entries
    }
    assert [e.anchor for e in entries if pages[e.page].count(f' id="{e.anchor}"') != 1] == []


def test_every_link_of_the_glossary_leads_to_an_entry(entries):
    places = {e.page for e in entries} | {f"{e.page}#{e.anchor}" for e in entries}
    assert {link for e in entries if e.page == "glossar/" for link in e.links} <= places


def test_everyday_words_and_numbers_belong_to_sections_that_exist(entries):
    neighbours = [url for urls in GAPS.values() for url in urls]
    assert {*EVERYDAY_WORDS, *SPANS, *neighbours} - {entry.url for entry in entries} == set()
