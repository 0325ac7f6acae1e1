"""Finds a calculator's view by its name."""

from typing import Any

from .view import View


def view_of(name: str) -> View[Any]:
    """Return the view of the calculator with this name.

    Each is imported only when it is asked for, so that a browser downloads just those on its page.
    """
    match name:
        case "treffer":
            from .treffer import view as treffer

            return treffer.VIEW
        case "kw":
            from .kw import view as kw

            return kw.VIEW
        case "schlagabtausch":
            from .schlagabtausch import view as schlagabtausch

            return schlagabtausch.VIEW
        case "werte":
            from .werte import view as werte

            return werte.VIEW
        case "duell":
            from .duell import view as duell

            return duell.VIEW
        case "vergleich":
            from .vergleich import view as vergleich

            return vergleich.VIEW
        case "reihenfolge":
            from .reihenfolge import view as reihenfolge

            return reihenfolge.VIEW
        case "gefecht":
            from .gefecht import view as gefecht

            return gefecht.VIEW
    raise LookupError(f"{name} has no view")
