"""Adds today's public names to tests/compatibility/released.json. It never drops or changes one."""

import json
import re
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from kampfregeln.calculators import NAMES, calculator
from kampfregeln.calculators.kinds import Choice
from kampfregeln.publish.site import render
from kampfregeln.saved.sheets import SHEETS

RELEASED = Path(__file__).parents[1] / "tests" / "compatibility" / "released.json"
_LIBRARY = ("", ".rules", ".rules.taladas", ".rules.reka", ".rules.table")


def addresses(site: Path) -> Iterator[str]:
    """Every page, and every anchor in its text."""
    for page in site.rglob("index.html"):
        address = page.relative_to(site).as_posix().removesuffix("index.html")
        html = page.read_text(encoding="utf-8")
        article = html[html.index("<article") : html.rindex("</article>")]
        # A calculator's ids serve its labels, and are no anchors.
        text = re.sub(r"<kampf-rechner.*?</kampf-rechner>", "", article, flags=re.DOTALL)
        yield address
        yield from (f"{address}#{anchor}" for anchor in re.findall(r'\sid="([^"]+)"', text))


def parameters() -> Iterator[str]:
    """Each parameter with its default, and each value of a choice."""
    sheets = {name: calculator(name) for name in NAMES} | {f"typ={n}": s for n, s in SHEETS.items()}
    for name, sheet in sheets.items():
        for field in sheet.overview():
            options = field.kind.options if isinstance(field.kind, Choice) else ()
            yield f"{name} {field.name} default={field.default_text}"
            yield from (f"{name} {field.name}={option.id}" for option in options)


def python_names() -> Iterator[str]:
    for module in (import_module(f"kampfregeln{part}") for part in _LIBRARY):
        yield from (f"{module.__name__}.{name}" for name in module.__all__ if hasattr(module, name))


def public_names(site: Path) -> dict[str, set[str]]:
    return {
        "addresses": {*addresses(site)},
        "parameters": {*parameters()},
        "python": {*python_names()},
    }


if __name__ == "__main__":
    released = json.loads(RELEASED.read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        render(Path(folder))
        for group, names in public_names(Path(folder)).items():
            released[group] = sorted({*released.get(group, ()), *names})
    RELEASED.write_text(json.dumps(released, indent=0, ensure_ascii=False) + "\n", encoding="utf-8")
