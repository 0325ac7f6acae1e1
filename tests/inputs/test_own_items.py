"""Tests how a group's own equipment is read from a parameter and written to one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kampfregeln import InputError, evaluate
from kampfregeln.calculators.links import evaluate_link, link_to
from kampfregeln.calculators.vergleich.calculator import OWN_WEAPONS
from kampfregeln.inputs.names import NAME
from kampfregeln.inputs.reka.equipment import WEAPON
from kampfregeln.inputs.reka.own_items import TRAITS, own_item
from kampfregeln.rules.reka import Trait

OWN_HASTA = "Lanze:of4,df-2,in2,sp3,zweihaendig,sehr-lang,speer,braucht-platz"


@pytest.mark.parametrize("name", ["schlagabtausch", "duell", "vergleich"])
def test_a_copy_of_a_weapon_fights_like_it(name):
    others = {"a-waffe": "gladius", "a-enge": "schmal", "b-enge": "schmal"}
    own, known = (evaluate(name, {**others, "b-waffe": w}).values for w in (OWN_HASTA, "hasta"))
    assert own == known


def test_all_three_places_take_own_items():
    gear = {"waffe": "A:of2", "schild": "B:df3,au1", "ruestung": "C:ws3,in-4"}
    values = evaluate("werte", gear).values
    assert [values[key] for key in ("of", "df", "au", "in", "ws")] == [14, 15, 13, 8, 7]


def test_it_is_read_as_people_type_it():
    typed = " Drei:Zack : Sehr lang, DF −1, of 3,Zweihändig "
    assert WEAPON.write(WEAPON.read(typed)) == "Drei:Zack:of3,df-1,zweihaendig,sehr-lang"


@pytest.mark.parametrize(
    ("params", "cause"),
    [
        ({"waffe": ":of1"}, "Name"),
        ({"waffe": "x" * 61 + ":of1"}, "60 Zeichen"),
        ({"waffe": "A:of21"}, "OF muss eine ganze Zahl von −20 bis 20"),
        ({"waffe": "A:of1,of2"}, "doppelt"),
        ({"waffe": "A:magisch"}, "„magisch“"),
        ({"ruestung": "A:ws-1"}, "WS muss"),
        ({"schild": "A:werfbar"}, "Nur Waffen"),
        ({"waffe": OWN_HASTA, "schild": "parma"}, "zweihändig"),
    ],
)
def test_a_wrong_item_is_refused_with_its_cause(params, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        evaluate("werte", params)
    assert refusal.value.field == [*params][-1]


def test_own_items_are_ranked():
    params = {
        "eigene-waffen": "Wunderklinge:of9,df9,sp9;Schleuder:schiesst",
        "eigene-schilde": "Tor:df9",
    }
    answer, _ = evaluate_link(link_to("vergleich", params))
    loadouts = [place.entry.loadout for place in answer.ranking]
    assert loadouts[0].weapon.name == "Wunderklinge"
    assert any(each.shield and each.shield.name == "Tor" for each in loadouts)
    assert "Schleuder" not in {each.weapon.name for each in loadouts}


def test_a_list_has_a_limit():
    with pytest.raises(InputError, match="bis zu 30"):
        evaluate("vergleich", {"eigene-waffen": ";".join(f"W{n}:of1" for n in range(31))})


ITEMS = st.builds(
    own_item,
    st.text(';:,&= aö"<🗡', min_size=1, max_size=6).map(NAME.read).filter(bool),
    st.dictionaries(st.sampled_from(["of", "in"]), st.integers(-20, 20)),
    st.sampled_from([Trait.NONE, *(trait for trait, _ in TRAITS.values())]),
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(items=st.lists(ITEMS, min_size=1, max_size=3, unique=True))
def test_any_name_survives_being_written(items):
    assert WEAPON.read(WEAPON.write(items[0])) == items[0]
    assert OWN_WEAPONS.read(OWN_WEAPONS.kind.write(tuple(items))) == tuple(items)
