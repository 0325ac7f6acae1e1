"""What is saved, inside `gefecht`: taking a line-up into the form, and saving one from it."""

from functools import lru_cache

from ...aufstellung import chips, encounters
from ...aufstellung.lineup import FighterGroup, LineUp
from ...german import dotted, quoted
from ...inputs.errors import InputError
from ...inputs.kinds import Option
from ...kaempfer.following import FilledFrom, follow
from ...kaempfer.party import is_out
from ...kaempfer.picker import ByIdentity
from ...kaempfer.reference import FighterRef
from ...kaempfer.roster import Roster
from ...rules.readings import Readings
from ...storage import notices
from ...storage.entries import SavedEncounter, SavedFighter
from ...storage.errors import DocumentError
from ...storage.schemas.base import HELD
from ...storage.undo import record_change, without_change
from ...ui.form import Form
from ...ui.html import Child
from ...ui.state import own_readings
from ...ui.undo import UndoHistory, UndoStep
from . import groups
from .fields import SIDES, SYSTEM, A, B, Slot
from .saved.groups import group_params, groups_in
from .saved.systems import CONVERTERS
from .slots import LINE_UP_ACTION, WHO, GroupParams, SlotTexts


class SidesRoster(Roster):
    @property
    def system(self) -> str:
        return self._typed.system

    @property
    def _typed(self) -> SlotTexts:
        return SlotTexts(self.state)

    @property
    def _readings(self) -> Readings:
        return own_readings(self.state.own)

    def titled(self, form: Form) -> Child:
        document, options = self.store.document, self.state.own_options
        options[groups.SAVED_FIGHTERS] = _options(self.system, ByIdentity(document.fighters))
        if encounter := document.find(self._typed.memory.encounter or ""):
            options[groups.ENCOUNTER] = [Option(encounter.id, None, encounter.name)]
        news = notices.StatusMessage(self.state.texts).message(self.store, form.id("meldung"))
        return chips.line_up_chips(form, document, self.system, offer_rest=True), news

    def warnings(self, form: Form) -> Child:
        return list(notices.warnings(self.store, form.placement.root))

    def follow_fighters(self) -> None:
        """A hero who has fallen leaves his slot, and returns to one once he is back on his feet."""
        typed, fallen = self._typed, []
        for group in typed.memory.fallen or ():
            fighter = self._fighter_of(group)
            if fighter and not is_out(fighter) and len(typed.slots(A)) < len(A.slots):
                typed.add(A, group)
            elif fighter:
                fallen.append({**group, "name": fighter.name})
        for side in SIDES:
            for slot in typed.slots(side):
                group = typed.group(slot)
                if (fighter := self._fighter_of(group)) and side is A and is_out(fighter):
                    fallen.append(group)
                    typed.remove(slot)
                elif fighter:
                    self._follow(slot, fighter)
        typed.memory.fallen = fallen or None

    def act(self, action: str, argument: str) -> None:
        document = self.store.document
        try:
            if action == chips.PARTY_ACTION:
                party = LineUp.of_party(document, self.system, rested=argument == chips.RESTED)
                self._take(party, "Die Helden sind ersetzt.")
            elif action == chips.ENCOUNTER_ACTION:
                self._take_encounter(argument, encounters.encounter_line_up(document, argument))
            elif action == LINE_UP_ACTION:
                id_, _, text = argument.partition(" ")
                self._take_encounter(id_, LineUp.read(text), offer_undo=False)
            elif action in (groups.SAVE_ACTION, groups.UNDO_SAVE_ACTION):
                self._save_or_undo(action, argument)
            else:
                self._take_fighter(*argument.split("/", 2))
        except InputError as error:
            notices.StatusMessage(self.state.texts).trouble = str(error)

    def _fighter_of(self, group: GroupParams) -> SavedFighter | None:
        chosen = FilledFrom.read(group.get(WHO))
        return chosen.ref.fighter(self.store.document, self.system) if chosen else None

    def _follow(self, slot: Slot, fighter: SavedFighter) -> None:
        typed, now = self._typed, group_params(fighter, self._readings)
        chosen = FilledFrom.read(typed.group(slot)[WHO])
        assert chosen
        fields = {f.name.removeprefix(slot.prefix): f for f in slot.fields(self.system)}
        follow(typed.texts, fields, chosen.given, now)
        typed.put(slot, {**typed.group(slot), WHO: chosen._replace(given=now).write()})

    def _group(self, group: FighterGroup, fighter: SavedFighter) -> dict[str, str]:
        params = group_params(fighter, self._readings)
        return {**params, "anzahl": str(group.size), WHO: FilledFrom(group.ref, params).write()}

    def _take_encounter(self, id_: str, line_up: LineUp | None, *, offer_undo: bool = True) -> None:
        if line_up:
            news = "Die Aufstellung ist ersetzt." if offer_undo else ""
            self._take(line_up.with_party(self.store.document), news)
            self._typed.memory.encounter = id_ or None

    def _take(self, line_up: LineUp, news: str) -> None:
        """Replace each side that the line-up has somebody for. The `news` comes with an undo."""
        typed, members = self._typed, line_up.groups_with_fighters(self.store.document)
        typed.enter(SYSTEM.name, line_up.system)
        before, replaced = self.state.entered, None
        for side in (B, A):
            own = [(group, each) for group, each in members if group.hero == (side is A)]
            if own and typed.slots(side) and not typed.is_example(side):
                replaced = replaced or side
            if own:
                # Also if they prove too many, the example must not pass for them.
                typed.replace(side, [])
                typed.replace(side, [self._group(*each) for each in own if not is_out(each[1])])
            if own and side is A:
                typed.memory.fallen = [
                    self._group(*each) for each in own if is_out(each[1])
                ] or None
        if news and replaced and self.state.entered.items() - before.items():
            typed.offer_undo(before, replaced, news)

    def _take_fighter(self, key: str, weapon: str, id_: str) -> None:
        """The first takes the place of the example. One who is there already becomes one more."""
        typed, ref = self._typed, FighterRef(id_, {HELD.name: weapon} if weapon else {})
        fighter = ref.fighter(self.store.document, self.system)
        if not fighter:
            return
        (side,) = (each for each in SIDES if each.key == key)
        group, inputs = self._group(FighterGroup(ref), fighter), self.state.read().inputs
        if typed.is_example(side):
            typed.replace(side, [])
        for slot in typed.slots(side):
            if typed.holds(slot, group):
                typed.enter(slot.size.name, str(inputs[slot.size] + 1))
                return
        if not (side is A and any(each[WHO] == group[WHO] for each in typed.memory.fallen or ())):
            typed.add(side, group)

    def _line_up(self) -> LineUp:
        """Return the form's groups. Heroes who are only the example's are nobody's."""
        typed = self._typed

        def ref_in(slot: Slot) -> FighterRef | None:
            chosen = FilledFrom.read(typed.group(slot).get(WHO))
            return chosen.ref if chosen else None

        found = groups_in(self.state.read().inputs, ref_in, self.store.document, self._readings)
        return LineUp(self.system, tuple(g for g in found if not (g.hero and typed.is_example(A))))

    def _save_or_undo(self, action: str, id_: str) -> None:
        memory, document = self._typed.memory, self.store.document
        step = UndoHistory(self.state.texts).take(groups.UNDO_SAVE_ACTION)
        try:
            if action == groups.SAVE_ACTION:
                self._save(id_)
            elif step:
                self.store.save(without_change(document, step))
                memory.saving_news = "Das Speichern ist zurückgenommen."
        except DocumentError as error:
            memory.saving_news = f"Nicht gespeichert: {error}"
        self.state.focus = f"{self.placement.uid}-gespeichert"

    def _save(self, id_: str) -> None:
        memory, document = self._typed.memory, self.store.document
        if not Form(self.state, self.placement).answerable:
            raise DocumentError("Prüfe erst deine Eingabe.")
        whole, known = self._line_up(), document.find(id_)
        line_up = whole.without_party(document)
        for group, hero in whole.groups_with_fighters(document):
            if not (group.hero or group in line_up.groups):
                raise DocumentError(
                    f"{hero.name} gehört zu eurer Gruppe und kann in keiner Begegnung Gegner sein."
                )
        # A second tap finds the encounter that the first has made.
        twin = encounters.encounter_line_up(document, memory.encounter or "") == line_up
        known = known or (document.find(memory.encounter or "") if twin else None)
        encounter = encounters.holding(
            line_up, known if isinstance(known, SavedEncounter) else None
        )
        self.store.save(document.put(encounter))
        saved = self.store.document.find(encounter.id)
        assert saved
        memory.encounter = saved.id
        if self.store.document is not document:
            step = UndoStep(groups.UNDO_SAVE_ACTION)
            record_change(self.state.texts, step, document, self.store.document)
        done = f"Die Begegnung {quoted(saved.name)} ist gespeichert."
        memory.saving_news = "Nicht gespeichert, siehe oben." if self.store.failure else done


@lru_cache(maxsize=2)
def _options(system: str, saved: ByIdentity) -> list[Option[None]]:
    """The weapon that he would take anyway is not part of the choice."""
    own = sorted((f for f in saved.fighters if f.system == system), key=lambda f: f.name.casefold())
    return [
        Option(f"{id_ if number else ''}/{fighter.id}", None, dotted(fighter.name, weapon))
        for fighter in own
        for number, (id_, weapon) in enumerate(
            (CONVERTERS[system].weapons(fighter) or {"": ""}).items()
        )
    ]
