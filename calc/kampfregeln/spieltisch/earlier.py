"""The screen of the earlier fights: reading their logs, taking one up again, and deleting one."""

from collections import Counter

from ..german import counted, counted_names, dotted
from ..rules.table import Participant
from ..storage.errors import DocumentError
from ..storage.fights import MOST_EARLIER, FightRecord
from ..systems import SYSTEMS
from ..ui.html import Child, tag
from ..ui.layout import fold
from . import fight_record, log
from .frame import SHOW_ACTION, back_button, head
from .table import Action, Table
from .turn import tone_and_result

_SCREEN = "fruehere"
_RESUME_ACTION, _DELETE_ACTION = "fortsetzen", "kampf-loeschen"
_MOST_NAMES = 4


def button(table: Table) -> Child:
    """Draw the button that opens the list of earlier fights, if there are any."""
    count = len(table.document.fights.earlier)
    label = f"Frühere Kämpfe ({count})"
    return table.context.button(SHOW_ACTION, label, argument=_SCREEN) if count else None


def render(table: Table) -> Child:
    """Draw the list of earlier fights or the log of one, or None if another screen is open."""
    context, (screen, _, key) = table.context, (table.memory.screen or "").partition(" ")
    records = table.document.fights.earlier
    if screen != _SCREEN or not records:
        return None
    if record := _find(table, key):
        delete = context.button(_DELETE_ACTION, "Endgültig löschen", argument=key)
        resume = context.button(_RESUME_ACTION, "Wieder auf den Spieltisch holen", argument=key)
        resumable = record.is_open or (record is records[-1] and not table.fight.round)
        more = resume if resumable else None, fold("Diesen Kampf löschen", delete)
        return log.log_screen(table, record, _SCREEN, *more)
    rows = [
        context.button(
            SHOW_ACTION, _gist(each), argument=f"{_SCREEN} {each.key}", class_="kr-entry"
        )
        for each in reversed(records)
    ]
    return (
        head(table, "Frühere Kämpfe", f"Die letzten {MOST_EARLIER} bleiben erhalten.", undo=False),
        context.message(),
        tag("div", rows, class_="kr-entries"),
        back_button(table),
    )


def _gist(record: FightRecord) -> Child:
    """Draw a fight's entry in the list: who fought, for how long, and how it ended."""
    try:
        fight = fight_record.fight_of(record)
    except DocumentError:
        return tag("b", "Nicht lesbar")
    sides = ([each for each in fight.fighters if each.hero == hero] for hero in (True, False))
    title = " gegen ".join(map(_names, filter(None, sides)))
    facts = dotted(
        SYSTEMS[record.state.get("system", "")].title,
        counted(fight.round, "Runde", "Runden"),
        tone_and_result(fight)[1] if fight.decided and fight.has_sides else "",
        "" if fight.ended else "nicht beendet",
    )
    return tag("b", title or "Ohne Kämpfer"), tag("small", " ", facts)


def _names(side: list[Participant]) -> str:
    """Name a side's largest groups, with their sizes."""
    groups = Counter(each.base_name for each in side).most_common()
    shown = groups if len(groups) <= _MOST_NAMES else [*groups[: _MOST_NAMES - 1], ("weitere", 1)]
    return counted_names(shown)


def _find(table: Table, key: str) -> FightRecord | None:
    return next((each for each in table.document.fights.earlier if each.key == key), None)


def _resume(table: Table, key: str) -> None:
    """Put an earlier fight back on the table. The one that was there joins the earlier ones."""
    if record := _find(table, key):
        table.rearrange(table.document.fights.with_current(record))
        table.go_to_screen()


def _delete(table: Table, key: str) -> None:
    if record := _find(table, key):
        table.rearrange(table.document.fights.without(record))
        table.context.tell("Der Kampf ist gelöscht.")
        table.go_to_screen(_SCREEN if table.document.fights.earlier else "")


ACTIONS: dict[str, Action] = {_RESUME_ACTION: _resume, _DELETE_ACTION: _delete}
