"""Holds what one rendering of a form needs: its place on the page, and its inputs once read."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..inputs.errors import InputError, OtherDieError, UnfinishedError
from ..inputs.fields import AnyField, Inputs, Lifetime
from ..inputs.query import calculator_page, write_query
from .html import Html
from .state import FormState, read_readings


@dataclass(frozen=True)
class Placement:
    """A calculator's place on a page, and how it is drawn there."""

    # Starts the id of each of its elements.
    uid: str
    # The relative address of the site's root.
    root: str
    # The fields that an embedded example shows first.
    focus: tuple[str, ...] = ()
    # It is on its own page, and not an example embedded in another.
    standalone: bool = False
    # It is drawn in the browser, and not at build time.
    live: bool = False
    # The pictures are left for a later request.
    skip_pictures: bool = False


class SavedWeapons(NamedTuple):
    """A saved fighter's weapons in a role: the name of the chosen one, and a chip for each."""

    chosen: str
    chips: Html


class Form:
    """A form's state and its parsed inputs, for one rendering."""

    def __init__(self, state: FormState, placement: Placement) -> None:
        self.state, self.placement = state, placement
        self.parsed = state.read()
        self.inputs = self.parsed.inputs
        # Each control is drawn once, so one in focus is missing from its usual place.
        self.drawn: set[AnyField] = set()
        # By role, for the saved fighters whose weapons are chosen apart.
        self.saved_weapons: dict[str, SavedWeapons] = {}

    def id(self, name: str) -> str:
        """Return an element id that is unique on the page."""
        return f"{self.placement.uid}-{name}"

    def text(self, field: AnyField) -> str:
        """Return the text that the field's control shows.

        A locked field shows the value forced on it. The state keeps its own text for when the lock
        is gone.
        """
        if field in self.parsed.locked:
            return field.kind.write(self.inputs[field])
        return self.state.text(field)

    def in_focus(self, field: AnyField) -> bool:
        """Tell whether the field is one that an embedded example shows first."""
        return field.name in self.placement.focus

    @cached_property
    def readings(self) -> Inputs:
        """The readings in force, also those for which this form has no field."""
        return read_readings(self.state.own | self.state.pinned)

    @cached_property
    def mistakes(self) -> dict[AnyField, InputError]:
        """The errors that stand in the way of an answer."""
        return {
            field: error
            for field, error in self.parsed.errors.items()
            if field not in self.parsed.unused and not _is_no_roll_yet(field, error)
        }

    @property
    def answerable(self) -> bool:
        return not self.mistakes and not self.state.refusal

    @cached_property
    def link(self) -> str:
        """The link to the calculator's page with these inputs, from the site's root."""
        return calculator_page(self.state.calculator.name) + write_query(self.parsed.params)


def _is_no_roll_yet(field: AnyField, error: InputError) -> bool:
    """Tell whether the error only means that a roll is missing, which is no mistake.

    That is so if the roll has to go on, or was tapped in before the group changed its die.
    """
    outdated = isinstance(error, OtherDieError) and field.lifetime is Lifetime.ROLL
    return outdated or isinstance(error, UnfinishedError)
