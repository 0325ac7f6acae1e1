"""The parts of a turn that both systems share: whose it is, the target, and the entries so far.

The "draft" is what has been entered for an attack that is not applied yet. It outlives a restart,
and is dropped when the turn changes.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..calculators.results import outcome_box
from ..german import dotted, listed
from ..inputs.fields import Field
from ..inputs.kinds import Option, Whole
from ..inputs.schema import Schema
from ..kaempfer.editor.frame import EDIT_ACTION
from ..rules.table import Fight, Participant
from ..ui.buttons import MAIN, QUIET
from ..ui.controls import Control, DynamicChips, DynamicSelect
from ..ui.dice import ROLL_ACTION
from ..ui.form import Form
from ..ui.html import Attribute, Child, Html, tag
from ..ui.icons import icon
from . import editor, notes, order
from .fields import HIGHEST_ID
from .frame import END_ACTION, buttons
from .systems import view_of
from .table import Action, Draft, Table, once

TARGET = Field("ziel", "Ziel", Whole(0, HIGHEST_ID), 0)
APPLY_ACTION = "uebernehmen"
AND_OUT = "scheidet-aus"
_PASS_ACTION, _PLAY_ON_ACTION = "zug-beenden", "weiterspielen"
_MOST_TARGET_CHIPS = 9
_MOST_IN_A_ROW = 4
# Two chips that are no targets: one also offers friends, the other drops the chosen target.
_OTHERS = Option(str(HIGHEST_ID), HIGHEST_ID, "Andere …")
_NOBODY = Option("0", 0, "Anderes Ziel …")


@dataclass(frozen=True)
class _TargetChips(DynamicChips):
    """The chips of the targets. If they take several rows, a phone keeps only the chosen one."""

    def draw(self, form: Form) -> Child:
        folded = _NOBODY in self.offers
        return tag("div", super().draw(form), class_="kr-spieltisch__targets", data_folded=folded)

    def chip_class(self, value: str, checked: bool) -> str:
        kind = "unfolding" if value == _NOBODY.id else "other"
        return "kr-chip" if checked else f"kr-chip kr-chip--{kind}"


def target_control(table: Table) -> Control:
    """Return the choice of target: chips, or a list if there are many.

    The chips offer the attacker's own side only on request.
    """
    fight, chosen = table.fight, chosen_target(table)
    foes, asked = fight.foes, table.texts.get(TARGET.name) == _OTHERS.id
    shown = fight.targets if asked or not foes or (chosen and chosen not in foes) else foes
    if len(shown) <= _MOST_TARGET_CHIPS:
        offers = [
            Option(str(each.id), each.id, each.name, _target_detail(table, each)) for each in shown
        ]
        offers += [_OTHERS] * (len(shown) < len(fight.targets))
        offers += [_NOBODY] * bool(chosen and len(offers) > _MOST_IN_A_ROW)
        return _TargetChips(TARGET, tuple(offers), label="" if chosen else "Wähle das Ziel")
    labelled = (
        Option(str(each.id), each.id, dotted(each.name, _target_detail(table, each)))
        for each in fight.targets
    )
    return DynamicSelect(TARGET, (Option("0", 0, "Wähle das Ziel"), *labelled), wide=True)


def _target_detail(table: Table, combatant: Participant) -> str:
    """Describe a target: whether he is a friend, his harm, and the note on him."""
    friend = table.fight.has_sides and combatant.hero == table.fight.actor.hero
    return dotted("eigene Seite" * friend, view_of(combatant).harm, notes.text(combatant))


def chosen_target(table: Table) -> Any:
    """Return the combatant who was tapped as the target, else the likely one, else None."""
    tapped = table.texts.get(TARGET.name)
    found = (each for each in table.fight.targets if str(each.id) == tapped)
    return next(found, None if tapped in (_NOBODY.id, _OTHERS.id) else table.fight.likely_target)


def target_id(table: Table) -> int:
    """Return the id of the chosen target, or 0 without one or between turns."""
    target = table.fight.current and chosen_target(table)
    return target.id if target else 0


def tone(table: Table, defender: Participant, *, attacker_gains: bool) -> str:
    """Return "good", "bad" or "plain" for an attack's outcome, as the heroes see it.

    In a fight without sides, it is as the attacker sees it.
    """
    attacker = table.fight.actor
    if not table.fight.has_sides:
        return "good" if attacker_gains else "bad"
    if attacker.hero == defender.hero:
        return "plain"
    return "good" if attacker_gains == attacker.hero else "bad"


def form_of(table: Table, schema: Schema, suggested: Mapping[str, str] | None = None) -> Form:
    """Return the turn's form with its target. A `suggested` text counts until one is entered."""
    texts = {**table.texts, TARGET.name: str(target_id(table))}
    open_ = {name: text for name, text in (suggested or {}).items() if name not in texts}
    form = table.context.form(schema, texts, open_)
    # What a rule forbids now must not come back by itself with the next weapon.
    for field in form.parsed.overruled:
        table.texts.pop(field.name, None)
    return form


def headline(table: Table) -> tuple[Child, Child]:
    """Return the two lines of the head: whose turn it is, or that the round or fight is over."""
    fight = table.fight
    round_ = tag("b", f"Runde {fight.round}")
    if _is_over(table):
        return tone_and_result(fight)[1], round_
    if not fight.current:
        return f"Runde {fight.round} ist vorbei", "Alle waren dran."
    name = tag("span", fight.current.name, class_="kr-spieltisch__name")
    following = f" · danach {fight.queue[1].name}" if len(fight.queue) > 1 else " · letzter Zug"
    note = notes.text(fight.current) if fight.current.note_modifier else ""
    if remark := dotted(note, view_of(fight.current).turn_remark):
        following = f" · {remark}"
    return (name, tag("small", "\u00a0ist dran")), (round_, following)


def interlude(table: Table) -> Child:
    """Draw what stands in place of a turn while there is none to take, or else return None."""
    fight = table.fight
    if _is_over(table):
        (mood, _), standing = tone_and_result(fight), [each.name for each in fight.standing]
        text = f"Es stehen noch {listed(standing)}." if standing else "Niemand steht mehr."
        go_on = table.context.button(_PLAY_ON_ACTION, "Weiterkämpfen")
        if len(standing) < 2:
            text, go_on = f"Nur noch {standing[0]} steht." if standing else text, Html("")
        advice = f"{text} Beende den Kampf oder stell weitere Kämpfer auf."
        end = table.once_button(END_ACTION, "Kampf beenden", class_=MAIN)
        return outcome_box(mood, None, advice), buttons(go_on, end)
    if not fight.current:
        return buttons(table.once_button(order.NEXT_ROUND_ACTION, "Neue Runde", class_=MAIN))
    return None


def _is_over(table: Table) -> bool:
    """Tell whether fewer than two stand, or one side is gone and nobody chose to play on."""
    return len(table.fight.standing) < 2 or (table.fight.decided and not table.memory.plays_on)


def tone_and_result(fight: Fight[Any]) -> tuple[str, str]:
    """Return the tone and the words for how a decided fight came out."""
    if not fight.has_sides:
        return "plain", "Kein Gegner mehr"
    won = any(each.hero for each in fight.standing)
    return ("good", "Sieg der Helden") if won else ("bad", "Kein Held steht mehr")


def weapon_button(table: Table, weapon: str) -> Html:
    """Draw the current combatant's weapon as a button that opens his editor."""
    return table.context.button(
        EDIT_ACTION,
        icon("edit"),
        tag("span", weapon, class_="kr-spieltisch__name"),
        argument=str(table.fight.actor.id),
        aria_label=f"{weapon}: Waffe und Werte ändern",
        class_=QUIET,
    )


def instead_of_attacking(table: Table, *own: Child) -> Html:
    """Draw the row of a system's `own` controls, and the button that ends the turn."""
    pass_ = table.once_button(_PASS_ACTION, "Zug beenden")
    return tag("div", own, pass_, class_="kr-spieltisch__links kr-spieltisch__links--spread")


def roll_button(table: Table, label: Child, argument: str = "", class_: str = MAIN) -> Html:
    """Draw the button that rolls. It shares its id with „Übernehmen“, which thus gets its focus."""
    id_ = table.context.id("weiter")
    return table.context.button(
        ROLL_ACTION, icon("die"), label, argument=argument, id=id_, class_=class_
    )


def apply_button(table: Table, label: str = "Übernehmen", **extra: Attribute) -> Html:
    """Draw the button that applies the attack to the fight."""
    own: dict[str, Any] = {"id": table.context.id("weiter"), "class_": MAIN, **extra}
    return table.once_button(APPLY_ACTION, label, **own)


def apply_and_out_button(table: Table, victim: Participant) -> Child:
    """Draw the button that applies the attack and puts the victim out, unless he has a limit.

    Without a limit, how much he can take is the game master's call.
    """
    if victim.limit:
        return None
    label = tag("span", victim.name, class_="kr-spieltisch__name"), " scheidet aus"
    spoken = f"{victim.name} scheidet aus, Ergebnis übernehmen"
    return table.once_button(APPLY_ACTION, label, detail=AND_OUT, aria_label=spoken)


def mistakes(form: Form) -> Html:
    """Draw a message that names the fields which are wrong."""
    labels = listed([field.full_label for field in form.mistakes])
    return tag("p", f"Prüfe deine Eingabe: {labels}", class_="kr-message kr-message--bad")


def conclude(table: Table, fight: Fight[Any], line: str, falls: Participant | None = None) -> None:
    """Take the step that ends an attack or a turn. `falls` is put out by the game master."""
    if falls:
        fight = fight.revised(replace(fight[falls.id], out=True))
    for before in table.fight.fighters:
        line = " ".join((line, *editor.departure_or_return(before, fight[before.id])))
    draft = Draft(_turn_key(table), _draft(table))
    table.step(fight, line)
    _clear_draft(table)
    table.memory.last_draft = draft
    table.go_to_screen()


def drop_stale_draft(table: Table) -> None:
    """Clear the draft if the turn has changed, however that came about.

    Also forget the wish to play on once the fight is no longer decided.
    """
    if table.memory.turn not in (None, _turn_key(table)):
        _clear_draft(table)
    table.memory.turn = _turn_key(table)
    if not table.fight.decided or not table.fight.round:
        table.memory.plays_on = None


def restore_draft(table: Table) -> None:
    """Bring back the entries of an attack that was undone, so that a slip takes one tap to mend."""
    draft, table.memory.last_draft = table.memory.last_draft, None
    drop_stale_draft(table)
    if draft and draft.turn == _turn_key(table):
        table.texts.update(draft.texts)


def _turn_key(table: Table) -> str:
    """Return a key that changes with the round, the current combatant, and each of his attacks."""
    current = table.fight.current
    stage = view_of(current).turn_stage if current else 0
    return f"{table.fight.round}.{current.id if current else 0}.{stage}"


def _draft(table: Table) -> dict[str, str]:
    """Return the texts of the turn: all that are neither memory nor fields of the editor."""
    edited = editor.field_names()
    return {n: text for n, text in table.texts.items() if n[:1].isalpha() and n not in edited}


def _clear_draft(table: Table) -> None:
    for name in _draft(table):
        del table.texts[name]
    table.memory.turn = _turn_key(table)


@once
def _pass_turn(table: Table, _: str) -> None:
    """End the current combatant's turn without an attack."""
    conclude(table, table.fight.turn_passed(), view_of(table.fight.actor).passing_line)


def _play_on(table: Table, _: str) -> None:
    """Go on with a fight in which one side is gone."""
    table.memory.plays_on = True


ACTIONS: dict[str, Action] = {_PASS_ACTION: _pass_turn, _PLAY_ON_ACTION: _play_on}
