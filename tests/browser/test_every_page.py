"""Tests that every players' page is accessible, narrow enough and free of errors."""

import pytest
from playwright.sync_api import expect

from tests.browser.saving import upload
from tests.support.group import GROUP
from tests.support.pages import OPEN_FOLDS, PAGES
from tests.support.paths import ROOT, VERSION_1
from tests.support.storage import FILL

pytestmark = pytest.mark.slow

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Nothing else depends on the colour scheme.
ABOUT_COLOUR = ["color-contrast", "link-in-text-block"]
VIOLATIONS = """async (runOnly) => {
    const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`));
}"""
# The theme clips what sticks out, so the page's own width does not tell.
STICKING_OUT = """() => {
    const scrolls = (element) => element.tagName !== "ARTICLE" &&
        (getComputedStyle(element).overflowX !== "visible" || scrolls(element.parentElement));
    const wide = [...document.querySelectorAll("article *")].filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const outside = width > 1 && (left < -1 || right > innerWidth + 1);
        return outside && !scrolls(element.parentElement);
    });
    const page = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls"] : [];
    return [...page, ...wide.slice(0, 3).map((element) => element.outerHTML.slice(0, 160))];
}"""
# A pinned bar half covers whichever field is at the screen's edge, until that is scrolled to.
UNPIN = """() => document
    .querySelectorAll(".kr-gefecht__group .kr-pair--pinned, .kr-spieltisch__tray")
    .forEach((bar) => { bar.style.position = "static"; })"""


def violations(page):
    # No transition is under way when the colours are measured.
    page.emulate_media(color_scheme="light", reduced_motion="reduce")
    if not page.evaluate("'axe' in self"):
        page.evaluate((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8"))
    found = page.evaluate(VIOLATIONS, {"type": "tag", "values": WCAG})
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    found += page.evaluate(VIOLATIONS, {"type": "rule", "values": ABOUT_COLOUR})
    page.emulate_media(color_scheme="light")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    return found


def check(page):
    page.evaluate(OPEN_FOLDS)
    page.evaluate(UNPIN)
    page.evaluate("scrollTo(0, 0)")
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate(STICKING_OUT) == []
    assert violations(page) == []
    page.set_viewport_size({"width": 360, "height": 740})
    page.evaluate("document.documentElement.style.fontSize = '250%'")
    assert page.evaluate(STICKING_OUT) == [], "at 200 % text size"
    page.evaluate("document.documentElement.style.fontSize = ''")


def press(page, name):
    page.locator("kampf-rechner").get_by_role("button", name=name).first.click()


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path or "start")
def test_page(path, open_page):
    check(open_page(path))


def test_the_page_for_a_wrong_address(warm_page, open_page):
    check(open_page("404.html"))


def test_every_example_shows_its_result_without_python(warm_page, site, follow):
    warm_page.add_init_script("delete self.WebAssembly")
    warm_page.goto(site.url + PAGES[-1])
    for path in PAGES:
        follow(warm_page, site.url + path)
        expect(warm_page.locator("kampf-rechner:not([data-opened])")).to_have_count(0)
        assert warm_page.locator("kampf-rechner[data-stale]").count() == 0, path


def test_the_headers_words_keep_apart_at_any_text_size(open_page):
    narrowest_gap = """(size) => {
        document.documentElement.style.fontSize = size + "%";
        // A link that does not fit drops out of the header.
        const { bottom } = document.querySelector("header").getBoundingClientRect();
        const boxes = [...document.querySelectorAll(".kr-ways a, header svg")].map((each) => {
            const words = document.createRange();
            words.selectNodeContents(each);
            return (each.tagName === "A" ? words : each).getBoundingClientRect();
        }).filter(({ width, top }) => width && top < bottom).sort((a, b) => a.left - b.left);
        return Math.min(...boxes.slice(1).map(({ left }, n) => left - boxes[n].right));
    }"""
    page = open_page("quellen/")
    for width in (320, 360, 390, 430, 700, 1000):
        page.set_viewport_size({"width": width, "height": 700})
        for size in range(125, 251, 5):
            assert page.evaluate(narrowest_gap, size) >= 7, (width, size)


def test_the_headers_words_keep_apart_when_only_the_text_grows(open_page):
    """A phone's font setting leaves the layout's own unit, and so every breakpoint, as it is."""
    gaps = """(size) => {
        const links = [...document.querySelectorAll(".kr-ways a")];
        for (const link of links) link.style.fontSize = size + "px";
        const boxes = links.map((each) => {
            const words = document.createRange();
            words.selectNodeContents(each);
            return words.getBoundingClientRect();
        }).filter(({ width, top }) => width && top < 40);
        return boxes.slice(1).map(({ left }, n) => left - boxes[n].right);
    }"""
    page = open_page("quellen/")
    for width in (320, 360, 390, 430):
        page.set_viewport_size({"width": width, "height": 700})
        found = [gap for size in range(14, 31) for gap in page.evaluate(gaps, size)]
        assert min(found) >= 7, width


def test_the_checks_notice_a_fault(open_page):
    page = open_page("quellen/")
    page.evaluate("""() => {
        document.querySelector("h1").insertAdjacentHTML("afterend", "<input size=200>");
    }""")
    assert page.evaluate(STICKING_OUT)
    assert any(found.startswith("label:") for found in violations(page))


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("treffer", "kw"),
        ("kw", "st"),
        ("werte", "au"),
        ("schlagabtausch", "b-au"),
        ("duell", "a-fertigkeit"),
        ("vergleich", "a-fertigkeit"),
        ("reihenfolge", "wert1"),
    ],
)
def test_calculator_with_wrong_input(name, wrong, open_page):
    page = open_page(f"rechner/{name}/?unbekannt=1&v=1")
    expect(page.get_by_role("alert")).to_contain_text("unbekannt")
    page.locator(f'[name="{wrong}"]').fill("viel")
    expect(page.locator("[aria-invalid]")).to_be_visible()
    check(page)


@pytest.mark.parametrize("path", ["rechner/treffer/?kw=10&v=1", "reka/arena/", "spieltisch/"])
def test_calculator_that_cannot_run(path, warm_page, site):
    warm_page.add_init_script("delete self.WebAssembly")
    warm_page.goto(site.url + path)
    expect(warm_page.locator("kampf-rechner").first).to_have_attribute("data-state", "error")
    check(warm_page)


def test_saved_fighters_and_their_forms(open_page):
    page = open_page("kaempfer/")
    page.evaluate(FILL, VERSION_1)
    check(open_page("spieltisch/"))
    check(open_page("rechner/schlagabtausch/?a-wurf=2&b-wurf=3&v=1"))
    check(open_page("kaempfer/"))
    for name in ("Jörg", "Netz"):
        press(page, name)
        press(page, "Teilen")
        expect(page.get_by_role("img", name="QR-Code")).to_be_visible()
        check(page)
        press(page, "Abbrechen")


def test_a_gefecht_with_saved_sides_and_its_ways_onward(open_page):
    page = open_page("kaempfer/")
    upload(page, GROUP.encode())
    press(page, "Übernehmen")
    page.locator(".kr-odds").first.scroll_into_view_if_needed()
    expect(page.locator(".kr-odds").first).to_contain_text("Sieg")
    check(page)
    press(page, "Furt")
    expect(page.get_by_role("link", name="Im Gefecht öffnen")).to_be_visible()
    check(page)
    query = "?a1-anzahl=7&b1-anzahl=2&b2-name=Oberhauptmannsstellvertreter&staffel=b2&v=1"
    check(open_page(f"spieltisch/{query}"))
    check(open_page(f"rechner/gefecht/{query}"))
    press(page, "Überfall")
    expect(page.locator("[aria-invalid]").first).to_be_visible()
    check(page)


def test_wide_screen_and_open_search(warm_page, open_page):
    page = open_page("reka/ausruestung/")
    page.set_viewport_size({"width": 1400, "height": 900})
    assert violations(page) == []
    page.keyboard.press("/")
    page.keyboard.type("axt")
    expect(page.locator("header").get_by_role("link", name="Breitaxt").first).to_be_visible()
    assert violations(page) == []
