"""Puts a Taladas attack into German sentences."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from ... import german
from ...inputs.taladas.kinds import DamageDice
from ...rules import Standing
from ...rules.dice import Dice
from ...rules.taladas import Aim, Attack, Outcome
from ...rules.taladas.attack import (
    ALWAYS_HITS_UP_TO,
    PATZER_FROM,
    W100,
    damage_dealt,
    highest_success,
)
from ..answer import CircumstanceChip, Note

OUTCOME_NAMES = {
    Outcome.DOUBLE: "Doppelter Schaden",
    Outcome.HIT: "Treffer",
    Outcome.PARRIED: "Pariert",
    Outcome.MISS: "Daneben",
    Outcome.PATZER: "Patzer",
    Outcome.CATASTROPHE: "Patzer mit bösen Folgen",
}
_PARRY_BASES = {
    "kw": "Der Paradewert geht vom KW ab; RP und Modifikatoren zählen erst beim Angriffswurf.",
    "kw-mod": "Der Paradewert geht vom KW samt Modifikatoren ab; die RP zählen erst danach.",
    "rest": "Der Paradewert geht vom Zielwert ab; RP und Modifikatoren zählen bei beiden Würfen.",
}


def limits(attack: Attack) -> list[int]:
    """Return the highest success of each roll, in the order they are rolled."""
    targets = filter(None, (attack.parry_target, attack.target))
    return [highest_success(target.total) for target in targets]


def headline(attack: Attack) -> str:
    *first, last = limits(attack)
    if first:
        return f"Würfle erst höchstens {first[0]}, dann höchstens {last}"
    return f"Würfle {last} oder weniger"


def summary(
    attack: Attack,
    circumstances: Iterable[CircumstanceChip],
    roll: int | None,
    parry_roll: int | None,
) -> str:
    """Tell the values, the circumstances, what to roll and any outcome in one line."""
    scene = [f"KW {attack.kw} gegen RP {attack.rp}", *(each.text for each in circumstances)]
    text = f"{', '.join(scene)}: {headline(attack)} ({german.percent(attack.odds.hit)})."
    if result := attack.outcome(roll, parry_roll):
        text += f" Gewürfelt: {counted_rolls(attack, roll, parry_roll)} – {OUTCOME_NAMES[result]}."
    return text


def counted_rolls(attack: Attack, roll: int | None, parry_roll: int | None) -> str:
    """List the rolls that count, such as "38 und 12".

    The attack roll counts only once a parry has been passed.
    """
    passed = not attack.parry or (parry_roll and not attack.stopped_by(parry_roll))
    rolls = parry_roll if attack.parry else None, roll if passed else None
    return german.listed([str(each) for each in rolls if each])


def outcome(attack: Attack, dice: Dice | None, roll: int | None, parry_roll: int | None) -> str:
    """Say what the rolls so far mean, and what comes next."""
    limit = limits(attack)
    opening = ""
    if attack.parry:
        if parry_roll is None:
            return "" if roll is None else "Zuerst zählt der Wurf gegen die Parade."
        if stopped := attack.stopped_by(parry_roll):
            return _sentence(stopped, parry_roll, limit[0], dice)
        opening = f"Mit der {parry_roll} kommst du an der Parade vorbei. "
        if roll is None:
            return f"{opening}Würfle jetzt den Angriff: {limit[-1]} oder weniger."
    result = attack.outcome(roll, parry_roll)
    if result is None or roll is None:
        return ""
    text = opening + _sentence(result, roll, limit[-1], dice)
    if result.succeeds and attack.aim is not Aim.NONE:
        text += " Was der gezielte Treffer anrichtet, entscheidet der Meister."
    return text


def _sentence(result: Outcome, roll: int, limit: int, dice: Dice | None) -> str:
    """Tell the attacker what one roll means for him."""
    damage = f"{DamageDice().show(dice)} Schaden" if dice else "den Schaden deiner Waffe"
    hits = "trifft immer" if roll <= ALWAYS_HITS_UP_TO else "trifft"
    single, double = f"Würfle {damage}", f"Würfle {damage} und verdopple das Ergebnis"
    if dice and not dice.groups:
        single = f"Du teilst {dice.lowest} Schaden aus"
        double = f"Du teilst {damage_dealt(Outcome.DOUBLE, dice.lowest)} Schaden aus"
    return {
        Outcome.DOUBLE: f"Eine {roll}! {double}.",
        Outcome.HIT: f"Die {roll} {hits}. {single}.",
        Outcome.PARRIED: f"Die {roll} liegt über {limit}: Dein Gegner pariert den Angriff.",
        Outcome.MISS: (
            f"Die {roll} liegt über {limit}: Dein Gegner weicht aus, oder seine Rüstung hält."
        ),
        Outcome.PATZER: f"Die {roll} geht immer daneben. Ungeschickt, aber ohne Folgen.",
        Outcome.CATASTROPHE: (
            f"Eine {roll}! Der Meister bestimmt, was schiefgeht: Vielleicht fällt dir die Waffe "
            "aus der Hand, sie zerbricht, oder du verletzt dich selbst."
        ),
    }[result]


def notes(attack: Attack, dice: Dice | None) -> Iterator[Note]:
    """Yield notes on rolls that always succeed or fail, on the parry, and on damage."""
    totals = [target.total for target in (attack.parry_target, attack.target) if target]
    if min(totals) < ALWAYS_HITS_UP_TO:
        yield Note(f"Ein Wurf von 1 bis {ALWAYS_HITS_UP_TO} gelingt bei jedem Zielwert.", "T4")
    if max(totals) >= PATZER_FROM:
        yield Note(f"Ein Wurf von {PATZER_FROM} bis {W100[-1]} misslingt bei jedem Zielwert.", "T5")
    if attack.parry:
        if (value := attack.parry.exact(attack.readings)) != attack.parry_value:
            way = "abgerundet" if attack.readings.rundung == "ab" else "kaufmännisch gerundet"
            exact = german.decimal(value)
            yield Note(
                f"Der Paradewert ist {exact}, {way} also {attack.parry_value}.",
                "T8",
                Standing.AUSLEGUNG,
            )
        yield Note(_PARRY_BASES[attack.readings.paradewurf], "T8", Standing.AUSLEGUNG)
        both = " × ".join(german.percent(Fraction(n, len(W100))) for n in limits(attack))
        yield Note(
            f"Beide Würfe müssen gelingen: {both} = {german.percent(attack.odds.hit)}.", "T8"
        )
        if attack.distance is not None:
            text = "Ob sich ein Geschoss parieren lässt, entscheidet der Meister."
            yield Note(text, "T8", Standing.AUSLEGUNG)
    if dice:
        text = f"{DamageDice().show(dice)} bringt je Treffer im Mittel {german.mean(dice.mean)}"
        if not dice.groups:
            text = f"Jeder Treffer bringt {dice.lowest}"
        yield Note(f"{text} Schaden, bei einer 1 doppelt so viel.", "T4")
        if attack.aim is not Aim.NONE:
            yield Note("Beim gezielten Angriff legt der Meister den Schaden fest.", "T7")
