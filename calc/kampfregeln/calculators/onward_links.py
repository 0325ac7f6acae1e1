"""Draws the site's own links into a calculator, which do more on a tap than open their address."""

from collections.abc import Iterable, Mapping
from urllib.parse import urlencode

from ..inputs.fields import Lifetime
from ..inputs.query import calculator_page, write_query
from ..inputs.schema import fields_with_lifetime
from ..ui.html import Attribute, Child, Html, tag
from ..ui.roles import entries_cleared_by_new_fighter
from . import calculator


def partial_link(
    text: Child,
    root: str,
    name: str,
    params: Mapping[str, str],
    role: str | None = None,
    pinned: Mapping[str, str] | None = None,
    **attributes: Attribute,
) -> Html:
    """Draw a link that sets `params`, clears the dice and keeps the rest of what was last entered.

    With a `role`, such as the attacker's, the parameters are a new fighter for it, so all that
    belonged to the old one is cleared too. `pinned` are the readings of a friend's link, which go
    on to hold there. `data-amends` names the entries to replace. Copied or opened in a new tab, it
    is a plain link.
    """
    chosen = calculator(name)
    replaced: Iterable[str]
    if role is None:
        replaced = [*params, *(field.name for field in fields_with_lifetime(chosen, Lifetime.ROLL))]
    else:
        replaced = entries_cleared_by_new_fighter(chosen, role)
    href = root + calculator_page(name) + write_query(params)
    readings = {name: value for name, value in (pinned or {}).items() if name in chosen.by_name}
    attributes["data_pinned"] = urlencode(readings) or None
    return tag("a", text, href=href, data_amends=" ".join(replaced), **attributes)


def link_with_action(text: Child, href: str, action: str, argument: str) -> Html:
    """Draw a link that opens a calculator and then triggers one of its actions.

    The action tells the form what a link cannot hold, such as the saved fighters behind its values.
    """
    return tag("a", text, href=href, class_="kr-button", data_then=action, data_value=argument)
