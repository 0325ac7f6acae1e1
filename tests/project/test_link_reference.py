"""Tests that the link reference is up to date and lists every parameter."""

from kampfregeln.calculators import NAMES, calculator
from tests.support.link_reference import MARKER, PAGE, updated


def test_the_link_reference_is_up_to_date():
    page = PAGE.read_text(encoding="utf-8")
    assert page == updated(page), "Run `make links`."


def test_it_keeps_the_prose_and_lists_every_parameter():
    prose, _, readings, fighter, *sections, _ = updated(f"Prose\n{MARKER}stale").split("\n## ")
    assert prose == f"Prose\n{MARKER}"
    for name, section in zip(NAMES, sections, strict=True):
        for field in calculator(name).overview():
            prefix = field.name[:2] if field.name[1:2] == "-" else ""
            as_fighter = f"| `{field.name.removeprefix(prefix)}` |" in fighter
            assert (
                f"\n| `{field.name}` |" in section
                or (f"`{field.name}`" in section and f"| `{field.name}` |" in readings)
                or (as_fighter and "#a-reka-fighter" in section and f"`{prefix}" in section)
            ), field.name
