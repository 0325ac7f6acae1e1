"""Makes the ids of entries, fights and devices."""

import json
import re
from binascii import crc32
from random import SystemRandom

LONGEST_ID = 64
UNIQUE_ID = re.compile("[0-9a-f]{12}")
# Starts an alias by which this device recognises an entry that came without a usable id, should it
# come again. Such an alias is never sent.
LOCAL = "~"


def new_id() -> str:
    """Return twelve random hex digits."""
    return f"{SystemRandom().getrandbits(48):012x}"


def derived_id(*facts: object) -> str:
    """Return an id that is the same wherever and whenever it is made of these facts."""
    text = json.dumps(facts, sort_keys=True).encode()
    return f"{crc32(text):08x}{crc32(text[::-1]) >> 16:04x}"
