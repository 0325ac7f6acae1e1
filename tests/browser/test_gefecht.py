"""Tests `gefecht` in the browser, with its ways to and from what is saved."""

import re

import pytest
from playwright.sync_api import expect

from kampfregeln import evaluate
from kampfregeln.calculators import calculator
from kampfregeln.calculators.links import link_to
from tests.browser.saving import button, upload
from tests.support.group import GROUP
from tests.support.pages import FOLLOW_LINK

EXAMPLE = calculator("gefecht").example
SMALL = {"a1-waffe": "hasta", "b2-anzahl": "2"}
# Many seconds of work.
ENDLESS = "rechner/gefecht/?a1-anzahl=15&a1-ws=33&b1-anzahl=15&b1-ws=33&wuerfel=krit&v=1"


def expect_answer(page, params):
    value = str(evaluate("gefecht", params).values["a-sieg"])
    expect(page.locator('[data-key="a-sieg"]')).to_have_attribute("data-value", value)
    expect(page.locator("kampf-rechner")).to_have_attribute("data-state", "live")


def test_a_stepper_stays_under_the_finger_and_stops_at_the_limit(open_page):
    page = open_page(link_to("gefecht", {"a1-anzahl": 2, "b1-anzahl": 26}))
    size, places = page.locator('[name="b1-anzahl"]'), set()

    def note_place():
        expect(page.locator("kampf-rechner[data-state=live]:not([data-stale])")).to_be_visible()
        places.add(size.bounding_box()["y"])

    for _ in range(3):
        button(page, "Gegnergruppe 1, Anzahl: um 1 erhöhen").click()
        note_place()
    expect(size).to_have_value("28")
    for typed in ("29", "2"):
        size.fill(typed)
        note_place()
        expect(page.get_by_role("alert")).to_have_count(int(typed == "29"))
    assert len(places) == 1


def test_balancing(open_page):
    page = open_page(link_to("gefecht", SMALL))
    page.get_by_role("radio", name="Gegner 2").check()
    page.locator('[data-action="anzahl"][value="b2/4"]').click()
    expect_answer(page, SMALL | {"b2-anzahl": 4})
    expect(page).to_have_url(re.compile("b2-anzahl=4&staffel=b2&v=1$"))
    button(page, "Schließen").click()
    expect(page).to_have_url(re.compile("b2-anzahl=4&v=1$"))
    expect(page.get_by_role("radio", name="Gegner 2")).not_to_be_checked()


def test_newer_input_replaces_a_long_job(open_page, site):
    page = open_page("rechner/kw/")
    page.evaluate(FOLLOW_LINK, site.url + ENDLESS)
    expect(page.locator(".kr-verdict").get_by_text("Vorläufig")).to_be_visible()
    expect(page.locator(".kr-verdict progress")).to_be_visible()
    expect(page.locator("[data-key]")).to_have_count(0)
    for side in "ab":
        page.fill(f'[name="{side}1-anzahl"]', "1")
    expect_answer(page, {"a1-ws": 33, "b1-ws": 33, "wuerfel": "krit"})


@pytest.mark.slow
def test_before_python_no_other_groups_pass_for_those_of_a_link(without_python):
    page = without_python(link_to("gefecht", SMALL))
    expect(page.locator('[name="a1-anzahl"]')).to_be_hidden()
    expect(page.locator('[data-key="a-sieg"]')).to_be_hidden()
    page = without_python("rechner/gefecht/")
    expect(page.locator('[data-key="a-sieg"]')).to_be_visible()
    button(page, "Gegnergruppe 1, Anzahl: um 1 erhöhen").click()
    expect(page).to_have_url(re.compile("a2-waffe=arcus.*b1-anzahl=9"))
    expect(page.locator('[data-key="a-sieg"]')).to_be_hidden()


def test_added_groups_outlive_a_reload_and_a_return(open_page, warm_page):
    page = open_page("rechner/gefecht/")
    button(page, "Neue Gruppe: Gegner").click()
    page.fill('[name="b2-name"]', "Wolf")
    expect(page).to_have_url(re.compile("b2-name=Wolf"))
    page.reload()
    expect_answer(page, EXAMPLE | {"b2-name": "Wolf"})
    expect_answer(open_page("rechner/gefecht/"), EXAMPLE | {"b2-name": "Wolf"})
    button(page, "Zurücksetzen").click()
    expect_answer(page, EXAMPLE)


def test_from_an_encounter_by_way_of_its_odds_to_the_spieltisch(open_page):
    page = open_page("kaempfer/")
    upload(page, GROUP.encode())
    button(page, "Übernehmen").click()
    button(page, "Furt").scroll_into_view_if_needed()
    button(page, re.compile("Furt.*Sieg: unter")).click()
    page.get_by_role("link", name="Im Gefecht öffnen").click()
    page.fill('[name="b1-anzahl"]', "2")
    onward = page.get_by_role("link", name="Am Spieltisch aufstellen")
    expect(onward).to_have_attribute("href", re.compile("b1-anzahl=2"))
    onward.click()
    button(page, re.compile("^Aufstellen")).click()
    expect(page.locator(".kr-spieltisch__fighter")).to_have_count(3)
    expect(page).to_have_url(re.compile("/spieltisch/$"))


def test_a_declined_line_up_leaves_the_turn_as_it_was(open_page):
    taladas = "system=taladas&a1-lp=9&a1-schaden=2&b1-lp=9&b1-schaden=2"
    page = open_page(f"spieltisch/?{taladas}&v=1")
    button(page, re.compile("^Aufstellen")).click()
    button(page, "Kampf beginnen").click()
    page.fill('[name="wurf"]', "42")
    expect(page.locator(".kr-outcome")).to_be_visible()
    open_page("spieltisch/?a1-anzahl=2&b1-anzahl=2&v=1")
    button(page, "Nicht aufstellen").click()
    expect(page.locator('[name="wurf"]')).to_have_value("42")
