"""The form and answer of `vergleich`."""

from ... import german
from ...inputs.fields import AnyField
from ...inputs.query import calculator_page, write_query
from ...inputs.reka.own_items import MOST_LISTED, OwnItems
from ...rules.order import Place
from ...rules.reka.duel import Side
from ...rules.reka.duel.comparison import Loadout, Prospect
from ...ui.buttons import QUIET, action_button
from ...ui.controls import Chips, Control, Select, Stepper, Unasked, plain_control, stand_in
from ...ui.form import Form, Placement
from ...ui.html import Child, Html, tag
from ...ui.layout import ControlGroup, Fold, fold
from ...ui.state import FormState
from ..duell.calculator import A_DEFENCE, B_DEFENCE, FIGHT, A, B
from ..duell.view import OPTIONAL_RULES, UNTIL_CONTROL, MeleeSelect, further_values
from ..results import Results, verdict
from ..schlagabtausch.controls import ShieldSelect, roles_of
from ..view import View
from .calculator import OWN_SHIELDS, OWN_WEAPONS, RankingAnswer
from .text import HOPELESS, loadout_name

OWN_LIST_ACTION = "eigene-ausruestung"

_ROWS_ON_SHOW = 10
_WHO_IS_FIRST = {Side.A: "du zuerst", Side.B: "Gegner zuerst", None: "gleiche IN"}


class OwnList(Control):
    """Shows which own weapons or shields are in the ranking.

    The list comes from the device or from a link, so there is nothing to type.
    """

    always_wide = True

    def render(self, form: Form) -> Child:
        own = form.state.supplied.get(self.field.name, "")
        if form.text(self.field) or own:
            return super().render(form)
        form.drawn.add(self.field)
        return stand_in(form, self.field)

    def draw(self, form: Form) -> Child:
        items, name = form.inputs[self.field], self.field.name
        text = f"{self.field.label} im Vergleich: {self.field.kind.show(items) or 'keine'}."
        kind, swap = self.field.kind, None
        assert isinstance(kind, OwnItems)
        from_link = form.text(self.field) != form.state.supplied.get(name, "")
        if not from_link and len(items) < len(
            {o.id for o in form.state.own_options.get(kind.slot, ())}
        ):
            text += f" Für weitere ist kein Platz (höchstens {MOST_LISTED})."
        if from_link:
            label = (
                "Stattdessen meine vergleichen" if form.state.supplied.get(name) else "Entfernen"
            )
            swap = action_button(form, OWN_LIST_ACTION, label, argument=name, class_=QUIET)
        return tag("p", text, class_="kr-message"), stand_in(form, self.field), swap


def use_own_list(state: FormState, name: str) -> None:
    """Drop the list that a link brought, so that the device's own counts again."""
    state.pinned.pop(name, None)


class RankingView(View[RankingAnswer]):
    """The view of `vergleich`. Each row of the ranking links to its duel."""

    main = (
        ControlGroup(
            B.side, MeleeSelect(B.weapon, wide=True), ShieldSelect(B.shield), Stepper(B.skill)
        ),
        ControlGroup(A.side, Select(A.weapon, wide=True), ShieldSelect(A.shield), Stepper(A.skill)),
        *map(Unasked, A.armed.finished),
        *map(plain_control, FIGHT.further),
        *map(OwnList, (OWN_WEAPONS, OWN_SHIELDS)),
    )
    folds = (
        Fold("Mehr zum Gegner", Chips(B_DEFENCE), *further_values(B)),
        Fold("Mehr zu dir", Chips(A_DEFENCE), *further_values(A)),
        Fold("Ende des Kampfes", UNTIL_CONTROL),
        *OPTIONAL_RULES,
    )
    roles = roles_of(A, B)

    def verdict(self, form: Form, results: Results[RankingAnswer]) -> Child:
        answer, wins = results.answer, results.figure("beste-sieg")
        best, current = answer.ranking[0], answer.current
        if not best.entry.wins:
            return verdict(HOPELESS, ("Siegchance ", wins))
        detail: list[Child] = ["siegt zu ", wins]
        if current:
            best = current if current.rank == 1 else best
            detail += [" · ", german.NBSP.join(("du:", "Platz", str(current.rank)))]
        return verdict(tag("span", loadout_name(best.entry.loadout, "+"), class_="kr-best"), detail)

    def act(self, state: FormState, placement: Placement, action: str, argument: str) -> None:
        use_own_list(state, argument)

    def findings(self, form: Form, results: Results[RankingAnswer]) -> Child:
        ranking, current = results.answer.ranking, results.answer.current
        params = form.parsed.params

        def rows(places: tuple[Place[Prospect], ...]) -> Html:
            items = (
                _row(place, form.placement.root + _duel_link(params, place.entry.loadout), current)
                for place in places
            )
            return tag("ol", items, class_="kr-ranking")

        top, rest = ranking[:_ROWS_ON_SHOW], ranking[_ROWS_ON_SHOW:]
        return (
            tag("p", "Rangliste nach Siegchance", class_="kr-title"),
            rows(top),
            rows((current,)) if current and current not in top else None,
            fold(f"Die übrigen {len(rest)} zeigen", rows(rest)) if rest else None,
        )


def _duel_link(params: dict[str, str], loadout: Loadout) -> str:
    """Return the link to `duell` with the same inputs and this row's weapon and shield."""
    held: dict[AnyField, object] = {A.weapon: loadout.weapon, A.shield: loadout.shield}
    texts = {field.name: field.kind.write(item) for field, item in held.items()}
    defaults = {field.name: field.default_text for field in held}
    texts |= {field.name: "" for field in (OWN_WEAPONS, OWN_SHIELDS)}
    kept = {key: text for key, text in (params | texts).items() if text != defaults.get(key, "")}
    return calculator_page("duell") + write_query(kept)


def _row(place: Place[Prospect], link: str, current: Place[Prospect] | None) -> Html:
    """Draw one row of the ranking.

    „Wunde“ and „Risiko“ are the chances that each side's first attack wounds, without counters.
    """
    row, held = place.entry, place is current
    facts = (
        tag("span", _WHO_IS_FIRST[row.first]),
        tag("span", f" Wunde {german.percent(row.wounds)}"),
        tag("span", f" Risiko {german.percent(row.wounded)}"),
    )
    content = (
        tag("span", f"{place.rank}. ", class_="kr-ranking__rank"),
        tag(
            "span", loadout_name(row.loadout, "+"), (" ", tag("em", "deine Wahl")) if held else None
        ),
        tag("b", " ", german.percent(row.wins), " "),
        tag("small", facts),
    )
    return tag("li", tag("a", content, href=link, aria_current="true" if held else None))


VIEW = RankingView()
