"""Keys an entry's values so that the keys stay the same when its rows move.

A form or a link numbers a fighter's weapons (`fertigkeit2`), and the numbers shift when one is
removed: those are `Params`. In `Values` each row has an id instead: `fertigkeit.ab12` is its skill,
and `zeile.ab12` says that it exists and where it stands. So a change still finds its weapon on a
device where the order differs. Defaults are left out, and in a set of changes the empty text stands
for the default.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count

from ..inputs.fields import AnyField
from .ids import derived_id
from .schemas.base import WEAPON_IN_HAND, SavedSchema

Params = Mapping[str, str]
Values = Mapping[str, str]

# The column that holds a row's position.
PLACE = "zeile"
_KEY = re.compile(r"[a-z-]{1,30}(\.[0-9a-f]{4})?")


def column_of(key: str) -> str:
    """Return `fertigkeit` for `fertigkeit.ab12` as for `fertigkeit2`."""
    return key.partition(".")[0].rstrip("0123456789")


def row_of(key: str) -> str:
    """Return the id of the key's row, which is empty if it belongs to none."""
    return key.partition(".")[2]


def field_of(schema: SavedSchema, key: str) -> AnyField | None:
    """Return the field that reads the key's value. For a key of any row, it is the first row's."""
    if not row_of(key):
        return schema.by_name.get(key)
    first_row = schema.rows[0] if schema.rows else ()
    return next((field for field in first_row if column_of(field.name) == column_of(key)), None)


def row_ids(values: Values) -> list[str]:
    """List the ids of the rows in their order."""
    places = ((text, row_of(key)) for key, text in values.items() if column_of(key) == PLACE)
    return [id_ for _, id_ in sorted((int(text), id_) for text, id_ in places if text)]


def is_valid(values: Values) -> bool:
    """Tell whether the keys and places are well formed. The texts are checked by their fields."""
    places = (text for key, text in values.items() if column_of(key) == PLACE)
    return all(map(_KEY.fullmatch, values)) and all(re.fullmatch("[0-9]{0,9}", p) for p in places)


def to_params(schema: SavedSchema, values: Values) -> dict[str, str]:
    """Return the values as a link's parameters, with the rows numbered in their order."""
    ids = row_ids(values)
    params = {key: text for key, text in values.items() if not row_of(key)}
    for row, id_ in zip(schema.rows, ids, strict=False):
        params |= {field.name: values.get(f"{column_of(field.name)}.{id_}", "") for field in row}
    if params.get(WEAPON_IN_HAND.name, "0") != "0":
        place = (
            ids.index(params[WEAPON_IN_HAND.name]) if params[WEAPON_IN_HAND.name] in ids else None
        )
        params[WEAPON_IN_HAND.name] = "" if place is None else str(place + 1)
    # A link has the schema's order. Parameters that the schema does not know come last.
    ordered = dict.fromkeys((name for name in schema.by_name if name in params), "") | params
    return {name: text for name, text in ordered.items() if text}


def to_values(schema: SavedSchema, params: Params, like: Values | None = None) -> dict[str, str]:
    """Return the parameters as values. A row gets the id of the most similar row in `like`."""
    rows, like = _rows_by_number(schema, params), like or {}
    pairs = paired_rows(schema, rows, rows_by_id(like))
    ids: list[str] = []
    for number, row in rows.items():
        ids.append(pairs.get(number) or _new_row_id(schema, row, {*ids, *row_ids(like)}))
    return with_row_ids(schema, params, [*zip(_places(ids, like), ids, strict=True)])


def with_row_ids(
    schema: SavedSchema, params: Params, ids: Sequence[tuple[int, str]]
) -> dict[str, str]:
    """Return the parameters as values, given the place and the id of each row.

    Raises `ValueError` unless there are as many `ids` as rows.
    """
    in_rows = {field.name for row in schema.rows for field in row}
    values = {name: text for name, text in params.items() if text and name not in in_rows}
    by_number = {"0": "0"}
    for (number, row), (place, id_) in zip(
        _rows_by_number(schema, params).items(), ids, strict=True
    ):
        values |= {f"{column}.{id_}": text for column, text in {PLACE: str(place), **row}.items()}
        by_number[number] = id_
    if held := by_number.get(values.pop(WEAPON_IN_HAND.name, "")):
        values[WEAPON_IN_HAND.name] = held
    return values


def rows_by_id(values: Values) -> dict[str, dict[str, str]]:
    """Return each row's values by column, in the order of the rows."""
    rows: dict[str, dict[str, str]] = {id_: {} for id_ in row_ids(values)}
    for key, text in values.items():
        if row_of(key) in rows and column_of(key) != PLACE:
            rows[row_of(key)][column_of(key)] = text
    return rows


def paired_rows(
    schema: SavedSchema,
    rows: Mapping[str, Params],
    known: Mapping[str, Params],
    may_be_renamed: Callable[[str, str], bool] = lambda *_: True,
) -> dict[str, str]:
    """Map the keys of `rows` to those of the `known` rows that they stand for.

    Rows of the same name are paired first. The most similar of the rest follow, as far as
    `may_be_renamed` allows it for their two keys.
    """
    candidates = []
    for position, (key, row) in enumerate(rows.items()):
        for other_position, (id_, other) in enumerate(known.items()):
            renamed = _name_of(schema, row) != _name_of(schema, other)
            if not renamed or may_be_renamed(key, id_):
                unlike = len(difference(row, other)), abs(position - other_position)
                candidates.append((renamed, unlike, key, id_))
    pairs: dict[str, str] = {}
    for *_, key, id_ in sorted(candidates):
        if key not in pairs and id_ not in pairs.values():
            pairs[key] = id_
    return pairs


def difference(before: Values, after: Values) -> dict[str, str]:
    """Return the changes that turn `before` into `after`."""
    keys = {**before, **after}
    return {key: after.get(key, "") for key in keys if before.get(key, "") != after.get(key, "")}


def changes_between(
    schema: SavedSchema, values: Values, before: Params, after: Params
) -> dict[str, str]:
    """Return what a form has changed, for `values` that may have moved on since it was opened."""
    old = to_values(schema, before, values)
    return difference(old, to_values(schema, after, old))


def apply_changes(schema: SavedSchema, values: Values, changes: Values) -> dict[str, str]:
    """Return the values with the changes applied, without empty rows and values of removed rows."""
    result = {key: text for key, text in {**values, **changes}.items() if text}
    if schema.has_first_row and not row_ids(result):
        result |= to_values(schema, {})
    rows = rows_by_id(result)
    kept = [id_ for n, id_ in enumerate(rows) if rows[id_] or (not n and schema.has_first_row)]
    if result.get(WEAPON_IN_HAND.name, "0") not in ("0", *kept):
        del result[WEAPON_IN_HAND.name]
    return {key: text for key, text in result.items() if row_of(key) in ("", *kept)}


def _rows_by_number(schema: SavedSchema, params: Params) -> dict[str, dict[str, str]]:
    """Return the rows that exist, by their number."""
    rows = {
        str(number): {column_of(f.name): params[f.name] for f in row if params.get(f.name)}
        for number, row in enumerate(schema.rows, 1)
    }
    return {n: row for n, row in rows.items() if row or (n == "1" and schema.has_first_row)}


def _name_of(schema: SavedSchema, row: Params) -> str:
    return row.get(column_of(schema.rows[0][0].name), "")


def _new_row_id(schema: SavedSchema, row: Params, taken: set[str]) -> str:
    """Derive a free id from the row's name, so a weapon that two devices add is one weapon."""
    name = _name_of(schema, row) or sorted(row.items())
    return next(id_ for n in count() if (id_ := derived_id(name, n)[:4]) not in taken)


def _places(ids: list[str], like: Values) -> Iterable[int]:
    """Return each row's place: the one it has in `like`, unless the rows' order has changed."""
    places: list[int] = []
    for id_ in ids:
        places.append(int(like.get(f"{PLACE}.{id_}") or max(places, default=0) + 1))
    pairs = [*zip(places, ids, strict=True)]
    return places if pairs == sorted(pairs) else range(1, len(ids) + 1)
