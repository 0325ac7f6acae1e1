"""The stored document during one request, and what the page is to write afterwards.

The page sends the text only when we ask, and gets back only the end that has changed.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, NotRequired, TypedDict

from . import codec
from .document import Document
from .entries import new_id
from .envelope import VERSION
from .errors import DocumentError, NewerDocumentError
from .reconcile import reconciled, with_older_tab


class Unsaved(TypedDict):
    """A text that is not the stored one, and the text that it was made from."""

    base: str | None
    text: str


class Stored(TypedDict):
    """What the page knows of the storage. `Store` explains the other entries.

    `unsaved` is what this tab could not write before another did. `older` is what a tab of version
    1 has saved since the last time that was taken in.
    """

    revision: str
    text: NotRequired[str | None]
    unsaved: NotRequired[Unsaved | None]
    older: NotRequired[Unsaved | None]
    failure: NotRequired[str]
    aside: NotRequired[list[str]]
    persistent: NotRequired[bool | None]


class Changes(TypedDict):
    """The new text is the first `keep` characters of the old one, and then `tail`.

    `setAside` names which of the texts it was given needs a copy. `running` is for the pages that
    lead back to a fight.
    """

    revision: str
    keep: int
    tail: str
    setAside: list[Literal["text", "older"]]
    running: bool


class UnknownRevisionError(LookupError):
    """The page has to send the stored text."""


@dataclass(frozen=True)
class _Version:
    """`damage` says what could not be read. A `newer` text must not be replaced."""

    text: str = ""
    document: Document = Document()  # noqa: RUF009  It is immutable.
    damage: str = ""
    newer: bool = False
    outdated: bool = False


# The version that the page has, and the one it has last been asked to write.
_versions: dict[str, _Version] = {}


class Store:
    """`failure` is "full" or "blocked" while the page cannot write what it holds.

    `aside` lists the storage keys of unreadable texts. `persistent` is None until the browser has
    been asked to keep the data. `overruled` says that an unwritten fight gave way to another tab's,
    and `refusal` why unwritten changes could not be kept at all.
    """

    def __init__(self, stored: Stored | None) -> None:
        stored = stored or {"revision": "", "text": None}
        self.failure = stored.get("failure", "")
        self.aside = stored.get("aside", [])
        self.persistent = stored.get("persistent")
        self._revision = stored["revision"]
        if "text" in stored:
            _versions[self._revision] = _read(stored["text"])
        if self._revision not in _versions:
            raise UnknownRevisionError
        self._found = self._current = _versions[self._revision]
        self._set_aside: list[Literal["text", "older"]] = ["text"] if self._found.damage else []
        self._must_write = self.overruled = False
        self.refusal = ""
        if self._found.outdated and not self.damage:
            with suppress(DocumentError):
                self.save(self.document)
        if (older := stored.get("older")) and not self.newer:
            self._take_in_older(older["base"], older["text"])
        if unsaved := stored.get("unsaved"):
            self._take_in(unsaved["base"], unsaved["text"])

    @property
    def document(self) -> Document:
        return self._current.document

    @property
    def damage(self) -> str:
        return self._current.damage

    @property
    def newer(self) -> bool:
        return self._current.newer

    def save(self, document: Document, reserve: int = 0) -> None:
        """Raises `DocumentError` if it must not be written, or would grow into the `reserve`."""
        if self.newer:
            raise DocumentError(self.damage)
        text = codec.write(document)
        if len(text) > max(codec.MOST_BYTES - reserve, len(self._current.text)):
            raise DocumentError(
                f"Deine Daten wären größer als {codec.SIZE_LIMIT}. "
                "Beende den Kampf und lösche frühere Kämpfe oder Kämpfer."
            )
        self._current = _Version(text, document)

    def set_aside(self) -> None:
        """Have the page keep a copy of the stored text before it is replaced."""
        self._set_aside.append("text")

    def changes(self) -> Changes | None:
        _versions.clear()
        _versions[self._revision] = self._found
        if self._current.text == self._found.text and not self._must_write:
            return None
        revision, keep = new_id(), _common_start(self._found.text, self._current.text)
        _versions[revision] = self._current
        fight = self.document.fight
        return {
            "revision": revision,
            "keep": keep,
            "tail": self._current.text[keep:],
            "setAside": self._set_aside,
            "running": bool(fight and fight.is_running),
        }

    def _take_in_older(self, base_text: str | None, text: str) -> None:
        """What cannot be taken in is set aside."""
        older, self._must_write = _read(text), True
        try:
            self.save(with_older_tab(_read(base_text).document, older.document, self.document))
        except DocumentError as error:
            older = replace(older, damage=str(error))
        if older.damage:
            self._set_aside.append("older")

    def _take_in(self, base_text: str | None, unsaved_text: str) -> None:
        """Another tab has written while this one held changes that it could not write."""
        base, ours = _read(base_text).document, _read(unsaved_text).document
        try:
            self.save(reconciled(base, ours, self.document))
        except DocumentError as error:
            self.refusal = str(error)
        else:
            self.overruled = ours.fight not in (None, base.fight, self.document.fight)


def _read(text: str | None) -> _Version:
    if not text:
        return _Version()
    try:
        salvage = codec.read(text)
    except DocumentError as error:
        return _Version(text, damage=str(error), newer=isinstance(error, NewerDocumentError))
    return _Version(
        text, salvage.document, " ".join(salvage.losses[:3]), outdated=salvage.version < VERSION
    )


def _common_start(old: str, new: str) -> int:
    same, limit = 0, min(len(old), len(new))
    while same < limit:
        middle = (same + limit + 1) // 2
        if old[same:middle] == new[same:middle]:
            same = middle
        else:
            limit = middle - 1
    return same
