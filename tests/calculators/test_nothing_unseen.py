"""Tests that after any taps the answer depends only on what the screen names, that no dice are
judged twice, and that nothing ends or comes back unasked."""

import random
import re
from collections import Counter
from urllib.parse import parse_qsl

import pytest

from kampfregeln import evaluate
from kampfregeln.calculators import calculator
from kampfregeln.calculators.schlagabtausch.sides import SWITCH
from kampfregeln.inputs.kinds import whole_of
from kampfregeln.kaempfer.following import FilledFrom
from kampfregeln.rules.reka import SHIELDS, WEAPONS
from kampfregeln.storage.document import Document
from kampfregeln.storage.entries import SavedFighter
from kampfregeln.storage.schemas.systems import FIGHTER_SCHEMAS
from kampfregeln.storage.writing import stored_text
from tests.support.attacks import own_link

SAVED = {
    "taladas": {
        "Thorgal": {"st": 80, "mu": 71, "rp": 30, "waffe1": "Axt", "waffe2": "Dolch", "kw2": 40},
        "Sandora": {"waffe1": "Bogen", "kw1": 92, "waffe2": "Messer", "fertigkeit2": 31},
        "Gnaffut": {"rp": 36, "waffe1": "Dolch", "fertigkeit1": 45, "schild-vw": 4},
        "Troll": {"st": 121, "rp": 55, "waffe1": "Keule"},
    },
    "reka": {
        "Legionär": {"waffe": "pilum", "schild": "pugnum", "ruestung": "hamata", "fertigkeit": 14},
        "Reiter": {"waffe": "hasta", "pferd": "ja", "ws": 6, "wunden": 1, "waffe2": "kurze-axt"},
        "Schützin": {"waffe": "arcus", "au": 15, "waffe2": "sax"},
        "Ork": {"of": 15, "df": 11, "sp": 3},
        "Rekrut": {"waffe": "gladius", "schild": "scutum", "umschulung": 2},
    },
}
SIDES = {"Angreifer": "a-", "Verteidiger": "b-"}
ROLLS = ("a-wurf", "b-wurf")
CORRECTIONS = ("b-verteidigung", "a-mod", "b-mod", "wuerfel", "gleichstand", "mehrfach", "schwer")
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
    r"SP (−?\d+)": lambda n: {"a-sp": n},
    r"Konter: SP (−?\d+)": lambda n: {"b-sp": n},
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


def read_gear(prefix, text):
    names = re.split(" und | mit ", text.replace("fertige Werte", "faust"))
    return dict(zip((prefix + "waffe", prefix + "schild"), names, strict=False))


def chosen_fighter(page, side):
    """The name and second line of the pressed chip, and the name of his pressed weapon."""
    pressed = [each for each in page.inside(side, "button") if each.get("aria-pressed") == "true"]
    texts = [
        [part["text"].strip() for t in ("span", "small") for part in page.inside(each, t)]
        for each in pressed
    ]
    return [text for chip in texts for text in chip] if texts and len(texts[0]) == 2 else []


def read_side(page, side, system):
    title, _, line = page.inside(side, "summary")[0]["text"].partition(" ")
    if system == "taladas":
        name, number = re.search(r"(KW|RP) (\d+)", line).groups()
        return {name.lower(): number}
    prefix, (*values, gear) = SIDES[title], line.split(" · ")
    if not (chosen := chosen_fighter(page, side)):
        typed = (part.lower().split() for part in values)
        return {prefix + name: text for name, text in typed} | read_gear(prefix, gear)
    # His name stands for his values and gear, but not for his state.
    name, detail, *weapon = chosen
    own = {n: v for n, v in SAVED[system][name].items() if n not in ("pferd", "wunden")}
    arms = [WEAPONS[own.pop(key)].name for key in ("waffe", "waffe2") if key in own]
    left = [arm for arm in arms if f"ohne {arm}" not in detail]
    own["waffe"] = (weapon or left or ["faust"])[0]
    if "schild" in own and f"ohne {SHIELDS[own['schild']].name}" in detail:
        del own["schild"]
    return {prefix + n: v for n, v in own.items()}


def named_on_screen(page, system):
    named = {}
    for side in page.having("class", "kr-side"):
        named |= read_side(page, side, system)
    for heading in page.having("class", "kr-grid kr-typed-side"):
        for gear in page.inside(heading, "small"):
            named |= read_gear(SIDES[page.inside(heading, "span")[0]["text"]], gear["text"])
    for control in page.having("data-default"):
        if "disabled" in control or not page.is_on_show(control):
            continue
        if control["tag"] == "select":
            options = page.inside(control, "option")
            named[control["name"]] = next(each["value"] for each in options if "selected" in each)
        elif "data-computed" in control:
            named[control["name"]] = control["value"] or control["placeholder"]
        elif control["type"] == "text" or "checked" in control:
            named[control["name"]] = control["value"]
    for chip in page.having("data-clear"):
        named |= read_chip(chip["text"])
    return named


ACTIONS = ("kaempfer-waehlen", "tauschen", "wuerfeln", "wuerfe-loeschen", "zerbrechen")
# What changes during a fight is tapped more often than the rest.
OFTEN = re.compile("-wurf$|wunden|waffe$|schild$|werfen|anlauf|a-pferd|parade$|~")
RULED_OUT_BY = {"werfen": ("a-waffe", "sax"), "anlauf": ("a-pferd", "nein")}


def any_tap(page, name, dice):
    """An event as the page would send it."""
    buttons = [each for each in page.having("data-action") if each["data-action"] in ACTIONS]
    if dice.random() < 0.25:
        button = dice.choice(page.having("data-action", "zerbrechen") or buttons)
        return {"action": button["data-action"], "value": button.get("value", "")}
    for choice, (field, text) in RULED_OUT_BY.items():
        if page.having("data-clear", choice) and dice.random() < 0.3:
            return {"set": field, "value": text}
    if dice.random() < 0.15 and (chips := page.having("data-clear")):
        chip = dice.choice(chips)
        return {"set": chip["data-clear"], "value": chip["value"], "chip": True}
    controls = [
        each
        for each in page.having("data-default") + page.having("data-preference")
        if "disabled" not in each and each.get("type") != "hidden" and each["name"] != "schaden"
    ]
    often = [each for each in controls if OFTEN.search(each["name"])]
    control = dice.choice(often if dice.random() < 0.5 else controls)
    if control["tag"] == "select":
        text = dice.choice(page.inside(control, "option"))["value"]
    elif control["type"] != "text":
        off = control.get("data-off") if "checked" in control else None
        text = control.get("data-roll") or off or control["value"]
    elif whole := whole_of(calculator(name).by_name[control["name"]].kind):
        lowest = 4 if control["name"] in ("a-of", "b-df") else max(whole.lowest, -9)
        text = dice.randint(lowest, min(whole.highest, whole.highest // 4 + 3))
    else:
        text = dice.choice([dice.randint(1, 100), 75, ""])
    return {"set": control["name"], "value": str(text)}


class Player:
    """Taps anything, and checks each tap against what he remembers."""

    def __init__(self, form, name, fighters):
        self.form, self.name, self.system = form, name, calculator(name).system
        self.wounds = {n: str(values.get("wunden", 0)) for n, values in SAVED[self.system].items()}
        self.names, self.seen = {each.id: each.name for each in fighters}, Counter()
        # The tap that allows again what the last one has ruled out.
        self.way_back = None

    def tap(self, event):
        form, self.way_back = self.form, None
        before, values = dict(parse_qsl(form.query)), form.page.values
        page = form.send(event).page
        after, tapped = dict(parse_qsl(form.query)), event.get("set")
        assert not page.alerts
        right = evaluate(self.name, named_on_screen(page, self.system)).values
        assert page.values == {key: str(value) for key, value in right.items()}, form.query
        summary, chips = form.reply["summary"].replace("\xa0", " "), page.having("data-clear")
        assert all(chip["text"] in summary for chip in chips)
        self.seen["many chips"] += len(chips) >= 3
        if "chip" in event:
            assert not page.having("data-clear", tapped)
            assert form.reply["readings"] is None, "a chip has changed the device's reading"
        if tapped == SWITCH:
            assert page.values == values
        for name in ("werfen", "anlauf"):
            assert name in before or name not in after or name == tapped, f"{name} is back"
            if name in before and name not in after and tapped in ("a-waffe", "a-pferd"):
                self.seen["ruled out"] += 1
                default = calculator(self.name).by_name[tapped].default_text
                self.way_back = {"set": tapped, "value": before.get(tapped, default)}
        if self.system == "reka":
            self.check_dice(before, after, values, event)
            self.check_wounds(after, tapped)
        else:
            self.check_parry(after)

    def check_dice(self, before, after, values, event):
        tapped, is_decided = event.get("set"), "ausgang" in self.form.page.values
        if tapped in ROLLS:
            (other,) = {*ROLLS} - {tapped}
            kept = None if "ausgang" in values else before.get(other)
            assert after.get(other) == kept, "a die has met the wrong other die"
            self.seen["next pair"] += "ausgang" in values
        elif "ausgang" in values and event.get("action") != "wuerfeln":
            is_same_attack = tapped in (*CORRECTIONS, SWITCH)
            assert is_same_attack or not is_decided, "the dice are judged again"
            self.seen["aftermath"] += not is_same_attack

    def check_wounds(self, params, tapped):
        page = self.form.page
        names = [chosen_fighter(page, side)[:1] for side in page.having("class", "kr-side")]
        followed = [
            FilledFrom.read(self.form.reply["texts"].get(f"~wer-{p}")) for p in SIDES.values()
        ]
        if all(followed) and followed[0].ref.id == followed[1].ref.id:
            return
        for prefix, name, filled_from in zip(SIDES.values(), names, followed, strict=False):
            wounds = params.get(f"{prefix}wunden", "0")
            if filled_from and not (tapped is None and name):
                self.wounds[self.names[filled_from.ref.id]] = wounds
            elif name:
                assert wounds == self.wounds[name[0]], "noted wounds are gone"
                self.seen["wounded again"] += wounds != str(SAVED["reka"][name[0]].get("wunden", 0))

    def check_parry(self, params):
        page = self.form.page
        chosen = [chosen_fighter(page, side) for side in page.having("class", "kr-side")][1:]
        if params.get("parade") == "waffe" and any(chosen):
            own = SAVED["taladas"][chosen[0][0]]
            weapon = page.inside(page.having("class", "kr-side")[1], "summary")[0]["text"].split(
                " · "
            )[2]
            number = next(key[-1] for key, text in own.items() if text == weapon)
            assert params.get("parade-fertigkeit", "50") == str(own.get(f"fertigkeit{number}", 50))
            self.seen["named parry"] += 1


STARTS = {
    "treffer": [None, "?parade=waffe&v=1"],
    "schlagabtausch": [
        None,
        "?a-pferd=ja&anlauf=2&v=1",
        "?a-waffe=pilum&werfen=ja&b-schild=scutum&a-wurf=6&b-wurf=5&v=1",
    ],
}
# What each walk has to come across, or its checks would say nothing.
COVERS = {
    ("treffer", False): {"many chips"},
    ("treffer", True): {"many chips", "named parry"},
    ("schlagabtausch", False): {"many chips", "ruled out", "next pair", "aftermath"},
    ("schlagabtausch", True): {
        "many chips",
        "ruled out",
        "next pair",
        "aftermath",
        "wounded again",
    },
}


@pytest.mark.parametrize(("name", "saved"), COVERS)
def test_no_tap_does_anything_unseen(name, saved, drive, new_device):
    system = calculator(name).system
    schema, seen = FIGHTER_SCHEMAS[system], Counter()
    fighters = tuple(SavedFighter.of(schema, {"name": n, **v}) for n, v in SAVED[system].items())
    for seed, link in enumerate(STARTS[name]):
        dice = random.Random(seed)
        device = new_device(stored_text(Document(fighters))) if saved else None
        player = Player(drive(name, link, device, skipPictures=True), name, fighters)
        for _ in range(150):
            player.tap(player.way_back or any_tap(player.form.page, name, dice))
        seen += player.seen
    assert (+seen).keys() >= COVERS[name, saved]


# The controls of the first screen, and what a chip stands for besides its own field.
BESIDE_THE_CHIPS = {
    "treffer": "kw kw-quelle st mu ge fertigkeit rp parade-fertigkeit schild-vw schaden",
    "schlagabtausch": "a-waffe a-fertigkeit b-waffe b-fertigkeit b-schild b-au b-verteidigung "
    "a-of b-df",
}


@pytest.mark.parametrize("name", BESIDE_THE_CHIPS)
def test_no_rare_condition_goes_unnamed(name):
    dice, rare = random.Random(name), {"a-waffe": "hasta", "b-waffe": "sax", "eisenschaft": "ja"}
    links = [own_link(name, dice) for _ in range(400)] + [rare] * (name == "schlagabtausch")
    for link in links:
        params = {field: text for field, text in link.items() if not re.search("(^|-)wurf", field)}
        answer = evaluate(name, params)
        named = {*BESIDE_THE_CHIPS[name].split(), *(each.name for each in answer.circumstances)}
        # In Taladas, a house number stands on the chip of what it modifies.
        if name == "treffer" and any("(Hausregel)" in each.text for each in answer.circumstances):
            named |= {field for field in params if field.startswith("haus-")}
        assert evaluate(name, {n: params[n] for n in named & params.keys()}).values == answer.values


def chips(form):
    return [each["text"] for each in form.page.having("data-clear")]


def test_the_answer_names_what_counts_and_nothing_else(drive):
    shot = drive("treffer", "?entfernung=75&gezielt=klein&paradewurf=rest&v=1")
    assert chips(shot) == ["bis 75 m −20", "kleines Ziel −50"]
    charge = drive("schlagabtausch", "?a-pferd=ja&anlauf=2&b-deckung=kopf&wuerfel=krit&v=1")
    assert chips(charge) == ["Anlauf 2", "Angreifer zu Pferd", "kritisch"]


def test_removing_a_reading_leaves_the_visitors_own(drive):
    own = {"wuerfel": "krit"}
    link = drive("schlagabtausch", "?wuerfel=krit&v=1", readings=own).set("wuerfel", "")
    assert (link.query, link.reply["readings"]) == ("v=1", None)
    bare = drive("schlagabtausch", readings=own).set("wuerfel", "")
    assert (bare.reply["readings"], "wuerfel" in bare.query) == (None, False)
    assert "Hier gilt, anders als bei dir: Würfel „einfach“." in bare.page.text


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
