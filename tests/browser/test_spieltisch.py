"""Fights at the Spieltisch on a phone."""

import pytest
from playwright.sync_api import expect

JOERG = '<b>Jörg & "Söhne" 🗡'
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
# Neither outside the screen nor under the header, the head or the tray.
UNCOVERED = """(element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


def button(page, name):
    return page.locator("kampf-rechner").get_by_role("button", name=name)


def lead(page):
    return page.locator(".kr-verdict .kr-lead")


def rows(page):
    return page.locator(".kr-spieltisch__fighter")


def tray(page):
    return page.locator(".kr-spieltisch__tray")


def begin(page, system, *names):
    button(page, system).tap()
    for name in names:
        button(page, f"{name} aufstellen").tap()
    expect(rows(page)).to_have_count(len(names))
    button(page, "Kampf beginnen").tap()
    expect(lead(page)).to_contain_text("ist dran")
    return page


def choose(page, name, value):
    """Without scrolling."""
    chip = page.locator(f"input[name='{name}'][value='{value}']")
    assert chip.evaluate(UNCOVERED)
    chip.tap()


def test_the_arena_is_fought_without_scrolling_and_its_log_is_copied(open_page):
    page = begin(open_page("spieltisch/"), "ReKa", "Barbatus", "Fortunatus")
    for name, outcome in (("Fortunatus", "Ausgewichen: 12 gegen 18"), ("Barbatus", "9 Schaden")):
        expect(lead(page)).to_have_text(f"{name} ist dran")
        for field, value in (("b-verteidigung", "ausweichen"), ("a-wurf", 2), ("b-wurf", 4)):
            choose(page, field, value)
        expect(tray(page)).to_contain_text(outcome)
        expect(tray(page)).to_be_in_viewport(ratio=0.99)
        button(page, "Übernehmen").tap()
    expect(rows(page).first).to_contain_text("schwer verwundet")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(page, "Alles zeigen").tap()
    button(page, "Kopieren").tap()
    expect(page.locator("share-panel")).to_contain_text("Kopiert")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "21 gegen Ausweichen 16 – Treffer, 9 Schaden, schwere Wunde" in copied


def test_a_taladas_attack_is_typed_from_parry_to_damage(open_page):
    page = begin(open_page("spieltisch/"), "Taladas", "Arrakh", "Gnaffut")
    choose(page, "parade", "waffe")
    expect(tray(page)).to_contain_text("Erst höchstens 56, dann höchstens 42")
    for label, text in (("1. Wurf", "38"), ("2. Wurf", "21"), ("Schaden", "12")):
        field = page.get_by_label(label, exact=True)
        field.press_sequentially(text)
        expect(field).to_be_focused()
    expect(tray(page)).to_contain_text("Gnaffut nimmt 12 Schaden")
    page.get_by_role("button", name="Übernehmen", exact=True).tap()
    expect(rows(page).last).to_contain_text("12 Schaden Dolch · kein Angriff übrig · 1 Parade")
    button(page, "Neue Runde").tap()
    expect(rows(page).last).to_contain_text("12 Schaden Dolch · 1 Angriff übrig")


def test_the_fight_survives_a_reload_and_a_killed_tab_with_its_undo(warm_page, open_page):
    page = begin(open_page("spieltisch/"), "ReKa", "Barbatus", "Fortunatus")
    choose(page, "a-wurf", 6)
    choose(page, "b-wurf", 1)
    expect(tray(page)).to_contain_text("Treffer: 16 gegen 12")
    page.reload()
    page.get_by_role("button", name="Übernehmen", exact=True).tap()
    expect(rows(page).last).to_contain_text("1 Wunde")
    context = page.context
    page.close(run_before_unload=False)
    page = open_page("spieltisch/", context.new_page())
    expect(lead(page)).to_have_text("Barbatus ist dran")
    button(page, "Rückgängig").tap()
    expect(rows(page).last).not_to_contain_text("Wunde")
    for _ in range(3):
        button(page, "Rückgängig").tap()
    expect(rows(page)).to_have_count(0)
    expect(button(page, "Rückgängig")).to_be_disabled()


def test_a_second_tab_follows_the_fight(open_page):
    first = begin(open_page("spieltisch/"), "ReKa", "Barbatus", "Fortunatus")
    second = open_page("spieltisch/", first.context.new_page())
    button(second, "Zug beenden").tap()
    expect(lead(second)).to_have_text("Barbatus ist dran")
    first.bring_to_front()
    expect(lead(first)).to_have_text("Barbatus ist dran")


@pytest.mark.parametrize("system", ["Taladas", "ReKa"])
def test_hostile_names_stay_text_and_fit_the_narrowest_phone(open_page, system):
    page = open_page("spieltisch/")
    page.set_viewport_size({"width": 320, "height": 640})
    button(page, system).tap()
    for count, name in enumerate((JOERG, "W" * 60), 1):
        button(page, "Kämpfer eintragen").tap()
        page.locator("input[name=name]").fill(name)
        page.get_by_role("button", name="Aufstellen", exact=True).tap()
        expect(rows(page)).to_have_count(count)
    button(page, "Kampf beginnen").tap()
    for name in (JOERG, "W" * 60):
        expect(lead(page)).to_have_text(f"{name} ist dran")
        assert page.evaluate(OVERFLOW) <= 0
        button(page, "Zug beenden").tap()
    expect(rows(page).first.locator("b")).to_have_text(JOERG)
    expect(page.locator(".kr-spieltisch__log b")).to_have_count(0)


def test_thirty_fight_and_the_next_is_refused(open_page):
    page = open_page("spieltisch/")
    add = button(page, "Gnaffut aufstellen")
    add.evaluate("(button) => { for (let n = 0; n < 30; n++) button.click(); }")
    expect(rows(page)).to_have_count(30)
    add.tap()
    expect(page.get_by_role("alert")).to_contain_text("Mehr als 30 Kämpfer")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    button(page, "Kampf beginnen").tap()
    page.get_by_label("Ziel", exact=True).select_option(label="Gnaffut 30")
    page.get_by_label("Angriffswurf").fill("2")
    page.get_by_label("Schaden", exact=True).fill("5")
    button(page, "Gnaffut 30 scheidet aus").tap()
    expect(rows(page).last).to_contain_text("5 Schaden ausgeschieden")
    expect(lead(page)).to_have_text("Gnaffut 2 ist dran")
