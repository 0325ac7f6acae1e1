"""Draws the lists that belong to no system: abbreviations and licences."""

from ....ui.html import Html, tag
from ...bundle import licences
from ..abbreviations import ABBREVIATIONS
from .layout import table


def abbreviations(root: str) -> Html:
    """Draw the table of abbreviations, each linked to its term in the glossary."""
    rows = [
        (tag("a", entry.short, href=f"{root}glossar/#{entry.anchor}"), entry.meaning, entry.system)
        for entry in ABBREVIATIONS
    ]
    return table("Abkürzungen", ("Kürzel", "Bedeutung", "System"), rows, numeric=False)


def licence_files(root: str) -> Html:
    """Draw the links to the licence texts and the source archives."""
    labels = {
        licences.TEXTS: "alle Lizenztexte",
        licences.OWN_SOURCE: "Quelltext dieser Website (ZIP)",
        licences.PYTHON_SOURCE: "Quelltext von Pyodide und den Python-Modulen (ZIP)",
    }
    return tag("ul", [tag("li", tag("a", text, href=root + path)) for path, text in labels.items()])
