"""Taladas' controls in `gefecht`."""

from collections.abc import Sequence
from typing import Any

from ...calculators.gefecht.troops import MemberFields
from ...calculators.taladas.gefecht import TaladasMemberFields
from ...ui.controls import OptionalNumber, Part, Stepper, Text
from ..gefecht.editors import GroupEditor


class TaladasGroupEditor(GroupEditor):
    def parts(self, member: MemberFields[Any]) -> Sequence[Part]:
        assert isinstance(member, TaladasMemberFields)
        return (
            *(Stepper(member.kw), Stepper(member.rp)),
            *(OptionalNumber(member.points), Text(member.damage)),
            *(Stepper(member.mu), Stepper(member.attacks)),
        )


EDITOR = TaladasGroupEditor()
