"""Puts into German what the calculator's sentences do not tell about a Taladas fight.

A `Strike` is an attack between two combatants of a fight.
"""

from ...calculators.treffer.text import OUTCOME_NAMES, limits
from ...german import counted, signed
from ...inputs.taladas.kinds import Distance
from ...kaempfer.taladas import harm_text
from ...rules.table import Fight
from ...rules.table.taladas import Combatant, Strike
from ...rules.taladas import Aim, Outcome
from ...rules.taladas.attack import damage_dealt


def attacks_left(combatant: Combatant) -> str:
    if not combatant.attacks_left:
        return "kein Angriff übrig"
    return f"{counted(combatant.attacks_left, 'Angriff', 'Angriffe')} übrig"


def attack_details(strike: Strike) -> str:
    """Name the weapon and all else that the attacker has chosen: distance, aim and modifier."""
    parts = {
        strike.wielded.name: True,
        Distance().show(strike.distance): strike.distance is not None,
        f"gezielt: {strike.aim.label}": strike.aim is not Aim.NONE,
        f"Modifikator {signed(strike.modifier)}": strike.modifier,
    }
    return ", ".join(part for part, holds in parts.items() if holds)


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
    strike: Strike, after: Fight[Combatant], roll: int | None, parry_roll: int | None
) -> str:
    """Tell an attack for the log: its rolls, its outcome, and what it cost either side."""
    attack, a, b = strike.attack, strike.attacker, strike.defender
    outcome, limit = attack.outcome(roll, parry_roll), limits(attack)
    assert outcome
    rolls = [f"{parry_roll} gegen {limit[0]} (Parade)"] if attack.parry else []
    if not (attack.parry and parry_roll and attack.stopped_by(parry_roll)):
        rolls.append(f"{roll} gegen {limit[-1]}")
    opening = f"{a.name} greift {b.name} an ({attack_details(strike)})"
    sentences = [f"{opening}: {', dann '.join(rolls)} – {OUTCOME_NAMES[outcome]}."]
    for before in (b, a):
        taken = after[before.id].damage - before.damage
        if taken or (before is b and outcome.succeeds):
            sentences.append(damage_sentence(after[before.id], str(taken)))
    if not after[a.id].weapon:
        sentences.append(f"{a.name} verliert die Waffe.")
    if attack.parry and b.waiting and not (after[b.id].waiting or after[b.id].out):
        sentences.append(f"Die Parade kostet {b.name} den Zug.")
    return " ".join(sentences)
