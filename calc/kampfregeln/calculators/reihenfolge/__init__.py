"""Reihenfolge: who acts when, in either system."""
