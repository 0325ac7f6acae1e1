"""Saved fighters inside a calculator: choosing one for a role, and saving a role."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import islice

from ...calculators.german import listed, quoted
from ...calculators.inputs.errors import InputError
from ...calculators.inputs.fields import written
from ...saved.document import named_apart
from ...saved.entries import SavedFighter
from ...saved.errors import DocumentError
from ...saved.examples import with_examples
from ...saved.schema import NAME
from ...saved.store import Store
from ...saved.systems import fighter_schema
from .. import notices
from ..adapter import Stance, adapter_of
from ..kit.controls import action_button, chip_text
from ..kit.form import Form, Setting
from ..kit.html import Child, Html, join, tag
from ..kit.memory import FLEETING, PRIVATE, Memory, kept_text
from ..kit.role import Role
from ..kit.state import State
from ..own_equipment import supply_equipment
from . import transfer
from .keeping import EXAMPLES_ACTION, NAME_ENTRY, ROSTER_ACTION, SAVE_ACTION, Keeping

_CHOOSE = ROSTER_ACTION + "waehlen"
_UPDATE = ROSTER_ACTION + "aktualisieren"
_SAVE_ANOTHER = ROSTER_ACTION + "weiterer"
_MOST_CHIPS = 6


class RosterMemory(Memory):
    """`namesake` is the role whose name is taken. `just_saved` tells a double tap."""

    name = kept_text(NAME_ENTRY)
    namesake = kept_text(FLEETING + "namensvetter")
    just_saved = kept_text(PRIVATE + "gespeichert")

    def recent(self, role: Role) -> list[str]:
        return self.texts.get(f"{PRIVATE}zuletzt-{role.key}", "").splitlines()

    def note(self, role: Role, stance: Stance) -> None:
        """One chosen from the long list becomes a chip, and tells twins with equal values apart."""
        recent = [_key(stance), *(key for key in self.recent(role) if key != _key(stance))]
        self.texts[f"{PRIVATE}zuletzt-{role.key}"] = "\n".join(recent[:_MOST_CHIPS])


class Roster:
    def __init__(self, state: State, store: Store, setting: Setting, roles: Sequence[Role]) -> None:
        self.state, self.store, self.setting = state, store, setting
        self.roles = {role.key: role for role in roles}
        supply_equipment(state, store.document)

    @property
    def system(self) -> str:
        return self.state.calculator.system

    @property
    def memory(self) -> RosterMemory:
        return RosterMemory(self.state.texts)

    @staticmethod
    def stances(role: Role, fighter: SavedFighter) -> Iterable[Stance]:
        return adapter_of(fighter.system).stances(role, fighter)

    def tell_saved(self, text: str) -> None:
        news = notices.News(self.state.texts)
        news.text, news.saved = text, True

    def is_taken(self, stance: Stance, form: Form) -> bool | None:
        """None where a fighter is not chosen but added."""
        return transfer.is_taken(stance, form.parsed)

    def take(self, role: Role, stance: Stance) -> None:
        transfer.take(self.state, adapter_of(self.system), role, stance)

    def act(self, action: str, argument: str) -> None:
        form = Form(self.state, self.setting)
        try:
            if action == _CHOOSE:
                self._choose(*argument.split("/", 2))
            elif action == EXAMPLES_ACTION:
                self.store.save(with_examples(self.store.document, self.system).document)
                self.state.focus = form.id("kaempfer")
            else:
                self.save(form, self.roles[argument], action)
        except (DocumentError, InputError) as error:
            notices.News(self.state.texts).trouble = str(error)

    def pickers(self, form: Form) -> Child:
        return [self.picker(form, role) for role in self.roles.values()]

    def warnings(self, form: Form) -> Child:
        return list(notices.warnings(self.store, form.setting.root)) if self.roles else None

    def keeping(self, form: Form) -> Keeping:
        memory, question = self.memory, None
        if memory.namesake is not None:
            choices = {_UPDATE: "Werte übernehmen", _SAVE_ANOTHER: "Zusätzlich speichern"}
            buttons = [action_button(form, *c, argument=memory.namesake) for c in choices.items()]
            name = quoted((memory.name or "").strip())
            question = tag("p", f"{name} gibt es schon."), tag("div", buttons, class_="kr-pair")
        news = notices.News(memory.texts).message(self.store, form.id("kaempfer-meldung"), question)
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
        role, fighter = self.roles[key], self.store.document.find(id_)
        if not isinstance(fighter, SavedFighter):
            return
        for stance in self.stances(role, fighter):
            if str(stance.number) == number:
                self.take(role, stance)
                self.memory.note(role, stance)

    def save(self, form: Form, role: Role, action: str) -> None:
        memory, document, adapter = self.memory, self.store.document, adapter_of(self.system)
        own = adapter.fields_of(role, self.state.calculator)
        if wrong := [field for field in own if field in form.mistakes]:
            labels = listed([field.full_label for field in wrong])
            raise DocumentError(f"Prüfe erst deine Eingabe: {labels}.")
        values = f"{role.key} {form.link}"
        if memory.name is None and memory.just_saved == values:
            self.tell_saved("Diese Werte sind gespeichert und stehen oben zur Wahl.")
            return
        blank = SavedFighter.of(fighter_schema(self.system), {NAME.name: memory.name})
        same = (f for f in document.fighters if (f.schema, f.name) == (blank.schema, blank.name))
        namesake = next(same, None)
        if namesake and action == SAVE_ACTION:
            memory.namesake = role.key
            return
        base = namesake if action == _UPDATE else None
        base = base or named_apart(blank, document.names(blank))
        number, _, chosen = next(iter(self.memory.recent(role)), "").partition("/")
        held = int(number) if chosen == base.id else None
        fighter = base.changed(written(adapter.changes(role, form.parsed, base, held)))
        self.store.save(document.put(fighter).with_equipment_of(fighter))
        for stance in adapter.stances(role, fighter):
            if transfer.is_taken(stance, form.parsed):
                self.memory.note(role, stance)
        memory.name, memory.just_saved = None, values
        self.tell_saved(f"„{fighter.name}“ ist gespeichert und steht oben zur Wahl.")

    def picker(self, form: Form, role: Role) -> Child:
        offered, options = _offer(
            self.stances, self.system, role, _Same(self.store.document.fighters)
        )
        if not offered:
            return None
        recent = [key for key in self.memory.recent(role) if key in offered]
        likeliest = list(dict.fromkeys([*recent, *islice(offered, _MOST_CHIPS)]))[:_MOST_CHIPS]
        taken = {key: self.is_taken(offered[key], form) for key in likeliest}
        first = next((key for key in likeliest if taken[key]), None)
        # The order of saving, so that no chip moves when another is tapped.
        chips = [
            _chip(form, role, offered[k], taken[k] and k == first)
            for k in offered
            if k in likeliest
        ]
        title = tag("span", role.title, class_="kr-label")
        more = None
        if len(offered) > _MOST_CHIPS:
            label = f"{role.title}: alle gespeicherten Kämpfer"
            more = tag("select", options, data_action=_CHOOSE, aria_label=label)
        return tag(
            "div",
            tag("div", title, more, class_="kr-heading"),
            tag("div", chips, class_="kr-chips kr-chips--names"),
            role="group",
            aria_label=f"{role.title}: gespeicherte Kämpfer",
        )


def _key(stance: Stance) -> str:
    return f"{stance.number}/{stance.fighter.id}"


def _chip(form: Form, role: Role, stance: Stance, pressed: bool | None) -> Html:
    return action_button(
        form,
        _CHOOSE,
        chip_text(stance.fighter.name, stance.detail),
        argument=f"{role.key}/{_key(stance)}",
        class_="kr-chip",
        aria_pressed=None if pressed is None else str(pressed).lower(),
    )


class _Same:
    """Lets a cache tell fighters by identity, which costs nothing however many there are."""

    def __init__(self, fighters: tuple[SavedFighter, ...]) -> None:
        self.fighters = fighters

    def __hash__(self) -> int:
        return id(self.fighters)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.fighters is self.fighters


@lru_cache(maxsize=4)
def _offer(
    stances: Callable[[Role, SavedFighter], Iterable[Stance]], system: str, role: Role, saved: _Same
) -> tuple[dict[str, Stance], Html]:
    own = (fighter for fighter in saved.fighters if fighter.system == system)
    offered = {_key(stance): stance for f in own for stance in stances(role, f)}
    by_name = sorted(offered.items(), key=lambda pair: pair[1].fighter.name.casefold())
    options = [
        tag("option", f"{stance.fighter.name} · {stance.detail}", value=f"{role.key}/{key}")
        for key, stance in by_name
    ]
    return offered, join(tag("option", "Alle Kämpfer", value="", selected=True), options)
