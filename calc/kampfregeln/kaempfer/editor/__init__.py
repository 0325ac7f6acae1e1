"""The one editor for a saved entry, a combatant in a fight or a group in `gefecht`.

Each caller hands it the fields that it has, and the editor draws those that it gets.
"""
