"""The shipped style sheet suits the oldest browsers that the README names. No test runs those."""

import re

import pytest

from kampfregeln.publish.bundle.esbuild import OLDEST_BROWSERS
from tests.support.paths import ROOT


@pytest.fixture(scope="module")
def blocks(built):
    """Return the declarations of each rule in the built style sheet."""
    (sheet,) = built.glob("assets/css/*.css")
    return [body.split(";") for body in re.findall(r"\{([^{}]*)\}", sheet.read_text("utf-8"))]


def with_property(blocks, pattern):
    found = [(each, block) for block in blocks for each in block if re.match(pattern, each)]
    assert found
    return found


def test_the_build_aims_at_the_browsers_that_the_readme_names():
    named = re.findall(r"(Safari|Chrome|Firefox) (\d+(?:\.\d)?)", (ROOT / "README.md").read_text())
    assert ",".join(name.lower() + version for name, version in named) == OLDEST_BROWSERS


def test_safari_gets_the_prefixes_that_it_needs(blocks):
    for declaration, block in with_property(blocks, "(hyphens|print-color-adjust):"):
        assert f"-webkit-{declaration}" in block


def test_safari_gets_text_decoration_one_value_at_a_time(blocks):
    assert [each for each, _ in with_property(blocks, "text-decoration:") if " " in each] == []


def test_an_ornament_with_alternative_text_also_has_a_plain_form(blocks):
    for declaration, block in with_property(blocks, r'content:.*/ ?""'):
        assert declaration.rpartition("/")[0].strip() in block
