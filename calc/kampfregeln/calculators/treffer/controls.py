"""The controls of `treffer`. A Taladas turn at the Spieltisch uses some of them too."""

from collections.abc import Iterator

from ... import german
from ...inputs.fields import AnyField, Inputs
from ...inputs.readings import HOUSE, house_numbers_of, marked
from ...inputs.taladas.attack import KW_SOURCE, PARRY, PARRY_ROLL, PARRY_SKILL, ROLL, attack_of
from ...inputs.taladas.fighter import DEFENDER, FOUR_VALUES, SHIELD_VALUE
from ...rules.taladas import RANGE_BANDS, Aim, Attack, range_band
from ...ui.controls import Chips, Control, FormPart, Stepper, chip_text
from ...ui.dice import roll_button
from ...ui.form import Form
from ...ui.html import Child, Html, join, tag

# The `data-slot` in which the slide rule shows the KW from four values until Python runs.
KW_SLOT = "kw"
FOOTNOTE = " *\u202fHausregel"


def modifier_label(number: AnyField, inputs: Inputs) -> str:
    """Write a chip's modifier, with an asterisk if it is the group's own."""
    return german.signed(inputs[number]) + "*" * inputs.changed(number)


def _modifier(form: Form, house_number: str) -> Html:
    """Draw a chip's modifier, in a slot that the slide rule can fill."""
    number = HOUSE[house_number]
    text = modifier_label(number, form.readings)
    return tag("span", text, class_="kr-modifier", data_slot=number.name)


def _footnote(form: Form, rule: str) -> Html:
    """Draw the slot that explains the asterisks on this rule's chips, if there are any."""
    text = FOOTNOTE * any(map(form.readings.changed, house_numbers_of(rule)))
    return tag("span", text, class_="kr-modifier kr-footnote", data_slot=rule)


class Aims(Chips):
    """A chip for each aim, with its modifier."""

    def caption(self, form: Form) -> Child:
        return super().caption(form), _footnote(form, self.field.rule)

    def draw(self, form: Form) -> Child:
        chips = []
        for aim in Aim:
            modifier = _modifier(form, aim.house_number) if aim.house_number else "0"
            chosen = aim is form.inputs[self.field]
            chips.append(self.chip(form, aim.value, chip_text(aim.label, modifier), chosen))
        return self.radio_group(form, chips)


class Range(Control):
    """A chip for melee and for each band, and a field for the exact distance."""

    always_wide = True

    def draw(self, form: Form) -> Child:
        metres, valid = form.inputs[self.field], self.field not in form.mistakes
        chips = [self._chip("", "Nahkampf", "0", valid and metres is None)]
        chips += [
            self._chip(
                str(band.up_to),
                (tag("span", "bis ", class_="kr-range__bis"), f"{band.up_to}{german.NBSP}m"),
                _modifier(form, band.house_number),
                metres is not None and range_band(metres) is band,
            )
            for band in RANGE_BANDS
        ]
        exact = tag("span", self.text_input(form, "decimal"), "m", class_="kr-unit")
        choices = tag("div", chips, exact, class_="kr-range", role="group", aria_label="Reichweite")
        return self.label_tag(form), choices

    def caption(self, form: Form) -> Child:
        return super().caption(form), _footnote(form, self.field.rule)

    def _chip(self, value: str, label: Child, detail: Child, pressed: bool) -> Html:
        return tag(
            "button",
            chip_text(label, detail),
            type="button",
            class_="kr-chip",
            data_set=self.field.name,
            value=value,
            aria_pressed="true" if pressed else "false",
        )


class Parries(Chips):
    """A card for each way to parry, with the chance to hit that it leaves."""

    def attack(self, form: Form, parry: str) -> Attack | None:
        """Return the attack against this parry, or None if the inputs do not tell it.

        The Spieltisch overrides this and the next two methods with what its fight knows.
        """
        inputs = form.inputs.without(PARRY)
        inputs[PARRY] = parry
        is_wrong = form.parsed.errors.keys() & {PARRY_SKILL, SHIELD_VALUE}
        return attack_of(inputs) if form.answerable and not is_wrong else None

    def weapon(self, form: Form) -> str:
        """Name the weapon that the defender would parry with, or return "" if it is not known."""
        saved = form.saved_weapons.get(DEFENDER)
        return saved.chosen if saved else ""

    def is_possible(self, parry: str) -> bool:
        return True

    def draw(self, form: Form) -> Child:
        cards = []
        for option in self.options(form):
            possible, figures = self.is_possible(option.id), None
            if possible and (attack := self.attack(form, option.id)):
                value = f"Paradewert {attack.parry_value}" if attack.parry else "kostet nichts"
                value = marked(value, attack.parries_by_house_rule)
                chance = tag("b", german.percent(attack.odds.hit))
                figures = tag("small", " ", value), tag("small", " ", chance, " Treffer")
            label = (option.id == "waffe" and self.weapon(form)) or option.label
            content = tag("span", label), tag("span", figures, class_="kr-result")
            chosen = option.id == self.chosen(form)
            cards.append(self.chip(form, option.id, content, chosen, disabled=not possible))
        return tag("div", self.radio_group(form, cards), class_="kr-parries")


class ParryWeapons(FormPart):
    """The chips of a saved defender's weapons, while he parries with one."""

    def controls(self) -> Iterator[Control]:
        return iter(())

    def render(self, form: Form) -> Child:
        saved = form.saved_weapons.get(DEFENDER)
        shown = saved and saved.chips and form.inputs[PARRY] == "waffe"
        return tag("div", saved.chips, class_="kr-wide") if saved and shown else None


def roll_limits(*limits: Html) -> Child:
    """Draw what to roll, given the highest success of each roll in the order they are rolled."""
    *first, last = limits
    if first:
        return tag("small", "Erst höchstens "), first, tag("small", ", dann höchstens "), last
    return "Würfle ", last, " oder weniger"


class KwStepper(Stepper):
    """The stepper for the KW. While the four values are entered, their KW stands in its place."""

    def render(self, form: Form) -> Child:
        if self.field in form.drawn:
            return None
        known = form.mistakes.keys().isdisjoint(FOUR_VALUES)
        value = attack_of(form.inputs).kw if known else None
        worked_out = tag(
            "div",
            tag("span", self.field.label, class_="kr-label"),
            tag("p", tag("b", value, class_="kr-result", data_slot=KW_SLOT), class_="kr-readout"),
            id=form.id("kw-berechnet"),
            class_="kr-field",
            hidden=not form.inputs[KW_SOURCE],
            data_when=f"{KW_SOURCE.name}={KW_SOURCE.kind.write(True)}",
        )
        return join(super().render(form), worked_out)


class PercentileDie(Control):
    """An input for a roll of the W100, with a button that rolls it."""

    always_wide = True

    def draw(self, form: Form) -> Child:
        button: Child = roll_button(form, self.field)
        if self.field is ROLL and is_stopped(form.inputs):
            button = tag("p", "Entfällt: Der Angriff ist vorbei.", class_="kr-message kr-result")
        row = self.text_input(form, "numeric"), button
        return self.label_tag(form), tag("div", row, class_="kr-pair kr-pair--level")


def is_stopped(inputs: Inputs) -> bool:
    """Tell whether the roll against the parry has ended the attack."""
    roll = inputs[PARRY_ROLL]
    return bool(roll and attack_of(inputs).stopped_by(roll))
