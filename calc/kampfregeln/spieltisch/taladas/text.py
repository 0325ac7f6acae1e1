"""Puts into German what the calculator's sentences do not tell about a Taladas fight.

A `Strike` is an attack between two combatants of a fight.
"""

from ...calculators.answer import house_terms
from ...calculators.treffer.calculator import sums
from ...calculators.treffer.text import OUTCOME_NAMES, limits
from ...german import counted, signed
from ...inputs.taladas.kinds import Distance
from ...kaempfer.taladas import harm_text
from ...rules.table import Fight
from ...rules.table.taladas import Combatant, Parry, Strike
from ...rules.taladas import Aim, Outcome
from ...rules.taladas.attack import CATASTROPHE_ROLL, PATZER_FROM, damage_dealt


def attacks_left(combatant: Combatant) -> str:
    if not combatant.attacks_left:
        return "kein Angriff übrig"
    return f"{counted(combatant.attacks_left, 'Angriff', 'Angriffe')} übrig"


def attack_details(strike: Strike) -> str:
    """Name the weapon and all else that the attacker has chosen: distance, aim and modifier."""
    actor = strike.attacker
    parts = {
        strike.wielded.name: True,
        Distance().show(strike.distance): strike.distance is not None,
        f"gezielt: {strike.aim.label}": strike.aim is not Aim.NONE,
        f"Modifikator {signed(strike.modifier)}": strike.modifier,
        f"{actor.note or 'Notiz'} {signed(actor.note_modifier)}": actor.note_modifier,
    }
    return ", ".join(part for part, holds in parts.items() if holds)


def called(strike: Strike, outcome: Outcome) -> str:
    """Say what is left to do after an outcome that was called without its dice."""
    if outcome.succeeds:
        return f"Wie viel Schaden nimmt {strike.defender.name}?"
    if outcome is Outcome.CATASTROPHE:
        return "Der Meister bestimmt, was schiefgeht."
    return f"{PATZER_FROM} bis {CATASTROPHE_ROLL - 1}: ungeschickt, aber ohne Folgen."


def damage_preview(strike: Strike, outcome: Outcome, rolled: int) -> str:
    """Say what the rolled damage will do to the defender."""
    dealt = damage_dealt(outcome, rolled)
    doubled = f"2 × {rolled} = " if outcome is Outcome.DOUBLE else ""
    hurt = strike.defender.hurt(dealt)
    return (
        damage_sentence(hurt, f"{doubled}{dealt}") + f" Damit scheidet {hurt.name} aus." * hurt.out
    )


def damage_sentence(hurt: Combatant, amount: str) -> str:
    """Say that a combatant takes damage, and how he stands. `hurt` is him after the damage."""
    total = f"noch {harm_text(hurt.health)}" if hurt.limit else f"jetzt insgesamt {hurt.damage}"
    return f"{hurt.name} nimmt {amount} Schaden und hat {total}."


def log_line(
    strike: Strike,
    after: Fight[Combatant],
    outcome: Outcome,
    roll: int | None = None,
    parry_roll: int | None = None,
) -> str:
    """Tell an attack for the log: any rolls, its outcome, and what it cost either side."""
    attack, a, b, limit = strike.attack, strike.attacker, strike.defender, limits(strike.attack)
    rolls = [f"{parry_roll} gegen {limit[0]} (Parade)"] if attack.parry and parry_roll else []
    if roll and not (attack.parry and parry_roll and attack.stopped_by(parry_roll)):
        rolls.append(f"{roll} gegen {limit[-1]}")
    result = OUTCOME_NAMES[outcome]
    if rolls:
        result = f"{', dann '.join(rolls)} – {result}"
    elif attack.parry:
        means = b.weapon.name if b.weapon and strike.parry is Parry.WEAPON else "Schild"
        result += f" ({means})" if outcome is Outcome.PARRIED else f" (nach Parade mit {means})"
    sentences = [f"{a.name} greift {b.name} an ({attack_details(strike)}): {result}."]
    for before in (b, a):
        taken = after[before.id].damage - before.damage
        if taken or (before is b and outcome.succeeds):
            sentences.append(damage_sentence(after[before.id], str(taken)))
    if not after[a.id].weapon:
        sentences.append(f"{a.name} verliert die Waffe.")
    if attack.parry and b.waiting and not (after[b.id].waiting or after[b.id].out):
        sentences.append(f"Die Parade kostet {b.name} den Zug.")
    if own := house_terms(sums(attack)):
        sentences.append(f"Nach Hausregel: {', '.join(own)}.")
    return " ".join(sentences)
