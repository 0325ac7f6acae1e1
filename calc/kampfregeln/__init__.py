"""Exact calculators for the Taladas and ReKa combat systems.

>>> import kampfregeln
>>> shot = kampfregeln.evaluate("treffer", {"kw": "92", "rp": "36", "entfernung": "100 m"})
>>> shot.values["chance"]
Fraction(4, 25)
"""

from .calculators import evaluate
from .calculators.answer import Answer
from .inputs.errors import InputError

__all__ = ["Answer", "InputError", "evaluate"]
