"""Tests sending a passage or a calculation to a friend, also when its link is damaged."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.pages import MARKED, PYTHON_FILES, field, shows, try_out

SHARE_SHEET = "navigator.share = async (message) => { (self.shared ??= []).push(message); }"
SHOT = "kw=92&rp=36&schaden=1W6%2B2&v=1"


def last_shared(page):
    return page.evaluate("shared.at(-1)")


@pytest.mark.parametrize(
    ("path", "place", "topic", "marked"),
    [
        ("taladas/angriff/#t3", ".kr-box", "Angriff (Taladas, Regel samt Auslegung)", "Du triffst"),
        (
            "reka/arena/#beispiel-axthieb",
            "#rechner-4",
            "Barbatus schlägt zurück (ReKa, Beispiel der Quelle)",
            "hebt sich die Axt",
        ),
        (
            "auslegungen/#schildbruch-immer",
            "#schildbruch-immer",
            "Schildbruch (ReKa, Auslegung)",
            "weder eine bestimmte Verteidigung",
        ),
    ],
)
def test_a_passage_is_sent_without_python_and_opens_marked(
    page, host, without_python, path, place, topic, marked
):
    page.add_init_script(SHARE_SHEET)
    without_python(path.partition("#")[0])
    assert page.evaluate(MARKED) == ""
    send = page.locator(place).get_by_role("button", name="Teilen")
    assert min(send.bounding_box()[side] for side in ("width", "height")) >= 44
    send.dblclick()
    (message,) = page.evaluate("shared")
    assert message["text"].startswith(f"{topic}: ")
    for url in (message["url"], message["url"] + ").", host.url + path + ")."):
        friend = page.context.new_page()
        friend.goto(url, wait_until="domcontentloaded")
        expect(friend).to_have_url(host.url + path)
        expect(friend.get_by_text(marked)).to_be_in_viewport()
        assert marked in friend.evaluate(MARKED)


def test_the_receiver_sees_the_senders_reading_beside_his_own(page, without_python, new_context):
    page.add_init_script(SHARE_SHEET)
    links = []
    for choice in ("Angreifer trifft", "niemand trifft"):
        without_python("auslegungen/").get_by_role("radio", name=choice).check()
        without_python("reka/verteidigung/").get_by_role("button", name="Teilen: Abwehr").tap()
        links.append(last_shared(page)["url"])
    assert "Bei Gleichstand trifft niemand (so spielen wir es)." in last_shared(page)["text"]

    def box(receiver, link):
        receiver.goto(link, wait_until="domcontentloaded")
        return " ".join(receiver.locator(".kr-box").first.inner_text().split())

    hits, misses = "Bei Gleichstand trifft der Angreifer", "Bei Gleichstand trifft niemand"
    stranger = new_context().new_page()
    for receiver, link, his, mine in (
        (stranger, links[1], misses, hits),
        (page, links[0], hits, misses),
    ):
        text = box(receiver, link)
        assert f"Beim Absender gilt: {his}" in text and f"Bei dir gilt: {mine}" in text
    assert stranger.evaluate("localStorage['kampfregeln.auslegungen']") is None
    for receiver in (page, new_context(java_script_enabled=False).new_page()):
        text = box(receiver, links[1])
        assert misses in text and hits not in text and "Absender" not in text
    expect(receiver.locator("#r6")).to_be_in_viewport()


@pytest.mark.slow
def test_a_shared_rule_opens_offline(shot, publish):
    server = publish()
    shot.open(server).settle()
    assert server.asked_for("*/*.html") == []
    root = server.url
    server.stop()
    shot.page.goto(f"{root}reka/verteidigung/r8-getrennt.html#r8")
    expect(shot.page).to_have_url(
        f"{root}reka/verteidigung/?mehrfach=getrennt&haus-verteidigung=-3#r8"
    )
    assert "Beim Absender gilt: Jede Art" in shot.page.evaluate(MARKED)


def test_a_link_within_the_site_marks_its_passage_too(open_page):
    page = open_page("auslegungen/")
    page.get_by_role("link", name="Genau der Zielwert trifft.").click()
    page.wait_for_function(f"() => ({MARKED})().includes('höchstens deinen Zielwert')")


def test_one_passage_after_another_is_copied(open_page):
    page = open_page("taladas/patzer/")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for name, anchor in (("Patzer (Taladas", "t5"), ("Sichere Treffer (Taladas", "t4")):
        button = page.get_by_role("button", name=f"Teilen: {name}")
        button.tap()
        expect(page.locator("article > share-panel")).to_contain_text("Kopiert")
        copied = page.evaluate("navigator.clipboard.readText()")
        assert copied.endswith(f"patzer/{anchor}.html#{anchor}")
    page.get_by_role("button", name="Schließen", exact=True).click()
    expect(button).to_be_focused()


def test_an_examples_one_button_sends_the_story_until_it_is_changed(open_page):
    page = try_out(open_page("taladas/fernkampf/"))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    message = page.locator("kampf-rechner share-panel textarea")
    page.get_by_role("button", name="Teilen", exact=True).tap()
    expect(message).to_have_value(re.compile("Sandora hat.*beispiel-sandora", re.DOTALL))
    page.get_by_role("button", name="bis 30 m").tap()
    expect(message).to_have_value(re.compile("56 oder weniger.*entfernung=30", re.DOTALL))
    page.get_by_role("button", name="Zurücksetzen").tap()
    expect(message).to_have_value(re.compile("Sandora hat"))


def test_an_example_passes_on_its_changes_before_python(page, without_python):
    page.add_init_script(SHARE_SHEET)
    try_out(without_python("reka/wuerfel/"))
    page.locator('[name="b-wurf"][value="4"]').tap()
    wanted = re.compile(r"schlagabtausch/\?a-wurf=663&b-wurf=4&wuerfel=krit&v=1$")
    expect(page.get_by_role("link", name="Im Rechner öffnen")).to_have_attribute("href", wanted)
    page.get_by_role("button", name="Teilen", exact=True).tap()
    assert wanted.search(last_shared(page)["url"])
    page.get_by_role("button", name="Zurücksetzen").tap()
    assert "b-wurf=2" in page.get_by_role("link", name="Im Rechner öffnen").get_attribute("href")


@pytest.mark.parametrize(
    ("name", "reading"), [("treffer", "rundung=kaufmaennisch"), ("duell", "wuerfel=krit")]
)
def test_the_senders_readings_travel_before_python(page, without_python, name, reading):
    page.add_init_script(SHARE_SHEET)
    without_python("auslegungen/").locator(
        '[name="{}"][value="{}"]'.format(*reading.split("="))
    ).tap()
    without_python(f"rechner/{name}/").get_by_role("button", name="Teilen", exact=True).tap()
    assert reading in last_shared(page)["url"]


def test_a_cut_link_is_not_passed_on_as_a_whole_one(page, without_python):
    page.add_init_script(SHARE_SHEET)
    without_python("rechner/treffer/?kw=92&rp=3").get_by_role(
        "button", name="Teilen", exact=True
    ).tap()
    assert last_shared(page)["url"].endswith("?kw=92&rp=3")


def test_the_inputs_of_a_mangled_link_wait_for_python(page, host):
    host.faults[PYTHON_FILES] = "wait"
    page.goto(f"{host.url}rechner/treffer/?kw=92&amp;rp=36&amp;v=1", wait_until="domcontentloaded")
    expect(page.locator("kampf-rechner")).to_have_attribute("data-state", "loading")
    expect(field(page, "kw")).to_be_disabled()
    host.faults.clear()
    field(page, "kw").fill("93")
    shows(page, "zielwert", 57)


def test_damaged_links_are_mended_or_named(warm_page, open_page):
    page = open_page("rechner/treffer/")
    # An input that Python has not confirmed yet must not be applied to a link.
    waiting = '{"origin": {"texts": {}}, "changes": [{"set": "kw", "value": "1"}]}'
    page.evaluate(
        "text => localStorage['kampfregeln.zuletzt.' + location.pathname] = text", waiting
    )
    for damaged in (
        SHOT.replace("&", "&#38;"),
        SHOT.replace("&", "&amp;amp;"),
        quote(SHOT, safe=""),
        quote(f"utm_source=chat&{SHOT}", safe=""),
    ):
        shows(open_page(f"rechner/treffer/?{damaged}"), "zielwert", 56)
        expect(field(page, "schaden")).to_have_value("1W6+2")
        expect(page.get_by_role("alert")).to_have_count(0)
    shows(open_page("rechner/treffer/?kw=92&rp=3"), "zielwert", 89)
    expect(page.get_by_role("alert")).to_contain_text("abgeschnitten")
    open_page("kaempfer/?typ=reka&#38;name=Marcus&#38;fertigkeit=1")
    expect(page.locator(".kr-entry b")).to_have_text("Marcus")
    expect(page.get_by_role("alert")).to_contain_text("abgeschnitten")
