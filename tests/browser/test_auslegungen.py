"""Tests that readings are switched where they are explained, and that all pages follow them."""

from playwright.sync_api import expect

from tests.support.pages import FOLLOW_LINK, field, shows, try_out

OWN = "JSON.parse(localStorage['kampfregeln.auslegungen'] ?? null)"


def switch(page, *labels):
    for label in labels:
        page.get_by_role("radio", name=label).check()


def test_the_next_page_follows_a_change_that_the_tab_never_heard_of(without_python, host):
    """A tab that the browser keeps for Back gets no storage events."""
    page = without_python("reka/")
    page.evaluate("""localStorage['kampfregeln.auslegungen'] = '{"gleichstand":"niemand"}'""")
    page.evaluate(FOLLOW_LINK, f"{host.url}reka/verteidigung/")
    expect(page.locator("#gleichstand").get_by_text("trifft niemand")).to_be_visible()


def test_the_book_follows_the_switches_without_python(page, without_python):
    switch(without_python("auslegungen/"), "ab 3 × WS", "niemand trifft", "Angreifer trifft")
    expect(page.get_by_text("Gespeichert.")).to_have_count(1)
    assert page.evaluate(OWN) == {"schwer": "dreifach", "gleichstand": "angreifer"}
    expect(without_python("auslegungen/").get_by_role("radio", name="ab 3 × WS")).to_be_checked()

    sheet = without_python("reka/spickzettel/").locator(".kr-spickzettel")
    expect(sheet.get_by_text("ab der dreifachen")).to_be_visible()
    expect(sheet.get_by_text("über der doppelten")).to_be_hidden()
    expect(sheet.get_by_role("row", name="ohne Rüstung")).to_have_text("ohne Rüstung 4 12")
    expect(sheet.get_by_text("trifft der Angreifer")).to_be_visible()
    for path in ("reka/wunden/", "reka/"):
        text = without_python(path).locator("article").inner_text()
        assert "dreifache" in text and "doppelte" not in text

    blow = without_python("reka/arena/").locator("kampf-rechner").last
    shows(blow, "folge", "schwere-wunde")
    expect(blow.get_by_text("bei dir „ab 3 × WS“")).to_be_visible()
    expect(blow.get_by_text("bei dir „niemand trifft“")).to_be_hidden()


def test_the_arena_keeps_its_ending_until_asked(open_page):
    page = open_page("auslegungen/")
    switch(page, "ab 3 × WS")
    blow = open_page("reka/arena/").locator("kampf-rechner").last
    shows(blow, "folge", "schwere-wunde")
    blow.get_by_role("button", name="Umrechnen").click()
    shows(blow, "folge", "wunde")
    expect(blow.get_by_text("von dir verändert")).to_be_visible()
    blow.get_by_role("button", name="Zurücksetzen").click()
    shows(blow, "folge", "schwere-wunde")
    expect(blow.get_by_text("bei dir „ab 3 × WS“")).to_be_visible()


def test_an_example_is_converted_before_python(page, without_python):
    switch(without_python("auslegungen/"), "vom Zielwert")
    without_python("taladas/parade/").get_by_role("button", name="Umrechnen").click()
    shows(page.locator(".kr-verdict"), "parade-zielwert", 20)
    assert "paradewurf=rest" in page.get_by_role("link", name="Im Rechner").get_attribute("href")


def test_a_link_keeps_its_numbers_after_adopting_and_switching_back(open_page):
    link = "rechner/treffer/?kw=78&rp=36&parade=waffe&parade-fertigkeit=45&v=1"
    for _ in range(2):
        switch(open_page("auslegungen/"), "vom Zielwert")
        page = open_page(link)
        shows(page, "parade-zielwert", 56)
        page.get_by_text("Hier gilt, anders als bei dir").click()
        page.get_by_role("button", name="Diese Auslegungen übernehmen").click()
        expect(page.get_by_text("Übernommen.")).to_be_visible()
        assert page.evaluate(OWN) == {"paradewurf": "kw"}


def test_another_tab_follows(warm_page, open_page):
    sheet = open_page("taladas/spickzettel/", warm_page.context.new_page())
    switch(open_page("auslegungen/"), "vom Zielwert")
    expect(sheet.get_by_text("Zielwert − Paradewert")).to_be_visible()


def test_tapping_the_reading_that_a_link_has_set_keeps_it(open_page):
    page = open_page("rechner/kw/?st=52&rundung=kaufmaennisch&v=1")
    expect(page.get_by_text("Hier gilt, anders als bei dir")).to_be_visible()
    page.locator("kampf-rechner summary", has_text="Auslegung").click()
    assert page.evaluate(OWN) is None
    page.get_by_role("radio", name="kaufmännisch").click()
    expect(page.get_by_text("Hier gilt, anders als bei dir")).to_be_hidden()
    assert page.evaluate(OWN) == {"rundung": "kaufmaennisch"}


def test_an_example_is_folded_until_it_is_changed(open_page):
    page = open_page("reka/verteidigung/")
    heights = page.locator("kampf-rechner").evaluate_all(
        "all => all.map((each) => each.offsetHeight)"
    )
    assert len(heights) == 3 and max(heights) < 200
    try_out(open_page("taladas/angriff/"))
    field(page, "kw").fill("80")
    shows(page, "zielwert", 44)
    expect(field(open_page("taladas/angriff/"), "kw")).to_be_visible()
