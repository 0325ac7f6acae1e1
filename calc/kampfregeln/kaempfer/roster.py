"""Connects a calculator to the saved fighters: choosing one for a role, and saving a role.

A role is a place in a calculator that a fighter takes, such as the attacker.
"""

from collections.abc import Iterable, Sequence

from ..german import dotted
from ..inputs.errors import InputError
from ..inputs.schema import fighter_fields
from ..storage import notices
from ..storage.entries import SavedFighter
from ..storage.errors import DocumentError
from ..storage.store import Store
from ..ui.controls import FormPart
from ..ui.form import Form, Placement
from ..ui.html import Child, Html, tag
from ..ui.layout import first_controls, grid
from ..ui.roles import Role
from ..ui.save_fold import EXAMPLES_ACTION, SaveFold
from ..ui.state import FormState
from . import saving, transfer
from .examples import with_examples
from .own_equipment import follow_items, supply_equipment
from .picker import (
    CHIPS_PER_ROW,
    CHOOSE_ACTION,
    MOST_CHIPS,
    ArmedFighter,
    ByIdentity,
    Picker,
    RosterMemory,
    key_of,
    picker_options,
)
from .systems import FIGHTER_VIEWS


class Roster:
    """The saved fighters and items as one calculator uses them during a request.

    `reihenfolge` and `gefecht`, which hold lists of fighters, each have a subclass.
    """

    def __init__(
        self, state: FormState, store: Store, placement: Placement, roles: Sequence[Role]
    ) -> None:
        self.state, self.store, self.placement = state, store, placement
        self.roles = {role.key: role for role in roles}
        self._pickers: tuple[Form | None, list[Picker]] = None, []
        supply_equipment(state, store.document)

    @property
    def system(self) -> str:
        return self.state.calculator.system

    @property
    def memory(self) -> RosterMemory:
        return RosterMemory(self.state.texts)

    @staticmethod
    def armed_fighters(role: Role, fighter: SavedFighter) -> Iterable[ArmedFighter]:
        """Return the choices that one saved fighter offers for the role."""
        return FIGHTER_VIEWS[fighter.system].armed_fighters(role, fighter)

    def is_taken(self, role: Role, armed: ArmedFighter, form: Form) -> bool | None:
        """Tell whether the form holds this fighter, or return None where chips add a fighter.

        The one who was tapped last still counts when his wounds or the like were changed in the
        form.
        """
        tapped = self.memory.recent(role)[:1] == [key_of(armed)]
        return transfer.is_in_form(armed, form.parsed, in_any_state=tapped)

    def take(self, role: Role, armed: ArmedFighter) -> None:
        """Put the fighter whose chip was tapped into the role."""
        transfer.take(self.state, role, armed)

    def follow(self) -> None:
        """Bring the form up to date with the fighters and items that it has chosen."""
        self.follow_fighters()
        follow_items(self.state, self.store.document)

    def follow_fighters(self) -> None:
        """Bring each role up to date with the saved fighter that it was filled from."""
        for role in self.roles.values():
            transfer.follow_chosen(self.state, role, self.store.document)

    def act(self, action: str, argument: str) -> None:
        """Carry out one of the roster's buttons. An error becomes the form's message."""
        form = Form(self.state, self.placement)
        try:
            if action == CHOOSE_ACTION:
                self._choose(*argument.split("/", 2))
            elif action == EXAMPLES_ACTION:
                self.store.save(with_examples(self.store.document, self.system))
                self.state.focus = form.id("kaempfer")
            elif action == saving.UNDO_ACTION:
                saving.undo(self.store, form)
            else:
                self.save(form, self.roles[argument], action)
        except (DocumentError, InputError) as error:
            notices.StatusMessage(self.state.texts).trouble = str(error)

    def pickers(self, form: Form) -> list[Picker]:
        """Return the picker of each role that has a fighter to offer, cached for this form."""
        if self._pickers[0] is not form:
            roles = self.roles.values()
            self._pickers = form, [p for role in roles if (p := self.picker(form, role))]
        return self._pickers[1]

    def titled_chips(self, form: Form) -> Child:
        """Draw each role's chips under its title, for above a form that shows all its values."""
        return [
            tag("div", tag("span", p.role.title, class_="kr-label"), p.chips(form))
            for p in self.pickers(form)
        ]

    def sides(self, form: Form, parts: Sequence[FormPart]) -> list[Html]:
        """Draw each role's chips, with its controls among `parts` folded into a line."""
        return [
            _side(form, picker, parts, next(iter(self.memory.recent(picker.role)), ""))
            for picker in self.pickers(form)
        ]

    def is_tall(self, form: Form) -> bool:
        """Tell whether the chips leave a phone's first screen little room for anything else."""
        return any(len(picker.taken) > MOST_CHIPS - CHIPS_PER_ROW for picker in self.pickers(form))

    def chosen_params(self, form: Form) -> set[str]:
        """Return the parameters that a chosen fighter's name stands for."""
        return {name for p in self.pickers(form) if p.chosen for name in p.chosen.params}

    def warnings(self, form: Form) -> Child:
        """Draw the alerts about the storage, if this calculator can save anything."""
        return list(notices.warnings(self.store, form.placement.root)) if self.roles else None

    def save_fold(self, form: Form) -> SaveFold:
        """Return the fold for saving a role, with the messages and questions that go into it."""
        question = saving.question(form)
        news = notices.StatusMessage(self.state.texts).message(
            self.store, form.id("kaempfer-meldung"), question
        )
        # Point to the warning at the top, which is far from the button that was just pressed.
        failed: Child = tag(
            "p", "Nicht gespeichert, siehe oben.", class_="kr-message kr-message--bad"
        )
        if not self.store.failure:
            failed = None
        system = self.system
        return SaveFold(
            [*self.roles.values()],
            (
                news,
                failed if form.placement.standalone else self.warnings(form),
                notices.set_aside(self.store),
            ),
            offer_examples=all(f.system != system for f in self.store.document.fighters),
        )

    def _choose(self, key: str, number: str, id_: str) -> None:
        """Choose the saved fighter `id_` with his weapon `number` for the role with this key."""
        role, fighter = self.roles[key], self.store.document.fighter(id_)
        if not fighter:
            return
        for armed in self.armed_fighters(role, fighter):
            if str(armed.number) == number:
                self.take(role, armed)
                self.memory.note(role, armed)

    def save(self, form: Form, role: Role, action: str) -> None:
        """Carry out a button that saves the role."""
        saving.save(self.store, form, role, action)

    def picker(self, form: Form, role: Role) -> Picker | None:
        """Return the role's picker, or None if no saved fighter can take the role."""
        offer = picker_options(
            self.armed_fighters, self.system, role, ByIdentity(self.store.document.fighters)
        )
        if not offer.armed_fighters:
            return None
        followed = transfer.chosen_fighter(self.state, role, self.store.document)
        return Picker.of(
            role,
            offer,
            self.memory.recent(role),
            lambda armed: self.is_taken(role, armed, form),
            followed,
        )


def _side(form: Form, picker: Picker, parts: Sequence[FormPart], last_tapped: str) -> Html:
    """Draw a role's chips above a line that sums it up and unfolds into its controls."""
    role, chosen, calculator = picker.role, picker.chosen, form.state.calculator
    own = fighter_fields(calculator, role.key)
    controls = [control for control in first_controls(*parts).values() if control.field in own]
    wrong = any(control.field in form.mistakes for control in controls)
    values = FIGHTER_VIEWS[calculator.system].line(role, form.inputs, chosen=bool(chosen))
    line = dotted(chosen.fighter.name if chosen else "", *(() if wrong else values))
    summary = tag(
        "summary",
        tag("span", role.title, class_="kr-label"),
        " ",
        tag("span", line, class_="kr-result"),
    )
    starts_open = not chosen and len(picker.taken) <= CHIPS_PER_ROW
    fold = tag(
        "details",
        summary,
        grid(form, *controls),
        # A new choice gives the fold a new id, which closes it however the visitor had left it.
        id=form.id(f"{role.key}werte-{last_tapped}"),
        class_="kr-fold",
        open=wrong or starts_open,
        data_starts_open=starts_open,
    )
    return tag("div", picker.chips(form), fold, id=form.id(f"{role.key}seite"), class_="kr-side")
