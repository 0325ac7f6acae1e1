"""Describes the messages between the page and Python: what the page asks, and what it gets.

Both travel as JSON strings, since proxies between JavaScript and Python leak. Python keeps no state
between requests, only caches, so a worker that dies loses nothing.
"""

from typing import Literal, NotRequired, TypedDict, final


class Unsaved(TypedDict):
    """A document's `text` that could not be written, and the `base` text that it was made from."""

    base: str | None
    text: str


class Stored(TypedDict):
    """What the page knows of the stored document."""

    # Names this version of the document, so that its text need not be sent every time.
    revision: str
    # The document's text, or None if there is none. Left out if Python should know the revision.
    text: NotRequired[str | None]
    # What this tab could not write before another tab wrote.
    unsaved: NotRequired[Unsaved | None]
    # Why the page cannot write what it holds. `storage/notices.py` lists the causes.
    failure: NotRequired[str]
    # The storage keys of unreadable texts that were set aside.
    aside: NotRequired[list[str]]
    # Whether the browser has agreed to keep the data. None until it has been asked.
    persistent: NotRequired[bool | None]


class Changes(TypedDict):
    """How the page is to change the stored document."""

    # Names the new version.
    revision: str
    # The new text is the first `keep` characters of the old one, and then `tail`.
    keep: int
    tail: str
    # The page must keep a copy of the old text before it replaces it.
    setAside: bool
    # A fight is running, so that other pages can lead back to it.
    running: bool


class Book(TypedDict):
    """What a group's own texts and equipment add to the rules pages, for the page to keep."""

    # The markup for each `<kampf-eigenes>`, by its `data-part`.
    parts: dict[str, str]
    # Further entries for the search.
    search: list[dict[str, object]]


@final
class Edit(TypedDict):
    """An input: the field or entry that `set` names now has the text `value`."""

    set: str
    value: str


@final
class Tap(TypedDict):
    """A press of a button, with its `data-action` and its `value`."""

    action: str
    value: NotRequired[str]


class Request(TypedDict):
    """What the page asks: a form's last confirmed state, and what has happened to it since.

    What comes from a device's storage is typed as `object`, since it may hold anything.
    """

    # The calculator or panel, such as "treffer" or "spieltisch".
    name: str
    # The element's id, which starts the ids of all that is inside it.
    uid: NotRequired[str]
    # The relative address of the site's root.
    root: NotRequired[str]
    # The fields that an embedded example shows first.
    focus: NotRequired[list[str]]
    # The calculator is on its own page, and not an example embedded in another.
    standalone: NotRequired[bool]
    # A query to open. For a calculator, it takes the place of `texts` and `pinned`.
    link: NotRequired[str]
    # The link is only what was last entered, so `pinned` counts in place of its readings, and
    # its notices do not.
    earlier: NotRequired[bool]
    # The state that Python last confirmed: the `texts` of that reply.
    texts: NotRequired[object]
    # The `pinned` of that reply.
    pinned: NotRequired[object]
    # The inputs and taps since then, in order.
    events: NotRequired[list[Edit | Tap]]
    # The visitor's own readings.
    readings: NotRequired[object]
    # The entries that the device keeps for the controls with `data-preference`.
    preferences: NotRequired[object]
    # Leave out the pictures, which are off screen or folded away. The old ones keep their room,
    # hidden, and after 250 ms without input the page asks again.
    skipPictures: NotRequired[bool]
    # The slow parts of a panel that have come into view. Only those encounters get their odds.
    seen: NotRequired[list[str]]
    # The stored document, if there is one.
    stored: NotRequired[Stored | None]


class Reply(TypedDict):
    """What Python answers: the form drawn anew, and the state for the page to keep."""

    # The element's whole new content.
    html: str
    # The form's state, for the next request: each field's text, and the form's own memory under
    # the keys that `memory.py` describes.
    texts: dict[str, str]
    # The readings and equipment lists that a link or an example fixes, for the next request.
    pinned: dict[str, str]
    # The visitor's own readings to keep, or None if they have not changed.
    readings: dict[str, str] | None
    # The events, or an edit to a chosen saved fighter, have changed the inputs, which thus become
    # those last entered.
    edited: NotRequired[bool]
    # The address of this state, from the site's root. None while a calculator's input is wrong.
    link: str | None
    # The answer as text for a chat.
    summary: str
    # What a screen reader is to announce.
    spoken: str
    # The input is wrong. While the visitor types, the page waits 0.6 s before it says so.
    complaining: bool
    # Ask again: a ranking or an estimate replies after each slice of its work.
    unfinished: bool
    # The id of an element to move to, or "".
    focus: str
    # The name and the text of a file to save.
    download: NotRequired[tuple[str, str] | None]
    # What to write to the storage, or None if the document has not changed.
    stored: NotRequired[Changes | None]
    # The rows that the saved fighters' chips take, for the page to keep their room. This comes with
    # each save, and with each reply to a request without events, such as a page's first.
    chipRows: NotRequired[dict[str, int]]
    # This comes whenever it has changed, and with each reply to a request without events.
    book: NotRequired[Book]


class Resend(TypedDict):
    """Sent in place of a reply when Python does not know the stored document's revision.

    The page must send the same request again, with the document's text.
    """

    resend: Literal[True]
