"""Tests what a page shows from its first response alone, before any style sheet or script."""

import pytest
from playwright.sync_api import expect

from tests.support.house_rules import WITH_HOUSE_RULES
from tests.support.pages import MARKED, PAGES

LOOKS = """() => [...document.querySelectorAll("body *")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        const { color, background, font, border, fill } = getComputedStyle(each);
        const place = [x, y, width, height].map(Math.round);
        return [each.tagName, each.className, place, color, background, font, border, fill].join();
    })"""
DROP_SHEET = "document.querySelector('link[rel=stylesheet]').sheet.disabled = true"
LINKS = (
    "rechner/treffer/?kw=92&rp=36&entfernung=100&parade=waffe&v=1",
    "rechner/schlagabtausch/?a-waffe=arcus&b-wunden=1&wuerfel=krit&v=1",
    "rechner/duell/?a-waffe=hasta&v=1",
    "reka/wunden/r9-dreifach.html#r9",
)


@pytest.fixture
def first_response(page, host):
    """Opens a path on a line that delivers nothing but the page itself."""
    host.faults["assets/*"] = "wait"

    def visit(path):
        page.goto(host.url + path, wait_until="commit")
        expect(page.locator("footer")).to_be_attached()
        return page

    return visit


def test_a_shared_rule_is_on_screen_under_the_senders_reading(first_response):
    page = first_response("reka/verteidigung/r8-getrennt.html#r8")
    expect(page.get_by_text("Beim Absender gilt").first).to_be_in_viewport()
    assert page.evaluate(MARKED).startswith("Deine erste Abwehr")


def test_a_links_headline_and_inputs_are_on_screen(first_response):
    page = first_response("rechner/treffer/?kw=92&rp=36&entfernung=100&v=1")
    expect(page.locator(".kr-verdict [data-key=chance]")).to_have_text("16 %", use_inner_text=True)
    expect(page.locator("[name=kw]")).to_be_visible()
    expect(page.locator("[name=kw]")).to_have_value("92")


def test_whoever_reads_on_is_not_pulled_back_to_the_anchor(first_response, host):
    page = first_response("reka/verteidigung/#r8")
    expect(page.locator("#r8")).to_be_in_viewport()
    page.keyboard.press("Home")
    page.wait_for_function("() => scrollY === 0")
    host.faults.clear()
    page.wait_for_load_state()
    expect(page.locator("h1")).to_be_in_viewport()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "scheme", "stored"),
    [(390, "light", ""), (1366, "dark", ""), (390, "dark", WITH_HOUSE_RULES)],
    ids=["phone", "laptop", "house rules"],
)
def test_the_style_sheet_changes_nothing_on_its_arrival(new_context, site, width, scheme, stored):
    size = {"width": width, "height": 800}
    page = new_context(viewport=size, color_scheme=scheme, reduced_motion="reduce").new_page()
    page.add_init_script(stored)
    page.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript"))
    for path in (*PAGES, *LINKS):
        page.goto(site.url + path)
        styled = page.evaluate(LOOKS)
        page.evaluate(DROP_SHEET)
        assert page.evaluate(LOOKS) == styled, path
