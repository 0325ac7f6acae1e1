"""Connects a calculator to the saved fighters: choosing one for a role, and saving a role.

A role is a place in a calculator that a fighter takes, such as the attacker.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from ..german import dotted
from ..inputs.errors import InputError
from ..inputs.fields import Lifetime
from ..inputs.schema import fields_with_lifetime, fighter_fields
from ..storage import notices
from ..storage.entries import SavedFighter
from ..storage.errors import DocumentError
from ..storage.store import Store
from ..ui.buttons import action_button
from ..ui.form import Form, Placement, SavedWeapons
from ..ui.html import Child, Html, tag
from ..ui.layout import SideParts
from ..ui.roles import DEFENDER, Role
from ..ui.save_fold import EXAMPLES_ACTION, ROSTER_ACTION, SaveFold
from ..ui.state import FormState
from . import saving, transfer
from .examples import with_examples
from .noted import NotedConditions
from .own_equipment import follow_items, supply_equipment
from .picker import (
    CHIPS_PER_ROW,
    CHOOSE_ACTION,
    MOST_CHIPS,
    ArmedFighter,
    ByIdentity,
    Picker,
    RosterMemory,
    picker_options,
    weapon_chips,
)
from .systems import FIGHTER_VIEWS

_FORGET_ACTION = ROSTER_ACTION + "zustand-loeschen"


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
        """Tell whether the form holds this fighter, or return None where chips add a fighter."""
        return transfer.is_in_form(armed, form.parsed)

    def take(self, role: Role, armed: ArmedFighter) -> None:
        """Put the fighter whose chip was tapped into the role.

        If he is there already, he keeps what he has done in this round. If only his weapon is
        another, the choices for the attack stay too.
        """
        kept, before = [], self._followed(role)
        if before and before.fighter.id == armed.fighter.id:
            kept.append(Lifetime.ROUND)
            kept += [Lifetime.ATTACK] * (role.weapons_apart and before.number != armed.number)
        transfer.take(self.state, role, armed, fields_with_lifetime(self.state.calculator, *kept))

    def note_conditions(self) -> None:
        """Note the condition that the form gives each chosen fighter.

        One who is in both roles may be two of a kind, so nothing is noted for him.
        """
        roles = (role for role in self.roles.values() if role.weapons_apart)
        chosen = [(role, armed) for role in roles if (armed := self._followed(role))]
        for role, armed in chosen:
            saved = self.store.document.fighter(armed.fighter.id)
            if saved and sum(each.fighter.id == saved.id for _, each in chosen) == 1:
                transfer.note_condition(self.state, role, armed, saved)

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
            elif action == _FORGET_ACTION:
                self.follow_fighters()
                NotedConditions(self.state.texts).clear()
                self.follow_fighters()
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

    def weapons(self, form: Form) -> dict[str, SavedWeapons]:
        """Return the weapons of each chosen fighter whose role has them chosen apart."""
        return {
            p.role.key: SavedWeapons(
                held.weapon if p.chosen else "",
                weapon_chips(form, p.role, held, self.armed_fighters(p.role, held.fighter)),
            )
            for p in self.pickers(form)
            if p.role.weapons_apart and (held := p.chosen or p.followed)
        }

    def titled_chips(self, form: Form) -> Child:
        """Draw each role's chips under its title, for above a form that shows all its values."""
        return [tag("div", _title(form, p.role), p.chips(form)) for p in self.pickers(form)]

    def sides(self, form: Form, parts: Callable[[Role], SideParts]) -> list[Html]:
        """Draw each role's chips, with the values among its `parts` folded into a line."""
        return [
            _side(form, picker, parts(picker.role), "".join(self.memory.recent(picker.role)[:1]))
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
        forget = action_button(form, _FORGET_ACTION, "Hier notierte Wunden und Verluste löschen")
        return SaveFold(
            [*self.roles.values()],
            (
                news,
                failed if form.placement.standalone else self.warnings(form),
                notices.set_aside(self.store),
                forget if NotedConditions(self.state.texts).exist else None,
            ),
            offer_examples=all(f.system != system for f in self.store.document.fighters),
        )

    def _choose(self, key: str, number: str, id_: str) -> None:
        """Choose the saved fighter `id_` for the role with this key, with his weapon `number`."""
        role, fighter = self.roles[key], self.store.document.fighter(id_)
        if fighter and (armed := self._armed(role, fighter, number)):
            self.take(role, armed)
            self.memory.note(role, armed)

    def _armed(self, role: Role, saved: SavedFighter, number: str = "") -> ArmedFighter | None:
        """Return a fighter in his noted condition, with the weapon `number` or the likeliest."""
        followed = None if number else self._followed(role)
        if followed and followed.fighter.id == saved.id:
            return followed
        choices = self.armed_fighters(role, NotedConditions(self.state.texts).applied_to(saved))
        return next((armed for armed in choices if number in ("", str(armed.number))), None)

    def _followed(self, role: Role) -> ArmedFighter | None:
        return transfer.chosen_fighter(self.state, role, self.store.document)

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
        # The chips go to the recent choices, and what room is left to the first saved.
        recent = (key for key in self.memory.recent(role) if key in offer.armed_fighters)
        likeliest = dict.fromkeys([*recent, *islice(offer.armed_fighters, offer.room)])
        shown = {key: offer.armed_fighters[key] for key in islice(likeliest, offer.room)}
        if role.weapons_apart:
            shown = {key: self._armed(role, each.fighter) or each for key, each in shown.items()}
        taken = {key: self.is_taken(role, armed, form) for key, armed in shown.items()}
        return Picker(role, offer, shown, taken, self._followed(role))


def _weapon_row(form: Form, role: Role) -> Child:
    """Return the chips of the chosen fighter's weapons. A Taladas defender's go with the parry."""
    weapons = form.saved_weapons.get(role.key)
    return weapons.chips if weapons and role != DEFENDER else None


def _title(form: Form, role: Role) -> Html:
    """Draw a role's title, in a row that has room for the weapons before anyone is chosen."""
    title = tag("span", role.title, class_="kr-label")
    has_room = role.weapons_apart and role != DEFENDER
    return tag("div", title, _weapon_row(form, role), class_="kr-tools") if has_room else title


def _side(form: Form, picker: Picker, parts: SideParts, last_tapped: str) -> Html:
    """Draw a role's chips below a line that sums it up and unfolds into its controls."""
    role, chosen, calculator = picker.role, picker.chosen, form.state.calculator
    wrong = any(field in form.mistakes for field in fighter_fields(calculator, role.key))
    values = FIGHTER_VIEWS[calculator.system].line(role, form.inputs, chosen)
    line = dotted(chosen.fighter.name if chosen else "", *(() if wrong else values))
    summary = tag(
        "summary",
        tag("span", role.title, class_="kr-label"),
        " ",
        tag("span", line, class_="kr-result"),
    )
    # A side with tools leaves a phone's first screen no room for its values, however few the chips.
    starts_open = not (chosen or parts.tools) and len(picker.taken) <= CHIPS_PER_ROW
    fold = tag(
        "details",
        summary,
        parts.values,
        # A new choice gives the fold a new id, which closes it however the visitor had left it.
        id=form.id(f"{role.key}werte-{last_tapped}"),
        class_="kr-fold",
        open=wrong or starts_open,
        data_starts_open=starts_open,
    )
    tools = tag("div", _weapon_row(form, role), parts.tools, class_="kr-tools")
    return tag(
        "div",
        parts.counter,
        picker.chips(form),
        tools if parts.tools else None,
        fold,
        id=form.id(f"{role.key}seite"),
        class_="kr-side",
    )
