"""Tests the links that we write, and how they are read when they come back from a chat."""

import pytest

from kampfregeln import InputError, evaluate
from kampfregeln.calculators import NAMES, calculator
from kampfregeln.calculators.links import evaluate_link, link_to
from kampfregeln.inputs.query import LONGEST_LINK, parse_query, valid_params
from tests.support.required import least_params

SHOT = "rechner/treffer/?kw=92&rp=36&entfernung=100&v=1"


def opened(url):
    answer, notices = evaluate_link(url)
    return answer.values["zielwert"], notices


def refusal(url):
    with pytest.raises(InputError) as refused:
        evaluate_link(url)
    return refused.value


def test_a_link_lists_what_differs_in_a_fixed_order_and_ends_in_the_version():
    params = {"entfernung": "100 m", "mod": "+0", "gezielt": "nein", "rp": "36 %", "KW": "92"}
    assert link_to("treffer", params) == SHOT
    assert link_to("treffer", {}) == "rechner/treffer/?v=1"


def test_a_link_leaves_out_what_has_no_effect_or_no_alternative():
    assert link_to("treffer", {"schild-vw": "4"}) == "rechner/treffer/?v=1"
    shot = {"a-waffe": "Bogen", "b-verteidigung": "ausweichen"}
    assert link_to("schlagabtausch", shot) == "rechner/schlagabtausch/?a-waffe=arcus&v=1"


def test_a_plus_is_escaped_and_survives_being_unescaped():
    link = link_to("treffer", {"schaden": "w6+2"})
    assert "schaden=1W6%2B2" in link
    assert evaluate_link(link.replace("%2B", "+")) == evaluate_link(link)


@pytest.mark.parametrize("name", NAMES)
def test_a_bare_address_shows_the_example_and_a_link_the_defaults(name):
    example = evaluate(name, calculator(name).example)
    assert evaluate_link(f"rechner/{name}/")[0] == example
    assert evaluate_link(f"rechner/{name}/?fbclid=x")[0] == example
    least = least_params(name)
    assert evaluate_link(link_to(name, least))[0] == evaluate(name, least) != example


@pytest.mark.parametrize(
    "url",
    [
        f"https://example.org/unter/pfad/{SHOT}",
        f" <https://example.org/{SHOT}>\n",
        f"{SHOT}#anker",
        f"{SHOT}.",
        f"{SHOT}),",
        SHOT.replace("/?", "?"),
        SHOT.replace("/?", "/index.html?"),
        SHOT.replace("&", "&amp;"),
        SHOT.replace("&", "&&"),
        SHOT.upper(),
        SHOT.removesuffix("1"),
    ],
)
def test_harmless_changes_change_nothing(url):
    assert opened(url) == (16, [])


@pytest.mark.parametrize(
    "name", ["fbclid", "gclid", "msclkid", "utm_source", "UTM_X", "igsh", "mc_eid", "si", "q", "h"]
)
def test_tracking_and_search_parameters_are_ignored(name):
    assert opened(f"{SHOT}&{name}=a&{name}=b") == (16, [])


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        ("gezilt=glied", ["„gezilt“", "„gezielt“"]),
        ("kw=10", ["„kw“", "mehrmals"]),
        ("KW=10&kw=11", ["„kw“", "mehrmals"]),
        ("%ff=1", ["unbekannt"]),
    ],
)
def test_an_unknown_or_repeated_name_gets_one_notice(extra, words):
    target, (notice,) = opened(f"{SHOT}&{extra}")
    assert target == 16
    assert all(word in notice for word in words)


def test_a_flood_of_unknown_names_gives_few_notices():
    target, notices = opened(SHOT + "".join(f"&x{n}=1" for n in range(1000)))
    assert target == 16 and 1 <= len(notices) <= 10


@pytest.mark.parametrize("version", ["2", "10", "02", "2.", "9" * 5000], ids=lambda v: v[:5])
def test_a_higher_version_asks_for_an_update(version):
    error = refusal(f"rechner/treffer/?kw=92&v={version}")
    assert (error.field, "neueren Version" in str(error)) == ("v", True)


@pytest.mark.parametrize("version", ["x", "0", "-1", "²"])
def test_an_unreadable_version_gets_a_notice(version):
    target, (notice,) = opened(f"rechner/treffer/?kw=92&v={version}")
    assert target == 92 and "unlesbar" in notice


def test_an_overlong_link_is_refused():
    longest = f"{SHOT}&utm_x=".ljust(LONGEST_LINK, "x")
    assert opened(longest) == (16, [])
    assert str(LONGEST_LINK) in str(refusal(longest + "x"))
    query = parse_query(calculator("treffer"), "?kw=92&" * LONGEST_LINK)
    assert query.refusal and not query.texts


@pytest.mark.parametrize("url", ["", "https://example.org/?kw=92", "taladas/treffer/", "rechner/"])
def test_an_address_of_no_calculator_is_refused(url):
    assert refusal(url).field == "link"


def test_a_bad_value_is_an_error_for_the_library():
    assert refusal("rechner/treffer/?kw=92&rp=viel&v=1").field == "rp"


@pytest.mark.parametrize(
    ("name", "query", "kept", "dropped"),
    [
        ("treffer", "kw=92%25&rp=viel&entfernung=999", {"kw": "92"}, ["rp", "entfernung"]),
        ("treffer", "kw=92&gezielt=gli", {"kw": "92"}, ["gezielt"]),
        ("treffer", "kw=92&schaden=1W6%2", {"kw": "92"}, ["schaden"]),
        ("treffer", "kw=92&st=60&mu=60", {"kw": "92"}, ["st", "mu"]),
        ("werte", "waffe=Speer&schild=parma", {"waffe": "hasta"}, ["schild"]),
        ("schlagabtausch", "wuerfel=kri&a-wurf=663", {}, ["wuerfel", "a-wurf"]),
    ],
)
def test_a_damaged_link_keeps_what_is_sound_and_names_the_rest(name, query, kept, dropped):
    chosen = calculator(name)
    texts, errors = valid_params(chosen, parse_query(chosen, query).texts)
    assert (texts, [error.field for error in errors]) == (kept, dropped)


@pytest.mark.parametrize("typed", ["9.0650", "15,00100", "0,125", "12,5", "100"])
def test_every_distance_that_is_read_makes_a_readable_link(typed):
    answer, _ = evaluate_link(link_to("treffer", {"entfernung": typed}))
    assert answer.attack.distance == float(typed.replace(",", "."))
