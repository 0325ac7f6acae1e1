"""`{{ tabelle.… }}`: tables made from the rules. Each takes the way to the site's root."""

from collections.abc import Callable

from ....widgets.html import Html
from . import gear, reference, reka, taladas

TABLES: dict[str, Callable[[str], Html]] = {
    "ueberfall": taladas.robbery,
    "w100": taladas.natural_rolls,
    "entfernung": taladas.ranges,
    "gezielt": taladas.aims,
    "w6": reka.faces,
    "krit": reka.chains,
    "vorsprung": reka.leads,
    "mehrfach": reka.several_defences,
    "wunden": reka.wounds,
    "waffen": gear.weapons,
    "stile": gear.styles,
    "schilde": gear.shields,
    "ruestungen": gear.armour,
    "abkuerzungen": reference.abbreviations,
    "legende": reference.legend,
}
