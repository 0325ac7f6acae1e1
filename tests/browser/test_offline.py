"""Tests that the site works without its server after one visit."""

import re

import pytest
from playwright.sync_api import expect

from kampfregeln.calculators import NAMES

ALL_LIVE = "kampf-rechner:not([data-state=live])"


def cut_off(page, server):
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


@pytest.mark.parametrize("pages", ["/spieltisch/", pytest.param("/", marks=pytest.mark.slow)])
def test_after_one_visit_to_any_page_everything_works(shot, publish, pages):
    site, page = publish(), shot.page
    page.goto(f"{site.url}datenschutz/")
    expect(page.locator("offline-status")).to_have_text("offline bereit")
    cut_off(page, site)

    shot.open(site).answers()
    page.evaluate("self.sameDocument = true")
    addresses = re.findall("<loc>(.*?)</loc>", (site.folder / "sitemap.xml").read_text())
    assert {f"{site.url}rechner/{name}/" for name in NAMES} <= {*addresses}
    for address in [address for address in addresses if address.endswith(pages)]:
        page.evaluate(
            """(href) => {
                document.querySelector("article").dataset.left = "";
                const link = Object.assign(document.createElement("a"), { href });
                document.body.appendChild(link).click();
            }""",
            address,
        )
        expect(page.locator("article:not([data-left]) h1").first).to_be_attached()
        expect(page.locator(ALL_LIVE)).to_have_count(0)
    assert page.evaluate("self.sameDocument")

    # The search is also a module that is imported on demand.
    page.get_by_role("button", name="Suche", exact=True).click()
    page.get_by_role("searchbox").fill("Fernkampf")
    expect(page.get_by_role("dialog").locator("a[href*='fernkampf']").first).to_be_visible()


@pytest.mark.slow
def test_addresses_work_offline_however_they_are_written(shot, host):
    page = shot.page
    page.goto(host.url)
    shot.offline_state("ready")
    cut_off(page, host)
    for address in ("rechner/treffer?kw=77&v=1", "rechner/treffer/index.html?kw=77&v=1&fbclid=x"):
        page.goto(host.url + address)
        shot.answers("77/100")
    assert page.goto(f"{host.url}gibt/es/nicht/").status == 404
    expect(page.get_by_role("heading", level=1)).to_contain_text("Daneben")


@pytest.mark.slow
def test_it_does_not_say_ready_while_a_file_is_lacking(shot, host):
    host.faults["glossar/"] = "portal"
    shot.page.goto(host.url)
    shot.offline_state("failed")
    host.faults.clear()
    shot.page.locator("offline-status").get_by_role("button", name="Erneut versuchen").click()
    shot.offline_state("ready")
    cut_off(shot.page, host)
    shot.page.goto(f"{host.url}glossar/")
    expect(shot.page.get_by_role("heading", level=1)).to_contain_text("Glossar")


@pytest.mark.slow
def test_with_save_data_it_is_stored_on_request(shot, host):
    shot.page.add_init_script(
        "Object.defineProperty(navigator.connection, 'saveData', { value: 1 })"
    )
    shot.page.goto(host.url)
    shot.page.get_by_role("button", name="Offline speichern").click()
    shot.offline_state("ready")


def test_it_can_be_installed(shot, site):
    shot.page.goto(f"{site.url}taladas/fernkampf/")
    devtools = shot.page.context.new_cdp_session(shot.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == manifest["manifest"]["startUrl"] == site.url
    assert manifest["manifest"]["display"] == "kStandalone"
    icons = manifest["manifest"]["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    measure = """async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return `${image.width}x${image.height}`;
    }"""
    for icon in icons:
        assert shot.page.evaluate(measure, icon["url"]) == icon["sizes"]
