"""Python, the page's script and the manual agree on the messages between them."""

import re

import pytest

from kampfregeln.ui.messages import Reply, Request, Resend
from tests.support.paths import ROOT

KEYS = {
    "Request": {*Request.__annotations__},
    "Reply": {*Reply.__annotations__, *Resend.__annotations__},
}


@pytest.mark.parametrize("message", KEYS)
def test_the_script_knows_every_entry(message):
    script = (ROOT / "docs/assets/js/bridge.js").read_text("utf-8")
    typedef = re.search(rf"@typedef {{object}} {message}\n((?: \* @property .*\n)+)", script)[1]
    # The script adds `outdated` itself.
    assert set(re.findall(r"} \[?(\w+)", typedef)) - {"outdated"} == KEYS[message]


@pytest.mark.parametrize("message", KEYS)
def test_the_manual_explains_every_entry(message):
    manual = (ROOT / "docs/dev/architecture.md").read_text("utf-8")
    table = re.search(rf"\| {message} \|.*?\n\n", manual, re.DOTALL)[0]
    first_column = " ".join(re.findall(r"^\|([^|]+)", table, re.MULTILINE))
    assert set(re.findall(r"`(\w+)`", first_column)) == KEYS[message]
