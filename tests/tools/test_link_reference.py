from kampfregeln.calculators import NAMES, calculator
from tools.link_reference import MARKER, PAGE, updated


def test_the_link_reference_is_up_to_date():
    page = PAGE.read_text(encoding="utf-8")
    assert page == updated(page), "Run `make links`."


def test_it_keeps_the_prose_and_lists_every_parameter():
    prose, _, *sections, _ = updated(f"Prose\n{MARKER}stale").split("\n## ")
    assert prose == f"Prose\n{MARKER}"
    for name, section in zip(NAMES, sections, strict=True):
        assert all(f"\n| `{field.name}` |" in section for field in calculator(name).overview())
