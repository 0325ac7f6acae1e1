"""Tests the slide rule's headline: at the first paint, after each input, and when Python comes."""

import random
import re

import pytest
from playwright.sync_api import expect

from kampfregeln import evaluate
from kampfregeln.inputs.query import write_query
from kampfregeln.kaempfer.examples import with_examples
from kampfregeln.storage.document import Document
from kampfregeln.storage.writing import stored_text
from kampfregeln.systems import SYSTEMS
from tests.support.attacks import own_link
from tests.support.pages import field, try_out
from tests.support.storage import FILL

ON_SHOW = """() => Object.fromEntries([...document.querySelectorAll("[data-key]")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map(({ dataset }) => [dataset.key, dataset.value]))"""
# What each frame shows in the answer, without repeats.
WATCH_FRAMES = """self.frames_ = [];
(function look() {
    const shown = document.querySelector(".kr-verdict")?.innerText;
    if (shown && shown !== frames_.at(-1)) frames_.push(shown);
    requestAnimationFrame(look);
})()"""


def agrees(page, name, params):
    shown, right = page.evaluate(ON_SHOW), evaluate(name, params).values
    assert shown.keys() & {"chance", "wunde"}, params
    assert shown == {key: str(right[key]) for key in shown}, params


@pytest.mark.parametrize("name", ["treffer", "schlagabtausch"])
def test_a_link_needs_no_file_but_its_page(name, page, host):
    host.faults["*.js"] = "missing"
    dice = random.Random(name)
    for _ in range(6):
        params = own_link(name, dice)
        page.goto(f"{host.url}rechner/{name}/{write_query(params)}")
        agrees(page, name, params)
    for odd in ("?kw=92&v=2", "?rp=3", "?nebel=1&v=1", "?a-waffe=Bogen&entfernung=nah&v=1"):
        page.goto(f"{host.url}rechner/{name}/{odd}")
        assert page.evaluate(ON_SHOW) == {}


def test_python_takes_over_unnoticed(page, host, without_python):
    page.add_init_script(WATCH_FRAMES)
    without_python("rechner/treffer/?kw=92&rp=36&entfernung=100&parade=waffe&v=1")
    agrees(page, "treffer", {"kw": 92, "rp": 36, "entfernung": 100, "parade": "waffe"})
    place = field(page, "wurf").bounding_box()
    host.faults.clear()
    expect(page.locator("kampf-rechner")).to_have_attribute("data-state", "live")
    expect(page.locator('[data-key="patzer"]')).to_be_visible()
    (only,) = (text for text in page.evaluate("frames_") if "Trefferchance" in text)
    assert "Erst höchstens 67, dann höchstens 16" in only
    assert field(page, "wurf").bounding_box() == place


def test_it_follows_the_inputs_and_python_gets_them_all(page, host, without_python):
    without_python("rechner/treffer/")
    expect(page.locator(".kr-lookup table")).to_be_hidden()
    field(page, "kw-quelle").check()
    field(page, "st").fill("90")
    expect(page.locator(".kr-readout")).to_have_text("60")
    field(page, "kw-quelle").uncheck()
    expect(field(page, "kw")).to_have_value("60")
    page.get_by_role("radio", name="kleines Ziel").click()
    page.get_by_role("button", name="bis 15 m").click()
    page.get_by_role("button", name="kleines Ziel −50 entfernen").click()
    expect(page.get_by_role("radio", name="ungezielt")).to_be_checked()
    agrees(page, "treffer", {"kw": 60, "rp": 36, "entfernung": 15})
    expect(page).to_have_url(re.compile(r"\?kw=60&rp=36&entfernung=15&v=1$"))
    field(page, "rp").fill("36 %")
    assert page.evaluate(ON_SHOW) == {}
    expect(page.get_by_role("link", name="In der Tabelle nachschlagen")).to_be_visible()
    host.faults.clear()
    expect(page.locator('[data-key="zielwert"]')).to_have_attribute("data-value", "34")


def test_typing_goes_on_while_saved_fighters_come_in(page, host, without_python):
    without_python("rechner/treffer/?v=1")
    six = stored_text(with_examples(Document(), *SYSTEMS))
    page.evaluate(FILL, six)
    field(page, "rp").click()
    page.keyboard.type("2")
    host.faults.clear()
    expect(page.locator(".kr-side")).to_have_count(2)
    page.keyboard.type("5")
    expect(page.locator('[data-key="zielwert"]')).to_have_attribute("data-value", "25")
    # From now on their room is kept free.
    page.locator(".kr-side details[open] summary").click()
    aim = page.get_by_role("radio", name="ungezielt").bounding_box()
    page.add_init_script("Worker.prototype.postMessage = () => {}")
    page.reload()
    assert page.get_by_role("radio", name="ungezielt").bounding_box() == aim


def test_what_a_weapon_allows_and_forbids_follows_too(page, without_python):
    without_python("rechner/schlagabtausch/?v=1")
    expect(field(page, "werfen")).to_be_hidden()
    field(page, "a-waffe").select_option("pilum")
    field(page, "werfen").check()
    expect(page.get_by_role("radio", name="Ausweichen")).to_be_checked()
    expect(page.get_by_role("radio", name="Abwehr")).to_be_disabled()
    agrees(page, "schlagabtausch", {"a-waffe": "pilum", "werfen": "ja"})
    field(page, "b-schild").select_option("scutum")
    field(page, "a-waffe").select_option("sax")
    field(page, "b-waffe").select_option("falx")
    expect(field(page, "b-schild")).to_have_value("keiner")
    agrees(
        page,
        "schlagabtausch",
        {"a-waffe": "sax", "b-waffe": "falx", "b-verteidigung": "ausweichen"},
    )


def test_what_was_last_entered_counts_under_the_visitors_readings(page, without_python):
    without_python("rechner/schlagabtausch/?v=1")
    field(page, "a-fertigkeit").fill("16")
    page.locator("kampf-rechner summary", has_text="Auslegungen").click()
    page.get_by_role("radio", name="kritisch").click()
    without_python("rechner/schlagabtausch/")
    agrees(page, "schlagabtausch", {"a-fertigkeit": 16, "wuerfel": "krit"})
    expect(page.locator(".kr-circumstances")).to_have_text("kritisch")


def test_an_example_follows_its_inputs(page, without_python):
    try_out(without_python("taladas/fernkampf/")).get_by_role("button", name="bis 75").click()
    agrees(page, "treffer", {"kw": 92, "rp": 36, "entfernung": 75})
    page.get_by_role("button", name="Zurücksetzen").click()
    agrees(page, "treffer", {"kw": 92, "rp": 36, "entfernung": 100})


def test_an_example_that_is_changed_keeps_its_own_readings(page, without_python):
    try_out(without_python("taladas/parade/"))
    page.evaluate("""localStorage["kampfregeln.auslegungen"] = '{"paradewurf": "rest"}'""")
    field(page, "parade-fertigkeit").fill("20")
    params = {"kw": 78, "rp": 36, "parade": "waffe", "parade-fertigkeit": 20}
    agrees(page, "treffer", params)
    expect(field(page, "paradewurf")).to_have_value("kw")


def test_the_table_is_open_without_scripts(new_context, site):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"{site.url}rechner/treffer/")
    expect(page.locator(".kr-lookup table")).to_be_visible()
