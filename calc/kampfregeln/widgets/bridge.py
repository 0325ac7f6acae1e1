"""The worker's one entry: a form's state and what happened to it in, the new form out.

docs/dev/architecture.md describes the messages.
"""

import json
from collections.abc import Mapping
from typing import Any

from ..calculators import calculator
from ..calculators.links import parse_query
from .body import OWN_READINGS_ACTION, Body
from .form import Form, Setting
from .state import State, sound_readings
from .view import View, view_of

# A long calculation returns this often, so that newer input can replace it.
_SLICE_SECONDS = 0.15


def respond(message: str) -> str:
    return json.dumps(answer_request(json.loads(message)), ensure_ascii=True)


def answer_request(request: Mapping[str, Any]) -> dict[str, Any]:
    chosen = calculator(request["name"])
    view, state = view_of(chosen.name), State(chosen, own=sound_readings(request.get("readings")))
    own_before = dict(state.own)
    _open(state, request)
    for event in request.get("events", ()):
        _apply(view, state, event)
    setting = Setting(
        uid=request.get("uid", chosen.name),
        root=request.get("root", ""),
        focus=tuple(request.get("focus", ())),
        standalone=request.get("standalone", True),
        live=True,
    )
    form = Form(state, setting)
    progress = chosen.prepare(form.inputs, _SLICE_SECONDS) if form.answerable else 1
    answer = chosen.answer(form.inputs) if form.answerable and progress == 1 else None
    return {
        "html": Body(view, form, answer, progress).render(),
        "texts": state.texts,
        "pinned": state.pinned,
        "readings": state.own if state.own != own_before else None,
        "link": form.link if form.answerable else None,
        "summary": answer.summary if answer else "",
        "spoken": answer.spoken if answer else "",
        "unfinished": progress < 1,
    }


def _open(state: State, request: Mapping[str, Any]) -> None:
    query = request.get("link", "")
    parsed = parse_query(state.calculator, query)
    if parsed.is_link:
        state.open_link(query)
        return
    texts = request.get("texts", state.calculator.example)
    state.texts = {name: text for name, text in texts.items() if isinstance(text, str)}
    state.pinned = sound_readings(request.get("pinned"))
    state.notices = parsed.notices


def _apply(view: View[Any], state: State, event: Mapping[str, str]) -> None:
    if "set" in event:
        state.set(event["set"], event["value"])
    elif event["action"] == OWN_READINGS_ACTION:
        state.pinned.clear()
    else:
        view.act(state, event["action"], event.get("value", ""))
