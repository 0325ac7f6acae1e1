"""The ids of entries, fights and devices."""

import json
import re
from binascii import crc32
from random import SystemRandom

LONGEST_ID = 64
UNIQUE_ID = re.compile("[0-9a-f]{12}")
# Starts an id by which only this device knows an entry again. It is never sent.
LOCAL = "~"


def new_id() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"


def derived_id(*facts: object) -> str:
    """Return an id that is the same wherever and whenever it is made of these facts."""
    text = json.dumps(facts, sort_keys=True).encode()
    return f"{crc32(text):08x}{crc32(text[::-1]) >> 16:04x}"
