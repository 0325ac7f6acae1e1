"""ReKa's groups in `gefecht`."""

from collections.abc import Iterator

from ...rules import Standing
from ...rules.gefecht import Side
from ...rules.gefecht.reka import ORDINARY_LIMIT, Gefecht, Member
from ...rules.reka import Defence
from ..answer import Note
from ..gefecht.troops import FOES, HEROES, MemberFields, Troops
from ..german import NBSP, counted
from ..inputs.errors import InputError, OverallError
from ..inputs.fields import AnyField, Inputs
from ..inputs.kinds import Choice, Option, Whole
from ..inputs.schema import Lock
from ..readings import changed_readings, readings_of
from .fighter import FighterFields, WeaponRuleFields, gear
from .schlagabtausch_fields import DEFENCES, READINGS

WEAPON_RULE = WeaponRuleFields(HEROES, FOES)
_LIMIT = Whole(1, 10, "wunden?")
_DEFENCES = Choice[Defence | None](
    (
        Option("beste", None, "die sicherere"),
        *(Option[Defence | None](each.id, each.value, each.label) for each in DEFENCES.options),
    )
)
_NOTES = (
    Note("Jeder greift einmal pro Runde an, die höhere IN zuerst.", "R4"),
    Note("Wer mehrmals pro Runde angegriffen wird, verteidigt sich immer schlechter.", "R8"),
    Note("Niemand wirft, nimmt Anlauf oder zerstört Schild und Schaft.", "R12", Standing.AUSLEGUNG),
)


class RekaMemberFields(MemberFields[Member]):
    def __init__(self, prefix: str, side: str) -> None:
        own = self.fighter = FighterFields(prefix, side)
        self.limit = own.field("bis", "Scheidet aus bei Wunden", _LIMIT, ORDINARY_LIMIT, "R9")
        self.defence = own.field("verteidigung", "Verteidigung", _DEFENCES, None, "R6")
        self.all = (*own.all, self.limit, self.defence)

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        yield self.fighter.shield_lock(inputs)

    def objections(self, inputs: Inputs) -> Iterator[InputError]:
        if inputs[self.limit] <= (wounds := inputs[self.fighter.wounds]):
            before = counted(wounds, "Wunde", "Wunden")
            reason = f"Mit {before} wäre die Gruppe schon vor dem Kampf ausgeschieden."
            yield self.limit.error(f"{reason} Erlaubt ist mehr, als sie Wunden hat.", OverallError)

    def member(self, inputs: Inputs) -> Member:
        return Member(self.fighter.fighter(inputs), inputs[self.limit], inputs[self.defence])

    def gist(self, inputs: Inputs) -> Iterator[str]:
        fighter = self.fighter.fighter(inputs)
        yield f"{gear(fighter)}, Fertigkeit{NBSP}{fighter.skill}"
        yield fighter.armour.name if fighter.armour else ""
        yield "zu Pferd" if fighter.mounted else ""
        yield (
            counted(fighter.wounds, "Wunde", "Wunden").replace(" ", NBSP) if fighter.wounds else ""
        )


class RekaTroops(Troops[Member]):
    options = (*WEAPON_RULE.all, *READINGS)
    example = {
        **{"a1-name": "Legionär", "a1-anzahl": "3", "a1-waffe": "gladius"},
        **{"a1-schild": "scutum", "a1-ruestung": "hamata"},
        **{"a2-name": "Bogenschützin", "a2-fertigkeit": "15", "a2-waffe": "arcus"},
        **{"b1-name": "Räuber", "b1-anzahl": "8", "b1-waffe": "sax"},
    }

    def member_fields(self, prefix: str, side: str) -> RekaMemberFields:
        return RekaMemberFields(prefix, side)

    def gefecht(self, a: Side[Member], b: Side[Member], inputs: Inputs) -> Gefecht:
        return Gefecht(a, b, WEAPON_RULE.chosen(inputs), readings_of(inputs))

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        return WEAPON_RULE.unused(inputs)

    def notes(self, inputs: Inputs) -> Iterator[Note]:
        yield from _NOTES
        yield from WEAPON_RULE.notes(inputs)
        yield from changed_readings(inputs, *READINGS)


TROOPS = RekaTroops()
