"""Draws the inside of a `<kampf-rechner>` element, alike at build time and in the browser.

A calculator stands either on its own page or as an example that is embedded in a rules page.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .. import german
from ..inputs.fields import AnyField
from ..inputs.readings import READINGS
from ..ui.buttons import QUIET, share_button, share_panel
from ..ui.controls import stand_in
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

# The `data-slot` names of what the slide rule fills in until Python runs. The slide rule is a
# script that looks an attack's headline up in tables made at build time.
HEADLINE_SLOT, CIRCUMSTANCES_SLOT = "headline", "circumstances"
# How many letters the labels of wrong fields may take. With more, the answer's bar would cover the
# fields that it names.
_ROOM_FOR_LABELS = 50
_RESET_BUTTONS = (
    tag("button", "Zurücksetzen", type="button", class_=QUIET, data_reset=True),
    tag("button", icon("undo"), "Rückgängig", type="button", class_=QUIET, data_unreset=True),
)


@dataclass(frozen=True)
class CalculatorBody:
    """One calculator's form and answer, ready to be drawn.

    Without an `answer`, the inputs are wrong or the calculation is still under way, and `progress`
    is the share that is done. `roster` offers the saved fighters, if their code is loaded.
    """

    view: View[Any]
    form: Form
    answer: Answer | None
    progress: float = 1
    roster: "Roster | None" = None

    def render(self) -> Html:
        view, form = self.view, self.form
        if self.roster:
            form.saved_weapons = self.roster.weapons(form)
        results = Results(self.answer, form.placement.root) if self.answer else None
        # A figure gets its `data-key` where it is drawn first, so the verdict precedes the rest.
        point = view.point(form, results) if results and not form.placement.standalone else None
        verdict_ = view.verdict(form, results) if results else self._no_answer()
        headline = (
            tag("div", point or verdict_, class_="kr-result", data_slot=HEADLINE_SLOT),
            self._waiting_message(),
            self._house_rule_flag(),
        )
        if form.placement.standalone:
            return self._on_its_own_page(headline, results)
        return self._as_an_example(headline, verdict_ if point else None, results)

    def _on_its_own_page(self, headline: Child, results: Results[Any] | None) -> Html:
        """Draw the answer's bar on top, with all inputs and the explanation below it."""
        share = share_button(disabled=not self.form.answerable)
        return join(
            tag("div", headline, share, self._circumstances(), class_="kr-verdict"),
            tag("python-status", data_keep=True),
            self._remarks(),
            share_panel(),
            self._inputs_and_explanation(results),
            tag("div", _RESET_BUTTONS, class_="kr-footer"),
        )

    def _as_an_example(self, headline: Child, odds: Child, results: Results[Any] | None) -> Html:
        """Draw the result alone, with all else folded away until the visitor opens it.

        `odds` is the usual headline, if the example's point has taken its place.
        """
        form = self.form
        page = form.placement.root + form.link
        onward = tag("a", "Im Rechner öffnen", href=page, class_=QUIET, data_own_page=True)
        rest = tag(
            "details",
            tag("summary", tag("span", "Ausprobieren"), tag("small", " von dir verändert")),
            self._circumstances(),
            tag("python-status", data_keep=True),
            self._inputs_and_explanation(results, odds),
            tag("div", _RESET_BUTTONS, onward, class_="kr-footer"),
            class_="kr-fold kr-try",
        )
        bar = tag("div", headline, share_button(disabled=not form.answerable), class_="kr-verdict")
        notices = foreign_readings.example_notices(form, self.answer) if self.answer else None
        return join(bar, share_panel(), tag("div", notices), rest)

    def _inputs_and_explanation(self, results: Results[Any] | None, odds: Child = None) -> Html:
        outcome = self.view.outcome(self.form, results) if results else None
        inputs = self._inputs(tag("div", outcome, id=self.form.id("ausgang"), class_="kr-result"))
        explanation = self._explanation(results) if results else None
        before = tag("div", odds, class_="kr-before-the-roll") if odds else None
        return join(inputs, tag("div", before, explanation, class_="kr-result kr-explanation"))

    def _remarks(self) -> Html:
        """Draw what there is to say about the link, the readings and the device's storage.

        The first two take the place of Python's status line, so that nothing moves when they
        appear. A tap unfolds the whole text, and the buttons.
        """
        form, state = self.form, self.form.state
        faults = " ".join([str(state.refusal)] if state.refusal else state.notices)
        readings, buttons = foreign_readings.link_notice(form, self.answer)
        texts = (
            tag("span", faults, role="alert") if faults else None,
            tag("span", " " * bool(faults), readings, role="status") if readings else None,
        )
        remarks = tag(
            "details",
            tag("summary", tag("span", texts)),
            tag("div", buttons, class_="kr-stack") if buttons else None,
            class_="kr-fold kr-notice kr-notice--bad" if faults else "kr-fold kr-notice",
        )
        shown = remarks if faults or readings else foreign_readings.adoption_notice(form)
        return tag(
            "div",
            tag("div", shown, class_="kr-remarks") if shown else None,
            self.roster.warnings(form) if self.roster else None,
        )

    def _circumstances(self) -> Child:
        """Draw a chip for each circumstance of an attack. Other calculators have none."""
        form, fields = self.form, self.form.state.calculator.by_name
        if not form.state.calculator.attacker:
            return None
        chips = self.answer.circumstances if self.answer else ()
        if form.placement.standalone:
            chips = tuple(each for each in chips if not each.on_first_screen)
        if self.roster and form.placement.standalone and any(each.gear for each in chips):
            named = self.roster.chosen_params(form)
            chips = tuple(each for each in chips if not (each.gear and each.name in named))
        return tag(
            "div",
            [circumstance_chip(c.name, reset_text(fields[c.name]), c.text) for c in chips],
            class_="kr-circumstances kr-result",
            data_slot=CIRCUMSTANCES_SLOT,
            # Without an answer, hide the row's text that says there are no circumstances.
            data_unknown=not self.answer,
        )

    def _house_rule_flag(self) -> Child:
        """Draw a mark if house numbers touch the answer. An attack has its chips for that."""
        schema = self.form.state.calculator
        if schema.attacker or not (self.answer and schema.house_rules(self.form.inputs)):
            return None
        return tag("span", "mit Hausregel", class_="kr-badge kr-badge--hausregel kr-flag kr-result")

    def _no_answer(self) -> Child:
        """Draw why there is no answer: an unreadable link, wrong inputs, or work under way."""
        if self.form.state.refusal:
            return verdict("Kein Ergebnis", "Dieser Link lässt sich hier nicht lesen.")
        if self.form.mistakes:
            labels = [self.view.label(self.form, field) for field in self.form.mistakes]
            if len(labels) > 1 and len("".join(labels)) > _ROOM_FOR_LABELS:
                labels[1:] = [german.counted(len(labels) - 1, "weiteres Feld", "weitere Felder")]
            return verdict("Kein Ergebnis", f"Prüfe deine Eingabe: {german.listed(labels)}")
        bar = tag("progress", value=round(100 * self.progress), max=100, aria_label="Fortschritt")
        return verdict("Wird berechnet …", bar)

    def _waiting_message(self) -> Html:
        """Draw what the style sheet shows in place of an answer that is out of date."""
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
        """Draw the form, with the `outcome` below its first controls."""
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
            rest: Child
            if form.placement.live or view.shaped_by_inputs:
                rest = grid(form, *view.dice, *main, *folds)
            else:
                # In a built page, the examples' further folds would outweigh its text.
                rest = grid(form, *view.dice, *main), self._stand_ins()
            content = (
                first,
                outcome,
                rest and fold("Weitere Eingaben", (self._fighters(), rest), reveal=wrong),
            )
        # Without a script, a change would leave the old answer standing.
        fields = tag("fieldset", content, disabled=not form.placement.live)
        return tag("form", fields, autocomplete="off", novalidate=True)

    def _stand_ins(self) -> Child:
        """Draw a hidden input for each field without a control, and say that they will come."""
        form = self.form
        inputs = [stand_in(form, f) for f in form.state.calculator.fields if f not in form.drawn]
        note = "Die übrigen Eingaben erscheinen, sobald der Rechner läuft."
        return tag("p", note, inputs, class_="kr-message")

    def _fighters(self) -> Html:
        """Draw the saved fighters' chips and, on an attack's own page, each side's first values."""
        view, form, roster = self.view, self.form, self.roster
        content: Child
        class_, tall = "kr-roster", False
        if not (view.sides and form.placement.standalone):
            content, class_ = (
                roster.titled_chips(form) if roster else None,
                "kr-roster kr-roster--above",
            )
        elif roster and roster.pickers(form):
            content = roster.sides(form, lambda role: view.side(form, role, folded=True))
            tall = roster.is_tall(form)
        else:
            content = view.typed_sides(form)
        return tag("div", content, id=form.id("kaempfer"), class_=class_, data_tall=tall)

    def _explanation(self, results: Results[Any]) -> Child:
        """Draw the findings, the working and the pictures. An example folds all but the working."""
        findings = join(self.view.findings(self.form, results))
        working = join(results.working())
        more = join(join(self.view.pictures(self.form, results)), results.rest())
        if not self.form.placement.standalone:
            return working, (findings or more) and fold("Mehr zum Ergebnis", (findings, more))
        title = tag("p", "So wird gerechnet", class_="kr-title")
        return findings, working and (title, working), more


def reset_text(field: AnyField) -> str:
    """Return the text that resets a field.

    For a reading it is empty, so that `FormState.set` can tell a reset from a choice of the
    default.
    """
    return "" if field in READINGS else field.default_text


def circumstance_chip(name: str, reset: str, text: str) -> Html:
    """Draw a chip that sets the parameter `name` to the text `reset` when it is tapped."""
    return tag(
        "button",
        text,
        type="button",
        class_="kr-circumstance",
        data_clear=name,
        value=reset,
        aria_label=f"{text} entfernen",
    )
