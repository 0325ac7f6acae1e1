"""What is fuzzed. Each target takes any bytes, and raises only if it has found a bug."""

import json
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from kampfregeln import InputError, evaluate
from kampfregeln.bridge import respond
from kampfregeln.calculators import NAMES, calculator
from kampfregeln.calculators.links import evaluate_link, link_to
from kampfregeln.inputs.errors import OverallError
from kampfregeln.inputs.fields import AnyField
from kampfregeln.inputs.query import parse_query, valid_params, write_query
from kampfregeln.inputs.reader import read_strictly
from kampfregeln.inputs.reka.attack import A_ROLL
from kampfregeln.inputs.taladas.attack import DAMAGE, DISTANCE, ROLL
from kampfregeln.meine_kaempfer.backup import read_file
from kampfregeln.storage.errors import DocumentError
from kampfregeln.storage.fights import Fights
from kampfregeln.storage.writing import export_text, stored_text
from tests.support.paths import VERSION_1, VERSION_2, VERSION_3

# `vergleich` reads links as `duell` does, and takes a hundred times as long to answer.
_QUICK = [name for name in NAMES if name != "vergleich"]
_DICE_FIELDS: tuple[AnyField, ...] = (DAMAGE, ROLL, DISTANCE, A_ROLL)


def _ask(**request: object) -> Any:
    return json.loads(respond(json.dumps(request)))


def link(data: bytes) -> None:
    """A page answers any query, and the link that it writes is read back without a loss."""
    name, _, query = data.decode(errors="replace").partition("?")
    if name == "kaempfer":
        _ask(name=name, link=query, events=[{"action": "importieren"}])
        return
    name = name if name in _QUICK else _QUICK[len(name) % len(_QUICK)]
    chosen = calculator(name)
    sound, _ = valid_params(chosen, parse_query(chosen, query).texts)
    try:
        written = read_strictly(chosen, sound).params
    except OverallError:
        # No value is dropped for such a fault, and so there is no link to write.
        _ask(name=name, link=query)
        return
    reread = parse_query(chosen, write_query(written))
    assert (read_strictly(chosen, reread.texts).params, reread.notices) == (written, [])
    # Reading is far quicker than answering, so only some inputs go all the way.
    if sum(data) % 8 == 0:
        with suppress(InputError):
            evaluate_link(f"rechner/{name}/?{query}")
        _ask(name=name, link=query)


def dice(data: bytes) -> None:
    """Dice, rolls and distances are refused, or read as what they are then written as."""
    text = data.decode(errors="replace")
    for each in _DICE_FIELDS:
        try:
            value = each.read(text)
        except InputError:
            continue
        # „Nahkampf“ is no distance, and is written as nothing.
        assert value is None or each.read(each.kind.write(value)) == value
        if each is not A_ROLL:
            evaluate("treffer", {each.name: text})


def file(data: bytes) -> None:
    """A file is refused, or survives export, and every page that uses it can show it."""
    try:
        document = read_file(data).document
    except DocumentError:
        return
    again = read_file(export_text(document).encode()).document
    assert {e.id: e.values for e in again.entries} == {e.id: e.values for e in document.entries}
    assert again.fights == document.fights
    upload = json.dumps({"size": len(data), "base64": b64encode(data).decode()})
    _ask(name="kaempfer", events=[{"action": "lesen", "value": upload}])
    stored = {"revision": "fuzz", "text": stored_text(document)}
    for name in ("treffer", "werte", "spieltisch"):
        _ask(name=name, stored=stored)


def _links() -> list[bytes]:
    examples = [link_to(n, calculator(n).example).removeprefix("rechner/") for n in _QUICK]
    defaults = [
        f"{n}?" + "&".join(f"{f.name}={f.default_text or 6}" for f in calculator(n).overview())
        for n in _QUICK
    ]
    entries = read_file(VERSION_1.encode()).document.entries
    saved = ("kaempfer" + write_query({"typ": e.schema.name, **e.params}) for e in entries)
    return [text.replace("/?", "?").encode() for text in (*examples, *defaults, *saved)]


def _files() -> list[bytes]:
    document = read_file(VERSION_1.encode()).document
    fighters_alone = stored_text(replace(document, fights=Fights()))
    return [
        stored_text(document).encode(),
        stored_text(read_file(VERSION_2.encode()).document).encode(),
        VERSION_2.encode(),
        VERSION_3.encode(),
        fighters_alone.encode(),
        fighters_alone.encode("utf-16"),
    ]


class Target(NamedTuple):
    run: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]


TARGETS = {
    "link": Target(link, _links),
    "dice": Target(
        dice, lambda: [t.encode() for t in ("2W6+3", "w6 − 2", "6, 6, 3", "00", "1,5 m")]
    ),
    "import": Target(file, _files),
}
