"""What the build needs to know about our ES modules: their imports, and how to join a few."""

import os
import re
from pathlib import Path

_IMPORT = re.compile(r'^import\s(?:[^;"]*?\sfrom\s)?"(\.[^"]+)";\n', re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)


def static_imports(entry: Path) -> list[Path]:
    """Every module that `entry` loads at once, each after those it imports. `entry` is last."""
    order: list[Path] = []
    seen = set()

    def visit(module: Path) -> None:
        if module not in seen:
            seen.add(module)
            for target in _IMPORT.findall(module.read_text(encoding="utf-8")):
                visit(Path(os.path.normpath(module.parent / target)))
            order.append(module)

    visit(entry)
    return order


def as_classic_script(entry: Path) -> str:
    """One script in one scope, for places that take no modules. Top-level names must differ."""
    texts = (module.read_text(encoding="utf-8") for module in static_imports(entry))
    joined = _COMMENT_LINES.sub("", _IMPORT.sub("", "".join(texts)))
    return '"use strict";\n' + re.sub(r"^export ", "", joined, flags=re.MULTILINE)
