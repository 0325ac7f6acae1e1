"""Merges the document from a file or a link into ours. docs/dev/storage.md has the rules.

No entry is ever deleted by a merge, and merging the same document twice adds nothing.
"""

from .documents import DELETED_FIGHTS, Arrival, Merge, Status, merge
from .lines import NO, YES, Line

__all__ = ["DELETED_FIGHTS", "NO", "YES", "Arrival", "Line", "Merge", "Status", "merge"]
