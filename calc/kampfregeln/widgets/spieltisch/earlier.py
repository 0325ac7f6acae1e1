"""The earlier fights: reading their logs, taking one up again, and deleting it."""

from collections import Counter

from ...calculators.german import counted, dotted
from ...calculators.systems import system_named
from ...rules.table import Participant
from ...saved.differences import counted_names
from ...saved.entries import derived_id
from ...saved.errors import DocumentError
from ...saved.fights import MOST_EARLIER, FightRecord
from ...saved.spieltisch import record as codec
from ...ui.html import Child, tag
from ...ui.layout import fold
from . import log
from .frame import SHOW_ACTION, back_button, head
from .health import stem_and_number
from .table import Action, Table
from .turn import outcome

_SCREEN = "fruehere"
_RESUME_ACTION, _DELETE_ACTION = "fortsetzen", "kampf-loeschen"
_MOST_NAMES = 4


def button(table: Table) -> Child:
    count = len(table.desk.store.document.earlier)
    label = f"Frühere Kämpfe ({count})"
    return table.desk.button(SHOW_ACTION, label, argument=_SCREEN) if count else None


def render(table: Table) -> Child:
    desk, (screen, _, key) = table.desk, (table.memory.screen or "").partition(" ")
    records = desk.store.document.earlier
    if screen != _SCREEN or not records:
        return None
    if record := _find(table, key):
        delete = desk.button(_DELETE_ACTION, "Endgültig löschen", argument=key)
        resume = desk.button(_RESUME_ACTION, "Wieder auf den Spieltisch holen", argument=key)
        # The party would go on from an older one that has ended, and lose what came after it.
        resumable = record.is_open or (record is records[-1] and not table.fight.round)
        more = resume if resumable else None, fold("Diesen Kampf löschen", delete)
        return log.whole(table, record, _SCREEN, *more)
    rows = [
        desk.button(SHOW_ACTION, _gist(each), argument=f"{_SCREEN} {_key(each)}", class_="kr-entry")
        for each in reversed(records)
    ]
    return (
        head(table, "Frühere Kämpfe", f"Die letzten {MOST_EARLIER} bleiben erhalten.", undo=False),
        desk.message(),
        tag("div", rows, class_="kr-entries"),
        back_button(table),
    )


def _gist(record: FightRecord) -> Child:
    try:
        fight = codec.fight_of(record)
    except DocumentError:
        return tag("b", "Nicht lesbar")
    sides = ([each for each in fight.fighters if each.hero == hero] for hero in (True, False))
    title = " gegen ".join(map(_names, filter(None, sides)))
    facts = dotted(
        system_named(record.state.get("system", "")).title,
        counted(fight.round, "Runde", "Runden"),
        outcome(fight)[1] if fight.decided and fight.has_sides else "",
        "" if fight.ended else "nicht beendet",
    )
    return tag("b", title or "Ohne Kämpfer"), tag("small", " ", facts)


def _names(side: list[Participant]) -> str:
    groups = Counter(stem_and_number(each.name)[0] for each in side).most_common()
    shown = groups if len(groups) <= _MOST_NAMES else [*groups[: _MOST_NAMES - 1], ("weitere", 1)]
    return counted_names(shown)


def _key(record: FightRecord) -> str:
    """Not its place in the list, which another tab may change."""
    return derived_id(len(record.steps), record.steps[-3:], record.state)


def _find(table: Table, key: str) -> FightRecord | None:
    return next((each for each in table.desk.store.document.earlier if _key(each) == key), None)


def _resume(table: Table, key: str) -> None:
    if record := _find(table, key):
        table.rearrange(table.desk.store.document.fights.showing(record))
        table.show()


def _delete(table: Table, key: str) -> None:
    if record := _find(table, key):
        table.rearrange(table.desk.store.document.fights.without(record))
        table.desk.tell("Der Kampf ist gelöscht.")
        table.show(_SCREEN if table.desk.store.document.earlier else "")


ACTIONS: dict[str, Action] = {_RESUME_ACTION: _resume, _DELETE_ACTION: _delete}
