"""Tests that both hit calculators are built with their pictures, and can answer without them."""

import pytest

from kampfregeln.calculators import calculator
from kampfregeln.publish.markdown.element import render_static
from tests.calculators.reading import of_tag


@pytest.mark.parametrize(
    ("name", "pictures"),
    [("treffer", ["wuerfe", "entfernung", "parade"]), ("schlagabtausch", ["wuerfel", "schaden"])],
)
def test_they_are_there_at_build_time_with_text_alternatives(name, pictures, markup):
    page = markup(render_static(name, calculator(name).example, root="", uid="x", standalone=True))
    assert [each["data-picture"] for each in page.having("data-picture")] == pictures
    assert all(svg.get("aria-label") or svg.get("aria-hidden") for svg in of_tag(page, "svg"))
    assert not page.having("style")


@pytest.mark.parametrize("name", ["treffer", "schlagabtausch"])
def test_an_answer_that_skips_its_pictures_is_otherwise_whole(name, drive):
    quick, whole = drive(name, skipPictures=True).page, drive(name).page
    assert quick.values == whole.values
    assert quick.having("data-later") and not quick.having("data-picture")
    assert whole.having("data-picture") and not whole.having("data-later")
