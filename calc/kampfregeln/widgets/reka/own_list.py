"""Shows which of a group's own equipment a ranking takes in."""

from ...calculators.reka.item_lists import MOST_LISTED, OwnItems
from ...ui.controls import QUIET, Control, action_button
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.state import State

OWN_LIST_ACTION = "eigene-ausruestung"


class OwnList(Control):
    """The list comes from the device or from a link, so there is nothing to type."""

    always_wide = True

    def render(self, form: Form) -> Child:
        own = form.state.supplied.get(self.field.name, "")
        if form.text(self.field) or own:
            return super().render(form)
        form.drawn.add(self.field)
        return self._input(form)

    def draw(self, form: Form) -> Child:
        items, name = form.inputs[self.field], self.field.name
        text = f"{self.field.label} im Vergleich: {self.field.kind.show(items) or 'keine'}."
        kind, swap = self.field.kind, None
        assert isinstance(kind, OwnItems)
        from_link = form.text(self.field) != form.state.supplied.get(name, "")
        if not from_link and len(items) < len(
            {o.id for o in form.state.own_options.get(kind.slot, ())}
        ):
            text += f" Für weitere ist kein Platz (höchstens {MOST_LISTED})."
        if from_link:
            label = (
                "Stattdessen meine vergleichen" if form.state.supplied.get(name) else "Entfernen"
            )
            swap = action_button(form, OWN_LIST_ACTION, label, argument=name, class_=QUIET)
        return tag("p", text, class_="kr-message"), self._input(form), swap

    def _input(self, form: Form) -> Child:
        name = self.field.name
        return tag("input", type="hidden", name=name, value=form.text(self.field), data_default="")


def use_own_list(state: State, name: str) -> None:
    state.pinned.pop(name, None)
