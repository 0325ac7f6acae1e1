"""Taladas' groups in `gefecht`."""

from collections.abc import Iterator

from ...rules import Standing
from ...rules.gefecht import Side
from ...rules.gefecht.taladas import Gefecht, Member
from ..answer import Note
from ..gefecht.troops import MemberFields, Troops
from ..german import NBSP, counted
from ..inputs.errors import InputError, OverallError
from ..inputs.fields import AnyField, Field, Inputs
from ..inputs.kinds import Maybe, Whole
from .kinds import DamageDice
from .kw import VALUE

_POINTS, _DICE, _ATTACKS = Maybe(Whole(1, 999, "lp")), DamageDice(), Whole(1, 20)
_MISSING = "Diese Angabe fehlt. Die Regeln nennen dafür keinen Standardwert."
_NOTES = (
    Note("Der höchste Mut handelt zuerst.", "T1"),
    Note("Eine natürliche 1 verdoppelt den Schaden.", "T4"),
    Note("Ein Patzer geht nur daneben.", "T5", Standing.AUSLEGUNG),
    Note("Alle stehen im Nahkampf. Niemand zielt oder pariert.", "T8", Standing.AUSLEGUNG),
)


class TaladasMemberFields(MemberFields[Member]):
    def __init__(self, prefix: str, side: str) -> None:
        self.points = Field(f"{prefix}lp", "Lebenspunkte", _POINTS, None, "", side, "z.\u00a0B. 20")
        self.damage = Field(
            f"{prefix}schaden", "Schadenswürfel", _DICE, None, "T3", side, "z.\u00a0B. 1W6+2"
        )
        self.kw = Field(f"{prefix}kw", "Kampfwurf (KW)", VALUE, 50, "T2", side)
        self.rp = Field(f"{prefix}rp", "RP", VALUE, 0, "T3", side)
        self.mu = Field(f"{prefix}mu", "Mut (Mu)", VALUE, 50, "T1", side)
        self.attacks = Field(f"{prefix}angriffe", "Angriffe pro Runde", _ATTACKS, 1, "T8", side)
        self.all = (self.kw, self.rp, self.points, self.damage, self.mu, self.attacks)

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        required: tuple[AnyField, ...] = self.points, self.damage
        for field in required:
            if inputs[field] is None:
                yield field.error(_MISSING, OverallError)

    def member(self, inputs: Inputs) -> Member:
        points, damage = inputs[self.points], inputs[self.damage]
        assert points and damage
        return Member(
            points, damage, *(inputs[f] for f in (self.kw, self.rp, self.mu, self.attacks))
        )

    def gist(self, inputs: Inputs) -> Iterator[str]:
        points, damage, attacks = inputs[self.points], inputs[self.damage], inputs[self.attacks]
        yield from (f"KW{NBSP}{inputs[self.kw]}", f"RP{NBSP}{inputs[self.rp]}")
        yield f"{points}{NBSP}LP" if points else ""
        yield _DICE.show(damage) if damage else ""
        yield counted(attacks, "Angriff", "Angriffe") if attacks > 1 else ""


class TaladasTroops(Troops[Member]):
    example = {
        **{"a1-name": "Söldner", "a1-anzahl": "4", "a1-kw": "70", "a1-rp": "25"},
        **{"a1-lp": "25", "a1-schaden": "1W6+2"},
        **{"b1-name": "Kobold", "b1-anzahl": "8", "b1-kw": "60", "b1-rp": "15"},
        **{"b1-lp": "12", "b1-schaden": "1W6"},
    }

    def member_fields(self, prefix: str, side: str) -> TaladasMemberFields:
        return TaladasMemberFields(prefix, side)

    def gefecht(self, a: Side[Member], b: Side[Member], inputs: Inputs) -> Gefecht:
        return Gefecht(a, b)

    def notes(self, inputs: Inputs) -> Iterator[Note]:
        yield from _NOTES


TROOPS = TaladasTroops()
