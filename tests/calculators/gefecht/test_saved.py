"""Tests how saved fighters and encounters get into `gefecht`, and from there to the Spieltisch."""

from urllib.parse import parse_qsl

import pytest

from kampfregeln.calculators.links import evaluate_link
from kampfregeln.rules.dice import Dice
from kampfregeln.rules.taladas.character import Weapon
from kampfregeln.spieltisch.fight_record import fight_of
from kampfregeln.storage.reading import read_text
from tests.spieltisch.screen import edit, latest, lead, row, with_class
from tests.support.group import GROUP

MARCUS, GALLIER, ALDRIC = "e" * 12, "f" * 12, "a" * 12


@pytest.fixture
def device(new_device):
    return new_device(GROUP)


@pytest.fixture
def form(drive, device):
    return drive("gefecht", device=device)


def params(form):
    return dict(parse_qsl(form.query))


def query_of(page, text):
    (link,) = (each for each in page.having("href") if each["text"] == text)
    return "?" + link["href"].partition("?")[2]


def with_bow(form, side):
    options = form.page.having("tag", "option")
    return next(
        e["value"] for e in options if e["text"] == "Marcus · Bogen" and e["value"][0] == side
    )


def wound_marcus(drive, device):
    table = drive("spieltisch", device=device).press("Furt").press("Kampf beginnen")
    return edit(table, "Marcus").fill(menge="4").press("Schaden")


def test_an_encounter_brings_the_party_along(form):
    assert params(form.press("Furt")) == {
        **{"a1-name": "Marcus", "a1-in": "18", "a1-waffe": "Dreizack:of3"},
        **{"b1-name": "Gallier", "b1-anzahl": "6", "b1-waffe": "sax", "b1-bis": "2", "v": "1"},
    }
    assert form.query == form.press("Furt").query
    assert "Rückgängig" not in [each["text"] for each in form.page.having("data-action")]


def test_what_an_encounter_replaces_can_be_brought_back(form):
    typed = form.set("a1-anzahl", "2").set("b1-anzahl", "2").query
    assert params(form.press("Furt"))["a1-name"] == "Marcus"
    assert form.press("Rückgängig").query == typed


def test_what_a_saved_fighter_lacks_is_asked_for(form):
    assert len(form.press("Überfall").page.alerts) == 3
    filled = params(form.fill(a2_schaden="1W8", b1_schaden="1W4", b2_schaden="1W6"))
    wanted = {"system": "taladas", "a1-kw": "92", "a1-lp": "40", "a1-schaden": "2W6", "a2-kw": "61"}
    assert filled.items() >= wanted.items()


def test_a_saved_fighter_replaces_the_example_and_then_multiplies(form):
    for value in (f"b//{GALLIER}", f"b//{GALLIER}", with_bow(form, "b"), f"b//{ALDRIC}", "b//weg"):
        form.act("kaempfer-dazu", value)
    foes = {name: text for name, text in params(form).items() if name.startswith("b")}
    assert (foes["b1-name"], foes["b1-anzahl"], foes["b2-waffe"]) == ("Gallier", "2", "arcus")
    assert not any(name.startswith("b3") for name in foes)


def test_the_party_comes_rested_or_as_it_is(drive, device):
    wound_marcus(drive, device)
    form = drive("gefecht", device=device)
    assert params(form.press("Eure Gruppe angeschlagen"))["a1-wunden"] == "1"
    assert "a1-wunden" not in params(form.press("Eure Gruppe ausgeruht"))


def test_each_encounter_shows_its_odds_or_what_they_lack(drive, device):
    ford, ambush = with_class(drive("kaempfer", device=device).scroll_through(), "kr-odds")
    assert ford == " Sieg: unter 1 % · kein Held fällt: unter 1 % Für Marcus"
    assert (
        ambush
        == " Für eine Schätzung fehlen bei Brunhild, Räuber und Hauptmann noch Schadenswürfel."
    )


def test_the_odds_follow_the_editor_and_are_those_of_its_link(drive, device):
    panel = drive("kaempfer", device=device).press("Furt").set("anzahl1", "1")
    answer = evaluate_link("rechner/gefecht/" + query_of(panel.page, "Im Gefecht öffnen"))[0]
    assert f"Sieg: etwa {answer.shown('a-sieg')}".replace("\u00a0", " ") in panel.page.text
    assert "Am Spieltisch aufstellen" not in panel.page.text


def test_an_encounter_opens_at_the_spieltisch(drive, device):
    query = query_of(
        drive("kaempfer", device=device).press("Furt").page, "Am Spieltisch aufstellen"
    )
    table = drive("spieltisch", query, device)
    assert (lead(table), device.text) == ("Furt", GROUP)
    (button,) = table.page.having("data-action", "angebot-aufstellen")
    for _ in range(2):
        table.act(button["data-action"], button["value"])
    assert len(with_class(table, "kr-spieltisch__fighter")) == 7
    assert lead(table.press("Kampf beginnen")) == "Marcus ist dran"


def test_a_balanced_fight_reaches_the_spieltisch_with_the_real_heroes(form, drive, device):
    form.press("Furt").set("b1-anzahl", "2").set("waffenregel", "relativ")
    query = query_of(form.page, "Am Spieltisch aufstellen")
    for _ in range(2):
        table = drive("spieltisch", query, device).press("Aufstellen")
    assert len(with_class(table, "kr-spieltisch__fighter")) == 3
    assert not device.data["archiv"]
    fight = on_the_table(device)
    (marcus,) = (each for each in fight.fighters if each.hero)
    assert (marcus.origin.id, marcus.gear.spare[1].weapon.id) == (MARCUS, "arcus")
    assert fight.options.relative_weapons


def test_a_stranger_gets_the_values_of_the_link(drive, new_device):
    link = "?system=taladas&a1-name=Ada&a1-kw=77&a1-lp=21&a1-schaden=1W8&a1-mu=90&a1-angriffe=2"
    device = new_device()
    drive("spieltisch", f"{link}&b1-anzahl=2&b1-rp=15&b1-lp=6&b1-schaden=3&v=1", device).press(
        "Aufstellen"
    )
    ada, foe, _ = on_the_table(device).fighters
    assert (ada.name, ada.hero, ada.limit, ada.damage, ada.character.attacks) == (
        "Ada",
        True,
        21,
        0,
        2,
    )
    assert (ada.weapon.kw, str(ada.weapon.damage)) == (77, "1W8")
    assert (foe.hero, foe.limit, foe.damage, foe.character.rp) == (False, 6, 0, 15)


def test_a_running_fight_is_kept(drive, device):
    wound_marcus(drive, device)
    running, query = device.text, f"?begegnung={'2' * 12}&v=1"
    table = drive("spieltisch", query, device)
    assert "Es läuft noch ein Kampf" in table.page.text
    assert "1/3" in row(table.press("Nicht aufstellen"), "Marcus") and device.text == running
    drive("spieltisch", query, device).press("Aufstellen")
    assert (len(device.data["archiv"]), device.data["kampf"]["stand"]["system"]) == (1, "taladas")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?begegnung=fremd&v=1", "nicht gespeichert"),
        ("?a1-anzahl=20&b1-anzahl=20&v=1", "40 Kämpfer"),
        ("?a1-anzahl=2&b1-anzahl=2&v=9", "neueren Version"),
    ],
)
def test_a_link_that_cannot_be_lined_up_says_why(query, cause, drive, device):
    table = drive("spieltisch", query, device)
    assert cause in table.page.alerts[0]
    assert (lead(table.press("Zum Spieltisch")), device.text) == ("Wer kämpft?", GROUP)


def on_the_table(device):
    return fight_of(read_text(device.text.encode()).document.fights.current)


def line_up(form, drive, device):
    return drive("spieltisch", "?" + form.query, device).press("Aufstellen")


def test_strangers_in_a_line_up_are_not_the_party(form, drive, device):
    odds = with_class(drive("kaempfer", device=device).scroll_through(), "kr-odds")
    line_up(form, drive, device)
    assert with_class(drive("kaempfer", device=device).scroll_through(), "kr-odds") == odds
    assert "a2-name" not in params(form.press("Eure Gruppe"))
    assert params(form)["a1-name"] == "Marcus"


def test_an_edit_to_a_saved_hero_counts_while_he_is_on_the_table(form, drive, device):
    wound_marcus(drive, device)
    drive("kaempfer", device=device).press("Marcus").set("fertigkeit", "30").press("Speichern")
    hero = params(form.send().press("Eure Gruppe angeschlagen"))
    assert (hero["a1-fertigkeit"], hero["a1-wunden"]) == ("30", "1")


@pytest.fixture
def after_an_ambush(form, drive, device):
    table = drive("spieltisch", device=device).press("Überfall").press("Kampf beginnen")
    edit(table, "Aldric").fill(menge="30").press("Schaden")
    return form.press("Überfall").fill(a2_schaden="1W8", b1_schaden="1W4", b2_schaden="1W6")


def test_a_hero_with_changed_values_stays_himself(after_an_ambush, drive, device):
    form = after_an_ambush.press("Eure Gruppe angeschlagen").fill(a1_rp="9", a2_schaden="1W8")
    assert params(form)["a1-lp"] == "10"
    assert "erholt" not in latest(line_up(form, drive, device))
    aldric, brunhild = (each for each in on_the_table(device).fighters if each.hero)
    assert (aldric.limit, aldric.damage, aldric.character.rp, aldric.origin.id) == (
        40,
        30,
        9,
        ALDRIC,
    )
    assert brunhild.weapon == Weapon("Axt", 75, Dice(1, 8))


def test_trying_a_rested_party_rests_nobody(after_an_ambush, drive, device):
    table = (
        after_an_ambush.press("Eure Gruppe ausgeruht")
        .fill(a2_schaden="1W8")
        .follow("Am Spieltisch aufstellen", device)
    )
    assert "Aldric (10/40 LP)" in table.page.text
    assert "10/40" in row(table.press("Aufstellen"), "Aldric")
    assert "40/40" in row(table.press("Gruppe ist ausgeruht"), "Aldric")


def test_a_second_weapon_comes_in_hand(form, drive, device):
    line_up(form.act("kaempfer-dazu", with_bow(form, "a")), drive, device)
    (marcus,) = (each for each in on_the_table(device).fighters if each.hero)
    assert (marcus.fighter.weapon.id, marcus.gear.spare[0].weapon.name) == ("arcus", "Dreizack")


def test_one_undo_brings_a_replaced_line_up_back(form, drive, device):
    drive("spieltisch", device=device).press("Überfall")
    before = device.document.fights.current.key
    line_up(form, drive, device).press("Rückgängig")
    assert device.document.fights.current.key == before


def test_a_party_too_large_for_a_side_is_refused(form, drive, device):
    for number in range(8):
        drive("kaempfer", f"?typ=reka&name=H{number}&held=ja&v=1", device).press("Übernehmen")
    assert "höchstens 8 Helden" in drive("kaempfer", device=device).scroll_through().page.text
    assert "höchstens 8 Gruppen" in form.press("Furt").page.alerts[0]
    assert not form.page.values
