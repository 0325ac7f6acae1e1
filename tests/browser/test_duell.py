"""Tests `duell`, `vergleich` and the Taktik page in the browser."""

import re

import pytest
from playwright.sync_api import expect

from kampfregeln import evaluate

HEAVY = {"b-waffe": "hasta", "bis": "4", "wuerfel": "krit"}
# Notes each state with `bis` at 4, and once the progress bar shows, runs `then`.
WATCH = """(then) => {
    const calculator = document.querySelector("kampf-rechner");
    window.seen = [];
    new MutationObserver(() => {
        if (calculator.querySelector('[name="bis"]').value !== "4") return;
        const bar = calculator.querySelector(".kr-detail progress");
        const best = calculator.querySelector('[data-key="beste-sieg"]')?.dataset.value;
        seen.push({ progress: bar?.value, best, stale: calculator.hasAttribute("data-stale") });
        if (!bar || !then) return;
        const input = calculator.querySelector(`[name="${then.name}"]`);
        input.focus();
        input.value = then.value;
        input.dispatchEvent(new Event("input", { bubbles: true }));
        then = null;
    }).observe(calculator, { subtree: true, childList: true, attributes: true });
}"""
# One duel per slice, so that even the fastest machine needs several.
THIN_SLICES = "pyodide.runPython('from kampfregeln import bridge; bridge._SLICE_SECONDS = 0')"


def expect_result(page, name, key, params):
    value = str(evaluate(name, params).values[key])
    expect(page.locator(f'[data-key="{key}"]')).to_have_attribute("data-value", value)
    return value


def start_heavy_ranking(open_page, then=None):
    page = open_page("rechner/vergleich/?b-waffe=hasta&wuerfel=krit&v=1")
    expect_result(page, "vergleich", "beste-sieg", HEAVY | {"bis": "1"})
    (python,) = (worker for worker in page.workers if worker.evaluate("'pyodide' in self"))
    python.evaluate(THIN_SLICES)
    page.get_by_text("Ende des Kampfes").click()
    page.evaluate(WATCH, then)
    page.fill('[name="bis"]', "4")
    return page


def test_a_duel_follows_its_inputs_and_its_link_comes_back(open_page):
    page = open_page("rechner/duell/?a-waffe=spatha&b-waffe=falcata&v=1")
    page.select_option('[name="b-waffe"]', "hasta")
    page.fill('[name="bis"]', "4")
    page.get_by_text("Auslegungen und Hausregeln", exact=True).locator("visible=true").first.click()
    page.check('[name="wuerfel"][value="krit"]')
    params = {"a-waffe": "spatha", **HEAVY}
    expect_result(page, "duell", "a-sieg", params)
    expect(page.locator(".kr-course tbody tr")).to_have_count(len(evaluate("duell", params).course))
    expect(page).to_have_url(re.compile(r"\?a-waffe=spatha&b-waffe=hasta&bis=4&wuerfel=krit&v=1$"))
    page.reload()
    expect_result(page, "duell", "runden-mittel", params)


def test_a_row_opens_its_duel_and_back_returns_to_the_list(open_page):
    page = open_page("rechner/vergleich/?b-waffe=falx&b-fertigkeit=14&v=1")
    params = {"b-waffe": "falx", "b-fertigkeit": "14"}
    best = expect_result(page, "vergleich", "beste-sieg", params)
    page.locator(".kr-ranking a").first.click()
    expect(page.locator('[data-key="a-sieg"]')).to_have_attribute("data-value", best)
    expect(page.locator('[data-key="a-sieg"]')).to_be_visible()
    page.go_back()
    expect_result(page, "vergleich", "beste-sieg", params)


def test_a_long_ranking_shows_progress_and_no_number_until_it_is_done(warm_page, open_page):
    page = start_heavy_ranking(open_page)
    best = expect_result(page, "vergleich", "beste-sieg", HEAVY)
    seen = page.evaluate("seen")
    shares = [state["progress"] for state in seen if state["progress"] is not None]
    assert len(set(shares)) > 10 and shares == sorted(shares) and shares[-1] < 100
    assert {state["best"] for state in seen if not state["stale"]} == {None, best}
    expect(page.locator('[name="bis"]')).to_be_focused()


def test_newer_input_replaces_a_running_ranking(warm_page, open_page):
    page = start_heavy_ranking(open_page, {"name": "b-fertigkeit", "value": "15"})
    best = expect_result(page, "vergleich", "beste-sieg", HEAVY | {"b-fertigkeit": "15"})
    assert best != str(evaluate("vergleich", HEAVY).values["beste-sieg"])
    seen = page.evaluate("seen")
    assert {state["best"] for state in seen if not state["stale"]} == {None, best}
    # The first job was dropped after one slice, and so progress never fell back.
    shares = [state["progress"] for state in seen if state["progress"] is not None]
    assert shares == sorted(shares)
    expect(page.locator('[name="b-fertigkeit"]')).to_be_focused()
    expect(page).to_have_url(re.compile("b-fertigkeit=15"))


def test_a_cell_of_the_heat_map_opens_its_duel(open_page):
    page = open_page("reka/taktik/")
    page.get_by_role("link", name="Wurfspeer gegen Speer").click()
    expect_result(page, "duell", "a-sieg", {"a-waffe": "pilum", "b-waffe": "hasta"})


@pytest.mark.parametrize("path", ["rechner/duell/", "rechner/vergleich/", "reka/taktik/"])
def test_nothing_scrolls_sideways_on_a_small_phone(live_page, open_page, path):
    live_page.set_viewport_size({"width": 320, "height": 640})
    page = open_page(path)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true })")
    too_wide = """() => [...document.querySelectorAll("html, .kr-heat, .kr-tight")]
        .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className)"""
    assert page.evaluate(too_wide) == []
