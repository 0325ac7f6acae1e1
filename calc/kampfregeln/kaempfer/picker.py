"""The chips from which a role's fighter is chosen."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..storage.entries import SavedFighter
from ..ui.controls import action_button, chip_text
from ..ui.form import Form
from ..ui.html import Child, Html, join, tag
from ..ui.keeping import ROSTER_ACTION
from ..ui.roles import Role
from .adapter import Stance

CHOOSE_ACTION = ROSTER_ACTION + "waehlen"
CHIPS_PER_ROW = 3
# On a phone's first screen there is room for six fighters, each with two weapons.
_MOST_FIGHTERS, MOST_CHIPS = 6, 12


class Selection(NamedTuple):
    """Every stance by its key, the same as a list's options, and how many chips there may be."""

    stances: dict[str, Stance]
    options: Html
    room: int


class Picker(NamedTuple):
    """`taken` is None for a chip that adds its fighter instead of choosing him.

    `followed` is the one whom the form keeps up with, even if values were changed there.
    """

    role: Role
    offer: Selection
    taken: dict[str, bool | None]
    followed: Stance | None

    @classmethod
    def of(
        cls,
        role: Role,
        offer: Selection,
        recent: Sequence[str],
        is_taken: Callable[[Stance], bool | None],
        followed: Stance | None,
    ) -> "Picker":
        known = [key for key in recent if key in offer.stances]
        likeliest = dict.fromkeys([*known, *islice(offer.stances, offer.room)])
        shown = islice(likeliest, offer.room)
        return cls(role, offer, {key: is_taken(offer.stances[key]) for key in shown}, followed)

    @property
    def chosen(self) -> Stance | None:
        """Of fighters with equal values, the one who was tapped last."""
        return next((self.offer.stances[key] for key, taken in self.taken.items() if taken), None)

    @property
    def altered(self) -> Stance | None:
        return None if self.chosen else self.followed

    def chips(self, form: Form) -> Html:
        role, chosen, stances = self.role, self.chosen, self.offer.stances
        altered = self.altered and key_of(self.altered)
        # The order of saving, so that no chip moves when another is tapped.
        cells: list[Child] = [
            action_button(
                form,
                CHOOSE_ACTION,
                chip_text(stance.fighter.name, "verändert" if key == altered else stance.detail),
                argument=f"{role.key}/{key}",
                class_="kr-chip",
                aria_pressed=None if self.taken[key] is None else str(stance is chosen).lower(),
                data_altered=key == altered,
            )
            for key, stance in stances.items()
            if key in self.taken
        ]
        if len(stances) > len(self.taken):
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


def key_of(stance: Stance) -> str:
    return f"{stance.number}/{stance.fighter.id}"


class Same:
    """Lets a cache tell fighters by identity, which costs nothing however many there are."""

    def __init__(self, fighters: tuple[SavedFighter, ...]) -> None:
        self.fighters = fighters

    def __hash__(self) -> int:
        return id(self.fighters)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.fighters is self.fighters


@lru_cache(maxsize=4)
def offer_of(
    stances: Callable[[Role, SavedFighter], Iterable[Stance]], system: str, role: Role, saved: Same
) -> Selection:
    own = [fighter for fighter in saved.fighters if fighter.system == system]
    offered = {key_of(stance): stance for fighter in own for stance in stances(role, fighter)}
    by_name = sorted(offered.items(), key=lambda pair: pair[1].fighter.name.casefold())
    options = [
        tag("option", f"{stance.fighter.name} · {stance.detail}", value=f"{role.key}/{key}")
        for key, stance in by_name
    ]
    cells = MOST_CHIPS if len(own) <= _MOST_FIGHTERS else _MOST_FIGHTERS
    # The list of all takes a chip's place.
    room = cells - (len(offered) > cells)
    return Selection(
        offered, join(tag("option", "Weitere", value="", selected=True), options), room
    )
