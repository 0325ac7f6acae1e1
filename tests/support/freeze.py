"""Adds today's public names to tests/compatibility/released.json. It never drops or changes one."""

import json
import re
import tempfile
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from io import StringIO
from pathlib import Path

from kampfregeln import cli
from kampfregeln.calculators import NAMES, calculator
from kampfregeln.inputs.kinds import Choice
from kampfregeln.publish.cards import messages_in
from kampfregeln.publish.site import render
from kampfregeln.storage.schemas.systems import LINK_SCHEMAS
from tests.support.paths import ROOT

RELEASED = ROOT / "tests" / "compatibility" / "released.json"


def addresses(site: Path) -> Iterator[str]:
    """Every page, every anchor in its text, and every link that its share buttons send."""
    for page in site.rglob("index.html"):
        address = page.relative_to(site).as_posix().removesuffix("index.html")
        html = page.read_text(encoding="utf-8")
        article = html[html.index("<article") : html.rindex("</article>")]
        # A calculator's ids serve its labels, and are no anchors.
        text = re.sub(r"<kampf-rechner.*?</kampf-rechner>", "", article, flags=re.DOTALL)
        yield address
        yield from (message["url"] for message in messages_in(article))
        yield from (f"{address}#{anchor}" for anchor in re.findall(r'\sid="([^"]+)"', text))


def parameters() -> Iterator[str]:
    """Each parameter with its default, and each value of a choice."""
    schemas = {name: calculator(name) for name in NAMES} | {
        f"typ={n}": s for n, s in LINK_SCHEMAS.items()
    }
    for name, schema in schemas.items():
        for field in schema.overview():
            options = field.kind.options if isinstance(field.kind, Choice) else ()
            yield f"{name} {field.name} default={field.default_text}"
            yield from (f"{name} {field.name}={option.id}" for option in options)


def commands() -> Iterator[str]:
    """The `make` targets, and each command with the flags that its help lists."""
    makefile = (ROOT / "Makefile").read_text(encoding="utf-8")
    yield from (f"make {target}" for target in re.findall(r"^([a-z-]+):", makefile, re.MULTILINE))
    for command in ("rechne", "serve", "build"):
        with redirect_stdout(StringIO()) as manual, suppress(SystemExit):
            cli.main([command, "--help"])
        flags = re.findall(r"(?<![\w-])--?[a-z][a-z-]*", manual.getvalue())
        yield from (f"kampfregeln {command} {flag}" for flag in flags)


def public_names(site: Path) -> dict[str, set[str]]:
    return {
        "addresses": {*addresses(site)},
        "parameters": {*parameters()},
        "commands": {*commands()},
    }


if __name__ == "__main__":
    released = json.loads(RELEASED.read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        render(Path(folder))
        for group, names in public_names(Path(folder)).items():
            released[group] = sorted({*released.get(group, ()), *names})
    RELEASED.write_text(json.dumps(released, indent=0, ensure_ascii=False) + "\n", encoding="utf-8")
