"""V1 to V5 are off until switched on, then marked in the working and carried in the link."""

import re

import pytest

from kampfregeln.calculators import NAMES, calculator

DODGING = "b-verteidigung=ausweichen"
# The scene, the switch, and what it adds to the values of attacker and defender.
PROPOSALS = [
    ("V1", "a-waffe=spatha", "a-enge=schmal", (-3, 0)),
    ("V1", "a-waffe=falx", "a-enge=ganz", (-6, 0)),
    ("V1", DODGING, "b-enge=schmal", (0, -3)),
    ("V1", DODGING, "b-enge=ganz", (0, -6)),
    ("V2", "a-waffe=arcus", "b-deckung=huefte", (0, 3)),
    ("V2", "a-waffe=arcus", "b-deckung=brust", (0, 6)),
    ("V2", DODGING, "b-deckung=kopf", (0, 9)),
    ("V3", "", "a-vorrunde-ausweichen=2", (-6, 0)),
    ("V3", DODGING, "ausweichbonus=ja", (0, 6)),
    ("V4", "a-waffe=gladius&b-waffe=breitaxt", "waffenregel=relativ", (2, 2)),
    ("V4", "a-waffe=gladius&b-waffe=hasta", "waffenregel=relativ", (-1, 5)),
    ("V4", "waffenregel=relativ", "vorteil=b9", (0, 9)),
    ("V5", "", "a-umschulung=3", (-3, 0)),
    ("V5", "", "b-umschulung=1", (0, -1)),
]
# Switched on where the rule does not apply.
IDLE = [
    ("V1", "a-waffe=gladius", "a-enge=ganz"),
    ("V1", "a-waffe=kurze-axt&werfen=ja", "a-enge=ganz"),
    ("V1", "", "b-enge=ganz"),
    ("V2", "", "b-deckung=kopf"),
    ("V2", DODGING, "a-deckung=kopf"),
    ("V3", "", "ausweichbonus=ja"),
    ("V5", DODGING, "b-umschulung=3"),
]


def values(form):
    return int(form.page.values["a-wert"]), int(form.page.values["b-wert"])


def marked(form):
    """The rules of those lines of the working that carry the badge."""
    lines = [each["text"] for each in form.page.elements if each["tag"] in ("tr", "li")]
    return {found[1] for line in lines if (found := re.search(r"Vorschlag(V\d)$", line))}


@pytest.mark.parametrize("name", NAMES)
def test_all_are_off_by_default(name, drive):
    assert marked(drive(name, "?v=1")) == marked(drive(name)) == set()
    proposals = {field.name for field in calculator(name).fields if field.rule.startswith("V")}
    assert not proposals & set(calculator(name).example)


@pytest.mark.parametrize(("rule", "scene", "switch", "shift"), PROPOSALS)
def test_one_that_is_on_counts_is_marked_and_travels(rule, scene, switch, shift, drive):
    form = drive("schlagabtausch", f"?{scene}&v=1")
    attack, guard = values(form)
    form.set(*switch.split("="))
    assert values(form) == (attack + shift[0], guard + shift[1])
    assert marked(form) == {rule}
    assert switch in form.query.split("&")
    assert values(drive("schlagabtausch", f"?{form.query}")) == values(form)


@pytest.mark.parametrize(("rule", "scene", "switch"), IDLE)
def test_one_that_changes_nothing_says_why(rule, scene, switch, drive):
    form = drive("schlagabtausch", f"?{scene}&v=1")
    before = values(form)
    assert values(form.set(*switch.split("="))) == before
    assert marked(form) == {rule}
