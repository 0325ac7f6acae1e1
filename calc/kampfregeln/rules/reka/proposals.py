"""Holds the numbers of ReKa's optional rules (Vorschläge) V1 to V5."""

from enum import StrEnum

from .equipment import Item, Trait

DRIVEN_BACK_PENALTY = -3
DODGE_BONUS = 6
CIRCLE_BONUS = 3
RETRAINING_MONTHS = 3
# V4's circle of weapon families: in each pair, the first beats the second.
CIRCLE = ((Trait.SWORD, Trait.AXE), (Trait.AXE, Trait.SPEAR), (Trait.SPEAR, Trait.SWORD))


class Space(StrEnum):
    """How much room a fighter has (V1, Enge)."""

    FREE = "nein"
    NARROW = "schmal"
    NONE = "ganz"

    @property
    def modifier(self) -> int:
        return {Space.FREE: 0, Space.NARROW: -3, Space.NONE: -6}[self]

    @property
    def label(self) -> str:
        labels = {Space.FREE: "genug Platz", Space.NARROW: "wenig Platz", Space.NONE: "kein Platz"}
        return labels[self]


class Cover(StrEnum):
    """How much of a fighter is behind cover (V2, Deckung)."""

    NONE = "keine"
    HIP = "huefte"
    CHEST = "brust"
    HEAD = "kopf"

    @property
    def modifier(self) -> int:
        return {Cover.NONE: 0, Cover.HIP: 3, Cover.CHEST: 6, Cover.HEAD: 9}[self]

    @property
    def label(self) -> str:
        return {
            Cover.NONE: "keine",
            Cover.HIP: "bis zur Hüfte",
            Cover.CHEST: "Brustwehr",
            Cover.HEAD: "nur Kopf frei",
        }[self]


class Advantage(StrEnum):
    """Which side is better armed, and by how much (V4).

    `a` is the attacker. With `CIRCLE`, the two weapons' families decide.
    """

    CIRCLE = "kreis"
    NONE = "keiner"
    A3 = "a3"
    A6 = "a6"
    A9 = "a9"
    B3 = "b3"
    B6 = "b6"
    B9 = "b9"

    def bonuses(self, a: Item, b: Item) -> tuple[int, int]:
        """Return what each side adds to OF and DF when they hold these weapons."""
        if self is Advantage.CIRCLE:
            return CIRCLE_BONUS * _beats(a, b), CIRCLE_BONUS * _beats(b, a)
        if self is Advantage.NONE:
            return 0, 0
        bonus = int(self[1])
        return (bonus, 0) if self[0] == "a" else (0, bonus)

    @property
    def mirrored(self) -> "Advantage":
        """The same advantage once the sides have changed places."""
        if self in (Advantage.CIRCLE, Advantage.NONE):
            return self
        return Advantage({"a": "b", "b": "a"}[self[0]] + self[1])


def _beats(weapon: Item, other: Item) -> bool:
    return any(weapon.has(winner) and other.has(loser) for winner, loser in CIRCLE)
