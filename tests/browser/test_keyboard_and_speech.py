"""Tests the site by keyboard, for screen readers and with reduced motion."""

import pytest
from playwright.sync_api import expect

FOCUS = """() => {
    const { activeElement } = document;
    // The theme's switch for light and dark shows its focus on a label.
    const switchLabel = document.querySelector(".md-option + :not([hidden], input)");
    const focused = activeElement.matches(".md-option") ? switchLabel : activeElement;
    const { left, top, width, height } = focused.getBoundingClientRect();
    const onTop = document.elementFromPoint(left + width / 2, top + Math.min(height, 20) / 2);
    const label = focused.closest("label, a, button, summary") ?? focused;
    return {
        name: focused.name || focused.getAttribute("aria-label") || focused.textContent.trim(),
        inCalculator: Boolean(focused.closest("kampf-rechner")),
        seen: label.contains(onTop) || label.getClientRects().length > 1,
    };
}"""


def tab_to(page, name):
    """Nothing on the way may take the focus unseen."""
    for _ in range(80):
        page.keyboard.press("Tab")
        focus = page.evaluate(FOCUS)
        assert focus["seen"], focus
        if focus["name"].startswith(name):
            return
    pytest.fail(f"The Tab key does not reach {name}.")


@pytest.fixture
def calm(warm_page):
    warm_page.emulate_media(reduced_motion="reduce")


def test_an_attack_is_worked_out_by_keyboard(open_page, calm):
    page = open_page("rechner/treffer/")
    for name, keys in (
        ("kw", ["9", "1", "ArrowUp"]),
        ("bis 150", ["Space"]),
        ("gezielt", ["ArrowRight"]),
        ("Parade", ["Enter"]),
        ("parade", ["ArrowRight", "n", "p", "f", "s"]),
    ):
        tab_to(page, name)
        for key in keys:
            page.keyboard.press(key)
    expect(page.locator('[data-key="zielwert"]')).to_have_attribute("data-value", "-9")
    expect(page.locator('[data-key="parade-zielwert"]')).to_have_attribute("data-value", "67")
    expect(page.locator('[name="parade"][value="waffe"]')).to_be_focused()


def test_a_fighter_is_saved_by_keyboard(open_page, calm):
    page = open_page("kaempfer/")
    tab_to(page, "Neuer Kämpfer: ReKa")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    page.keyboard.type("Ada")
    tab_to(page, "Speichern")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Ada unbewaffnet")).to_be_visible()
    assert page.evaluate(FOCUS)["inCalculator"]


def test_the_menu_opens_by_keyboard_on_a_narrow_screen(open_page, calm):
    page = open_page("taladas/angriff/")
    tab_to(page, "Menü")
    page.keyboard.press("Enter")
    tab_to(page, "Fernkampf")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("Fernkampf")


@pytest.mark.parametrize("name", ["schlagabtausch", "duell", "vergleich"])
def test_each_field_is_spoken_with_its_side(name, open_page):
    page = open_page(f"rechner/{name}/")
    page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true; })")
    a, b = ("Angreifer", "Verteidiger") if name == "schlagabtausch" else ("Du", "Gegner")
    for prefix, side in (("a-", a), ("b-", b)):
        controls = page.locator(f'kampf-rechner [name^="{prefix}"]:not([type=radio]):visible')
        assert controls.count() > 10
        for control in controls.all():
            assert f'"{side}: ' in control.aria_snapshot()


def test_the_new_result_is_spoken_once(page, site):
    # A phone of its own, since the clock stops for all of its tabs.
    page.goto(f"{site.url}rechner/treffer/")
    expect(page.locator("kampf-rechner")).to_have_attribute("data-state", "live")
    page.evaluate("""() => {
        window.spoken = [];
        const live = "[role=status], [role=alert], [aria-live]:not([aria-live=off])";
        new MutationObserver((changes) => {
            const elements = changes.map(({ target: t }) => (t.closest ? t : t.parentElement));
            const regions = new Set(elements.map((element) => element?.closest(live)));
            for (const region of regions) if (region?.closest("kampf-rechner, #kr-announcer")) {
                spoken.push(region.textContent);
            }
        }).observe(document.body, { subtree: true, childList: true, characterData: true });
    }""")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.locator('[name="kw"]').click()
    for key, target in (("1", "-35"), ("0", "-26"), ("5", "69")):
        page.keyboard.type(key)
        expect(page.locator('[data-key="zielwert"]')).to_have_attribute("data-value", target)
        page.clock.run_for(300)
    page.clock.run_for(2000)
    (spoken,) = page.evaluate("spoken")
    assert "Würfle 69 oder weniger" in spoken


def test_reduced_motion_stills_everything(open_page, calm):
    page = open_page("rechner/schlagabtausch/")
    moving = """() => [...document.querySelectorAll("*")].filter((element) =>
        [null, "::before", "::after"].some((part) => {
            const style = getComputedStyle(element, part);
            const seconds = `${style.transitionDuration},${style.animationDuration}`.split(",");
            return style.scrollBehavior === "smooth" || seconds.some((s) => parseFloat(s) > 0.01);
        })).length"""
    assert page.evaluate(moving) == 0
    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate(moving) > 0
