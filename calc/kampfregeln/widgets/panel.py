"""A `<kampf-rechner>` that works on the stored document instead of answering one question."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from ..calculators.inputs.errors import InputError
from ..calculators.inputs.schema import Schema
from ..calculators.readings import READINGS
from ..kaempfer.own_equipment import supply_equipment
from ..rules.readings import Readings
from ..storage import notices
from ..storage.errors import DocumentError
from ..storage.store import Store
from ..ui.form import Form, Setting
from ..ui.html import Attribute, Child, Html, join, tag
from ..ui.memory import FLEETING, Memory, drop_prefixed
from ..ui.state import State, own_readings, sound_readings, sound_texts
from .messages import Edit, Reply, Request, Tap

M = TypeVar("M", bound=Memory)


@dataclass
class Desk(Generic[M]):
    """All that a panel has to hand during one request.

    `texts` hold what is typed, and `memory` the panel's own entries among them. They last as long
    as the tab. `own` holds the visitor's readings. Slow work stops after `slice_seconds`, and
    leaves the desk `unfinished`. It is done only for the parts that have been `seen`.
    """

    store: Store
    setting: Setting
    memory: M
    own: dict[str, str]
    slice_seconds: float = 0
    seen: Sequence[str] = ()
    unfinished: bool = False
    # For the page: an id to move the focus to, a text to say, a file's name and text to save.
    focus: str = ""
    spoken: str = ""
    download: tuple[str, str] | None = None

    @property
    def texts(self) -> dict[str, str]:
        return self.memory.texts

    def form(self, schema: Schema, texts: dict[str, str] | None = None) -> Form:
        """Reads the desk's texts as they are now, unless it is given others."""
        state = State(schema, self.texts if texts is None else texts, own=self.own)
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
        notices.News(self.texts).text = news

    def complain(self, trouble: object) -> None:
        notices.News(self.texts).trouble = str(trouble)

    def message(self, *more: Child) -> Child:
        """What `tell` or `complain` have last been given."""
        return notices.News(self.texts).message(self.store, self.id("meldung"), *more)


class Panel(ABC, Generic[M]):
    """`page` is its address from the site's root.

    What is typed into a `lasting` one outlives the browser.
    """

    title: ClassVar[str]
    page: ClassVar[str]
    memory: type[M]
    lasting: ClassVar[bool] = False

    def open_link(self, desk: Desk[M], query: str) -> None:
        """Take up the address's query. Opening a link must not save anything."""

    def resume(self, desk: Desk[M]) -> None:
        """Before any new input, drop entries that another tab's changes have outdated."""

    def edited(self, desk: Desk[M], name: str) -> None:
        """What follows from an input for other entries."""

    @abstractmethod
    def act(self, desk: Desk[M], action: str, argument: str) -> None:
        """Carry out a button. A `DocumentError` becomes the desk's message.

        Another tab may have changed the document since the button was drawn.
        """

    @abstractmethod
    def render(self, desk: Desk[M]) -> Child:
        """Places `desk.message()`, and `share_panel()` near a button with `data-share`."""


def answer_panel(
    panel: Panel[M], request: Request, setting: Setting, store: Store, slice_seconds: float
) -> Reply:
    own_before = sound_readings(request.get("readings"))
    memory = panel.memory(sound_texts(request.get("texts")))
    desk = Desk(store, setting, memory, dict(own_before), slice_seconds, request.get("seen", []))
    panel.resume(desk)
    if request.get("link"):
        panel.open_link(desk, request["link"])
    for event in request.get("events", ()):
        _apply(panel, desk, event)
    content = join(panel.render(desk))
    warnings = notices.warnings(store, setting.root)
    return {
        "html": panel_body(warnings, content),
        "texts": desk.texts,
        "pinned": {},
        "readings": desk.own if desk.own != own_before else None,
        "link": panel.page,
        "summary": "",
        "spoken": desk.spoken,
        "complaining": 'aria-invalid="true"' in content,
        "unfinished": desk.unfinished,
        "focus": desk.focus,
        "download": desk.download,
    }


def panel_body(warnings: Child, content: Child) -> Html:
    form = tag("form", tag("fieldset", content), autocomplete="off", novalidate=True)
    return join(tag("python-status", data_keep=True), tag("div", warnings), form)


def _apply(panel: Panel[M], desk: Desk[M], event: Edit | Tap) -> None:
    drop_prefixed(desk.texts, FLEETING)
    if "set" in event:
        is_reading = any(reading.name == event["set"] for reading in READINGS)
        (desk.own if is_reading else desk.texts)[event["set"]] = event["value"]
        panel.edited(desk, event["set"])
        return
    try:
        panel.act(desk, event["action"], event.get("value", ""))
    except (DocumentError, InputError) as error:
        desk.complain(error)
        desk.focus = desk.id("meldung")
