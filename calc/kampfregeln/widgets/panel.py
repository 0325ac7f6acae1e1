"""A `<kampf-rechner>` that works on the stored document instead of answering one question."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, ClassVar

from ..calculators.base import Sheet
from ..calculators.errors import InputError
from ..calculators.readings import READINGS
from ..rules.readings import Readings
from ..saved.errors import DocumentError
from ..saved.store import Store
from . import storage_notices
from .form import Form, Setting
from .html import Attribute, Child, Html, join, tag
from .own_equipment import supply_equipment
from .state import State, drop_fleeting, own_readings, sound_readings, sound_texts


@dataclass
class Desk:
    """All that a panel has to hand during one request.

    `texts` hold what is typed, and the panel's own entries under `PRIVATE` or `FLEETING` keys. They
    last as long as the tab. `own` holds the visitor's readings.
    """

    store: Store
    setting: Setting
    texts: dict[str, str] = field(default_factory=dict)
    own: dict[str, str] = field(default_factory=dict)
    # For the page: an id to move the focus to, a text to say, a file's name and text to save.
    focus: str = ""
    spoken: str = ""
    download: tuple[str, str] | None = None

    def form(self, sheet: Sheet) -> Form:
        """Reads `texts` as they are now."""
        state = State(sheet, self.texts, own=self.own)
        supply_equipment(state, self.store.document)
        return Form(state, self.setting)

    @property
    def readings(self) -> Readings:
        return own_readings(self.own)

    def id(self, name: str) -> str:
        return f"{self.setting.uid}-{name}"

    def button(
        self, action: str, *content: Child, argument: str | None = None, **extra: Attribute
    ) -> Html:
        """With `data_submit=True`, Enter in a text field presses it."""
        attributes: dict[str, Attribute] = {"class_": "kr-button", **extra}
        return tag(
            "button", content, type="button", data_action=action, value=argument, **attributes
        )

    def tell(self, news: str) -> None:
        storage_notices.tell(self.texts, news)

    def complain(self, trouble: object) -> None:
        storage_notices.complain(self.texts, trouble)

    def message(self, *more: Child) -> Child:
        """What `tell` or `complain` have last been given."""
        return storage_notices.message(self.texts, self.store, self.id("meldung"), *more)


class Panel(ABC):
    """A package in `panels/` holds its `PANEL`. `page` is its address from the site's root."""

    title: ClassVar[str]
    page: ClassVar[str]

    def open_link(self, desk: Desk, query: str) -> None:  # noqa: B027  Most take no parameters.
        """Take up the address's query. Opening a link must not save anything."""

    def resume(self, desk: Desk) -> None:  # noqa: B027  Most have nothing to catch up on.
        """Before any new input, drop entries that another tab's changes have outdated."""

    @abstractmethod
    def act(self, desk: Desk, action: str, argument: str) -> None:
        """Carry out a button. A `DocumentError` becomes the desk's message.

        Another tab may have changed the document since the button was drawn.
        """

    @abstractmethod
    def render(self, desk: Desk) -> Child:
        """Places `desk.message()`, and `share_panel()` near a button with `data-share`."""


def panel_of(name: str) -> Panel:
    found: Panel = import_module(f"{__package__}.panels.{name}").PANEL
    return found


def answer_panel(request: Mapping[str, Any], setting: Setting, store: Store) -> dict[str, Any]:
    panel, own_before = panel_of(request["name"]), sound_readings(request.get("readings"))
    desk = Desk(store, setting, sound_texts(request.get("texts", {})), dict(own_before))
    panel.resume(desk)
    if request.get("link"):
        panel.open_link(desk, request["link"])
    for event in request.get("events", ()):
        _apply(panel, desk, event)
    content = join(panel.render(desk))
    warnings = storage_notices.warnings(store, setting.root)
    return {
        "html": panel_body(warnings, content),
        "texts": desk.texts,
        "pinned": {},
        "readings": desk.own if desk.own != own_before else None,
        "link": panel.page,
        "summary": "",
        "spoken": desk.spoken,
        "complaining": 'aria-invalid="true"' in content,
        "unfinished": False,
        "focus": desk.focus,
        "download": desk.download,
    }


def panel_body(notices: Child, content: Child) -> Html:
    form = tag("form", tag("fieldset", content), autocomplete="off", novalidate=True)
    return join(tag("python-status", data_keep=True), tag("div", notices), form)


def _apply(panel: Panel, desk: Desk, event: Mapping[str, str]) -> None:
    drop_fleeting(desk.texts)
    if "set" in event:
        is_reading = any(reading.name == event["set"] for reading in READINGS)
        (desk.own if is_reading else desk.texts)[event["set"]] = event["value"]
        return
    try:
        panel.act(desk, event["action"], event.get("value", ""))
    except (DocumentError, InputError) as error:
        desk.complain(error)
        desk.focus = desk.id("meldung")
