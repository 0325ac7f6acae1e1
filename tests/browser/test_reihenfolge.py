"""Tests entering and sharing an order of action in the browser."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from playwright.sync_api import expect

from tests.support.pages import try_out

PAGE = "rechner/reihenfolge/"
NAME = '<b>Jörg & "Söhne" 🗡'


def field(page, name):
    return page.locator(f"kampf-rechner input[name={name}]")


def ranking(page):
    return page.locator(".kr-reihenfolge__places bdi")


def address(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def test_a_fighter_is_typed_in_shared_and_removed(open_page):
    page = open_page(PAGE)
    page.set_viewport_size({"width": 320, "height": 640})
    field(page, "name4").press_sequentially(NAME)
    page.keyboard.press("Tab")
    page.keyboard.type("83")
    expect(ranking(page)).to_have_text(["Gavin", NAME, "Räuber", "Meltrett"])
    expect(page.locator(".kr-reihenfolge__places [data-tied]")).to_contain_text(["Gleichstand"] * 2)
    expect(field(page, "wert4")).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.get_by_role("button", name="Gavin entfernen").tap()
    expect(page.locator(".kr-result .kr-lead")).to_have_text(f"{NAME} beginnt")
    page.wait_for_url(lambda url: "name1" not in url)
    friend = open_page(f"{PAGE}?{urlsplit(page.url).query}", page.context.new_page())
    expect(ranking(friend)).to_have_text([NAME, "Räuber", "Meltrett"])


def test_real_faces_and_one_tap_for_the_rest(open_page):
    page = open_page(f"{PAGE}?system=reka&name1=Livia&wert1=30&name2=Ork&wert2=9&v=1")
    page.get_by_role("radio", name="gewürfelt").check()
    field(page, "wurf1").fill("3")
    expect(page.locator(".kr-result .kr-lead")).to_have_text("Es fehlt noch 1 Wurf")
    page.get_by_role("button", name="Fehlende würfeln").tap()
    expect(page.locator("[data-key=platz2]")).to_have_text("2.")
    expect(page.locator("[data-key=ergebnis1]")).to_have_text("27")
    page.get_by_role("button", name="Würfe löschen").tap()
    expect(page.locator("[data-key=offen]")).to_have_text("2")
    page.get_by_role("button", name="Alle würfeln").tap()
    expect(page.locator("[data-key^=platz]")).to_have_text(["1.", "2."])


def test_a_long_link_loses_nothing_when_edited_before_python(new_context, site):
    context, held = new_context(service_workers="block"), []
    context.route("**/*.wasm*", lambda route: held.append(route))
    sent = {"system": "reka", "art": "gewuerfelt"}
    for n in range(1, 30):
        sent |= {f"name{n}": f"Ork {n}", f"wert{n}": str(n), f"wurf{n}": "2"}
    page = context.new_page()
    page.goto(f"{site.url}{PAGE}?{urlencode(sent)}&v=1", wait_until="domcontentloaded")
    expect(field(page, "wurf29")).to_be_visible()
    expect(field(page, "name29")).to_have_value("Ork 29")
    typed = {"wert17": "40", "name30": NAME, "wert30": "50", "wurf30": "1"}
    for name, text in typed.items():
        field(page, name).fill(text)
    page.wait_for_url(lambda url: "wurf30" in url)
    assert address(page) == sent | typed | {"v": "1"}
    expect(page.locator("kampf-rechner")).to_have_attribute("data-state", "loading")
    expect(page.locator(".kr-reihenfolge__places")).to_be_hidden()

    context.route("**/*.wasm*", lambda route: route.continue_())
    for route in held:
        route.continue_()
    rest = [f"Ork {n}" for n in range(29, 0, -1) if n != 17]
    expect(ranking(page)).to_have_text([NAME, "Ork 17", *rest])
    expect(field(page, "wurf30")).to_be_focused()
    expect(page.locator(".kr-reihenfolge__list")).to_contain_text("höchstens 30 Kämpfer")

    page.get_by_role("button", name="Zur ganzen Reihenfolge").tap()
    expect(ranking(page).first).to_be_in_viewport()
    assert address(page) == sent | typed | {"v": "1"}


def test_a_name_has_room_at_twice_the_text_size(open_page):
    page = open_page(f"{PAGE}?system=reka&name1=Livia&wert1=12&wurf1=4&v=1")
    page.evaluate("document.documentElement.style.fontSize = '40px'")
    assert field(page, "name1").bounding_box()["width"] > 200
    remove = page.get_by_role("button", name="Livia entfernen").bounding_box()
    assert remove["x"] + remove["width"] <= page.viewport_size["width"]


def test_the_examples_of_both_systems_are_live(open_page):
    page = try_out(open_page("taladas/reihenfolge/"))
    field(page, "wert2").fill("90")
    expect(ranking(page)).to_have_text(["Meltrett", "Gavin", "Räuber"])
    try_out(open_page("reka/runde/"))
    expect(ranking(page)).to_have_text(["Dieb", "Schützin", "Legionär"])
    page.get_by_role("radio", name="fest").check()
    expect(ranking(page)).to_have_text(["Schützin", "Dieb", "Legionär"])


def test_each_systems_entry_opens_that_system_with_the_list_as_it_was(open_page):
    page = open_page("rechner/reihenfolge/")
    field(page, "name1").fill("Livia")
    for system in ("reka", "taladas", "reka"):
        entries = open_page("rechner/").locator(f'section[data-system="{system}"]')
        entries.get_by_role("link", name="Reihenfolge").click()
        expect(page.locator(f'[name="system"][value="{system}"]')).to_be_checked()
        expect(field(page, "name1")).to_have_value("Livia")
