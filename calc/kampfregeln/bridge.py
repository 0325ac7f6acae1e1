"""Answers the browser's requests: a form's state and its events come in, the new form goes out.

This is the worker's one entry, and `ui/messages.py` describes the messages. The storage's code is
imported only for visitors who use it.
"""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .calculators import calculator, foreign_readings
from .calculators.body import CalculatorBody
from .calculators.view import View
from .calculators.views import view_of
from .inputs.query import parse_query
from .ui.form import Form, Placement
from .ui.memory import FLASH, drop_prefixed
from .ui.messages import Edit, Reply, Request, Resend, Tap
from .ui.save_fold import ROSTER_ACTION
from .ui.state import FormState, valid_readings, valid_texts

if TYPE_CHECKING:
    from .kaempfer.panel import Panel
    from .kaempfer.roster import Roster
    from .storage.store import Store

# A panel is a `<kampf-rechner>` that edits the stored document instead of answering a question.
PANELS = ("kaempfer", "spieltisch")
# A long calculation returns this often, so that newer input can replace it.
_SLICE_SECONDS = 0.15


def respond(message: str) -> str:
    """Answer a `Request` in JSON with a `Reply` or a `Resend` in JSON."""
    return json.dumps(answer_request(json.loads(message)), ensure_ascii=True)


def answer_request(request: Request) -> Reply | Resend:
    """Hand the request to its calculator or panel, with the stored document if it is needed."""
    placement = Placement(
        uid=request.get("uid", request["name"]),
        root=request.get("root", ""),
        focus=tuple(request.get("focus", ())),
        standalone=request.get("standalone", True),
        live=True,
        skip_pictures=request.get("skipPictures", False),
    )
    saving = any(map(_is_roster_action, request.get("events", ())))
    if not (saving or request.get("stored") or request["name"] in PANELS):
        return _calculate(request, placement, None)

    from .hausregeln.book import book_of, entries_in_book
    from .kaempfer.reserved_space import rows_by_picker
    from .storage.store import Store, UnknownRevisionError

    try:
        store = Store(request.get("stored"))
    except UnknownRevisionError:
        return {"resend": True}
    if request["name"] in PANELS:
        from .kaempfer.panel import answer_panel

        reply = answer_panel(
            panel_named(request["name"]), request, placement, store, _SLICE_SECONDS
        )
    else:
        reply = _calculate(request, placement, store)
    reply["stored"] = store.changes()
    is_opening = not request.get("events")
    if is_opening or reply["stored"]:
        reply["chipRows"] = rows_by_picker(store.document)
    if is_opening or entries_in_book(store.before) != entries_in_book(store.document):
        reply["book"] = book_of(store.document)
    return reply


def panel_named(name: str) -> "Panel[Any]":
    """Return the panel, importing it late so that a browser downloads only the one on its page."""
    if name == "kaempfer":
        from .meine_kaempfer.panel import FightersPanel

        return FightersPanel()
    from .spieltisch.panel import TablePanel

    return TablePanel()


def _calculate(request: Request, placement: Placement, store: "Store | None") -> Reply:
    """Restore a calculator's form, apply the events to it, and draw it with its answer."""
    chosen = calculator(request["name"])
    view, own_before = view_of(chosen.name), valid_readings(request.get("readings"))
    state = FormState(chosen, own=dict(own_before), embedded=not placement.standalone)
    roster = view.roster()(state, store, placement, view.roles) if store else None
    _restore_state(state, request, chosen.example)
    entered = state.entered
    if roster:
        roster.follow()
    for event in request.get("events", ()):
        _apply_event(view, state, placement, roster, event)
        if roster:
            roster.note_conditions()
        state.drop_ruled_out()
    if roster and request.get("events"):
        roster.follow()
    state.suggest()
    form = Form(state, placement)
    progress, answer = 1.0, None
    if form.answerable:
        progress = chosen.prepare(form.inputs, _SLICE_SECONDS)
        answer = chosen.answer(form.inputs) if progress == 1 else chosen.answer_so_far(form.inputs)
    return {
        "html": CalculatorBody(view, form, answer, progress, roster).render(),
        "texts": state.texts,
        "pinned": state.pinned,
        "readings": state.own if state.own != own_before else None,
        "edited": state.entered != entered,
        "link": form.link if form.answerable else None,
        "summary": answer.summary if answer else "",
        "spoken": answer.spoken if answer and progress == 1 else "",
        "complaining": not form.answerable,
        "unfinished": progress < 1,
        "focus": state.focus,
    }


def _is_roster_action(event: Edit | Tap) -> bool:
    """Tell whether the event is a tap that concerns saved fighters, such as choosing one."""
    return "action" in event and event["action"].startswith(ROSTER_ACTION)


def _restore_state(state: FormState, request: Request, example: Mapping[str, str]) -> None:
    """Fill the state from the request's link, or else from its texts, or else from the example."""
    query = request.get("link", "")
    parsed = parse_query(state.calculator, query)
    if parsed.is_link:
        state.open_link(query)
        if request.get("earlier"):
            state.pinned = valid_readings(request.get("pinned"))
            state.notices.clear()
    else:
        if "texts" in request:
            state.resume(request["texts"], request.get("pinned"))
        else:
            state.open_own_example(example)
        state.notices = parsed.notices
    state.texts = valid_texts(request.get("preferences")) | state.texts


def _apply_event(
    view: View[Any],
    state: FormState,
    placement: Placement,
    roster: "Roster | None",
    event: Edit | Tap,
) -> None:
    """Apply one input or tap to the state, after dropping what lasts only until the next input."""
    drop_prefixed(state.texts, FLASH)
    if "set" in event:
        view.edit(state, placement, event["set"], event["value"])
    elif event["action"] in foreign_readings.ACTIONS:
        foreign_readings.ACTIONS[event["action"]](state, event.get("value", ""))
    elif roster and _is_roster_action(event):
        roster.act(event["action"], event.get("value", ""))
    else:
        view.act(state, placement, event["action"], event.get("value", ""))
