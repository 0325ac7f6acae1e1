"""Tests the dice and the KW from four values in the form of `treffer`."""


def test_a_new_roll_against_the_parry_ends_the_last_attack_roll(drive):
    link = "?parade=waffe&parade-wurf=2&wurf=3&v=1"
    assert drive("treffer", link).set("parade-wurf", "4").query == "parade=waffe&parade-wurf=4&v=1"
    assert "wurf" not in drive("treffer", link).act("wuerfeln", "parade-wurf").reply["texts"]
    again = drive("treffer", link).set("parade", "nein").set("parade", "schild")
    assert again.query == "parade=schild&v=1"


def test_an_attack_roll_that_was_typed_first_waits_for_the_parry(drive):
    form = drive("treffer", "?parade=waffe&v=1").set("wurf", "30")
    assert form.set("parade-wurf", "1").set("parade-wurf", "15").page.values["ausgang"] == "treffer"


def test_a_parried_attack_is_not_rolled(drive):
    form = drive("treffer", "?parade=waffe&parade-wurf=90&v=1")
    assert [each["value"] for each in form.page.having("data-action", "wuerfeln")] == [
        "parade-wurf"
    ]
    assert "wurf" not in form.act("wuerfeln", "wurf").reply["texts"]


def test_rolling_an_attack_first_rolls_against_its_parry(drive):
    seen = set()
    for _ in range(60):
        form = drive("treffer", "?kw=75&parade=waffe&v=1").act("wuerfeln", "wurf")
        seen.add((int(form.reply["texts"]["parade-wurf"]) <= 50, "wurf" in form.reply["texts"]))
    assert seen == {(True, True), (False, False)}


def test_a_kw_from_four_values_is_shown_and_kept(drive):
    form = drive("treffer", "?kw-quelle=werte&st=66&mu=83&ge=78&fertigkeit=85&v=1")
    (readout,) = form.page.having("data-slot", "kw")
    assert (readout["text"], form.page.is_on_show(readout)) == ("78", True)
    assert form.set("kw-quelle", "direkt").query == "kw=78&v=1"


def test_a_saved_defender_parries_with_a_named_weapon_that_can_be_changed(drive, device):
    panel = drive("kaempfer", device=device).press("Neuer Kämpfer: Taladas").press("Weitere Waffe")
    panel.fill(name="Sandora", waffe1="Bogen", fertigkeit1="90", waffe2="Messer", fertigkeit2="30")
    panel.press("Speichern")
    form = drive("treffer", device=device).press("Sandora RP").fill(entfernung="9", parade="waffe")
    assert "Sandora · RP 0 · Messer" in form.page.text and "Messer Paradewert 15" in form.page.text
    assert "entfernung=9&parade=waffe&parade-fertigkeit=90" in form.press("Bogen").query
