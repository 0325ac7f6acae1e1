"""„Teilen“, and the place where its link and code appear."""

from .html import Attribute, Html, tag
from .icons import icon


def share_button(label: str = "Teilen", **attributes: Attribute) -> Html:
    """It shares the calculator's answer, or else its own `data_text` and `data_url`."""
    own: dict[str, Attribute] = {"class_": "kr-share", **attributes}
    return tag("button", icon("share"), label, type="button", data_share=True, **own)


def share_panel() -> Html:
    return tag("share-panel", data_keep=True, hidden=True)
