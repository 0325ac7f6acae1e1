"""Tests what a player does on a game night, in each browser engine."""

from contextlib import contextmanager

import pytest

from kampfregeln import evaluate
from kampfregeln.calculators import NAMES
from kampfregeln.calculators.links import link_to
from tests.support.required import least_params

SHOT = "rechner/treffer/?kw=92&rp=36&entfernung=75&v=1"
WORKERS = "() => window.workersStarted"
RESULTS = """() => Object.fromEntries([...document.querySelectorAll("[data-standalone] [data-key]")]
    .map(({ dataset }) => [dataset.key, dataset.value]))"""


def live(phone):
    phone.sees("kampf-rechner[data-state=live]")


def shows(phone, key, value):
    phone.sees(f'kampf-rechner[data-state=live] [data-key="{key}"][data-value="{value}"]')


def press(phone, name):
    phone.tap("kampf-rechner button", name)


def search(phone, word, title):
    phone.tap("kampf-suche > button")
    phone.type(word)
    phone.tap(f'dialog ol[data-query="{word}"] a', title)


def clipboard(phone):
    phone.run("""() => document.querySelector("h1")
        .insertAdjacentHTML("afterend", "<textarea id=chat></textarea>")""")
    phone.tap("#chat")
    phone.paste()
    return phone.until("() => document.getElementById('chat').value")


@contextmanager
def stopped(*servers):
    for server in servers:
        server.stop()
    try:
        yield
    finally:
        for server in servers:
            server.start()


def test_a_passage_opens_marked_with_the_punctuation_after_its_link(phone, site):
    phone.open(f"{site.url}taladas/angriff/#genau-der-zielwert).")
    live(phone)
    phone.sees("[data-marked]", "höchstens deinen Zielwert")
    assert phone.run("() => location.hash") == "#genau-der-zielwert"


def test_a_shared_rule_shows_the_senders_reading_with_and_without_reception(phone, site, cdn):
    def opens_the_card():
        phone.open(f"{site.url}reka/verteidigung/r6-niemand.html#r6")
        phone.sees("[data-marked] + .kr-box [data-whose=sender]", "trifft niemand")
        assert phone.run("() => location.search + location.hash") == "?gleichstand=niemand#r6"

    opens_the_card()
    phone.sees("offline-status", "offline bereit")
    phone.open(f"{site.url}taladas/")
    with stopped(site, cdn):
        opens_the_card()


def test_a_rule_is_read_changed_and_sent_to_a_friend(phone, new_phone, site, cdn, picture):
    phone.open(f"{site.url}taladas/fernkampf/")
    phone.sees("h1", "Fernkampf")
    shows(phone, "chance", "4/25")
    phone.tap(".kr-try > summary")
    press(phone, "bis 75")
    shows(phone, "chance", "9/25")
    phone.tap("kampf-rechner [data-share]")
    phone.sees("share-panel", "Kopiert")
    phone.sees("share-panel .kr-qr svg")
    picture(phone, "sharing")
    line, link = clipboard(phone).split("\n")
    assert "Würfle 36 oder weniger" in line
    assert link == site.url + SHOT

    cdn.log.clear()
    friend = new_phone()
    friend.open(link)
    shows(friend, "chance", "9/25")
    assert cdn.asked_for("*.wasm")


def test_typed_values_survive_other_pages_a_reload_and_a_new_tab(phone, site):
    phone.open(site.url + SHOT)
    live(phone)
    phone.tap("[name=kw]")
    phone.type("105")
    shows(phone, "zielwert", 49)
    assert phone.run("() => document.activeElement.name") == "kw"
    address = phone.until("() => location.search.includes('kw=105') && location.href")

    phone.tap("kampf-rechner a", "RP des Gegners")
    phone.sees("h1", "Angriff")
    live(phone)
    phone.run("() => history.back()")
    shows(phone, "zielwert", 49)
    assert phone.run(WORKERS) == 1

    phone.reload()
    shows(phone, "zielwert", 49)
    phone.replace_tab()
    phone.open(address)
    shows(phone, "zielwert", 49)
    # A snapshot that does not restore costs a second worker.
    assert phone.run(WORKERS) == 1


@pytest.mark.parametrize("name", NAMES)
def test_each_calculator_answers_as_python_does(name, phone, site):
    # An empty link means the defaults, which no built page shows.
    phone.open(site.url + link_to(name, least_params(name)))
    live(phone)
    values = evaluate(name, least_params(name)).values
    assert phone.run(RESULTS) == {key: str(value) for key, value in values.items()}


def test_the_headline_needs_no_python(new_phone, site, cdn):
    site.faults["assets/python/*"] = cdn.faults["*"] = "wait"
    try:
        phone = new_phone()
        phone.open(site.url + SHOT)
        phone.sees('[data-preview] [data-key="chance"][data-value="9/25"]')
        press(phone, "bis 15")
        phone.sees('[data-preview] [data-key="chance"][data-value="33/50"]')
    finally:
        site.faults.clear()
        cdn.faults.clear()
    shows(phone, "chance", "33/50")


def test_a_fighter_is_saved_and_found_in_a_new_tab(phone, site):
    phone.open(site.url + SHOT)
    live(phone)
    phone.tap("summary", "Meine Kämpfer")
    phone.tap("kampf-rechner label", "Name des Kämpfers")
    phone.type("Runa")
    press(phone, " speichern")
    phone.sees("kampf-rechner button", "Runa")
    phone.replace_tab()
    phone.open(f"{site.url}rechner/treffer/?kw=10&v=1")
    shows(phone, "zielwert", 10)
    press(phone, "Runa")
    shows(phone, "zielwert", 92)


def test_an_exchange_at_the_spieltisch_outlives_its_tab(phone, site, picture):
    phone.open(f"{site.url}spieltisch/")
    live(phone)
    press(phone, "ReKa")
    for name in ("Barbatus", "Fortunatus"):
        press(phone, f"{name} aufstellen")
        phone.sees(".kr-spieltisch__fighter", name)
    press(phone, "Kampf beginnen")
    phone.sees(".kr-lead", "Fortunatus ist dran")
    phone.tap("[name=b-verteidigung][value=abwehr]")
    phone.tap("[name=a-wurf][value='6']")
    phone.tap("[name=b-wurf][value='1']")
    phone.sees(".kr-spieltisch__tray", "Treffer: 16 gegen 12")
    picture(phone, "exchange")
    press(phone, "Übernehmen")
    phone.sees(".kr-spieltisch__fighter", "1 Wunde")
    phone.replace_tab()
    phone.open(f"{site.url}spieltisch/")
    phone.sees(".kr-lead", "Barbatus ist dran")
    phone.sees(".kr-spieltisch__fighter", "1 Wunde")


def test_the_menu_and_the_search_lead_to_a_rule(phone, picture):
    phone.tap(".md-header [data-drawer]")
    phone.tap(".kr-nav summary", "Taladas")
    phone.sees(".kr-nav a", "Patzer")
    picture(phone, "menu")
    phone.tap(".kr-nav a", "Patzer")
    phone.sees("h1", "Patzer")
    search(phone, "blocken", "Parade")
    phone.sees("h1", "Parade")


def test_after_one_visit_everything_works_without_a_server(new_phone, site, cdn):
    phone = new_phone()
    phone.open(f"{site.url}glossar/")
    phone.sees("footer offline-status[data-state=ready]", "offline bereit")
    with stopped(site, cdn):
        phone.replace_tab()
        phone.open(site.url + SHOT)
        shows(phone, "chance", "9/25")
        press(phone, "Teilen")
        phone.sees("share-panel .kr-qr svg")
        search(phone, "blocken", "Parade")
        phone.sees("h1", "Parade")
        # Without its slash, as a chat app may leave it. The duel's code is a pack of its own.
        phone.open(f"{site.url}rechner/duell?v=1")
        live(phone)
        assert phone.run(RESULTS) == {k: str(v) for k, v in evaluate("duell").values.items()}
        phone.open(f"{site.url}gibt/es/nicht/")
        phone.sees("h1", "Daneben")


def test_the_sites_own_copy_stands_in_for_the_cdn(new_phone, site, cdn):
    phone = new_phone()
    with stopped(cdn):
        phone.open(site.url + SHOT)
        shows(phone, "chance", "9/25")


def test_the_policy_is_enforced_and_the_probe_notes_it(phone):
    phone.run("""() => document.querySelector("h1").insertAdjacentHTML(
        "afterend", `<p id=slip onclick="this.textContent = 'ran'">harmless</p>`)""")
    phone.tap("#slip")
    assert "policy: script-src" in phone.until("() => localStorage.getItem('problems')")
    phone.sees("#slip", "harmless")
    phone.run("() => localStorage.clear()")
