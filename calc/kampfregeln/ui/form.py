"""One rendering of a calculator: where it stands, and what its inputs come to."""

from dataclasses import dataclass
from functools import cached_property

from ..inputs.errors import InputError, OtherDieError, UnfinishedError
from ..inputs.fields import AnyField, Lifetime
from ..inputs.query import page_of, write_query
from .state import FormState


@dataclass(frozen=True)
class Placement:
    """A calculator's place on a page.

    `root` leads to the site's start. `focus` names the fields an embedded example shows first.
    On its own page it is `standalone`. It is `live` when Python runs in the browser.
    A `skip_pictures` answer leaves the pictures for later.
    """

    uid: str
    root: str
    focus: tuple[str, ...] = ()
    standalone: bool = False
    live: bool = False
    skip_pictures: bool = False


class Form:
    def __init__(self, state: FormState, placement: Placement) -> None:
        self.state, self.placement = state, placement
        self.parsed = state.read()
        self.inputs = self.parsed.inputs
        # Each control is drawn once, so one in focus is missing from its usual place.
        self.drawn: set[AnyField] = set()

    def id(self, name: str) -> str:
        return f"{self.placement.uid}-{name}"

    def text(self, field: AnyField) -> str:
        """What a control shows. A locked field keeps its own text for when the lock is gone."""
        if field in self.parsed.locked:
            return field.kind.write(self.inputs[field])
        return self.state.text(field)

    def in_focus(self, field: AnyField) -> bool:
        return field.name in self.placement.focus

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
        """From the site's root."""
        return page_of(self.state.calculator.name) + write_query(self.parsed.params)


def _is_no_roll_yet(field: AnyField, error: InputError) -> bool:
    """It has to go on, or it was tapped in before the group changed its die."""
    outdated = isinstance(error, OtherDieError) and field.lifetime is Lifetime.ROLL
    return outdated or isinstance(error, UnfinishedError)
