"""Builds the slide rule of `treffer`.

To cover a new field, add it to `_KNOWN` and to the node of each value that it changes.
"""

from collections.abc import Callable
from html import escape

from ...calculators.treffer.calculator import (
    CALCULATOR,
    WORDINGS,
    aim_text,
    distance_text,
    house_modifier_text,
    parry_text,
)
from ...calculators.treffer.controls import FOOTNOTE, KW_SLOT, modifier_label
from ...calculators.treffer.text import limits
from ...calculators.treffer.view import headline
from ...inputs.fields import AnyField, Inputs
from ...inputs.readings import HOUSE, PARADEWURF, RUNDUNG, house_numbers_of, marked
from ...inputs.taladas import attack as f
from ...inputs.taladas.attack import attack_of
from ...inputs.taladas.fighter import FOUR_VALUES, SHIELD_VALUE, VALUE
from ...inputs.taladas.kinds import DamageDice
from ...rules.taladas import RANGE_BANDS, Aim, Attack, range_band
from ...rules.taladas.attack import W100
from ...rules.taladas.modifiers import MAX_DISTANCE
from ...ui.html import Html, tag
from .nodes import Holes, Node, if_given, negative, over, pick, row, total, value
from .tables import Spelling, Tables, Values, chance_figure, whole_figure

_RANGES, _AIMS, _FACTOR = house_numbers_of("T6"), house_numbers_of("T7"), HOUSE["haus_schildfaktor"]
_KNOWN: tuple[AnyField, ...] = (
    *(f.KW_SOURCE, f.KW, *FOUR_VALUES, f.OPPONENT_RP, f.AIM, f.MODIFIER),
    *(f.PARRY, f.PARRY_SKILL, SHIELD_VALUE, RUNDUNG, PARADEWURF),
    *(*_RANGES, *_AIMS, _FACTOR),
)
_METRES = range(MAX_DISTANCE + 1)
_ROLL: Spelling = (r"0?[1-9]|[1-9]\d|1?00",)


def tables(*, standalone: bool = True) -> dict[str, object]:
    """Return the tables, with a headline of the chance to hit and each roll's highest success."""
    # Three places would be refused, since they could be thousands.
    metres = r"\d{1,3}([.,](\d\d?|\d{4,6}))?", 0, MAX_DISTANCE
    rolls = {f.ROLL: _ROLL, f.PARRY_ROLL: _ROLL}
    t = Tables(CALCULATOR, _KNOWN, {f.DISTANCE: metres, f.DAMAGE: _damage_spelling(), **rolls})
    kw = t.step("kw", _kw(t))
    bands = [RANGE_BANDS.index(range_band(metres)) for metres in _METRES]
    band = t.step("band", row(value(f.DISTANCE.name), _METRES, [*bands]))
    target = t.step("target", total(kw, _shifts(t, band, {}, parrying=False)))
    parry = t.step("parry", _parry_value(t))
    shifts = t.keyed_by([PARADEWURF], lambda reading: _shifts(t, band, reading, parrying=True))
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
        wordings={
            f.DISTANCE: _distance_wording(band),
            f.AIM: _aim_wording(),
            f.PARRY: _parry_wording(t, parry),
        },
        slots={KW_SLOT: kw, **_labels()},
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


def _shifts(t: Tables, band: Node, reading: Values, *, parrying: bool) -> Node:
    """Return the node for what the RP and the circumstances add to the KW, for one of the rolls.

    That is the roll against the parry if `parrying`, and else the attack roll. `band` is the node
    for the index of the range band.
    """
    neutral = {**reading, f.KW: 0, f.PARRY: "schild", SHIELD_VALUE: 0}

    def shift(given: Values) -> int:
        attack = attack_of(t.inputs({**neutral, **given}))
        working = attack.parry_target if parrying else attack.target
        assert working
        return working.total

    def at(metres: int) -> Node:
        return t.linear(_RANGES, lambda numbers: shift({**numbers, f.DISTANCE: metres}))

    ranged = over(band, range(len(RANGE_BANDS)), lambda n: at(RANGE_BANDS[n].up_to))
    effects: list[list[AnyField]] = [[f.OPPONENT_RP], [f.AIM, *_AIMS], [f.MODIFIER]]
    each = (t.linear(keys, shift) for keys in effects)
    return total(*each, ranged and if_given(f.DISTANCE.name, ranged, shift({})))


def _parry_value(t: Tables) -> Node:
    """Return the node for the parry's value, which is 0 without a parry."""

    def of_kind(given: Values) -> Node:
        unused = set(CALCULATOR.unused(t.inputs(given)))
        keys = [field for field in (f.PARRY_SKILL, SHIELD_VALUE) if field not in unused]
        return t.linear(
            [*keys, _FACTOR], lambda own: attack_of(t.inputs({**given, **own})).parry_value or 0
        )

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


def _by_house_number(number: AnyField, text: Callable[[AnyField, Inputs], str]) -> Node:
    """Return the node for a text that holds a house number.

    It reads alike for all values except 0 and the source's.
    """

    def words(n: int) -> Node:
        return escape(text(number, Inputs([(number, n)])))

    usual = over(value(number.name), range(1, 3), words)
    return ["pick", value(number.name), usual, {n: words(n) for n in (0, number.default)}]


def _labels() -> dict[str, Node]:
    """Return the nodes for the modifiers on the chips, and for each rule's footnote to them."""
    labels = {each.name: _by_house_number(each, modifier_label) for each in (*_RANGES, *_AIMS)}
    for numbers in (_RANGES, _AIMS):
        changed = total(*(["pick", value(each.name), 1, {each.default: 0}] for each in numbers))
        labels[numbers[0].rule] = ["pick", changed, FOOTNOTE, {0: ""}]
    return labels


def _distance_wording(band: Node) -> Node:
    """Return the node for the text of the distance's chip, given the node for its band."""
    distance, ending = value(f.DISTANCE.name), distance_text(1).removeprefix("1")
    special = {n: distance_text(n) for n in _METRES if distance_text(n) != f"{n}{ending}"}
    modifiers = [_by_house_number(HOUSE[b.house_number], house_modifier_text) for b in RANGE_BANDS]
    metres: Node = ["pick", distance, total(["number", distance], ending), special]
    return total(metres, " ", ["row", band, 0, modifiers])


def _aim_wording() -> Node:
    """Return the node for the text of the aim's chip."""

    def words(aim: Aim) -> Node:
        return _by_house_number(HOUSE[aim.house_number], lambda _, inputs: aim_text(aim, inputs))

    return pick(value(f.AIM.name), {aim.value: words(aim) for aim in Aim if aim.house_number})


def _parry_wording(t: Tables, parry: Node) -> Node:
    """Return the node for the text of the parry's chip, given the node for its value."""
    usual = over(negative(parry), range(-VALUE.highest, 0), lambda n: escape(parry_text(-n)))
    mark = t.keyed_by(
        [f.PARRY, SHIELD_VALUE, _FACTOR],
        lambda v: marked("", attack_of(t.inputs(v)).parries_by_house_rule),
    )
    return total(["pick", parry, usual, {0: escape(parry_text(0))}], mark)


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
