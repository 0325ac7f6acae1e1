"""The site's own links into a calculator, which change only a part of what the visitor has."""

from collections.abc import Iterable, Mapping

from ..calculators import calculator
from ..calculators.inputs.fields import Lifetime
from ..calculators.inputs.lifetimes import lasting
from ..calculators.links import page_of, write_query
from .html import Attribute, Child, Html, tag
from .roles import vacated


def amending_link(
    text: Child,
    root: str,
    name: str,
    params: Mapping[str, str],
    role: str | None = None,
    **attributes: Attribute,
) -> Html:
    """A tap sets `params` and ends the dice. With a `role`, they are a new fighter for it.

    `data-amends` names the entries to replace. Copied or opened in a new tab, it is a plain link.
    """
    chosen = calculator(name)
    replaced: Iterable[str]
    if role is None:
        replaced = [*params, *(field.name for field in lasting(chosen, Lifetime.ROLL))]
    else:
        replaced = vacated(chosen, role)
    href = root + page_of(name) + write_query(params)
    return tag("a", text, href=href, data_amends=" ".join(replaced), **attributes)


def acting_link(text: Child, href: str, action: str, argument: str) -> Html:
    """A tap opens the link and then presses one of its calculator's buttons.

    That tells the form what a link cannot hold, such as the saved fighters behind its values.
    """
    return tag("a", text, href=href, class_="kr-button", data_then=action, data_value=argument)
