"""Describes in German how two versions of an entry differ."""

from collections.abc import Sequence
from typing import NamedTuple

from ..inputs.fields import AnyField
from ..storage.entries import Entry, SavedEncounter, SavedFighter
from ..storage.merge.lines import lines_of
from ..storage.schemas.base import NAME, WEAPON_IN_HAND
from ..storage.schemas.encounter import GROUPS
from ..storage.values import PLACE, column_of, difference, field_of, row_ids, row_of
from .party import is_out
from .systems import FIGHTER_VIEWS

_NOTHING = "–"


class Difference(NamedTuple):
    """One difference in words: what it concerns, and the old and the new value."""

    label: str
    before: str
    after: str

    def __str__(self) -> str:
        if self.before == _NOTHING and self.label in ("Waffe", "Gruppe"):
            return f"Neue {self.label}: {self.after}"
        return f"{self.label}: {self.before} → {self.after}"


def differences(before: Entry, after: Entry) -> list[Difference]:
    """Describe every difference between two versions, except in the order of their rows."""
    lines = lines_of(before, after, difference(before.spelled, after.spelled))
    return [
        describe_line(before, after, keys)
        for name, keys in lines.items()
        if column_of(name) != PLACE
    ]


def describe_line(before: Entry, after: Entry, keys: Sequence[str]) -> Difference:
    """Describe one line of a merge: the values with these keys, which are decided together."""
    key, versions = keys[0], (before, after)
    field, row = field_of(before.schema, key), row_of(key)
    if row and not all(row in row_ids(each.values) for each in versions):
        label = "Gruppe" if isinstance(before, SavedEncounter) else "Waffe"
        return Difference(label, *(_row_in_full(each, row) for each in versions))
    if not field:
        return Difference(key, *(each.values.get(key, _NOTHING) for each in versions))
    if field in before.schema.decided_together:
        return Difference("Zustand", *map(_harm_text, versions))
    label = field.label
    if row and field is before.schema.rows[0][0]:
        label = "Gruppe" if isinstance(before, SavedEncounter) else "Waffe"
    elif row:
        label = f"{_row_name(before, row)}, {label}"
    return Difference(label, *(_value_text(each, field, key) for each in versions))


def _harm_text(fighter: Entry) -> str:
    """Describe a fighter's harm, and whether he is severely wounded or out."""
    assert isinstance(fighter, SavedFighter)
    health = fighter.health
    harm = FIGHTER_VIEWS[fighter.system].harm(health._replace(severe=False)) or "unverletzt"
    return harm + ", schwer verwundet" * health.severe + ", ausgeschieden" * is_out(fighter)


def _row_fields(entry: Entry, row: str) -> Sequence[AnyField]:
    return entry.schema.rows[row_ids(entry.values).index(row)]


def _row_name(entry: Entry, row: str) -> str:
    """Return the name of a weapon, or of the fighter in an encounter's group."""
    name, *_ = fields = _row_fields(entry, row)
    if isinstance(entry, SavedEncounter):
        own_name: str = entry.inputs[fields[-1]].get(NAME.name, "")
        return own_name or entry.named.get(entry.inputs[name], "Gelöschter Kämpfer")
    return name.kind.show(entry.inputs[name]) or name.side


def _row_in_full(entry: Entry, row: str) -> str:
    """Describe a row by its name and all its values, or by a dash if the entry lacks it."""
    if row not in row_ids(entry.values):
        return _NOTHING
    fields = (field for field in _row_fields(entry, row)[1:] if entry.inputs.changed(field))
    values = (f"{f.label} {_value_text(entry, f, f'{column_of(f.name)}.{row}')}" for f in fields)
    return ", ".join((_row_name(entry, row), *values))


def _value_text(entry: Entry, field: AnyField, key: str) -> str:
    """Return the entry's value for this key as a visitor reads it."""
    row, ids = row_of(key), row_ids(entry.values)
    if field is WEAPON_IN_HAND:
        held = entry.values.get(key)
        return _row_name(entry, held if held in ids else ids[0]) if ids else _NOTHING
    if field is GROUPS[0].fighter:
        return _row_name(entry, row)
    text = entry.spelled.get(key)
    value = field.read(text) if text else field.default
    if column_of(key) == column_of(GROUPS[0].changes.name):
        own = (f"{column_of(k)} {t}" for k, t in value.items() if column_of(k) != PLACE)
        return ", ".join(own) or _NOTHING
    return field.kind.show(value) or _NOTHING
