"""Lists what players look for and the rules do not cover, so that the search can say so."""

from .entry import IndexEntry

_MEISTER, _AIMING = "taladas/angriff/#modifikatoren", "taladas/gezielter-angriff/"
# Each line of single words, with the sections that come nearest to an answer.
GAPS = {
    "Überraschung überrumpeln Hinterhalt Schleichen anschleichen": (
        "taladas/reihenfolge/",
        "reka/runde/#r4",
    ),
    "entwaffnen Entwaffnung": (_AIMING, "reka/sonderfaelle/#r11"),
    "umwerfen umstoßen betäuben Finte": (_AIMING, _MEISTER),
    "Dunkelheit dunkel Nacht Nebel Wetter Regen blind unsichtbar betrunken": (_MEISTER,),
    "Gelegenheitsangriff Passierschlag hinterrücks": ("reka/runde/#rennende",),
    "flankieren Flanke": ("reka/verteidigung/#r8",),
    "ringen festhalten würgen Haltegriff Schwitzkasten": ("reka/ausruestung/#stile",),
    "Armbrust": ("taladas/fernkampf/", "reka/ausruestung/#arcus"),
    "Patzertabelle": ("taladas/patzer/#t5",),
    "bluten verbluten Blutung": ("reka/wunden/",),
    "Heilung Regeneration verarzten Fallschaden Sturzschaden": ("spieltisch/#schaden",),
    "Magie Zauber Zauberspruch Feuerball Gift vergiften Moral Panik Erschöpfung Ausdauer": (),
}
WORDS = [word for line in GAPS for word in line.split()]


def add_gaps(entries: list[IndexEntry]) -> None:
    """Let each of the words find the sections that are listed for it."""
    for entry in entries:
        entry.names += [word for line in GAPS if entry.url in GAPS[line] for word in line.split()]
