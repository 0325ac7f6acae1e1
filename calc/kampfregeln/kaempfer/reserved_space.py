"""Tells the page how many rows the saved fighters' chips take, so that it can keep their room."""

from ..storage.document import Document
from ..storage.entries import SavedFighter
from ..ui.roles import ATTACKER, Role
from .picker import chip_rows
from .systems import FIGHTER_VIEWS

# The one role of `kw`, whose fields have no prefix.
_KW_ROLE = Role("", "")


def rows_by_picker(document: Document) -> dict[str, int]:
    """Return the rows of each kind of picker, under the names that `estimated-space.js` uses.

    The picker named after a system has a chip for each fighter. `attacks` has one for each Taladas
    weapon, and `skills` for each of those without a fixed KW.
    """

    def rows(system: str, role: Role | None = None) -> int:
        def chips_of(fighter: SavedFighter) -> int:
            return len([*FIGHTER_VIEWS[system].armed_fighters(role, fighter)]) if role else 1

        return chip_rows((each for each in document.fighters if each.system == system), chips_of)

    return {
        **{system: rows(system) for system in FIGHTER_VIEWS},
        "attacks": rows("taladas", ATTACKER),
        "skills": rows("taladas", _KW_ROLE),
    }
