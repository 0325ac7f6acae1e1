"""Tests that two offers to undo in one form do not disturb each other."""

import pytest

REMOVE, SAVE = "Gruppe entfernen", "Als neue Begegnung speichern"


@pytest.mark.parametrize("undone_first", [REMOVE, SAVE])
@pytest.mark.parametrize("done", [(REMOVE, SAVE), (SAVE, REMOVE)], ids=", ".join)
def test_a_removal_and_a_saving_are_undone_each_by_itself(done, undone_first, drive, device):
    """Only the latest offer is on show, but a tap on the other may still be on its way."""
    form, offers = drive("gefecht", "?a1-name=Ada&b1-name=Wolf&b2-name=Ork&v=1", device), {}
    for step in done:
        buttons = form.press(step, -1).page.having("data-action")
        (offers[step],) = (each for each in buttons if each["text"].startswith("Rückgängig"))
    assert "Ork" not in form.query and len(device.document.encounters) == 1

    for step in sorted(done, key=lambda each: each != undone_first):
        form.act(offers.pop(step)["data-action"])
        assert ("Ork" not in form.query) == (REMOVE in offers)
        assert len(device.document.encounters) == (SAVE in offers)
