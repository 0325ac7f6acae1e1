"""Lists ReKa's weapons, unarmed styles, shields and armour (R10)."""

from dataclasses import dataclass
from enum import Flag, auto


class Trait(Flag):
    """A property (Merkmal) of a weapon that other rules ask about."""

    NONE = 0
    TWO_HANDED = auto()
    VERY_LONG = auto()
    THROWABLE = auto()
    SHOOTS = auto()
    RELOADS = auto()
    CUTS = auto()
    SWORD = auto()
    AXE = auto()
    SPEAR = auto()
    NEEDS_ROOM = auto()
    STICKS_IN_SHIELD = auto()
    UNARMED = auto()


@dataclass(frozen=True)
class Item:
    """A piece of equipment, and what it adds to its bearer's values.

    `stated` holds the traits that the source gives it, and `ours` those that are our reading.
    """

    id: str
    name: str
    latin: str = ""
    of: int = 0
    df: int = 0
    in_: int = 0
    au: int = 0
    sp: int = 0
    ws: int = 0
    stated: Trait = Trait.NONE
    ours: Trait = Trait.NONE

    def has(self, trait: Trait) -> bool:
        return trait in self.stated or trait in self.ours

    @property
    def full_name(self) -> str:
        return f"{self.name} ({self.latin})" if self.latin else self.name


def _by_id(*items: Item) -> dict[str, Item]:
    return {item.id: item for item in items}


_T = Trait
_SWORD = _T.CUTS | _T.SWORD
_AXE = _T.CUTS | _T.AXE
_POLEARM = _T.TWO_HANDED | _T.VERY_LONG | _T.NEEDS_ROOM

# fmt: off
WEAPONS = _by_id(
    Item("pugio", "Dolch", "Pugio", of=1, in_=2, sp=1),
    Item("sax", "Langmesser", "Sax", of=1, in_=1, sp=2, ours=_T.CUTS),
    Item("gladius", "Kurzschwert", "Gladius", of=1, df=1, in_=1, sp=2, ours=_SWORD),
    Item("spatha", "Langschwert", "Spatha", of=2, sp=3, stated=_T.NEEDS_ROOM, ours=_SWORD),
    Item("falcata", "Haumesser", "Falcata", of=3, df=-1, sp=3, ours=_SWORD),
    Item("breitaxt", "Breitaxt", of=4, df=-2, in_=-4, sp=4, stated=_T.TWO_HANDED | _T.NEEDS_ROOM,
         ours=_AXE),
    Item("kurze-axt", "Kurze Axt", of=3, df=-1, in_=2, sp=2, stated=_T.THROWABLE | _T.NEEDS_ROOM,
         ours=_AXE),
    Item("hasta", "Speer", "Hasta", of=4, df=-2, in_=2, sp=3, stated=_POLEARM, ours=_T.SPEAR),
    Item("falx", "Kriegssense", "Falx", of=3, df=-1, sp=3, stated=_POLEARM),
    Item("pilum", "Wurfspeer", "Pilum", of=2, df=-2, in_=3, sp=2,
         stated=_T.THROWABLE | _T.STICKS_IN_SHIELD, ours=_T.SPEAR),
    Item("keule", "Keule", of=2, df=-2, sp=2),
    Item("arcus", "Bogen", "Arcus", of=4, df=-4, in_=4, sp=3, stated=_T.TWO_HANDED | _T.RELOADS,
         ours=_T.SHOOTS),
    Item("funda", "Schleuder", "Funda", of=2, df=-1, in_=2, sp=2, stated=_T.RELOADS,
         ours=_T.SHOOTS),
    Item("faust", "unbewaffnet", stated=_T.UNARMED),
    Item("karate", "Karate", of=1, df=1, in_=-1, stated=_T.UNARMED),
    Item("taekwondo", "Tae Kwon Do", in_=-2, sp=1, stated=_T.UNARMED),
    Item("aikido", "Aikido", df=2, in_=-1, sp=-1, stated=_T.UNARMED),
    Item("jiujutsu", "Jiu Jutsu", of=1, df=-2, in_=2, stated=_T.UNARMED),
)
# fmt: on

SHIELDS = _by_id(
    Item("pugnum", "Faustschild", "Pugnum", of=1, df=1, in_=-1, au=1),
    Item("parma", "Rundschild", "Parma", df=2, in_=-2, au=2),
    Item("scutum", "Turmschild", "Scutum", df=4, in_=-3, au=4),
)

ARMOUR = _by_id(
    Item("squamata", "Schuppenpanzer", "Lorica Squamata", in_=-2, ws=2),
    Item("hamata", "Kettenhemd", "Lorica Hamata", in_=-1, ws=2),
    Item("segmentata", "Bänderrüstung", "Lorica Segmentata", ws=2),
)

BARE_HANDS = WEAPONS["faust"]
