"""Tests choosing and saving fighters inside the calculators."""

import json
from urllib.parse import parse_qsl

import pytest

from kampfregeln.calculators import NAMES, calculator
from kampfregeln.calculators.views import view_of
from kampfregeln.kaempfer.examples import with_examples as adding_examples
from kampfregeln.storage.document import Document
from kampfregeln.storage.entries import SavedFighter
from kampfregeln.storage.schemas.reka import SCHEMA as REKA
from kampfregeln.storage.schemas.taladas import SCHEMA as TALADAS
from kampfregeln.storage.writing import stored_text
from kampfregeln.systems import SYSTEMS
from kampfregeln.ui.save_fold import SAVE_ACTION
from tests.support.paths import VERSION_1

JOERG = '<b>Jörg & "Söhne" 🗡'


@pytest.fixture
def with_examples(new_device):
    return new_device(stored_text(adding_examples(Document(), *SYSTEMS)))


def params(form):
    return {name: text for name, text in parse_qsl(form.query) if name != "v"}


def chosen(form):
    return [e["text"] for e in form.page.having("aria-pressed", "true") if "data-action" in e]


def test_archer_at_kobold(drive, with_examples):
    form = drive("treffer", device=with_examples).press("Sandora").press("Gnaffut RP")
    assert form.set("entfernung", "150").page.values["zielwert"] == "16"
    assert chosen(form) == ["Sandora Bogen", "Gnaffut RP 36"]
    assert chosen(form.set("kw", "91")) == ["Gnaffut RP 36"]


def test_choosing_leaves_nothing_stale_in_taladas(drive, with_examples):
    link = "?kw=5&schaden=1W6&rp=9&parade=schild&schild-vw=7&wurf=3&parade-wurf=4&entfernung=20"
    form = drive("treffer", link, with_examples).press("Arrakh").press("Gavin RP")
    values = {"kw-quelle": "werte", "st": "66", "mu": "83", "ge": "78", "fertigkeit": "85"}
    assert params(form) == values
    assert params(form.set("entfernung", "75").press("Sandora")) == {"kw": "92"}


def test_choosing_leaves_nothing_stale_in_reka(drive, with_examples):
    attacker = "a-waffe=pilum&a-schild=parma&a-pferd=ja&anlauf=2&a-mod=3&a-enge=ganz&a-wurf=2"
    defender = "b-wunden=2&b-bisher-abwehr=2&b-deckung=kopf&b-mod=1&b-wurf=4&b-helm=ja"
    form = drive("schlagabtausch", f"?{attacker}&{defender}", with_examples)
    form.act("tauschen").press("Fortunatus").press("Barbatus", 1).act("tauschen")
    barbatus = {"a-fertigkeit": "15", "a-in": "13", "a-au": "14", "a-waffe": "breitaxt"}
    fortunatus = {"b-fertigkeit": "9", "b-waffe": "sax", "b-verteidigung": "ausweichen"}
    assert params(form) == barbatus | fortunatus


def test_a_new_attacker_ends_the_attack_and_leaves_the_defender(drive, with_examples):
    form = drive("schlagabtausch", "?b-wunden=2&b-bisher-abwehr=2&b-mod=1", with_examples)
    assert params(form.press("Fortunatus")) == {
        "a-fertigkeit": "9",
        "a-waffe": "sax",
        "b-wunden": "2",
        "b-verteidigung": "ausweichen",
        "b-bisher-abwehr": "2",
    }
    assert "b-bisher-abwehr" not in params(form.press("Fortunatus", 1))


def test_a_new_target_leaves_the_attackers_part_of_the_attack(drive, with_examples):
    link = "?kw=60&entfernung=75&gezielt=klein&parade=waffe&parade-wurf=3&wurf=4&v=1"
    kept = {"kw": "60", "rp": "36", "entfernung": "75", "gezielt": "klein"}
    assert params(drive("treffer", link, with_examples).press("Gnaffut RP")) == kept


def lines(form):
    sides = form.page.having("class", "kr-side")
    return [form.page.inside(side, "summary")[0]["text"] for side in sides]


def test_a_chosen_fighter_is_one_line_and_his_values_are_folded_away(drive, with_examples):
    form = drive("treffer", "?kw=61&v=1", with_examples).press("Gnaffut RP")
    assert lines(form) == ["Angreifer KW 61", "Gegner Gnaffut · RP 36"]
    assert lines(form.press("Arrakh"))[0] == "Angreifer Arrakh · KW 78"
    assert not form.page.having("open")
    assert form.set("st", "x").page.having("open")


def test_a_wound_does_not_cost_a_fighter_his_name(drive, with_examples):
    form = drive("schlagabtausch", device=with_examples).press("Barbatus").set("a-wunden", "1")
    assert lines(form)[0] == "Angreifer Barbatus · OF 16"
    assert lines(form.set("a-waffe", "sax"))[0] == "Angreifer Fertigkeit 15 · Langmesser"


def test_a_fighter_from_kampfwerte_leaves_the_last_one_his_wounds(drive, with_examples):
    page = drive("werte", "?wunden=2&v=1").page
    (link,) = (each for each in page.having("data-amends") if each["text"] == "Damit angreifen")
    given = dict(parse_qsl(link["href"].partition("?")[2]))
    form = drive("schlagabtausch", device=with_examples).press("Barbatus").set("a-wunden", "1")
    form.send(
        *({"set": name, "value": given.get(name, "")} for name in link["data-amends"].split())
    )
    assert params(form)["a-wunden"] == "2"
    assert params(form.press("Barbatus"))["a-wunden"] == "1"


def test_fighters_keep_their_names_through_a_swap(drive, new_device):
    twins = tuple(SavedFighter.of(REKA, {"name": f"Ork {n}"}, f"{n:012}") for n in range(9))
    form = drive("schlagabtausch", device=new_device(stored_text(Document(twins))))
    form.act("kaempfer-waehlen", f"a-/0/{8:012}").act("kaempfer-waehlen", f"b-/0/{1:012}").act(
        "tauschen"
    )
    assert [line.split(" · ")[0] for line in lines(form)] == [
        "Angreifer Ork 1",
        "Verteidiger Ork 8",
    ]


def test_six_fighters_with_two_weapons_each_are_all_chips(drive, new_device):
    arms = {"waffe1": "Axt", "waffe2": "Dolch"}
    six = tuple(SavedFighter.of(TALADAS, {"name": f"W{n}", **arms}) for n in range(6))
    page = drive("treffer", device=new_device(stored_text(Document(six)))).page
    assert [each["tag"] for each in page.having("data-action", "kaempfer-waehlen")] == [
        "button"
    ] * 18


def test_the_example_gives_a_players_fighter_nothing_unseen(drive, device):
    form = drive("schlagabtausch", device=device).fill(a_waffe="gladius", a_fertigkeit="11")
    form.set("~name", "Ada").press("Angreifer speichern")
    assert device.fighters["Ada"] == {"fertigkeit": "11", "waffe": "gladius"}


ROLES = [(name, role) for name in NAMES for role in view_of(name).roles if role.named]


@pytest.mark.parametrize(
    ("name", "sides"),
    [
        ("treffer", 2),
        ("kw", 1),
        ("schlagabtausch", 2),
        ("werte", 1),
        ("duell", 2),
        ("vergleich", 2),
    ],
)
def test_each_side_of_a_calculator_has_a_button_that_saves_it(name, sides, drive, device):
    form = drive(name, device=device)
    for number, button in enumerate(form.page.having("data-action", SAVE_ACTION)):
        form.set("~name", f"Ada {number}").act(SAVE_ACTION, button.get("value") or "")
    assert len(device.fighters) == sides


@pytest.mark.parametrize(("name", "role"), ROLES, ids=str)
def test_a_saved_side_comes_back(name, role, drive, device):
    form = drive(name, device=device)
    before = form.page.values
    form.set("~name", JOERG).act(SAVE_ACTION, role.key)
    assert list(device.fighters) == [JOERG]
    assert not [
        each for each in form.page.elements if each["tag"] == "b" and "Jörg" in each["text"]
    ]
    own = [
        f
        for f in calculator(name).fields
        if f.name in (role.key + "fertigkeit", "fertigkeit", "kw", "rp")
    ]
    changed = own[-1] if role.key == "verteidiger" else own[0]
    form.set(changed.name, "3").act(
        "kaempfer-waehlen", f"{role.key}/0/{device.data['kaempfer'][0]['id']}"
    )
    # The example's choice of defence belongs to the moment, not to the fighter.
    if role.key == "b-":
        form.set("b-verteidigung", calculator(name).example.get("b-verteidigung", ""))
    assert form.page.values == before


def test_saving_needs_a_name_and_sound_values(drive, device):
    form = drive("werte", device=device).press("Kämpfer speichern")
    assert form.page.alerts == ["Name: Gib einen Namen ein."]
    form.fill(au="x").set("~name", "Ada").press("Kämpfer speichern")
    assert "Prüfe erst deine Eingabe: Ausweichen (AU)." in form.page.alerts
    assert form.page.having("name", "~name")[0]["value"] == "Ada"
    assert device.text is None


def test_a_namesake_is_changed_only_on_request(drive, with_examples):
    form = drive("treffer", "?rp=11&schild-vw=3", with_examples).set("~name", "Arrakh")
    before = with_examples.fighters["Arrakh"]
    assert "gibt es schon" in form.press("Gegner speichern").page.text
    assert with_examples.fighters["Arrakh"] == before
    form.press("Werte übernehmen")
    assert with_examples.fighters["Arrakh"] == {**before, "rp": "11", "schild-vw": "3"}
    form.set("~name", "Arrakh").press("Gegner speichern").press("Zusätzlich")
    assert with_examples.fighters["Arrakh (2)"] == {"rp": "11", "schild-vw": "3"}


def test_each_weapon_is_a_choice(drive, new_device):
    form = drive("treffer", device=new_device(VERSION_1))
    assert params(form.press(f"{JOERG} Bogen"))["kw"] == "92"
    assert params(form.press(f"{JOERG} Kurzschwert"))["schaden"] == "1W6+2"


def test_one_from_the_long_list_becomes_a_chip(drive, new_device):
    many = tuple(SavedFighter.of(REKA, {"name": f"W{n}", "au": n}, f"{n:012}") for n in range(40))
    form = drive("werte", device=new_device(stored_text(Document(many))))
    assert len(form.page.having("aria-pressed")) == 5
    (option,) = (e for e in form.page.having("value") if e["text"].startswith("W33 "))
    assert chosen(form.act("kaempfer-waehlen", option["value"])) == ["W33 unbewaffnet"]


def test_own_equipment_is_offered_and_travels_in_the_link(drive, new_device, device):
    form = drive("schlagabtausch", device=new_device(VERSION_1))
    trident = next(
        e for e in form.page.elements if e["tag"] == "option" and "Dreizack" in e["text"]
    )
    form.set("a-waffe", trident["value"])
    stranger = drive("schlagabtausch", "?" + form.query, device)
    assert stranger.page.values == form.page.values
    assert any("Dreizack" in e["text"] for e in stranger.page.having("selected"))
    assert device.text is None


def test_a_ranking_holds_the_senders_equipment_not_the_visitors(drive, new_device):
    owner = new_device(VERSION_1)
    form = drive("vergleich", device=owner)
    assert params(form)["eigene-schilde"] == "Netz:df1,au2"
    assert drive("vergleich", "?" + form.query).page.values == form.page.values
    visit = drive("vergleich", "?b-waffe=sax&v=1", owner).set("b-au", "13")
    assert "eigene-waffen" not in params(visit)
    assert params(visit.press("Stattdessen"))["eigene-waffen"].startswith("Dreizack:")
    assert owner.is_as_in_version_1


def test_the_order_takes_saved_fighters_and_saves_its_own(drive, with_examples):
    form = drive("reihenfolge", "?name1=Wirt&wert1=90", with_examples).press("Gavin")
    assert params(form) == {"name1": "Wirt", "wert1": "90", "name2": "Gavin", "wert2": "83"}
    form.set("wert2", "1").press("Alle aus der Liste speichern")
    assert [with_examples.fighters[name] for name in ("Wirt", "Gavin")] == [
        {"mu": "90"},
        {"mu": "83"},
    ]
    assert params(form.set("system", "reka").press("Barbatus"))["wert3"] == "9"


def test_unreadable_data_is_reported_and_set_aside(drive, new_device):
    device = new_device('{"format": "kampfregeln", "kae')
    form = drive("kw", device=device)
    assert "nicht vollständig lesen" in form.page.alerts[0]
    assert form.page.having("data-download")
    form.set("~name", "Ada").press("Kämpfer speichern")
    assert device.aside == ['{"format": "kampfregeln", "kae']
    assert list(device.fighters) == ["Ada"]


@pytest.mark.parametrize("standalone", [True, False])
def test_success_is_not_claimed_while_nothing_can_be_written(drive, new_device, standalone):
    form = drive("kw", device=new_device(failure="full"), standalone=standalone)
    form.set("~name", "Ada").press("Kämpfer speichern")
    assert "ist voll" in form.page.alerts[0]
    assert "ist gespeichert" not in form.page.text


def update(form, name, title):
    return form.set("~name", name).press(f"{title} speichern").press("Werte übernehmen")


def test_an_update_is_shown_first_and_can_be_undone(drive, new_device):
    device = new_device(VERSION_1)
    before = device.fighters[JOERG]
    form = drive("treffer", device=device).set("rp", "25").set("~name", JOERG)
    assert "RP: 20 → 25" in form.press("Gegner speichern").page.text
    form.press("Werte übernehmen").press("Rückgängig: alte Werte")
    assert device.fighters[JOERG] == before


def test_an_update_leaves_what_the_form_hides(drive, new_device):
    device = new_device(VERSION_1)
    before = device.fighters[JOERG]
    update(drive("treffer", device=device).set("rp", "25"), JOERG, "Gegner")
    assert device.fighters[JOERG] == {**before, "rp": "25"}


def test_an_update_changes_the_weapon_he_was_chosen_with(drive, new_device):
    device = new_device(VERSION_1)
    before = device.fighters[JOERG]
    update(drive("kw", device=device).press(JOERG).set("fertigkeit", "86"), JOERG, "Kämpfer")
    update(
        drive("treffer", device=device).press(f"{JOERG} Bogen").set("kw", "93"), JOERG, "Angreifer"
    )
    assert device.fighters[JOERG] == {**before, "fertigkeit1": "86", "kw2": "93"}


def test_an_items_older_numbers_do_not_list_it_twice(drive, new_device):
    device = new_device(VERSION_1)
    drive("werte", "?waffe=Dreizack:of1", device).set("~name", "Ada").press("Kämpfer speichern")
    assert [item.name for item in device.document.equipment] == ["Dreizack", "Netz"]


def test_the_order_does_not_save_a_long_name_again(drive, new_device):
    device = new_device(stored_text(Document((SavedFighter.of(REKA, {"name": "x" * 50}),))))
    form = drive("reihenfolge", "?system=reka&name1=Lahm&wert1=-2", device).press("xxx")
    assert "„Lahm“ lässt sich nicht speichern" in form.press("Alle aus").page.alerts[0]
    form.set("wert1", "2").press("Alle aus")
    assert list(device.fighters) == ["x" * 50, "Lahm"]


def test_a_ranking_takes_only_what_its_link_can_hold(drive, new_device):
    items = [{"system": "reka", "name": "🗡" * 57 + str(n)} for n in range(30)]
    data = {"format": "kampfregeln", "version": 1, "ausruestung": items}
    form = drive("vergleich", device=new_device(json.dumps(data)))
    assert "kein Platz" in form.page.text
    assert drive("vergleich", "?" + form.query).page.values == form.page.values


def test_a_link_that_was_left_before_python_came_keeps_its_values_but_not_its_readings(drive):
    form = drive("treffer", "?st=66&mu=83&ge=78&fertigkeit=85&paradewurf=rest", earlier=True)
    assert form.page.values["zielwert"] == "78"
    assert "paradewurf" not in form.query
    assert "wuerfel" not in drive("schlagabtausch", texts={"wuerfel": "krit"}).query
