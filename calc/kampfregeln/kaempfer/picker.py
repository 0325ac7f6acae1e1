"""Draws the chips from which a saved fighter is chosen, and remembers recent choices.

A calculator has a set of chips for each role: a place that a fighter takes, such as the attacker.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..storage.entries import SavedFighter
from ..ui.buttons import action_button
from ..ui.controls import chip_text
from ..ui.form import Form
from ..ui.html import Child, Html, join, tag
from ..ui.memory import FLASH, PRIVATE, Memory, remembered_json, remembered_text
from ..ui.roles import Role, recent_entry
from ..ui.save_fold import NAME_ENTRY, ROSTER_ACTION

CHOOSE_ACTION = ROSTER_ACTION + "waehlen"
CHIPS_PER_ROW = 3
# On a phone's first screen there is room for six fighters, each with two weapons.
_MOST_FIGHTERS, MOST_CHIPS = 6, 12


class ArmedFighter(NamedTuple):
    """A saved fighter in one role, with one of his weapons: what one chip stands for.

    `number` is the weapon's index, and `detail` the chip's second line. `params` are all the role's
    values. Those named in `state`, such as his wounds, can change without making him somebody else.
    """

    fighter: SavedFighter
    number: int
    detail: str
    params: dict[str, str]
    state: tuple[str, ...] = ()


class PickerOptions(NamedTuple):
    """All that can be chosen for a role.

    `armed_fighters` has them by `key_of`, and `options` as the options of a list. `room` is the
    number of chips that there may be.
    """

    armed_fighters: dict[str, ArmedFighter]
    options: Html
    room: int


class Picker(NamedTuple):
    """The chips of one role.

    `taken` says for the key of each chip whether the form holds that fighter's values. It has None
    for a chip that adds its fighter instead of choosing him. `followed` is the fighter whom the
    form keeps up with, even if values were changed there.
    """

    role: Role
    offer: PickerOptions
    taken: dict[str, bool | None]
    followed: ArmedFighter | None

    @classmethod
    def of(
        cls,
        role: Role,
        offer: PickerOptions,
        recent: Sequence[str],
        is_taken: Callable[[ArmedFighter], bool | None],
        followed: ArmedFighter | None,
    ) -> "Picker":
        """Give the chips to the `recent` choices, and what room is left to the first saved."""
        known = [key for key in recent if key in offer.armed_fighters]
        likeliest = dict.fromkeys([*known, *islice(offer.armed_fighters, offer.room)])
        shown = islice(likeliest, offer.room)
        return cls(
            role, offer, {key: is_taken(offer.armed_fighters[key]) for key in shown}, followed
        )

    @property
    def chosen(self) -> ArmedFighter | None:
        """The fighter whose values the form holds. Of several, it is the one tapped last."""
        return next(
            (self.offer.armed_fighters[key] for key, taken in self.taken.items() if taken), None
        )

    @property
    def altered(self) -> ArmedFighter | None:
        """The fighter who was chosen, if some of his values have been typed over since."""
        return None if self.chosen else self.followed

    def chips(self, form: Form) -> Html:
        """Draw the chips, and a list of all fighters if not each of them has a chip."""
        role, chosen, armed_fighters = self.role, self.chosen, self.offer.armed_fighters
        altered = self.altered and key_of(self.altered)
        # Chips keep the order in which fighters were saved, so none moves when another is tapped.
        cells: list[Child] = [
            action_button(
                form,
                CHOOSE_ACTION,
                chip_text(armed.fighter.name, "verändert" if key == altered else armed.detail),
                argument=f"{role.key}/{key}",
                class_="kr-chip",
                aria_pressed=None if self.taken[key] is None else str(armed is chosen).lower(),
                data_altered=key == altered,
            )
            for key, armed in armed_fighters.items()
            if key in self.taken
        ]
        if len(armed_fighters) > len(self.taken):
            label = f"{role.title}: alle gespeicherten Kämpfer"
            options = self.offer.options
            cells.append(tag("select", options, data_action=CHOOSE_ACTION, aria_label=label))
        return tag(
            "div",
            cells,
            class_="kr-chips kr-chips--names",
            role="group",
            aria_label=f"{role.title}: gespeicherte Kämpfer",
        )


def key_of(armed: ArmedFighter) -> str:
    """Return the key that names a fighter with one weapon in buttons and in the form's memory."""
    return f"{armed.number}/{armed.fighter.id}"


class ByIdentity:
    """A cache key that compares a tuple of fighters by identity, which costs nothing."""

    def __init__(self, fighters: tuple[SavedFighter, ...]) -> None:
        self.fighters = fighters

    def __hash__(self) -> int:
        return id(self.fighters)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ByIdentity) and other.fighters is self.fighters


@lru_cache(maxsize=4)
def picker_options(
    armed_fighters: Callable[[Role, SavedFighter], Iterable[ArmedFighter]],
    system: str,
    role: Role,
    saved: ByIdentity,
) -> PickerOptions:
    """Return what a role offers: each saved fighter of the system, with each of his weapons."""
    own = [fighter for fighter in saved.fighters if fighter.system == system]
    offered = {key_of(armed): armed for fighter in own for armed in armed_fighters(role, fighter)}
    by_name = sorted(offered.items(), key=lambda pair: pair[1].fighter.name.casefold())
    options = [
        tag("option", f"{armed.fighter.name} · {armed.detail}", value=f"{role.key}/{key}")
        for key, armed in by_name
    ]
    cells = MOST_CHIPS if len(own) <= _MOST_FIGHTERS else _MOST_FIGHTERS
    # If not all fit, the list of all fighters takes the place of one chip.
    room = cells - (len(offered) > cells)
    return PickerOptions(
        offered, join(tag("option", "Weitere", value="", selected=True), options), room
    )


class RosterMemory(Memory):
    """What a calculator remembers about choosing and saving fighters.

    `name` is the name typed for saving. `namesake` is the key of the role that was to be saved
    under a name that is taken, and `changes` are what its values would do to that fighter.
    `just_saved` has the role and values last saved, by which a double tap is recognised.
    """

    name = remembered_text(NAME_ENTRY)
    namesake = remembered_text(FLASH + "namensvetter")
    just_saved = remembered_text(PRIVATE + "gespeichert")
    changes = remembered_json(FLASH + "aenderungen", list[str])

    def recent(self, role: Role) -> list[str]:
        """Return the keys of the fighters last chosen for the role, the latest first."""
        return self.texts.get(recent_entry(role.key), "").splitlines()

    def note(self, role: Role, armed: ArmedFighter) -> None:
        """Remember this fighter as the role's latest choice.

        That gives him a chip if he came from the long list, and tells him from a twin with equal
        values.
        """
        recent = [key_of(armed), *(key for key in self.recent(role) if key != key_of(armed))]
        self.texts[recent_entry(role.key)] = "\n".join(recent[:MOST_CHIPS])
