"""`werte` works out a ReKa fighter's values with his equipment (R2, R3, R5, R9, R10)."""

from collections.abc import Iterator

from ... import german
from ...inputs.fields import AnyField, Inputs
from ...inputs.readings import HOUSE, SCHWER
from ...inputs.reka.fighter import FighterFields, gear
from ...inputs.schema import Lock
from ...rules import Standing
from ...rules.readings import SevereStep
from ...rules.reka import Cover, Fighter, Space
from ...rules.reka.fighter import WALKING_DIVISOR, severe_from
from ..answer import Answer, Note, Sum, whole
from ..base import Calculator

FIGHTER = FighterFields()
PER_WOUND = HOUSE["haus_wunde"]


class ValuesCalculator(Calculator[Answer]):
    """Adds up one fighter's OF, DF, AU, IN, SP and WS, and how far he moves."""

    name = "werte"
    title = "Kampfwerte"
    system = "reka"
    fields = (*FIGHTER.all, SCHWER, PER_WOUND)
    example = {"fertigkeit": "15", "in": "13", "au": "14", "waffe": "breitaxt"}

    def locks(self, inputs: Inputs) -> Iterator[Lock]:
        yield FIGHTER.shield_lock(inputs)

    def idle_readings(self, inputs: Inputs) -> Iterator[AnyField]:
        if not inputs[FIGHTER.wounds]:
            yield PER_WOUND

    def answer(self, inputs: Inputs) -> Answer:
        fighter = FIGHTER.fighter(inputs)
        values = {
            "of": ("Angriff (OF)", fighter.of),
            "df": ("Abwehr (DF)", fighter.df),
            "au": ("Ausweichen (AU)", fighter.au),
            "in": ("Initiative (IN)", fighter.in_),
            "sp": ("Schadenspunkte (SP)", fighter.sp),
            "ws": ("Wundschwelle (WS)", fighter.ws),
        }
        line = ", ".join(f"{k.upper()} {german.number(w.total)}" for k, (_, w) in values.items())
        answer = Answer(
            headline=line,
            summary=f"ReKa, {gear(fighter)}: {line}.",
            figures=(
                *(whole(key, label, working.total) for key, (label, working) in values.items()),
                whole("laufen", "Schritte beim Laufen", fighter.walking_steps),
                whole("rennen", "Schritte beim Rennen", fighter.running_steps),
            ),
            sums=(
                *(Sum(label, working) for label, working in values.values() if working.terms),
                Sum("IN für die Bewegung", fighter.movement),
            ),
            notes=tuple(_notes(fighter, inputs[SCHWER])),
        )
        return self.with_house_rules(answer, inputs)


def _notes(fighter: Fighter, step: SevereStep) -> Iterator[Note]:
    """Yield notes on movement, on wounds, and on inputs that change no value here."""
    walking = f"Schritte beim Laufen: {fighter.running_steps} ÷ {WALKING_DIVISOR}, gerundet"
    yield Note(f"{walking} {fighter.walking_steps}. Wer rennt, tut sonst nichts.", "R5")
    ws = fighter.ws.total
    wounds = f"Wunde ab {ws} Schaden, schwere Wunde ab {severe_from(ws, step)}."
    yield Note(wounds, "R9", Standing.AUSLEGUNG)
    if fighter.helmet:
        yield Note("Der Helm schützt den Kopf, ändert aber keinen Wert.", "R10")
    if fighter.mounted:
        yield Note("Das Pferd zählt erst im Schlagabtausch.", "R13")
    if fighter.space is not Space.FREE:
        yield Note("Die Enge zählt erst im Schlagabtausch.", "V1", Standing.VORSCHLAG)
    if fighter.cover is not Cover.NONE:
        yield Note("Die Deckung zählt erst im Schlagabtausch.", "V2", Standing.VORSCHLAG)


CALCULATOR = ValuesCalculator()
