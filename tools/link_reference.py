"""Rewrites the parameter tables of docs/dev/links.md from the field definitions."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from kampfregeln.calculators import NAMES, calculator
from kampfregeln.calculators.fields import AnyField
from kampfregeln.calculators.kinds import Choice, Whole
from kampfregeln.calculators.links import IGNORED_NAMES, LONGEST_LINK, VERSION, link_to
from kampfregeln.saved.examples import EXAMPLES
from kampfregeln.saved.sheets import SHEETS, WEAPON_ROWS
from kampfregeln.widgets.panels.kaempfer.handover import link_of

PAGE = Path(__file__).parents[1] / "docs" / "dev" / "links.md"
MARKER = "<!-- `make links` writes everything below this line. -->\n"


def _values(field: AnyField) -> str:
    if isinstance(field.kind, Choice):
        return ", ".join(f"`{option.id}`" for option in field.kind.options)
    if isinstance(field.kind, Whole):
        return f"{field.kind.lowest} to {field.kind.highest}"
    return field.allowed


def _row(field: AnyField) -> str:
    default = f"`{field.default_text}`" if field.default_text else "absent"
    cells = (f"`{field.name}`", field.full_label, _values(field), default, field.rule)
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _table(fields: Iterable[AnyField]) -> str:
    head = ["| Parameter | Label | Values | Default | Rule |", "|---|---|---|---|---|"]
    return "\n".join([*head, *map(_row, fields)])


def _blocks() -> Iterator[str]:
    yield "## Version, length and ignored names"
    yield f"The current `v` is {VERSION}. A link may have up to {LONGEST_LINK:,} characters."
    yield "Names that match this pattern are ignored without a notice:"
    yield f"```text\n{IGNORED_NAMES}\n```"
    for name in NAMES:
        chosen = calculator(name)
        yield f"## `{name}`: {chosen.title}"
        yield f"Example: `{link_to(name, chosen.example)}`"
        yield _table(chosen.overview())
    yield "## `kaempfer/`: handing over a fighter or equipment"
    yield f"Example: `{link_of(EXAMPLES[0])}`"
    yield "The page shows the values and saves them only on confirmation. `name` is required."
    for name, sheet in SHEETS.items():
        yield f"### `typ={name}`"
        further = [field for row in WEAPON_ROWS[1:] for field in row.all if field in sheet.fields]
        yield _table(field for field in sheet.fields if field not in further)
        if further:
            yield f"Further weapons have the numbers 2 to {len(WEAPON_ROWS)}."


def updated(page: str) -> str:
    return page[: page.index(MARKER)] + MARKER + "\n" + "\n\n".join(_blocks()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(updated(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
