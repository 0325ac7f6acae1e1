"""Builds the slide rule of `treffer`.

To cover a new field, add it to `_KNOWN` and to the node of each value that it changes.
"""

from html import escape

from ... import german
from ...calculators.treffer.calculator import CALCULATOR, WORDINGS
from ...calculators.treffer.controls import KW_SLOT
from ...calculators.treffer.text import limits
from ...calculators.treffer.view import headline
from ...inputs.fields import Inputs
from ...inputs.readings import PARADEWURF, RUNDUNG
from ...inputs.taladas import attack as f
from ...inputs.taladas.attack import attack_of
from ...inputs.taladas.fighter import FOUR_VALUES, SHIELD_VALUE, VALUE
from ...inputs.taladas.kinds import DamageDice
from ...rules.taladas import Attack
from ...rules.taladas.attack import W100
from ...rules.taladas.modifiers import MAX_DISTANCE
from ...ui.html import Html, tag
from .nodes import Holes, Node, negative, over, row, total, value
from .tables import Spelling, Tables, Values, chance_figure, whole_figure

_KNOWN = (
    *(f.KW_SOURCE, f.KW, *FOUR_VALUES, f.OPPONENT_RP, f.AIM, f.MODIFIER),
    *(f.PARRY, f.PARRY_SKILL, SHIELD_VALUE, RUNDUNG, PARADEWURF),
)
_METRES = range(MAX_DISTANCE + 1)
_ROLL: Spelling = (r"0?[1-9]|[1-9]\d|1?00",)
_WORDINGS = {each.field: each.wording for each in WORDINGS}


def tables(*, standalone: bool = True) -> dict[str, object]:
    """Return the tables, with a headline of the chance to hit and each roll's highest success."""
    # Three places would be refused, since they could be thousands.
    metres = r"\d{1,3}([.,](\d\d?|\d{4,6}))?", 0, MAX_DISTANCE
    rolls = {f.ROLL: _ROLL, f.PARRY_ROLL: _ROLL}
    t = Tables(CALCULATOR, _KNOWN, {f.DISTANCE: metres, f.DAMAGE: _damage_spelling(), **rolls})
    kw = t.step("kw", _kw(t))
    target = t.step("target", total(kw, _shifts(t, {}, parrying=False)))
    parry = t.step("parry", _parry_value(t))
    shifts = t.keyed_by([PARADEWURF], lambda reading: _shifts(t, reading, parrying=True))
    before_parry = total(kw, shifts, negative(parry))
    parry_target = t.step("parry-target", _if_parried(before_parry, 0))
    return t.finished(
        headline=_if_parried(
            _headline(t, {"parade-zielwert": parry_target, "zielwert": target}),
            _headline(t, {"zielwert": target}),
        ),
        facts=[target, parry_target],
        circumstances=WORDINGS,
        standalone=standalone,
        wordings={f.DISTANCE: _distance_wording(), f.PARRY: _parry_wording(parry)},
        slots={KW_SLOT: kw},
        carries={f.KW_SOURCE.name: {f.KW.name: kw}},
    )


def _if_parried(then: Node, otherwise: Node) -> Node:
    """Return the node that is `then` if the defender parries, and `otherwise` if not."""
    return ["pick", value(f.PARRY.name), then, {f.PARRY.default_text: otherwise}]


def _kw(t: Tables) -> Node:
    """Return the node for the KW, as it was entered or as the four values give it."""
    first, *others = FOUR_VALUES

    def of_source(given: Values) -> Node:
        if not given[f.KW_SOURCE]:
            return value(f.KW.name)
        alone = {**given, **dict.fromkeys(others, 0)}
        return over(
            total(*(value(field.name) for field in FOUR_VALUES)),
            range(len(FOUR_VALUES) * VALUE.highest + 1),
            lambda sum_: attack_of(t.inputs({**alone, first: sum_})).kw,
        )

    return t.keyed_by([f.KW_SOURCE, RUNDUNG], of_source)


def _shifts(t: Tables, reading: Values, *, parrying: bool) -> Node:
    """Return the node for what the RP and the circumstances add to the KW, for one of the rolls.

    That is the roll against the parry if `parrying`, and else the attack roll.
    """
    neutral = {**reading, f.KW: 0, f.PARRY: "schild", SHIELD_VALUE: 0}

    def shift(given: Values) -> int:
        attack = attack_of(t.inputs({**neutral, **given}))
        working = attack.parry_target if parrying else attack.target
        assert working
        return working.total

    distance = value(f.DISTANCE.name)
    ranged = over(distance, _METRES, lambda metres: shift({f.DISTANCE: metres}))
    each = (t.keyed_by([field], shift) for field in (f.OPPONENT_RP, f.AIM, f.MODIFIER))
    if ranged == 0:
        return total(*each)
    return total(*each, ["pick", distance, ranged, {"": shift({})}])


def _parry_value(t: Tables) -> Node:
    """Return the node for the parry's value, which is 0 without a parry."""

    def of_kind(given: Values) -> Node:
        unused = set(CALCULATOR.unused(t.inputs(given)))
        keys = [field for field in (f.PARRY_SKILL, SHIELD_VALUE) if field not in unused]
        return t.keyed_by(keys, lambda own: attack_of(t.inputs({**given, **own})).parry_value or 0)

    return t.keyed_by([f.PARRY, RUNDUNG], of_kind)


def _headline(t: Tables, targets: dict[str, Node]) -> Node:
    """Return the node for the headline's markup, given each roll's Zielwert by its result key.

    The chance to hit is the product of the rolls' chances.
    """
    markup, shown = Holes(), list[Html]()
    span = range(len(W100) + 1)
    ways: list[Node] = []
    for key, target in targets.items():
        limit = t.step(f"limit-{key}", row(target, span, [limits(Attack(n))[0] for n in span]))
        plain, named = tag("b", markup.hole(limit)), whole_figure(markup, key, target)
        beyond = total(limit, negative(target))
        shown.append(markup.hole(["pick", beyond, markup.filled(plain), {0: markup.filled(named)}]))
        ways.append(limit)
    chance = chance_figure(markup, "chance", ["product", *ways], len(W100) ** len(ways))
    return markup.filled(headline(chance, *shown))


def _distance_wording() -> Node:
    """Return the node for the text of the distance's chip."""

    def words(metres: float) -> str:
        return escape(_WORDINGS[f.DISTANCE](Inputs([(f.DISTANCE, metres)])))

    distance = value(f.DISTANCE.name)
    endings = {n: words(max(0, n - 0.5)).lstrip("0123456789,") for n in _METRES}
    special = {n: words(n) for n in _METRES if words(n) != german.number(n) + endings[n]}
    usual = total(["number", distance], row(distance, _METRES, [*endings.values()]))
    return ["pick", distance, usual, special]


def _parry_wording(parry: Node) -> Node:
    """Return the node for the text of the parry's chip, given the node for its value."""

    def words(penalty: int) -> Node:
        inputs = Inputs([(f.PARRY, "waffe"), (f.PARRY_SKILL, -2 * penalty)])
        return escape(_WORDINGS[f.PARRY](inputs))

    return ["pick", parry, over(negative(parry), range(-VALUE.highest, 0), words), {0: words(0)}]


def _damage_spelling() -> Spelling:
    """Return a pattern for damage dice that are sure to be within the field's limits.

    It takes up to four kinds of dice, each with at most its equal share of the dice allowed.
    """

    def up_to(highest: int) -> str:
        return "(" + "|".join(map(str, range(1, highest + 1))) + ")?"

    assert DamageDice.most_sides >= 100 and DamageDice.highest_bonus >= 999
    sums = []
    for terms in range(1, 5):
        die = rf"{up_to(DamageDice.most_dice // terms)}[WwDd]([1-9]\d?|100)"
        sums.append(rf"{die}([+-]{die}){{0,{terms - 1}}}")
    dice, number = f"({'|'.join(sums)})", r"\d{1,3}"
    return (rf"-?({dice}([+-]{number})?|{number}([+-]{dice})?)",)
