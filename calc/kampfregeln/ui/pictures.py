"""Draws what all pictures share: the caption, the legend, and places along an axis.

Drawings have no `viewBox`. They are laid out in percent across and in pixels down, so they stretch
to any width while their type keeps its size.
"""

from collections.abc import Callable, Iterable
from fractions import Fraction

from .. import german
from .form import Form
from .html import Child, Html, tag


def gallery(form: Form, draw: Callable[[], Child]) -> Html:
    """Draw the box with a calculator's pictures.

    Under `skip_pictures` it stays empty and is marked, so that the page asks for them later.
    """
    later = form.placement.skip_pictures
    pictures = None if later else draw()
    return tag("div", pictures, id=form.id("bilder"), class_="kr-pictures", data_later=later)


def picture(form: Form, name: str, title: str, *content: Child) -> Html:
    """Draw one picture as a figure with its title."""
    caption = tag("figcaption", title, class_="kr-title")
    return tag(
        "figure",
        caption,
        content,
        id=form.id(f"bild-{name}"),
        class_="kr-picture",
        data_picture=name,
    )


def drawing(height: int, alternative: str, *shapes: Child) -> Html:
    """Draw a full-width SVG of these shapes. `alternative` describes it for screen readers."""
    return tag("svg", shapes, width="100%", height=height, role="img", aria_label=alternative)


def legend(entries: Iterable[tuple[str, Child]]) -> Html:
    """Draw a legend. Each entry is the `data-look` of a shape, and what that shape stands for."""
    items = [tag("li", text, data_look=look) for look, text in entries]
    return tag("ul", items, class_="kr-legend")


def remark(*text: Child) -> Html:
    """Draw a note that goes with a picture."""
    return tag("p", text, class_="kr-message")


def percent_of_width(share: float) -> str:
    """Return a share of the drawing's width, from 0 to 1, as an SVG length in percent."""
    return f"{round(100 * share, 2):g}%"


def percent(ways: int, out_of: int) -> str:
    return german.percent(Fraction(ways, out_of))


def meter(ways: int, out_of: int) -> Html:
    """Draw a chance in percent, with a bar of that length."""
    bar = tag(
        "svg", tag("rect", width=percent_of_width(ways / out_of), height="100%"), aria_hidden="true"
    )
    return tag("span", tag("b", percent(ways, out_of)), bar, class_="kr-meter")
