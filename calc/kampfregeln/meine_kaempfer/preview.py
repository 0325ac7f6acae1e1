"""What a file or a link would change, and taking it in."""

from collections.abc import Iterator
from functools import lru_cache

from ..german import counted, listed
from ..kaempfer.listing import entry_lines
from ..storage.document import Document
from ..storage.entries import SavedEncounter, SavedFighter, SavedItem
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

# The ways by which a document comes.
FILE, GROUP, ENTRY = "datei", "runde", "eintrag"
_TAKE_ACTION, _DISCARD_ACTION, _ALL_THEIRS_ACTION = "importieren", "verwerfen", "alle-neuen"
_MOST_LOSSES_NAMED = 5
_KINDS = {
    SavedFighter: ("Kämpfer", "Kämpfer"),
    SavedItem: ("Ausrüstungsstück", "Ausrüstungsstücke"),
    SavedEncounter: ("Begegnung", "Begegnungen"),
}

_parsed = lru_cache(maxsize=1)(read_text)


def show(
    context: FightersContext, result: ParseResult, way: str, *, in_address: bool = False
) -> None:
    """Raises `DocumentError` if it could not be taken in."""
    _close(context)
    # Written out once, so that an entry which came without an id keeps the one it was given.
    text = stored_text(result.document)
    _merged(context, text)
    named, further = result.losses[:_MOST_LOSSES_NAMED], result.losses[_MOST_LOSSES_NAMED:]
    losses = ["Nicht übernommen wird:"] * bool(named and way != ENTRY) + [*named]
    if further:
        losses.append(f"Dazu {counted(len(further), 'weitere Angabe', 'weitere Angaben')}.")
    context.memory.incoming = Incoming(text, losses, way, in_address)
    context.focus = context.id("vorschau")


def render(context: FightersContext) -> Child:
    incoming = context.memory.incoming
    if not incoming:
        return None
    try:
        merged = _merged(context, incoming.text)
    except DocumentError as error:
        _close(context)
        context.complain(f"Nichts wurde übernommen. {error}")
        return None
    ours, theirs = context.store.document, _parsed(incoming.text).document
    findings = [*_findings(ours, theirs, merged)]
    source = "in der Datei" if incoming.way == FILE else "im Link"
    cards = choices.Cards(merged, theirs, source)
    has_news = bool(_new(ours, merged) or _updated(merged) or cards.has_open_ones)
    losses = [tag("p", line) for line in incoming.losses]
    whole = merged.document
    new = [e for e in (*whole.fighters, *whole.encounters, *whole.equipment) if not ours.find(e.id)]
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
        cards.open_ones(),
        tag(
            "div",
            [tag("div", entry_lines(e, context.readings), class_="kr-entry") for e in new],
            class_="kr-entries",
        ),
        choices.all_values(new[0]) if incoming.way == ENTRY and new else None,
        cards.left_alone(),
        _buttons(context, incoming, has_news=has_news),
        id=context.id("vorschau"),
        class_="kr-stack",
    )


def _buttons(context: FightersContext, incoming: Incoming, *, has_news: bool) -> Child:
    """Without news there is nothing to decline, but what was found to be the same is linked."""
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
    if new := _new(ours, merged):
        yield f"Neu: {new}."
    if known := sum(each.status is Status.SAME and not each.lines for each in merged.arrivals):
        yield f"Schon da: {counted(known, 'Eintrag', 'Einträge')}."
    was, fights = ours.fights, merged.document.fights
    if was.current and was.current in fights.earlier:
        yield "Dein letzter Kampf bleibt am Spieltisch unter „Frühere Kämpfe“."
    if theirs.fights.current in fights.earlier and theirs.fights.current not in was.earlier:
        yield "Dein Kampf bleibt auf dem Spieltisch. Der neue kommt zu „Frühere Kämpfe“."
    if not all(fights.holds(fight) for fight in was.all):
        yield "Dafür wird dort der älteste Kampf gelöscht."
    missing = sum(not fights.holds(fight) for fight in theirs.fights.all)
    if left_out := missing - merged.deleted_fights * (not merged.takes_deleted_fights):
        what = counted(left_out, "Kampf", "Kämpfe")
        yield f"Für {what} ist unter „Frühere Kämpfe“ kein Platz. Lösche dort erst welche."


def _new(ours: Document, merged: Merge) -> str:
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


def _updated(merged: Merge) -> str:
    count = sum(any(line.taken for line in each.lines) for each in merged.arrivals)
    readings = any(line.taken for line in merged.readings.lines)
    return listed(
        [counted(count, "Eintrag", "Einträge")] * bool(count) + ["die Auslegungen"] * readings
    )


def _questions(merged: Merge) -> list[str]:
    lines = (line for each in (*merged.arrivals, merged.readings) for line in each.lines)
    return [line.name for line in lines if line.age is Age.CHANGED_ON_BOTH and line.fits]


def _merged(context: FightersContext, text: str) -> Merge:
    theirs = _parsed(text).document
    try:
        return merge(with_own_readings(context), theirs, choices.given(context.texts))
    except DocumentError as error:
        raise DocumentError(f"Zusammen mit deinen Daten wird es zu viel. {error}") from None


def _choose_all_theirs(context: FightersContext, _: str) -> None:
    if incoming := context.memory.incoming:
        names = _questions(_merged(context, incoming.text))
        context.texts.update({choices.PREFIX + name: YES for name in names})


def _take(context: FightersContext, _: str) -> None:
    if incoming := context.memory.incoming:
        context.store.save(with_own_readings(context))
        ours, merged = context.store.document, _merged(context, incoming.text)
        news = {"Importiert": _new(ours, merged), "Aktualisiert": _updated(merged)}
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
    context.memory.incoming = None
    drop_prefixed(context.texts, choices.PREFIX)
    context.focus = context.id(LIST)


ACTIONS = {_TAKE_ACTION: _take, _DISCARD_ACTION: _close, _ALL_THEIRS_ACTION: _choose_all_theirs}
