"""Joins ES modules into one file, since each request costs a phone a round trip.

A bundler would need npm, which a build must do without. This one knows only the forms that our
modules use, and refuses the others.
"""

import os
import posixpath
import re
from pathlib import Path
from typing import NamedTuple

from .errors import BuildError

_IMPORT = re.compile(r'^import\s(?:(?:\{([^}]*)\}|\* as (\w+)) from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\s.*", re.MULTILINE)
_RELATIVE_IMPORT_CALL = re.compile(r"""(\bimport\(\s*["`])(?=\.\.?/)""")
_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)
_INDENTS = re.compile(r"^\s+", re.MULTILINE)


class Joined(NamedTuple):
    """`exports` has, for each module, the variable that holds its exports, and their names."""

    text: str
    exports: dict[Path, tuple[str, list[str]]]


def compact(text: str) -> str:
    """A script or style sheet without its comment lines and indents."""
    return _INDENTS.sub("", _COMMENT_LINES.sub("", text))


def join(entry: Path) -> Joined:
    """`entry` and all it imports at once, each in a block of its own, to stand in its place."""
    blocks: list[str] = []
    exports: dict[Path, tuple[str, list[str]]] = {}

    def add(module: Path, importers: tuple[Path, ...]) -> str:
        if module in importers:
            raise BuildError(f"{importers[-1].name} and {module.name} import each other.")
        if not module.is_file():
            raise BuildError(f"{importers[-1].name} imports {module.name}, which does not exist.")
        if module in exports:
            return exports[module][0]

        def binding(found: re.Match[str]) -> str:
            names, namespace, target = found.groups()
            held = add(Path(os.path.normpath(module.parent / target)), (*importers, module))
            pattern = namespace or (names and f"{{{names.replace(' as ', ': ')}}}")
            return f"const {pattern} = {held};" if pattern else ""

        text = _IMPORT.sub(binding, _COMMENT_LINES.sub("", module.read_text(encoding="utf-8")))
        names = _EXPORT.findall(text)
        text = _EXPORT.sub("", text)
        if other := _OTHER_FORM.search(text):
            raise BuildError(
                f"{module.name}: `{other[0]}` cannot be joined. Export with `export const`, "
                "`class` or `function`, and import by name."
            )
        held = f"${len(exports)}"
        exports[module] = held, names
        text = _as_if_at(_way(entry, module), text)
        blocks.append(f"let {held};\n{{\n{text}{held} = {{{', '.join(names)}}};\n}}\n")
        return held

    add(entry, ())
    return Joined('"use strict";\n' + compact("".join(blocks)), exports)


def join_in_place(entry: Path) -> None:
    """Each joined file then passes on what is in `entry`, so that a module that is loaded later
    meets the very same objects."""
    text, exports = join(entry)
    for module, (held, names) in exports.items():
        stub = f'import {{{held}}} from "{_way(module, entry)}";\n'
        module.write_text(f"{stub}export const {{{', '.join(names)}}} = {held};\n", "utf-8")
    variables = ", ".join(held for held, _ in exports.values())
    entry.write_text(f"{text}export {{{variables}}};\n", encoding="utf-8")


def _way(start: Path, goal: Path) -> str:
    return f"./{Path(os.path.relpath(goal, start.parent)).as_posix()}"


def _as_if_at(address: str, text: str) -> str:
    """Relative addresses in a module keep their meaning in the joined file."""
    text = text.replace("import.meta.url", f'new URL("{address}", import.meta.url).href')
    return _RELATIVE_IMPORT_CALL.sub(rf"\1{posixpath.dirname(address)}/", text)
