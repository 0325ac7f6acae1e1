"""Saved fighters inside a calculator: choosing one for a side, and saving a side."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import islice

from ..calculators.errors import InputError
from ..calculators.german import listed, quoted
from ..saved.document import named_apart
from ..saved.errors import DocumentError
from ..saved.examples import with_examples
from ..saved.fighters import SavedFighter
from ..saved.sheets import FIGHTER_SHEETS, NAME
from ..saved.store import Store
from . import storage_notices as notices
from . import transfer
from .controls import action_button, chip_text
from .form import Form, Setting
from .html import Child, Html, join, tag
from .keeping import EXAMPLES_ACTION, NAME_ENTRY, ROSTER_ACTION, SAVE_ACTION, Keeping
from .own_equipment import supply_equipment
from .sides import LINEUP, Side, sides_of
from .state import FLEETING, PRIVATE, State
from .transfer import Stance

_CHOOSE = ROSTER_ACTION + "waehlen"
_UPDATE = ROSTER_ACTION + "aktualisieren"
_SAVE_ANOTHER = ROSTER_ACTION + "weiterer"
_NAMESAKE = FLEETING + "namensvetter"
_JUST_SAVED = PRIVATE + "gespeichert"
_MOST_CHIPS = 6


class Roster:
    def __init__(self, state: State, store: Store, setting: Setting) -> None:
        self.state, self.store, self.setting = state, store, setting
        supply_equipment(state, store.document)
        self.sides = {side.key: side for side in sides_of(state.calculator)}

    @property
    def system(self) -> str:
        return self.state.calculator.system

    @staticmethod
    def stances(side: Side, fighter: SavedFighter) -> Iterable[Stance]:
        return transfer.stances(side, fighter)

    def is_taken(self, stance: Stance, form: Form) -> bool | None:
        """None where a fighter is not chosen but added."""
        return transfer.is_taken(stance, form.reading)

    def take(self, side: Side, stance: Stance) -> None:
        transfer.take(self.state, side, stance)

    def act(self, action: str, argument: str) -> None:
        form = Form(self.state, self.setting)
        try:
            if action == _CHOOSE:
                self._choose(*argument.split("/", 2))
            elif action == EXAMPLES_ACTION:
                self.store.save(with_examples(self.store.document, self.system).document)
                self.state.focus = form.id("kaempfer")
            else:
                self.save(form, self.sides[argument], action)
        except (DocumentError, InputError) as error:
            notices.complain(self.state.texts, error)

    def pickers(self, form: Form) -> Child:
        return [self.picker(form, side) for side in self.sides.values()]

    def warnings(self, form: Form) -> Child:
        return list(notices.warnings(self.store, form.setting.root)) if self.sides else None

    def keeping(self, form: Form) -> Keeping:
        texts, question = self.state.texts, None
        if _NAMESAKE in texts:
            choices = {_UPDATE: "Werte übernehmen", _SAVE_ANOTHER: "Zusätzlich speichern"}
            buttons = [action_button(form, *c, argument=texts[_NAMESAKE]) for c in choices.items()]
            name = quoted(texts.get(NAME_ENTRY, "").strip())
            question = tag("p", f"{name} gibt es schon."), tag("div", buttons, class_="kr-pair")
        news = notices.message(texts, self.store, form.id("kaempfer-meldung"), question)
        # The warning on top is far from the button that was just pressed.
        failed: Child = tag(
            "p", "Nicht gespeichert, siehe oben.", class_="kr-message kr-message--bad"
        )
        if not self.store.failure:
            failed = None
        system = self.system
        return Keeping(
            (
                news,
                failed if form.setting.standalone else self.warnings(form),
                notices.set_aside(self.store),
            ),
            offer_examples=all(f.system != system for f in self.store.document.fighters),
        )

    def _choose(self, key: str, number: str, id_: str) -> None:
        side, fighter = self.sides[key], self.store.document.find(id_)
        if not isinstance(fighter, SavedFighter):
            return
        for stance in self.stances(side, fighter):
            if str(stance.number) == number:
                self.take(side, stance)
                self._remember(side, stance)

    def _remember(self, side: Side, stance: Stance) -> None:
        """One chosen from the long list becomes a chip, and tells twins with equal values apart."""
        recent = [_key(stance), *(k for k in self._recent(side) if k != _key(stance))]
        self.state.texts[f"{PRIVATE}zuletzt-{side.key}"] = "\n".join(recent[:_MOST_CHIPS])

    def _recent(self, side: Side) -> list[str]:
        return self.state.texts.get(f"{PRIVATE}zuletzt-{side.key}", "").splitlines()

    def save(self, form: Form, side: Side, action: str) -> None:
        texts, document = self.state.texts, self.store.document
        if wrong := transfer.mistakes_in(side, self.state, form.mistakes):
            labels = listed([field.full_label for field in wrong])
            raise DocumentError(f"Prüfe erst deine Eingabe: {labels}.")
        values = f"{side.key} {form.link}"
        if NAME_ENTRY not in texts and texts.get(_JUST_SAVED) == values:
            notices.tell_saved(texts, "Diese Werte sind gespeichert und stehen oben zur Wahl.")
            return
        blank = SavedFighter.of(FIGHTER_SHEETS[side.system], {NAME.name: texts.get(NAME_ENTRY)})
        same = (f for f in document.fighters if (f.sheet, f.name) == (blank.sheet, blank.name))
        namesake = next(same, None)
        if namesake and action == SAVE_ACTION:
            texts[_NAMESAKE] = side.key
            return
        base = namesake if action == _UPDATE else None
        base = base or named_apart(blank, document.names(blank))
        number, _, chosen = next(iter(self._recent(side)), "").partition("/")
        fighter = transfer.filled_in(
            side, form.reading, base, int(number) if chosen == base.id else None
        )
        self.store.save(document.put(fighter).with_equipment_of(fighter))
        for stance in transfer.stances(side, fighter):
            if transfer.is_taken(stance, form.reading):
                self._remember(side, stance)
        texts.pop(NAME_ENTRY, None)
        texts[_JUST_SAVED] = values
        notices.tell_saved(texts, f"„{fighter.name}“ ist gespeichert und steht oben zur Wahl.")

    def picker(self, form: Form, side: Side) -> Child:
        offered, options = _offer(self.stances, side, _Same(self.store.document.fighters))
        if not offered:
            return None
        recent = [key for key in self._recent(side) if key in offered]
        likeliest = list(dict.fromkeys([*recent, *islice(offered, _MOST_CHIPS)]))[:_MOST_CHIPS]
        taken = {key: self.is_taken(offered[key], form) for key in likeliest}
        first = next((key for key in likeliest if taken[key]), None)
        # The order of saving, so that no chip moves when another is tapped.
        chips = [
            _chip(form, side, offered[k], taken[k] and k == first)
            for k in offered
            if k in likeliest
        ]
        title = tag("span", side.title, class_="kr-label")
        more = None
        if len(offered) > _MOST_CHIPS:
            label = f"{side.title}: alle gespeicherten Kämpfer"
            more = tag("select", options, data_action=_CHOOSE, aria_label=label)
        return tag(
            "div",
            tag("div", title, more, class_="kr-heading"),
            tag("div", chips, class_="kr-chips kr-chips--names"),
            role="group",
            aria_label=f"{side.title}: gespeicherte Kämpfer",
        )


def roster_for(state: State, store: Store, setting: Setting) -> Roster:
    if any(side.key == LINEUP for side in sides_of(state.calculator)):
        from .lineup_roster import LineupRoster

        return LineupRoster(state, store, setting)
    return Roster(state, store, setting)


def _key(stance: Stance) -> str:
    return f"{stance.number}/{stance.fighter.id}"


def _chip(form: Form, side: Side, stance: Stance, pressed: bool | None) -> Html:
    return action_button(
        form,
        _CHOOSE,
        chip_text(stance.fighter.name, stance.detail),
        argument=f"{side.key}/{_key(stance)}",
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
    stances: Callable[[Side, SavedFighter], Iterable[Stance]], side: Side, saved: _Same
) -> tuple[dict[str, Stance], Html]:
    own = (fighter for fighter in saved.fighters if fighter.system == side.system)
    offered = {_key(stance): stance for f in own for stance in stances(side, f)}
    by_name = sorted(offered.items(), key=lambda pair: pair[1].fighter.name.casefold())
    options = [
        tag("option", f"{stance.fighter.name} · {stance.detail}", value=f"{side.key}/{key}")
        for key, stance in by_name
    ]
    return offered, join(tag("option", "Alle Kämpfer", value="", selected=True), options)
