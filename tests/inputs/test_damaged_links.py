"""Tests that a link which was cut or re-encoded gives the sender's values, or a notice."""

import html
import random
from urllib.parse import quote, unquote

import pytest

from kampfregeln import InputError
from kampfregeln.calculators.links import evaluate_link, link_to
from kampfregeln.inputs.query import write_query
from kampfregeln.meine_kaempfer.handover import read_link
from kampfregeln.storage.errors import DocumentError
from tests.support.attacks import own_link

DICE = random.Random(11)
LINKS = [
    *(link_to(name, own_link(name, DICE)) for name in ("treffer", "schlagabtausch") * 4),
    link_to("treffer", {"kw": 92, "rp": 36, "parade": "waffe", "schaden": "2W6+1W4+2"}),
    link_to("duell", {"a-waffe": "sax", "waffenregel": "relativ", "vorteil": "a3"}),
    link_to("werte", {"waffe": "Großer Haken & Öse:of3,df-1", "schild": "parma"}),
    link_to("reihenfolge", {"name1": "Tom & v=Jörg", "wert1": 8, "name2": "100 %", "wert2": 9}),
    "kaempfer/" + write_query({"typ": "taladas", "name": "Jörg & Co", "schaden1": "1W6+2"}),
]
# These leave no doubt about what was sent.
REVERSIBLE = {
    "&amp;": lambda q: q.replace("&", "&amp;"),
    "&amp;amp;": lambda q: q.replace("&", "&amp;amp;"),
    "&#38;": lambda q: q.replace("&", "&#38;"),
    "&#038;": lambda q: q.replace("&", "&#038;"),
    "&amp;#x26;": lambda q: q.replace("&", "&amp;#x26;"),
    "&amp%3B": lambda q: q.replace("&", "&amp%3B"),
    "%26": lambda q: q.replace("&", "%26"),
    "%252B": lambda q: q.replace("%2B", "%252B"),
    "encoded": lambda q: quote(q, safe=""),
    "encoded twice": lambda q: quote(quote(q, safe=""), safe=""),
    "encoded, then tracked": lambda q: quote(q, safe="") + "&fbclid=x",
    "tracked, then encoded": lambda q: quote(f"utm_source=chat&{q}&fbclid=x", safe=""),
    "escaped, then encoded": lambda q: quote(html.escape(q), safe=""),
}
OTHERS = {
    "%3D": lambda q: q.replace("=", "%3D"),
    "%26 and %3D": lambda q: q.replace("=", "%3D").replace("&", "%26"),
    "all after the first =": lambda q: (
        q.replace("=", "%3D").replace("&", "%26").replace("%3D", "=", 1)
    ),
    "%25": lambda q: q.replace("%", "%25"),
    "decoded": unquote,
    "unescaped": html.unescape,
    "semicolons": lambda q: q.replace("&", ";"),
    "JSON": lambda q: q.replace("&", "\\u0026"),
}


def opened(page, query):
    """What the receiver gets, and whether he is warned."""
    if page == "kaempfer/":
        try:
            offer = read_link(query)
        except DocumentError:
            return None, True
        return offer and [e.params for e in offer.document.entries], bool(offer and offer.losses)
    try:
        answer, notices = evaluate_link(f"{page}?{query}")
    except InputError:
        return None, True
    return (answer.values, answer.summary), bool(notices)


@pytest.fixture(params=LINKS, ids=lambda link: link[:32])
def link(request):
    page, _, query = request.param.partition("?")
    sent, warned = opened(page, query)
    assert sent and not warned
    return page, query, sent


def test_reversible_damage_is_undone(link):
    page, query, sent = link
    got = {name: opened(page, damage(query)) for name, damage in REVERSIBLE.items()}
    assert got == dict.fromkeys(REVERSIBLE, (sent, False))


@pytest.mark.parametrize("damage", OTHERS)
def test_other_damage_is_undone_or_named(link, damage):
    page, query, sent = link
    got, warned = opened(page, OTHERS[damage](query))
    assert warned or got == sent


def test_a_cut_anywhere_is_harmless_or_named(link):
    page, query, sent = link
    cuts = {query[:end]: opened(page, query[:end]) for end in range(1, len(query))}
    assert [cut for cut, (got, warned) in cuts.items() if not warned and got != sent] == []


def test_a_cut_link_still_computes():
    answer, (notice,) = evaluate_link("rechner/treffer/?kw=92&rp=3")
    assert answer.values["zielwert"] == 89 and "abgeschnitten" in notice
    offer = read_link("?typ=reka&name=Marcus&fertigkeit=1")
    assert offer.document.fighters[0].params["fertigkeit"] == "1"
    assert "abgeschnitten" in offer.losses[0]


def test_a_name_keeps_what_looks_like_an_escape():
    answer, notices = evaluate_link(link_to("reihenfolge", {"name1": "A%20B", "wert1": 1}))
    assert "A%20B" in answer.summary and not notices
    answer, (notice,) = evaluate_link("rechner/reihenfolge/?name1=A%2520B&wert1=1&v=1")
    assert "A%20B" in answer.summary and "A%20B" in notice


def test_an_address_in_a_tracking_parameter_is_not_read():
    tracked = "rechner/treffer/?ref_url=" + quote("https://example.org/?kw=92&rp=3&v=1", safe="")
    assert evaluate_link(tracked) == evaluate_link("rechner/treffer/")


@pytest.mark.parametrize(
    ("damage", "meanings"),
    [
        ("2+W6", "2W6 oder 1W6+2"),
        ("1W6+2+W4", "1W6+2W4 oder 1W6+1W4+2"),
        *((clear, None) for clear in ("1W6+2", "2+1W6", "2%20W6", "2%2BW6", "W6+W4", "2W6")),
    ],
)
def test_a_plus_that_may_have_been_a_space_gets_a_notice(damage, meanings):
    notices = evaluate_link(f"rechner/treffer/?schaden={damage}&v=1")[1]
    assert [meanings in notice for notice in notices] == [True] * bool(meanings)
