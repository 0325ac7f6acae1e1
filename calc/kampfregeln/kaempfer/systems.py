"""The table of each system's `FighterView`, which describes, edits and arms its saved fighters."""

from . import reka, taladas

FIGHTER_VIEWS: dict[str, taladas.FighterView | reka.FighterView] = {
    "taladas": taladas.FighterView(),
    "reka": reka.FighterView(),
}
