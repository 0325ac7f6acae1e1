"""Traps in the style sheets that only the oldest supported browsers fall into.

No test runs those browsers. docs/dev/testing.md lists what they lack.
"""

import re

import pytest

from tests.support.paths import ROOT

SHEETS = sorted((ROOT / "docs/assets/css").glob("*.css"))
NEED_A_PREFIX = "hyphens|print-color-adjust|user-select|backdrop-filter|mask(?:-[a-z]+)?"


def without_forgiving_lists(selectors):
    """`:is()` drops only the selector that it does not understand."""
    while (shorter := re.sub(r"(:[\w-]+)?\([^()]*\)", _collapsed, selectors)) != selectors:
        selectors = shorter
    return selectors


def _collapsed(match):
    return "" if match[1] in (":is", ":where") or ":has" not in match[0] else ":has"


def traps(css):
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    for selectors, body in re.findall(r"([^{}]+)\{([^{}]*)\}", css):
        uses_has = {":has" in part for part in without_forgiving_lists(selectors).split(",")}
        if uses_has == {True, False}:
            yield f"Without :has(), the whole list is dropped: {selectors.strip()}"
        for declaration in re.findall(rf"(?<![\w-])(?:{NEED_A_PREFIX}): [^;]+;", body):
            if f"-webkit-{declaration}" not in body:
                yield f"Needs a -webkit- twin: {declaration}"
        for declaration in re.findall(r"(?<![\w-])text-decoration: [^; ]+ [^;]+;", body):
            yield f"Safari needs the longhands: {declaration}"


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
def test_no_style_sheet_has_a_trap(sheet):
    assert list(traps(sheet.read_text("utf-8"))) == []


@pytest.mark.parametrize(
    "css",
    [
        "a, b:has(:not(i, u)) { color: red; }",
        "@media print { p { hyphens: auto; } }",
        "a { text-decoration: underline dotted; }",
    ],
)
def test_a_trap_is_found(css):
    assert len(list(traps(css))) == 1
