"""How each system's saved fighter becomes a group of `gefecht`, and a group a saved fighter.

A group's parameters are spelled as in a link here, but without the prefix of their slot.
"""

from . import reka, taladas

CONVERTERS: dict[str, taladas.Converter | reka.Converter] = {
    "taladas": taladas.Converter(),
    "reka": reka.Converter(),
}
