"""The editor's part for an encounter: its groups, the saved fighters who may join, its odds."""

from collections.abc import Iterator
from dataclasses import dataclass
from time import monotonic

from ..aufstellung import encounters
from ..aufstellung.lineup import LineUp
from ..calculators.german import counted_names
from ..calculators.links import write_query
from ..kaempfer.editor.weapons import remove_row
from ..kaempfer.pick import Pick
from ..storage.entries import Entry, SavedFighter
from ..storage.errors import DocumentError
from ..storage.schemas.base import NAME
from ..storage.schemas.encounter import ENCOUNTER, GROUPS, GroupFields
from ..ui.amending import acting_link
from ..ui.controls import QUIET, NameText, Stepper
from ..ui.form import Form
from ..ui.html import Child, Html, tag
from ..ui.icons import icon
from ..ui.layout import grid
from ..ui.places import TABLE_PAGE
from .memory import FightersDesk

_ADD_ACTION, _REMOVE_ACTION = "gegner-dazu", "gegner-weg"


@dataclass(frozen=True)
class _Size(Stepper):
    def caption(self, form: Form) -> Child:
        return self.label


def render(desk: FightersDesk, form: Form, saved: Entry | None) -> Child:
    rows = [_row(desk, form, row, fighter) for row, fighter in _groups(desk, form)]
    line_up = _line_up(desk, form)
    return (
        grid(form, NameText(NAME, label="Name (freiwillig)")),
        rows,
        _candidates(desk, line_up),
        _onward(desk, line_up, saved) if line_up and not form.mistakes else None,
    )


def listing(desk: FightersDesk, form: Form) -> str:
    return counted_names([(each.name, form.inputs[row.size]) for row, each in _groups(desk, form)])


def check(desk: FightersDesk, form: Form) -> None:
    encounters.check(_line_up(desk, form))


def odds_lines(desk: FightersDesk) -> dict[str, Html]:
    """Return each encounter's line for the list. Only those that have been seen are played."""
    document, end = desk.store.document, monotonic() + desk.slice_seconds
    odds: dict[str, Child] = {
        each.id: "Die Chancen werden geschätzt …" for each in document.encounters
    }
    for id_ in filter(odds.__contains__, desk.seen):
        line_up = encounters.encounter_line_up(document, id_)
        odds[id_] = _odds(desk, line_up, end - monotonic())[0] if line_up else None
    return {
        id_: tag("small", " ", o, class_="kr-odds", data_when_seen=id_) for id_, o in odds.items()
    }


def _odds(desk: FightersDesk, line_up: LineUp, seconds: float) -> tuple[Child, str]:
    """Return the party's odds and the link to their `gefecht`, whose code is loaded only now."""
    from ..widgets.gefecht.odds import prospects

    document = desk.store.document
    odds = prospects(line_up.with_party(document), document, desk.readings, seconds)
    desk.unfinished |= odds.unfinished
    return (
        tag("span", odds.line),
        (" ", tag("span", odds.whose)) if odds.whose else None,
    ), odds.link


def _onward(desk: FightersDesk, line_up: LineUp, saved: Entry | None) -> Child:
    """The odds follow what is typed. The Spieltisch knows an encounter only as it is saved."""
    from ..widgets.gefecht.slots import LINE_UP_ACTION

    (odds, link), root, id_ = (
        _odds(desk, line_up, desk.slice_seconds),
        desk.setting.root,
        saved and saved.id,
    )
    is_saved = encounters.encounter_line_up(desk.store.document, id_ or "") == line_up
    argument = f"{id_ or ''} {line_up.write()}"
    table = root + TABLE_PAGE + write_query({ENCOUNTER.name: id_ or ""})
    links = (
        acting_link("Im Gefecht öffnen", root + link, LINE_UP_ACTION, argument) if link else None,
        tag("a", "Am Spieltisch aufstellen", href=table, class_="kr-button") if is_saved else None,
    )
    return tag(
        "div",
        tag("span", "Chancen eurer Gruppe", class_="kr-title"),
        tag("p", odds, class_="kr-result kr-odds"),
        tag("div", links, class_="kr-onward"),
        None
        if is_saved
        else tag("p", "Zum Spieltisch geht es nach dem Speichern.", class_="kr-message"),
        id=desk.id("chancen"),
    )


def _line_up(desk: FightersDesk, form: Form) -> LineUp | None:
    return encounters.line_up_in(form.inputs, desk.store.document)


def _groups(desk: FightersDesk, form: Form) -> Iterator[tuple[GroupFields, SavedFighter]]:
    line_up, inputs = _line_up(desk, form), form.inputs
    for row in GROUPS if line_up else ():
        pick = Pick(inputs[row.fighter], inputs[row.changes])
        if line_up and any(group.pick == pick for group in line_up.groups):
            fighter = pick.fighter(desk.store.document, line_up.system)
            assert fighter
            yield row, fighter


def _row(desk: FightersDesk, form: Form, row: GroupFields, fighter: SavedFighter) -> Html:
    inputs = form.inputs
    remarks = (
        "auf eurer Seite" * inputs[row.hero],
        "mit eigenen Werten" * bool(inputs[row.fighter] and inputs[row.changes]),
    )
    remove = desk.button(
        _REMOVE_ACTION,
        icon("remove"),
        argument=f"{GROUPS.index(row)} {fighter.name}",
        aria_label=f"{fighter.name} entfernen",
        class_=QUIET,
    )
    size = _Size(row.size, label=", ".join(filter(None, (fighter.name, *remarks))))
    return tag("div", size.render(form), remove, class_="kr-inline")


def _candidates(desk: FightersDesk, line_up: LineUp | None) -> Child:
    foes = [fighter for fighter in desk.store.document.fighters if not fighter.hero]
    if not (foes or line_up):
        return tag("p", "Speichere erst die Gegner als Kämpfer.", class_="kr-notice")
    chips = [
        desk.button(
            _ADD_ACTION,
            f"+ {fighter.name}",
            argument=fighter.id,
            aria_label=f"{fighter.name} hinzufügen",
            class_="kr-chip",
        )
        for fighter in sorted(foes, key=lambda fighter: fighter.name.casefold())
        if not line_up or fighter.system == line_up.system
    ]
    title = tag("span", "Gegner hinzufügen", class_="kr-label")
    return (title, tag("div", chips, class_="kr-chips kr-chips--wrapping")) if chips else None


def _add(desk: FightersDesk, id_: str) -> None:
    form = desk.form(ENCOUNTER)
    inputs, groups = form.inputs, [*_groups(desk, form)]
    for row, fighter in groups:
        if fighter.id == id_ and not inputs[row.hero]:
            desk.texts[row.size.name] = str(inputs[row.size] + 1)
            return
    if not groups:
        # What is left of deleted fighters must not decide the system.
        for field in ENCOUNTER.fields[1:]:
            desk.texts.pop(field.name, None)
    free = next((row for row in GROUPS if not any(f.name in desk.texts for f in row)), None)
    if not free or sum(not inputs[row.hero] for row, _ in groups) >= encounters.MOST_FOE_GROUPS:
        raise DocumentError(encounters.TOO_MANY_GROUPS)
    desk.texts[free.fighter.name] = id_


def _remove(desk: FightersDesk, argument: str) -> None:
    """The name keeps a second tap from removing the group that has moved up."""
    for row, fighter in _groups(desk, desk.form(ENCOUNTER)):
        if argument == f"{GROUPS.index(row)} {fighter.name}":
            remove_row(ENCOUNTER, desk.texts, GROUPS.index(row))


ACTIONS = {_ADD_ACTION: _add, _REMOVE_ACTION: _remove}
