"""Tests that values are understood as people type them, or refused with what is allowed."""

import pickle
import unicodedata

import pytest

from kampfregeln import InputError, evaluate
from kampfregeln.calculators import NAMES, calculator
from kampfregeln.calculators.links import evaluate_link
from kampfregeln.inputs.kinds import Choice, Whole
from kampfregeln.inputs.reader import read_strictly
from kampfregeln.rules.reka import ARMOUR, SHIELDS, WEAPONS
from tests.support.required import least_params

# A parameter, the value as a link spells it, and ways to type that value.
SPELLINGS = [
    ("treffer", "kw", "78", ["78 %", "78%", "+78", "078", "78,0", "78.00", "78 Prozent", "٧٨"]),
    ("treffer", "mod", "10", ["+10", " 10", "+ 10", "+10 %"]),
    ("treffer", "mod", "-20", ["−20", "–20", "—20", "‑20", "‐20", "- 20", "−20 %"]),
    ("treffer", "entfernung", "12.5", ["12,5", "12,50", "12,5 m", "12.5m", "12,5 Meter"]),
    ("treffer", "entfernung", "100", ["100 m", "100m", "100,", "100 m.", "+100"]),
    ("treffer", "entfernung", "0.5", [",5", ".5", "0,500"]),
    ("treffer", "entfernung", "0", ["0 m", "0,0"]),
    ("treffer", "wurf", "100", ["00"]),
    ("treffer", "wurf", "7", ["07", "007", "7 %"]),
    ("treffer", "schaden", "1W6+2", ["w6 + 2", "1d6+2", "1W6 2", "1 W 6 +2", "1W6  2"]),
    ("treffer", "schaden", "2W6-1", ["2d6-1", "2W6 − 1", "2w6–1"]),
    ("treffer", "schaden", "1W20", ["W20", "d20", "1W20+0"]),
    ("treffer", "schaden", "20W100-999", []),
    ("treffer", "schaden", "2W6+9", ["9+2W6", "9 2W6", "+9 + 2w6", "10+2W6-1"]),
    ("treffer", "schaden", "1W6+1W4", ["W6+W4", "1W6 1W4", "d6 d4"]),
    ("treffer", "schaden", "2W6+4", ["2W6+3+1", "2W6 3 1"]),
    ("treffer", "schaden", "3W6+4", ["1W6+4+2W6"]),
    ("treffer", "schaden", "1W8-1W4+1", ["1 − W4 + W8", "-1W4+1W8+1"]),
    ("treffer", "schaden", "10-1W6", ["−W6+10"]),
    ("treffer", "schaden", "5", ["+5", "2+3", "05"]),
    ("treffer", "entfernung", "75", ["mittel", "bis 75 m"]),
    ("treffer", "entfernung", "15", ["sehr nah", "sehr-nah"]),
    ("treffer", "entfernung", "300", ["sehr weit", "sehrweit"]),
    ("treffer", "gezielt", "glied", ["Arm oder Bein"]),
    ("treffer", "rundung", "kaufmaennisch", ["kaufmännisch", "kaufmannisch"]),
    ("treffer", "paradewurf", "kw-mod", ["kw mod", "KW–mod"]),
    ("werte", "helm", "ja", ["1", "j", "true", "on", "Ja."]),
    ("werte", "helm", "nein", ["0", "n", "false", "aus"]),
    ("werte", "waffe", "kurze-axt", ["Kurze Axt", "kurzeaxt", "kurze_axt"]),
    ("werte", "schild", "keiner", ["kein", "ohne", "nein"]),
    ("werte", "ruestung", "segmentata", ["Baenderruestung", "Banderrustung"]),
    ("werte", "deckung", "huefte", ["Hüfte", "hufte"]),
    ("schlagabtausch", "a-wurf", "4", ["+4"]),
]

# What keyboards and the clipboard do to any text.
DISTORTIONS = {
    "as typed": str,
    "upper case": str.upper,
    "capitalised": str.capitalize,
    "padded": lambda text: f" \t{text} \r\n",
    "no-break spaces": lambda text: f"{text} ".replace(" ", "\u00a0"),
    "narrow spaces": lambda text: text.replace(" ", "\u202f"),
    "invisible marks": lambda text: f"\ufeff\u202a{text[0]}\u00ad{text[1:]}\u200b\u202c",
    "decomposed umlauts": lambda text: unicodedata.normalize("NFD", text),
    "full width": lambda text: "".join(
        chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text
    ),
}

REFUSED = [
    ("treffer", "kw", ["abc", "7 8", "78,5", "1.000", "1e2", "0x10", "1_0", "7²", "½", "78-2"]),
    ("treffer", "mod", ["-", "+-5", "--5", "5-", "±5"]),
    (
        "treffer",
        "entfernung",
        ["-1", "300,1", "1.000", "1,2,3", "1 km", "10 ft", "nan", "inf", ","],
    ),
    ("treffer", "wurf", ["0", "101", "-5", "4,5"]),
    ("treffer", "schaden", ["W", "0W6", "1W0", "21W6", "1W101", "1W6+1000", "1W6+", "1 2", "-"]),
    (
        "treffer",
        "schaden",
        ["20W6+1W4", "11W6-10W6", "999+1", "1W6W4", "1W6++2", "1W6+1 000", "1,5"],
    ),
    ("treffer", "parade", ["ja"]),
    ("werte", "helm", ["2", "-1", "jein"]),
    ("werte", "waffe", ["Axt", "Schwert", "scutum", "-"]),
    ("schlagabtausch", "a-wurf", ["0", "7", "-4", "+3", "6666"]),
]
ALL_FIELDS = [(name, field) for name in NAMES for field in calculator(name).fields]


def understood(name, parameter, text):
    field = calculator(name).by_name[parameter]
    return field.kind.write(read_strictly(calculator(name), {parameter: text}).inputs[field])


def refusal(name, params):
    with pytest.raises(InputError) as refused:
        evaluate(name, params)
    return refused.value


@pytest.mark.parametrize("distort", DISTORTIONS.values(), ids=DISTORTIONS)
def test_every_spelling_is_understood(distort):
    for name, parameter, meant, others in SPELLINGS:
        for text in (meant, *others):
            assert understood(name, parameter, distort(text)) == meant, text


@pytest.mark.parametrize(
    ("parameter", "items"), [("waffe", WEAPONS), ("schild", SHIELDS), ("ruestung", ARMOUR)]
)
def test_equipment_by_id_german_or_latin_name(parameter, items):
    for item in items.values():
        for text in filter(None, (item.id, item.name, item.latin, item.full_name)):
            assert understood("werte", parameter, text) == item.id


def test_melee_is_no_distance():
    assert understood("treffer", "entfernung", "Nahkampf") == ""


@pytest.mark.parametrize("text", ["1W+4", "2w", "1W6+2W-1"])
def test_a_die_without_sides_is_asked_for_them(text):
    assert "Wie viele Seiten" in str(refusal("treffer", {"schaden": text}))


@pytest.mark.parametrize(
    ("raw", "meant"),
    [("9+2W6", "2W6+9"), ("2+W6", "2W6"), ("1+W+6+%2B2", "1W6+2"), ("1W%206", "1W6")],
)
def test_a_plus_in_a_links_damage_is_read_as_it_was_meant(raw, meant):
    assert evaluate_link(f"rechner/treffer/?schaden={raw}&v=1")[0] == evaluate(
        "treffer", {"schaden": meant}
    )


def test_a_links_die_without_sides_does_not_take_its_bonus_for_them():
    with pytest.raises(InputError, match="Wie viele Seiten"):
        evaluate_link("rechner/treffer/?schaden=1W+4&v=1")


@pytest.mark.parametrize(("roll", "dealt"), [(20, 5), (1, 10)])
def test_flat_damage_is_not_rolled(roll, dealt):
    outcome = evaluate("treffer", {"schaden": "5", "wurf": roll}).outcome
    assert outcome.endswith(f"Du teilst {dealt} Schaden aus.")


@pytest.mark.parametrize("text", ["663", "6 6 3", "6,6,3", "6, 6, 3", "6/6/3", "6+6+3"])
def test_the_faces_of_a_critical_roll(text):
    params = {"wuerfel": "krit", "a-wurf": text, "b-wurf": "2"}
    assert evaluate("schlagabtausch", params).values["a-ergebnis"] == 24


@pytest.mark.parametrize(("name", "parameter", "texts"), REFUSED, ids=[row[1] for row in REFUSED])
def test_the_wrong_and_the_ambiguous_are_refused_with_what_is_allowed(name, parameter, texts):
    for text in texts:
        error = refusal(name, {parameter: text})
        assert error.field == parameter
        assert f"„{text}“" in str(error)
        assert calculator(name).by_name[parameter].allowed in str(error)


def test_whole_numbers_reach_their_limits_and_are_never_clamped():
    wholes = [(name, field) for name, field in ALL_FIELDS if isinstance(field.kind, Whole)]
    assert wholes
    for name, field in wholes:
        for limit, step in ((field.kind.lowest, -1), (field.kind.highest, 1)):
            assert field.read(str(limit)) == limit
            assert refusal(name, {field.name: limit + step}).field == field.name


def test_no_option_hides_another():
    choices = [field for _, field in ALL_FIELDS if isinstance(field.kind, Choice)]
    assert choices
    for field in choices:
        for option in field.kind.options:
            for text in (option.id, option.label, *option.aliases):
                assert field.read(text) == option.value, (field.name, text)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("blank", ["", "  ", "\u00a0\u200b", None], ids=ascii)
def test_an_empty_value_means_the_default(name, blank):
    params = dict.fromkeys(calculator(name).by_name, blank)
    least = least_params(name)
    assert evaluate(name, params | least).values == evaluate(name, least).values


def test_python_values_are_read_like_text():
    assert evaluate("treffer", {"kw": 92, "entfernung": 12.5}).values["zielwert"] == 102
    assert understood("werte", "helm", True) == "ja"


def test_names_ignore_case_and_spaces():
    assert evaluate(" Treffer ", {" KW ": "92"}).values["zielwert"] == 92


def test_an_unknown_name_is_refused_with_the_nearest():
    error = refusal("treffer", {"entfernug": "10"})
    assert (error.field, "„entfernung“" in str(error)) == ("entfernug", True)


@pytest.mark.parametrize("name", ["fbclid", "v", "q"])
def test_what_a_link_ignores_is_unknown_elsewhere(name):
    assert refusal("treffer", {name: "1"}).field == name


def test_a_name_given_twice_is_refused():
    assert "doppelt" in str(refusal("treffer", {"kw": "1", "KW": "2"}))


def test_an_unknown_calculator_is_refused_with_the_known():
    assert all(name in str(refusal("links", {})) for name in NAMES)


def test_a_huge_value_is_refused_without_being_repeated():
    message = str(refusal("treffer", {"kw": "9" * 1_000_000}))
    assert "zu lang" in message and len(message) < 200


@pytest.mark.parametrize(
    ("params", "field", "rule"),
    [
        ({"b-waffe": "hasta", "b-schild": "parma"}, "b-schild", "Ausrüstung"),
        ({"a-waffe": "arcus", "b-verteidigung": "abwehr"}, "b-verteidigung", "Ausweichen"),
        ({"a-waffe": "sax", "werfen": "ja"}, "werfen", "Ausrüstung"),
        ({"anlauf": "1"}, "anlauf", "Zu Pferd"),
        ({"a-pferd": "ja", "a-waffe": "funda", "anlauf": "1"}, "anlauf", "Zu Pferd"),
        ({"a-wurf": "66"}, "a-wurf", "Würfel"),
        ({"wuerfel": "krit", "b-wurf": "6"}, "b-wurf", "Würfel"),
    ],
)
def test_an_impossible_combination_names_field_and_rule(params, field, rule):
    error = refusal("schlagabtausch", params)
    assert (error.field, f"(siehe Regel „{rule}“)" in str(error)) == (field, True)


def test_treffer_takes_the_kw_or_its_four_values():
    four = {"st": "66", "mu": "83", "ge": "78", "fertigkeit": "85"}
    assert evaluate("treffer", four).values["zielwert"] == 78
    assert "nicht beides" in str(refusal("treffer", {**four, "kw": "60"}))


def test_an_error_can_cross_to_another_process():
    error = refusal("treffer", {"kw": "x"})
    copy = pickle.loads(pickle.dumps(error))
    assert (copy.field, str(copy)) == (error.field, str(error))
