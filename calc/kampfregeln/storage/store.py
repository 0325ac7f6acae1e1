"""The stored document during one request, and what the page is to write afterwards.

The page sends the text only when we ask, and gets back only the end that has changed.
"""

from dataclasses import dataclass, field, replace

from ..ui.messages import Changes, Stored
from .document import DEFAULT_READINGS_ENTRY, Document
from .errors import DocumentError, NewerDocumentError
from .ids import new_id
from .merge import merge
from .reading import read_text
from .reversal import Reversal
from .writing import MOST_CONTENT_BYTES, SIZE_LIMIT, content_size, stored_text

# In bytes. However full the document is, a fight can be ended, filed and then deleted.
_ROOM_TO_END_A_FIGHT = 2000


class UnknownRevisionError(LookupError):
    """The page has to send the stored text."""


@dataclass(frozen=True)
class _Version:
    """`damage` says what could not be read. A `newer` text must not be replaced."""

    text: str = ""
    document: Document = field(default_factory=Document)
    damage: str = ""
    newer: bool = False
    outdated: bool = False


# The version that the page has, and the one it has last been asked to write.
_versions: dict[str, _Version] = {}


class Store:
    """`failure` says why the page cannot write what it holds; `notices.py` lists the causes.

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
        self._set_aside = bool(self._found.damage)
        self.overruled = False
        self.refusal = ""
        if self._found.outdated and not self.damage:
            self._current = _Version(stored_text(self.document), self.document)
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

    def save(self, document: Document, *, ends_fight: bool = False) -> None:
        """Raises `DocumentError` if it must not be written, or passes a limit."""
        if self.newer:
            raise DocumentError(self.damage)
        document.check_limits()
        text = stored_text(document)
        room = MOST_CONTENT_BYTES - (0 if ends_fight else _ROOM_TO_END_A_FIGHT)
        if len(text) > room and content_size(document) > max(room, content_size(self.document)):
            raise DocumentError(
                f"Deine Daten wären größer als {SIZE_LIMIT}. "
                "Beende den Kampf und lösche frühere Kämpfe oder Kämpfer."
            )
        self._current = _Version(text, document)

    def set_aside(self) -> None:
        """Have the page keep a copy of the stored text before it is replaced."""
        self._set_aside = True

    def changes(self) -> Changes | None:
        _versions.clear()
        _versions[self._revision] = self._found
        if self._current.text == self._found.text:
            return None
        revision, keep = new_id(), _common_start(self._found.text, self._current.text)
        _versions[revision] = self._current
        fight = self.document.fights.current
        return {
            "revision": revision,
            "keep": keep,
            "tail": self._current.text[keep:],
            "setAside": self._set_aside,
            "running": bool(fight and fight.is_running),
        }

    def _take_in(self, base_text: str | None, unsaved_text: str) -> None:
        """Repeat what this tab could not write, on top of what another has written meanwhile."""
        base, ours, theirs = _read(base_text).document, _read(unsaved_text).document, self.document
        try:
            if base_text:
                counter = max(ours.device.counter, theirs.device.counter)
                theirs = replace(theirs, device=replace(theirs.device, counter=counter))
                # To undo the way from ours back to the base is to make our changes again.
                self.save(Reversal.between(ours, base).applied(theirs, as_change=True))
            else:
                self.save(merge(theirs, ours).document)
        except DocumentError as error:
            self.refusal = str(error)
        else:
            unchanged = None, base.fights.current, self.document.fights.current
            self.overruled = ours.fights.current not in unchanged


def _read(text: str | None) -> _Version:
    if not text:
        return _Version()
    try:
        result = read_text(text)
    except DocumentError as error:
        return _Version(text, damage=str(error), newer=isinstance(error, NewerDocumentError))
    damage = " ".join(result.losses[:3])
    return _Version(text, _as_our_own(result.document), damage, outdated=result.outdated)


def _as_our_own(document: Document) -> Document:
    """From here on, every change to what is stored gets its mark."""
    entries = (
        each if each.marks is not None else replace(each, marks={}) for each in document.entries
    )
    readings = DEFAULT_READINGS_ENTRY if document.readings.marks is None else document.readings
    return replace(document, entries=tuple(entries), readings=readings)


def _common_start(old: str, new: str) -> int:
    same, limit = 0, min(len(old), len(new))
    while same < limit:
        middle = (same + limit + 1) // 2
        if old[same:middle] == new[same:middle]:
            same = middle
        else:
            limit = middle - 1
    return same
