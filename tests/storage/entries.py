"""Short ways to make entries and to change them."""

import json

from kampfregeln.storage.document import Document
from kampfregeln.storage.entries import Entry
from kampfregeln.storage.fights import FightRecord
from kampfregeln.storage.schemas.systems import ALL_SCHEMAS

A, B, C = (letter * 12 for letter in "abc")


def entry(schema, name, id_, **params):
    return Entry.of(ALL_SCHEMAS[schema], {"name": name, **params}, id_)


def fighter(name, id_=A, **params):
    return entry("reka", name, id_, **params)


def item(name, id_, **params):
    return entry("ausruestung", name, id_, **params)


def holding(*entries):
    """A device that has changed nothing yet. Each one that does gets an id of its own."""
    return Document.of(entries)


def edited(document, id_=A, **params):
    return document.put(document.find(id_).with_params(params))


def gist(document):
    """The listed entries by name, with their other values as a link spells them."""
    named = (dict(each.params) for each in document.entries if each.listed)
    return {params.pop("name"): params for params in named}


def fight(id_, *steps, **state):
    return FightRecord(tuple(map(json.dumps, steps)), {"runde": 1, **state}, id_)
