"""A place in a calculator that a saved fighter can take."""

from typing import NamedTuple


class Role(NamedTuple):
    """The system's adapter knows which fields `key` stands for. A whole list is not `named`."""

    key: str
    title: str
    named: bool = True
