"""The one JSON document that holds all that a visitor saves: its format, migration and merge.

The browser keeps it in IndexedDB and treats it as text. See docs/dev/storage.md.
"""
