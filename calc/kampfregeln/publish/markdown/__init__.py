"""The Markdown extension: calculators, checked examples and tables made from the rules.

It imports no site generator. docs/dev/writing.md describes the syntax.
"""

from .extension import KampfregelnExtension
from .page import PageError

__all__ = ["KampfregelnExtension", "PageError", "makeExtension"]


def makeExtension(**config: object) -> KampfregelnExtension:
    """Python-Markdown's entry point."""
    return KampfregelnExtension(**config)
