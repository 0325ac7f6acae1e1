"""Gefecht: the estimated odds of side against side, in either system.

Side A are the heroes and side B their foes. Each side is made of groups of equal fighters. The odds
come from playing the fight many times with `rules.gefecht`.
"""
