"""Tests that the built style sheet suits the oldest supported browsers, which no test runs."""

import re

import pytest


@pytest.fixture(scope="module")
def blocks(built):
    """Return the declarations of each rule in the built style sheet."""
    (sheet,) = built.glob("assets/css/*.css")
    return [body.split(";") for body in re.findall(r"\{([^{}]*)\}", sheet.read_text("utf-8"))]


def with_property(blocks, pattern):
    found = [(each, block) for block in blocks for each in block if re.match(pattern, each)]
    assert found
    return found


def test_safari_gets_the_prefixes_that_it_needs(blocks):
    for declaration, block in with_property(blocks, "(hyphens|print-color-adjust):"):
        assert f"-webkit-{declaration}" in block


def test_safari_gets_text_decoration_one_value_at_a_time(blocks):
    assert [each for each, _ in with_property(blocks, "text-decoration:") if " " in each] == []


def test_an_ornament_with_alternative_text_also_has_a_plain_form(blocks):
    for declaration, block in with_property(blocks, r'content:.*/ ?""'):
        assert declaration.rpartition("/")[0].strip() in block
