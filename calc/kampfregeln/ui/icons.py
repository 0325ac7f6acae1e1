"""Draws icons: small line drawings in the colour of their text."""

from .html import Html, tag

_PATHS = {
    "share": "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
    "swap": "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
    "remove": "M6 6l12 12M18 6L6 18",
    "undo": "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3",
    "edit": "M4 20h4L20 8l-4-4L4 16zM13 7l4 4",
    "up": "M12 20V4M6 10l6-6 6 6",
    "hero": "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z",
    "foe": "M4 4l14 14M20 4L6 18M14 20l6-6M4 14l6 6",
    "erase": "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
    "die": "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h0M12 12h0M15.5 15.5h0",
}
_CORNERS, _OTHER_CORNERS, _MIDDLE = "M5 19h0M19 5h0", "M5 5h0M19 19h0", "M12 12h0"
_PIPS = {
    1: _MIDDLE,
    2: _CORNERS,
    3: _CORNERS + _MIDDLE,
    4: _CORNERS + _OTHER_CORNERS,
    5: _CORNERS + _OTHER_CORNERS + _MIDDLE,
    6: _CORNERS + _OTHER_CORNERS + "M5 12h0M19 12h0",
}


def icon(name: str) -> Html:
    return _drawing(_PATHS[name], "kr-icon kr-icon--hero" if name == "hero" else "kr-icon")


def pips(face: int) -> Html:
    """Draw the dots on one face of a die."""
    return _drawing(_PIPS[face], "kr-icon kr-pips")


def _drawing(path: str, class_: str) -> Html:
    return tag("svg", tag("path", d=path), viewBox="0 0 24 24", class_=class_, aria_hidden="true")
