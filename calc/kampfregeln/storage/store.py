"""Holds the stored document during one request, and works out what the page is to write.

A request names the document by its revision. The page sends the text only when we ask, and gets
back only the end that has changed.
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

# Bytes kept free, so that a fight can be ended and deleted however full the document is.
_ROOM_TO_END_A_FIGHT = 2000


class UnknownRevisionError(LookupError):
    """The request's revision is not in the cache, so the page has to send the stored text."""


@dataclass(frozen=True)
class _Version:
    """One text of the document, and what has been read from it.

    `damage` says what could not be read. A `newer` text is from a later release and must not be
    replaced. An `outdated` one was migrated or got new ids when it was read, and must be written
    back.
    """

    text: str = ""
    document: Document = field(default_factory=Document)
    damage: str = ""
    newer: bool = False
    outdated: bool = False


# The cache, by revision: the version that the page has, and the one it was last asked to write.
_versions: dict[str, _Version] = {}


class Store:
    """The stored document as one request reads and changes it, and the state of the storage.

    `failure` says why the page cannot write what it holds; `notices.py` lists the causes. `aside`
    lists the storage keys of unreadable texts. `persistent` is None until the browser has been
    asked to keep the data. `fight_displaced` says that this tab's unwritten fight has moved to the
    earlier fights because another tab has saved one. `refusal` says why unwritten changes could not
    be kept at all.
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
        self._stored = self._current = _versions[self._revision]
        self._set_aside = bool(self._stored.damage)
        self.fight_displaced = False
        self.refusal = ""
        if self._stored.outdated and not self.damage:
            self._current = _Version(stored_text(self.document), self.document)
        if unsaved := stored.get("unsaved"):
            self._repeat_unsaved(unsaved["base"], unsaved["text"])

    @property
    def document(self) -> Document:
        return self._current.document

    @property
    def before(self) -> Document:
        """The document as the request has found it."""
        return self._stored.document

    @property
    def damage(self) -> str:
        """What could not be read of the stored text, in German. Empty if all is well."""
        return self._current.damage

    @property
    def newer(self) -> bool:
        """Whether the stored text is from a later release, so that nothing may be saved."""
        return self._current.newer

    def save(self, document: Document, *, may_use_reserve: bool = False) -> None:
        """Make this the document that the page is to write after the request.

        Raises `DocumentError` if the stored text is `newer`, or if the document passes a limit. A
        change that does not make it larger is never refused for its size. One that adds no step to
        an open fight `may_use_reserve` the bytes that are kept free.
        """
        if self.newer:
            raise DocumentError(self.damage)
        document.check_limits()
        text = stored_text(document)
        room = MOST_CONTENT_BYTES - (0 if may_use_reserve else _ROOM_TO_END_A_FIGHT)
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
        """Return what the page has to write, or None, and keep only what the next request needs."""
        _versions.clear()
        _versions[self._revision] = self._stored
        if self._current.text == self._stored.text:
            return None
        revision, keep = new_id(), _common_prefix_length(self._stored.text, self._current.text)
        _versions[revision] = self._current
        fight = self.document.fights.current
        return {
            "revision": revision,
            "keep": keep,
            "tail": self._current.text[keep:],
            "setAside": self._set_aside,
            "running": bool(fight and fight.is_running),
        }

    def _repeat_unsaved(self, base_text: str | None, unsaved_text: str) -> None:
        """Repeat what this tab could not write, on top of what another has written meanwhile."""
        base, ours, theirs = _read(base_text).document, _read(unsaved_text).document, self.document
        try:
            if base_text:
                counter = max(ours.device.counter, theirs.device.counter)
                theirs = replace(theirs, device=replace(theirs.device, counter=counter))
                # Reversing the step from our document to the base makes our changes again.
                self.save(Reversal.between(ours, base).apply_to(theirs, as_change=True))
            else:
                self.save(merge(theirs, ours).document)
        except DocumentError as error:
            self.refusal = str(error)
        else:
            not_displaced = None, base.fights.current, self.document.fights.current
            self.fight_displaced = ours.fights.current not in not_displaced


def _read(text: str | None) -> _Version:
    """Read a stored text. One that cannot be read gives an empty document and the reason."""
    if not text:
        return _Version()
    try:
        result = read_text(text)
    except DocumentError as error:
        return _Version(text, damage=str(error), newer=isinstance(error, NewerDocumentError))
    damage = " ".join(result.losses[:3])
    return _Version(text, _with_marks(result.document), damage, outdated=result.outdated)


def _with_marks(document: Document) -> Document:
    """Return the document with empty marks wherever it had none, so that changes are recorded."""
    entries = (
        each if each.marks is not None else replace(each, marks={}) for each in document.entries
    )
    readings = DEFAULT_READINGS_ENTRY if document.readings.marks is None else document.readings
    return replace(document, entries=tuple(entries), readings=readings)


def _common_prefix_length(old: str, new: str) -> int:
    """Return the length of the texts' common prefix, found by bisection."""
    same, limit = 0, min(len(old), len(new))
    while same < limit:
        middle = (same + limit + 1) // 2
        if old[same:middle] == new[same:middle]:
            same = middle
        else:
            limit = middle - 1
    return same
