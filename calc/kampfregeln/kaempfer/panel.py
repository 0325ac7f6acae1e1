"""The base of the panels, „Meine Kämpfer“ and the Spieltisch, and how their requests are answered.

A panel is a `<kampf-rechner>` that works on the stored document instead of answering one question.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from ..inputs.errors import InputError
from ..inputs.readings import READINGS
from ..inputs.schema import Schema
from ..rules.readings import Readings
from ..storage import notices
from ..storage.errors import DocumentError
from ..storage.store import Store
from ..ui.form import Form, Placement
from ..ui.html import Attribute, Child, Html, join, tag
from ..ui.memory import FLASH, Memory, drop_prefixed
from ..ui.messages import Edit, Reply, Request, Tap
from ..ui.state import FormState, own_readings, valid_readings, valid_texts
from .own_equipment import supply_equipment

M = TypeVar("M", bound=Memory)


@dataclass
class PanelContext(Generic[M]):
    """All that a panel has to hand during one request.

    `texts` hold what is typed, and `memory` the panel's own entries among them. They last as long
    as the tab. `own` holds the visitor's readings. Slow work is done only for the parts that have
    been `seen`. It stops after `slice_seconds` and sets `unfinished`, so that the page asks again.
    """

    store: Store
    placement: Placement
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

    def form(
        self,
        schema: Schema,
        texts: dict[str, str] | None = None,
        suggested: dict[str, str] | None = None,
    ) -> Form:
        """Return a form that has read the panel's texts as they are now, or the given `texts`."""
        state = FormState(schema, self.texts if texts is None else texts, own=self.own)
        state.suggested = suggested or {}
        supply_equipment(state, self.store.document)
        return Form(state, self.placement)

    @property
    def readings(self) -> Readings:
        return own_readings(self.own)

    def id(self, name: str) -> str:
        """Return the HTML id of this panel's element called `name`."""
        return f"{self.placement.uid}-{name}"

    def button(
        self, action: str, *content: Child, argument: str | None = None, **extra: Attribute
    ) -> Html:
        """Draw an action's button. With `data_submit=True`, Enter in a text field presses it."""
        attributes: dict[str, Attribute] = {"class_": "kr-button", **extra}
        return tag(
            "button", content, type="button", data_action=action, value=argument, **attributes
        )

    def tell(self, news: str) -> None:
        """Report a success in the panel's message."""
        notices.StatusMessage(self.texts).text = news

    def complain(self, trouble: object) -> None:
        """Report an error in the panel's message."""
        notices.StatusMessage(self.texts).trouble = str(trouble)

    def message(self, *more: Child) -> Child:
        """Draw what `tell` or `complain` was last given, followed by `more`."""
        return notices.StatusMessage(self.texts).message(self.store, self.id("meldung"), *more)


class Panel(ABC, Generic[M]):
    """The behaviour of one panel. Its state is in the `PanelContext` that each method gets.

    `page` is its address from the site's root. What is typed into a `lasting` panel outlives the
    browser.
    """

    title: ClassVar[str]
    page: ClassVar[str]
    memory: type[M]
    lasting: ClassVar[bool] = False

    def open_link(self, context: PanelContext[M], query: str) -> None:
        """Take up the address's query. Opening a link must not save anything."""

    def resume(self, context: PanelContext[M]) -> None:
        """Drop, before any new input, the entries that another tab's changes have outdated."""

    def edited(self, context: PanelContext[M], name: str) -> None:
        """Update the other entries after the input called `name` has changed."""

    @abstractmethod
    def act(self, context: PanelContext[M], action: str, argument: str) -> None:
        """Carry out a button. A `DocumentError` or `InputError` becomes the panel's message.

        Another tab may have changed the document since the button was drawn.
        """

    @abstractmethod
    def render(self, context: PanelContext[M]) -> Child:
        """Draw the panel's content.

        It must include `context.message()`, and `share_panel()` near a button with `data-share`.
        """


def answer_panel(
    panel: Panel[M], request: Request, placement: Placement, store: Store, slice_seconds: float
) -> Reply:
    """Apply the request's link and events to the panel, and return the reply with its HTML."""
    own_before = valid_readings(request.get("readings"))
    memory = panel.memory(valid_texts(request.get("texts")))
    context = PanelContext(
        store, placement, memory, dict(own_before), slice_seconds, request.get("seen", [])
    )
    panel.resume(context)
    if request.get("link"):
        panel.open_link(context, request["link"])
    for event in request.get("events", ()):
        _apply_event(panel, context, event)
    content = join(panel.render(context))
    warnings = notices.warnings(store, placement.root)
    return {
        "html": panel_body(warnings, content),
        "texts": context.texts,
        "pinned": {},
        "readings": context.own if context.own != own_before else None,
        "link": panel.page,
        "summary": "",
        "spoken": context.spoken,
        "complaining": 'aria-invalid="true"' in content,
        "unfinished": context.unfinished,
        "focus": context.focus,
        "download": context.download,
    }


def panel_body(warnings: Child, content: Child) -> Html:
    """Draw the whole inside of a panel's element: Python's status, the warnings and the form."""
    form = tag("form", tag("fieldset", content), autocomplete="off", novalidate=True)
    return join(tag("python-status", data_keep=True), tag("div", warnings), form)


def _apply_event(panel: Panel[M], context: PanelContext[M], event: Edit | Tap) -> None:
    """Apply one input or one tap on a button, which also ends the last message."""
    drop_prefixed(context.texts, FLASH)
    if "set" in event:
        is_reading = any(reading.name == event["set"] for reading in READINGS)
        (context.own if is_reading else context.texts)[event["set"]] = event["value"]
        panel.edited(context, event["set"])
        return
    try:
        panel.act(context, event["action"], event.get("value", ""))
    except (DocumentError, InputError) as error:
        context.complain(error)
        context.focus = context.id("meldung")
