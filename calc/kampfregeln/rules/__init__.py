"""The rules of both combat systems, as pure functions on frozen dataclasses, in exact fractions.

Numbers such as T3, R6 and V1 name a rule of Taladas, a rule of ReKa and an optional rule of ReKa
(a Vorschlag). `names.py` lists them.

>>> from kampfregeln.rules import taladas
>>> shot = taladas.Attack(kw=92, rp=36, distance=100)
>>> shot.target.total, shot.odds.hit
(16, Fraction(4, 25))
>>> [(term.amount, term.rule) for term in shot.target]
[(92, 'T2'), (-36, 'T3'), (-40, 'T6')]
"""

from .working import RuleError, Standing, Term, Working

__all__ = ["RuleError", "Standing", "Term", "Working"]
