"""The form and answer of `vergleich`."""

from ...calculators import german
from ...calculators.inputs.fields import AnyField
from ...calculators.links import page_of, write_query
from ...calculators.reka import duell_fields as fields
from ...calculators.reka.duell_fields import A, B
from ...calculators.reka.vergleich import OWN_SHIELDS, OWN_WEAPONS, RankingAnswer
from ...calculators.reka.vergleich_text import HOPELESS, name
from ...rules.order import Place
from ...rules.reka.comparison import Loadout, Prospect
from ...rules.reka.duel import Side
from ...ui.controls import Chips, Select, Stepper
from ...ui.form import Form, Setting
from ...ui.html import Child, Html, tag
from ...ui.layout import Fold, Group, fold
from ...ui.results import Results, verdict
from ...ui.state import State
from ..view import View
from .controls import roles_of
from .duell_controls import OPTIONAL_RULES, UNTIL, MeleeSelect, further_values
from .own_list import OwnList, use_own_list

_ROWS_ON_SHOW = 10
_FIRST = {Side.A: "du zuerst", Side.B: "Gegner zuerst", None: "gleiche IN"}


class RankingView(View[RankingAnswer]):
    main = (
        Group(B.side, MeleeSelect(B.weapon, wide=True), Select(B.shield), Stepper(B.skill)),
        Group(A.side, Select(A.weapon, wide=True), Select(A.shield), Stepper(A.skill)),
        *map(OwnList, (OWN_WEAPONS, OWN_SHIELDS)),
    )
    folds = (
        Fold("Mehr zum Gegner", Chips(fields.B_DEFENCE), *further_values(B)),
        Fold("Mehr zu dir", Chips(fields.A_DEFENCE), *further_values(A)),
        Fold("Ende des Kampfes", UNTIL),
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
        return verdict(tag("span", name(best.entry.loadout, "+"), class_="kr-best"), detail)

    def act(self, state: State, setting: Setting, action: str, argument: str) -> None:
        use_own_list(state, argument)

    def findings(self, form: Form, results: Results[RankingAnswer]) -> Child:
        ranking, current = results.answer.ranking, results.answer.current
        params = form.parsed.params

        def rows(places: tuple[Place[Prospect], ...]) -> Html:
            items = (
                _row(place, form.setting.root + _duel_link(params, place.entry.loadout), current)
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
    """The same inputs, with this row's weapon and shield."""
    held: dict[AnyField, object] = {A.weapon: loadout.weapon, A.shield: loadout.shield}
    texts = {field.name: field.kind.write(item) for field, item in held.items()}
    defaults = {field.name: field.default_text for field in held}
    texts |= {field.name: "" for field in (OWN_WEAPONS, OWN_SHIELDS)}
    kept = {key: text for key, text in (params | texts).items() if text != defaults.get(key, "")}
    return page_of("duell") + write_query(kept)


def _row(place: Place[Prospect], link: str, current: Place[Prospect] | None) -> Html:
    row, held = place.entry, place is current
    facts = (
        tag("span", _FIRST[row.first]),
        tag("span", f" Wunde {german.percent(row.wounds)}"),
        tag("span", f" Risiko {german.percent(row.wounded)}"),
    )
    content = (
        tag("span", f"{place.rank}. ", class_="kr-ranking__rank"),
        tag("span", name(row.loadout, "+"), (" ", tag("em", "deine Wahl")) if held else None),
        tag("b", " ", german.percent(row.wins), " "),
        tag("small", facts),
    )
    return tag("li", tag("a", content, href=link, aria_current="true" if held else None))


VIEW = RankingView()
