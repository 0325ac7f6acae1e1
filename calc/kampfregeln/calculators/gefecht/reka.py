"""The fields of a ReKa group in `gefecht`, and the fight that such groups make up."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...german import NBSP, counted
from ...inputs.errors import InputError, OverallError
from ...inputs.fields import AnyField, Inputs
from ...inputs.kinds import Choice, Option, Whole
from ...inputs.reka.attack import DEFENCES, READINGS, FightFields, idle_in_a_fight
from ...inputs.reka.fighter import FighterFields, gear, stat_line
from ...inputs.schema import Lock
from ...rules import Standing
from ...rules.gefecht import Side
from ...rules.gefecht.reka import ORDINARY_LIMIT, Gefecht, Member
from ...rules.reka import Defence
from ...systems import FOES, HEROES
from ..answer import Note, changed_readings
from ..schlagabtausch.text import weapon_rule_notes

FIGHT = FightFields(HEROES, FOES)
_LIMIT = Whole(1, 10, "wunden?")
_DEFENCES = Choice[Defence | None](
    (
        Option("beste", None, "je nach Risiko", aliases=("die sicherere",)),
        *(Option[Defence | None](each.id, each.value, each.label) for each in DEFENCES.options),
    )
)
_NOTES = (
    Note("Jeder greift einmal pro Runde an, die höhere IN zuerst.", "R4"),
    Note("Wer mehrmals pro Runde angegriffen wird, verteidigt sich immer schlechter.", "R8"),
    Note(
        "Niemand wirft, nimmt Anlauf oder zerstört Schild oder Schaft.", "R12", Standing.AUSLEGUNG
    ),
)


class GroupValues:
    """The fields for the values that the fighters of one group have in common."""

    def __init__(self, prefix: str, side: str) -> None:
        own = self.fighter = FighterFields(prefix, side)
        self.limit = own.field("bis", "Wunden bis zum Ausscheiden", _LIMIT, ORDINARY_LIMIT, "R9")
        self.defence = own.field("verteidigung", "Verteidigung", _DEFENCES, None, "R6")
        self.all: tuple[AnyField, ...] = (*own.all, self.limit, self.defence)

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        yield self.fighter.shield_lock(inputs)

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        if inputs[self.limit] <= (wounds := inputs[self.fighter.wounds]):
            before = counted(wounds, "Wunde", "Wunden")
            reason = f"Mit {before} wäre die Gruppe schon vor dem Kampf ausgeschieden."
            yield self.limit.error(f"{reason} Trag hier eine höhere Zahl ein.", OverallError)

    def fighter_of(self, inputs: Inputs) -> Member:
        """Return one fighter of the group as the simulation takes him."""
        return Member(self.fighter.fighter(inputs), inputs[self.limit], inputs[self.defence])

    def gist(self, inputs: Inputs) -> Iterator[str]:
        """Yield the phrases that sum the group up in its row. Some may be empty."""
        fighter = self.fighter.fighter(inputs)
        by_skill = fighter.finished_of is None and fighter.finished_df is None
        skill = f"Fertigkeit{NBSP}{fighter.skill}" if by_skill else stat_line(fighter, "of", "df")
        yield f"{gear(fighter)}, {skill}"
        yield fighter.armour.name if fighter.armour else ""
        yield "zu Pferd" if fighter.mounted else ""
        yield (
            counted(fighter.wounds, "Wunde", "Wunden").replace(" ", NBSP) if fighter.wounds else ""
        )


class Model:
    """What `gefecht` needs to know about ReKa.

    `options` are the fields that belong to no group, and `example` fills a new form.
    """

    options: tuple[AnyField, ...] = (*FIGHT.all, *READINGS)
    example = {
        **{"a1-name": "Legionär", "a1-anzahl": "3", "a1-waffe": "gladius"},
        **{"a1-schild": "scutum", "a1-ruestung": "hamata"},
        **{"a2-name": "Bogenschützin", "a2-fertigkeit": "15", "a2-waffe": "arcus"},
        **{"b1-name": "Räuber", "b1-anzahl": "8", "b1-waffe": "sax"},
    }

    def group_values(self, prefix: str, side: str) -> GroupValues:
        return GroupValues(prefix, side)

    def gefecht(self, a: Side[Member], b: Side[Member], inputs: Inputs) -> Gefecht:
        return Gefecht(a, b, FIGHT.circumstances(inputs))

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        return FIGHT.unused(inputs)

    def idle_readings(self, inputs: Inputs, groups: Sequence[Any]) -> Iterator[AnyField]:
        return idle_in_a_fight(*(inputs[group.fighter.mounted] for group in groups))

    def notes(self, inputs: Inputs) -> Iterator[Note]:
        yield from _NOTES
        yield from weapon_rule_notes(FIGHT, inputs)
        yield from changed_readings(inputs, *READINGS)
