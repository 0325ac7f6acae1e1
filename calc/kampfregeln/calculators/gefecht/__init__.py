"""Gefecht: the estimated odds of side against side, in either system."""
