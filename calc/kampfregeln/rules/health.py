"""Measures how hurt a fighter is, against a limit that the group sets since no source gives one."""

from typing import NamedTuple


class Health(NamedTuple):
    """A fighter's harm, and the `limit` at which it puts him out of the fight.

    `harm` is damage in Taladas and wounds in ReKa, where a `severe` wound puts him out at once
    (R9).
    """

    harm: int = 0
    limit: int | None = None
    severe: bool = False

    @property
    def at_limit(self) -> bool:
        """Whether the harm is enough to put him out."""
        return self.severe or (self.limit is not None and self.harm >= self.limit)

    def is_news(self, before: "Health") -> bool:
        """Tell whether he has crossed his limit either way since `before`, or got worse at it."""
        worse = self.harm > before.harm or self.severe > before.severe
        return self.at_limit != before.at_limit or (self.at_limit and worse)
