"""Tests the search box in the browser. The ranking has its tests in tests/scripts/."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import MARKED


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


@pytest.fixture
def phone(new_context):
    return new_context(service_workers="block").new_page()


@pytest.fixture
def box(phone, site):
    return Box(phone, site.url).open()


def test_a_weapons_result_shows_its_numbers_and_leads_to_its_row(box):
    box.page.evaluate("window.sameDocument = true")
    box.find("falcata")
    expect(box.results.first).to_contain_text("OF +3, DF −1, SP +3")
    box.input.press("Enter")
    expect(box.dialog).to_be_hidden()
    expect(box.page.locator("tr#falcata")).to_be_in_viewport(ratio=1)
    assert box.page.evaluate("window.sameDocument")


def test_the_open_pages_system_comes_first(phone, site):
    assert Box(phone, site.url, "taladas/").open().find("blocken")[0] == "taladas/parade/"
    assert Box(phone, site.url, "reka/").open().find("blocken")[0] == "reka/verteidigung/#r6"


def test_nonsense_finds_nothing_and_says_so(box):
    for query in ("xqzvy", "<img src=qq onerror=qq>", "?!", "\\", "y" * 200):
        assert box.find(query) == []
        expect(box.dialog.get_by_role("status")).to_contain_text("Nichts gefunden")


def test_it_says_so_before_it_offers_neighbours(box):
    assert "taladas/reihenfolge/" in box.find("Überraschung")
    expect(box.dialog.get_by_role("status")).to_contain_text("„Überraschung“ gibt es keine Regel")
    assert box.find("Trebuchet Schaden")
    expect(box.dialog.get_by_role("status")).to_contain_text("„Trebuchet“ haben wir nichts")


def test_a_result_on_the_open_page_gets_the_mark(phone, site):
    box = Box(phone, site.url, "reka/wunden/")
    for query, marked in (
        ("Kettenhemd hält", "Ein Gallier"),
        ("schwere Wunde", "Übersteigt der Schaden"),
        ("Wundschwelle", "Erreicht der Schaden"),
    ):
        box.open().find(query)
        box.results.first.click()
        phone.wait_for_function(f"words => ({MARKED})().startsWith(words)", arg=marked)
        expect(phone.locator("article").get_by_text(marked).first).to_be_in_viewport()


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


def test_back_closes_it_and_leaves_no_trace(phone, site, follow):
    box = Box(phone, site.url)
    follow(phone, site.url + "glossar/")
    phone.evaluate("document.querySelector('article').id = 'same'; scrollTo(0, 900)")
    for close in (phone.go_back, box.dialog.get_by_role("button").click, phone.go_back):
        box.open().find("axt")
        close()
        expect(box.dialog).to_be_hidden()
        phone.wait_for_function("() => navigation.canGoForward")
    assert phone.evaluate("[scrollY, document.querySelector('article').id]") == [900, "same"]
    box.open().find("Reittier")
    box.results.first.click()
    expect(phone.locator("#r13")).to_be_in_viewport()
    for title in ("Glossar", "Datenschutz"):
        phone.go_back()
        expect(phone.locator("h1")).to_contain_text(title)


def test_a_calculators_address_and_inputs_outlast_it(phone, site):
    box = Box(phone, site.url, "rechner/treffer/")
    # The second input reaches the address only after a pause, when the search is open.
    phone.evaluate("""() => {
        const more = document.querySelector("[data-step='1']");
        const search = document.querySelector("kampf-suche button");
        for (const button of [more, more, search]) button.click();
    }""")
    written = re.compile("kw=80")
    expect(phone).to_have_url(written)
    assert box.find("was muss ich würfeln")[0] == "rechner/treffer/"
    box.results.first.click()
    expect(box.dialog).to_be_hidden()
    phone.wait_for_function("() => navigation.canGoForward")
    expect(phone).to_have_url(written)


def test_nothing_of_it_loads_until_it_opens(phone, site):
    requested = []
    phone.on("request", lambda request: requested.append(request.url))
    box = Box(phone, site.url)
    phone.wait_for_load_state("networkidle")
    engine = re.compile(r"search(\.json|_index|\.\w+\.min\.js)|/results-")
    assert list(filter(engine.search, requested)) == []
    box.open().find("axt")
    assert len(list(filter(engine.search, requested))) == 2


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


@pytest.mark.slow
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
