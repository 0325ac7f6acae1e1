"""How hurt a fighter is, against a limit that neither source gives."""

from typing import NamedTuple


class Health(NamedTuple):
    """`harm` is damage in Taladas and wounds in ReKa, where a `severe` one ends the fight (R9)."""

    harm: int = 0
    limit: int | None = None
    severe: bool = False

    @property
    def spent(self) -> bool:
        return self.severe or (self.limit is not None and self.harm >= self.limit)
