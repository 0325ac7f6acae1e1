"""What has been released keeps working. The files beside this one only ever grow."""

import json
from pathlib import Path

import pytest

from kampfregeln.calculators.links import evaluate_link
from kampfregeln.publish.site import render
from kampfregeln.saved.fighters import entry_of
from kampfregeln.widgets.panels.kaempfer.handover import read_link
from tools.freeze import RELEASED, public_names

LINKS = [
    json.loads(line) for line in (Path(__file__).parent / "links.jsonl").open(encoding="utf-8")
]


@pytest.fixture(scope="module")
def offered(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    render(folder)
    return public_names(folder)


@pytest.mark.parametrize("group", ["addresses", "parameters", "python"])
def test_no_released_name_is_gone(group, offered):
    released = set(json.loads(RELEASED.read_text("utf-8"))[group])
    assert released
    assert released - offered[group] == set()


@pytest.mark.parametrize("case", LINKS, ids=lambda case: case["link"][:40])
def test_an_old_link_gives_the_same_answer(case):
    page, _, query = case["link"].partition("?")
    if page == "kaempfer/":
        offer = read_link(query)
        values, notices = entry_of(offer.sheet, offer.texts).params, offer.notices
    else:
        answer, notices = evaluate_link(case["link"])
        values = {key: str(value) for key, value in answer.values.items()}
    assert notices == []
    assert values.items() >= case["values"].items()
