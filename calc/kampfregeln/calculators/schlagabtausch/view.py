"""The form and answer of `schlagabtausch`."""

from ...german import NBSP
from ...inputs.fields import AnyField
from ...inputs.readings import WUERFEL
from ...inputs.reka.attack import (
    A_MODIFIER,
    A_ROLL,
    ABWEHR_BEFORE,
    ABWEHR_MADE,
    AUSWEICHEN_MADE,
    B_MODIFIER,
    B_ROLL,
    CHARGE,
    DEFENCE,
    DODGE_BONUS,
    DRIVEN_BACK,
    FIGHT,
    IRON_SHAFT,
    READINGS,
    THROWN,
    A,
    B,
)
from ...ui.controls import (
    Counter,
    Select,
    Stepper,
    Toggle,
    Unasked,
    further_controls,
    plain_control,
    proposal_controls,
)
from ...ui.dice import ROLL_ACTION
from ...ui.form import Form, Placement
from ...ui.html import Child, Html, join, tag
from ...ui.layout import ControlGroup, Fold, SideParts, readings_fold, typed_side
from ...ui.pictures import gallery
from ...ui.roles import Role
from ...ui.state import FormState
from ..results import Results, verdict
from ..view import View
from . import outcome as outcome_parts
from . import sides as side_parts
from .calculator import ExchangeAnswer
from .controls import (
    SWAP_ACTION,
    Defences,
    ShieldSelect,
    roles_of,
    swap_button,
    swap_fighters,
    weapon_rule_controls,
)
from .dice import SignedDie, enter_face, forget_other_dice, roll_for
from .outcome import ROLLS, end_decided_rolls
from .pictures.damage_bars import damage_bars
from .pictures.dice_grid import ENTER_ACTION, dice_grid, enter_rolls
from .text import HIT_WITH_WOUND, SHAFT_CUT, defence_name

# Changing one of these corrects the attack that the dice were rolled for. Any other change to a
# field belongs to the next attack.
_CORRECTIONS = (DEFENCE, A_MODIFIER, B_MODIFIER, *READINGS)
# These cannot change the answer. They stay with their fighter, for a link or the other role.
_IDLE: tuple[AnyField, ...] = (A.in_, A.au, A.df, A.helmet, A.cover, B.in_, B.of, B.helmet)


def headline(attack: Html, defence: str, guard: Html, chances: Child) -> Child:
    """Draw the verdict from its parts. The slide rule's markup is built with this too."""
    values = tag("small", "Angriff "), attack, tag("small", f" gegen {defence} "), guard
    return verdict(values, chances)


def chances(hit: Html, wound: Html | None = None) -> Child:
    """Draw the chances of a hit and a wound. If they are equal, `hit` has the other inside it."""
    if wound:
        return hit, f"{NBSP}Treffer{NBSP}· ", wound, f"{NBSP}Wunde"
    return hit, f"{NBSP}{HIT_WITH_WOUND}"


class _Defence(ControlGroup):
    """The two defences, each above the count of how often it has been used in this round."""

    def render(self, form: Form) -> Child:
        content = join(part.render(form) for part in self.parts)
        return tag("div", content, class_="kr-grid kr-wide kr-defence") if content else None


class ExchangeView(View[ExchangeAnswer]):
    """The view of `schlagabtausch`. Its `edit` keeps the dice of different attacks apart."""

    sides = (
        ControlGroup(A.side, *side_parts.BY_SKILL[A]),
        ControlGroup(B.side, *side_parts.BY_SKILL[B], side_parts.AU, beside=swap_button),
    )
    main = (
        _Defence(
            DEFENCE.label,
            Defences(DEFENCE),
            *(Counter(each, label="schon genutzt") for each in (ABWEHR_MADE, AUSWEICHEN_MADE)),
        ),
        *map(plain_control, FIGHT.further),
        *map(Unasked, _IDLE),
    )
    dice = (
        SignedDie(A_ROLL, label="Wurf des Angreifers"),
        SignedDie(B_ROLL, label="Wurf des Verteidigers"),
    )
    folds = (
        Fold(
            "Mehr zum Angreifer",
            *side_parts.BY_SKILL[A],
            *(ShieldSelect(A.shield), Select(A.armour), Stepper(A.ws), Stepper(A.wounds)),
            *(Toggle(THROWN), Toggle(IRON_SHAFT), Toggle(A.mounted), Stepper(CHARGE)),
            Stepper(A_MODIFIER, wide=True),
            *side_parts.FINISHED[A],
            *further_controls(A.all),
        ),
        Fold(
            "Mehr zum Verteidiger",
            *side_parts.BY_SKILL[B],
            *(Select(B.armour), Stepper(B.ws), Stepper(B.wounds), Toggle(B.mounted)),
            Stepper(B_MODIFIER, wide=True),
            *side_parts.FINISHED[B],
            *further_controls(B.all),
        ),
        Fold(
            "Vorschläge",
            ControlGroup(A.side, *proposal_controls((*A.all, DRIVEN_BACK, ABWEHR_BEFORE))),
            ControlGroup(B.side, *proposal_controls(B.all)),
            weapon_rule_controls(FIGHT, *proposal_controls([DODGE_BONUS])),
        ),
        readings_fold(*READINGS),
    )
    roles = roles_of(A, B)
    has_lookup_table = True

    def verdict(self, form: Form, results: Results[ExchangeAnswer]) -> Child:
        figure, answer = results.figure, results.answer
        if answer.values["treffer"] == answer.values["wunde"]:
            both = chances(figure("treffer", "span", figure("wunde")))
        else:
            both = chances(figure("treffer"), figure("wunde"))
        return headline(figure("a-wert"), defence_name(answer.exchange), figure("b-wert"), both)

    def side(self, form: Form, role: Role, *, folded: bool) -> SideParts:
        return side_parts.side(form, A if role.key == A.prefix else B, folded=folded)

    def typed_sides(self, form: Form) -> Child:
        return [typed_side(role, self.side(form, role, folded=False)) for role in self.roles]

    def point(self, form: Form, results: Results[ExchangeAnswer]) -> Child:
        answer, figure = results.answer, results.figure
        if not answer.result:
            return None
        lead: list[Child] = [figure("ausgang", "span")]
        detail: list[Child] = [figure("a-ergebnis"), " gegen ", figure("b-ergebnis")]
        if not answer.figure("schaden").void:
            lead += ": ", figure("schaden", "span"), f"{NBSP}Schaden"
            detail += " · ", figure("folge")
        if answer.result.may_break_shield:
            lead.append(" oder Schildbruch")
        if answer.result.may_cut_shaft:
            lead.append(f": {SHAFT_CUT}")
        return verdict(lead, detail)

    def outcome(self, form: Form, results: Results[ExchangeAnswer]) -> Child:
        return outcome_parts.render(form, results)

    def pictures(self, form: Form, results: Results[ExchangeAnswer]) -> Child:
        def draw() -> Child:
            return dice_grid(form, results.answer), damage_bars(form, results.answer.exchange)

        return results.rest(), gallery(form, draw)

    def edit(self, state: FormState, placement: Placement, name: str, text: str) -> None:
        field = state.calculator.by_name.get(name)
        if field and field in ROLLS and text:
            enter_face(state, placement, field, text)
            return
        if name == side_parts.SWITCH:
            side_parts.switch(state, text)
            return
        if field and field not in (*_CORRECTIONS, *ROLLS):
            end_decided_rolls(state, placement)
        side_parts.keep_finished_on_show(state, name)
        state.set(name, text)
        if field is WUERFEL:
            forget_other_dice(state)

    def act(self, state: FormState, placement: Placement, action: str, argument: str) -> None:
        if action == ENTER_ACTION:
            enter_rolls(state, argument)
        elif action == SWAP_ACTION:
            swap_fighters(state, A, B, FIGHT)
        elif action == ROLL_ACTION:
            roll_for(state, placement, [field for field in ROLLS if argument in ("", field.name)])
        else:
            outcome_parts.ACTIONS[action](state)


VIEW = ExchangeView()
