"""`gefecht` estimates a fight of side against side. All other calculators are exact."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Any

from ...inputs.errors import InputError, OverallError
from ...inputs.fields import AnyField, Inputs
from ...inputs.readings import READINGS
from ...inputs.schema import Lock
from ...rules.gefecht import MOST_FIGHTERS, Gefecht
from ...systems import SYSTEMS
from ..base import Calculator
from .answer import GefechtAnswer, answer_of, staffel_of
from .estimates import FIGHTS_FOR_A_GLIMPSE, advance, finished_tally, simulation_of
from .fields import SIDES, SLOTS, SYSTEM, TOO_MANY_GROUPS, VARIED, A, B, gefecht_of, taken_slots
from .systems import MODELS

_OPTIONS = tuple(dict.fromkeys((*(f for each in MODELS.values() for f in each.options), *READINGS)))
_SETTINGS: tuple[AnyField, ...] = (A.targeting, B.targeting, VARIED, *_OPTIONS)


class GefechtCalculator(Calculator[GefechtAnswer]):
    """Estimates a fight by playing it many times, a slice of time per request.

    A missing side or too many fighters is an `OverallError`. The page then drops no value of a
    link, since that would answer for another fight.
    """

    name = "gefecht"
    slow = True
    title = "Gefecht"
    system = ""
    fields = (SYSTEM, *(field for slot in SLOTS.values() for field in slot.all), *_SETTINGS)
    example = MODELS[SYSTEM.default].example

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        for slot in taken_slots(inputs):
            yield from slot.values[inputs[SYSTEM]].locks(inputs)

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        for system, field in _fields_of_other_systems(inputs):
            if field in inputs:
                title = SYSTEMS[system].title
                yield field.error(f"Das gibt es nur in {title}, also mit system={system}.")
        slots = taken_slots(inputs)
        totals = [*accumulate(inputs[slot.size] for slot in slots)]
        if over := [slot for slot, n in zip(slots, totals, strict=True) if n > MOST_FIGHTERS]:
            reason = f"Das sind zusammen {totals[-1]} Kämpfer. Es passen nur {MOST_FIGHTERS}."
            yield over[0].size.error(reason, OverallError)
        for side in SIDES:
            if not any(side.taken(inputs)):
                reason = f"Die {side.title} brauchen mindestens eine Gruppe."
                yield OverallError(side.slots[0].size.name, reason)
        for slot in slots:
            yield from slot.values[inputs[SYSTEM]].objections(inputs)
        if (varied := inputs[VARIED]) and varied not in slots:
            yield VARIED.error(f"Eine Gruppe {varied.key} gibt es in diesem Gefecht nicht.")

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        model = MODELS[inputs[SYSTEM]]
        yield from (field for _, field in _fields_of_other_systems(inputs))
        yield from (field for field in _OPTIONS if field not in model.options)
        yield from model.unused(inputs)

    def idle_readings(self, inputs: Inputs) -> Iterable[AnyField]:
        system = inputs[SYSTEM]
        return MODELS[system].idle_readings(
            inputs, [slot.values[system] for slot in taken_slots(inputs)]
        )

    def always_in_link(self, inputs: Inputs) -> Iterator[AnyField]:
        """Yield the size of each group that has only defaults, so that a link keeps the group."""
        for slot in taken_slots(inputs):
            if not any(map(inputs.changed, slot.fields(inputs[SYSTEM]))):
                yield slot.size

    def beyond_limit(self, name: str) -> str:
        numbered = re.fullmatch(r"([ab][1-9][0-9]*)-.+", name)
        return TOO_MANY_GROUPS if numbered and numbered[1] not in SLOTS else ""

    def overview(self) -> tuple[AnyField, ...]:
        first, last = A.slots[0], B.slots[-1]
        sides = {f: SYSTEMS[s].title for s, values in first.values.items() for f in values.all}
        series = (
            replace(a, name=f"{a.name} … {z.name}", side=sides.get(a, "Gruppe"))
            for a, z in zip(first.all, last.all, strict=True)
        )
        return SYSTEM, *series, *_SETTINGS

    def prepare(self, inputs: Inputs, seconds: float) -> float:
        return advance(_fights_to_play(inputs), seconds, glimpse=not inputs[VARIED])

    def answer_so_far(self, inputs: Inputs) -> GefechtAnswer | None:
        tally = simulation_of(gefecht_of(inputs)).tally
        enough = tally.fights >= FIGHTS_FOR_A_GLIMPSE
        answer = answer_of(inputs, tally, complete=False) if enough else None
        return answer and self.with_house_rules(answer, inputs)

    def answer(self, inputs: Inputs) -> GefechtAnswer:
        tally, *_ = map(finished_tally, _fights_to_play(inputs))
        return self.with_house_rules(answer_of(inputs, tally, complete=True), inputs)


def _fights_to_play(inputs: Inputs) -> Iterator[Gefecht[Any]]:
    """Return the fights that the answer needs: the one entered, and then those of the Staffel."""
    staffel = staffel_of(inputs)
    return staffel.variants() if staffel else iter([gefecht_of(inputs)])


def _fields_of_other_systems(inputs: Inputs) -> Iterator[tuple[str, AnyField]]:
    """Yield each group field of the systems that are not chosen, with its system."""
    for system in MODELS.keys() - {inputs[SYSTEM]}:
        for slot in SLOTS.values():
            yield from ((system, field) for field in slot.values[system].all)


CALCULATOR = GefechtCalculator()
