"""Connects the list of `reihenfolge` with the saved fighters, the party and the encounters.

It adds them to the list, keeps their rows up to date, and saves the names that were typed in.
"""

from collections.abc import Iterator

from ...aufstellung import chips
from ...aufstellung.encounters import encounter_line_up
from ...aufstellung.lineup import FighterGroup, LineUp
from ...german import NBSP, counted, listed
from ...inputs.errors import InputError
from ...kaempfer.following import FilledFrom, follow
from ...kaempfer.party import is_out
from ...kaempfer.picker import ArmedFighter, Picker
from ...kaempfer.reference import FighterRef
from ...kaempfer.roster import Roster
from ...kaempfer.saving import tell_saved
from ...kaempfer.systems import FIGHTER_VIEWS
from ...rules.copies import copy_name
from ...storage.entries import SavedFighter
from ...storage.errors import DocumentError
from ...storage.schemas.base import NAME
from ...storage.schemas.systems import FIGHTER_SCHEMAS
from ...systems import SYSTEMS
from ...ui.form import Form
from ...ui.html import Child, tag
from ...ui.roles import Role
from .calculator import CALCULATOR
from .fields import LIST_IS_FULL, ROWS, SYSTEM, Row
from .rows import ListMemory, empty_list, filled_from_key, filled_rows

_LONGEST_NAME = ROWS[0].name.kind.longest


class ListRoster(Roster):
    """The roster of `reihenfolge`, in which a tap on a saved fighter adds a row for him."""

    @property
    def system(self) -> str:
        return self.state.read().inputs[SYSTEM]

    def titled_chips(self, form: Form) -> Child:
        line_ups = chips.line_up_chips(form, self.store.document, self.system, offer_rest=False)
        remark = ListMemory(self.state.texts).remark
        news = tag("p", remark, class_="kr-message", role="status") if remark else None
        return line_ups, super().titled_chips(form), news

    def picker(self, form: Form, role: Role) -> Picker | None:
        return super().picker(form, role._replace(title="Hinzufügen"))

    @staticmethod
    def armed_fighters(role: Role, fighter: SavedFighter) -> list[ArmedFighter]:
        """Offer each fighter once, with his Mut or IN instead of a weapon."""
        value = FIGHTER_VIEWS[fighter.system].order_value(fighter)
        detail = f"{SYSTEMS[fighter.system].order_by}{NBSP}{value}"
        return [ArmedFighter(fighter, 0, detail, {})]

    def is_taken(self, role: Role, armed: ArmedFighter, form: Form) -> bool | None:
        return None

    def take(self, role: Role, armed: ArmedFighter) -> None:
        self._add([FighterGroup(FighterRef(armed.fighter.id))])

    def act(self, action: str, argument: str) -> None:
        document = self.store.document
        try:
            if action == chips.PARTY_ACTION:
                self._take_line_up(LineUp.of_party(document, self.system), anew=self._is_example)
            elif action != chips.ENCOUNTER_ACTION:
                super().act(action, argument)
            elif line_up := encounter_line_up(document, argument):
                self._take_line_up(line_up.with_party(document), anew=True)
        except DocumentError as error:
            ListMemory(self.state.texts).remark = str(error)

    def follow_fighters(self) -> None:
        for row, filled_from, fighter in self._rows_from_saved():
            room = _LONGEST_NAME - len(copy_name("0", filled_from.number)) + 1
            name = fighter.name[:room].rstrip()
            value = FIGHTER_VIEWS[fighter.system].order_value(fighter)
            now = {"name": copy_name(name, filled_from.number), "wert": str(value)}
            follow(self.state.texts, {"name": row.name, "wert": row.value}, filled_from.given, now)
            self.state.texts[filled_from_key(row)] = filled_from._replace(given=now).write()

    def save(self, form: Form, role: Role, action: str) -> None:
        """Save each new name in the list as a fighter.

        The list knows only names and one value, so it never changes a fighter who is saved already.
        """
        if form.mistakes:
            raise DocumentError("Prüfe erst deine Eingaben in der Liste.")
        schema, document = FIGHTER_SCHEMAS[self.system], self.store.document
        saved = {f.name[:_LONGEST_NAME].rstrip() for f in document.fighters if f.schema is schema}
        saved_rows = [row for row, *_ in self._rows_from_saved()]
        typed = {
            form.inputs[row.name]: form.inputs[row.value] for row in ROWS if row not in saved_rows
        }
        new = {name: number for name, number in typed.items() if name and name not in saved}
        for name, number in new.items():
            try:
                fighter = SavedFighter.of(
                    schema, {NAME.name: name, schema.order_field.name: number}
                )
            except InputError as error:
                raise DocumentError(f"„{name}“ lässt sich nicht speichern. {error}") from None
            document = document.put(fighter)
        if not new:
            raise DocumentError("In der Liste steht kein neuer Name.")
        self.store.save(document)
        added = counted(len(new), "neuer Kämpfer ist", "neue Kämpfer sind")
        tell_saved(form, f"{added} gespeichert.")

    @property
    def _is_example(self) -> bool:
        """Whether the rows still hold exactly the example."""
        entered = self.state.entered
        return {n: text for n, text in entered.items() if n[-1].isdigit()} == CALCULATOR.example

    def _rows_from_saved(self) -> Iterator[tuple[Row, FilledFrom, SavedFighter]]:
        """Yield each row that was filled from a fighter who still exists, with that fighter."""
        rows = [(row, FilledFrom.read(self.state.texts.get(filled_from_key(row)))) for row in ROWS]
        system = self.system if any(filled_from for _, filled_from in rows) else ""
        for row, filled_from in rows:
            if filled_from and (fighter := filled_from.ref.fighter(self.store.document, system)):
                yield row, filled_from, fighter

    def _take_line_up(self, line_up: LineUp, *, anew: bool) -> None:
        """Add a line-up's fighters to the list, or with `anew` replace the list by them.

        Those who are out do not act, so they are left out. A hero is in the list only once.
        """
        members = line_up.groups_with_fighters(self.store.document)
        if anew:
            if sum(group.size for group, each in members if not is_out(each)) > len(ROWS):
                raise DocumentError(LIST_IS_FULL)
            empty_list(self.state, offer_undo=not self._is_example)
            self.state.set(SYSTEM.name, line_up.system)
        present = {fighter.id for _, _, fighter in self._rows_from_saved() if fighter.hero}
        self._add([g for g, each in members if not is_out(each) and each.id not in present])
        if fallen := [each.name for _, each in members if is_out(each)]:
            memory = ListMemory(self.state.texts)
            memory.remark = f"Ausgeschieden und nicht dabei: {listed(fallen)}."

    def _add(self, groups: list[FighterGroup]) -> None:
        """Give each fighter of the groups a free row, after the last filled one if possible."""
        filled = filled_rows(self.state)
        last = filled[-1].number if filled else 0
        free = sorted((row for row in ROWS if row not in filled), key=lambda row: row.number < last)
        refs = [group.ref for group in groups for _ in range(group.size)]
        if len(refs) > len(free):
            raise DocumentError(LIST_IS_FULL)
        for row, ref in zip(free, refs, strict=False):
            self.state.forget(*row.fields)
            self.state.texts[filled_from_key(row)] = FilledFrom(ref, {}).write()
        self._number_copies()
        self.follow_fighters()

    def _number_copies(self) -> None:
        """Number the saved fighters who share a name, keeping the numbers that they have."""
        by_name: dict[str, list[tuple[Row, FilledFrom]]] = {}
        for row, filled_from, fighter in self._rows_from_saved():
            by_name.setdefault(fighter.name, []).append((row, filled_from))
        for copies in (copies for copies in by_name.values() if len(copies) > 1):
            number = max(filled_from.number for _, filled_from in copies)
            for row, filled_from in (copy for copy in copies if not copy[1].number):
                number += 1
                self.state.texts[filled_from_key(row)] = filled_from._replace(number=number).write()
