"""`{{ tabelle.… }}`: tables made from the rules. Each takes the way to the site's root."""

from collections.abc import Callable

from ....widgets.html import Html
from . import gear, reference, reka, tactics, taladas

TABLES: dict[str, Callable[[str], Html]] = {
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
    "taktik-duelle": tactics.heat_map,
    "taktik-staerke": tactics.strengths,
    "taktik-schilde": tactics.shields,
    "taktik-verteidigung": tactics.defences,
    "taktik-kreis": tactics.circle,
    "taktik-unterlegen": tactics.outclassed,
    "abkuerzungen": reference.abbreviations,
    "legende": reference.legend,
}
