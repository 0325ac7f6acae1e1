"""What a file or a link would change, the choices that leaves, and taking it in or back."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from ...calculators.german import counted, listed
from ...calculators.readings import READINGS
from ...saved import codec
from ...saved.codec import Salvage
from ...saved.differences import difference, differences, lineup_text
from ...saved.document import Document
from ...saved.encounters import SavedEncounter
from ...saved.entries import Entry, SavedFighter
from ...saved.equipment import SavedItem
from ...saved.errors import DocumentError
from ...saved.merge import Conflict, Merge, Verdict, merge, unmerged
from ...ui.controls import MAIN
from ...ui.html import Child, Html, tag
from ...ui.memory import PRIVATE, drop_prefixed
from .gist import entry_lines
from .memory import LIST, FightersDesk

_TAKE_ACTION, _DISCARD_ACTION, _UNDO_ACTION = "importieren", "verwerfen", "alte-werte"
_VERDICT = PRIVATE + "wahl."
# No id can be this, since ids are ASCII.
_OF_READINGS = "§"
_MOST_LOSSES_NAMED = 5
_KINDS = {
    SavedFighter: ("Kämpfer", "Kämpfer"),
    SavedItem: ("Ausrüstungsstück", "Ausrüstungsstücke"),
    SavedEncounter: ("Begegnung", "Begegnungen"),
}

_parsed = lru_cache(maxsize=1)(codec.read)


def show(desk: FightersDesk, salvage: Salvage, *, by_link: bool = False) -> None:
    """Raises `DocumentError` if it could not be taken in."""
    _close(desk)
    text = codec.write(salvage.document, salvage.readings)
    _merged(desk, text)
    named, further = salvage.losses[:_MOST_LOSSES_NAMED], salvage.losses[_MOST_LOSSES_NAMED:]
    lines = ["Nicht übernommen wird:", *named] if named else []
    if further:
        lines.append(f"Dazu {counted(len(further), 'weitere Angabe', 'weitere Angaben')}.")
    desk.memory.incoming, desk.memory.losses = text, "\n".join(lines)
    desk.memory.by_link = True if by_link else None
    desk.focus = desk.id("vorschau")


def take_or_show(desk: FightersDesk, theirs: Document) -> None:
    """For one entry whose values the visitor has just seen. He is asked only about a conflict."""
    show(desk, Salvage(theirs))
    merged = _merged(desk, desk.memory.incoming or "")
    if not merged.conflicts:
        desk.store.save(merged.document)
        name = theirs.entries[0].name
        saved = next((entry.name for old, entry in merged.added if old == name), None)
        desk.tell(f"„{saved}“ ist gespeichert." if saved else f"„{name}“ hast du schon.")
        _close(desk)


def render(desk: FightersDesk) -> Child:
    if not desk.memory.incoming:
        return None
    try:
        theirs, merged = _parsed(desk.memory.incoming), _merged(desk, desk.memory.incoming)
    except DocumentError as error:
        _close(desk)
        desk.complain(f"Nichts wurde übernommen. {error}")
        return None
    readings = _other_readings(desk, theirs)
    open_ = bool(merged.document != desk.store.document or merged.conflicts or readings)
    losses = [tag("p", line) for line in (desk.memory.losses or "").splitlines()]
    new = [
        tag("div", entry_lines(entry, merged.document, desk.readings), class_="kr-entry")
        for _, entry in merged.added
    ]
    title = "Das würde sich ändern" if open_ else "Das hast du schon"
    label = "Übernehmen" if merged.conflicts or readings else "Hinzufügen"
    back = not desk.memory.by_link
    return tag(
        "div",
        tag("p", title, class_="kr-title"),
        desk.message(),
        [tag("p", line) for line in _findings(desk.store.document, theirs.document, merged)],
        tag("div", losses, class_="kr-notice kr-notice--bad", role="alert") if losses else None,
        _readings_choice(desk, readings) if readings else None,
        [_conflict(desk, conflict, merged.document) for conflict in merged.conflicts],
        tag("div", new, class_="kr-entries"),
        tag(
            "div",
            desk.button(_TAKE_ACTION, label, class_=MAIN) if open_ else None,
            desk.button(_DISCARD_ACTION, "Abbrechen" if open_ else "Zurück", data_back=back),
            class_="kr-pair kr-pair--pinned",
        ),
        id=desk.id("vorschau"),
        class_="kr-stack",
    )


def undo_button(desk: FightersDesk) -> Child:
    label = "Rückgängig: alte Werte zurückholen"
    return desk.button(_UNDO_ACTION, label) if desk.memory.overwritten else None


def _findings(ours: Document, theirs: Document, merged: Merge) -> Iterator[str]:
    if new := _new(ours, merged):
        yield f"Neu: {new}."
    if merged.conflicts:
        yield f"Anders als bei dir: {counted(len(merged.conflicts), 'Eintrag', 'Einträge')}."
    if merged.known:
        yield f"Schon da: {counted(len(merged.known), 'Eintrag', 'Einträge')}."
    if any(name != entry.name for name, entry in merged.added):
        yield "Ist ein Name schon vergeben, bekommt der neue Eintrag eine Nummer."
    fights = merged.document.fights
    if ours.fight and ours.fight in fights.earlier:
        yield "Dein letzter Kampf bleibt am Spieltisch unter „Frühere Kämpfe“."
    if theirs.fight in fights.earlier and theirs.fight not in ours.earlier:
        yield "Dein Kampf bleibt auf dem Spieltisch. Der neue kommt zu „Frühere Kämpfe“."
    if not all(map(fights.holds, ours.fights.all)):
        yield "Dafür wird dort der älteste Kampf gelöscht."
    if left_out := sum(not fights.holds(fight) for fight in theirs.fights.all):
        what = counted(left_out, "Kampf", "Kämpfe")
        yield f"Für {what} ist unter „Frühere Kämpfe“ kein Platz. Lösche dort erst welche."


def _new(ours: Document, merged: Merge) -> str:
    counts = {kind: sum(isinstance(entry, kind) for _, entry in merged.added) for kind in _KINDS}
    parts = [counted(count, *_KINDS[kind]) for kind, count in counts.items() if count]
    fight = merged.document.fight
    if fight and fight != ours.fight:
        parts.append("ein laufender Kampf" if fight.is_open else "ein beendeter Kampf")
    if filed := sum(each not in ours.fights.all for each in merged.document.earlier):
        parts.append(counted(filed, "früherer Kampf", "frühere Kämpfe"))
    return listed(parts)


def _conflict(desk: FightersDesk, conflict: Conflict, merged: Document) -> Html:
    ours, theirs = conflict.ours, conflict.theirs
    remark = "Den Namen gibt es bei dir schon, mit anderen Werten."
    if conflict.certain:
        remark = "Deine Fassung ist wohl neuer." if conflict.ours_is_newer else ""
    labels = {
        Verdict.UPDATE: "Aktualisieren" if conflict.certain else "Ersetzen",
        Verdict.KEEP: "Meins behalten",
        Verdict.BOTH: "Beide",
    }
    changes = _differences(ours, theirs, desk.store.document, merged)
    return _choice(ours.name, remark, changes, theirs.id, labels, conflict.verdict)


def _differences(ours: Entry, theirs: Entry, before: Document, after: Document) -> list[str]:
    if isinstance(ours, SavedEncounter) and isinstance(theirs, SavedEncounter):
        renamed = [f"Name: {ours.name} → {theirs.name}"] * (ours.name != theirs.name)
        was, now = lineup_text(before, ours), lineup_text(after, theirs)
        return [*renamed, f"Gegner: {was or '–'} → {now or '–'}"]
    return [*differences(ours, theirs)]


def _readings_choice(desk: FightersDesk, readings: Mapping[str, str]) -> Html:
    changes = [
        difference(
            field,
            field.kind.show(getattr(desk.readings, field.name)),
            field.kind.show(readings[field.name]),
        )
        for field in READINGS
        if field.name in readings
    ]
    labels = {Verdict.UPDATE: "Aktualisieren", Verdict.KEEP: "Meine behalten"}
    verdict = _verdicts(desk).get(_OF_READINGS, Verdict.UPDATE)
    return _choice("Auslegungen", "", changes, _OF_READINGS, labels, verdict)


def _choice(
    title: str,
    remark: str,
    changes: list[str],
    key: str,
    labels: Mapping[Verdict, str],
    chosen: Verdict,
) -> Html:
    chips = [
        tag(
            "label",
            tag(
                "input", type="radio", name=_VERDICT + key, value=verdict, checked=verdict is chosen
            ),
            tag("span", label),
            class_="kr-chip",
        )
        for verdict, label in labels.items()
    ]
    return tag(
        "div",
        tag("p", tag("b", title), " ", tag("small", remark)),
        tag("ul", [tag("li", change) for change in changes], class_="kr-changes"),
        tag(
            "div", chips, class_="kr-chips kr-chips--wrapping", role="radiogroup", aria_label=title
        ),
        class_="kr-conflict",
    )


def _verdicts(desk: FightersDesk) -> dict[str, Verdict]:
    given = ((name, text) for name, text in desk.texts.items() if name.startswith(_VERDICT))
    return {n.removeprefix(_VERDICT): Verdict(text) for n, text in given if text in [*Verdict]}


def _other_readings(desk: FightersDesk, theirs: Salvage) -> dict[str, str]:
    own = desk.readings
    return {name: text for name, text in theirs.readings.items() if text != getattr(own, name)}


def _merged(desk: FightersDesk, text: str) -> Merge:
    theirs = _parsed(text).document
    try:
        return merge(desk.store.document, theirs, _verdicts(desk))
    except DocumentError as error:
        raise DocumentError(f"Zusammen mit deinen Daten wird es zu viel. {error}") from None


def _take(desk: FightersDesk, _: str) -> None:
    if text := desk.memory.incoming:
        ours, merged = desk.store.document, _merged(desk, text)
        keeps = _verdicts(desk).get(_OF_READINGS) is Verdict.KEEP
        readings = {} if keeps else _other_readings(desk, _parsed(text))
        desk.store.save(merged.document)
        old = {name: getattr(desk.readings, name) for name in readings}
        desk.own |= readings
        undo = codec.write(Document.of(merged.overwritten), old)
        desk.memory.overwritten = undo if merged.overwritten or old else None
        ids = {entry.id for entry in merged.overwritten}
        desk.memory.updated = codec.write(
            Document.of([entry for entry in merged.document.entries if entry.id in ids])
        )
        count = len(merged.overwritten)
        updated = [counted(count, "Eintrag", "Einträge")] * bool(count)
        news = {
            "Importiert": _new(ours, merged),
            "Aktualisiert": listed(updated + ["die Auslegungen"] * bool(old)),
        }
        desk.tell(
            " ".join(f"{key}: {what}." for key, what in news.items() if what)
            or "Alles bleibt, wie es war."
        )
    _close(desk)


def _undo(desk: FightersDesk, _: str) -> None:
    """What the import has added stays."""
    if desk.memory.overwritten and desk.memory.updated:
        old, updated = codec.read(desk.memory.overwritten), codec.read(desk.memory.updated)
        desk.store.save(unmerged(desk.store.document, old.document.entries, updated.document))
        desk.own |= old.readings
        desk.memory.overwritten = desk.memory.updated = None
        desk.tell("Die alten Werte gelten wieder.")
        desk.focus = desk.id("meldung")


def _close(desk: FightersDesk, _: str = "") -> None:
    desk.memory.incoming = desk.memory.losses = desk.memory.by_link = None
    drop_prefixed(desk.texts, _VERDICT)
    desk.focus = desk.id(LIST)


ACTIONS = {_TAKE_ACTION: _take, _DISCARD_ACTION: _close, _UNDO_ACTION: _undo}
