"""The controls that `duell` and `vergleich` share."""

from ...calculators.inputs.errors import InputError
from ...calculators.reka import duell_fields as fields
from ...calculators.reka.duell_fields import A, B
from ...calculators.reka.fighter import FighterFields
from ...calculators.reka.schlagabtausch_fields import READINGS
from ...rules.reka import Item
from ...rules.reka.duel import objection_to_duel
from ...ui.controls import Chips, Part, Select, Stepper, Toggle, further_controls, proposal_controls
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.layout import Fold, Group
from .controls import weapon_rule_controls


class MeleeSelect(Select):
    """Weapons that shoot are on the list, but barred, and say why."""

    def draw(self, form: Form) -> Child:
        chosen, options = self.chosen(form), []
        for option in self.options(form):
            barred = isinstance(option.value, Item) and bool(objection_to_duel(option.value))
            label = f"{option.label}: nur Fernkampf" if barred else option.label
            selected = option.id == chosen
            options.append(
                tag("option", label, value=option.id, selected=selected, disabled=barred)
            )
        select = tag("select", options, id=form.id(self.field.name), **self.attributes(form))
        return self.label_tag(form), select

    def chosen(self, form: Form) -> str:
        """A saved fighter may bring a bow along. It stays on show beside its message."""
        if self.field not in form.mistakes:
            return super().chosen(form)
        try:
            return self.field.kind.write(self.field.read(form.text(self.field)))
        except InputError:
            return super().chosen(form)


def further_values(fighter: FighterFields) -> tuple[Part, ...]:
    return (
        *(Stepper(fighter.in_), Stepper(fighter.au), Select(fighter.armour), Stepper(fighter.ws)),
        *(Stepper(fighter.wounds, label="Wunden vorher"), Toggle(fighter.mounted)),
        Toggle(fighter.helmet, wide=True),
        *further_controls(fighter.all),
    )


UNTIL = Stepper(fields.UNTIL, wide=True)
OPTIONAL_RULES = (
    Fold(
        "Vorschläge",
        Group(A.side, *proposal_controls(A.all)),
        Group(B.side, *proposal_controls(B.all)),
        weapon_rule_controls(fields.WEAPON_RULE),
    ),
    Fold("Auslegungen", *map(Chips, READINGS)),
)
