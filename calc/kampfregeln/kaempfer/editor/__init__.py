"""The one editor. It is told what it edits: a saved entry, a fighter in a fight, or a group."""
