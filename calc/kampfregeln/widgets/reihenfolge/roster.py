"""Saved fighters in `reihenfolge`: a tap adds one to the list, and the list can be saved."""

from ...calculators.german import NBSP, counted
from ...calculators.inputs.errors import InputError
from ...calculators.reihenfolge.fields import LIMIT, ROWS, SYSTEM
from ...calculators.systems import system_named
from ...saved.entries import SavedFighter
from ...saved.errors import DocumentError
from ...saved.schema import NAME
from ...saved.systems import fighter_schema
from ...ui.form import Form
from ...ui.roles import Role
from ..adapter import Stance, adapter_of
from ..kaempfer.picker import Picker
from ..kaempfer.roster import Roster
from ..kaempfer.saving import tell_saved
from .rows import filled_rows


class ListRoster(Roster):
    @property
    def system(self) -> str:
        return self.state.read().inputs[SYSTEM]

    def picker(self, form: Form, role: Role) -> Picker | None:
        return super().picker(form, role._replace(title="Hinzufügen"))

    @staticmethod
    def stances(role: Role, fighter: SavedFighter) -> list[Stance]:
        value = adapter_of(fighter.system).order_value(fighter)
        detail = f"{system_named(fighter.system).order_by}{NBSP}{value}"
        return [Stance(fighter, 0, detail, {"wert": str(value)})]

    def is_taken(self, role: Role, stance: Stance, form: Form) -> bool | None:
        return None

    def take(self, role: Role, stance: Stance) -> None:
        filled = filled_rows(self.state)
        free = [row for row in ROWS if row not in filled]
        if not free:
            raise DocumentError(LIMIT)
        row = next((row for row in free if not filled or row.number > filled[-1].number), free[0])
        self.state.set(row.name.name, _shortened(stance.fighter))
        self.state.set(row.value.name, stance.params["wert"])

    def save(self, form: Form, role: Role, action: str) -> None:
        """The list knows only names and one value, so it never changes a saved fighter."""
        if form.mistakes:
            raise DocumentError("Prüfe erst deine Eingaben in der Liste.")
        schema, document = fighter_schema(self.system), self.store.document
        value = schema.order_field
        taken = {_shortened(fighter) for fighter in document.fighters if fighter.schema is schema}
        listed = {form.inputs[row.name]: form.inputs[row.value] for row in ROWS}
        new = {name: number for name, number in listed.items() if name and name not in taken}
        for name, number in new.items():
            try:
                fighter = SavedFighter.of(schema, {NAME.name: name, value.name: number})
            except InputError as error:
                raise DocumentError(f"„{name}“ lässt sich nicht speichern. {error}") from None
            document = document.put(fighter)
        if not new:
            raise DocumentError("In der Liste steht kein neuer Name.")
        self.store.save(document)
        saved = counted(len(new), "neuer Kämpfer ist", "neue Kämpfer sind")
        tell_saved(form, f"{saved} gespeichert.")


def _shortened(fighter: SavedFighter) -> str:
    return fighter.name[: ROWS[0].name.kind.longest].rstrip()
