"""The editor's frame, which gives its buttons the same places wherever it is opened."""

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
    """Put the buttons below the content. `save` and `remove` are their labels.

    An editor that is one of several `within` a form passes that argument to its buttons, and
    leaves Enter and Back alone.
    """

    def button(action: str, label: str, **extra: Attribute) -> Html:
        return action_button(form, action, label, argument=within, **extra)

    rare = (
        button(DUPLICATE_ACTION, "Duplizieren", class_=QUIET) if duplicate else None,
        button(REMOVE_ACTION, remove, class_=QUIET) if remove else None,
    )
    return tag(
        "div",
        content,
        tag("div", rare, class_="kr-footer") if any(rare) else None,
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
