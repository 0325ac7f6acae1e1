"""What has been released keeps working. The files beside this one only ever grow."""

import json
from pathlib import Path

import pytest

from kampfregeln.calculators.links import CUT_SHORT, evaluate_link
from kampfregeln.saved.systems import entry_of
from kampfregeln.widgets.kaempfer.handover import read_link
from tests.support.freeze import RELEASED, public_names
from tests.support.signatures import python_names, still_fits

LINKS = [
    json.loads(line) for line in (Path(__file__).parent / "links.jsonl").open(encoding="utf-8")
]


@pytest.fixture(scope="module")
def offered(rendered):
    return public_names(rendered)


@pytest.mark.parametrize("group", ["addresses", "parameters", "commands"])
def test_no_released_name_is_gone(group, offered):
    released = set(json.loads(RELEASED.read_text("utf-8"))[group])
    assert released
    assert released - offered[group] == set()


def test_every_released_python_name_takes_the_same_calls():
    offered = {line.partition("(")[0]: line for line in python_names()}
    released = json.loads(RELEASED.read_text("utf-8"))["python"]
    assert len(released) > 500
    now = {line: offered.get(line.partition("(")[0], "gone") for line in released}
    assert {old: new for old, new in now.items() if not still_fits(old, new)} == {}


@pytest.mark.parametrize(
    ("offered", "fits"),
    [
        ("f(a, b=1, *, c=2)", True),
        ("f(a=0, b=1, d=3, *, e=4, c=2)", True),
        ("f(a, b=1, c=2)", True),
        ("f(b=1, a=0, *, c=2)", False),
        ("f(a, b=5, *, c=2)", False),
        ("f(a, b, *, c=2)", False),
        ("f(a, *, b=1, c=2)", False),
        ("f(a, b=1)", False),
        ("f(a, b=1, *, c=2, d)", False),
        ("f", False),
    ],
)
def test_a_signature_may_only_grow_by_optional_parameters(offered, fits):
    assert still_fits("f(a, b=1, *, c=2)", offered) is fits


@pytest.mark.parametrize("case", LINKS, ids=lambda case: case["link"][:40])
def test_an_old_link_gives_the_same_answer(case):
    page, _, query = case["link"].partition("?")
    if page == "kaempfer/":
        offer = read_link(query)
        values, notices = entry_of(offer.schema, offer.texts).params, offer.notices
    else:
        answer, notices = evaluate_link(case["link"])
        values = {key: str(value) for key, value in answer.values.items()}
    assert notices == ([] if "v=1" in query else [CUT_SHORT])
    assert values.items() >= case["values"].items()
