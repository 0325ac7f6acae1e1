"""Tests adding, removing and rolling for fighters in the form of `reihenfolge`."""

from kampfregeln.calculators.reihenfolge import view

FULL = "?" + "&".join(f"name{n}=Ork{n}&wert{n}={n}" for n in range(1, 31))


def rows(form):
    names = [each["name"] for each in form.page.having("name")]
    return [int(name[4:]) for name in names if name.startswith("name")]


def test_the_list_ends_in_one_empty_row(drive):
    form = drive("reihenfolge")
    assert rows(form) == [1, 2, 3, 4]
    assert rows(form.set("name4", "W")) == [1, 2, 3, 4, 5]
    assert not form.page.alerts
    assert "Mut fehlt" in form.page.text
    assert rows(form.set("name4", "")) == [1, 2, 3, 4]


def test_a_row_emptied_by_typing_stays(drive):
    form = drive("reihenfolge", "?wert1=5&wert7=6")
    assert rows(form) == [1, 7, 8]
    assert 7 in rows(form.set("wert7", ""))


def test_removing_leaves_the_others_as_they_are(drive):
    form = drive("reihenfolge").act("entfernen", "1").act("entfernen", "1")
    assert form.query == "name2=Meltrett&wert2=46&name3=R%C3%A4uber&wert3=71&v=1"
    assert form.act("leeren").query == "v=1"
    assert (rows(form), form.page.values) == ([1], {"anzahl": "0"})


def test_a_full_list_names_its_limit_and_has_room_again_at_the_end(drive):
    form = drive("reihenfolge", FULL)
    assert "höchstens 30 Kämpfer" in form.page.text
    form.act("entfernen", "2")
    assert "höchstens" not in form.page.text
    assert rows(form) == [*range(1, 31)]
    texts = form.reply["texts"]
    assert (texts["name2"], texts["wert29"], texts.get("name30")) == ("Ork3", "30", None)


def test_rolling_for_the_rest_keeps_real_rolls_and_rolling_for_all_does_not(drive, monkeypatch):
    faces = iter([6, 6, 3, 1, 2])
    monkeypatch.setattr(view, "throw_face", lambda: next(faces))
    form = drive("reihenfolge", "?system=reka&wuerfel=krit&wert1=12&wurf1=4&wert2=9")
    assert "wurf1=4&wert2=9&wurf2=663" in form.act("fehlende-wuerfeln").query
    assert "wurf1=1&wert2=9&wurf2=2" in form.act("wuerfeln").query
    assert form.act("wuerfe-loeschen").page.values == {"anzahl": "2", "offen": "2"}


def test_an_unfinished_chain_asks_for_the_next_face(drive):
    form = drive("reihenfolge", "?system=reka&art=gewuerfelt&wuerfel=krit&wert1=12&v=1")
    form.set("wurf1", "6")
    assert not form.page.alerts
    assert "noch einmal" in form.page.text
    assert form.set("wurf1", "62").page.values["ergebnis1"] == "18"


def test_rolls_wait_while_the_list_is_in_taladas(drive):
    form = drive("reihenfolge", "?system=reka&wert1=12&wurf1=4&v=1").set("system", "taladas")
    assert (form.query, form.page.alerts) == ("wert1=12&v=1", [])
    assert form.set("system", "reka").page.values["ergebnis1"] == "16"


def test_a_link_without_dice_does_not_mention_the_visitors_die(drive):
    own = {"wuerfel": "krit"}
    assert "anders als bei dir" not in drive("reihenfolge", "?wert1=5", readings=own).page.text
    rolled = drive("reihenfolge", "?system=reka&wert1=5&wurf1=6", readings=own)
    assert "anders als bei dir" in rolled.page.text


def test_emptying_a_list_can_be_undone_even_after_a_double_tap(drive):
    query = "name1=Ada&wert1=70&name3=Bo&v=1"
    form = drive("reihenfolge", f"?{query}").press("Liste leeren").act("leeren")
    assert form.query == "v=1"
    assert form.press("Rückgängig").act("leeren-zurueck").query == query


def test_removing_the_last_fighter_can_be_undone_too(drive):
    form = drive("reihenfolge", "?name2=Bo&v=1").press("Bo entfernen")
    assert form.press("Rückgängig").query == "name2=Bo&v=1"
