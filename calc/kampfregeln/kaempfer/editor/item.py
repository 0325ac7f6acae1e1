"""The editor's controls for a piece of a group's own equipment."""

from collections.abc import Iterator

from ...inputs.kinds import Option
from ...rules.reka import Item, Trait
from ...storage.entries import SavedItem
from ...storage.schemas.base import NAME
from ...storage.schemas.item import ITEM, ITEM_NUMBERS, ITEM_TRAITS, SLOT
from ...ui.controls import Chips, Control, FormPart, NameText, Stepper, Toggle
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.memory import PRIVATE

# The input that holds the id of the item which a new one starts from.
MODEL = PRIVATE + "vorlage"
_LABELS = {
    "of": "Angriff (OF)",
    "df": "Abwehr (DF)",
    "in": "Initiative (IN)",
    "au": "Ausweichen (AU)",
    "sp": "Schadenspunkte (SP)",
    "ws": "Wundschwelle (WS)",
}


def _models(form: Form) -> list[Option[Item]]:
    """List the items that a new one can start from: R10's and the group's, of the chosen slot."""
    slot = form.inputs[SLOT]
    options = *slot.options, *form.state.own_options.get(slot, ())
    return [each for each in options if each.value and not each.value.has(Trait.UNARMED)]


class _ModelSelect(FormPart):
    """The list from which a new item takes its first numbers and traits."""

    def controls(self) -> Iterator[Control]:
        return iter(())

    def render(self, form: Form) -> Child:
        chosen, id_ = form.state.texts.get(MODEL), form.id("vorlage")
        options = [
            tag("option", each.label, value=each.id, selected=each.id == chosen)
            for each in _models(form)
        ]
        return tag(
            "div",
            tag("label", "Werte übernehmen von", for_=id_, class_="kr-label"),
            tag("select", tag("option", "Vorlage wählen …", value=""), options, id=id_, name=MODEL),
            class_="kr-field kr-wide",
        )


def copy_model(form: Form) -> None:
    """Put the chosen model's numbers and traits into the form, and leave its name as it is."""
    texts = form.state.texts
    for model in (each for each in _models(form) if each.id == texts.get(MODEL)):
        params = SavedItem.from_item(form.inputs[SLOT], model.value).params
        for field in (each for each in ITEM.fields if each not in (NAME, SLOT)):
            texts[field.name] = params.get(field.name, field.default_text)


def item_parts(*, is_new: bool) -> tuple[FormPart, ...]:
    """Return an item's controls.

    Only a new item offers its slot: a weapon cannot become a shield while fighters hold it.
    """
    return (
        NameText(NAME),
        *[Chips(SLOT), _ModelSelect()] * is_new,
        *(Stepper(field, label=_LABELS[key]) for key, field in ITEM_NUMBERS.items()),
        *map(Toggle, ITEM_TRAITS.values()),
    )
