"""Lists the tables that a page embeds as `{{ tabelle.… }}`, all made from the rules.

Each function takes the relative address of the site's root, whether or not its table has links.
"""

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
    "lizenzen": reference.licence_files,
}
