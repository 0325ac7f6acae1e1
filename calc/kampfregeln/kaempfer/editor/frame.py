"""Draws the editor's frame, which gives its buttons the same places wherever it is opened."""

from ...ui.buttons import MAIN, QUIET, action_button
from ...ui.form import Form
from ...ui.html import Attribute, Child, Html, tag

EDIT_ACTION = "bearbeiten"
SAVE_ACTION, CANCEL_ACTION, LEAVE_ACTION = "speichern", "abbrechen", "verlassen"
DUPLICATE_ACTION, REMOVE_ACTION = "duplizieren", "entfernen"


def editor_frame(
    form: Form,
    *content: Child,
    save: str,
    remove: str = "",
    duplicate: bool = False,
    within: str = "",
    **attributes: Attribute,
) -> Html:
    """Draw the content with the editor's buttons below it. `save` and `remove` are their labels.

    Where a form has several editors, `within` says which this is and becomes its buttons' argument.
    Such an editor does not respond to Enter or Back.
    """

    def button(action: str, label: str, **extra: Attribute) -> Html:
        return action_button(form, action, label, argument=within, **extra)

    rare_buttons = (
        button(DUPLICATE_ACTION, "Duplizieren", class_=QUIET) if duplicate else None,
        button(REMOVE_ACTION, remove, class_=QUIET) if remove else None,
    )
    return tag(
        "div",
        content,
        tag("div", rare_buttons, class_="kr-footer") if any(rare_buttons) else None,
        None if within else button(LEAVE_ACTION, "", data_back=True, hidden=True),
        tag(
            "div",
            button(CANCEL_ACTION, "Abbrechen"),
            button(SAVE_ACTION, save, class_=MAIN, data_submit=not within),
            class_="kr-pair kr-pair--pinned",
        ),
        class_="kr-stack kr-editor",
        **attributes,
    )
