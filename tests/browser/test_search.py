"""The search, through its real box."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kampfregeln.publish.markdown.abbreviations import ABBREVIATIONS
from kampfregeln.rules.reka import ARMOUR, SHIELDS, WEAPONS


def queries(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return dict(line.split(": ") for line in lines if line and not line.startswith("#"))


QUERIES = queries("search_queries.txt")


class Box:
    def __init__(self, page, root, path="datenschutz/"):
        self.page, self.root = page, root
        self.dialog = page.get_by_role("dialog", name="Suche")
        self.input = self.dialog.get_by_role("searchbox")
        self.results = self.dialog.get_by_role("link")
        page.goto(root + path)
        page.wait_for_function("() => Boolean(customElements.get('kampf-suche'))")

    def open(self):
        self.page.get_by_role("button", name="Suche", exact=True).click()
        return self

    def find(self, query):
        self.input.fill(query)
        expect(self.dialog.locator("ol")).to_have_attribute("data-query", query)
        links = self.results.evaluate_all("links => links.map(link => link.href)")
        return [link.removeprefix(self.root) for link in links]

    def misses(self, wanted):
        found = {query: self.find(query)[:3] for query in wanted}
        return {q: top for q, top in found.items() if set(top).isdisjoint(wanted[q].split(" | "))}


@pytest.fixture
def phone(new_context):
    return new_context(service_workers="block").new_page()


@pytest.fixture
def box(phone, site):
    return Box(phone, site.url).open()


def test_the_right_section_is_among_the_first_three(box):
    assert box.misses(QUERIES) == {}


def test_most_of_an_untuned_sample_hits_too(box):
    sample = queries("search_sample.txt")
    misses = box.misses(sample)
    print(f"{len(sample) - len(misses)} of {len(sample)} hit; missed: {list(misses)}")
    assert len(misses) <= len(sample) / 3


def test_the_queries_name_every_abbreviation():
    asked = {query.lower().lstrip("±") for query in QUERIES}
    assert {entry.short.lower() for entry in ABBREVIATIONS} <= asked


def test_every_piece_of_equipment_is_found_by_both_its_names(box):
    items = (WEAPONS | SHIELDS | ARMOUR).values()
    rows = {name: f"reka/ausruestung/#{i.id}" for i in items for name in (i.name, i.latin) if name}
    assert [name for name, row in rows.items() if row not in box.find(name)[:3]] == []


def test_a_weapons_result_shows_its_numbers_and_leads_to_its_row(box):
    box.page.evaluate("window.sameDocument = true")
    box.find("falcata")
    expect(box.results.first).to_contain_text("OF +3, DF −1, SP +3")
    box.input.press("Enter")
    expect(box.dialog).to_be_hidden()
    expect(box.page.locator("tr#falcata")).to_be_in_viewport(ratio=1)
    assert box.page.evaluate("window.sameDocument")


@pytest.mark.parametrize(
    ("path", "first"), [("taladas/", "taladas/parade/"), ("reka/", "reka/verteidigung/#r6")]
)
def test_the_open_pages_system_comes_first(phone, site, path, first):
    assert Box(phone, site.url, path).open().find("blocken")[0] == first


@pytest.mark.parametrize("query", ["xqzvy", "<img src=qq onerror=qq>", "?!", "\\", "y" * 200])
def test_nonsense_finds_nothing_and_says_so(box, query):
    assert box.find(query) == []
    expect(box.dialog.get_by_role("status")).to_contain_text("Nichts gefunden")


def test_it_works_by_keyboard_alone(phone, site):
    box = Box(phone, site.url)
    phone.keyboard.press("/")
    expect(box.input).to_be_focused()
    phone.keyboard.type("patzer np")
    expect(box.input).to_have_value("patzer np")
    second = box.find("parade")[1]
    phone.keyboard.press("Escape")
    expect(box.dialog).to_be_hidden()
    for key in ("/", "ArrowDown", "ArrowDown", "n", "Enter"):
        phone.keyboard.press(key)
    expect(phone).to_have_url(site.url + second)


def test_nothing_of_it_loads_until_it_opens(phone, site):
    requested = []
    phone.on("request", lambda request: requested.append(request.url))
    box = Box(phone, site.url)
    phone.wait_for_load_state("networkidle")
    engine = re.compile(r"search(\.json|_index|\.\w+\.min\.js|/ranking)")
    assert list(filter(engine.search, requested)) == []
    box.open().find("axt")
    assert list(filter(engine.search, requested))


@pytest.mark.parametrize("answer", [{"status": 503}, {"body": "<h1>Hotspot</h1>"}])
def test_a_failed_index_is_reported_and_can_be_retried(phone, site, problems, answer):
    problems.allow(r"search\.json")
    phone.route("**/search.json", lambda route: route.fulfill(**answer))
    box = Box(phone, site.url).open()
    box.input.fill("patzer")
    again = box.dialog.get_by_role("button", name="Erneut versuchen")
    expect(again).to_be_visible()
    phone.unroute("**/search.json")
    again.click()
    expect(box.results.first).to_contain_text("Patzer")


def test_it_works_with_the_server_gone(page, publish):
    server = publish()
    page.goto(server.url)
    expect(page.locator("offline-status")).to_have_attribute("data-state", "ready")
    root = server.url
    server.stop()
    box = Box(page, root).open()
    assert box.find("Reittier")[0] == "reka/sonderfaelle/#r13"
    box.results.first.click()
    expect(page.locator("#r13")).to_be_in_viewport()
