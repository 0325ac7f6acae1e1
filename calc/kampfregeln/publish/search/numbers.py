"""Lists the numbers that a rule covers, so that „97“ finds the Patzer and „60 m“ the ranges."""

from ...rules.reka import die
from ...rules.taladas import attack
from .entry import IndexEntry, Span

# A distance beyond the range table finds it too, since that page says where the table ends.
_ANY_DISTANCE = 100_000
_SEVERAL_FOES = Span("foes", 2, 100)
_CHAINS = [
    int(str(face) * length)
    for face in die.CHAINING_FACES
    for length in range(1, die.LONGEST_CHAIN + 1)
]
SPANS = {
    "taladas/patzer/#t4": [Span("roll", attack.W100[0], attack.ALWAYS_HITS_UP_TO)],
    "taladas/angriff/": [Span("roll", attack.ALWAYS_HITS_UP_TO + 1, attack.PATZER_FROM - 1)],
    # The span of 0 is for „00“, which is how the dice show 100.
    "taladas/patzer/#t5": [Span("roll", attack.PATZER_FROM, attack.W100[-1]), Span("roll", 0, 0)],
    "taladas/fernkampf/": [Span("metres", 0, _ANY_DISTANCE)],
    "reka/wuerfel/": [Span("roll", min(die.FACES), max(die.FACES))],
    "reka/wuerfel/#krit": [Span("roll", chain, chain) for chain in _CHAINS],
    "reka/verteidigung/#r8": [_SEVERAL_FOES],
    "rechner/gefecht/": [_SEVERAL_FOES],
    "rechner/duell/": [Span("foes", 1, 1)],
}


def add_spans(entries: list[IndexEntry]) -> None:
    """Give each entry the spans of numbers that find it."""
    for entry in entries:
        entry.spans = SPANS.get(entry.url, [])
