"""Tests that the example fighters have the values that the rules give them."""

from kampfregeln.kaempfer.examples import EXAMPLES
from kampfregeln.storage.schemas.reka import FIGHTER
from kampfregeln.storage.schemas.taladas import character_of


def test_examples_are_those_of_the_rules():
    by_name = {example.name: example for example in EXAMPLES}
    archer, swordsman = (
        character_of(by_name["Sandora"].inputs),
        character_of(by_name["Arrakh"].inputs),
    )
    assert (archer.kw(archer.weapons[0]), swordsman.kw(swordsman.weapons[0])) == (92, 78)
    barbatus = FIGHTER.fighter(by_name["Barbatus"].inputs)
    assert (barbatus.in_.total, barbatus.of.total, barbatus.df.total) == (9, 19, 13)
