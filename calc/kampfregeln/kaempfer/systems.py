"""How each system's saved fighters are described, edited and put into a calculator."""

from . import reka, taladas

FIGHTER_VIEWS: dict[str, taladas.FighterView | reka.FighterView] = {
    "taladas": taladas.FighterView(),
    "reka": reka.FighterView(),
}
