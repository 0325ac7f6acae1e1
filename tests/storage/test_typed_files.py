"""Tests importing files that somebody has typed or edited."""

import pytest

from kampfregeln.meine_kaempfer.backup import read_file
from kampfregeln.storage.document import Document
from kampfregeln.storage.errors import DocumentError
from kampfregeln.storage.marks import Age
from kampfregeln.storage.merge import merge
from tests.support.paths import VERSION_3

ORK = '{"system": "reka", "name": "Ork", "werte": {"ws": "6"}}'


def content(result):
    return [entry.params for entry in result.document.entries]


def read(*sections):
    lines = ",\n".join(('"format": "kampfregeln"', '"version": 3', *sections))
    return read_file(f"{{\n{lines}\n}}".encode())


@pytest.mark.parametrize(
    "entry",
    [
        ORK.replace("reka", "ReKa"),
        ORK.replace("reka", " reka "),
        ORK.replace("system", "System").replace("ws", "WS"),
        '{"system": "reka", "name": "Ork", "ws": 6}',
    ],
)
@pytest.mark.parametrize("section", ["kaempfer", "Kämpfer"])
def test_spelling_makes_no_difference(section, entry):
    result = read(f'"{section}": [{entry}]')
    assert (content(result), result.losses) == ([{"name": "Ork", "ws": "6"}], ())


@pytest.mark.parametrize("before", ['"name"', '"ws"'])
def test_an_extra_key_is_named_and_does_not_cost_the_fighter(before):
    entry = ORK.replace(before, f'"farbe": "grün", {before}')
    result = read(f'"kaempfer": [{entry}]')
    assert content(result) == [{"name": "Ork", "ws": "6"}]
    assert result.losses == ("Die Angabe „farbe“ bei „Ork“ ist unbekannt.",)


def test_lists_under_a_repeated_key_are_joined():
    result = read(f'"kaempfer": [{ORK}]', f'"kaempfer": [{ORK.replace("Ork", "Goblin")}]')
    assert [each.name for each in result.document.fighters] == ["Ork", "Goblin"]


def test_a_value_that_is_given_twice_is_refused():
    entry = ORK.replace('"6"', '"6", "ws": "7"')
    with pytest.raises(DocumentError, match="„ws“ steht doppelt: „6“ und „7“"):
        read(f'"kaempfer": [{entry}]')


def test_a_syntax_error_names_its_line():
    with pytest.raises(DocumentError, match="Zeile 6, Spalte 1"):
        read(f'"kaempfer": [\n{ORK}\n{ORK}]')


def test_an_encounter_may_name_its_fighters():
    from_file = read(
        f'"kaempfer": [{ORK}]',
        '"begegnungen": [{"name": "Horde", "werte": {"kaempfer1": "Ork", "anzahl1": 8}}]',
    )
    document = merge(Document(), from_file.document).document
    assert document.encounters[0].listing.split() == ["8", "×", "Ork"]


def test_a_typed_file_adds_nobody_the_second_time():
    document = Document()
    for _ in range(2):
        document = merge(document, read(f'"kaempfer": [{ORK}]').document).document
        (ork,) = document.fighters
        document = document.put(ork.with_params({"name": "Grimmork"}))
    assert [each.name for each in document.fighters] == ["Grimmork"]


def test_a_value_that_was_changed_by_hand_in_an_export_is_asked_about():
    ours = read_file(VERSION_3.encode()).document
    for before, after in (('"mu": "71"', '"mu": "75"'), ('"lp": "40"', '"lp": "44"')):
        theirs = read_file(VERSION_3.replace(before, after, 1).encode()).document
        (line,) = (line for each in merge(ours, theirs).arrivals for line in each.lines)
        assert line.age is Age.CHANGED_ON_BOTH
