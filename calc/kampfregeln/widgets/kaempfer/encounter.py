"""The editor's part for an encounter: its groups, the saved fighters who may join, its odds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...calculators.links import write_query
from ...saved.differences import counted_names
from ...saved.encounters import (
    ENCOUNTER,
    GROUPS,
    MOST_FOES,
    MOST_GROUPS,
    GroupFields,
    SavedEncounter,
    group_params,
)
from ...saved.entries import Entry, SavedFighter
from ...saved.errors import DocumentError
from ...saved.schema import NAME
from ...ui.controls import QUIET, NameText, Stepper
from ...ui.form import Form
from ...ui.html import Child, Html, tag
from ...ui.icons import icon
from ...ui.layout import grid
from ...ui.places import TABLE_PAGE
from .memory import FightersDesk

_ADD_ACTION, _REMOVE_ACTION = "gegner-dazu", "gegner-weg"


@dataclass(frozen=True)
class _Size(Stepper):
    def caption(self, form: Form) -> Child:
        return self.label


def render(desk: FightersDesk, form: Form) -> Child:
    groups = [*_groups(desk)]
    rows = [
        tag(
            "div",
            _Size(row.size, label=fighter.name).render(form),
            desk.button(
                _REMOVE_ACTION,
                icon("remove"),
                argument=fighter.id,
                aria_label=f"{fighter.name} entfernen",
                class_=QUIET,
            ),
            class_="kr-inline",
        )
        for row, fighter in groups
    ]
    return (
        grid(form, NameText(NAME, label="Name (freiwillig)")),
        rows,
        _candidates(desk, [fighter for _, fighter in groups]),
        _onward(desk, form),
    )


def odds_lines(desk: FightersDesk, entries: Sequence[Entry]) -> dict[str, Html]:
    """Of the encounters among them, by id."""
    encounters = [entry for entry in entries if isinstance(entry, SavedEncounter)]
    if not encounters:
        return {}
    from ..gefecht.encounter import prospects

    pairs = zip(encounters, prospects(desk, encounters), strict=True)
    return {each.id: tag("small", " ", odds.line, class_="kr-odds") for each, odds in pairs}


def _onward(desk: FightersDesk, form: Form) -> Child:
    """The odds follow what is typed. The Spieltisch knows an encounter only as it is saved."""
    groups = [(fighter.id, form.inputs[row.size]) for row, fighter in _groups(desk)]
    if form.mistakes or not groups:
        return None
    from ..gefecht.encounter import prospects

    typed = SavedEncounter.of(ENCOUNTER, {NAME.name: "?", **group_params(groups)}, "?")
    (odds,), root = prospects(desk, [typed]), desk.setting.root
    saved, links = desk.store.document.find(desk.memory.id or ""), {"Im Gefecht öffnen": odds.link}
    hint: Child = tag("p", "Zum Spieltisch geht es nach dem Speichern.", class_="kr-message")
    if isinstance(saved, SavedEncounter) and saved.groups == groups:
        hint = None
        links["Am Spieltisch aufstellen"] = TABLE_PAGE + write_query({ENCOUNTER.name: saved.id})
    buttons = [
        tag("a", text, href=root + to, class_="kr-button") for text, to in links.items() if to
    ]
    return tag(
        "div",
        tag("span", "Gegen eure ausgeruhte Gruppe", class_="kr-title"),
        tag("p", odds.line, class_="kr-result"),
        tag("div", buttons, class_="kr-onward"),
        hint,
        id=desk.id("chancen"),
    )


def suggested_name(desk: FightersDesk, form: Form) -> str:
    text = counted_names([(fighter.name, form.inputs[row.size]) for row, fighter in _groups(desk)])
    return NAME.read(text[: NAME.kind.longest])


def params(desk: FightersDesk, form: Form) -> dict[str, str]:
    """Without those who have been deleted. Raises `DocumentError` if no fight could hold them."""
    groups = [(fighter.id, form.inputs[row.size]) for row, fighter in _groups(desk)]
    total = sum(size for _, size in groups)
    if not total:
        raise DocumentError("Wähle mindestens einen Gegner.")
    if total > MOST_FOES:
        raise DocumentError(f"Das sind {total} Gegner, Platz ist für {MOST_FOES}.")
    return group_params(groups)


def _groups(desk: FightersDesk) -> Iterator[tuple[GroupFields, SavedFighter]]:
    for row in GROUPS:
        fighter = desk.store.document.find(desk.texts.get(row.fighter.name, ""))
        if isinstance(fighter, SavedFighter):
            yield row, fighter


def _candidates(desk: FightersDesk, members: list[SavedFighter]) -> Child:
    foes = [fighter for fighter in desk.store.document.fighters if not fighter.hero]
    if not foes:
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
        if not members or fighter.system == members[0].system
    ]
    return (
        tag("span", "Gegner hinzufügen", class_="kr-label"),
        tag("div", chips, class_="kr-chips kr-chips--wrapping"),
    )


def _sizes(desk: FightersDesk) -> dict[str, object]:
    """As typed."""
    return {fighter.id: desk.texts.get(row.size.name, "1") for row, fighter in _groups(desk)}


def _rewrite(desk: FightersDesk, sizes: dict[str, object]) -> None:
    for field in ENCOUNTER.fields[1:]:
        desk.texts.pop(field.name, None)
    desk.texts.update(group_params(sizes.items()))


def _add(desk: FightersDesk, id_: str) -> None:
    sizes, inputs = _sizes(desk), desk.form(ENCOUNTER).inputs
    known = next((inputs[row.size] for row, each in _groups(desk) if each.id == id_), 0)
    if not known and len(sizes) == MOST_GROUPS:
        raise DocumentError(f"Eine Begegnung hat höchstens {MOST_GROUPS} verschiedene Gegner.")
    _rewrite(desk, sizes | {id_: known + 1})


def _remove(desk: FightersDesk, id_: str) -> None:
    _rewrite(desk, {key: size for key, size in _sizes(desk).items() if key != id_})


ACTIONS = {_ADD_ACTION: _add, _REMOVE_ACTION: _remove}
