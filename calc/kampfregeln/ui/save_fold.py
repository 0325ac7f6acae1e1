"""Draws the fold from which a calculator's fighters are saved, without the storage's code."""

from collections.abc import Iterator, Sequence

from .buttons import QUIET, action_button
from .controls import Control, FormPart
from .form import Form
from .html import Child, tag
from .layout import fold
from .memory import PRIVATE
from .places import FIGHTERS_PAGE
from .roles import Role

NAME_ENTRY = PRIVATE + "name"
# Starts every action that concerns saved fighters, by which `bridge.py` knows to load the storage.
ROSTER_ACTION = "kaempfer-"
SAVE_ACTION = ROSTER_ACTION + "speichern"
EXAMPLES_ACTION = ROSTER_ACTION + "beispiele"
# The roles' titles that need other words before „speichern“.
_AS_OBJECT = {"Du": "Deinen Kämpfer"}
_PURPOSE = "Gespeicherte Kämpfer wählst du durch Antippen. Sie bleiben auf diesem Gerät."


class SaveFold(FormPart):
    """The fold „Meine Kämpfer“, with a button to save the fighter in each role.

    `news` is the message about the last attempt to save.
    """

    def __init__(
        self, roles: Sequence[Role], news: Child = None, *, offer_examples: bool = True
    ) -> None:
        self.roles, self.news, self.offer_examples = roles, news, offer_examples

    def controls(self) -> Iterator[Control]:
        return iter(())

    def render(self, form: Form) -> Child:
        if not self.roles:
            return None
        buttons = [
            action_button(
                form,
                SAVE_ACTION,
                f"{_AS_OBJECT.get(role.title, role.title)} speichern",
                argument=role.key,
            )
            for role in self.roles
        ]
        examples = action_button(form, EXAMPLES_ACTION, "Beispielkämpfer laden", class_=QUIET)
        manage = tag(
            "a", "Kämpfer verwalten", href=form.placement.root + FIGHTERS_PAGE, class_=QUIET
        )
        content = (
            tag("p", _PURPOSE, class_="kr-message"),
            tag("div", _name_input(form), class_="kr-field") if self.roles[0].named else None,
            tag("div", buttons, class_="kr-pair"),
            self.news,
            tag("div", manage, examples if self.offer_examples else None, class_="kr-footer"),
        )
        return fold("Meine Kämpfer", tag("div", content, class_="kr-stack"))


def _name_input(form: Form) -> Child:
    id_, value = form.id("kaempfer-name"), form.state.texts.get(NAME_ENTRY, "")
    return (
        tag("label", "Name des Kämpfers", for_=id_, class_="kr-label"),
        tag("input", type="text", id=id_, name=NAME_ENTRY, value=value, enterkeyhint="done"),
    )
