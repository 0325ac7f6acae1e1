"""Connects the form of `gefecht` with the saved fighters, the party and the encounters.

It fills the groups from them, keeps those up to date, and saves the groups as an encounter.
"""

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
from ...storage.schemas.base import WEAPON_IN_HAND
from ...storage.undo import record_change, without_change
from ...ui.form import Form
from ...ui.html import Child
from ...ui.state import own_readings
from ...ui.undo import UndoHistory, UndoStep
from . import groups
from .fields import SIDES, SYSTEM, A, B, Slot
from .saved.groups import group_params, groups_in
from .saved.systems import CONVERTERS
from .slots import FILLED_FROM_KEY, LINE_UP_ACTION, GroupParams, SlotTexts


class SidesRoster(Roster):
    """The roster of `gefecht`, in which saved fighters become groups instead of taking roles."""

    @property
    def system(self) -> str:
        return self._slot_texts.system

    @property
    def _slot_texts(self) -> SlotTexts:
        return SlotTexts(self.state)

    @property
    def _readings(self) -> Readings:
        return own_readings(self.state.own)

    def titled_chips(self, form: Form) -> Child:
        """Draw the chips for the party and the encounters, and supply the form's other choices."""
        document, options = self.store.document, self.state.own_options
        options[groups.SAVED_FIGHTERS] = _fighter_options(
            self.system, ByIdentity(document.fighters)
        )
        if encounter := document.find(self._slot_texts.memory.encounter or ""):
            options[groups.ENCOUNTER] = [Option(encounter.id, None, encounter.name)]
        news = notices.StatusMessage(self.state.texts).message(self.store, form.id("meldung"))
        return chips.line_up_chips(form, document, self.system, offer_rest=True), news

    def warnings(self, form: Form) -> Child:
        return list(notices.warnings(self.store, form.placement.root))

    def follow_fighters(self) -> None:
        """Bring each group up to date with the saved fighter that it was filled from.

        A hero who has fallen leaves his slot, and returns to one once he is back on his feet.
        """
        slot_texts, fallen = self._slot_texts, []
        for group in slot_texts.memory.fallen or ():
            fighter = self._fighter_of(group)
            if fighter and not is_out(fighter) and len(slot_texts.slots(A)) < len(A.slots):
                slot_texts.add(A, group)
            elif fighter:
                fallen.append({**group, "name": fighter.name})
        for side in SIDES:
            for slot in slot_texts.slots(side):
                group = slot_texts.group(slot)
                if (fighter := self._fighter_of(group)) and side is A and is_out(fighter):
                    fallen.append(group)
                    slot_texts.remove(slot)
                elif fighter:
                    self._follow(slot, fighter)
        slot_texts.memory.fallen = fallen or None

    def act(self, action: str, argument: str) -> None:
        document = self.store.document
        try:
            if action == chips.PARTY_ACTION:
                party = LineUp.of_party(document, self.system, rested=argument == chips.RESTED)
                self._take_line_up(party, "Die Helden sind ersetzt.")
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
        """Return the fighter that a group was filled from, with today's values, if there is one."""
        filled_from = FilledFrom.read(group.get(FILLED_FROM_KEY))
        return filled_from.ref.fighter(self.store.document, self.system) if filled_from else None

    def _follow(self, slot: Slot, fighter: SavedFighter) -> None:
        """Put the fighter's current values into the slot's fields that were not typed over."""
        slot_texts, now = self._slot_texts, group_params(fighter, self._readings)
        filled_from = FilledFrom.read(slot_texts.group(slot)[FILLED_FROM_KEY])
        assert filled_from
        fields = {f.name.removeprefix(slot.prefix): f for f in slot.fields(self.system)}
        follow(slot_texts.texts, fields, filled_from.given, now)
        slot_texts.put(
            slot,
            {**slot_texts.group(slot), FILLED_FROM_KEY: filled_from._replace(given=now).write()},
        )

    def _group_texts(self, group: FighterGroup, fighter: SavedFighter) -> dict[str, str]:
        """Return the texts for a slot that holds this group of a line-up."""
        params = group_params(fighter, self._readings)
        return {
            **params,
            "anzahl": str(group.size),
            FILLED_FROM_KEY: FilledFrom(group.ref, params).write(),
        }

    def _take_encounter(self, id_: str, line_up: LineUp | None, *, offer_undo: bool = True) -> None:
        """Take in an encounter's line-up with the party, and remember which encounter it was."""
        if line_up:
            news = "Die Aufstellung ist ersetzt." if offer_undo else ""
            self._take_line_up(line_up.with_party(self.store.document), news)
            self._slot_texts.memory.encounter = id_ or None

    def _take_line_up(self, line_up: LineUp, news: str) -> None:
        """Replace each side that the line-up has somebody for.

        If that overwrites the visitor's own groups, `news` says so and comes with an undo.
        """
        slot_texts, members = self._slot_texts, line_up.groups_with_fighters(self.store.document)
        slot_texts.enter(SYSTEM.name, line_up.system)
        before, replaced = self.state.entered, None
        for side in (B, A):
            arriving = [(group, each) for group, each in members if group.hero == (side is A)]
            if arriving and slot_texts.slots(side) and not slot_texts.is_example(side):
                replaced = replaced or side
            if arriving:
                # Clear the side first. If the new groups prove too many, the old ones must not
                # stay and be mistaken for them.
                slot_texts.replace(side, [])
                slot_texts.replace(
                    side, [self._group_texts(*each) for each in arriving if not is_out(each[1])]
                )
            if arriving and side is A:
                slot_texts.memory.fallen = [
                    self._group_texts(*each) for each in arriving if is_out(each[1])
                ] or None
        if news and replaced and self.state.entered.items() - before.items():
            slot_texts.offer_undo(before, replaced, news)

    def _take_fighter(self, key: str, weapon: str, id_: str) -> None:
        """Add a saved fighter to the side with this key, in place of the example's groups.

        If he is there already, his group grows by one.
        """
        slot_texts, ref = (
            self._slot_texts,
            FighterRef(id_, {WEAPON_IN_HAND.name: weapon} if weapon else {}),
        )
        fighter = ref.fighter(self.store.document, self.system)
        if not fighter:
            return
        (side,) = (each for each in SIDES if each.key == key)
        group, inputs = self._group_texts(FighterGroup(ref), fighter), self.state.read().inputs
        if slot_texts.is_example(side):
            slot_texts.replace(side, [])
        for slot in slot_texts.slots(side):
            if slot_texts.holds(slot, group):
                slot_texts.enter(slot.size.name, str(inputs[slot.size] + 1))
                return
        fallen = (each[FILLED_FROM_KEY] for each in slot_texts.memory.fallen or ())
        if not (side is A and group[FILLED_FROM_KEY] in fallen):
            slot_texts.add(side, group)

    def _line_up(self) -> LineUp:
        """Return the form's groups as a line-up, without heroes who are only the example's."""
        slot_texts = self._slot_texts

        def ref_in(slot: Slot) -> FighterRef | None:
            filled_from = FilledFrom.read(slot_texts.group(slot).get(FILLED_FROM_KEY))
            return filled_from.ref if filled_from else None

        found = groups_in(self.state.read().inputs, ref_in, self.store.document, self._readings)
        return LineUp(
            self.system, tuple(g for g in found if not (g.hero and slot_texts.is_example(A)))
        )

    def _save_or_undo(self, action: str, id_: str) -> None:
        """Save the groups as an encounter or take that back, and note what came of it."""
        memory, document = self._slot_texts.memory, self.store.document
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
        """Save the groups without the party in the encounter with this id, or else in a new one."""
        memory, document = self._slot_texts.memory, self.store.document
        if not Form(self.state, self.placement).answerable:
            raise DocumentError("Prüfe erst deine Eingabe.")
        whole, known = self._line_up(), document.find(id_)
        line_up = whole.without_party(document)
        for group, hero in whole.groups_with_fighters(document):
            if not (group.hero or group in line_up.groups):
                raise DocumentError(
                    f"{hero.name} gehört zu eurer Gruppe und kann in keiner Begegnung Gegner sein."
                )
        # Reuse an equal encounter that was just saved, so that a double tap makes only one.
        is_saved_already = encounters.encounter_line_up(document, memory.encounter or "") == line_up
        known = known or (document.find(memory.encounter or "") if is_saved_already else None)
        encounter = encounters.encounter_with(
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
def _fighter_options(system: str, saved: ByIdentity) -> list[Option[None]]:
    """List the saved fighters of a system, once for each weapon that they could fight with.

    An option's id is "weapon/fighter". It names no weapon for the one that he would take anyway.
    """
    own = sorted((f for f in saved.fighters if f.system == system), key=lambda f: f.name.casefold())
    return [
        Option(f"{id_ if number else ''}/{fighter.id}", None, dotted(fighter.name, weapon))
        for fighter in own
        for number, (id_, weapon) in enumerate(
            (CONVERTERS[system].weapons(fighter) or {"": ""}).items()
        )
    ]
