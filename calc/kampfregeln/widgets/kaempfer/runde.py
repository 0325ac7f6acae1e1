"""„Unsere Runde“: choosing what a group's link holds, and sharing it."""

from collections.abc import Sequence
from dataclasses import asdict

from ...calculators.german import counted, listed
from ...calculators.links import write_query
from ...calculators.readings import READINGS, describe
from ...saved import runde
from ...saved.document import Document
from ...saved.entries import Entry
from ...ui.controls import MAIN
from ...ui.html import Child, tag
from ...ui.places import FIGHTERS_PAGE
from ...ui.sharing import share_button, share_panel
from . import backup
from .memory import LIST, FightersDesk

OPEN_ACTION = "runde"
_CHOOSE_ACTION, _FILE_ACTION, _CLOSE_ACTION = "runde-wahl", "runde-datei", "runde-zu"


def render(desk: FightersDesk) -> Child:
    if desk.memory.shared is None:
        return None
    document, chosen = desk.store.document, _chosen(desk)
    packed = runde.packed(chosen, asdict(desk.readings))
    fits = len(packed) <= runde.LONGEST
    counts = (
        (len(chosen.fighters), "Kämpfer", "Kämpfer"),
        (len(chosen.equipment), "Ausrüstungsstück", "Ausrüstungsstücke"),
    )
    content = listed(["Auslegungen", *(counted(*each) for each in counts if each[0])])
    share = share_button(
        "Link und QR",
        class_=MAIN,
        disabled=not fits,
        data_url=FIGHTERS_PAGE + write_query({runde.PARAMETER: packed}) if fits else None,
        data_text=f"Unsere Runde: {content}" if fits else None,
    )
    too_much = (
        "Das ist zu viel für einen Link oder QR-Code. Schick die Datei oder wähle weniger aus."
    )
    summary = tag("p", "Unsere Runde", class_="kr-lead"), tag("p", content, class_="kr-detail")
    return tag(
        "div",
        tag("div", tag("div", summary, class_="kr-result"), class_="kr-verdict"),
        desk.message(),
        None if fits else tag("p", too_much, class_="kr-notice", role="status"),
        tag("div", share, desk.button(_FILE_ACTION, "Als Datei"), class_="kr-pair"),
        share_panel(),
        backup.export_note(desk),
        _choices(desk, "Kämpfer", "Nur wer markiert ist, geht mit.", document.fighters),
        _choices(desk, "Ausrüstung", "Was ein Kämpfer trägt, bringt er mit.", document.equipment),
        tag("span", "Auslegungen", class_="kr-title"),
        tag("p", _readings(desk), class_="kr-message"),
        desk.button(_CLOSE_ACTION, "Fertig", data_back=True),
        id=desk.id("runde"),
        class_="kr-stack kr-runde",
    )


def _choices(desk: FightersDesk, title: str, hint: str, entries: Sequence[Entry]) -> Child:
    if not entries:
        return None
    shared = set(desk.memory.shared or ())
    chips = [
        desk.button(
            _CHOOSE_ACTION,
            entry.name,
            argument=entry.id,
            class_="kr-chip",
            aria_pressed=str(entry.id in shared).lower(),
        )
        for entry in sorted(entries, key=lambda entry: entry.name.casefold())
    ]
    return (
        tag("p", tag("span", title, class_="kr-title"), " ", tag("small", hint)),
        tag("div", chips, class_="kr-chips kr-chips--wrapping", role="group", aria_label=title),
    )


def _readings(desk: FightersDesk) -> str:
    values = ((field, getattr(desk.readings, field.name)) for field in READINGS)
    own = [describe(field, value) for field, value in values if value != field.default]
    return f"{'; '.join(own)}. Sonst gilt die Vorgabe." if own else "Überall gilt die Vorgabe."


def _chosen(desk: FightersDesk) -> Document:
    shared = set(desk.memory.shared or ())
    return Document.of([entry for entry in desk.store.document.entries if entry.id in shared])


def _open(desk: FightersDesk, _: str) -> None:
    document = desk.store.document
    heroes = (fighter for fighter in document.fighters if fighter.hero)
    desk.memory.shared = [entry.id for entry in (*heroes, *document.equipment)]
    desk.focus = desk.id("runde")


def _choose(desk: FightersDesk, id_: str) -> None:
    if desk.memory.shared is not None:
        desk.memory.shared = sorted({*desk.memory.shared} ^ {id_})


def _as_file(desk: FightersDesk, _: str) -> None:
    backup.hand_out(desk, "unsere-runde.json", _chosen(desk))


def _close(desk: FightersDesk, _: str) -> None:
    desk.memory.shared = None
    desk.focus = desk.id(LIST)


ACTIONS = {
    OPEN_ACTION: _open,
    _CHOOSE_ACTION: _choose,
    _FILE_ACTION: _as_file,
    _CLOSE_ACTION: _close,
}
