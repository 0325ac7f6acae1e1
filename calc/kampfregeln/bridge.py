"""The worker's one entry: a form's state and what happened to it in, the new form out.

The storage's code is imported only for visitors who use it.
"""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .calculators import calculator
from .calculators.links import parse_query
from .ui.form import Form, Setting
from .ui.keeping import ROSTER_ACTION
from .ui.memory import FLEETING, drop_prefixed
from .ui.state import State, sound_readings
from .widgets import foreign_readings
from .widgets.body import Body
from .widgets.messages import Edit, Reply, Request, Resend, Tap
from .widgets.view import View, view_of

if TYPE_CHECKING:
    from .kaempfer.roster import Roster
    from .storage.store import Store
    from .widgets.panel import Panel

PANELS = ("kaempfer", "spieltisch")
# A long calculation returns this often, so that newer input can replace it.
_SLICE_SECONDS = 0.15


def respond(message: str) -> str:
    return json.dumps(answer_request(json.loads(message)), ensure_ascii=True)


def answer_request(request: Request) -> Reply | Resend:
    setting = Setting(
        uid=request.get("uid", request["name"]),
        root=request.get("root", ""),
        focus=tuple(request.get("focus", ())),
        standalone=request.get("standalone", True),
        live=True,
        hurried=request.get("hurried", False),
    )
    saving = any(map(_is_for_roster, request.get("events", ())))
    if not (saving or request.get("stored") or request["name"] in PANELS):
        return _calculate(request, setting, None)

    from .storage.store import Store, UnknownRevisionError

    try:
        store = Store(request.get("stored"))
    except UnknownRevisionError:
        return {"resend": True}
    if request["name"] in PANELS:
        from .widgets.panel import answer_panel

        reply = answer_panel(panel_named(request["name"]), request, setting, store, _SLICE_SECONDS)
    else:
        reply = _calculate(request, setting, store)
    reply["stored"] = store.changes()
    return reply


def panel_named(name: str) -> "Panel[Any]":
    """Import the panel, so that a browser downloads only the one on its page."""
    if name == "kaempfer":
        from .meine_kaempfer.panel import FightersPanel

        return FightersPanel()
    from .spieltisch.panel import TablePanel

    return TablePanel()


def _calculate(request: Request, setting: Setting, store: "Store | None") -> Reply:
    chosen = calculator(request["name"])
    view, own_before = view_of(chosen.name), sound_readings(request.get("readings"))
    state = State(chosen, own=dict(own_before), embedded=not setting.standalone)
    roster = view.roster()(state, store, setting, view.roles) if store else None
    _open(state, request, chosen.example)
    entered = state.entered
    if roster:
        roster.follow()
    for event in request.get("events", ()):
        _apply(view, state, setting, roster, event)
    if roster and request.get("events"):
        roster.follow()
    form = Form(state, setting)
    progress, answer = 1.0, None
    if form.answerable:
        progress = chosen.prepare(form.inputs, _SLICE_SECONDS)
        answer = chosen.answer(form.inputs) if progress == 1 else chosen.answer_so_far(form.inputs)
    return {
        "html": Body(view, form, answer, progress, roster).render(),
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


def _is_for_roster(event: Edit | Tap) -> bool:
    return "action" in event and event["action"].startswith(ROSTER_ACTION)


def _open(state: State, request: Request, example: Mapping[str, str]) -> None:
    query = request.get("link", "")
    parsed = parse_query(state.calculator, query)
    if parsed.is_link:
        state.open_link(query)
        if request.get("earlier"):
            state.pinned.clear()
            state.notices.clear()
        return
    state.resume(request.get("texts", example), request.get("pinned"))
    state.notices = parsed.notices


def _apply(
    view: View[Any], state: State, setting: Setting, roster: "Roster | None", event: Edit | Tap
) -> None:
    drop_prefixed(state.texts, FLEETING)
    if "set" in event:
        view.edit(state, setting, event["set"], event["value"])
    elif event["action"] == foreign_readings.USE_OWN_ACTION:
        state.pinned.clear()
    elif event["action"] == foreign_readings.ADOPT_ACTION:
        foreign_readings.adopt(Form(state, setting))
    elif roster and _is_for_roster(event):
        roster.act(event["action"], event.get("value", ""))
    else:
        view.act(state, setting, event["action"], event.get("value", ""))
