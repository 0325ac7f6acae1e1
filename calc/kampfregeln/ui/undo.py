"""Remembers what „Rückgängig“ can take back, for every calculator and panel.

A step holds the way back as text. For a form's own entries that text is made and used here; for a
change to what is saved, in `storage/undo.py`. A fight's steps are not here: they belong to its log.
"""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .buttons import QUIET, action_button
from .form import Form
from .html import Html
from .icons import icon
from .memory import PRIVATE, Memory, remembered_json

_MOST_STEPS = 30


class UndoStep(NamedTuple):
    """Something that can be taken back. Each `kind` of step has a button of its own.

    `label` is that button's text and `done` is said afterwards, where they depend on the step.
    """

    kind: str
    label: str = ""
    done: str = ""
    way_back: str = ""


class UndoHistory(Memory):
    """The steps that a form or a panel can take back, from the oldest to the latest."""

    _steps = remembered_json(PRIVATE + "undo", lambda steps: [*map(UndoStep._make, steps)])

    @property
    def latest(self) -> dict[str, UndoStep]:
        """The latest step of each kind."""
        return {step.kind: step for step in self._steps or ()}

    def record(self, step: UndoStep, *, stack: bool = False) -> None:
        """Remember a step in place of the last one of its kind, or with `stack` on top of it."""
        others = (each for each in self._steps or () if stack or each.kind != step.kind)
        self._steps = [*others, step][-_MOST_STEPS:]

    def take(self, kind: str) -> UndoStep | None:
        """Remove and return the latest step of this kind, if there is one."""
        steps = self._steps or []
        index = max((n for n, step in enumerate(steps) if step.kind == kind), default=None)
        step = None if index is None else steps.pop(index)
        self._steps = steps or None
        return step

    def record_entries(self, kind: str, before: Mapping[str, str]) -> None:
        """Remember the entries that a change to the form has replaced or removed."""
        self.record(UndoStep(kind, way_back=json.dumps(before)))

    def restore_entries(self, kind: str, replacing: Iterable[str]) -> bool:
        """Put the recorded entries in place of those named. Return whether there were any."""
        step = self.take(kind)
        if step:
            for name in replacing:
                self.texts.pop(name, None)
            self.texts.update(json.loads(step.way_back))
        return bool(step)


def undo_button(form: Form, action: str, argument: str | None = None) -> Html:
    """Draw the small „Rückgängig“ that stands beside the news of a change."""
    return action_button(form, action, icon("undo"), "Rückgängig", argument=argument, class_=QUIET)
