"""Tests creating, editing, deleting and handing over fighters in „Meine Kämpfer“."""

import json

import pytest

from kampfregeln.storage.schemas.reka import FIGHTER
from tests.support.paths import VERSION_1

JOERG = '<b>Jörg & "Söhne" 🗡'


@pytest.fixture
def device(new_device):
    return new_device(VERSION_1)


@pytest.fixture
def panel(drive, device):
    return drive("kaempfer", device=device)


def test_a_new_fighter_with_several_weapons(panel, device):
    panel.press("Neuer Kämpfer: Taladas").fill(name="Ada", st="70 %", waffe1="Axt", angriffe="2")
    panel.press("Weitere Waffe").fill(waffe2="Dolch").press("Weitere Waffe")
    panel.fill(waffe3="Bogen", schaden3="w6 + 1").press("Waffe 2 entfernen").press("Speichern")
    weapons = {"waffe1": "Axt", "waffe2": "Bogen", "schaden2": "1W6+1"}
    assert device.fighters["Ada"] == {"st": "70", "angriffe": "2", **weapons}


def test_wrong_input_is_kept_and_named(panel, device):
    panel.press("Neuer Kämpfer: ReKa").fill(au="99").press("Speichern")
    assert panel.reply["focus"].endswith("-au")
    assert panel.page.having("name", "au")[0]["value"] == "99"
    panel.fill(au="9").press("Speichern")
    assert panel.page.alerts == ["Name: Gib einen Namen ein."]
    assert device.is_as_in_version_1


def test_rename_duplicate_delete_and_undo(panel, device):
    values = device.fighters["Retiarius"]
    panel.press("Retiarius").fill(name="Rufus").press("Speichern")
    panel.press("Rufus").press("Duplizieren").press("Abbrechen")
    assert [device.fighters[name] for name in ("Rufus", "Rufus (2)")] == [values, values]
    before = device.document.entries
    panel.press("Rufus").press("Löschen").press(JOERG).press("Löschen")
    assert list(device.fighters) == ["Rufus (2)"]
    panel.press("Rückgängig").press("Rückgängig")
    assert device.document.entries == before


def test_two_editors_keep_each_others_changes(drive, device):
    first, second = (drive("kaempfer", device=device).press("Retiarius") for _ in range(2))
    first.fill(au="20").press("Speichern")
    second.fill(ws="9").press("Speichern")
    assert device.fighters["Retiarius"].items() >= {"au": "20", "ws": "9"}.items()


def test_an_items_bearers_follow_its_changes_and_outlive_it(panel, device):
    panel.press("Dreizack").fill(of="5").press("Speichern")
    assert device.fighters["Retiarius"]["waffe"].startswith("Dreizack:of5,")
    panel.press("Dreizack").press("Löschen")
    assert device.fighters["Retiarius"]["waffe"].startswith("Dreizack:of5,")


def test_a_bearer_whose_weapon_comes_to_need_both_hands_stows_his_shield(panel, device):
    def carried():
        return FIGHTER.fighter(device.document.fighters[1].inputs)

    panel.press("Dreizack").fill(zweihaendig="ja").press("Speichern")
    assert "zweihaendig" in device.fighters["Retiarius"]["waffe"]
    assert "Rundschild" not in panel.page.having("value", device.document.fighters[1].id)[0]["text"]
    panel.press("Dreizack").fill(zweihaendig="nein", of="6").press("Speichern")
    assert (carried().weapon.of, carried().shield.name) == (6, "Rundschild")


def test_back_keeps_what_was_typed_and_says_so(panel, device):
    panel.press("Retiarius").fill(au="20").act("verlassen")
    assert "Deine Änderungen an „Retiarius“ sind noch nicht gespeichert" in panel.page.text
    assert device.is_as_in_version_1
    panel.press("Netz").act("verlassen")
    assert "noch nicht gespeichert" not in panel.page.text
    panel.press("Retiarius").press("Speichern")
    assert device.fighters["Retiarius"]["au"] == "20"


@pytest.mark.parametrize("name", [JOERG, "Retiarius"])
def test_a_fighter_handed_over_is_saved_only_on_confirmation(
    name, panel, device, drive, new_device
):
    link, stranger = panel.press(name).shared_query, new_device()
    drive("kaempfer", link, stranger).press("Abbrechen")
    offer = drive("kaempfer", link, stranger)
    assert stranger.text is None
    assert not offer.page.alerts
    offer.press("Übernehmen")
    assert stranger.fighters == {name: device.fighters[name]}
    assert len(stranger.data["ausruestung"]) == (name == "Retiarius")
    assert "hast du schon" in drive("kaempfer", link, stranger).page.text
    assert len(stranger.fighters) == 1


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("?typ=reka&name=Ada&au=99&v=1", "„99“ geht nicht"),
        ("?name=Ada&v=1", "zu welchem System"),
        ("?typ=reka&name=Ada&v=2", "neueren Version"),
        ("?typ=reka&name=" + "a" * 20_000, "zu lang"),
    ],
    ids=lambda text: text[:24],
)
def test_a_damaged_link_says_what_is_wrong(link, cause, drive, device):
    assert cause in drive("kaempfer", link, device).page.alerts[0]
    assert device.is_as_in_version_1


def test_import_previews_and_merges(panel, device, drive, new_device):
    _, exported = panel.press("Exportieren").reply["download"]
    other = new_device()
    theirs = drive("kaempfer", device=other).press("Neuer Kämpfer: ReKa")
    theirs.fill(name="Retiarius").press("Speichern")
    theirs.upload(exported.encode("utf-16"))
    assert "Neu: 2 Kämpfer" in theirs.page.text
    assert list(other.fighters) == ["Retiarius"]
    theirs.press("Übernehmen")
    expected = {JOERG: device.fighters[JOERG], "Retiarius (2)": device.fighters["Retiarius"]}
    assert other.fighters == {"Retiarius": {}, **expected}
    assert "Das hast du schon" in theirs.upload(exported.encode()).page.text


def test_an_import_that_would_pass_the_limit_is_refused(panel, device):
    crowd = [{"system": "reka", "name": f"Wache {n}"} for n in range(599)]
    panel.upload(json.dumps({"format": "kampfregeln", "version": 1, "kaempfer": crowd}).encode())
    assert "601 Kämpfer" in panel.page.alerts[0]
    assert device.is_as_in_version_1


def test_export_is_advised_where_the_browser_promises_nothing(drive, new_device):
    pages = [
        drive("kaempfer", device=new_device(VERSION_1, persistent=p)).page for p in (True, False)
    ]
    assert ["Exportiere sie" in page.text for page in pages] == [False, True]


@pytest.mark.parametrize("name", ["\u200b\x7f", "\u3164", "\u2800", "\ufe0f"], ids=ascii)
def test_a_name_that_cannot_be_seen_is_none(name, panel, device, drive):
    panel.press("Neuer Kämpfer: ReKa").fill(name=name).press("Speichern")
    assert panel.page.alerts == ["Name: Gib einen Namen ein."]
    offer = drive("kaempfer", f"?typ=reka&name=Max&waffe={name}:of2", device)
    assert "Vor den Doppelpunkt" in offer.page.alerts[0]


def test_an_umlaut_is_one_letter_however_it_is_typed(panel, device):
    panel.press("Neuer Kämpfer: ReKa").fill(name="Jo\u0308rg").press("Speichern")
    assert "J\u00f6rg" in device.fighters
