"""Tests that what has been released keeps working. The files beside this one only ever grow."""

import doctest
import json
from pathlib import Path

import pytest

from kampfregeln.calculators.links import evaluate_link
from kampfregeln.inputs.query import CUT_SHORT
from kampfregeln.meine_kaempfer.handover import read_link
from tests.support.freeze import RELEASED, public_names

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


def test_the_python_that_the_docs_have_shown_still_runs():
    failed, attempted = doctest.testfile(str(RELEASED.with_name("python.txt")), False)
    assert attempted and not failed


@pytest.mark.parametrize("case", LINKS, ids=lambda case: case["link"][:40])
def test_an_old_link_gives_the_same_answer(case):
    page, _, query = case["link"].partition("?")
    if page == "kaempfer/":
        offer = read_link(query)
        values, notices = offer.document.entries[0].params, [*offer.losses]
    else:
        answer, notices = evaluate_link(case["link"])
        values = {key: str(value) for key, value in answer.values.items()}
    assert notices == ([] if "v=1" in query else [CUT_SHORT])
    assert values.items() >= case["values"].items()
