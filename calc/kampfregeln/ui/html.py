"""Builds the HTML of all forms and answers. Plain strings are always escaped."""

from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape

VOID_TAGS = frozenset({"br", "hr", "img", "input", "link", "meta", "wbr"})


class Html(str):
    """Markup that is already safe."""

    __slots__ = ()


Child = str | int | Iterable["Child"] | None
Attribute = str | int | float | bool | None


def join(*children: Child) -> Html:
    """Put the children side by side. `None` is left out, so `x if wanted else None` reads well."""
    return Html(_markup(children))


def tag(name: str, /, *children: Child, **attributes: Attribute) -> Html:
    """Return an element with these children and attributes.

    `class_` becomes `class` and `data_key` becomes `data-key`. An attribute that is True has no
    value, and one that is None or False is left out.
    """
    opening = "<" + name
    for key, value in attributes.items():
        if value is True:
            opening += " " + _attribute_name(key)
        elif value is not None and value is not False:
            opening += _attribute(key, value)
    if name in VOID_TAGS:
        return Html(opening + ">")
    return Html(f"{opening}>{_markup(children)}</{name}>")


# Cached, since the same few hundred attributes and texts come up in every answer.
@lru_cache(maxsize=1024, typed=True)
def _attribute(key: str, value: str | float) -> str:
    return f' {_attribute_name(key)}="{escape(str(value))}"'


@lru_cache(maxsize=1024, typed=True)
def _text(value: str | int) -> str:
    return escape(str(value), quote=False)


@cache
def _attribute_name(key: str) -> str:
    return key.rstrip("_").replace("_", "-")


def _markup(children: Iterable[Child]) -> str:
    """Flatten the children into one string, escaping all that is not `Html`."""
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, (str, int)):
            parts.append(_text(child))
        elif child is not None:
            parts.append(_markup(child))
    return "".join(parts)
