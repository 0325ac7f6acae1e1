"""What the page asks and Python replies. docs/dev/architecture.md explains each entry."""

from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict, final

if TYPE_CHECKING:
    from ..storage.store import Changes, Stored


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
    stored: NotRequired["Stored | None"]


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
    stored: NotRequired["Changes | None"]


class Resend(TypedDict):
    """In place of a reply: the same request is needed again, with the stored document's text."""

    resend: Literal[True]
