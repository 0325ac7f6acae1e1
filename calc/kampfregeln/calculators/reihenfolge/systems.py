"""How each system finds its order of action."""

from . import reka, taladas

ORDERINGS: dict[str, taladas.Ordering | reka.Ordering] = {
    "taladas": taladas.Ordering(),
    "reka": reka.Ordering(),
}
