"""Tests the messages between the page and Python."""

import json

import pytest

from kampfregeln.bridge import respond
from tests.support.group import GROUP


def ask(**request):
    return json.loads(respond(json.dumps(request)))


def test_a_document_is_asked_for_once_and_then_known_by_its_revision():
    stored = {"revision": "only in this test"}
    assert ask(name="treffer", stored=stored) == {"resend": True}
    first = ask(name="treffer", stored={**stored, "text": GROUP})
    assert "Aldric" in first["html"]
    assert ask(name="treffer", stored=stored) == first


def test_a_mistake_is_flagged_and_leaves_nothing_to_share():
    right, wrong = (ask(name="treffer", events=[{"set": "kw", "value": v}]) for v in ("80", "x"))
    assert (right["complaining"], wrong["complaining"]) == (False, True)
    assert right["link"] == "rechner/treffer/?kw=80&rp=36&v=1"
    assert "Würfle 44" in right["summary"] and "Würfle 44" in right["spoken"]
    assert (wrong["link"], wrong["summary"]) == (None, "")


@pytest.mark.parametrize("key", ["texts", "pinned", "readings"])
@pytest.mark.parametrize("rubbish", [7, "x", ["kw"], {"kw": [1], "rundung": None}], ids=str)
def test_rubbish_from_a_devices_storage_still_gets_an_answer(key, rubbish, drive):
    page = drive("treffer", **{key: rubbish}).page
    assert "chance" in page.values and not page.alerts
