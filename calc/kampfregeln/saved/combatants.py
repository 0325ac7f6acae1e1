"""A fighter in a fight as a sheet: his own values, and the state he is in.

The game master edits these fields, and the stored fight holds them under the same names.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, Generic, TypeVar

from ..calculators import kw
from ..calculators.base import Lock, Sheet
from ..calculators.fields import AnyField, Field, Inputs
from ..calculators.kinds import YES_NO, Faces, Whole
from ..calculators.schlagabtausch import CHARGE, IRON_SHAFT
from ..rules.reka.exchange import objection_to_charge
from ..rules.table import Participant, reka, taladas
from . import sheets
from .sheets import FIGHTER, MOST_WEAPONS, NAME, WEAPON_ROWS

P = TypeVar("P", bound=Participant)

HIGHEST_ID = 999_999

OUT = Field("ausgeschieden", "Ausgeschieden", YES_NO, False)
DONE = Field("war-dran", "War schon dran", YES_NO, False)
FOE = Field("gegner", "Letzter Gegner", Whole(0, HIGHEST_ID), 0)

DAMAGE = Field("schaden", "Schaden bisher", Whole(0, taladas.MOST_DAMAGE), 0, "T3")
ATTACKS_LEFT = Field("angriffe-uebrig", "Angriffe übrig", Whole(0, taladas.MOST_ATTACKS), 0, "T8")
PARRIES = Field("paraden", "Paraden bisher", Whole(0, taladas.MOST_ATTACKS), 0, "T8")
HELD = Field("in-der-hand", "In der Hand", Whole(0, MOST_WEAPONS), 1, "T8")

_DEFENCES = Whole(0, reka.MOST_DEFENCES)
ABWEHR_MADE = Field("bisher-abwehr", "Abwehr bisher", _DEFENCES, 0, "R8")
AUSWEICHEN_MADE = Field("bisher-ausweichen", "Ausweichen bisher", _DEFENCES, 0, "R8")
DODGED_BEFORE = Field("vorrunde-ausweichen", "Ausweichen in der Vorrunde", _DEFENCES, 0, "V3")
RUN_UP = Field(CHARGE.name, CHARGE.label, CHARGE.kind, 0, CHARGE.rule)
IRON = Field(IRON_SHAFT.name, IRON_SHAFT.label, YES_NO, False, IRON_SHAFT.rule)
RUNNING = Field("rennt", "Rennt", YES_NO, False, "R5")
UNLOADED = Field("ungeladen", "Muss nachladen", YES_NO, False, "R10")
SEVERE = Field("schwere-wunde", "Schwer verwundet", YES_NO, False, "R9")
INITIATIVE = Field("runden-in", "IN in dieser Runde", Whole(-999, 999), 0, "R4")
INITIATIVE_ROLL = Field("in-wurf", "Wurf auf die IN", Faces(), None, "R4")


class CombatantSheet(Sheet, ABC, Generic[P]):
    @abstractmethod
    def combatant(self, inputs: Inputs, id_: int = 0, lost: tuple[str, ...] = ()) -> P: ...

    @abstractmethod
    def _values(self, combatant: P) -> Mapping[AnyField, object]: ...

    def params(self, combatant: P) -> dict[str, str]:
        """What differs from the defaults, spelled as in a link."""
        values: dict[AnyField, object] = {NAME: combatant.name, **self._values(combatant)}
        values |= {OUT: combatant.out, DONE: combatant.done, FOE: combatant.foe or 0}
        return {f.name: f.kind.write(value) for f, value in values.items() if value != f.default}


def _common(inputs: Inputs, id_: int) -> dict[str, Any]:
    return {"id": id_, "out": inputs[OUT], "done": inputs[DONE], "foe": inputs[FOE] or None}


class TaladasCombatantSheet(CombatantSheet[taladas.Combatant]):
    name = system = "taladas"
    title = "Taladas"
    fields = (*sheets.TALADAS.fields, OUT, DONE, FOE, DAMAGE, ATTACKS_LEFT, PARRIES, HELD)

    def combatant(
        self, inputs: Inputs, id_: int = 0, lost: tuple[str, ...] = ()
    ) -> taladas.Combatant:
        return taladas.Combatant(
            inputs[NAME],
            sheets.TALADAS.character(inputs),
            held=inputs[HELD] - 1 if inputs[HELD] else None,
            attacks_left=inputs[ATTACKS_LEFT],
            parries=inputs[PARRIES],
            damage=inputs[DAMAGE],
            **_common(inputs, id_),
        )

    def _values(self, combatant: taladas.Combatant) -> Mapping[AnyField, object]:
        own = combatant.character
        values: dict[AnyField, object] = {
            **{kw.ST: own.st, kw.MU: own.mu, kw.GE: own.ge, sheets.RP: own.rp},
            **{sheets.ATTACKS: own.attacks, sheets.SHIELD_VALUE: own.shield},
            HELD: 0 if combatant.held is None else combatant.held + 1,
            ATTACKS_LEFT: combatant.attacks_left,
            PARRIES: combatant.parries,
            DAMAGE: combatant.damage,
        }
        for row, weapon in zip(WEAPON_ROWS, own.weapons, strict=False):
            values |= {row.name: weapon.name, row.skill: weapon.skill}
            values |= {row.damage: weapon.damage, row.kw: weapon.kw}
        return values


class RekaCombatantSheet(CombatantSheet[reka.Combatant]):
    name = system = "reka"
    title = "ReKa"
    _STATE: Mapping[AnyField, str] = {
        IRON: "iron_shaft",
        INITIATIVE: "initiative",
        INITIATIVE_ROLL: "roll",
        ABWEHR_MADE: "abwehr_made",
        AUSWEICHEN_MADE: "ausweichen_made",
        DODGED_BEFORE: "dodged_last_round",
        RUNNING: "running",
        RUN_UP: "charge",
        UNLOADED: "unloaded",
        SEVERE: "severely_wounded",
    }
    fields = (NAME, *FIGHTER.all, OUT, DONE, FOE, *_STATE)

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        yield FIGHTER.shield_lock(inputs)
        yield Lock(RUN_UP, 0, objection_to_charge(inputs[FIGHTER.mounted], ranged=False))

    def combatant(self, inputs: Inputs, id_: int = 0, lost: tuple[str, ...] = ()) -> reka.Combatant:
        state = {name: inputs[field] for field, name in self._STATE.items()}
        fighter = FIGHTER.fighter(inputs)
        return reka.Combatant(inputs[NAME], fighter, lost=lost, **state, **_common(inputs, id_))

    def _values(self, combatant: reka.Combatant) -> Mapping[AnyField, object]:
        f, own = FIGHTER, combatant.fighter
        return {
            **{f.skill: own.skill, f.in_: own.base_in, f.au: own.base_au, f.ws: own.base_ws},
            **{f.weapon: own.weapon, f.shield: own.shield, f.armour: own.armour},
            **{f.helmet: own.helmet, f.mounted: own.mounted, f.wounds: own.wounds},
            **{f.space: own.space, f.cover: own.cover, f.retraining: own.retraining},
            **{field: getattr(combatant, name) for field, name in self._STATE.items()},
        }


TALADAS, REKA = TaladasCombatantSheet(), RekaCombatantSheet()
COMBATANT_SHEETS: dict[str, CombatantSheet[Any]] = {s.system: s for s in (TALADAS, REKA)}
