"""Rewrites the parameter tables of docs/dev/links.md from the field definitions."""

from collections.abc import Iterable, Iterator

from kampfregeln.calculators import NAMES, calculator
from kampfregeln.calculators.links import link_to
from kampfregeln.inputs.fields import AnyField
from kampfregeln.inputs.kinds import Choice, whole_of
from kampfregeln.inputs.query import IGNORED_NAMES, LONGEST_LINK, VERSION, write_query
from kampfregeln.inputs.readings import READINGS
from kampfregeln.kaempfer.examples import EXAMPLES
from kampfregeln.storage.schemas.reka import FIGHTER
from kampfregeln.storage.schemas.reka import SCHEMA as REKA
from kampfregeln.storage.schemas.systems import LINK_SCHEMAS
from tests.support.paths import ROOT

PAGE = ROOT / "docs" / "dev" / "links.md"
_READINGS = {field.name for field in READINGS}
MARKER = "<!-- `make links` writes everything below this line. -->\n"


def _values(field: AnyField) -> str:
    if isinstance(field.kind, Choice):
        return ", ".join(f"`{option.id}`" for option in field.kind.options)
    if whole := whole_of(field.kind):
        return f"{whole.lowest} to {whole.highest}"
    return field.allowed


def _row(field: AnyField) -> str:
    default = f"`{field.default_text}`" if field.default_text else "absent"
    cells = (f"`{field.name}`", field.full_label, _values(field), default, field.rule)
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _table(fields: Iterable[AnyField]) -> str:
    rows = [*map(_row, fields)]
    head = ["| Parameter | Label | Values | Default | Rule |", "|---|---|---|---|---|"]
    return "\n".join([*head, *rows]) if rows else ""


def _blocks() -> Iterator[str]:
    yield "## Version, length and ignored names"
    yield f"The current `v` is {VERSION}. A link may have up to {LONGEST_LINK:,} characters."
    yield "Names that match this pattern are ignored without a notice:"
    yield f"```text\n{IGNORED_NAMES}\n```"
    yield from ("## Readings", _table(READINGS), "## A ReKa fighter", _table(FIGHTER.all))
    for name in NAMES:
        chosen = calculator(name)
        yield f"## `{name}`: {chosen.title}"
        yield f"Example: `{link_to(name, chosen.example)}`"
        fields = chosen.overview()
        prefixes = [p for p in ("a-", "b-", "") if f"{p}{FIGHTER.weapon.name}" in chosen.by_name]
        fighters = {prefix + field.name for prefix in prefixes for field in FIGHTER.all}
        if prefixes:
            sides = [
                f"`{p}` ({chosen.by_name[p + FIGHTER.weapon.name].side})" for p in prefixes if p
            ]
            named = f" for {' and for '.join(sides)}" if sides else ""
            yield f"The parameters of [a ReKa fighter](#a-reka-fighter){named}."
        yield _table(field for field in fields if field.name not in fighters | _READINGS)
        yield "Readings: " + ", ".join(f"`{f.name}`" for f in fields if f in READINGS)
    yield "## `kaempfer/`: handing over a fighter or equipment"
    yield f"Example: `kaempfer/{write_query({'typ': EXAMPLES[0].system, **EXAMPLES[0].params})}`"
    yield "The page shows the values and saves them only on confirmation. `name` is required."
    yield (
        "An `id` makes it the saved entry with that id, and `geaendert` is ignored. The site's own "
        "„Teilen“ writes [a packed link](storage.md#links-that-carry-data) instead."
    )
    for name, schema in LINK_SCHEMAS.items():
        yield f"### `typ={name}`"
        further = [field for row in schema.rows[1:] for field in row]
        if schema is REKA:
            lacking = ", ".join(f"`{f.name}`" for f in FIGHTER.all if f not in FIGHTER.own)
            yield f"The parameters of [a ReKa fighter](#a-reka-fighter) but {lacking}, and:"
            further += FIGHTER.own
        yield _table(field for field in schema.fields if field not in further)
        if further:
            names = ", ".join(f"`{field.name}`" for field in schema.rows[1])
            yield f"A second weapon has {names}, and so on up to {len(schema.rows)}."


def updated(page: str) -> str:
    return page[: page.index(MARKER)] + MARKER + "\n" + "\n\n".join(filter(None, _blocks())) + "\n"


if __name__ == "__main__":
    PAGE.write_text(updated(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
