"""Declares what a form remembers besides its fields.

The page keeps these entries among the form's texts, also across a release, so their keys and
formats never change. A key's first character says how long the entry lasts.
"""

import json
from collections.abc import Callable
from typing import Any, Generic, Literal, TypeVar

T = TypeVar("T")

# Starts the key of an entry that is no parameter, such as a value waiting for the roles to swap.
PRIVATE = "~"
# Starts the key of a private entry that lasts until the next input, such as a message.
FLASH = "!"
# Starts the key of a private entry that ends with its tab: it is never "last entered".
THIS_TAB = "^"
# Starts the key of the private entry that says which saved fighter some fields were filled from.
FILLED_FROM = PRIVATE + "wer-"


class Memory:
    """A typed view of a form's texts. A subclass declares each entry once, as a `Remembered`."""

    def __init__(self, texts: dict[str, str]) -> None:
        self.texts = texts


class Remembered(Generic[T]):
    """An attribute of a `Memory`. It is None while nothing is kept, and setting None forgets it."""

    def __init__(self, key: str, read: Callable[[str], T], write: Callable[[T], str]) -> None:
        self._key, self._read, self._write = key, read, write

    def __get__(self, memory: Memory, owner: type) -> T | None:
        return self._read(memory.texts[self._key]) if self._key in memory.texts else None

    def __set__(self, memory: Memory, value: T | None) -> None:
        if value is None:
            memory.texts.pop(self._key, None)
        else:
            memory.texts[self._key] = self._write(value)


def remembered_text(key: str) -> Remembered[str]:
    return Remembered(key, str, str)


def remembered_flag(key: str) -> Remembered[Literal[True]]:
    """Declare an entry that is either True or absent."""
    return Remembered(key, lambda _: True, lambda _: "")


def remembered_json(key: str, rebuild: Callable[[Any], T]) -> Remembered[T | None]:
    """Declare an entry that is kept as JSON. The page clears one by emptying it.

    `rebuild` gives the parsed JSON its type again, as a named tuple's `_make` does.
    """
    return Remembered(key, lambda text: rebuild(json.loads(text)) if text else None, json.dumps)


def drop_prefixed(texts: dict[str, str], prefix: str) -> None:
    """Delete every entry whose key starts with the prefix."""
    for key in [key for key in texts if key.startswith(prefix)]:
        del texts[key]
