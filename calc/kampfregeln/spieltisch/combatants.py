"""Turns a combatant of either system into parameters, and back.

The game master edits these parameters, and the stored fight holds them under the same names.
"""

from collections.abc import Iterable, Mapping

from ..inputs.fields import AnyField, Inputs
from ..inputs.reader import read
from ..rules.copies import copy_name
from ..rules.readings import Readings
from ..rules.table import Options, Origin, Participant
from ..storage.schemas.base import HERO, NAME, NOTE, OUT
from .fields import FLED, FOE, HAS_ACTED, NOTE_MODIFIER, NOTE_ROUNDS, NUMBER
from .systems import SCHEMAS, view_of

# The fields that both systems have, each with the attribute of `Participant` that it stands for.
_COMMON: Mapping[AnyField, str] = {
    HERO: "hero",
    OUT: "out",
    FLED: "fled",
    HAS_ACTED: "done",
    NOTE: "note",
    NOTE_MODIFIER: "note_modifier",
    NOTE_ROUNDS: "note_rounds",
    NUMBER: "number",
}


def combatant_of(system: str, inputs: Inputs, id_: int, origin: Origin) -> Participant:
    """Build a combatant from the inputs of his system's schema."""
    schema = SCHEMAS[system]
    common = {name: inputs[field] for field, name in _COMMON.items()}
    common |= {"id": id_, "foe": inputs[FOE] or None, "limit": inputs[schema.saved.limit]}
    name = copy_name(inputs[NAME], inputs[NUMBER])
    return schema.combatant(name, inputs, origin=origin, **common)


def params_of(combatant: Participant) -> dict[str, str]:
    """Return the combatant's parameters that differ from the defaults, spelled as in a link."""
    view = view_of(combatant)
    values: dict[AnyField, object] = {NAME: combatant.base_name, **view.values()}
    values |= {field: getattr(combatant, name) for field, name in _COMMON.items()}
    values |= {FOE: combatant.foe or 0, view.schema.saved.limit: combatant.limit}
    return {f.name: f.kind.write(value) for f, value in values.items() if value != f.default}


def saved_params_of(combatant: Participant) -> dict[str, str]:
    """Return the parameters that a saved fighter has too: his values and his condition.

    A combatant who has fled does not count as out once the fight is over.
    """
    left_out = (HERO.name, OUT.name) if combatant.fled else (HERO.name,)
    saved, params = view_of(combatant).schema.saved.by_name, params_of(combatant).items()
    return {name: text for name, text in params if name in saved and name not in left_out}


def with_params(old: Participant, params: Mapping[str, str]) -> Participant:
    """Return the combatant with these parameters in place of all his own, and what follows."""
    view, before = view_of(old), params_of(old)
    edited = {name for name in {*before, *params} if before.get(name) != params.get(name)}
    new = combatant_of(view.schema.system, read(view.schema, params).inputs, old.id, old.origin)
    return view.revised(new, edited)


def state_of(combatant: Participant, options: Options, readings: Readings) -> Iterable[str]:
    """Describe a combatant besides his harm: that he is out, or else his gear and his doings."""
    if combatant.out:
        return ["geflohen" if combatant.fled else "ausgeschieden"]
    return view_of(combatant).state(options, readings)
