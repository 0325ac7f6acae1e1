"""Tests that a group's house rules are set in the rules, and that every page follows them."""

import json

import pytest
from playwright.sync_api import expect

from kampfregeln.inputs.readings import HOUSE_NUMBERS
from tests.browser.saving import button, store_as_version_1
from tests.browser.test_offline import cut_off
from tests.browser.test_sharing import SHARE_SHEET, last_shared
from tests.browser.test_spickzettel import page_sizes
from tests.support.pages import PYTHON_FILES, field, shows
from tests.support.paths import VERSION_1

OWN = "JSON.parse(localStorage['kampfregeln.auslegungen'] ?? null)"
SURPRISE = "Wer <b>überrumpelt</b> wird, weicht nur aus."


def play_with(page, **numbers):
    own = json.dumps({f"haus-{name}": str(value) for name, value in numbers.items()})
    page.add_init_script(f"localStorage['kampfregeln.auslegungen'] ??= '{own}'")


def visible(page, selector):
    return " ".join(page.locator(selector).first.inner_text().split())


def search(page, query):
    page.get_by_role("button", name="Suche", exact=True).click()
    page.get_by_role("searchbox").fill(query)
    return page.get_by_role("dialog").locator("li a").first


def test_a_game_master_sends_one_link_and_a_player_has_it_all_offline(new_context, publish):
    site = publish()
    master, player = (new_context().new_page() for _ in range(2))
    master.add_init_script(SHARE_SHEET)
    master.goto(f"{site.url}taladas/gezielter-angriff/")
    master.locator(".kr-way-in").tap()
    master.get_by_role("button", name="Arm oder Bein: um 5 erhöhen").tap()
    master.get_by_role("link", name="Alle Hausregeln").tap()
    master.get_by_role("textbox", name="Abzug je Wunde").fill("-2")
    master.get_by_role("radio", name="niemand trifft").check()
    master.get_by_role("link", name="Regel für ReKa schreiben").tap()
    field(master, "name").fill("Überraschung")
    field(master, "text").fill(SURPRISE)
    button(master, "Speichern").tap()
    master.get_by_role("link", name="Zur Regel").tap()
    expect(master.locator(".kr-own")).to_be_in_viewport()
    master.goto(f"{site.url}reka/ausruestung/")
    master.get_by_role("link", name="Eigene Waffe anlegen").tap()
    for name, model, of in (("Dreizack", "hasta", 9), ("Netz", "keule", 1), ("Lasso", "pugio", 0)):
        field(master, "~vorlage").select_option(model)
        expect(field(master, "of")).not_to_have_value("0")
        field(master, "name").fill(name)
        field(master, "of").fill(str(of))
        button(master, "Speichern").tap()
        button(master, "Weitere anlegen" if of else "Helden und Regeln teilen").tap()
    button(master, "Link und QR-Code").tap()
    message = last_shared(master)
    assert "3 Hausregeln und 3 Ausrüstungsstücke" in message["text"]

    player.goto(message["url"])
    button(player, "Übernehmen").tap()
    expect(player.get_by_text("Importiert")).to_be_visible()
    expect(player.locator("footer offline-status")).to_have_text("offline bereit")
    cut_off(player, site)

    player.goto(f"{site.url}reka/spickzettel/")
    player.emulate_media(media="print")
    sheet = visible(player, "article")
    wanted = SURPRISE, "bringt −2 Hausregel auf", "trifft niemand", "Dreizack", "Lasso", "von euch"
    assert [words for words in wanted if words not in sheet] == [], sheet
    assert len(page_sizes(player.pdf(format="A4"))) == 1
    player.emulate_media(media="screen")
    expect(search(player, "Arm oder Bein zielen")).to_contain_text("−20 (Hausregel)")
    player.get_by_role("searchbox").fill("überrumpelt")
    expect(player.get_by_role("dialog").locator("li").first).to_contain_text(SURPRISE)
    expect(player.get_by_text("gibt es keine Regel")).to_be_hidden()
    player.keyboard.press("Escape")
    search(player, "Dreizack").click()
    expect(player.locator("tr[data-marked]")).to_contain_text("Hausregel")
    table = player.get_by_role("table", name="Waffen", exact=True)
    table.get_by_role("button", name="OF").click()
    expect(table.get_by_role("rowheader").first).to_contain_text("Dreizack")
    expect(table.get_by_role("rowheader").last).to_contain_text("Lasso")
    table.get_by_role("link", name="Dreizack").click()
    shows(player, "of", 21)
    player.goto(f"{site.url}rechner/treffer/")
    player.get_by_role("radio", name="Arm oder Bein").check()
    expect(player.locator("kampf-rechner")).to_have_attribute("data-state", "live")
    shows(player, "zielwert", 22)


def test_a_number_is_typed_at_its_rule_and_has_a_way_back(page, without_python):
    without_python("reka/verteidigung/").locator("summary.kr-way-in").tap()
    box, rule = page.get_by_role("textbox", name="Abzug je weitere"), "#r8 + .kr-box"
    box.fill(" – 2 ")
    assert "erst −2 Hausregel, dann −4 Hausregel" in visible(page, rule)
    box.press("Enter")
    expect(box).to_have_value("-2")
    box.tap()
    page.keyboard.type("-15")
    box.press("Enter")
    expect(page.get_by_text("von −10 bis 0. Es gilt weiter −2.")).to_be_visible()
    expect(box).to_have_value("-15")
    assert page.evaluate(OWN) == {"haus-verteidigung": "-2"}
    box.fill("4")
    assert page.evaluate(OWN) == {"haus-verteidigung": "-4"}
    page.get_by_role("button", name="zurück auf −3").tap()
    assert "erst −3, dann −6" in visible(page, rule) and "Hausregel" not in visible(page, rule)
    assert page.evaluate(OWN) == {"haus-verteidigung": "-3"}

    less = page.get_by_role("button", name="um 1 senken").first
    place = less.bounding_box()
    less.tap()
    assert less.bounding_box() == pytest.approx(place, abs=1)


def test_a_penalty_that_is_typed_without_its_minus_shows_as_a_bonus(page, without_python):
    box = without_python("auslegungen/").get_by_role("textbox", name="Arm oder Bein")
    box.fill("20 %")
    box.press("Enter")
    expect(box).to_have_value("+20")
    expect(page.get_by_text("Gespeichert als Bonus")).to_be_visible()
    page.get_by_role("button", name="Arm oder Bein: Vorzeichen").tap()
    assert page.evaluate(OWN) == {"haus-glied": "-20"}


def test_the_first_response_shows_no_number_of_the_source(page, host):
    play_with(page, glied=-20, wunde=-1, mittel=-5)
    host.faults["assets/*"] = "wait"

    def first_response(path):
        page.goto(host.url + path, wait_until="commit")
        expect(page.locator("footer")).to_be_attached()
        return visible(page, "article")

    assert "bekommst du −20 Hausregel auf" in first_response("taladas/gezielter-angriff/")
    assert "42 − 25 = 17" in visible(page, "article")
    assert "Im Beispiel gilt −25, bei dir −20 Hausregel" in visible(page, "article")
    assert "Abzug je Wunde: −1 Hausregel statt −3" in first_response("reka/taktik/")
    assert "Arm oder Bein −20*" in first_response("rechner/treffer/?kw=60&v=1")
    assert "bis 75 m −5*" in first_response("rechner/treffer/")
    assert "Du siegst zu" not in first_response("rechner/duell/")
    first_response("rechner/schlagabtausch/?a-wunden=2&haus-wunde=-4&v=1")
    assert "Angriff 4 gegen" in visible(page, ".kr-verdict")
    assert "je Wunde −4 (Hausregel)" in visible(page, ".kr-verdict")


def test_a_shared_rule_says_what_holds_for_the_sender(page, new_context, without_python):
    play_with(page, glied=-20)
    page.add_init_script(SHARE_SHEET)
    without_python("taladas/gezielter-angriff/").locator(".kr-box .kr-send").tap()
    message = last_shared(page)
    assert "du −20 (Hausregel) auf" in message["text"] and "stattdessen −50." in message["text"]
    assert message["text"].endswith("Bei uns gilt: Gezielt auf Arm oder Bein −20 statt −25.")

    friend = new_context(service_workers="block").new_page()
    play_with(friend, klein=-40)
    friend.goto(message["url"], wait_until="domcontentloaded")
    box = visible(friend, ".kr-box")
    assert "du −20 Hausregel auf" in box and "stattdessen −50." in box
    assert "Beim Absender gilt: Gezielt auf Arm oder Bein −20 Hausregel. Bei dir gilt −25." in box
    assert friend.evaluate(OWN) == {"haus-klein": "-40"}


def test_the_numbers_that_follow_from_a_house_number_follow_too(page, without_python):
    numbers = {each.name: each.kind.highest - 1 for each in HOUSE_NUMBERS}
    play_with(page, **{name.removeprefix("haus-"): value for name, value in numbers.items()})
    assert "OF +9 Hausregel an" in visible(without_python("reka/sonderfaelle/"), "#r13 + .kr-box")
    assert "OF −9 Hausregel, außer" in visible(page, "#r13 + .kr-box")
    assert "zusammen −5 Hausregel." in visible(without_python("reka/vorschlaege/"), "#v3 + .kr-box")
    assert "× 9 Hausregel" in visible(without_python("taladas/parade/"), ".kr-box")


def test_without_house_rules_a_rules_page_starts_no_python_for_them(page, site):
    page.goto(f"{site.url}reka/ausruestung/")
    expect(page.locator("footer offline-status")).to_have_text("offline bereit")
    assert page.workers == []
    assert visible(page, "article").count("Hausregel") == 1


def test_equipment_from_an_earlier_release_finds_its_way_into_the_table(page, host):
    page.goto(f"{host.url}datenschutz/")
    store_as_version_1(page, VERSION_1)
    page.goto(f"{host.url}reka/ausruestung/")
    name = json.loads(VERSION_1)["ausruestung"][0]["name"]
    expect(page.get_by_role("link", name=name)).to_be_visible()
    host.faults[PYTHON_FILES] = "wait"
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.get_by_role("link", name=name)).to_be_visible()
