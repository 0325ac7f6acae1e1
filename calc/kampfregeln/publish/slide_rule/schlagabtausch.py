"""Builds the slide rule of `schlagabtausch`.

To cover a new field, add it to `_KNOWN` and to the effects of each value that it changes. A new
weapon or option is picked up by itself.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import escape
from itertools import count, product

from ...calculators.results import keyed_figure
from ...calculators.schlagabtausch import sides
from ...calculators.schlagabtausch.calculator import CALCULATOR, WORDINGS
from ...calculators.schlagabtausch.text import defence_name
from ...calculators.schlagabtausch.view import chances, headline
from ...inputs.fields import AnyField, Inputs
from ...inputs.readings import GLEICHSTAND, HOUSE, MEHRFACH, SCHWER, WUERFEL
from ...inputs.reka import attack as f
from ...inputs.reka.attack import A, B, exchange_of
from ...inputs.reka.fighter import FighterFields
from ...inputs.reka.roll import objection_to_roll
from ...rules.reka import Defence, Exchange, Outcome, Roll, Severity
from ...rules.reka.die import FACES, LONGEST_CHAIN, difference_weights
from .nodes import Holes, Node, if_given, negative, row, total, value
from .tables import Tables, Values, chance_figure, whole_figure

_RELATIVE, _ADVANTAGE = f.FIGHT.relative, f.FIGHT.advantage
_PER_DEFENCE, _PER_WOUND, _TO_BREAK, _RIDER, _PER_CHARGE = (
    HOUSE[f"haus_{name}"] for name in ("verteidigung", "wunde", "bruch", "pferd", "anlauf")
)


def _known_fighter_fields(who: FighterFields) -> tuple[AnyField, ...]:
    """Return a fighter's fields one by one, so that a new field is not taken for a known one."""
    return (
        *(who.skill, who.in_, who.au, who.ws, who.weapon, who.shield, who.armour, who.helmet),
        *(who.mounted, who.wounds, who.space, who.cover, who.retraining, who.of, who.df, who.sp),
    )


_KNOWN = (
    *(
        *_known_fighter_fields(A),
        *_known_fighter_fields(B),
        f.DEFENCE,
        f.THROWN,
        f.IRON_SHAFT,
        f.CHARGE,
    ),
    *(f.ABWEHR_MADE, f.AUSWEICHEN_MADE, f.A_MODIFIER, f.B_MODIFIER, f.DRIVEN_BACK, f.DODGE_BONUS),
    *(f.ABWEHR_BEFORE, _RELATIVE, _ADVANTAGE, WUERFEL, GLEICHSTAND, MEHRFACH, SCHWER),
    *(_PER_DEFENCE, _PER_WOUND, _TO_BREAK, _RIDER, _PER_CHARGE),
)
# The effects on the attack, the guard and a hit's bonus. Each is a field, followed by the fields on
# which its share depends (see `Tables.added_up`).
_ATTACK: Sequence[Sequence[AnyField]] = (
    *([field] for field in (A.skill, A.retraining, A.armour)),
    [A.wounds, _PER_WOUND],
    [f.DRIVEN_BACK, _PER_DEFENCE],
    [f.ABWEHR_BEFORE, MEHRFACH, f.DRIVEN_BACK, _PER_DEFENCE],
    [f.A_MODIFIER],
    [A.weapon],
    [_RELATIVE, A.weapon, B.weapon],
    [_ADVANTAGE, _RELATIVE, A.weapon, B.weapon],
    [A.shield, _RELATIVE],
    [A.mounted, A.weapon, f.THROWN, _RIDER],
    [B.mounted, A.weapon, f.THROWN, _RIDER],
    [A.space, A.weapon, f.THROWN],
)
_GUARD: Sequence[Sequence[AnyField]] = (
    [f.DEFENCE],
    [f.B_MODIFIER],
    *([field, f.DEFENCE] for field in (B.skill, B.au, B.weapon, B.armour, B.retraining)),
    *([field, f.DEFENCE] for field in (B.space, B.cover, f.DODGE_BONUS)),
    [B.wounds, f.DEFENCE, _PER_WOUND],
    [f.ABWEHR_MADE, f.DEFENCE, _PER_DEFENCE],
    [f.AUSWEICHEN_MADE, f.DEFENCE, MEHRFACH, f.ABWEHR_MADE, _PER_DEFENCE],
    [_RELATIVE, f.DEFENCE, A.weapon, B.weapon],
    [_ADVANTAGE, f.DEFENCE, _RELATIVE, A.weapon, B.weapon],
    [B.shield, f.DEFENCE, _RELATIVE],
)
_BONUS: Sequence[Sequence[AnyField]] = (
    [A.weapon],
    [_RELATIVE, A.weapon],
    [A.shield, _RELATIVE],
    [f.CHARGE, A.mounted, _PER_CHARGE],
)
# The leads that are tabulated, which reach further than any die can make up for.
_LEADS = range(-40, 41)
# The defender's WS less what a hit adds, from the greatest bonus to the greatest WS.
_THRESHOLDS = range(-80, 81)


def tables(*, standalone: bool = True) -> dict[str, object]:
    """Return the tables, with a headline of both values and the chances to hit and to wound."""
    rolls = (f.A_ROLL, f.B_ROLL)
    t = Tables(CALCULATOR, _KNOWN, dict.fromkeys(rolls, (f"[1-6]{{1,{LONGEST_CHAIN}}}",)))

    def measured(measure: Callable[[Exchange], int], *effects: Sequence[AnyField]) -> Node:
        return t.added_up(lambda inputs: measure(exchange_of(inputs)), *effects)

    def flag(ask: Callable[[Exchange], bool], *keys: AnyField) -> Node:
        return t.keyed_by(keys, lambda values: int(ask(exchange_of(t.inputs(values)))))

    worked_out = {
        field: t.step(field.name, _worked_out(t, who, field))
        for who, skill_less in sides.IN_PLACE_OF_SKILL.items()
        for field in (skill_less, who.sp)
    }
    # A finished value adds its difference from the value that it replaces.
    gain = {
        field: if_given(field.name, total(value(field.name), negative(node)), 0)
        for field, node in worked_out.items()
    }
    df_gain = ["product", gain[B.df], flag(lambda e: not e.dodging, f.DEFENCE)]
    attack = t.step("attack", total(measured(lambda e: e.attack.total, *_ATTACK), gain[A.of]))
    guard = t.step("guard", total(measured(lambda e: e.guard.total, *_GUARD), df_gain))
    bonus = t.step("bonus", total(measured(lambda e: e.hit_bonus.total, *_BONUS), gain[A.sp]))
    a_ws = t.step("a-ws", measured(lambda e: e.attacker.ws.total, [A.ws], [A.armour]))
    b_ws = t.step("b-ws", measured(lambda e: e.defender.ws.total, [B.ws], [B.armour]))
    lead = t.step("lead", total(attack, negative(guard)))
    hitting = t.keyed_by([GLEICHSTAND], lambda reading: _least_difference(t, reading))
    wounding = t.keyed_by(
        [GLEICHSTAND], lambda r: _wounding_difference(t, r, total(b_ws, negative(bonus)))
    )
    weapons = f.DEFENCE, A.weapon, B.weapon
    can_counter = t.step("can-counter", flag(lambda e: e.can_counter, *weapons))
    can_cut = t.step("can-cut", flag(lambda e: e.can_cut_shaft, f.IRON_SHAFT, *weapons))
    can_break = flag(lambda e: e.can_break_shield, B.shield, A.weapon, f.THROWN)
    return t.finished(
        headline=_headline(
            t, attack, guard, *(total(lead, negative(n)) for n in (hitting, wounding))
        ),
        facts=[
            *(attack, guard, bonus, b_ws),
            ["product", a_ws, can_counter],
            ["product", total(worked_out[B.sp], gain[B.sp]), can_counter],
            can_cut,
            ["product", value(_TO_BREAK.name), total(can_cut, can_break)],
        ],
        circumstances=WORDINGS,
        standalone=standalone,
        placeholders={field.name: ["number", node] for field, node in worked_out.items()},
        carries={sides.SWITCH: _back_to_skills(gain)} if standalone else {},
        # The safer defence is the one with the fewest ways to a wound.
        suggestions={f.DEFENCE.name: [[each.value for each in Defence], value("=wunde")]},
        locks=[
            *(t.lock(A.shield, A.weapon), t.lock(B.shield, B.weapon), t.lock(f.THROWN, A.weapon)),
            t.lock(f.DEFENCE, f.THROWN, A.weapon),
            t.lock(f.CHARGE, A.mounted, f.THROWN, A.weapon),
        ],
        objections=[t.keyed_by([WUERFEL], partial(_impossible_roll, field)) for field in rolls],
    )


def _worked_out(t: Tables, who: FighterFields, field: AnyField) -> Node:
    """Return the node for what skill, weapon and shield give in place of this finished value."""
    return t.added_up(
        lambda inputs: who.armed.worked_out[field](CALCULATOR, inputs),
        [who.skill],
        [who.weapon],
        [_RELATIVE, who.weapon],
        [who.shield, _RELATIVE],
    )


def _back_to_skills(gain: Mapping[AnyField, Node]) -> dict[str, Node]:
    """Return the nodes for what `sides.switch` writes into the fields, in that order."""
    written: dict[str, Node] = {}
    for who, field in sides.IN_PLACE_OF_SKILL.items():
        written[who.sp.name] = ["pick", gain[who.sp], value(who.sp.name), {0: ""}]
        written[who.skill.name] = total(value(who.skill.name), gain[field])
        written[field.name] = ""
    return written


def _least_difference(t: Tables, given: Values, *, wounding: bool = False) -> int:
    """Return the least difference that hits with these inputs, or with `wounding` that wounds."""
    exchange = exchange_of(t.inputs(given))
    results = (exchange.result(difference) for difference in count(_LEADS[0]))
    hits = (result for result in results if result.outcome is Outcome.HIT)
    return next(r.difference for r in hits if not wounding or r.severity is not Severity.NONE)


def _wounding_difference(t: Tables, reading: Values, threshold: Node) -> Node:
    """Return the node for the least difference that wounds, by the WS less the hit's bonus.

    It is measured on an attack with a long Anlauf, whose bonus lets a WS above 0 give every
    threshold.
    """

    def least(wanted: int) -> Node:
        charging = {**reading, A.mounted: True, f.CHARGE: -_THRESHOLDS[0]}
        bonus = exchange_of(t.inputs(charging)).hit_bonus.total
        return _least_difference(t, {**charging, B.ws: wanted + bonus}, wounding=True)

    return row(threshold, _THRESHOLDS, [least(each) for each in _THRESHOLDS])


def _headline(t: Tables, attack: Node, guard: Node, *margins: Node) -> Node:
    """Return the node for the headline's markup.

    The two `margins` are how far the attacker's lead is above the difference that hits, and above
    the one that wounds.
    """
    markup, out_of = Holes(), sum(weight for _, weight in difference_weights("einfach"))

    def ways(margin: Node, die: Values) -> Node:
        luck = difference_weights(t.inputs(die)[WUERFEL])
        return row(margin, _LEADS, [sum(w for n, w in luck if m + n >= 0) for m in _LEADS])

    def chance(key: str, margin: Node) -> Node:
        return t.step(key, t.keyed_by([WUERFEL], lambda die: ways(margin, die)))

    hits, wounds = map(chance, ("treffer", "wunde"), margins)
    hit = chance_figure(markup, "treffer", hits, out_of)
    wound = chance_figure(markup, "wunde", wounds, out_of)
    hit_with_wound = keyed_figure("treffer", markup.hole(["fraction", hits, out_of]), wound, "span")
    apart, once = markup.filled(chances(hit, wound)), markup.filled(chances(hit_with_wound))
    both = ["pick", total(hits, negative(wounds)), apart, {0: once}]
    defence = t.keyed_by([f.DEFENCE], lambda v: escape(defence_name(exchange_of(t.inputs(v)))))
    a, b = whole_figure(markup, "a-wert", attack), whole_figure(markup, "b-wert", guard)
    return markup.filled(headline(a, markup.hole(defence), b, markup.hole(both)))


def _impossible_roll(field: AnyField, die: Values) -> Node:
    """Return a node that is 1 if the field holds a roll that this die cannot give, and else 0."""
    lengths = range(1, LONGEST_CHAIN + 1)
    rolls = (Roll(faces) for length in lengths for faces in product(FACES, repeat=length))
    fitting = [
        str(roll)
        for roll in rolls
        if not any(objection_to_roll(field, Inputs([*die.items(), (field, roll)])))
    ]
    return ["pick", value(field.name), 1, dict.fromkeys(["", *fitting], 0)]
