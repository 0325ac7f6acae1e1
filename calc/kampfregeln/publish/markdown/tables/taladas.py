"""Draws the tables of Taladas."""

from ....german import NBSP
from ....inputs.readings import HOUSE
from ....rules.taladas import RANGE_BANDS, Aim, attack
from ....ui.html import Html
from ....ui.variants import house_number
from .layout import calculator_link, table


def natural_rolls(root: str) -> Html:
    """Draw which rolls of the W100 always hit or always fail (T4, T5)."""
    double, sure = attack.DOUBLE_DAMAGE_ROLL, attack.ALWAYS_HITS_UP_TO
    patzer, worst = attack.PATZER_FROM, attack.CATASTROPHE_ROLL
    rows = [
        (str(double), "Treffer mit doppeltem Schaden"),
        (f"{double + 1}–{sure}", "Treffer, egal bei welchem Zielwert"),
        (f"{sure + 1}–{patzer - 1}", "Der Zielwert entscheidet"),
        (f"{patzer}–{worst - 1}", "Patzer: ungeschickt, sonst nichts"),
        (f"{worst}{NBSP}(00)", "Patzer mit bösen Folgen"),
    ]
    return table("Natürliche Würfe", ("Wurf", "Ausgang"), rows, numeric=False)


def ranges(root: str) -> Html:
    """Draw the range bands, each linked to `treffer` (T6)."""
    rows = [
        (
            calculator_link(band.name, root, "treffer", {"entfernung": str(band.up_to)}),
            f"bis {band.up_to}{NBSP}m",
            house_number(HOUSE[band.house_number]),
        )
        for band in RANGE_BANDS
    ]
    return table("Entfernungen", ("Bereich", "Entfernung", "Modifikator"), rows)


def aims(root: str) -> Html:
    """Draw the modifiers for aimed attacks, each linked to `treffer` (T7)."""
    rows = [
        (
            calculator_link(aim.label, root, "treffer", {"gezielt": aim.value}),
            house_number(HOUSE[aim.house_number]),
        )
        for aim in Aim
        if aim.house_number
    ]
    return table("Gezielte Angriffe", ("Ziel", "Modifikator"), rows)
