"""Puts a ReKa exchange into German sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ... import german
from ...inputs.fields import Inputs
from ...inputs.readings import marked
from ...inputs.reka.attack import FightFields
from ...inputs.reka.fighter import gear, is_stat_line, weapon_name
from ...rules import Standing, Working
from ...rules.readings import Readings, SevereStep
from ...rules.reka import Exchange, Fighter, Odds, Outcome, Result, Roll, Severity, Trait
from ...rules.reka.fighter import severe_from
from ..answer import CircumstanceChip, Note

OUTCOME_NAMES = {
    Outcome.HIT: "Treffer",
    Outcome.COUNTER: "Konter",
    Outcome.WARDED_OFF: "Abgewehrt",
    Outcome.DODGED: "Ausgewichen",
    Outcome.TIE: "Gleichstand",
}
SEVERITY_NAMES = {
    Severity.NONE: "keine Wunde",
    Severity.WOUND: "Wunde",
    Severity.SEVERE: "schwere Wunde",
}
SHIELD_BREAK, SHAFT_CUT = "Schildbruch möglich", "Schaftbruch möglich"
HIT_WITH_WOUND = f"Treffer mit{german.NBSP}Wunde"
_ONLY_WIDE_WEAPONS = (
    "Die Enge stört den Angreifer nur im Nahkampf mit einer Waffe, die Platz braucht."
)
_ONLY_A_HARDER_DODGE = (
    "Eine Abwehr aus der vorigen Runde zählt nur, wenn sie das letzte Ausweichen erschwert hat."
)


def defence_name(exchange: Exchange) -> str:
    return "Ausweichen" if exchange.dodging else "Abwehr"


def headline(exchange: Exchange) -> str:
    attack, guard = german.number(exchange.attack.total), german.number(exchange.guard.total)
    return f"Angriff {attack} gegen {defence_name(exchange)} {guard}"


def hit_and_wound(odds: Odds) -> dict[str, str]:
    """Return the chances of a hit and of a wound by their names, as one if they are equal."""
    hit, wound = odds.chance(Outcome.HIT), odds.wound()
    if hit == wound:
        return {HIT_WITH_WOUND: german.percent(hit)}
    return {"Treffer": german.percent(hit), "Wunde": german.percent(wound)}


def summary(exchange: Exchange, circumstances: Iterable[CircumstanceChip]) -> str:
    """Tell the weapons, the circumstances and the chances in one line."""
    odds = exchange.odds
    chances = [f"{chance} {name}" for name, chance in hit_and_wound(odds).items()]
    if exchange.can_counter:
        chances.append(f"{german.percent(odds.chance(Outcome.COUNTER))} Konter")
    for option, chance in ((SHIELD_BREAK, odds.shield_break), (SHAFT_CUT, odds.shaft_cut)):
        chances += [f"{german.percent(chance)} {option}"] if chance else []
    weapon, chips_text = weapon_name(exchange.attacker), ", ".join(c.text for c in circumstances)
    scene = f"{weapon[0].upper()}{weapon[1:]} gegen {gear(exchange.defender)}"
    if all(map(is_stat_line, exchange.sides)):
        scene = "ReKa"
    scene += f" ({chips_text})" if chips_text else ""
    return f"{scene}: {headline(exchange)}, {', '.join(chances)}."


def possible_break(result: Result) -> str:
    """Say that a shield or a shaft may be broken, or return "" if neither may."""
    if result.may_break_shield:
        return SHIELD_BREAK
    return SHAFT_CUT if result.may_cut_shaft else ""


def break_label(result: Result) -> str:
    """Name the button that breaks a shield or a shaft, or return "" if neither may be broken."""
    if result.may_break_shield:
        return "Schild zerstören"
    return "Schaft durchschlagen" if result.may_cut_shaft else ""


def short_outcome(result: Result) -> str:
    """Name the outcome, with the damage and the wound if it deals any."""
    name = OUTCOME_NAMES[result.outcome]
    if result.outcome in (Outcome.HIT, Outcome.COUNTER):
        return f"{name}, {result.damage} Schaden, {SEVERITY_NAMES[result.severity]}"
    return name


def outcome_with_break(result: Result) -> str:
    return ", ".join(filter(None, (short_outcome(result), possible_break(result))))


def wound_penalty(readings: Readings) -> str:
    """Say what each wound costs."""
    is_own = readings.standing("haus_wunde") is Standing.HAUSREGEL
    return marked(f"{german.signed(readings.haus_wunde)} auf OF, DF und AU", is_own)


def outcome(exchange: Exchange, result: Result, a_roll: Roll, b_roll: Roll) -> str:
    """Tell in whole sentences what the dice decided."""
    consequence = {
        Severity.NONE: "Das reicht nicht für eine Wunde.",
        Severity.WOUND: f"Das ist eine Wunde: ab jetzt {wound_penalty(exchange.readings)}.",
        Severity.SEVERE: "Das ist eine schwere Wunde, die den Kampf entscheidet.",
    }[result.severity]
    harm = f"teilt {result.damage} Schaden aus. {consequence}"
    tie = " bei Gleichstand" if result.difference == 0 else ""
    warded = "schlägt aber nur den Schaft beiseite"
    if not exchange.out_of_reach:
        warded = "kann mit einer Schusswaffe aber nicht kontern"
    sentences = [
        {
            Outcome.HIT: f"Der Angreifer trifft{tie} und {harm}",
            Outcome.COUNTER: f"Der Verteidiger wehrt ab, kontert und {harm}",
            Outcome.WARDED_OFF: f"Der Verteidiger wehrt ab, {warded}.",
            Outcome.DODGED: "Der Verteidiger weicht aus. Niemand nimmt Schaden.",
            Outcome.TIE: "Bei Gleichstand trifft niemand.",
        }[result.outcome]
    ]
    if result.may_break_shield:
        sentences.append("Statt Schaden auszuteilen, darf er den Schild zerstören.")
    if result.may_cut_shaft:
        sentences.append("Er darf den Schaft durchschlagen.")
    return " ".join(
        (*sentences, *criticals(("den Angreifer", a_roll), ("den Verteidiger", b_roll)))
    )


def criticals(*rolls: tuple[str, Roll | None]) -> Iterator[str]:
    """Announce the critical ones among these rolls, each of which comes with who has made it."""
    for who, roll in rolls:
        if roll and roll.critical:
            yield f"Kritischer {'Erfolg' if roll.value > 0 else 'Fehlschlag'} für {who}!"


def thresholds(fighter: Fighter, step: SevereStep) -> str:
    """Say how much damage wounds this fighter, and how much wounds him severely."""
    ws = fighter.ws.total
    armour = f" (mit {fighter.armour.name})" if fighter.armour else ""
    return f"Wunde ab {ws}{armour}, schwere Wunde ab {severe_from(ws, step)}"


def damage_formula(bonus: Working) -> str:
    """Write the damage as "Differenz" followed by each term of the bonus."""
    signs = {True: "+", False: german.MINUS}
    formula = "Differenz"
    for term in bonus:
        cause = term.cause + ", Hausregel" * (term.standing is Standing.HAUSREGEL)
        formula += f" {signs[term.amount >= 0]} {abs(term.amount)} ({cause})"
    return formula


def notes(exchange: Exchange) -> Iterator[Note]:
    """Yield notes on damage, wounds, counters, and what else the weapons allow."""
    attacker, defender = exchange.sides
    step = exchange.readings.schwer
    yield Note(f"Schaden bei einem Treffer: {damage_formula(exchange.hit_bonus)}.", "R6")
    yield Note(f"Verteidiger: {thresholds(defender, step)}.", "R9", Standing.AUSLEGUNG)
    if exchange.can_counter:
        counter = f"Schaden bei einem Konter: {damage_formula(exchange.counter_bonus)}."
        yield Note(counter, "R6", Standing.GRUNDSYSTEM)
        yield Note(f"Angreifer: {thresholds(attacker, step)}.", "R9", Standing.AUSLEGUNG)
    elif exchange.ranged:
        yield Note("Einem Fernangriff kann der Verteidiger nur ausweichen.", "R7")
    elif not exchange.dodging and exchange.out_of_reach:
        yield Note("Kein Konter: Die sehr lange Waffe hält den Verteidiger auf Abstand.", "R11")
    elif not exchange.dodging:
        yield Note(
            "Mit einer Schusswaffe kann der Verteidiger nicht kontern.", "R10", Standing.AUSLEGUNG
        )
    if exchange.circumstances.thrown:
        yield Note("Die geworfene Waffe ist danach weg.", "R10", Standing.AUSLEGUNG)
    needed = f"Ab einer Differenz von {exchange.readings.haus_bruch}"
    standing = exchange.readings.standing("haus_bruch")
    if exchange.can_break_shield:
        choice = "darf der Angreifer den Schild zerstören, statt Schaden auszuteilen"
        yield Note(f"{needed} {choice}.", "R12", standing)
    if exchange.can_cut_shaft:
        choice = "darf der Verteidiger den Schaft durchschlagen"
        yield Note(f"{needed} {choice}.", "R11", standing)
    elif exchange.circumstances.iron_shaft and exchange.out_of_reach:
        yield Note("Ein Schaft aus Eisen lässt sich nicht durchschlagen.", "R11")
    if defender.mounted and not exchange.ranged and attacker.weapon.has(Trait.VERY_LONG):
        yield Note("Gegen eine sehr lange Waffe schützt das Pferd nicht.", "R13")


def idle_proposals(exchange: Exchange) -> Iterator[Note]:
    """Yield a note for each proposal (V1 to V5) that is switched on but changes nothing here."""
    a, b = exchange.attacker, exchange.defender
    attack, guard = exchange.attack, exchange.guard
    yield from without_effect(
        (a.space.modifier, attack, "V1", _ONLY_WIDE_WEAPONS),
        (b.space.modifier, guard, "V1", "Die Enge stört den Verteidiger nur beim Ausweichen."),
        (a.cover.modifier, attack, "V2", "Dem Angreifer nützt seine Deckung hier nichts."),
        (b.cover.modifier, guard, "V2", "Die Deckung zählt nur beim Ausweichen."),
        (
            exchange.circumstances.dodge_bonus,
            guard,
            "V3",
            "Der Ausweichbonus zählt nur beim Ausweichen.",
        ),
        (b.retraining, guard, "V5", "Beim Ausweichen stört die Umschulung nicht."),
    )
    if exchange.circumstances.attacker_abwehr_last_round:
        without = exchange.circumstances._replace(attacker_abwehr_last_round=0)
        if replace(exchange, circumstances=without).attack == attack:
            yield Note(_ONLY_A_HARDER_DODGE, "V3", Standing.VORSCHLAG)


def without_effect(*proposals: tuple[int, Working, str, str]) -> Iterator[Note]:
    """Yield a note for each proposal that is switched on but has no term in its working.

    Each is given as its switch, the working that it would stand in, its rule, and the note's text.
    """
    for is_on, working, rule, reason in proposals:
        if is_on and all(term.rule != rule for term in working):
            yield Note(reason, rule, Standing.VORSCHLAG)


def weapon_rule_notes(fields: FightFields, inputs: Inputs) -> Iterator[Note]:
    """Say that relative weapons (V4) are switched on, if they are."""
    if inputs[fields.relative]:
        advantage = fields.advantage.kind.show(inputs[fields.advantage])
        text = f"Relative Waffen: Waffe und Schild haben keine eigenen Werte ({advantage})."
        yield Note(text, "V4", Standing.VORSCHLAG)
