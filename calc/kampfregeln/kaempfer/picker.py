"""Draws the chips from which a saved fighter is chosen, and remembers recent choices.

A calculator has a set of chips for each role: a place that a fighter takes, such as the attacker.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import islice
from math import ceil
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
    """A saved fighter in one role, with one of his weapons.

    `number` is the weapon's index and `weapon` its name. `detail` is the chip's second line, and
    `params` are all the role's values.
    """

    fighter: SavedFighter
    number: int
    detail: str
    params: dict[str, str]
    weapon: str = ""


class PickerOptions(NamedTuple):
    """All that can be chosen for a role.

    `armed_fighters` has what each chip stands for by `key_of`, and `options` has the same as the
    options of a list. `room` is the number of chips that there may be.
    """

    armed_fighters: dict[str, ArmedFighter]
    options: Html
    room: int


class Picker(NamedTuple):
    """The chips of one role.

    `shown` has what a tap on each chip gives, by the chip's key. `taken` says for each whether the
    form holds that fighter's values, and has None for a chip that adds its fighter instead of
    choosing him. `followed` is the fighter whom the form keeps up with, even if values were changed
    there.
    """

    role: Role
    offer: PickerOptions
    shown: dict[str, ArmedFighter]
    taken: dict[str, bool | None]
    followed: ArmedFighter | None

    @property
    def chosen(self) -> ArmedFighter | None:
        """The fighter whose values the form holds. Of several, it is the one tapped last."""
        return next((self.shown[key] for key, taken in self.taken.items() if taken), None)

    @property
    def altered(self) -> ArmedFighter | None:
        """The fighter who was chosen, if some of his values have been typed over since."""
        return None if self.chosen else self.followed

    def chips(self, form: Form) -> Html:
        """Draw the chips, and a list of all fighters if not each of them has a chip."""
        role, chosen, armed_fighters = self.role, self.chosen, self.offer.armed_fighters
        altered = self.altered and key_of(role, self.altered)
        # Chips keep the order in which fighters were saved, so none moves when another is tapped.
        in_order = ((key, self.shown[key]) for key in armed_fighters if key in self.shown)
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
            for key, armed in in_order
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


def weapon_chips(
    form: Form, role: Role, held: ArmedFighter, weapons: Iterable[ArmedFighter]
) -> Html:
    """Draw a chip for each of the chosen fighter's `weapons`, or nothing if he has only one."""
    chips = [
        action_button(
            form,
            CHOOSE_ACTION,
            tag("span", armed.weapon),
            argument=f"{role.key}/{armed.number}/{armed.fighter.id}",
            class_="kr-chip",
            aria_pressed=str(armed.number == held.number).lower(),
        )
        for armed in sorted(weapons, key=lambda armed: armed.number)
    ]
    label = f"{role.title}: Waffe von {held.fighter.name}"
    row = tag("div", chips, class_="kr-chips kr-weapons", role="group", aria_label=label)
    return row if len(chips) > 1 else Html()


def key_of(role: Role, armed: ArmedFighter) -> str:
    """Return the key of a fighter's chip, which names his weapon unless that is chosen apart."""
    return f"{'' if role.weapons_apart else armed.number}/{armed.fighter.id}"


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
    """Return what a role offers: the system's saved fighters, with each weapon or the first."""
    own = [fighter for fighter in saved.fighters if fighter.system == system]
    most = 1 if role.weapons_apart else None
    offered = {
        key_of(role, armed): armed
        for fighter in own
        for armed in islice(armed_fighters(role, fighter), most)
    }
    by_name = sorted(offered.items(), key=lambda pair: pair[1].fighter.name.casefold())
    options = [
        tag("option", f"{armed.fighter.name} · {armed.detail}", value=f"{role.key}/{key}")
        for key, armed in by_name
    ]
    cells = _most_cells(len({armed.fighter.id for armed in offered.values()}))
    # If not all fit, the list of all fighters takes the place of one chip.
    room = cells - (len(offered) > cells)
    return PickerOptions(
        offered, join(tag("option", "Weitere", value="", selected=True), options), room
    )


def chip_rows(fighters: Iterable[SavedFighter], chips_of: Callable[[SavedFighter], int]) -> int:
    """Return how many rows the picker of these fighters has, given each one's number of chips."""
    # Any further fighters only lengthen the list behind the last cell.
    counted = [*islice(filter(None, map(chips_of, fighters)), _MOST_FIGHTERS + 1)]
    return ceil(min(sum(counted), _most_cells(len(counted))) / CHIPS_PER_ROW)


def _most_cells(fighters: int) -> int:
    return MOST_CHIPS if fighters <= _MOST_FIGHTERS else _MOST_FIGHTERS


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
        recent = [*dict.fromkeys((key_of(role, armed), *self.recent(role)))]
        self.texts[recent_entry(role.key)] = "\n".join(recent[:MOST_CHIPS])
