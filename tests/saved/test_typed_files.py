"""Files that somebody has typed or edited."""

import pytest

from kampfregeln.saved.document import Document
from kampfregeln.saved.errors import DocumentError
from kampfregeln.saved.files import read_file
from kampfregeln.saved.merge import merge

ORK = '{"system": "reka", "name": "Ork", "werte": {"ws": "6"}}'


def read(*sections):
    lines = ",\n".join(('"format": "kampfregeln"', '"version": 2', *sections))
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
    assert read(f'"{section}": [{entry}]') == read(f'"kaempfer": [{ORK}]')


@pytest.mark.parametrize("before", ['"name"', '"ws"'])
def test_an_extra_key_is_named_and_does_not_cost_the_fighter(before):
    entry = ORK.replace(before, f'"farbe": "grün", {before}')
    salvage = read(f'"kaempfer": [{entry}]')
    assert salvage.document == read(f'"kaempfer": [{ORK}]').document
    assert salvage.losses == ("Die Angabe „farbe“ bei „Ork“ ist unbekannt.",)


def test_lists_under_a_repeated_key_are_joined():
    salvage = read(f'"kaempfer": [{ORK}]', f'"kaempfer": [{ORK.replace("Ork", "Goblin")}]')
    assert [each.name for each in salvage.document.fighters] == ["Ork", "Goblin"]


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
    assert document.members(document.encounters[0]) == [(document.fighters[0], 8)]


@pytest.mark.parametrize("time", ["17", "17.0", '"17"'])
def test_the_time_of_a_change_may_be_spelled_as_other_programs_do(time):
    entry = ORK.replace('"name"', f'"geaendert": {time}, "name"')
    assert read(f'"kaempfer": [{entry}]').document.fighters[0].edited == 17
