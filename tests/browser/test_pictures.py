"""Tests that the calculators' pictures can be tapped and read in the browser."""

import pytest
from playwright.sync_api import expect

EXCHANGE = "rechner/schlagabtausch/"
# Whatever sticks out of the screen, and pairs of labels in a drawing that overlap.
FLAWS = """() => {
    const box = (node) => node.getBoundingClientRect();
    const nodes = [...document.querySelectorAll(".kr-picture *")];
    const flaws = nodes.filter((node) => box(node).left < 0 || box(node).right > innerWidth)
        .map((node) => node.outerHTML);
    const labels = nodes.filter((node) => node.localName === "text");
    labels.forEach((label, index) => labels.slice(index + 1).forEach((other) => {
        const [a, b] = [box(label), box(other)];
        if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) {
            flaws.push(`${label.textContent} / ${other.textContent}`);
        }
    }));
    return labels.length ? flaws : ["no drawing"];
}"""


def cell(page, rolls):
    return page.locator(f".kr-pictures button[value='{rolls}']")


def result(page, key):
    return page.locator(f"[data-key={key}]")


def test_a_tap_enters_the_roll_and_the_grid_stays_under_the_finger(open_page):
    page = open_page(EXCHANGE)
    # As in Safari, which does not keep the scroll position steady by itself.
    page.evaluate("document.documentElement.style.overflowAnchor = 'none'")
    cell(page, "2:4").evaluate("(cell) => cell.scrollIntoView({block: 'center'})")
    before = cell(page, "2:4").bounding_box()
    cell(page, "2:4").tap()
    expect(result(page, "schaden")).to_have_text("9")
    expect(cell(page, "2:4")).to_have_attribute("aria-current", "true")
    expect(page.locator("[name=b-wurf][value='4']")).to_be_checked()
    assert cell(page, "2:4").bounding_box() == pytest.approx(before, abs=1)


def test_a_critical_roll_by_keyboard_alone(open_page):
    page = open_page(f"{EXCHANGE}?wuerfel=krit&v=1")
    page.locator(".kr-dice button:not([tabindex])").focus()
    for key in ["ArrowUp", *["ArrowDown"] * 6, "ArrowRight", "ArrowRight", "ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".kr-dice__step")).to_contain_text("Angreifer: bisher 6.")
    expect(cell(page, "6:3")).to_be_focused()
    expect(result(page, "ausgang")).to_have_count(0)
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(result(page, "schaden")).to_have_text("9")
    expect(cell(page, "61:3")).to_be_focused()


def test_pictures_out_of_sight_are_hidden_until_they_have_caught_up(open_page):
    page = open_page("rechner/treffer/")
    # This asks an observer, and those hear in the order of their making: the page's own knows too.
    expect(page.locator(".kr-pictures")).not_to_be_in_viewport()
    page.evaluate("""() => {
        const part = (selector) => document.querySelector(selector);
        window.seen = new Set();
        new MutationObserver(() => {
            const chance = part(".kr-chances [aria-current]");
            const shown = getComputedStyle(chance).visibility === "visible";
            seen.add(`${part("[data-key=chance]").textContent}: ${shown && chance.textContent}`);
        }).observe(part("kampf-rechner"), {subtree: true, attributes: true, characterData: true});
    }""")
    page.locator("[name=kw]").fill("90")
    expect(page.locator(".kr-chances [aria-current]").first).to_have_text("54 %")
    seen = {text.replace("\u00a0", "") for text in page.evaluate("[...seen]")}
    assert seen - {"42%: 42%", "42%: false"} == {"54%: false", "54%: 54%"}
    expect(page.locator("[name=kw]")).to_be_focused()


def test_extreme_values_stay_legible_at_320_px(live_page, open_page):
    live_page.set_viewport_size({"width": 320, "height": 640})
    for path in (
        "rechner/treffer/?kw=0&parade=schild&schild-vw=60&parade-wurf=1&wurf=100",
        "rechner/treffer/?kw=87&parade=waffe&parade-fertigkeit=148&parade-wurf=12&wurf=88",
        f"{EXCHANGE}?a-mod=60&a-fertigkeit=60&a-pferd=ja&anlauf=10&wuerfel=krit",
        f"{EXCHANGE}?a-ws=60&b-ws=9&wuerfel=krit&a-wurf=555&b-wurf=666",
        f"{EXCHANGE}?a-ws=1&b-ws=7&b-mod=9",
    ):
        assert open_page(path).evaluate(FLAWS) == [], path
    sizes = cell(live_page, "1:1").bounding_box()
    assert min(sizes["width"], sizes["height"]) >= 44
