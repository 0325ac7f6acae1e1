"""Merges two versions of one entry, line by line.

A line is one difference that the visitor takes or leaves as a whole, as the preview lists it.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from ..entries import Entry
from ..marks import Age, Change, Mark
from ..schemas.base import NAME, READINGS_SCHEMA, WEAPON_IN_HAND
from ..values import (
    PLACE,
    apply_changes,
    column_of,
    paired_rows,
    row_ids,
    row_of,
    rows_by_id,
    to_params,
    to_values,
)

# The visitor's answers to whether their version is to be taken.
YES, NO = "ja", "nein"
# The name of the line for a schema's `decided_together` fields.
_TOGETHER = "zustand"


class Line(NamedTuple):
    """One difference: a value, a row that only one side has, or a fighter's harm.

    `name` is that of the visitor's choice, and `taken` says that their version wins. A row that no
    longer `fits` into the entry cannot be taken.
    """

    name: str
    keys: tuple[str, ...]
    age: Age
    taken: bool
    fits: bool = True


def lines_of(ours: Entry, theirs: Entry, keys: Iterable[str]) -> dict[str, list[str]]:
    """Group the keys into lines, each under its row's id, its only key or `_TOGETHER`."""
    lone_rows = {*row_ids(ours.values)} ^ {*row_ids(theirs.values)}
    together = {field.name for field in ours.schema.decided_together}
    groups: dict[str, list[str]] = {}
    for key in keys:
        name = row_of(key) if row_of(key) in lone_rows else _TOGETHER if key in together else key
        groups.setdefault(name, []).append(key)
    return groups


def with_our_row_ids(theirs: Entry, ours: Entry) -> Entry:
    """Return their entry with our ids for the rows that both have.

    The ids differ where two devices have entered the same fighter, or where he comes without ids.
    """
    schema = ours.schema
    if theirs.marks is None:
        return replace(
            theirs, values=to_values(schema, to_params(schema, theirs.values), ours.values)
        )

    def rows_unknown_to(other: Entry, entry: Entry) -> dict[str, dict[str, str]]:
        known = {row_of(key) for key in (*other.values, *(other.marks or ()))}
        return {id_: row for id_, row in rows_by_id(entry.values).items() if id_ not in known}

    def was_added(entry: Entry, id_: str) -> bool:
        return entry.mark(f"{PLACE}.{id_}").knows(Mark.unchanged(""))

    ids = paired_rows(
        schema,
        rows_unknown_to(ours, theirs),
        rows_unknown_to(theirs, ours),
        lambda their_id, our_id: not (was_added(theirs, their_id) or was_added(ours, our_id)),
    )
    if not ids:
        return theirs

    def renamed(key: str) -> str:
        return f"{column_of(key)}.{ids[row_of(key)]}" if row_of(key) in ids else key

    values = {
        renamed(k): ids.get(t, t) if k == WEAPON_IN_HAND.name else t
        for k, t in theirs.values.items()
    }
    return replace(theirs, values=values, marks={renamed(k): m for k, m in theirs.marks.items()})


def merge_entry(
    ours: Entry, theirs: Entry, choices: Mapping[str, str], next_change: Callable[[], Change]
) -> tuple[Entry, list[Line]]:
    """Return our entry with what is taken of theirs, and a line for each difference.

    `theirs` must have passed `with_our_row_ids`. Unless `choices` say otherwise, only what is newer
    there is taken.
    """
    result, lines = _MergedValues(ours, theirs, next_change), []
    groups = lines_of(ours, theirs, result.keys)
    # Decide on their new rows last, so that the rows which are removed make room for them.
    for name in sorted(groups, key=lambda name: name in row_ids(theirs.values)):
        differing = [key for key in groups[name] if not result.agree_on(key)]
        if not differing:
            continue
        ages = {result.age_of(key) for key in differing}
        age = ages.pop() if len(ages) == 1 else Age.CHANGED_ON_BOTH
        if column_of(name) == PLACE:
            # Nobody is asked about the order of weapons.
            result.decide(name, theirs.marks is not None and age is not Age.OLDER)
            continue
        choice = f"{theirs.id}/{name}"
        fits = name not in row_ids(theirs.values) or result.has_room
        usual = YES if age is Age.NEWER else NO
        line = Line(choice, tuple(differing), age, fits and choices.get(choice, usual) == YES, fits)
        # A newer value that is turned down leaves no mark, so it is offered again next time.
        if line.taken or (fits and age is not Age.NEWER):
            for key in differing:
                result.decide(key, line.taken)
        lines.append(line)
    return result.entry(), lines


class _MergedValues:
    """The values and marks of the merged entry, which start as ours and are decided key by key."""

    def __init__(self, ours: Entry, theirs: Entry, next_change: Callable[[], Change]) -> None:
        self._ours, self._theirs, self._next_change = ours, theirs, next_change
        self._values, self._marks = dict(ours.values), dict(ours.marks or {})

    @property
    def keys(self) -> list[str]:
        """The keys to compare. Readings without marks speak only for those that they list."""
        ours, theirs = self._ours, self._theirs
        if ours.schema is READINGS_SCHEMA and theirs.marks is None:
            return [*theirs.values]
        return [*dict.fromkeys((*ours.values, *theirs.values, *self._marks, *(theirs.marks or ())))]

    @property
    def has_room(self) -> bool:
        """Whether another row fits into the entry."""
        return len(row_ids(self._values)) < len(self._ours.schema.rows)

    def age_of(self, key: str) -> Age:
        """Tell whether their value for this key is newer or older than ours, or neither."""
        if self._theirs.marks is not None:
            return self._ours.mark(key).age_of(self._theirs.mark(key))
        # Without marks, as in an old backup, theirs is older if ours began as that value.
        if self._ours.mark(key).knows(Mark.unchanged(self._their_value(key))):
            return Age.OLDER
        # A reading begins at its default, so one that was never switched has nothing to lose.
        untouched = self._ours.schema is READINGS_SCHEMA and key not in self._marks
        return Age.NEWER if untouched else Age.CHANGED_ON_BOTH

    def agree_on(self, key: str) -> bool:
        """Tell whether both have the same value, and if so take note of their mark."""
        if self._values.get(key, "") != self._their_value(key):
            return False
        if self._theirs.marks is not None:
            self._set_mark(key, self._ours.mark(key).agreeing_with(self._theirs.mark(key)))
        return True

    def decide(self, key: str, take_theirs: bool) -> None:
        """Take their value or keep ours. If theirs has marks, ours now records the decision."""
        ours, theirs = self._ours.mark(key), self._theirs.mark(key)
        if take_theirs:
            self._values[key] = self._their_value(key)
        if self._theirs.marks is None:
            if take_theirs:
                self._set_mark(key, ours.after(self._next_change()))
            return
        winner, loser = (theirs, ours) if take_theirs else (ours, theirs)
        # A value that had been replaced comes back as a new change, or it would lose again.
        revived = loser.knows(winner)
        mark = winner.over(loser)
        self._set_mark(key, mark.after(self._next_change()) if revived else mark)

    def entry(self) -> Entry:
        """Return the merged entry. Dropping what is left of a removed row is a change of ours."""
        ours = self._ours
        renamed = self._values.get(NAME.name) != ours.values.get(NAME.name)
        result = replace(
            ours,
            values={key: text for key, text in self._values.items() if text},
            marks=self._marks,
            number=0 if renamed else ours.number,
        )
        tidied = replace(result, values=apply_changes(ours.schema, result.values, {}))
        return result if tidied == result else tidied.marked_since(result, self._next_change())

    def _their_value(self, key: str) -> str:
        """Return their text for this key, with the empty text for a default."""
        text, field = self._theirs.values.get(key, ""), self._ours.schema.by_name.get(key)
        return "" if field and text == field.default_text else text

    def _set_mark(self, key: str, mark: Mark) -> None:
        """Store the mark, unless it only says that the value has never been changed."""
        if key in self._marks or mark != Mark.unchanged(self._values.get(key, "")):
            self._marks[key] = mark
