"""Tests the equipment tables, abbreviations and the start page on a narrow phone."""

import re

import pytest
from playwright.sync_api import expect

from kampfregeln.rules.reka import WEAPONS, Trait

ARMED = [item for item in WEAPONS.values() if not item.has(Trait.UNARMED)]


@pytest.fixture
def phone(live_page, open_page):
    live_page.set_viewport_size({"width": 320, "height": 568})
    return open_page


def weapons(page):
    return page.get_by_role("table", name="Waffen", exact=True)


def expect_order(page, items):
    expect(weapons(page).get_by_role("link")).to_have_text([item.name for item in items])


def test_taps_sort_best_first_then_reversed_then_as_before(phone):
    page = phone("reka/ausruestung/")
    heading = weapons(page).get_by_role("columnheader", name="IN", exact=True)
    heading.get_by_role("button").click()
    expect_order(page, sorted(ARMED, key=lambda item: -item.in_))
    expect(heading).to_have_attribute("aria-sort", "descending")
    heading.get_by_role("button").click()
    expect_order(page, sorted(ARMED, key=lambda item: item.in_))
    heading.get_by_role("button").click()
    expect_order(page, ARMED)
    expect(page.locator("[aria-sort]")).to_have_count(0)


def test_the_keyboard_sorts_by_one_column_at_a_time(phone):
    page = phone("reka/ausruestung/")
    weapons(page).get_by_role("button", name="Waffe").press("Enter")
    expect_order(page, sorted(ARMED, key=lambda item: item.name))
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect_order(page, sorted(ARMED, key=lambda item: -item.of))
    expect(page.locator("[aria-sort]")).to_have_text(["OF"])


def test_tables_sort_after_instant_navigation(phone):
    page = phone("reka/")
    page.evaluate("window.sameDocument = true")
    page.get_by_role("article").get_by_role("link", name="Ausrüstung", exact=True).click()
    weapons(page).get_by_role("button", name="SP").click()
    expect_order(page, sorted(ARMED, key=lambda item: -item.sp))
    assert page.evaluate("window.sameDocument")


def test_a_tap_anywhere_on_a_row_opens_it_in_the_calculator(phone):
    page = phone("reka/ausruestung/")
    weapons(page).get_by_role("row", name="Falcata").click(position={"x": 270, "y": 15})
    expect(page).to_have_url(re.compile(r"/rechner/werte/\?waffe=falcata&v=1$"))
    expect(page.locator("[data-key=of]")).to_have_attribute("data-value", "15")


def test_no_cell_spills_over_at_320_px(phone):
    cells = phone("reka/ausruestung/").locator(".kr-gear tbody :is(th, td)")
    assert cells.count() > len(ARMED)
    spilling = """cells => cells
        .filter(c => c.scrollWidth > c.clientWidth + 1 || c.getBoundingClientRect().right > 320)
        .map(c => c.textContent)"""
    assert cells.evaluate_all(spilling) == []


def test_no_column_is_narrower_than_its_words(phone):
    tables = phone("reka/taktik/").locator("article .kr-table")
    assert tables.count()
    broken = """tables => tables.flatMap((table) => {
        table.style.hyphens = "none";
        const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT), found = [];
        for (let text; (text = texts.nextNode()); ) {
            for (const word of text.data.matchAll(/\\p{L}+/gu)) {
                const range = new Range();
                range.setStart(text, word.index);
                range.setEnd(text, word.index + word[0].length);
                if (range.getClientRects().length > 1) found.push(word[0]);
            }
        }
        return found;
    })"""
    assert tables.evaluate_all(broken) == []


def test_a_tap_explains_an_abbreviation_until_the_next_tap(phone):
    page = phone("taladas/")
    page.locator("abbr", has_text="RP").first.click()
    meaning = page.locator(".kr-meaning")
    expect(meaning).to_contain_text("RP: Schutz durch Rüstung")
    expect(meaning).to_be_in_viewport(ratio=1)
    page.get_by_role("heading", level=1).click()
    expect(meaning).to_be_empty()


@pytest.mark.parametrize("name", ["treffer", "schlagabtausch"])
def test_the_start_page_offers_a_hit_calculator_without_scrolling(phone, name):
    button = phone("").locator(f"article a[href$='rechner/{name}/']")
    expect(button).to_be_in_viewport(ratio=1)
