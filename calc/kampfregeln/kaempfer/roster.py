"""Saved fighters inside a calculator: choosing one for a role, and saving a role."""

from collections.abc import Iterable, Sequence

from ..calculators.inputs.errors import InputError
from ..storage import notices
from ..storage.entries import SavedFighter
from ..storage.errors import DocumentError
from ..storage.store import Store
from ..ui.controls import Part
from ..ui.form import Form, Setting
from ..ui.html import Child, Html, tag
from ..ui.keeping import EXAMPLES_ACTION, Keeping
from ..ui.roles import Role
from ..ui.state import State
from . import saving, transfer
from .adapter import Stance
from .adapters import ADAPTERS
from .examples import with_examples
from .following import follow_items
from .own_equipment import supply_equipment
from .picker import CHIPS_PER_ROW, CHOOSE_ACTION, MOST_CHIPS, Picker, Same, key_of, offer_of
from .roster_memory import RosterMemory
from .sides import side


class Roster:
    def __init__(self, state: State, store: Store, setting: Setting, roles: Sequence[Role]) -> None:
        self.state, self.store, self.setting = state, store, setting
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
    def stances(role: Role, fighter: SavedFighter) -> Iterable[Stance]:
        return ADAPTERS[fighter.system].stances(role, fighter)

    def is_taken(self, role: Role, stance: Stance, form: Form) -> bool | None:
        """None where a fighter is not chosen but added."""
        tapped = self.memory.recent(role)[:1] == [key_of(stance)]
        return transfer.is_taken(stance, form.parsed, in_any_state=tapped)

    def take(self, role: Role, stance: Stance) -> None:
        transfer.take(self.state, role, stance)

    def follow(self) -> None:
        """Bring the form up to date with the fighters and items that it has chosen."""
        self.follow_fighters()
        follow_items(self.state, self.store.document)

    def follow_fighters(self) -> None:
        for role in self.roles.values():
            transfer.follow_chosen(self.state, role, self.store.document)

    def act(self, action: str, argument: str) -> None:
        form = Form(self.state, self.setting)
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
            notices.News(self.state.texts).trouble = str(error)

    def pickers(self, form: Form) -> list[Picker]:
        if self._pickers[0] is not form:
            roles = self.roles.values()
            self._pickers = form, [p for role in roles if (p := self.picker(form, role))]
        return self._pickers[1]

    def titled(self, form: Form) -> Child:
        """Each role's chips, above a form that shows all its values."""
        return [
            tag("div", tag("span", p.role.title, class_="kr-label"), p.chips(form))
            for p in self.pickers(form)
        ]

    def sides(self, form: Form, parts: Sequence[Part]) -> list[Html]:
        """Each role's chips, with its controls among `parts` folded into a line."""
        return [
            side(form, picker, parts, next(iter(self.memory.recent(picker.role)), ""))
            for picker in self.pickers(form)
        ]

    def is_tall(self, form: Form) -> bool:
        """Whether the chips leave a phone's first screen little room for anything else."""
        return any(len(picker.taken) > MOST_CHIPS - CHIPS_PER_ROW for picker in self.pickers(form))

    def named(self, form: Form) -> set[str]:
        """The parameters that a chosen fighter's name stands for."""
        return {name for p in self.pickers(form) if p.chosen for name in p.chosen.params}

    def warnings(self, form: Form) -> Child:
        return list(notices.warnings(self.store, form.setting.root)) if self.roles else None

    def keeping(self, form: Form) -> Keeping:
        question = saving.question(form)
        news = notices.News(self.state.texts).message(
            self.store, form.id("kaempfer-meldung"), question
        )
        # The warning on top is far from the button that was just pressed.
        failed: Child = tag(
            "p", "Nicht gespeichert, siehe oben.", class_="kr-message kr-message--bad"
        )
        if not self.store.failure:
            failed = None
        system = self.system
        return Keeping(
            [*self.roles.values()],
            (
                news,
                failed if form.setting.standalone else self.warnings(form),
                notices.set_aside(self.store),
            ),
            offer_examples=all(f.system != system for f in self.store.document.fighters),
        )

    def _choose(self, key: str, number: str, id_: str) -> None:
        role, fighter = self.roles[key], self.store.document.fighter(id_)
        if not fighter:
            return
        for stance in self.stances(role, fighter):
            if str(stance.number) == number:
                self.take(role, stance)
                self.memory.note(role, stance)

    def save(self, form: Form, role: Role, action: str) -> None:
        saving.save(self.store, form, role, action)

    def picker(self, form: Form, role: Role) -> Picker | None:
        offer = offer_of(self.stances, self.system, role, Same(self.store.document.fighters))
        if not offer.stances:
            return None
        followed = transfer.chosen_stance(self.state, role, self.store.document)
        return Picker.of(
            role, offer, self.memory.recent(role), lambda s: self.is_taken(role, s, form), followed
        )
