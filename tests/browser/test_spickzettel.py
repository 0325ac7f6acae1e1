"""Tests that each Spickzettel prints on one A4 page, in dark ink, from either colour scheme."""

import re

import pytest
from playwright.sync_api import expect

from kampfregeln.inputs.readings import HOUSE_NUMBERS, SWITCHES
from kampfregeln.rules.reka import ARMOUR, SHIELDS, WEAPONS

A4_POINTS = (595, 842)


@pytest.fixture
def sheet(site, new_context):
    def visit(system, **options):
        page = new_context(service_workers="block", **options).new_page()
        page.goto(f"{site.url}{system}/spickzettel/")
        return page

    return visit


def page_sizes(pdf):
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [(float(width), float(height)) for width, height in boxes]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("system", ["taladas", "reka"])
def test_it_prints_on_one_a4_page(sheet, system, scheme):
    page = sheet(system, color_scheme=scheme)
    assert page_sizes(page.pdf(format="A4")) == [pytest.approx(A4_POINTS, abs=2)]
    # Room to spare for a device with other fonts or wider margins.
    assert len(page_sizes(page.pdf(format="A4", scale=1.05))) == 1
    assert len(page_sizes(page.pdf(format="A4", scale=1.6))) > 1

    page.emulate_media(media="print")
    colours = page.locator(".kr-spickzettel :is(h2, p, th, td, .kr-badge)").evaluate_all(
        "all => all.map(element => getComputedStyle(element).color)"
    )
    assert max(sum(map(int, re.findall(r"\d+", colour)[:3])) for colour in colours) < 3 * 128


def test_it_fits_under_the_other_readings_too(sheet):
    others = {reading.name: reading.kind.options[1].id for reading in SWITCHES}
    others |= {number.name: str(number.kind.lowest) for number in HOUSE_NUMBERS}
    for system in ("taladas", "reka"):
        page = sheet(system)
        page.evaluate(
            "own => localStorage['kampfregeln.auslegungen'] = JSON.stringify(own)", others
        )
        page.reload()
        assert len(page_sizes(page.pdf(format="A4", scale=1.05))) == 1


def test_the_printed_reka_sheet_lists_all_equipment(sheet):
    page = sheet("reka")
    page.emulate_media(media="print")
    printed = page.locator(".kr-spickzettel").inner_text()
    assert [i.name for i in (WEAPONS | SHIELDS | ARMOUR).values() if i.name not in printed] == []


@pytest.mark.parametrize("system", ["taladas", "reka"])
def test_it_fits_a_small_phone_and_has_a_print_button(sheet, system):
    page = sheet(system, viewport={"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.evaluate("() => { window.print = () => { document.body.dataset.printed = 'yes' } }")
    page.get_by_role("button", name="drucken").click()
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
