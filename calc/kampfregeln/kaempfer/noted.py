"""Remembers the condition of the saved fighters in a calculator, without changing what is saved.

A wound or a broken shield that is entered for a chosen fighter is "noted": he has it again whenever
he is chosen in this calculator. A look-up may be a mere "what if", so it reaches no other page. A
noted value ends when the saved one changes, as it does at the Spieltisch.
"""

from ..storage.entries import SavedFighter
from ..storage.values import difference
from ..ui.memory import PRIVATE, Memory, remembered_json


class NotedConditions(Memory):
    """The noted values of a form's fighters."""

    # By a fighter's id and a value's key: the saved text at the time, and the noted one.
    _noted = remembered_json(PRIVATE + "zustand", dict[str, dict[str, list[str]]])

    def applied_to(self, saved: SavedFighter) -> SavedFighter:
        """Return the fighter with what has been noted for him."""
        noted = (self._noted or {}).get(saved.id, {}).items()
        changes = {key: new for key, (old, new) in noted if saved.values.get(key, "") == old}
        return saved.with_changes(changes) if changes else saved

    def note(self, saved: SavedFighter, now: SavedFighter) -> None:
        """Note how the fighter is `now`, in place of what was noted for him before."""
        changes = difference(saved.values, now.values).items()
        own = {key: [saved.values.get(key, ""), text] for key, text in changes}
        everybody = {**(self._noted or {}), saved.id: own}
        self._noted = {id_: values for id_, values in everybody.items() if values} or None

    @property
    def exist(self) -> bool:
        return bool(self._noted)

    def clear(self) -> None:
        self._noted = None
