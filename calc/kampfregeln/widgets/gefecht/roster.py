"""What is saved, inside `gefecht`: the party and the encounters as chips, fighters in a list."""

from collections.abc import Iterable
from functools import lru_cache

from ...calculators.gefecht.fields import SIDES, SYSTEM, A, B, SideFields
from ...calculators.german import dotted
from ...calculators.inputs.errors import InputError
from ...calculators.inputs.kinds import Option
from ...calculators.systems import system_named
from ...rules.readings import DEFAULT_READINGS
from ...rules.table import Participant
from ...saved.encounters import SavedEncounter
from ...saved.entries import SavedFighter
from ...saved.spieltisch.party import entering
from ...ui.controls import action_button, chip_text
from ...ui.form import Form
from ...ui.html import Child, Html, tag
from ...ui.keeping import ROSTER_ACTION
from ...ui.state import own_readings
from .. import notices
from ..kaempfer.picker import Same
from ..kaempfer.roster import Roster
from . import saved_groups
from .groups import SAVED_FIGHTERS
from .lineup import GroupParams, LineUp

_PARTY_ACTION, _ENCOUNTER_ACTION = ROSTER_ACTION + "gruppe", ROSTER_ACTION + "begegnung"
_RESTED, _AS_IT_IS = "ausgeruht", "wie zuletzt"
# More encounters than these are in a list.
_MOST_CHIPS = 5


class SidesRoster(Roster):
    @property
    def system(self) -> str:
        return LineUp(self.state).system

    def titled(self, form: Form) -> Child:
        document = self.store.document
        self.state.own_options[SAVED_FIGHTERS] = _options(self.system, Same(document.fighters))
        parties = self._parties()
        chips = [_chip(form, _PARTY_ACTION, state, "Eure Gruppe", state) for state in parties]
        encounters = [each for each in document.encounters if document.members(each)]
        encounters.sort(key=lambda each: each.name.casefold())
        if len(encounters) <= _MOST_CHIPS:
            for each in encounters:
                system = system_named(document.members(each)[0][0].system)
                chips.append(_chip(form, _ENCOUNTER_ACTION, each.id, each.name, system.title))
        else:
            options = [tag("option", each.name, value=each.id) for each in encounters]
            title = tag("option", "Begegnung", value="", selected=True)
            chips.append(
                tag("select", title, options, data_action=_ENCOUNTER_ACTION, aria_label="Begegnung")
            )
        row = tag(
            "div",
            chips,
            class_="kr-chips kr-chips--names kr-chips--wrapping",
            role="group",
            aria_label="Gespeichertes übernehmen",
        )
        news = notices.News(self.state.texts).message(self.store, form.id("meldung"))
        return row if chips else None, news

    def warnings(self, form: Form) -> Child:
        return list(notices.warnings(self.store, form.setting.root))

    def act(self, action: str, argument: str) -> None:
        try:
            if action == _PARTY_ACTION:
                if heroes := self._parties().get(argument):
                    self._replace(A, heroes, "Die Helden sind ersetzt.")
            elif action == _ENCOUNTER_ACTION:
                self._take_encounter(argument)
            else:
                self._take_fighter(*argument.split("/", 2))
        except InputError as error:
            notices.News(self.state.texts).trouble = str(error)

    def _side(self, fighters: Iterable[tuple[Participant, int]]) -> list[GroupParams]:
        return saved_groups.side_of(fighters, self.system, own_readings(self.state.own))

    def _parties(self) -> dict[str, list[GroupParams]]:
        """Rested, and also as it is if that differs."""
        document, system = self.store.document, self.system
        rested = self._side((hero, 1) for hero in saved_groups.rested_party(document, system))
        heroes = saved_groups.party_as_it_is(document, system)
        now = self._side((hero, 1) for hero in heroes if not hero.out)
        parties = {_RESTED: rested, _AS_IT_IS: now if now != rested else []}
        return {state: groups for state, groups in parties.items() if groups}

    def _take_encounter(self, id_: str) -> None:
        """With the party, unless heroes have been chosen."""
        document, lineup = self.store.document, LineUp(self.state)
        encounter = document.find(id_)
        if not isinstance(encounter, SavedEncounter) or not document.members(encounter):
            return
        lineup.enter(SYSTEM.name, document.members(encounter)[0][0].system)
        foes = self._side(saved_groups.foes_of(document, encounter))
        heroes = self._parties().get(_RESTED, [])
        vacant = lineup.is_example(A) or not lineup.slots(A)
        self._replace(B, foes, "Die Gegner sind ersetzt.")
        if heroes and vacant:
            # Also if the party proves too large, the example must not pass for it.
            lineup.replace(A, [])
            lineup.replace(A, heroes)

    def _replace(self, side: SideFields, groups: list[GroupParams], news: str) -> None:
        lineup, before = LineUp(self.state), self.state.entered
        had_own = lineup.slots(side) and not lineup.is_example(side)
        lineup.replace(side, groups)
        if had_own and self.state.entered != before:
            lineup.offer_undo(before, side, news)

    def _take_fighter(self, key: str, weapon: str, id_: str) -> None:
        """The first takes the place of the example. One who is there already becomes one more."""
        fighter, lineup = self.store.document.find(id_), LineUp(self.state)
        if not isinstance(fighter, SavedFighter) or fighter.system != self.system:
            return
        (side,) = (each for each in SIDES if each.key == key)
        readings, inputs = own_readings(self.state.own), self.state.read().inputs
        arms = saved_groups.groups_of(entering(fighter), self.system, readings)
        _, group = arms[min(int(weapon), len(arms) - 1)]
        if lineup.is_example(side):
            lineup.replace(side, [])
        for slot in lineup.slots(side):
            if lineup.holds(slot, group):
                lineup.enter(slot.size.name, str(inputs[slot.size] + 1))
                return
        lineup.add(side, group)


def _chip(form: Form, action: str, argument: str, label: str, detail: str) -> Html:
    return action_button(
        form, action, chip_text(label, detail), argument=argument, class_="kr-chip"
    )


@lru_cache(maxsize=2)
def _options(system: str, saved: Same) -> list[Option[None]]:
    own = sorted((f for f in saved.fighters if f.system == system), key=lambda f: f.name.casefold())
    return [
        Option(f"{number}/{fighter.id}", None, dotted(fighter.name, weapon))
        for fighter in own
        for number, (weapon, _) in enumerate(
            saved_groups.groups_of(entering(fighter), system, DEFAULT_READINGS)
        )
    ]
