"""Tests saving, sharing, exporting and importing fighters in the browser."""

import json
import re
import subprocess
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from kampfregeln.storage.reading import read_text
from kampfregeln.storage.writing import MOST_BYTES, export_text
from tests.bench.spieltisch import stored_fight
from tests.browser.saving import (
    JOERG,
    button,
    downloaded,
    names,
    save_from_calculator,
    stored,
    upload,
)
from tests.support.group import GROUP
from tests.support.paths import ROOT, VERSION_1
from tests.support.storage import EMPTY, FILL


def scan(code):
    """What a camera reads from the code on a phone's screen, which has two dots to a pixel."""
    page = code.page
    code.scroll_into_view_if_needed()
    box = code.bounding_box()
    clip = {**box, "y": box["y"] + page.evaluate("scrollY"), "scale": 2}
    shot = page.context.new_cdp_session(page).send("Page.captureScreenshot", {"clip": clip})
    pixels = page.evaluate(
        """async (bytes) => {
            const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
            const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
            canvas.drawImage(image, 0, 0);
            const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
            return JSON.stringify([[...data], width, height]);
        }""",
        list(b64decode(shot["data"])),
    )
    script = """const [data, ...size] = JSON.parse(require("fs").readFileSync(0));
        const options = { inversionAttempts: "dontInvert" };
        const code = require("jsqr")(Uint8ClampedArray.from(data), ...size, options);
        process.stdout.write(code.data);"""
    command = ["node", "--input-type=commonjs", "-e", script]
    return subprocess.run(
        command, input=pixels, cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout


def test_three_taps_from_the_open_calculator(open_page):
    page = open_page("kaempfer/")
    button(page, "Beispielkämpfer laden").click()
    expect(button(page, "Sandora")).to_be_visible()
    open_page("rechner/treffer/")
    for name in ("Sandora Bogen", "Gnaffut RP", "bis 150"):
        expect(button(page, name)).to_be_in_viewport()
        button(page, name).tap()
    expect(page.locator(".kr-verdict")).to_contain_text("Würfle 16 oder weniger")


def test_the_inputs_do_not_move_when_saved_fighters_appear(warm_page, open_page, site):
    page = open_page("rechner/werte/")
    save_from_calculator(page, "Ada")
    place = "document.querySelector('[name=waffe]').getBoundingClientRect().top + scrollY"
    page.add_init_script(
        f"addEventListener('DOMContentLoaded', () => {{ window.first = {place}; }})"
    )
    open_page("rechner/werte/")
    assert page.evaluate("window.first") == pytest.approx(page.evaluate(place), abs=1)


def test_a_visitor_who_saves_nothing_stores_no_document(open_page):
    page = open_page("rechner/treffer/")
    page.locator('[name="kw"]').fill("60")
    expect(page.locator(".kr-verdict")).to_contain_text("24")
    assert stored(page) is None
    expect(page.locator(".kr-chips--names")).to_have_count(0)


def test_names_stay_text_from_saving_to_handing_over(open_page):
    page = open_page("rechner/werte/")
    page.emulate_media(color_scheme="dark")
    save_from_calculator(page, JOERG)
    open_page("kaempfer/")
    button(page, JOERG).click()
    expect(page.locator(".kr-lead")).to_have_text(JOERG)
    button(page, "Teilen").click()
    link = scan(page.get_by_role("img", name="QR-Code"))
    assert page.locator("share-panel textarea").input_value().endswith(link)
    page.evaluate(EMPTY)
    page.goto(link)
    expect(page.locator(".kr-entry b")).to_have_text(JOERG)
    assert stored(page) is None
    button(page, "Übernehmen").click()
    expect(button(page, JOERG)).to_be_visible()
    assert names(page) == [JOERG]
    expect(page).to_have_url(link.partition("#")[0])


def test_a_calculators_code_holds_its_link_and_loads_on_demand(warm_page, open_page):
    page = open_page("rechner/schlagabtausch/?a-waffe=Dreizack:of3,sehr-lang&v=1")
    loaded = "performance.getEntriesByType('resource').some(({ name }) => name.includes('/qr-'))"
    assert not page.evaluate(loaded)
    button(page, "Teilen").click()
    assert scan(page.get_by_role("img", name="QR-Code")) == page.url
    assert page.evaluate(loaded)


def test_export_and_import(open_page):
    page = open_page("kaempfer/")
    upload(page, VERSION_1.replace("\n", "\r\n").encode("utf-16"))
    expect(page.locator("kampf-rechner")).to_contain_text("Neu: 2 Kämpfer")
    assert stored(page) is None
    button(page, "Übernehmen").click()
    exported = json.loads(downloaded(page, "Exportieren"))
    assert (exported["version"], exported["kaempfer"]) == (3, json.loads(stored(page))["kaempfer"])
    for content, cause in (
        (b"x" * (MOST_BYTES + 1), "größer als 3"),
        (b"[]", "keine Daten von"),
        (b"", "leer"),
    ):
        upload(page, content)
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(page.get_by_role("alert")).to_be_in_viewport()


def test_the_groups_code_gives_another_phone_its_heroes_and_readings(open_page):
    page = open_page("kaempfer/")
    upload(
        page, export_text(read_text(GROUP).document.with_readings({"schwer": "dreifach"})).encode()
    )
    button(page, "Übernehmen").click()
    button(page, "Helden und Regeln teilen").click()
    button(page, "Link und QR").click()
    link = scan(page.get_by_role("img", name="QR-Code"))
    page.evaluate(EMPTY)
    page.goto(link)
    button(page, "Übernehmen").click()
    expect(button(page, "Marcus")).to_be_visible()
    assert names(page) == ["Aldric", "Brunhild", "Marcus"]
    open_page("auslegungen/")
    expect(page.locator("[name=schwer][value=dreifach]")).to_be_checked()


def test_a_link_that_differs_only_in_its_fragment_opens_in_the_same_tab(open_page):
    page = open_page("kaempfer/")
    button(page, "Beispielkämpfer laden").click()
    button(page, "Sandora").click()
    link = page.locator("[data-share][data-url]").get_attribute("data-url")
    for _ in range(2):
        page.evaluate("(hash) => { location.hash = hash; }", link.partition("#")[2])
        expect(page.get_by_text("Das hast du schon")).to_be_visible()
        button(page, "Fertig").click()
        expect(button(page, "Sandora")).to_be_visible()
        expect(page).not_to_have_url(re.compile("#eintrag"))


def test_odds_come_when_they_are_seen_and_lead_to_their_gefecht(open_page):
    page = open_page("kaempfer/")
    page.set_viewport_size({"width": 360, "height": 400})
    upload(page, GROUP.encode())
    button(page, "Übernehmen").click()
    expect(page.get_by_text("Importiert")).to_be_in_viewport()
    ford = button(page, "Furt")
    expect(ford).to_contain_text("werden geschätzt")
    ford.scroll_into_view_if_needed()
    expect(ford).to_contain_text("Für Marcus")
    ford.click()
    page.get_by_role("link", name="Im Gefecht öffnen").click()
    expect(button(page, "In „Furt“ speichern")).to_be_enabled()
    page.locator("[name=b1-anzahl]").fill("2")
    button(page, "In „Furt“ speichern").click()
    expect(page.get_by_text("Die Begegnung „Furt“ ist gespeichert.")).to_be_visible()
    expect(open_page("kaempfer/").locator("[name=anzahl1]")).to_have_value("2")


def test_calculators_have_followed_an_edit_when_they_are_opened_again(open_page):
    page = open_page("kaempfer/")
    page.evaluate(FILL, GROUP)
    for path, chip in (("rechner/duell/", "Marcus Dreizack"), ("rechner/gefecht/", "Furt")):
        button(open_page(path), chip).first.click()
        expect(page).to_have_url(re.compile("Dreizack"))
    for name, field, text in (("Marcus", "fertigkeit", "18"), ("Dreizack Waffe", "of", "5")):
        button(open_page("kaempfer/"), name).first.click()
        page.locator(f"[name={field}]").fill(text)
        button(page, "Speichern").click()
        expect(page.get_by_text("ist gespeichert")).to_be_visible()
    for path, side in (("rechner/duell/", "a"), ("rechner/gefecht/", "a1")):
        expect(open_page(path).locator(f"[name={side}-fertigkeit]")).to_have_value("18")
        expect(page.locator(f"[name={side}-waffe]")).to_have_value("Dreizack:of5")


def test_back_leaves_the_editor_and_keeps_what_was_typed(open_page):
    page = open_page("kaempfer/")
    button(page, "Beispielkämpfer laden").click()
    button(page, "Sandora").click()
    page.locator("[name=mu]").fill("77")
    page.go_back()
    expect(page.get_by_text("sind noch nicht gespeichert")).to_be_in_viewport()
    button(page, "Sandora").click()
    expect(page.locator("[name=mu]")).to_have_value("77")


@pytest.mark.parametrize("refusal", [None, "AbortError", "NotAllowedError"])
def test_a_phone_exports_to_its_share_sheet_within_the_tap(warm_page, open_page, refusal):
    """Like Chromium, the stand-in promises to share any file, and refuses all but a few types."""
    warm_page.add_init_script(f"""navigator.canShare = () => true;
        navigator.storage.persist = async () => false;
        navigator.share = async ({{ files: [file] }}) => {{
            if (!(file.type === "text/plain" && /[.]te?xt$/.test(file.name))) {{
                window.shared = ["refused", ""];
                throw new DOMException("", "NotAllowedError");
            }}
            window.shared = [window.event?.type, await file.text()];
            if ({json.dumps(refusal)}) throw new DOMException("", "{refusal}");
        }};""")
    page = open_page("kaempfer/")
    button(page, "Beispielkämpfer laden").tap()
    # The advice arrives after the fighters, and the buttons stand still only then.
    expect(page.get_by_text("Exportiere sie ab und zu")).to_be_visible()
    button(page, "Exportieren").tap()
    page.get_by_role("button", name="in „Dateien“ sichern").tap()
    during, text = page.wait_for_function("() => window.shared").json_value()
    assert (during, "Sandora" in text) == ("click", True)
    if refusal:
        expect(page.get_by_role("dialog")).to_contain_text("noch nicht gesichert")
    else:
        expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.slow
def test_the_largest_export_arrives(open_page):
    page, fight = open_page("kaempfer/"), json.loads(stored_fight(6, 13_000))
    crowd = [{"system": "reka", "name": f"Wache {n}", "werte": {"au": n % 9}} for n in range(500)]
    content = json.dumps({**fight, "kaempfer": crowd}, separators=(",", ":")).encode()
    assert 0.9 * MOST_BYTES < len(content) < MOST_BYTES
    upload(page, content)
    button(page, "Übernehmen").click()
    expect(page.get_by_text("Importiert: 500 Kämpfer und ein laufender Kampf")).to_be_visible()
    assert json.loads(stored(page))["kampf"]["schritte"] == fight["kampf"]["schritte"]


@pytest.mark.parametrize("granted", [True, False])
def test_persistence_is_asked_for_and_export_advised_without_it(granted, warm_page, open_page):
    warm_page.add_init_script(
        f"navigator.storage.persist = async () => (window.asked = true, {json.dumps(granted)})"
    )
    page = open_page("rechner/werte/")
    assert not page.evaluate("window.asked")
    save_from_calculator(page, "Ada")
    assert page.evaluate("window.asked")
    expect(page.get_by_text("Exportiere sie ab und zu")).to_have_count(0 if granted else 1)
