"""The fields of a Taladas group in `gefecht`, and the fight that such groups make up."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ...german import NBSP, counted
from ...inputs.errors import InputError, OverallError
from ...inputs.fields import AnyField, Field, Inputs
from ...inputs.kinds import Maybe, Whole
from ...inputs.schema import Lock
from ...inputs.taladas.fighter import ATTRIBUTES, GE, MU, RP, SHIELD_VALUE, ST, VALUE
from ...inputs.taladas.kinds import DamageDice
from ...rules import Standing
from ...rules.gefecht import Side
from ...rules.gefecht.taladas import Gefecht, Member
from ...rules.taladas.character import Character
from ..answer import Note

_POINTS, _DICE = Maybe(Whole(1, 999, "lp")), DamageDice()
# A group has a fixed KW and never parries. Its Mut only decides the order of action.
_WITHOUT_EFFECT = (ST, GE, SHIELD_VALUE)
_RULES: dict[AnyField, str] = {MU: "T1"}
_MISSING = "Diese Angabe fehlt. Die Regeln nennen dafür keinen Standardwert."
_NOTES = (
    Note("Wer den höchsten Mut hat, handelt zuerst.", "T1"),
    Note("Eine natürliche 1 verdoppelt den Schaden.", "T4"),
    Note("Ein Patzer geht daneben, hat aber keine weiteren Folgen.", "T5", Standing.AUSLEGUNG),
    Note("Alle stehen im Nahkampf. Niemand zielt oder pariert.", "T8", Standing.AUSLEGUNG),
)


class GroupValues:
    """The fields for the values that the fighters of one group have in common."""

    def __init__(self, prefix: str, side: str) -> None:
        self.points = Field(f"{prefix}lp", "Lebenspunkte", _POINTS, None, "", side, "z.\u00a0B. 20")
        self.damage = Field(
            f"{prefix}schaden", "Schadenswürfel", _DICE, None, "T3", side, "z.\u00a0B. 1W6+2"
        )
        self.kw = Field(f"{prefix}kw", "Kampfwurf (KW)", VALUE, 50, "T2", side)
        # Each attribute of `Character` that a group has, with its field. The RP come first.
        self.attributes: dict[str, AnyField] = {
            name: replace(
                field, name=prefix + field.name, side=side, rule=_RULES.get(field, field.rule)
            )
            for field, name in ({RP: "rp"} | ATTRIBUTES).items()
            if field not in _WITHOUT_EFFECT
        }
        first = self.kw, self.attributes["rp"], self.points, self.damage
        self.all: tuple[AnyField, ...] = (*dict.fromkeys((*first, *self.attributes.values())),)

    def locks(self, inputs: Inputs) -> Iterable[Lock]:
        return ()

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        required: tuple[AnyField, ...] = self.points, self.damage
        for field in required:
            if inputs[field] is None:
                yield field.error(_MISSING, OverallError)

    def fighter_of(self, inputs: Inputs) -> Member:
        """Return one fighter of the group as the simulation takes him."""
        points, damage = inputs[self.points], inputs[self.damage]
        assert points and damage
        character = Character(**{name: inputs[f] for name, f in self.attributes.items()})
        return Member(points, damage, inputs[self.kw], character)

    def gist(self, inputs: Inputs) -> Iterator[str]:
        """Yield the phrases that sum the group up in its row. Some may be empty."""
        points, damage = inputs[self.points], inputs[self.damage]
        rp, attacks = inputs[self.attributes["rp"]], inputs[self.attributes["attacks"]]
        yield from (f"KW{NBSP}{inputs[self.kw]}", f"RP{NBSP}{rp}")
        yield f"{points}{NBSP}LP" if points else ""
        yield _DICE.show(damage) if damage else ""
        yield counted(attacks, "Angriff", "Angriffe") if attacks > 1 else ""


class Model:
    """What `gefecht` needs to know about Taladas.

    `options` are the fields that belong to no group, and `example` fills a new form.
    """

    options: tuple[AnyField, ...] = ()
    example = {
        **{"a1-name": "Söldner", "a1-anzahl": "4", "a1-kw": "70", "a1-rp": "25"},
        **{"a1-lp": "25", "a1-schaden": "1W6+2"},
        **{"b1-name": "Kobold", "b1-anzahl": "8", "b1-kw": "60", "b1-rp": "15"},
        **{"b1-lp": "12", "b1-schaden": "1W6"},
    }

    def group_values(self, prefix: str, side: str) -> GroupValues:
        return GroupValues(prefix, side)

    def gefecht(self, a: Side[Member], b: Side[Member], inputs: Inputs) -> Gefecht:
        return Gefecht(a, b)

    def unused(self, inputs: Inputs) -> Iterable[AnyField]:
        return ()

    def idle_readings(self, inputs: Inputs, groups: Sequence[Any]) -> Iterable[AnyField]:
        return ()

    def notes(self, inputs: Inputs) -> Iterator[Note]:
        yield from _NOTES
