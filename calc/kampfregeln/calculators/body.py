"""The inside of a `<kampf-rechner>`, the same at build time and in the browser."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .. import german
from ..inputs.fields import AnyField
from ..inputs.readings import READINGS
from ..ui.buttons import QUIET, share_button, share_panel
from ..ui.form import Form
from ..ui.html import Child, Html, join, tag
from ..ui.icons import icon
from ..ui.layout import first_controls, fold, grid
from ..ui.save_fold import SaveFold
from . import foreign_readings
from .answer import Answer
from .results import Results, verdict
from .view import View

if TYPE_CHECKING:
    from ..kaempfer.roster import Roster

# The places that the slide rule fills until Python is there.
HEADLINE_SLOT, CIRCUMSTANCES_SLOT = "headline", "circumstances"
# In letters. With more, the answer's bar would cover the fields that it names.
_ROOM_FOR_LABELS = 50
_RESET = (
    tag("button", "Zurücksetzen", type="button", class_=QUIET, data_reset=True),
    tag("button", icon("undo"), "Rückgängig", type="button", class_=QUIET, data_unreset=True),
)


@dataclass(frozen=True)
class CalculatorBody:
    """Without an `answer`, the inputs are wrong or the calculation is still under way."""

    view: View[Any]
    form: Form
    answer: Answer | None
    progress: float = 1
    roster: "Roster | None" = None

    def render(self) -> Html:
        view, form = self.view, self.form
        results = Results(self.answer, form.placement.root) if self.answer else None
        # In this order, so that a figure has its key where it is most prominent.
        top = view.verdict(form, results) if results else self._no_answer()
        headline = tag("div", top, class_="kr-result", data_slot=HEADLINE_SLOT), self._waiting()
        if form.placement.standalone:
            return self._on_its_own_page(headline, results)
        return self._as_an_example(headline, results)

    def _on_its_own_page(self, headline: Child, results: Results[Any] | None) -> Html:
        share = share_button(disabled=not self.form.answerable)
        return join(
            tag("div", headline, share, self._circumstances(), class_="kr-verdict"),
            tag("python-status", data_keep=True),
            share_panel(),
            self._notices(),
            self._inputs_and_explanation(results),
            tag("div", _RESET, class_="kr-footer"),
        )

    def _as_an_example(self, headline: Child, results: Results[Any] | None) -> Html:
        """The result alone, until the visitor opens the rest."""
        form = self.form
        brief = self.view.brief(form, results) if results else None
        page = form.placement.root + form.link
        onward = (
            share_button(class_=QUIET, disabled=not form.answerable),
            tag("a", "Im Rechner öffnen", href=page, class_=QUIET, data_own_page=True),
        )
        rest = tag(
            "details",
            tag("summary", tag("span", "Ausprobieren"), tag("small", " von dir verändert")),
            self._circumstances(),
            tag("python-status", data_keep=True),
            self._inputs_and_explanation(results),
            tag("div", _RESET, onward, class_="kr-footer"),
            share_panel(),
            class_="kr-fold kr-try",
        )
        told = tag("p", brief, class_="kr-brief kr-result")
        return join(tag("div", headline, told, class_="kr-verdict"), self._notices(), rest)

    def _inputs_and_explanation(self, results: Results[Any] | None) -> Html:
        outcome = self.view.outcome(self.form, results) if results else None
        inputs = self._inputs(tag("div", outcome, id=self.form.id("ausgang"), class_="kr-result"))
        explanation = self._explanation(results) if results else None
        return join(inputs, tag("div", explanation, class_="kr-result kr-explanation"))

    def _notices(self) -> Html:
        form, state = self.form, self.form.state
        lines = [
            tag("p", line) for line in ([str(state.refusal)] if state.refusal else state.notices)
        ]
        damage = (
            tag("div", lines, class_="kr-notice kr-notice--bad", role="alert") if lines else None
        )
        # Several examples would repeat the warnings, so those show them where they save.
        storage = self.roster.warnings(form) if self.roster and form.placement.standalone else None
        return tag("div", damage, foreign_readings.notices(form, self.answer), storage)

    def _circumstances(self) -> Child:
        form, fields = self.form, self.form.state.calculator.by_name
        if not form.state.calculator.attacker:
            return None
        listed = self.answer.circumstances if self.answer else ()
        if self.roster and form.placement.standalone and any(each.gear for each in listed):
            named = self.roster.named(form)
            listed = tuple(each for each in listed if not (each.gear and each.name in named))
        return tag(
            "div",
            [circumstance_chip(c.name, reset_text(fields[c.name]), c.text) for c in listed],
            class_="kr-circumstances kr-result",
            data_slot=CIRCUMSTANCES_SLOT,
            # Or the row would say that there are none.
            data_unknown=not self.answer,
        )

    def _no_answer(self) -> Child:
        if self.form.state.refusal:
            return verdict("Kein Ergebnis", "Dieser Link lässt sich hier nicht lesen.")
        if self.form.mistakes:
            labels = [self.view.label(self.form, field) for field in self.form.mistakes]
            if len(labels) > 1 and len("".join(labels)) > _ROOM_FOR_LABELS:
                labels[1:] = [german.counted(len(labels) - 1, "weiteres Feld", "weitere Felder")]
            return verdict("Kein Ergebnis", f"Prüfe deine Eingabe: {german.listed(labels)}")
        bar = tag("progress", value=round(100 * self.progress), max=100, aria_label="Fortschritt")
        return verdict("Wird berechnet …", bar)

    def _waiting(self) -> Html:
        table = self.form.placement.standalone and self.view.has_lookup_table
        return tag(
            "div",
            tag("p", "Wird berechnet …", class_="kr-lead kr-waiting__loading"),
            tag("p", "Kein Ergebnis", class_="kr-lead kr-waiting__error"),
            tag("p", tag("a", "In der Tabelle nachschlagen", href="#tabelle"), class_="kr-detail")
            if table
            else None,
            class_="kr-waiting",
        )

    def _inputs(self, outcome: Html) -> Html:
        view, form, roster = self.view, self.form, self.roster
        folds = *view.folds, roster.save_fold(form) if roster else SaveFold(view.roles)
        if form.placement.standalone:
            content: Child = (
                self._fighters(),
                grid(form, *view.main, *view.dice),
                outcome,
                grid(form, *folds),
            )
        else:
            main = *view.sides, *view.main
            by_name = first_controls(*main, *view.dice, *view.folds)
            first = grid(form, *([by_name[name] for name in form.placement.focus] or main))
            wrong = any(field not in form.drawn for field in form.mistakes)
            rest = grid(form, *view.dice, *main, *folds)
            content = (
                first,
                outcome,
                rest and fold("Weitere Eingaben", (self._fighters(), rest), reveal=wrong),
            )
        # Without a script, a change would leave the old answer standing.
        fields = tag("fieldset", content, disabled=not form.placement.live)
        return tag("form", fields, autocomplete="off", novalidate=True)

    def _fighters(self) -> Html:
        view, form, roster = self.view, self.form, self.roster
        content: Child
        class_, tall = "kr-roster", False
        if not (view.sides and form.placement.standalone):
            content, class_ = roster.titled(form) if roster else None, "kr-roster kr-roster--above"
        elif roster and (sides := roster.sides(form, view.sides)):
            content = sides[0], view.between_sides(form), sides[1:]
            tall = roster.is_tall(form)
        else:
            content = grid(form, *view.sides)
        return tag("div", content, id=form.id("kaempfer"), class_=class_, data_tall=tall)

    def _explanation(self, results: Results[Any]) -> Child:
        findings = join(self.view.findings(self.form, results))
        working = join(results.working())
        more = join(join(self.view.pictures(self.form, results)), results.rest())
        if not self.form.placement.standalone:
            return working, (findings or more) and fold("Mehr zum Ergebnis", (findings, more))
        title = tag("p", "So wird gerechnet", class_="kr-title")
        return findings, working and (title, working), more


def reset_text(field: AnyField) -> str:
    """Empty for a reading, so that `FormState.set` tells it from a choice of the default."""
    return "" if field in READINGS else field.default_text


def circumstance_chip(name: str, reset: str, text: str) -> Html:
    return tag(
        "button",
        text,
        type="button",
        class_="kr-circumstance",
        data_clear=name,
        value=reset,
        aria_label=f"{text} entfernen",
    )
