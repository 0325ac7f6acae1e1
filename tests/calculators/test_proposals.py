"""Tests that V1 to V5 are off at first, and once on are marked in the working and the link."""

import pytest

from kampfregeln import evaluate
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
    ("V3", "a-vorrunde-ausweichen=2", "a-vorrunde-abwehr=2", (-3, 0)),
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
    ("V3", "", "a-vorrunde-abwehr=2"),
    ("V3", "a-vorrunde-ausweichen=1", "a-vorrunde-abwehr=2"),
    ("V3", "a-vorrunde-ausweichen=2&mehrfach=getrennt", "a-vorrunde-abwehr=2"),
    ("V5", DODGING, "b-umschulung=3"),
]


def values(form):
    return int(form.page.values["a-wert"]), int(form.page.values["b-wert"])


def marked(form):
    """The rules of those lines of the working that carry the badge."""
    page = form.page
    lines = [
        page.around(badge)[-1] for badge in page.having("class", "kr-badge kr-badge--vorschlag")
    ]
    return {a["href"].partition("#")[2].upper() for line in lines for a in page.inside(line, "a")}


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


@pytest.mark.parametrize("name", ["duell", "vergleich"])
@pytest.mark.parametrize("side", ["a-", "b-"])
@pytest.mark.parametrize(
    ("rule", "switch", "value"), [("V1", "enge", "ganz"), ("V2", "deckung", "kopf")]
)
def test_a_duel_says_why_too(name, side, rule, switch, value):
    def reasons(answer):
        return [note.text for note in answer.notes if note.rule == rule]

    plain, idle = evaluate(name), evaluate(name, {side + switch: value})
    assert len(reasons(idle)) == 1 and not reasons(plain)
    if (name, side, rule) == ("vergleich", "a-", "V1"):
        assert "Braucht deine Waffe Platz" in reasons(idle)[0]
        return
    assert idle.values == plain.values
    assert ("Gegner" in reasons(idle)[0]) == (side == "b-")
    assert not reasons(evaluate(name, {side + switch: value, f"{side}verteidigung": "ausweichen"}))
