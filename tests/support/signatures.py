"""The library's public names as lines such as `kampfregeln.rules.dice.Dice(count, sides=6)`."""

import ast
import inspect
from collections.abc import Iterator
from enum import Enum
from importlib import import_module
from pkgutil import walk_packages
from types import FunctionType, ModuleType
from typing import TypeVar

from kampfregeln import rules

_FACES = ("kampfregeln", "kampfregeln.calculators.links", "kampfregeln.publish.markdown")
_OPERATORS = {"__add__", "__bool__", "__getitem__", "__iter__", "__len__", "__str__"}


def python_names() -> Iterator[str]:
    below = (module.name for module in walk_packages(rules.__path__, f"{rules.__name__}."))
    for module in map(import_module, (*_FACES, rules.__name__, *below)):
        for name in _offered_by(module):
            yield from _lines(f"{module.__name__}.{name}", getattr(module, name))


def still_fits(released: str, offered: str) -> bool:
    """Whether every call that the released line allows means the same under the offered one."""
    if "(" not in released or "(" not in offered:
        return released in (offered, offered.partition("(")[0])
    (old_ordered, old_named), (new_ordered, new_named) = map(_parameters, (released, offered))
    old, new = old_ordered | old_named, new_ordered | new_named
    return (
        list(new_ordered)[: len(old_ordered)] == list(old_ordered)
        and all(name in new and default in ("", new[name]) for name, default in old.items())
        and all(default or name[0] == "*" for name, default in new.items() if name not in old)
    )


def _parameters(line: str) -> tuple[dict[str, str], dict[str, str]]:
    """The defaults of those that can be given by position, and of the others."""
    ordered, _, named = line.partition("(")[2].removesuffix(")").partition("*, ")
    pairs = (
        [each.partition("=") for each in part.split(", ") if each] for part in (ordered, named)
    )
    first, second = ({name: default for name, _, default in part} for part in pairs)
    return first, second


def _offered_by(module: ModuleType) -> Iterator[str]:
    """What it exports or defines, without what it merely imports."""
    names = list(getattr(module, "__all__", ()))
    for statement in ast.parse(inspect.getsource(module)).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names.append(statement.name)
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            targets = (n for n in ast.walk(statement) if isinstance(n, ast.Name))
            names += (n.id for n in targets if isinstance(n.ctx, ast.Store))
    for name in names:
        if name[0] != "_" and name in vars(module) and not isinstance(vars(module)[name], TypeVar):
            yield name


def _lines(path: str, thing: object) -> Iterator[str]:
    if not isinstance(thing, type):
        yield path + (_signature(thing) if inspect.isroutine(thing) else "")
        return
    ours = [base for base in thing.__mro__ if base.__module__.startswith("kampfregeln")]
    constructed = any(
        isinstance(getattr(thing, name), FunctionType) and name in vars(base)
        for base in ours
        for name in ("__init__", "__new__")
    )
    yield path + (_signature(thing) if constructed and not issubclass(thing, Enum) else "")
    for name in {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}:
        member = getattr(thing, name, None)
        if name[0] == "_" and not (name in _OPERATORS and inspect.isfunction(member)):
            continue
        if issubclass(thing, Enum) and isinstance(member, str):
            yield f"{path}.{name}={member}"
        else:
            is_method = inspect.isfunction(member) or inspect.ismethod(member)
            yield f"{path}.{name}{_signature(member) if is_method else ''}"


def _signature(function: object) -> str:
    assert callable(function)
    parts: list[str] = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in parts:
            parts.append("*")
        stars = "*" * (each.kind is each.VAR_POSITIONAL) + "**" * (each.kind is each.VAR_KEYWORD)
        parts.append(stars + each.name + _default(each.default))
    return f"({', '.join(parts)})"


def _default(value: object) -> str:
    """An object's own defaults stand in its class's line."""
    if value is inspect.Parameter.empty:
        return ""
    if isinstance(value, Enum):
        return f"={type(value).__name__}.{value.name}"
    return f"={value!r}" if value is None or isinstance(value, int | str) else "=…"
