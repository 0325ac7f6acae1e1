"""Tests which values end when the fighters change or swap roles."""

import random
from urllib.parse import parse_qsl

import pytest

from kampfregeln.calculators import calculator
from kampfregeln.inputs.query import write_query
from kampfregeln.inputs.readings import SWITCHES
from kampfregeln.kaempfer.examples import with_examples
from kampfregeln.storage.document import Document
from kampfregeln.storage.writing import stored_text
from kampfregeln.systems import SYSTEMS
from tests.support.attacks import own_link


@pytest.mark.parametrize(
    ("name", "fighters", "house_rules"),
    [
        ("treffer", ("Sandora", "Gnaffut"), ()),
        ("schlagabtausch", ("Fortunatus", "Barbatus"), ("ausweichbonus", "waffenregel")),
    ],
)
def test_only_house_rules_outlast_the_fighters(name, fighters, house_rules, drive, new_device):
    device, dice = new_device(stored_text(with_examples(Document(), *SYSTEMS))), random.Random(name)
    lasting = {*house_rules, *(reading.name for reading in SWITCHES)}
    suggested = {field.name for field in calculator(name).suggested}

    def with_new_fighters(params):
        form = drive(name, write_query(params), device, skipPictures=True)
        params = dict(parse_qsl(form.press(fighters[0]).press(fighters[1], -1).query))
        # The form's own choice of defence follows the house rules.
        return {field: text for field, text in params.items() if field not in suggested}

    fresh = with_new_fighters({})
    for _ in range(12):
        params = own_link(name, dice)
        rules = {field: text for field, text in params.items() if field in lasting}
        assert with_new_fighters(params) == fresh | rules, params


def test_a_swap_takes_the_fighters_along_and_ends_the_attack(drive):
    fighters = "a-waffe=hasta&a-pferd=ja&b-in=9&eisenschaft=ja"
    attack, rules = "anlauf=2&b-bisher-abwehr=1&a-mod=2&a-wurf=6&b-wurf=1", "waffenregel=relativ"
    form = drive("schlagabtausch", f"?{fighters}&{attack}&{rules}&vorteil=a6&v=1").act("tauschen")
    assert form.query == f"a-in=9&b-waffe=hasta&b-pferd=ja&{rules}&vorteil=b6&v=1"
    assert form.act("tauschen").query == f"{fighters}&{rules}&vorteil=a6&v=1"


def test_what_an_older_release_left_waiting_for_a_swap_stays_there(drive):
    waiting = {"a-pferd": "ja", "b-pferd": "ja", "~anlauf": "2", "~a-wurf": "6", "~b-wurf": "1"}
    form = drive("schlagabtausch", texts=waiting).act("tauschen")
    assert form.query == "a-pferd=ja&b-pferd=ja&v=1"
