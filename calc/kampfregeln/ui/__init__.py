"""Provides the markup, controls and state that forms and answers are built from.

It knows no game.
"""
