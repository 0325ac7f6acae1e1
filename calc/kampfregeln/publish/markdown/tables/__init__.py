"""`{{ tabelle.… }}`: tables made from the rules. Each takes the way to the site's root."""

from collections.abc import Callable

from ....ui.html import Html
from . import gear, gefecht, reference, reka, taktik, taladas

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
    "taktik-duelle": taktik.heat_map,
    "taktik-staerke": taktik.strengths,
    "taktik-schilde": taktik.shields,
    "taktik-verteidigung": taktik.defences,
    "taktik-kreis": taktik.circle,
    "taktik-unterlegen": taktik.outclassed,
    "taktik-legion": gefecht.legion,
    "abkuerzungen": reference.abbreviations,
    "legende": reference.legend,
    "lizenzen": reference.licence_files,
}
