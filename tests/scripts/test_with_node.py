"""Runs the scripts' own tests, which need no browser. Some of them read the search index."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from kampfregeln.publish.markdown.abbreviations import ABBREVIATIONS
from kampfregeln.publish.markdown.element import LINK_RULES
from kampfregeln.publish.search import INDEX
from kampfregeln.rules.reka import ARMOUR, SHIELDS, WEAPONS

HERE = Path(__file__).parent


@pytest.mark.parametrize("file", sorted(HERE.glob("*.test.js")), ids=lambda file: file.name)
def test_it_passes(file, built):
    items = (WEAPONS | SHIELDS | ARMOUR).values()
    facts = {
        "index": str(built / INDEX),
        "equipment": {name: item.id for item in items for name in (item.name, item.latin) if name},
        "abbreviations": [entry.short for entry in ABBREVIATIONS],
        "linkRules": LINK_RULES,
    }
    surroundings = {**os.environ, "FACTS": json.dumps(facts)}
    command = ["node", "--test", "--test-reporter=tap", file]
    done = subprocess.run(command, env=surroundings, capture_output=True, text=True, timeout=120)
    print(done.stdout)
    assert done.returncode == 0, done.stderr
    assert int(re.search(r"^# pass (\d+)", done.stdout, re.MULTILINE)[1]) > 1
