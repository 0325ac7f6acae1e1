"""Tests that Pyodide, with nothing but the shipped packs, replies as CPython does.

Standard modules import others inside their functions, which no build can see. This plays through
every calculator and panel, so that one which is lacking shows.
"""

import gzip
import json
import random
import subprocess
from base64 import b64encode

from kampfregeln import bridge
from kampfregeln.calculators import NAMES
from kampfregeln.publish.bundle import packs, pyodide
from kampfregeln.publish.bundle.sources import browser_sources
from kampfregeln.storage import store
from tests.support.group import GROUP
from tests.support.paths import ROOT, VERSION_1, VERSION_2

RUNNER = ROOT / "calc/kampfregeln/publish/bundle/in_pyodide/run.mjs"
TEXTS = ["", "1", "2", "7", "00", "40", "-3", "x", "Jörg ²", "hasta", "1W6-4", "12,5", "Netz:df1"]
ENCODINGS = ["utf-8-sig", "cp1252", *(f"utf-{n}{o}" for n in (16, 32) for o in ("", "-le", "-be"))]
GEFECHT_LINKS = [
    "?a1-waffe=arcus&a2-waffe=hasta&b1-anzahl=3&b1-in=14&b-ziel=gemeinsam&wuerfel=krit&v=1",
    "?system=taladas&a1-lp=30&a1-schaden=3W20-1W6&a1-angriffe=2&b1-lp=9&b1-schaden=2W6"
    "&staffel=b1&v=1",
]
REPLAY = """
import json, random, sys
sys.path.append("/job/core.zip")
import kampfregeln_loader as loader
loader.FOLDER = "/job"
loader.begin()
from kampfregeln import bridge
bridge._SLICE_SECONDS = 999
dice = random.Random(0)
random.SystemRandom.getrandbits = lambda _, bits: dice.getrandbits(bits)
replies = [loader.respond(request) for request in json.load(open("requests.json"))]
open("replies.json", "w").write(json.dumps(replies))
"""


def tap_around(form, chance, count):
    for _ in range(count):
        usable = [each for each in form.page.elements if "disabled" not in each]
        buttons = [each for each in usable if each["tag"] == "button" and "data-action" in each]
        controls = [each for each in usable if "name" in each]
        if buttons and (not controls or chance.random() < 0.5):
            button = chance.choice(buttons)
            form.act(button["data-action"], button.get("value") or "")
        else:
            control = chance.choice(controls)
            ticked = control.get("type") in ("radio", "checkbox")
            form.set(control["name"], control["value"] if ticked else chance.choice(TEXTS))


def play(drive, new_device):
    chance = random.Random(1)
    for name in NAMES:
        form = drive(name, "?unbekannt=1&kww=%C3%B6%ff&v=1", new_device(VERSION_1))
        tap_around(form, chance, 3 if name in ("vergleich", "gefecht") else 25)
    drive("duell", "?bis=4&wuerfel=krit&a-ws=9&b-ws=9&v=1", new_device("{"))
    for link in GEFECHT_LINKS:
        drive("gefecht", link, new_device())
    drive("gefecht", device=new_device(GROUP)).press("Furt").press("Überfall")
    drive("kaempfer", device=new_device(GROUP)).scroll_through().press("Helden und Regeln teilen")
    drive("spieltisch", device=new_device(VERSION_2)).press("Rückgängig")
    drive("spieltisch", GEFECHT_LINKS[1], new_device(GROUP)).press("Aufstellen")
    panel = drive("kaempfer", "?typ=reka&name=Ada&v=1", new_device()).press("Übernehmen")
    for encoding in ENCODINGS:
        content = b64encode(VERSION_1.encode(encoding, "replace")).decode()
        panel.act("lesen", json.dumps({"size": 1, "base64": content}))
    tap_around(panel.press("Übernehmen").press("Exportieren"), chance, 60)
    for system in ("taladas", "reka"):
        table = drive("spieltisch", device=new_device()).act("system", system)
        for number in (1, 2, 2):
            table.act("aufstellen", f"beispiel-{system}-{number}")
        tap_around(table.press("Kampf beginnen"), chance, 80)


def test_pyodide_replies_as_cpython_does(drive, new_device, monkeypatch, tmp_path):
    requests, replies, dice = [], [], random.Random(0)
    answer_request = bridge.answer_request

    def recording(request):
        requests.append(json.dumps(request))
        replies.append(json.loads(json.dumps(answer_request(request))))
        return replies[-1]

    monkeypatch.setattr(bridge, "answer_request", recording)
    monkeypatch.setattr(bridge, "_SLICE_SECONDS", 999)
    monkeypatch.setattr(store, "_versions", {})
    monkeypatch.setattr("random.SystemRandom.getrandbits", lambda _, bits: dice.getrandbits(bits))
    play(drive, new_device)

    package = pyodide.npm_package()
    for name, pack in packs.make_packs(browser_sources(), package).items():
        (tmp_path / f"{name}.zip").write_bytes(gzip.decompress(pack))
    (tmp_path / "requests.json").write_text(json.dumps(requests))
    (tmp_path / "replay.py").write_text(REPLAY)
    arguments = package, tmp_path / "stdlib.zip", tmp_path, tmp_path / "replay.py"
    subprocess.run(["node", RUNNER, *arguments], check=True)
    replayed = json.loads((tmp_path / "replies.json").read_bytes())
    for request, ours, theirs in zip(requests, replies, replayed, strict=True):
        assert json.loads(theirs) == ours, request
