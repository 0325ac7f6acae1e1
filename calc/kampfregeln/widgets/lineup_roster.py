"""Saved fighters in `reihenfolge`: a tap adds one to the list, and the list can be saved."""

from ..calculators import kw
from ..calculators.errors import InputError
from ..calculators.german import NBSP, counted
from ..calculators.reihenfolge_fields import LIMIT, ROWS, SYSTEM
from ..saved.errors import DocumentError
from ..saved.fighters import SavedFighter
from ..saved.sheets import FIGHTER, FIGHTER_SHEETS, NAME
from . import storage_notices as notices
from .form import Form
from .html import Child
from .lineup import filled_rows
from .roster import Roster
from .sides import Side
from .transfer import Stance


class LineupRoster(Roster):
    @property
    def system(self) -> str:
        return self.state.read().inputs[SYSTEM]

    def pickers(self, form: Form) -> Child:
        (side,) = self.sides.values()
        return self.picker(form, side._replace(system=self.system, title="Hinzufügen"))

    @staticmethod
    def stances(side: Side, fighter: SavedFighter) -> list[Stance]:
        taladas = fighter.system == "taladas"
        value = fighter.character().mu if taladas else fighter.fighter().in_.total
        detail = f"{'Mut' if taladas else 'IN'}{NBSP}{value}"
        return [Stance(fighter, 0, detail, {"wert": str(value)})]

    def is_taken(self, stance: Stance, form: Form) -> bool | None:
        return None

    def take(self, side: Side, stance: Stance) -> None:
        filled = filled_rows(self.state)
        free = [row for row in ROWS if row not in filled]
        if not free:
            raise DocumentError(LIMIT)
        row = next((row for row in free if not filled or row.number > filled[-1].number), free[0])
        self.state.set(row.name.name, _shortened(stance.fighter))
        self.state.set(row.value.name, stance.params["wert"])

    def save(self, form: Form, side: Side, action: str) -> None:
        """The list knows only names and one value, so it never changes a saved fighter."""
        if form.mistakes:
            raise DocumentError("Prüfe erst deine Eingaben in der Liste.")
        sheet, document = FIGHTER_SHEETS[self.system], self.store.document
        value = kw.MU if self.system == "taladas" else FIGHTER.in_
        taken = {_shortened(fighter) for fighter in document.fighters if fighter.sheet is sheet}
        listed = {form.inputs[row.name]: form.inputs[row.value] for row in ROWS}
        new = {name: number for name, number in listed.items() if name and name not in taken}
        for name, number in new.items():
            try:
                fighter = SavedFighter.of(sheet, {NAME.name: name, value.name: number})
            except InputError as error:
                raise DocumentError(f"„{name}“ lässt sich nicht speichern. {error}") from None
            document = document.put(fighter)
        if not new:
            raise DocumentError("In der Liste steht kein neuer Name.")
        self.store.save(document)
        saved = counted(len(new), "neuer Kämpfer ist", "neue Kämpfer sind")
        notices.tell_saved(self.state.texts, f"{saved} gespeichert.")


def _shortened(fighter: SavedFighter) -> str:
    return fighter.name[: ROWS[0].name.kind.longest].rstrip()
