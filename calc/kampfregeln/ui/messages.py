"""The messages between the page and Python: what the page asks, and what Python replies."""

from typing import Literal, NotRequired, TypedDict, final


class Unsaved(TypedDict):
    """A text that is not the stored one, and the text that it was made from."""

    base: str | None
    text: str


class Stored(TypedDict):
    """What the page knows of the storage. `Store` explains the other entries.

    `unsaved` is what this tab could not write before another did.
    """

    revision: str
    text: NotRequired[str | None]
    unsaved: NotRequired[Unsaved | None]
    failure: NotRequired[str]
    aside: NotRequired[list[str]]
    persistent: NotRequired[bool | None]


class Changes(TypedDict):
    """The new text is the first `keep` characters of the old one, and then `tail`.

    `setAside` says that the old text needs a copy. `running` is for the pages that
    lead back to a fight.
    """

    revision: str
    keep: int
    tail: str
    setAside: bool
    running: bool


@final
class Edit(TypedDict):
    set: str
    value: str


@final
class Tap(TypedDict):
    action: str
    value: NotRequired[str]


class Request(TypedDict):
    """What comes from a device's storage is an `object`, since it may hold anything."""

    name: str
    uid: NotRequired[str]
    root: NotRequired[str]
    focus: NotRequired[list[str]]
    standalone: NotRequired[bool]
    link: NotRequired[str]
    earlier: NotRequired[bool]
    texts: NotRequired[object]
    pinned: NotRequired[object]
    events: NotRequired[list[Edit | Tap]]
    readings: NotRequired[object]
    hurried: NotRequired[bool]
    seen: NotRequired[list[str]]
    stored: NotRequired[Stored | None]


class Reply(TypedDict):
    html: str
    texts: dict[str, str]
    pinned: dict[str, str]
    readings: dict[str, str] | None
    edited: NotRequired[bool]
    link: str | None
    summary: str
    spoken: str
    complaining: bool
    unfinished: bool
    focus: str
    download: NotRequired[tuple[str, str] | None]
    stored: NotRequired[Changes | None]


class Resend(TypedDict):
    """In place of a reply: the same request is needed again, with the stored document's text."""

    resend: Literal[True]
