"""Tests that the slide rule gives Python's headline, or none."""

import html
import json
import random
import re
import subprocess
from pathlib import Path
from urllib.parse import urlencode

import pytest

from kampfregeln import evaluate
from kampfregeln.bridge import answer_request
from kampfregeln.calculators import calculator
from kampfregeln.calculators.schlagabtausch.sides import SWITCH
from kampfregeln.inputs.fields import Field
from kampfregeln.inputs.kinds import Whole
from kampfregeln.inputs.readings import HOUSE_NUMBERS, READINGS
from kampfregeln.publish.slide_rule import treffer
from tests.support.attacks import own_link, some_text

NAMES = ["treffer", "schlagabtausch"]
KEYED = re.compile(r'data-key="([^"]+)" data-value="([^"]+)"')
LABEL = re.compile(r"haus-|T\d")
ODD = [
    "x",
    " 7",
    "+7",
    "7 %",
    "−1",
    "999",
    "-999",
    "1,5",
    "1.000",
    "JA",
    "Gladius",
    "Netz:of1",
    "0",
]
ODD += ["mittel", "1W", "1W+4", "21W6", "11W6+10W4", "1W6+1000", "663", "66", "7", "constructor"]


@pytest.fixture(scope="module")
def tables(built):
    def of(name):
        page = (built / "rechner" / name / "index.html").read_text("utf-8")
        return json.loads(
            html.unescape(re.search(r"data-slide-rule=.*?>(.*?)</template>", page)[1])
        )

    return {name: of(name) for name in NAMES}


def look_up(tables, cases, own=None):
    cases = [{"link": link, "events": events} for link, events in cases]
    job = {"tables": tables, "cases": cases, "own": own}
    command = ["node", Path(__file__).with_name("look-up.js")]
    done = subprocess.run(
        command, input=json.dumps(job), capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def assert_as_python_shows_it(name, link, events, found, own=None):
    """A `link` that is a dict is what was last entered."""
    is_link = not isinstance(link, dict)
    start = (
        {"link": "?" + urlencode([*link, ("v", 1)])} if is_link else {"texts": link, "pinned": link}
    )
    request = {"name": name, **start, "events": events, "readings": own, "skipPictures": True}
    shown = answer_request(request)["html"]
    assert 'role="alert"' not in shown, (link, events)
    for slot, content in found["slots"].items():
        assert f'data-slot="{slot}">{content}</' in shown, (link, events)
    for field, text in found["placeholders"].items():
        assert re.search(rf'placeholder="{text}"[^>]* name="{field}"', shown), (link, events)


@pytest.mark.parametrize("name", NAMES)
def test_every_link_of_ours_has_its_headline(name, tables):
    dice = random.Random(name)
    links = [own_link(name, dice) for _ in range(1000)]
    found = look_up(tables[name], [([*params.items()], []) for params in links])
    assert {field for params in links for field in params} == set(calculator(name).by_name)
    for number, (params, shown) in enumerate(zip(links, found, strict=True)):
        assert shown, params
        assert shown["params"] == params
        slots = shown["slots"]
        answer, keyed = evaluate(name, params), KEYED.findall(slots["headline"])
        assert keyed
        assert keyed == [(key, str(answer.values[key])) for key, _ in keyed], params
        named = re.findall(r">([^<]+)</button>", slots["circumstances"])
        assert named == [c.text for c in answer.circumstances if not c.on_first_screen], params
        if number % 5 == 0:
            assert_as_python_shows_it(name, params.items(), [], shown)


@pytest.mark.parametrize("name", NAMES)
def test_it_follows_every_input_as_python_would(name, tables):
    dice, fields = random.Random(name), calculator(name).fields

    def inputs():
        return [{"set": f.name, "value": some_text(f, dice)} for f in dice.choices(fields, k=8)]

    cases = [([*own_link(name, dice).items()], inputs()) for _ in range(200)]
    for (link, events), shown in zip(cases, look_up(tables[name], cases), strict=True):
        assert shown, (link, events)
        assert_as_python_shows_it(name, link, events, shown)
        shared = {
            field: text for field, text in shown["params"].items() if not field.endswith("-wurf")
        }
        # A link leaves out the house numbers that are only on a label.
        answer = {slot: text for slot, text in shown["slots"].items() if not LABEL.match(slot)}
        assert_as_python_shows_it(name, shared.items(), [], {**shown, "slots": answer})


@pytest.mark.parametrize("name", NAMES)
def test_a_link_meets_the_visitors_house_numbers_as_it_does_in_python(name, tables):
    dice = random.Random(name)
    fields = [field for field in calculator(name).fields if field not in READINGS]
    own = {each.name: str(each.kind.lowest + 1) for each in HOUSE_NUMBERS}

    def inputs():
        chosen = dice.choices(fields, k=dice.choice([0, 8]))
        return [{"set": field.name, "value": some_text(field, dice)} for field in chosen]

    cases = [([*own_link(name, dice).items()], inputs()) for _ in range(200)]
    found = look_up(tables[name], cases, own)
    assert found != look_up(tables[name], cases)
    for (link, events), shown in zip(cases, found, strict=True):
        assert_as_python_shows_it(name, link, events, shown, own)


def test_it_suggests_the_defence_and_switches_to_skills_as_python_does(tables):
    name, dice = "schlagabtausch", random.Random(1)

    def case():
        texts = {n: t for n, t in own_link(name, dice).items() if n != "b-verteidigung"}
        field = dice.choice([f for f in calculator(name).fields if "fertigkeit" in f.name])
        back = (
            {"set": SWITCH, "value": "nein"},
            {"set": field.name, "value": some_text(field, dice)},
        )
        return texts, back[: dice.randint(0, 2)]

    cases = [case() for _ in range(300)]
    found = look_up(tables[name], cases)
    # A finished value for which there is no skill waits for Python's message.
    assert found.count(None) < 60
    assert {shown["params"].get("b-verteidigung") for shown in found if shown} == {
        None,
        "ausweichen",
    }
    for (texts, events), shown in zip(cases, found, strict=True):
        if shown:
            assert_as_python_shows_it(name, texts, events, shown)


@pytest.mark.parametrize("name", NAMES)
def test_it_never_guesses(name, tables):
    dice, fields = random.Random(name), calculator(name).fields

    def pair(field):
        return field.name, dice.choice(ODD) if dice.random() < 0.15 else some_text(field, dice)

    def case():
        link, edits = ([*map(pair, dice.choices(fields, k=dice.randint(0, n)))] for n in (8, 2))
        return link, [{"set": field, "value": text} for field, text in edits]

    cases = [case() for _ in range(800)]
    found = look_up(tables[name], cases)
    assert 200 < found.count(None) < 600
    for (link, events), shown in zip(cases, found, strict=True):
        if shown:
            assert_as_python_shows_it(name, link, events, shown)


def test_the_rarest_chances_do_not_read_as_certain(tables):
    links = [[("wuerfel", "krit"), ("a-mod", lead)] for lead in ("-33", "32")]
    found = look_up(tables["schlagabtausch"], [(link, []) for link in links])
    for link, shown, sign in zip(links, found, ("&lt;", "&gt;"), strict=True):
        assert sign in shown["slots"]["headline"]
        assert_as_python_shows_it("schlagabtausch", link, [], shown)


def test_a_parameter_that_the_tables_do_not_know_gives_no_number(tables, monkeypatch):
    hit = type(calculator("treffer"))
    monkeypatch.setattr(hit, "fields", (*hit.fields, Field("nebel", "Nebel", Whole(0, 9), 0)))
    cases = [([("nebel", "3")], []), ([], [{"set": "nebel", "value": "3"}]), ([("kw", "9")], [])]
    assert [bool(shown) for shown in look_up(treffer.tables(), cases)] == [False, False, True]
    assert look_up(tables["treffer"], cases[:1]) == [None]


def test_a_waiting_button_gives_no_number(tables):
    assert look_up(tables["schlagabtausch"], [([], [{"action": "tauschen", "value": ""}])]) == [
        None
    ]
