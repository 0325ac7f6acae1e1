"""Shows what a file or a link would change, and imports it when the visitor agrees."""

from collections.abc import Iterator
from functools import lru_cache

from ..german import counted, listed
from ..kaempfer.listing import entry_lines
from ..storage.document import Document
from ..storage.entries import SavedEncounter, SavedFighter, SavedHouseText, SavedItem
from ..storage.errors import DocumentError
from ..storage.marks import Age
from ..storage.merge import YES, Merge, Status, merge
from ..storage.reading import ParseResult, read_text
from ..storage.writing import stored_text
from ..ui.buttons import MAIN
from ..ui.html import Child, tag
from ..ui.memory import drop_prefixed
from ..ui.undo import UndoStep
from . import choices, undoing
from .memory import LIST, FightersContext, Incoming
from .readings import adopt_readings, with_own_readings

# The ways in which a document arrives: as a file, as a group's link, or as a link to one entry.
FILE, GROUP, ENTRY = "datei", "runde", "eintrag"
_TAKE_ACTION, _DISCARD_ACTION, _ALL_THEIRS_ACTION = "importieren", "verwerfen", "alle-neuen"
_MOST_LOSSES_NAMED = 5
_KINDS = {
    SavedFighter: ("Kämpfer", "Kämpfer"),
    SavedItem: ("Ausrüstungsstück", "Ausrüstungsstücke"),
    SavedEncounter: ("Begegnung", "Begegnungen"),
    SavedHouseText: ("Hausregel in Worten", "Hausregeln in Worten"),
}

_read_cached = lru_cache(maxsize=1)(read_text)


def show(
    context: FightersContext, result: ParseResult, way: str, *, in_address: bool = False
) -> None:
    """Open the preview of a document. Raises `DocumentError` if it could not be merged."""
    _close(context)
    # Keep it as our own text, so that an entry which came without an id keeps the one it was given.
    text = stored_text(result.document)
    _merge_incoming(context, text)
    named, further = result.losses[:_MOST_LOSSES_NAMED], result.losses[_MOST_LOSSES_NAMED:]
    losses = ["Nicht übernommen wird:"] * bool(named and way != ENTRY) + [*named]
    if further:
        losses.append(f"Dazu {counted(len(further), 'weitere Angabe', 'weitere Angaben')}.")
    context.memory.incoming = Incoming(text, losses, way, in_address)
    context.focus = context.id("vorschau")


def render(context: FightersContext) -> Child:
    """Draw the preview, or return None if none is open or the merge has become impossible."""
    incoming = context.memory.incoming
    if not incoming:
        return None
    try:
        merged = _merge_incoming(context, incoming.text)
    except DocumentError as error:
        _close(context)
        context.complain(f"Nichts wurde übernommen. {error}")
        return None
    ours, theirs = context.store.document, _read_cached(incoming.text).document
    findings = [*_findings(ours, theirs, merged)]
    source = "in der Datei" if incoming.way == FILE else "im Link"
    cards = choices.Cards(merged, theirs, source)
    has_news = bool(_additions_text(ours, merged) or _updates_text(merged) or cards.has_open_cards)
    losses = [tag("p", line) for line in incoming.losses]
    whole = merged.document
    entries = *whole.fighters, *whole.encounters, *whole.equipment, *whole.house_texts
    new = [entry for entry in entries if not ours.find(entry.id)]
    several = len(_questions(merged)) > 1
    return tag(
        "div",
        tag("p", "Das würde sich ändern" if has_news else "Das hast du schon", class_="kr-title"),
        context.message(),
        [tag("p", line) for line in findings],
        tag("div", losses, class_="kr-notice kr-notice--bad", role="alert") if losses else None,
        context.button(_ALL_THEIRS_ACTION, f"Überall die Werte {source} wählen")
        if several
        else None,
        cards.open_cards(),
        tag(
            "div",
            [tag("div", entry_lines(e, context.readings), class_="kr-entry") for e in new],
            class_="kr-entries",
        ),
        choices.all_values(new[0]) if incoming.way == ENTRY and new else None,
        cards.folded_cards(),
        _buttons(context, incoming, has_news=has_news),
        id=context.id("vorschau"),
        class_="kr-stack",
    )


def _buttons(context: FightersContext, incoming: Incoming, *, has_news: bool) -> Child:
    """Draw the buttons that end the preview.

    Without news there is nothing to decline. „Fertig“ still merges, so that entries which were
    found to be the same learn each other's ids.
    """
    back = not incoming.in_address
    cancel = context.button(_DISCARD_ACTION, "Abbrechen", data_back=back)
    take = context.button(
        _TAKE_ACTION,
        "Übernehmen" if has_news else "Fertig",
        class_=MAIN,
        data_back=back and not has_news,
    )
    return tag("div", cancel if has_news else None, take, class_="kr-pair kr-pair--pinned")


def _findings(ours: Document, theirs: Document, merged: Merge) -> Iterator[str]:
    """Yield sentences on what is new, what is here already, and what becomes of the fights."""
    if new := _additions_text(ours, merged):
        yield f"Neu: {new}."
    if known := sum(each.status is Status.SAME and not each.lines for each in merged.arrivals):
        yield f"Schon da: {counted(known, 'Eintrag', 'Einträge')}."
    was, fights = ours.fights, merged.document.fights
    if was.current and was.current in fights.earlier:
        yield "Dein letzter Kampf bleibt am Spieltisch unter „Frühere Kämpfe“."
    if theirs.fights.current in fights.earlier and theirs.fights.current not in was.earlier:
        yield "Dein Kampf bleibt auf dem Spieltisch. Den neuen findest du unter „Frühere Kämpfe“."
    if not all(fights.holds(fight) for fight in was.all):
        yield "Dafür wird dort der älteste Kampf gelöscht."
    missing = sum(not fights.holds(fight) for fight in theirs.fights.all)
    if left_out := missing - merged.deleted_fights * (not merged.takes_deleted_fights):
        what = counted(left_out, "Kampf", "Kämpfe")
        yield f"Für {what} ist unter „Frühere Kämpfe“ kein Platz. Lösche dort erst welche."


def _additions_text(ours: Document, merged: Merge) -> str:
    """Count in German the entries and fights that the merge adds. Empty if there are none."""
    listed_before = {entry.id for entry in ours.entries if entry.listed}
    new = [e for e in merged.document.entries if e.listed and e.id not in listed_before]
    counts = {kind: sum(isinstance(entry, kind) for entry in new) for kind in _KINDS}
    parts = [counted(count, *_KINDS[kind]) for kind, count in counts.items() if count]
    fights = merged.document.fights
    if fights.current and fights.current != ours.fights.current:
        parts.append("ein laufender Kampf" if fights.current.is_open else "ein beendeter Kampf")
    if filed := sum(each not in ours.fights.all for each in fights.earlier):
        parts.append(counted(filed, "früherer Kampf", "frühere Kämpfe"))
    return listed(parts)


def _updates_text(merged: Merge) -> str:
    """Say in German how many entries the merge changes, and whether it changes the readings."""
    count = sum(any(line.taken for line in each.lines) for each in merged.arrivals)
    taken = [line for line in merged.readings.lines if line.taken]
    readings = [choices.readings_title(taken)] if taken else []
    return ", ".join([counted(count, "Eintrag", "Einträge")] * bool(count) + readings)


def _questions(merged: Merge) -> list[str]:
    """Return the names of the lines that were changed on both sides."""
    lines = (line for each in (*merged.arrivals, merged.readings) for line in each.lines)
    return [line.name for line in lines if line.age is Age.CHANGED_ON_BOTH and line.fits]


def _merge_incoming(context: FightersContext, text: str) -> Merge:
    """Merge the incoming text with the visitor's choices so far, without saving anything."""
    theirs = _read_cached(text).document
    try:
        return merge(with_own_readings(context), theirs, choices.answers_in(context.texts))
    except DocumentError as error:
        raise DocumentError(f"Zusammen mit deinen Daten ist das zu viel. {error}") from None


def _choose_all_theirs(context: FightersContext, _: str) -> None:
    """Answer every question about a value in favour of the file or link."""
    if incoming := context.memory.incoming:
        names = _questions(_merge_incoming(context, incoming.text))
        context.texts.update({choices.PREFIX + name: YES for name in names})


def _import(context: FightersContext, _: str) -> None:
    """Save the merged document and close the preview. Offer an undo if there was any news."""
    if incoming := context.memory.incoming:
        context.store.save(with_own_readings(context))
        ours, merged = context.store.document, _merge_incoming(context, incoming.text)
        news = {"Importiert": _additions_text(ours, merged), "Aktualisiert": _updates_text(merged)}
        told = " ".join(f"{key}: {what}." for key, what in news.items() if what)
        if told or _questions(merged):
            step = UndoStep(
                undoing.IMPORT, "Import rückgängig machen", "Der Import ist zurückgenommen."
            )
            undoing.save_undoably(context, ours, merged.document, step)
        else:
            context.store.save(merged.document)
        adopt_readings(context)
        context.tell(told or "Alles bleibt, wie es war.")
    _close(context)


def _close(context: FightersContext, _: str = "") -> None:
    """Close the preview and forget its choices."""
    context.memory.incoming = None
    drop_prefixed(context.texts, choices.PREFIX)
    context.focus = context.id(LIST)


ACTIONS = {_TAKE_ACTION: _import, _DISCARD_ACTION: _close, _ALL_THEIRS_ACTION: _choose_all_theirs}
