"""Draws the editor's part for an encounter: its groups, the fighters who may join, its odds."""

from collections.abc import Iterator
from dataclasses import dataclass
from time import monotonic

from ..aufstellung import encounters
from ..aufstellung.lineup import LineUp
from ..calculators.onward_links import link_with_action
from ..german import counted_names
from ..inputs.query import write_query
from ..kaempfer.editor.weapons import remove_row
from ..kaempfer.reference import FighterRef
from ..storage.entries import Entry, SavedFighter
from ..storage.errors import DocumentError
from ..storage.schemas.base import NAME
from ..storage.schemas.encounter import ENCOUNTER, GROUPS, GroupFields
from ..ui.buttons import QUIET
from ..ui.controls import NameText, Stepper
from ..ui.form import Form
from ..ui.html import Child, Html, tag
from ..ui.icons import icon
from ..ui.layout import grid
from ..ui.places import TABLE_PAGE
from .memory import FightersContext

_ADD_ACTION, _REMOVE_ACTION = "gegner-dazu", "gegner-weg"


@dataclass(frozen=True)
class _SizeStepper(Stepper):
    """The stepper for a group's size, with only its label as its caption."""

    def caption(self, form: Form) -> Child:
        return self.label


def render(context: FightersContext, form: Form, saved: Entry | None) -> Child:
    """Draw the encounter's controls. `saved` is the encounter as it is stored, unless it is new."""
    rows = [_row(context, form, row, fighter) for row, fighter in _groups(context, form)]
    line_up = _line_up(context, form)
    return (
        grid(form, NameText(NAME, label="Name (optional)")),
        rows,
        _candidates(context, line_up),
        _odds_and_links(context, line_up, saved) if line_up and not form.mistakes else None,
    )


def listing(context: FightersContext, form: Form) -> str:
    """Name the groups in the form, as in „8 × Räuber und Hauptmann“."""
    return counted_names(
        [(each.name, form.inputs[row.size]) for row, each in _groups(context, form)]
    )


def check(context: FightersContext, form: Form) -> None:
    """Raise `DocumentError` unless the groups in the form make an encounter."""
    encounters.check(_line_up(context, form))


def odds_lines(context: FightersContext) -> dict[str, Html]:
    """Draw each encounter's odds for the list, by id. Only those that were in view are played."""
    document, end = context.store.document, monotonic() + context.slice_seconds
    odds: dict[str, Child] = {
        each.id: "Die Chancen werden geschätzt …" for each in document.encounters
    }
    for id_ in filter(odds.__contains__, context.seen):
        line_up = encounters.encounter_line_up(document, id_)
        odds[id_] = _odds(context, line_up, end - monotonic())[0] if line_up else None
    return {
        id_: tag("small", " ", o, class_="kr-odds", data_when_seen=id_) for id_, o in odds.items()
    }


def _odds(context: FightersContext, line_up: LineUp, seconds: float) -> tuple[Child, str]:
    """Return the party's odds and the link to their `gefecht`, whose code is loaded only now."""
    from ..calculators.gefecht.saved.odds import line_up_odds

    document = context.store.document
    odds = line_up_odds(line_up.with_party(document), document, context.readings, seconds)
    context.unfinished |= odds.unfinished
    return (
        tag("span", odds.line),
        (" ", tag("span", odds.whose)) if odds.whose else None,
    ), odds.link


def _odds_and_links(context: FightersContext, line_up: LineUp, saved: Entry | None) -> Child:
    """Draw the party's odds, and the links to `gefecht` and to the Spieltisch.

    The odds follow what is typed. The Spieltisch knows an encounter only as it is saved.
    """
    from ..calculators.gefecht.slots import LINE_UP_ACTION

    odds, link = _odds(context, line_up, context.slice_seconds)
    root, id_ = context.placement.root, saved and saved.id
    is_saved = encounters.encounter_line_up(context.store.document, id_ or "") == line_up
    argument = f"{id_ or ''} {line_up.write()}"
    table = root + TABLE_PAGE + write_query({ENCOUNTER.name: id_ or ""})
    links = (
        link_with_action("Im Gefecht öffnen", root + link, LINE_UP_ACTION, argument)
        if link
        else None,
        tag("a", "Am Spieltisch aufstellen", href=table, class_="kr-button") if is_saved else None,
    )
    return tag(
        "div",
        tag("span", "Chancen eurer Gruppe", class_="kr-title"),
        tag("p", odds, class_="kr-result kr-odds"),
        tag("div", links, class_="kr-onward"),
        None
        if is_saved
        else tag(
            "p", "Speichere die Begegnung, um sie am Spieltisch aufzustellen.", class_="kr-message"
        ),
        id=context.id("chancen"),
    )


def _line_up(context: FightersContext, form: Form) -> LineUp | None:
    return encounters.line_up_in(form.inputs, context.store.document)


def _groups(context: FightersContext, form: Form) -> Iterator[tuple[GroupFields, SavedFighter]]:
    """Yield the fields and the fighter of each group in the form that is still in the line-up."""
    line_up, inputs = _line_up(context, form), form.inputs
    for row in GROUPS if line_up else ():
        ref = FighterRef(inputs[row.fighter], inputs[row.changes])
        if line_up and any(group.ref == ref for group in line_up.groups):
            fighter = ref.fighter(context.store.document, line_up.system)
            assert fighter
            yield row, fighter


def _row(context: FightersContext, form: Form, row: GroupFields, fighter: SavedFighter) -> Html:
    """Draw one group: its size, and the button that removes it."""
    inputs = form.inputs
    remarks = (
        "auf eurer Seite" * inputs[row.hero],
        "mit eigenen Werten" * bool(inputs[row.fighter] and inputs[row.changes]),
    )
    remove = context.button(
        _REMOVE_ACTION,
        icon("remove"),
        argument=f"{GROUPS.index(row)} {fighter.name}",
        aria_label=f"{fighter.name} entfernen",
        class_=QUIET,
    )
    size = _SizeStepper(row.size, label=", ".join(filter(None, (fighter.name, *remarks))))
    return tag("div", size.render(form), remove, class_="kr-inline")


def _candidates(context: FightersContext, line_up: LineUp | None) -> Child:
    """Draw a chip for each saved foe who can be added. Once there is a group, its system counts."""
    foes = [fighter for fighter in context.store.document.fighters if not fighter.hero]
    if not (foes or line_up):
        return tag("p", "Speichere erst die Gegner als Kämpfer.", class_="kr-notice")
    chips = [
        context.button(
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


def _add(context: FightersContext, id_: str) -> None:
    """Add a saved fighter as a new group of foes, or as one more of his group."""
    form = context.form(ENCOUNTER)
    inputs, groups = form.inputs, [*_groups(context, form)]
    for row, fighter in groups:
        if fighter.id == id_ and not inputs[row.hero]:
            context.texts[row.size.name] = str(inputs[row.size] + 1)
            return
    if not groups:
        # What is left of deleted fighters must not decide the system.
        for field in ENCOUNTER.fields[1:]:
            context.texts.pop(field.name, None)
    free = next((row for row in GROUPS if not any(f.name in context.texts for f in row)), None)
    if not free or sum(not inputs[row.hero] for row, _ in groups) >= encounters.MOST_FOE_GROUPS:
        raise DocumentError(encounters.TOO_MANY_GROUPS)
    context.texts[free.fighter.name] = id_


def _remove(context: FightersContext, argument: str) -> None:
    """Remove the group whose index and name the argument gives.

    The name keeps a second tap from removing the group that has moved up.
    """
    for row, fighter in _groups(context, context.form(ENCOUNTER)):
        if argument == f"{GROUPS.index(row)} {fighter.name}":
            remove_row(ENCOUNTER, context.texts, GROUPS.index(row))


ACTIONS = {_ADD_ACTION: _add, _REMOVE_ACTION: _remove}
