"""`treffer`: what a Taladas attacker must roll (T3 to T8)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...rules.dice import Dice
from ...rules.taladas import Aim, Attack, ShieldParry, WeaponParry
from .. import german
from ..answer import Answer, Figure, Note, Sum, chance, mean, whole
from ..base import Calculator
from ..inputs.fields import AnyField, Field, Inputs
from ..inputs.kinds import NO, PERCENT, Choice, Option, Whole
from ..readings import PARADEWURF, RUNDUNG, readings_of
from . import treffer_text
from .kinds import DamageDice, Distance, PercentileRoll
from .kw import FOUR_VALUES, VALUE, division, kampfwurf_of

KW_SOURCE = Field(
    "kw-quelle",
    "Dein Kampfwurf",
    Choice((Option("direkt", False, "KW eingeben"), Option("werte", True, "aus vier Werten"))),
    False,
    "T2",
)
KW = Field("kw", "Dein KW", VALUE, 50, "T2")
RP = Field("rp", "RP des Gegners", VALUE, 0, "T3")
DISTANCE = Field("entfernung", "Entfernung", Distance(), None, "T6")
AIM = Field(
    "gezielt",
    "Gezielter Angriff",
    Choice(
        Option(aim.value, aim, aim.label, german.signed(aim.modifier), () if aim.modifier else NO)
        for aim in Aim
    ),
    Aim.NONE,
    "T7",
)
MODIFIER = Field("mod", "Modifikator des Meisters", Whole(-300, 300, PERCENT), 0, "T3")
PARRY = Field(
    "parade",
    "Parade des Gegners",
    Choice(
        (
            Option("nein", "nein", "keine", aliases=NO),
            Option("waffe", "waffe", "mit Waffe"),
            Option("schild", "schild", "mit Schild"),
        )
    ),
    "nein",
    "T8",
)
PARRY_SKILL = Field("parade-fertigkeit", "Waffenfertigkeit des Gegners", VALUE, 50, "T8")
SHIELD_VALUE = Field("schild-vw", "Verteidigungswert des Schilds", Whole(0, 60, PERCENT), 0, "T8")
DAMAGE = Field("schaden", "Schadenswürfel", DamageDice(), None, "T3", hint="z.\u00a0B. 1W6+2")
PARRY_ROLL = Field("parade-wurf", "Wurf gegen die Parade", PercentileRoll(), None, "T8")
ROLL = Field("wurf", "Angriffswurf", PercentileRoll(), None, "T3")


@dataclass(frozen=True, kw_only=True)
class HitAnswer(Answer):
    attack: Attack


def attack_of(inputs: Inputs) -> Attack:
    parries: dict[str, WeaponParry | ShieldParry] = {
        "waffe": WeaponParry(inputs[PARRY_SKILL]),
        "schild": ShieldParry(inputs[SHIELD_VALUE]),
    }
    return Attack(
        kw=kampfwurf_of(inputs).value if inputs[KW_SOURCE] else inputs[KW],
        rp=inputs[RP],
        distance=inputs[DISTANCE],
        aim=inputs[AIM],
        modifier=inputs[MODIFIER],
        parry=parries.get(inputs[PARRY]),
        readings=readings_of(inputs),
    )


def sums(attack: Attack) -> Iterator[Sum]:
    if attack.parry_target:
        yield Sum("Zielwert gegen die Parade", attack.parry_target, "parade-zielwert")
    yield Sum("Zielwert", attack.target, "zielwert")


class HitCalculator(Calculator[HitAnswer]):
    name = "treffer"
    title = "Trefferchance"
    system = "taladas"
    fields = (
        *(KW_SOURCE, KW, *FOUR_VALUES, RP, DISTANCE, AIM, MODIFIER),
        *(PARRY, PARRY_SKILL, SHIELD_VALUE, DAMAGE, PARRY_ROLL, ROLL, RUNDUNG, PARADEWURF),
    )
    example = {"kw": "78", "rp": "36"}

    def implied(self, given: Mapping[str, str]) -> Mapping[str, str]:
        values = [field for field in FOUR_VALUES if field.name in given]
        if not values or KW_SOURCE.name in given:
            return {}
        if KW.name in given:
            raise values[0].error("Gib entweder den KW an oder seine vier Werte, nicht beides.")
        return {KW_SOURCE.name: KW_SOURCE.kind.write(True)}

    def unused(self, inputs: Inputs) -> Iterator[AnyField]:
        yield from (KW,) if inputs[KW_SOURCE] else FOUR_VALUES
        if inputs[PARRY] != "waffe":
            yield PARRY_SKILL
        if inputs[PARRY] != "schild":
            yield SHIELD_VALUE
        if inputs[PARRY] == "nein":
            yield PARRY_ROLL

    def answer(self, inputs: Inputs) -> HitAnswer:
        attack, dice = attack_of(inputs), inputs[DAMAGE]
        rolls = inputs[ROLL], inputs[PARRY_ROLL]
        kw_sums: list[Sum] = []
        notes: list[Note] = []
        if inputs[KW_SOURCE]:
            kw = kampfwurf_of(inputs)
            kw_sums.append(Sum("Summe für den KW", kw.sum))
            notes.append(division(kw))
        return HitAnswer(
            attack=attack,
            headline=treffer_text.headline(attack),
            summary=treffer_text.summary(attack, *rolls),
            outcome=treffer_text.outcome(attack, dice, *rolls),
            figures=tuple(_figures(attack, dice, *rolls)),
            sums=(*kw_sums, *sums(attack)),
            notes=(*notes, *treffer_text.notes(attack, dice)),
        )


def _figures(
    attack: Attack, dice: Dice | None, roll: int | None, parry_roll: int | None
) -> Iterator[Figure]:
    odds = attack.odds
    yield whole("zielwert", "Zielwert", attack.target.total)
    if attack.parry_target:
        yield whole("parade-zielwert", "Zielwert gegen die Parade", attack.parry_target.total)
    yield chance("chance", "Trefferchance", odds.hit)
    yield chance("doppelt", "Doppelter Schaden", odds.double)
    yield chance("patzer", "Patzer", odds.patzer)
    yield chance("katastrophe", "Patzer mit bösen Folgen", odds.catastrophe)
    if dice:
        yield mean("schaden-mittel", "Mittlerer Schaden je Angriff", odds.mean_damage(dice))
    if outcome := attack.outcome(roll, parry_roll):
        yield Figure("ausgang", "Ausgang", outcome.value, treffer_text.OUTCOME_NAMES[outcome])


CALCULATOR = HitCalculator()
