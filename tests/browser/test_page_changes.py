"""Tests changes of page when the next page is slow to come, or does not come at all."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import FOLLOW_LINK

RULES = "reka/ausruestung/"
ARENA = "reka/arena/"
# The theme notes a position 100 ms after it was reached.
SCROLL = """async (top) => {
    scrollTo(0, top);
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await new Promise((noted) => setTimeout(noted, 200));
}"""


@pytest.fixture
def tab(new_context, site):
    page = new_context(service_workers="block").new_page()
    page.goto(site.url + RULES, wait_until="networkidle")
    return page


def arrive_late(page, url, leave):
    """Holds `url` back, and scrolls the page that is still shown."""
    heading = page.locator("h1").text_content()
    held = []
    page.route(lambda asked: asked.startswith(url), lambda route: held.append(route), times=1)
    with page.expect_request(lambda request: request.url.startswith(url)) as asked:
        leave()
    assert not asked.value.is_navigation_request()
    page.evaluate(SCROLL, 300)
    held[0].continue_()
    expect(page.locator("h1")).not_to_have_text(heading)


def test_a_page_opens_at_its_top(tab, site):
    arrive_late(tab, site.url + ARENA, lambda: tab.evaluate(FOLLOW_LINK, site.url + ARENA))
    assert tab.evaluate("scrollY") == 0


def test_a_link_to_a_passage_opens_at_the_passage(tab, site):
    link = f"{site.url}{ARENA}#beispiel-axthieb"
    arrive_late(tab, site.url + ARENA, lambda: tab.evaluate(FOLLOW_LINK, link))
    assert 0 < tab.locator("#beispiel-axthieb").bounding_box()["y"] < 200


def test_back_and_forward_lead_to_where_each_page_was_left(tab, site, follow):
    tab.evaluate(SCROLL, 900)
    follow(tab, site.url + ARENA)
    tab.evaluate(SCROLL, 600)
    arrive_late(tab, site.url + RULES, lambda: tab.evaluate("history.back()"))
    assert tab.evaluate("scrollY") == 900
    arrive_late(tab, site.url + ARENA, lambda: tab.evaluate("history.forward()"))
    assert tab.evaluate("scrollY") == 600


@pytest.mark.parametrize("fault", [{"status": 503}, None], ids=["refused", "dropped"])
def test_one_failed_request_does_not_strand_a_link(tab, site, problems, fault):
    problems.allow("Failed to load resource")
    tab.route(f"**/{ARENA}", lambda r: r.fulfill(**fault) if fault else r.abort(), times=1)
    tab.evaluate(FOLLOW_LINK, f"{site.url}{ARENA}#beispiel-axthieb")
    expect(tab.locator("#beispiel-axthieb")).to_be_in_viewport()
    tab.go_back()
    expect(tab.locator("h1")).to_contain_text("Ausrüstung")


def test_another_tap_loads_a_page_whose_request_hangs(tab, site):
    link = f"{site.url}{ARENA}#beispiel-axthieb"
    tab.route(f"**/{ARENA}", lambda route: None, times=1)
    tab.evaluate(FOLLOW_LINK, link)
    expect(tab).to_have_url(link)
    tab.evaluate("performance.now = () => Infinity")
    tab.evaluate(FOLLOW_LINK, link)
    expect(tab.locator("#beispiel-axthieb")).to_be_in_viewport()


def test_a_link_within_the_page_needs_no_request(tab):
    asked = []
    tab.on("request", lambda request: asked.append(request.url))
    tab.evaluate(FOLLOW_LINK, "#stile")
    expect(tab.locator("#stile")).to_be_in_viewport()
    assert asked == []


def test_each_step_back_within_the_page_returns_to_where_it_was_left(tab, site):
    tab.evaluate(FOLLOW_LINK, site.url + ARENA)
    expect(tab.locator("#leaving")).to_have_count(0)
    for top in (100, 250, 50):
        tab.evaluate(SCROLL, top)
        tab.evaluate(FOLLOW_LINK, "#beispiel-axthieb")
        expect(tab.locator("#beispiel-axthieb")).to_be_in_viewport()
        tab.go_back()
        tab.wait_for_function("(top) => scrollY === top", arg=top)


def test_a_link_to_the_open_page_leads_to_its_top_after_a_jump(tab, site):
    for _ in range(3):
        tab.evaluate(FOLLOW_LINK, "#stile")
        expect(tab.locator("#stile")).to_be_in_viewport()
        tab.locator("header [data-drawer]").click()
        tab.locator(".kr-nav [aria-current]").click()
        expect(tab.locator("#__drawer")).not_to_be_checked()
        expect(tab.locator("h1")).to_be_in_viewport()
        expect(tab).to_have_url(site.url + RULES)
