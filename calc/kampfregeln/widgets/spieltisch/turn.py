"""What a turn has in both systems: who is on, the choice of target, and the entries so far."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...calculators.german import dotted, listed
from ...calculators.inputs.fields import Field
from ...calculators.inputs.kinds import Option, Whole
from ...calculators.inputs.schema import Schema
from ...rules.table import Fight, Participant
from ...saved.spieltisch.combatants import HIGHEST_ID
from ..kit.controls import MAIN, QUIET, Control
from ..kit.dice import ROLL_ACTION
from ..kit.form import Form
from ..kit.html import Attribute, Child, Html, tag
from ..kit.icons import icon
from . import editor, order
from .frame import END_ACTION, buttons
from .memory import Draft
from .offered import Offered, OfferedList
from .table import Action, Table, once

TARGET = Field("ziel", "Ziel", Whole(0, HIGHEST_ID), 0)
APPLY_ACTION = "uebernehmen"
AND_OUT = "scheidet-aus"
_PASS_ACTION = "zug-beenden"
_MOST_TARGET_CHIPS = 6


def target_control(table: Table) -> Control:
    targets = [(each, table.tracker.harm(each)) for each in table.fight.targets]
    if len(targets) <= _MOST_TARGET_CHIPS:
        offers = tuple(Option(str(f.id), f.id, f.name, harm) for f, harm in targets)
        return Offered(TARGET, offers, label="" if chosen_target(table) else "Wähle das Ziel")
    labelled = (Option(str(f.id), f.id, dotted(f.name, harm)) for f, harm in targets)
    return OfferedList(TARGET, (Option("0", 0, "Wähle das Ziel"), *labelled), wide=True)


def chosen_target(table: Table) -> Any:
    """The fighter that was tapped, else the likely one, else None."""
    tapped = table.texts.get(TARGET.name)
    found = (each for each in table.fight.targets if str(each.id) == tapped)
    return next(found, None if tapped == "0" else table.fight.likely_target)


def form_of(table: Table, schema: Schema, suggested: Mapping[str, str] | None = None) -> Form:
    """`suggested` counts until the same field is entered."""
    target = chosen_target(table)
    texts = {**(suggested or {}), **table.texts, TARGET.name: str(target.id if target else 0)}
    return table.desk.form(schema, texts)


def headline(table: Table) -> tuple[Child, Child]:
    fight = table.fight
    round_ = tag("b", f"Runde {fight.round}")
    if len(fight.standing) < 2:
        return "Kein Gegner mehr", round_
    if not fight.current:
        return f"Runde {fight.round} ist vorbei", "Alle waren dran."
    name = tag("span", fight.current.name, class_="kr-spieltisch__name")
    following = f" · danach {fight.queue[1].name}" if len(fight.queue) > 1 else " · letzter Zug"
    if remark := table.tracker.turn_remark(fight.current):
        following = f" · {remark}"
    return (name, tag("small", "\u00a0ist dran")), (round_, following)


def interlude(table: Table) -> Child:
    """What stands in place of a turn while there is none to take."""
    fight = table.fight
    if len(fight.standing) < 2:
        text = (
            f"Nur noch {fight.standing[0].name} steht." if fight.standing else "Niemand steht mehr."
        )
        end = table.once_button(END_ACTION, "Kampf beenden", class_=MAIN)
        return tag("p", text, " Beende den Kampf oder stell unten weitere Kämpfer auf."), buttons(
            end
        )
    if not fight.current:
        return buttons(table.once_button(order.NEXT_ROUND_ACTION, "Neue Runde", class_=MAIN))
    return None


def instead_of_attacking(table: Table, weapon: str, *own: Child) -> Html:
    edit = table.desk.button(
        editor.OPEN_ACTION,
        icon("edit"),
        tag("span", weapon, class_="kr-spieltisch__name"),
        argument=str(table.fight.actor.id),
        aria_label=f"{weapon}: Waffe und Werte ändern",
        class_=QUIET,
    )
    pass_ = table.once_button(_PASS_ACTION, "Zug beenden", class_=QUIET)
    return tag("div", edit, own, pass_, class_="kr-spieltisch__links kr-spieltisch__links--spread")


def roll_button(table: Table, label: Child, argument: str = "") -> Html:
    """It shares its id with „Übernehmen“, which thus takes over its focus."""
    id_ = table.desk.id("weiter")
    return table.desk.button(ROLL_ACTION, icon("die"), label, argument=argument, id=id_)


def apply_button(table: Table, label: str = "Übernehmen", **extra: Attribute) -> Html:
    own: dict[str, Any] = {"id": table.desk.id("weiter"), "class_": MAIN, **extra}
    return table.once_button(APPLY_ACTION, label, **own)


def falling_button(table: Table, victim: Participant) -> Html:
    """How much a fighter can take is the game master's call in both systems."""
    label = tag("span", victim.name, class_="kr-spieltisch__name"), " scheidet aus"
    spoken = f"{victim.name} scheidet aus, Ergebnis übernehmen"
    return table.once_button(APPLY_ACTION, label, detail=AND_OUT, aria_label=spoken)


def mistakes(form: Form) -> Html:
    labels = listed([field.full_label for field in form.mistakes])
    return tag("p", f"Prüfe deine Eingabe: {labels}", class_="kr-message kr-message--bad")


def conclude(table: Table, fight: Fight[Any], line: str, falls: Participant | None = None) -> None:
    """Take the step that ends an attack or a turn. `falls` is put out by the game master."""
    if falls:
        fight = fight.revised(replace(fight[falls.id], out=True))
        line += f" {falls.name} scheidet aus."
    draft = Draft(_turn_key(table), _draft(table))
    table.step(fight, line)
    _clear_draft(table)
    table.memory.last_draft = draft
    table.show()


def drop_stale_draft(table: Table) -> None:
    """Entries belong to one turn, however the fight has moved on."""
    if table.memory.turn not in (None, _turn_key(table)):
        _clear_draft(table)
    table.memory.turn = _turn_key(table)


def restore_draft(table: Table) -> None:
    """An attack that is undone comes back with its dice, so that one slip takes one tap to mend."""
    draft, table.memory.last_draft = table.memory.last_draft, None
    drop_stale_draft(table)
    if draft and draft.turn == _turn_key(table):
        table.texts.update(draft.texts)


def _turn_key(table: Table) -> str:
    current = table.fight.current
    stage = table.tracker.turn_stage(current) if current else 0
    return f"{table.fight.round}.{current.id if current else 0}.{stage}"


def _draft(table: Table) -> dict[str, str]:
    edited = editor.field_names()
    return {n: text for n, text in table.texts.items() if n[:1].isalpha() and n not in edited}


def _clear_draft(table: Table) -> None:
    for name in _draft(table):
        del table.texts[name]
    table.memory.turn = _turn_key(table)


@once
def _pass(table: Table, _: str) -> None:
    conclude(table, table.fight.turn_passed(), table.tracker.passing(table.fight.actor))


ACTIONS: dict[str, Action] = {_PASS_ACTION: _pass}
