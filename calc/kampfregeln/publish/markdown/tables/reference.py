"""Draws the lists that belong to no system: abbreviations, badges and licences."""

from ....rules import Standing
from ....ui.html import Html, tag
from ....ui.places import badge
from ...bundle import licences
from ..abbreviations import ABBREVIATIONS
from .layout import spaced, table

_STANDINGS = {
    Standing.REGEL: "So steht es in der Quelle. Das gilt auch für Regeln ohne Marke.",
    Standing.GRUNDSYSTEM: "Stammt aus 1w6, das ReKa voraussetzt.",
    Standing.AUSLEGUNG: "Die Quelle schweigt oder widerspricht sich. So lesen wir sie.",
    Standing.VORSCHLAG: "Eine Idee zu ReKa. Gilt nur, wenn ihr wollt.",
}


def abbreviations(root: str) -> Html:
    """Draw the table of abbreviations, each linked to its term in the glossary."""
    rows = [
        (tag("a", entry.short, href=f"{root}glossar/#{entry.anchor}"), entry.meaning, entry.system)
        for entry in ABBREVIATIONS
    ]
    return table("Abkürzungen", ("Kürzel", "Bedeutung", "System"), rows, numeric=False)


def legend(root: str) -> Html:
    """Draw each badge with what it means."""
    entries = (spaced([tag("dt", badge(s)), tag("dd", text)]) for s, text in _STANDINGS.items())
    return tag("dl", entries, class_="kr-legend")


def licence_files(root: str) -> Html:
    """Draw the links to the licence texts and the source archives."""
    labels = {
        licences.TEXTS: "alle Lizenztexte",
        licences.OWN_SOURCE: "Quelltext dieser Website (ZIP)",
        licences.PYTHON_SOURCE: "Quelltext von Pyodide und den Python-Modulen (ZIP)",
    }
    return tag("ul", [tag("li", tag("a", text, href=root + path)) for path, text in labels.items()])
