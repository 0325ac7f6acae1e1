"""Tests that a stored fight opens and can be undone, and that a malformed one is refused."""

import json
from copy import deepcopy
from dataclasses import fields, replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kampfregeln.meine_kaempfer.backup import read_file
from kampfregeln.rules.dice import Dice
from kampfregeln.rules.reka import ARMOUR, SHIELDS, WEAPONS, Cover, Fighter, Roll, Space
from kampfregeln.rules.reka.gear import Arm, Gear
from kampfregeln.rules.table import Fight, Options, reka, taladas
from kampfregeln.rules.table.fight import Origin
from kampfregeln.rules.taladas.character import Character, Weapon
from kampfregeln.spieltisch import fight_record
from kampfregeln.storage.document import Document
from kampfregeln.storage.errors import DocumentError
from kampfregeln.storage.fights import FightRecord, compact_json
from kampfregeln.storage.reading import read_text
from kampfregeln.storage.writing import stored_text
from tests.support.paths import VERSION_1

STORED = json.loads(read_text(VERSION_1).document.fights.current.as_json)
JOERG = '<b>Jörg & "Söhne" 🗡'
COMMON = {"id": 7, "out": True, "done": True, "foe": 3, "hero": True, "fled": True}
COMMON |= {"limit": 9, "note": "rote <Figur>", "number": 2, "note_modifier": -3, "note_rounds": 2}
COMMON |= {"origin": Origin("a" * 12, (("name", JOERG),), member=True, guest=True)}
ROMAN = reka.Combatant(
    f"{JOERG} 2",
    Fighter(
        *(1, 2, 3, 5, WEAPONS["funda"], SHIELDS["parma"], ARMOUR["hamata"], True, True, 10),
        *(Space.NONE, Cover.HIP, 3),
    ),
    iron_shaft=True,
    initiative=-4,
    roll=Roll((6, 6, 3)),
    abwehr_made=reka.MOST_DEFENCES,
    ausweichen_made=2,
    abwehr_before_dodge=4,
    dodged_last_round=3,
    abwehr_last_round=5,
    running=True,
    charge=reka.LONGEST_CHARGE,
    unloaded=True,
    severely_wounded=True,
    gear=Gear(
        (Arm(WEAPONS["sax"], 7, lost=True), Arm(WEAPONS["funda"], 1, False, 80, 0, -5)),
        1,
        SHIELDS["parma"],
    ),
    **COMMON,
)
HERO = taladas.Combatant(
    f"{JOERG} 2",
    Character(1, 2, 3, 4, 5, 6, (Weapon("Axt", 7, Dice(2, 6, -1)), Weapon("Bogen", kw=0))),
    held=1,
    attacks_left=taladas.MOST_ATTACKS,
    parries=2,
    damage=taladas.MOST_DAMAGE,
    distances=(None, 12.5),
    **COMMON,
)


def record_of(stored):
    return FightRecord(tuple(map(compact_json, stored["schritte"])), stored["stand"])


def test_the_fight_of_version_1_opens_and_can_be_undone_to_its_start():
    record = read_file(VERSION_1.encode()).document.fights.current
    opened = fight_record.fight_of(record)
    rider = opened.current
    assert (opened.round, opened.options) == (2, Options(driven_back=True))
    assert [each.name for each in opened.fighters] == [JOERG, "Retiarius", "Barbatus"]
    assert (rider.name, rider.charge, rider.gear.lost) == ("Retiarius", 1, ("Rundschild",))
    assert (rider.fighter.weapon.name, rider.fighter.shield) == ("Dreizack", None)
    history = []
    while record.steps:
        history.append(fight_record.fight_of(record))
        record = fight_record.without_last_step(record)
    assert not record.state
    assert [each.round for each in history] == [2, 2, 1, 1, 1, 1, 0, 0, 0, 0]
    assert history[1][3].must_reload
    assert history[3][1].fighter.shield == SHIELDS["parma"]


def test_a_taladas_fighter_of_version_1_opens():
    entry = {"name": "A", "waffe1": "Axt", "waffe2": "Bogen", "in-der-hand": "2", "schaden": "7"}
    entry |= {"angriffe": "3", "angriffe-uebrig": "1", "paraden": "2", "ausgeschieden": "ja"}
    state = {"system": "taladas", "runde": 1, "reihenfolge": [4], "kaempfer": {"4": entry}}
    a = fight_record.fight_of(FightRecord((), {**state, "dran": 4, "beendet": True}))[4]
    assert (a.weapon.name, a.damage, a.attacks_left, a.parries, a.out) == ("Bogen", 7, 1, 2, True)


@pytest.mark.parametrize(("system", "fighter"), [("reka", ROMAN), ("taladas", HERO)])
def test_everything_about_a_fight_is_stored(system, fighter):
    whole = Fight((fighter,), 3, 7, Options(True, True, True, True), True)
    schema = getattr(fighter, "fighter", None) or fighter.character
    for part in (whole, whole.options, fighter, schema):
        # The readings are the device's, and no part of a fight.
        own = [field for field in fields(part) if field.name != "readings"]
        assert all(getattr(part, field.name) != field.default for field in own)
    text = stored_text(
        Document().with_fight(
            fight_record.with_step(fight_record.EMPTY_RECORD, system, whole, JOERG)
        )
    )
    record = read_text(text).document.fights.current
    assert text.isascii()
    assert (fight_record.fight_of(record), fight_record.log_lines(record.steps)) == (whole, [JOERG])


def test_a_step_holds_only_what_has_changed():
    crowd = Fight()
    for _ in range(30):
        crowd = crowd.joined(replace(HERO, out=False, done=False))
    record = fight_record.with_step(fight_record.EMPTY_RECORD, "taladas", crowd.next_round(), "")
    step = fight_record.with_step(record, "taladas", crowd.next_round().turn_passed(), "x").steps[
        -1
    ]
    assert step == '{"text":"x","zurueck":{"kaempfer":{"1":{"war-dran":null}}}}'


def test_gear_that_a_corrected_rule_forbids_does_not_cost_the_fight():
    stored = deepcopy(STORED)
    stored["stand"]["kaempfer"]["2"]["schild"] = "scutum"
    fight_record.check(record_of(stored))
    assert fight_record.fight_of(record_of(stored))[2].fighter.shield is None


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("stand/system", "dsa", "Spielsystem"),
        ("stand/runde", True, "Runde"),
        ("stand/dran", 9, "Wer dran ist"),
        ("stand/regeln", ["fliegen"], "Regeln"),
        ("stand/reihenfolge", [1, 1, 2], "Reihenfolge"),
        ("stand/reihenfolge", list(range(1, 32)), "mehr als 30"),
        ("stand/kaempfer/1/wunden", "11", "Wunden"),
        ("stand/kaempfer/1/mana", "1", "„mana“"),
        ("stand/kaempfer/1/name", " ", "Name"),
        ("schritte/0", [], "Schritt"),
        ("schritte/7/zurueck/kaempfer/1/schild", "tür", "„tür“"),
        ("schritte/4/zurueck/system", "taladas", "unbekannt"),
    ],
)
def test_damage_is_named_however_far_back_it_lies(path, value, cause):
    stored = parent = deepcopy(STORED)
    *way, last = path.split("/")
    for key in way:
        parent = parent[int(key) if isinstance(parent, list) else key]
    parent[int(last) if isinstance(parent, list) else last] = value
    with pytest.raises(ValueError, match=cause):
        fight_record.check(record_of(stored))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 4) | st.sampled_from(["", "1", "ja", "reka", 1.5]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["1", "name", "kaempfer", "verloren"]), inner, max_size=2)
    ),
    max_leaves=4,
)


@settings(
    max_examples=200,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(st.lists(st.integers(0, 99), min_size=2, max_size=6), JSON)
def test_a_mangled_fight_is_refused_or_opens_at_every_step(way, value):
    stored = parent = deepcopy(STORED)
    for depth, choice in enumerate(way):
        keys = list(parent) if isinstance(parent, dict) else range(len(parent))
        key = keys[choice % len(keys)]
        if depth + 1 == len(way) or not (isinstance(parent[key], dict | list) and parent[key]):
            break
        parent = parent[key]
    parent[key] = value
    record = record_of(stored)
    try:
        fight_record.check(record)
    except DocumentError:
        return
    while record.steps:
        opened = fight_record.fight_of(record)
        assert len(opened.places) == len(record.state["kaempfer"])
        record = fight_record.without_last_step(record)
