"""What a calculator remembers about saved fighters."""

from ..ui.keeping import NAME_ENTRY
from ..ui.memory import FLEETING, PRIVATE, THIS_TAB, Memory, kept_json, kept_text
from ..ui.roles import Role, recent_entry
from .adapter import Stance
from .picker import MOST_CHIPS, key_of


class RosterMemory(Memory):
    """`namesake` is the role whose name is taken, and `changes` what its values would do to him.

    `just_saved` tells a double tap. `undo` has the label and the text of an `Undo`.
    """

    name = kept_text(NAME_ENTRY)
    namesake = kept_text(FLEETING + "namensvetter")
    just_saved = kept_text(PRIVATE + "gespeichert")
    changes = kept_json(FLEETING + "aenderungen", list[str])
    undo = kept_json(THIS_TAB + "rueckgaengig", list[str])

    def recent(self, role: Role) -> list[str]:
        return self.texts.get(recent_entry(role.key), "").splitlines()

    def note(self, role: Role, stance: Stance) -> None:
        """One chosen from the long list becomes a chip, and tells twins with equal values apart."""
        recent = [key_of(stance), *(key for key in self.recent(role) if key != key_of(stance))]
        self.texts[recent_entry(role.key)] = "\n".join(recent[:MOST_CHIPS])
