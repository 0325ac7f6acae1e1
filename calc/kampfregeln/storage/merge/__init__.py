"""The one way in for files and links. docs/dev/storage.md describes the rules."""

from .documents import DELETED_FIGHTS, Arrival, Merge, Status, merge
from .lines import NO, YES, Line

__all__ = ["DELETED_FIGHTS", "NO", "YES", "Arrival", "Line", "Merge", "Status", "merge"]
