"""A Taladas fight at the table in German: what the calculator's sentences do not tell."""

from ...calculators.treffer.text import OUTCOME_NAMES, limits
from ...german import counted, signed
from ...inputs.taladas.kinds import Distance
from ...kaempfer.taladas import harm_text
from ...rules.table import Fight
from ...rules.table.taladas import Combatant, Strike
from ...rules.taladas import Aim, Outcome
from ...rules.taladas.attack import damage_dealt


def attacks_left(fighter: Combatant) -> str:
    if not fighter.attacks_left:
        return "kein Angriff übrig"
    return f"{counted(fighter.attacks_left, 'Angriff', 'Angriffe')} übrig"


def means(strike: Strike) -> str:
    """The weapon, and all else that the attacker has chosen."""
    parts = {
        strike.wielded.name: True,
        Distance().show(strike.distance): strike.distance is not None,
        f"gezielt: {strike.aim.label}": strike.aim is not Aim.NONE,
        f"Modifikator {signed(strike.modifier)}": strike.modifier,
    }
    return ", ".join(part for part, holds in parts.items() if holds)


def damage(strike: Strike, outcome: Outcome, rolled: int) -> str:
    dealt = damage_dealt(outcome, rolled)
    doubled = f"2 × {rolled} = " if outcome is Outcome.DOUBLE else ""
    hurt = strike.defender.hurt(dealt)
    return suffers(hurt, f"{doubled}{dealt}") + f" Damit scheidet {hurt.name} aus." * hurt.out


def suffers(hurt: Combatant, amount: str) -> str:
    total = f"noch {harm_text(hurt.health)}" if hurt.limit else f"insgesamt {hurt.damage}"
    return f"{hurt.name} nimmt {amount} Schaden, {total}."


def log_line(
    strike: Strike, after: Fight[Combatant], roll: int | None, parry_roll: int | None
) -> str:
    attack, a, b = strike.attack, strike.attacker, strike.defender
    outcome, limit = attack.outcome(roll, parry_roll), limits(attack)
    assert outcome
    rolls = [f"{parry_roll} gegen {limit[0]} (Parade)"] if attack.parry else []
    if not (attack.parry and parry_roll and attack.stopped_by(parry_roll)):
        rolls.append(f"{roll} gegen {limit[-1]}")
    opening = f"{a.name} greift {b.name} an ({means(strike)})"
    sentences = [f"{opening}: {', dann '.join(rolls)} – {OUTCOME_NAMES[outcome]}."]
    for before in (b, a):
        taken = after[before.id].damage - before.damage
        if taken or (before is b and outcome.succeeds):
            sentences.append(suffers(after[before.id], str(taken)))
    if not after[a.id].weapon:
        sentences.append(f"{a.name} verliert die Waffe.")
    if attack.parry and b.waiting and not (after[b.id].waiting or after[b.id].out):
        sentences.append(f"Die Parade kostet {b.name} den Zug.")
    return " ".join(sentences)
