"""Extends Markdown with calculators, checked examples and tables made from the rules.

It imports no site generator. docs/dev/writing.md describes the syntax.
"""

from .extension import KampfregelnExtension
from .page import PageError

__all__ = ["KampfregelnExtension", "PageError", "makeExtension"]


def makeExtension(**config: object) -> KampfregelnExtension:
    """Return the extension. Python-Markdown looks this function up by its name."""
    return KampfregelnExtension(**config)
