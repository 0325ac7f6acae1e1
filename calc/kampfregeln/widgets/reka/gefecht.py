"""ReKa's controls in `gefecht`."""

from collections.abc import Sequence
from typing import Any

from ...calculators.gefecht.troops import MemberFields
from ...calculators.reka.gefecht import WEAPON_RULE, RekaMemberFields
from ...calculators.reka.schlagabtausch_fields import READINGS
from ...ui.controls import Chips, Part, Select, Stepper, Toggle
from ...ui.layout import Fold
from ..gefecht.editors import GroupEditor
from .controls import further_controls, proposal_controls


class RekaGroupEditor(GroupEditor):
    options = (
        Fold("Vorschläge", Chips(WEAPON_RULE.relative), Select(WEAPON_RULE.advantage, wide=True)),
        Fold("Auslegungen", *map(Chips, READINGS)),
    )

    def parts(self, member: MemberFields[Any]) -> Sequence[Part]:
        assert isinstance(member, RekaMemberFields)
        own = member.fighter
        return (
            *(Select(own.weapon), Stepper(own.skill), Select(own.shield), Select(own.armour)),
            *(Stepper(own.in_), Stepper(own.au), Stepper(own.ws)),
            *(Stepper(member.limit), Chips(member.defence)),
            Fold(
                "Mehr zur Gruppe",
                Stepper(own.wounds, label="Wunden vorher"),
                *(Toggle(own.mounted), Toggle(own.helmet, wide=True)),
                *further_controls(own.all),
                *proposal_controls(own.all),
            ),
        )


EDITOR = RekaGroupEditor()
