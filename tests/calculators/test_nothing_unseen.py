"""Tests that after any taps the answer depends only on what the screen names."""

import random
import re

import pytest

from kampfregeln import evaluate
from kampfregeln.calculators import calculator
from kampfregeln.inputs.kinds import Whole
from kampfregeln.storage.document import Document
from kampfregeln.storage.entries import SavedFighter
from kampfregeln.storage.schemas.systems import FIGHTER_SCHEMAS
from kampfregeln.storage.writing import stored_text
from tests.support.attacks import own_link

SAVED = {
    "taladas": {
        "Thorgal": {"st": 80, "mu": 71, "rp": 30, "waffe1": "Axt", "waffe2": "Dolch", "kw2": 40},
        "Sandora": {"waffe1": "Bogen", "kw1": 92, "schild-vw": 4},
        "Gnaffut": {"rp": 36, "waffe1": "Dolch", "fertigkeit1": 45},
        "Troll": {"st": 121, "rp": 55, "waffe1": "Keule"},
    },
    "reka": {
        "Legionär": {"waffe": "pilum", "schild": "pugnum", "ruestung": "hamata", "fertigkeit": 14},
        "Reiter": {"waffe": "hasta", "pferd": "ja", "ws": 6, "wunden": 1},
        "Schützin": {"waffe": "arcus", "au": 15},
        "Rekrut": {"waffe": "gladius", "schild": "scutum", "umschulung": 2},
    },
}
SIDES = {"Angreifer": "a-", "Verteidiger": "b-"}
_SIDE, _SIGNED = "(Angreifer|Verteidiger)", r"([+−]?\d+)"


def _parry(value):
    if int(value) % 5:
        return {"parade": "waffe", "parade-fertigkeit": 2 * int(value)}
    return {"parade": "schild", "schild-vw": int(value) // 5}


def _item(side, name):
    return {SIDES[side] + ("schild" if name.endswith("schild") else "ruestung"): name}


# How a player reads each chip.
CHIPS = {
    r"(?:bis )?([\d,]+) m .+": lambda metres: {"entfernung": metres},
    "(kleines Ziel|Arm oder Bein) .+": lambda aim: {"gezielt": aim},
    f"Modifikator {_SIGNED}": lambda n: {"mod": n},
    r"Parade [−±](\d+)": _parry,
    "Paradewert (vom .+)": lambda reading: {"paradewurf": reading},
    "kaufmännisch gerundet": lambda: {"rundung": "kaufmännisch"},
    "geworfen": lambda: {"werfen": "ja"},
    r"Anlauf (\d+)": lambda n: {"anlauf": n},
    f"{_SIDE} zu Pferd": lambda side: {SIDES[side] + "pferd": "ja"},
    rf"{_SIDE}: (\d+) Wunden?": lambda side, n: {SIDES[side] + "wunden": n},
    f"{_SIDE}: (.+ Platz)": lambda side, space: {SIDES[side] + "enge": space},
    rf"{_SIDE}: Umschulung −(\d)": lambda side, n: {SIDES[side] + "umschulung": n},
    rf"{_SIDE}: WS (\d+)": lambda side, n: {SIDES[side] + "ws": n},
    rf"{_SIDE}: (\w+)": _item,
    "Eisenschaft": lambda: {"eisenschaft": "ja"},
    r"zurückgedrängt: (\d+) × ausgewichen": lambda n: {"a-vorrunde-ausweichen": n},
    r"davor (\d+) × abgewehrt": lambda n: {"a-vorrunde-abwehr": n},
    f"Angriff {_SIGNED}": lambda n: {"a-mod": n},
    f"Verteidigung {_SIGNED}": lambda n: {"b-mod": n},
    r"Deckung \+(\d)": lambda n: {"b-deckung": {"3": "huefte", "6": "brust", "9": "kopf"}[n]},
    r"schon (\d+) × abgewehrt": lambda n: {"b-bisher-abwehr": n},
    r"schon (\d+) × ausgewichen": lambda n: {"b-bisher-ausweichen": n},
    "Ausweichbonus .+": lambda: {"ausweichbonus": "ja"},
    "relative Waffen": lambda: {"waffenregel": "relativ"},
    "Vorteil: (.+)": lambda advantage: {"vorteil": advantage},
    "kritisch": lambda: {"wuerfel": "krit"},
    "Gleichstand trifft nicht": lambda: {"gleichstand": "niemand"},
    "getrennt gezählt": lambda: {"mehrfach": "getrennt"},
    "schwere Wunde (.+)": lambda step: {"schwer": step},
}


def read_chip(text):
    match, meaning = next((m, f) for p, f in CHIPS.items() if (m := re.fullmatch(p, text)))
    return meaning(*match.groups())


def read_line(text, system):
    title, _, line = text.partition(" ")
    first, *others = line.split(" · ")
    if system == "taladas":
        name, number = line.split()[-2:]
        return {name.lower(): number}
    if first in SAVED[system]:
        # His name stands for his values and gear, but not for his state.
        own = SAVED[system][first].items()
        return {SIDES[title] + n: v for n, v in own if n not in ("pferd", "wunden", "umschulung")}
    held = zip(("waffe", "schild"), re.split(" und | mit ", first), strict=False)
    values = (part.lower().split() for part in others)
    return {SIDES[title] + name: text for name, text in (*held, *values)}


def named_on_screen(page, system):
    named = {}
    for side in page.having("class", "kr-side"):
        if "open" not in page.inside(side, "details")[0]:
            named |= read_line(page.inside(side, "summary")[0]["text"], system)
    for control in page.having("data-default"):
        if "disabled" in control or not page.is_on_show(control):
            continue
        if control["tag"] == "select":
            options = page.inside(control, "option")
            named[control["name"]] = next(each["value"] for each in options if "selected" in each)
        elif control["type"] == "text" or "checked" in control:
            named[control["name"]] = control["value"]
    for chip in page.having("data-clear"):
        named |= read_chip(chip["text"])
    return named


def tap_anything(form, dice):
    page, fields = form.page, calculator(form.request["name"]).by_name
    buttons = [
        each
        for each in page.having("data-action")
        if each["data-action"] in ("kaempfer-waehlen", "tauschen", "wuerfeln", "wuerfe-loeschen")
    ]
    if dice.random() < 0.2:
        button = dice.choice(buttons)
        return form.act(button["data-action"], button.get("value", ""))
    if dice.random() < 0.1 and (chips := page.having("data-clear")):
        chip = dice.choice(chips)
        form.set(chip["data-clear"], chip["value"])
        assert not form.page.having("data-clear", chip["data-clear"])
        return form
    controls = [e for e in page.having("data-default") if "disabled" not in e]
    control = dice.choice([each for each in controls if each["name"] != "schaden"])
    kind = fields[control["name"]].kind
    if control["tag"] == "select":
        text = dice.choice(page.inside(control, "option"))["value"]
    elif control["type"] != "text":
        off = control.get("data-off") if "checked" in control else None
        text = control.get("data-roll") or off or control["value"]
    elif isinstance(kind, Whole):
        text = dice.randint(max(kind.lowest, -9), min(kind.highest, kind.highest // 4 + 3))
    else:
        text = dice.choice([dice.randint(1, 100), 75, ""])
    return form.set(control["name"], str(text))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("saved", [False, True], ids=["typed", "saved"])
@pytest.mark.parametrize("name", ["treffer", "schlagabtausch"])
def test_the_answer_is_that_to_what_the_screen_names(name, saved, seed, drive, new_device):
    system, dice = calculator(name).system, random.Random(seed)
    schema = FIGHTER_SCHEMAS[system]
    fighters = (SavedFighter.of(schema, {"name": n, **v}) for n, v in SAVED[system].items())
    form = drive(name, device=new_device(stored_text(Document(tuple(fighters)))) if saved else None)
    most_chips = 0
    for _ in range(120):
        page = tap_anything(form, dice).page
        assert not page.alerts
        named, chips = named_on_screen(page, system), page.having("data-clear")
        right = evaluate(name, named).values
        assert page.values == {key: str(value) for key, value in right.items()}, form.query
        assert all(chip["text"] in form.reply["summary"].replace("\xa0", " ") for chip in chips)
        most_chips = max(most_chips, len(chips))
    assert most_chips >= 3


# The controls of the first screen, and what a chip stands for besides its own field.
BESIDE_THE_CHIPS = {
    "treffer": "kw kw-quelle st mu ge fertigkeit rp parade-fertigkeit schild-vw schaden",
    "schlagabtausch": "a-waffe a-fertigkeit b-waffe b-fertigkeit b-schild b-au b-verteidigung",
}


@pytest.mark.parametrize("name", BESIDE_THE_CHIPS)
def test_no_rare_condition_goes_unnamed(name):
    dice, rare = random.Random(name), {"a-waffe": "hasta", "b-waffe": "sax", "eisenschaft": "ja"}
    links = [own_link(name, dice) for _ in range(400)] + [rare] * (name == "schlagabtausch")
    for link in links:
        params = {field: text for field, text in link.items() if not re.search("(^|-)wurf", field)}
        answer = evaluate(name, params)
        named = {*BESIDE_THE_CHIPS[name].split(), *(each.name for each in answer.circumstances)}
        assert evaluate(name, {n: params[n] for n in named & params.keys()}).values == answer.values


def chips(form):
    return [each["text"] for each in form.page.having("data-clear")]


def test_the_answer_names_what_counts_and_nothing_else(drive):
    shot = drive("treffer", "?entfernung=75&gezielt=klein&paradewurf=rest&v=1")
    assert chips(shot) == ["bis 75 m −20", "kleines Ziel −50"]
    charge = drive("schlagabtausch", "?a-pferd=ja&anlauf=2&b-deckung=kopf&wuerfel=krit&v=1")
    assert chips(charge) == ["Anlauf 2", "Angreifer zu Pferd", "kritisch"]


def test_removing_a_links_reading_leaves_the_visitors_own(drive):
    own = {"wuerfel": "krit"}
    link = drive("schlagabtausch", "?wuerfel=krit&v=1", readings=own).set("wuerfel", "")
    assert (link.query, link.reply["readings"]) == ("v=1", None)
    bare = drive("schlagabtausch", readings=own).set("wuerfel", "")
    assert bare.reply["readings"] == {"wuerfel": "einfach"}


def test_the_shared_sentence_names_an_open_schildbruch():
    params = {"a-waffe": "breitaxt", "b-schild": "parma", "a-wurf": "6", "b-wurf": "1"}
    assert evaluate("schlagabtausch", params).summary.endswith("Wunde, Schildbruch möglich.")


def test_what_is_zero_by_rule_has_no_row(drive):
    def rows(query):
        page = drive("schlagabtausch", query).page
        return {each["data-key"] for each in page.having("data-key") if page.is_on_show(each)}

    by_rule = {"konter", "konter-wunde", "konter-mittel", "schildbruch", "schaftbruch", "folge"}
    assert not rows("?b-verteidigung=ausweichen&a-wurf=1&b-wurf=6&v=1") & by_rule
    assert {"konter", "schildbruch"} <= rows("?a-waffe=breitaxt&b-schild=parma&a-mod=60&v=1")
