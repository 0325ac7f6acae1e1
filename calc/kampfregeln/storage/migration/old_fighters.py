"""Reads a combatant as a fight of version 1 or 2 holds him: a copy of his values and his state."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ...inputs.errors import InputError
from ...inputs.fields import AnyField
from ...inputs.reka.equipment import SHIELD, WEAPON
from ...rules.reka import SHIELDS, WEAPONS
from ..document import Document
from ..entries import Entry, SavedFighter
from ..errors import DocumentError
from ..ids import derived_id
from ..schemas import reka
from ..schemas.base import NAME, WEAPON_IN_HAND
from ..steps import read_step
from ..values import Params

OldFighter = Mapping[str, Any]

_ORIGIN, _LOST, _STOWED = "vorlage", "verloren", "schild-abgelegt"
_WEAPON, _SHIELD = reka.FIGHTER.weapon.name, reka.FIGHTER.shield.name
# Version 2 gave this weapon to a Taladas fighter who had none.
_STAND_IN_WEAPON = {"waffe1": "Waffe"}

# The fields that a weapon had in version 2: which it is, the skill, and whether it is lost.
_ARM_ROWS = [row[:3] for row in reka.ARM_ROWS]


class OldFighters:
    """What is needed to understand the combatants of a document's old fights.

    That is the saved fighters as they were, and every item that somebody may have lost.
    """

    def __init__(self, document: Document, as_given: Mapping[str, tuple[Entry, Params]]) -> None:
        self._document = document
        self._saved = {
            id_: (saved, params)
            for id_, (entry, params) in as_given.items()
            if (saved := document.fighter(entry.id))
        }
        self._items = {item.name: (_WEAPON, item.id) for item in WEAPONS.values()}
        self._items |= {item.name: (_SHIELD, item.id) for item in SHIELDS.values()}
        for fight in document.fights.all:
            for step in (step for step in fight.steps if f'"{_LOST}"' in step):
                with suppress(DocumentError, InputError, AttributeError, TypeError):
                    self._note_lost_items(read_step(step)[1])

    def saved_id(self, fighter: OldFighter) -> str:
        """Return the old id of the saved fighter that the combatant was made from."""
        return str(fighter.get(_ORIGIN, "")).rpartition("@")[0]

    def saved(self, fighter: OldFighter, system: str) -> SavedFighter | None:
        """Return the saved fighter that the combatant was made from, if he still exists."""
        saved, _ = self._saved.get(self.saved_id(fighter), (None, None))
        return saved if saved and saved.system == system else None

    def is_up_to_date(self, fighter: OldFighter) -> bool:
        """Tell whether the saved fighter is unchanged since the combatant was made from him."""
        _, params = self._saved.get(self.saved_id(fighter), (None, None))
        return fighter.get(_ORIGIN) == f"{self.saved_id(fighter)}@{derived_id(params)[:6]}"

    def params(self, fighter: OldFighter, system: str, saved: Entry | None) -> dict[str, str]:
        """Return the combatant's values and state as version 3 spells them, without `vorlage`."""
        params = {key: text for key, text in fighter.items() if key not in (_ORIGIN, _LOST)}
        if system == reka.SCHEMA.system:
            return self._with_all_his_gear(params, fighter.get(_LOST, []), saved)
        weapons = {k: t for k, t in params.items() if k[-1].isdigit() and "entfernung" not in k}
        if weapons == _STAND_IN_WEAPON and not (saved and saved.params.get("waffe1")):
            del params["waffe1"]
        return params

    def _note_lost_items(self, patch: dict[str, Any]) -> None:
        """Note each item that a step has cost somebody, which the step's patch gives back."""
        for before in filter(None, patch.get("kaempfer", {}).values()):
            for key, kind in ((_WEAPON, WEAPON), (_SHIELD, SHIELD)):
                with suppress(ValueError):
                    if _LOST in before and (item := kind.read(before.get(key) or "")):
                        self._items[item.name] = key, item.id

    def _with_all_his_gear(
        self, params: dict[str, str], lost: list[str], saved: Entry | None
    ) -> dict[str, str]:
        """Return a ReKa combatant's parameters with lost gear restored and marked as lost.

        Version 2 moved the weapon in hand to the front, and kept only the names of lost gear. The
        weapons get the saved fighter's order again, and a stowed shield is carried again.
        """
        rows = [[params.pop(field.name, "") for field in row] for row in _ARM_ROWS]
        hand, *spare = rows
        arms = [hand, *filter(any, spare)]
        params[_SHIELD] = params.get(_SHIELD) or params.pop(_STOWED, "")
        params.pop(_STOWED, None)
        own = [[saved.params.get(f.name, "") for f in row] for row in _ARM_ROWS] if saved else []
        for name in reversed(lost):
            key, text = self._item_called(name, saved)
            if key == _SHIELD and not params[_SHIELD]:
                params |= {_SHIELD: text, reka.SHIELD_LOST.name: "ja"}
            elif key == _WEAPON and not hand[0]:
                hand[0], hand[2] = text, "ja"
            elif key == _WEAPON and len(arms) < len(rows):
                skill = next((skill for weapon, skill, _ in own if weapon == text), "")
                arms.append([text, skill, "ja"])
        order = [weapon for weapon, *_ in own]
        arms.sort(key=lambda arm: order.index(arm[0]) if arm[0] in order else len(order))
        # Bare hands with an ordinary skill are a row only as the first.
        arms.sort(key=any)
        for row, arm in zip(_ARM_ROWS, arms, strict=False):
            params |= {field.name: text for field, text in zip(row, arm, strict=True)}
        held = next(number for number, arm in enumerate(arms, 1) if arm is hand)
        params[WEAPON_IN_HAND.name] = "" if held == 1 else str(held)
        return {key: text for key, text in params.items() if text or key == NAME.name}

    def _item_called(self, name: str, saved: Entry | None) -> tuple[str, str]:
        """Return the parameter and the text for the item with this name.

        The saved fighter's own item counts first, since that is what a rest gave back to him.
        """
        if saved:
            slots: dict[str, list[AnyField]] = {
                _SHIELD: [reka.FIGHTER.shield],
                _WEAPON: [row.weapon for row in reka.ARMS],
            }
            for key, fields in slots.items():
                for item in (saved.inputs[field] for field in fields):
                    if item and item.name == name:
                        return key, item.id
        listed = {
            each.name: (_SHIELD if each.slot is SHIELD else _WEAPON, each.item.id)
            for each in self._document.items
        }
        return self._items.get(name) or listed.get(name) or (_WEAPON, f"{name}:")
