"""The entries of the document: saved fighters, items, encounters and house texts.

An entry has its values, keyed as `values.py` describes, and the marks that say which change wrote
each of them.
"""

import json
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Any, Self, cast

from ..german import counted_names
from ..inputs.fields import Inputs
from ..inputs.names import LONGEST_NAME
from ..inputs.reader import read, read_strictly
from ..inputs.reka.equipment import Equipment
from ..inputs.reka.own_items import numbers_of
from ..rules.health import Health
from ..rules.names import RULE_NAMES
from ..rules.reka import Item
from ..systems import system_of_rule
from .ids import UNIQUE_ID, new_id
from .marks import Change, Mark
from .schemas import house_text
from .schemas.base import HERO, NAME, OUT, FighterSchema, SavedSchema
from .schemas.encounter import ENCOUNTER, GROUPS
from .schemas.item import ITEM, ITEM_TRAITS, SLOT
from .values import (
    PLACE,
    Params,
    Values,
    apply_changes,
    changes_between,
    column_of,
    difference,
    row_ids,
    to_params,
    to_values,
)

# Starts a value that is the id of an item.
ITEM_SIGN = "@"


def numbered(name: str, number: int) -> str:
    """Return „Name (2)“ or the like, with the name cut so that the whole is not too long."""
    suffix = f" ({number})"
    return name[: LONGEST_NAME - len(suffix)].rstrip() + suffix


@dataclass(frozen=True)
class Entry:
    """One saved thing, with the values that differ from its schema's defaults.

    `marks` are those of the values that have been changed, and None if the entry came without any
    history. `aliases` are the ids that it has on other devices. `number` tells it from a namesake
    here, and is no part of its name elsewhere. An item that is not `listed` has been deleted, and
    stays only for those who hold it. `named` is filled in by the document: the `spelling` of each
    entry that this one refers to, by id.
    """

    id: str
    schema: SavedSchema
    values: Values
    _: KW_ONLY
    marks: Mapping[str, Mark] | None = field(default_factory=dict)
    aliases: tuple[str, ...] = ()
    number: int = 0
    listed: bool = True
    named: Mapping[str, str] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, schema: SavedSchema, params: Mapping[str, object], id_: str = "") -> Self:
        """Make an entry from a link's parameters. Raises `InputError` unless they are valid."""
        parsed = read_strictly(schema, params)
        if error := schema.missing(parsed.inputs):
            raise error
        values = to_values(schema, parsed.params)
        return cast(Self, class_for(schema)(id_ or new_id(), schema, values))

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.aliases

    @property
    def name(self) -> str:
        """The name as it is shown, with the number that tells it from a namesake."""
        name = self.values.get(NAME.name, "")
        return numbered(name, self.number) if self.number else name

    @property
    def spelling(self) -> str:
        """The text that stands for this entry where another one's reference is spelled out."""
        return self.name

    @property
    def system(self) -> str:
        return self.schema.system

    @property
    def kind(self) -> object:
        """What two entries must have in common to be the same one."""
        return self.schema

    @property
    def name_group(self) -> object:
        """What two entries have in common if they must not share a name."""
        return self.schema

    @cached_property
    def references(self) -> set[str]:
        """The ids of the entries that this one refers to."""
        return {
            found
            for key, text in self.values.items()
            if self._may_hold_ids(key, text)
            for found in UNIQUE_ID.findall(text)
        }

    @cached_property
    def spelled(self) -> Values:
        """The values as a form shows them: own items spelled out, and the name with its number."""
        values = {**self.values, NAME.name: self.name} if self.number else dict(self.values)
        for key, text in self.values.items() if self.named else ():
            if column_of(key) in self.schema.item_columns and is_item_id(text):
                values[key] = self.named.get(text[1:], text)
        return values

    @cached_property
    def params(self) -> dict[str, str]:
        """The `spelled` values as the parameters of a link."""
        return to_params(self.schema, self.spelled)

    @cached_property
    def inputs(self) -> Inputs:
        """The values as their fields read them."""
        return read(self.schema, self.params).inputs

    @property
    def mark_texts(self) -> dict[str, str]:
        return {key: str(mark) for key, mark in sorted((self.marks or {}).items())}

    @cached_property
    def as_json(self) -> str:
        """The entry as it is stored. Row ids are listed only if the values do not imply them."""
        params, values = to_params(self.schema, self.values), self.values
        rows = [f"{values[f'{PLACE}.{id_}']}:{id_}" for id_ in row_ids(values)]
        optional = {
            "id": self.id,
            "auch": self.aliases,
            "system": self.schema.system,
            "name": params.get(NAME.name),
            "nummer": self.number,
            "geloescht": not self.listed,
            "zeilen": rows if to_values(self.schema, params) != values else None,
        }
        data: dict[str, object] = {key: value for key, value in optional.items() if value}
        data["werte"] = {name: text for name, text in params.items() if name != NAME.name}
        data |= {} if self.marks is None else {"marken": self.mark_texts}
        return json.dumps(data, separators=(",", ":"))

    def mark(self, key: str) -> Mark:
        """Return the mark of the value with this key, even if it has never been changed."""
        return (self.marks or {}).get(key) or Mark.unchanged(self.values.get(key, ""))

    def changes_between(self, before: Params, after: Params) -> dict[str, str]:
        """Return the changes that a form made, which was opened on this entry with `before`.

        The entry may have been changed elsewhere since.
        """
        return changes_between(self.schema, self.spelled, before, after)

    def with_changes(self, changes: Values) -> Self:
        """Return the entry with these values changed. `Document.put` gives them their marks."""
        number = 0 if NAME.name in changes else self.number
        return replace(self, values=apply_changes(self.schema, self.values, changes), number=number)

    def with_params(self, params: Mapping[str, object]) -> Self:
        """Return the entry with some of its link parameters changed. Raises `InputError`."""
        after = read_strictly(self.schema, {**self.params, **params}).params
        return self.with_changes(self.changes_between(self.params, after))

    def marked_since(self, before: "Entry", change: Change) -> Self:
        """Return the entry with each value that differs from `before` marked as by `change`."""
        marks = {k: before.mark(k).after(change) for k in difference(before.values, self.values)}
        return replace(self, marks={**(before.marks or {}), **marks})

    def with_ids_replaced(self, ids: Mapping[str, str]) -> Self:
        """Return the entry with the ids in its references replaced. That counts as no change."""
        if all(ids.get(id_, id_) == id_ for id_ in self.references):
            return self
        values = {
            key: UNIQUE_ID.sub(lambda found: ids.get(found[0], found[0]), text)
            if self._may_hold_ids(key, text)
            else text
            for key, text in self.values.items()
        }
        kept = {key: self.mark(key) for key in difference(self.values, values)}
        marks = None if self.marks is None else {**self.marks, **kept}
        return replace(self, values=values, marks=marks)

    def _may_hold_ids(self, key: str, text: str) -> bool:
        """Tell whether this value may hold the ids of other entries."""
        return is_item_id(text) and column_of(key) in self.schema.item_columns


class SavedFighter(Entry):
    """A saved fighter of either system. A `hero` belongs to the party."""

    schema: FighterSchema

    @property
    def hero(self) -> bool:
        return HERO.name in self.values

    @property
    def health(self) -> Health:
        return self.schema.health(self.inputs)

    def settled(self, before: "SavedFighter") -> Self:
        """Return a hero put out if he has reached his limit since `before`, or back if under it.

        If the same change has set or cleared „Ausgeschieden“ by hand, that stands.
        """
        decided_by_hand = before.inputs[OUT] != self.inputs[OUT]
        if not self.hero or decided_by_hand or not self.health.is_news(before.health):
            return self
        return self.with_changes({OUT.name: OUT.kind.write(True) * self.health.at_limit})


class SavedItem(Entry):
    """A saved piece of a group's own ReKa equipment."""

    @classmethod
    def from_item(cls, slot: Equipment[Any], item: Item) -> Self:
        """Make a new entry from the rules' `Item`."""
        traits = {field.name: item.has(trait) for trait, field in ITEM_TRAITS.items()}
        described = {NAME.name: item.name, SLOT.name: SLOT.kind.write(slot)}
        return cls.of(ITEM, {**described, **numbers_of(item), **traits})

    @property
    def slot(self) -> Equipment[Any]:
        """Whether it is a weapon, a shield or an armour, as the kind of field that takes it."""
        return self.inputs[SLOT]

    @property
    def kind(self) -> object:
        return self.slot

    @property
    def spelling(self) -> str:
        return self.item.id

    @cached_property
    def item(self) -> Item:
        """The rules' `Item`, whose `id` spells out all its values."""
        return ITEM.item(self.inputs)


class SavedEncounter(Entry):
    """A saved line-up of foes and allies, without the party."""

    @property
    def name(self) -> str:
        """The encounter's own name, or else the list of its groups."""
        return super().name or self.listing or "Begegnung ohne Gegner"

    @cached_property
    def listing(self) -> str:
        """Its groups, as in „8 × Räuber und Hauptmann“, without deleted fighters and heroes."""
        inputs, groups = self.inputs, []
        for row in GROUPS:
            id_, own = inputs[row.fighter], inputs[row.changes].get(NAME.name)
            if name := (id_ in self.named and (own or self.named[id_])) if id_ else own:
                groups.append((name, inputs[row.size]))
        return counted_names(groups)

    def _may_hold_ids(self, key: str, text: str) -> bool:
        return column_of(key) in (column_of(f.name) for f in (GROUPS[0].fighter, GROUPS[0].changes))


class SavedHouseText(Entry):
    """A house rule in words. It is added to a `rule`, or else is a rule of the group's own."""

    @property
    def place(self) -> str:
        """The number of its rule, or the name of its system if it stands alone."""
        # `inputs` would not do, as they depend on the name and that on the place.
        field = house_text.PLACE
        return field.read(self.values.get(field.name, field.default_text))

    @property
    def rule(self) -> str:
        """The number of the rule that it belongs to, or "" if it stands alone."""
        return self.place if self.place in RULE_NAMES else ""

    @property
    def name(self) -> str:
        return RULE_NAMES[self.rule] if self.rule else super().name or house_text.UNNAMED

    @property
    def name_group(self) -> object:
        return self.schema, self.place

    @property
    def system(self) -> str:
        return system_of_rule(self.rule) if self.rule else self.place

    @property
    def text(self) -> str:
        return self.inputs[house_text.TEXT]

    @property
    def in_force(self) -> bool:
        return not self.inputs[house_text.REPEALED]


def is_item_id(text: str) -> bool:
    """Tell whether a value refers to a saved item, as `@ID`."""
    return text.startswith(ITEM_SIGN) and bool(UNIQUE_ID.fullmatch(text[1:]))


def class_for(schema: SavedSchema) -> type[Entry]:
    """Return the class of the entries that have this schema."""
    if isinstance(schema, FighterSchema):
        return SavedFighter
    classes = {ITEM: SavedItem, ENCOUNTER: SavedEncounter, house_text.HOUSE_TEXT: SavedHouseText}
    return classes.get(schema, Entry)
