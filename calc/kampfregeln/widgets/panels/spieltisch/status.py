"""A fighter's state in a few words."""

from collections.abc import Iterator

from ....calculators.fighter import gear
from ....calculators.german import NBSP, counted, listed, number, signed
from ....rules.reka.proposals import DRIVEN_BACK_PENALTY
from ....rules.table import Options, Participant, reka, taladas


def order_value(fighter: Participant) -> tuple[str, str]:
    """What the order goes by, and his number."""
    if isinstance(fighter, taladas.Combatant):
        return "Mut", str(fighter.character.mu)
    assert isinstance(fighter, reka.Combatant)
    return "IN", number(fighter.initiative + (fighter.roll.value if fighter.roll else 0))


def harm(fighter: Participant) -> str:
    if isinstance(fighter, taladas.Combatant):
        return f"{fighter.damage}{NBSP}Schaden" if fighter.damage else ""
    assert isinstance(fighter, reka.Combatant)
    if fighter.severely_wounded:
        return "schwer verwundet"
    wounds = fighter.fighter.wounds
    return counted(wounds, "Wunde", "Wunden").replace(" ", NBSP) if wounds else ""


def condition(fighter: Participant, options: Options) -> list[str]:
    """All that is worth knowing apart from his `harm`."""
    if fighter.out:
        return ["ausgeschieden"]
    if isinstance(fighter, taladas.Combatant):
        return list(_taladas(fighter))
    assert isinstance(fighter, reka.Combatant)
    return list(_reka(fighter, options))


def attacks_left(fighter: taladas.Combatant) -> str:
    if not fighter.attacks_left:
        return "kein Angriff übrig"
    return f"{counted(fighter.attacks_left, 'Angriff', 'Angriffe')} übrig"


def _taladas(fighter: taladas.Combatant) -> Iterator[str]:
    yield fighter.weapon.name if fighter.weapon else "ohne Waffe"
    yield attacks_left(fighter)
    if fighter.parries:
        yield counted(fighter.parries, "Parade", "Paraden")


def _reka(each: reka.Combatant, options: Options) -> Iterator[str]:
    yield gear(each.fighter)
    driven = DRIVEN_BACK_PENALTY * each.dodged_last_round * options.driven_back
    states = {
        "zu Pferd": each.fighter.mounted,
        f"{counted(each.charge, 'Runde', 'Runden')} Anlauf": each.charge,
        "rennt": each.running,
        "muss nachladen": each.must_reload,
        f"{each.abwehr_made}×{NBSP}Abwehr": each.abwehr_made,
        f"{each.ausweichen_made}×{NBSP}Ausweichen": each.ausweichen_made,
        f"zurückgedrängt ({signed(driven)})": driven,
        f"{listed(each.lost)} verloren": each.lost,
        f"IN-Wurf{NBSP}{signed(each.roll.value if each.roll else 0)}": each.roll,
    }
    yield from (text for text, holds in states.items() if holds)


def dotted(*parts: str) -> str:
    return f"{NBSP}· ".join(filter(None, parts))
