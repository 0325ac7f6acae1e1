"""The stored document: its format, its migrations and the merge. See docs/dev/storage.md."""
