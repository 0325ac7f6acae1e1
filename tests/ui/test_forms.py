"""Tests how a form treats links, mistakes, readings and locked choices."""

import pytest

from kampfregeln.publish.markdown.element import render_static


def test_link_starts_from_the_defaults_and_a_bare_address_from_the_example(drive):
    assert drive("treffer", "?v=1").page.values["zielwert"] == "50"
    assert drive("treffer", "?fbclid=1").page.values["zielwert"] == "42"


def test_unknown_name_alone_is_named_beside_what_was_last_entered(drive):
    form = drive("treffer", "?kww=3", texts={"kw": "61"})
    assert form.page.values["zielwert"] == "61"
    assert "„kww“" in form.page.alerts[0]


def test_damaged_link_loads_what_is_sound_and_names_the_rest(drive):
    form = drive("treffer", "?kw=92&rp=abc&entfernung=100&v=1")
    assert form.page.values["zielwert"] == "52"
    assert "RP des Gegners: „abc“" in form.page.alerts[0]


@pytest.mark.parametrize("link", ["?kw=92&v=2", "?kw=" + "9" * 20_000], ids=["newer", "overlong"])
def test_refused_link_gives_no_number(link, drive):
    form = drive("treffer", link)
    assert form.page.alerts
    assert not form.page.values
    assert form.set("kw", "70").page.values["zielwert"] == "70"


def test_mistake_keeps_the_text_and_takes_the_answer_away(drive):
    form = drive("treffer").set("schaden", "1W")
    (field,) = form.page.having("name", "schaden")
    assert (field["value"], field["aria-invalid"]) == ("1W", "true")
    assert not form.page.values
    assert len([each for each in form.page.having("open") if each["tag"] == "details"]) == 1


def test_mistake_in_a_hidden_field_does_not_count(drive):
    form = drive("treffer").set("parade", "waffe").set("parade-fertigkeit", "x")
    assert form.set("parade", "nein").query == "kw=78&rp=36&v=1"


def test_closed_fold_and_working_both_tell_what_it_holds(drive):
    page = drive("treffer").set("mod", "-10").page
    assert any("Meisters: −10" in each["text"] for each in page.having("tag", "summary"))
    assert any("−10Modifikator des Meisters" in each["text"] for each in page.having("tag", "tr"))


def test_own_readings_count_on_a_bare_address_and_go_into_the_link(drive):
    form = drive("treffer", readings={"paradewurf": "rest", "rundung": 7, "fremd": "x"})
    assert form.set("parade", "waffe").page.values["parade-zielwert"] == "17"
    assert "paradewurf=rest" in form.query


def test_link_is_read_with_its_own_readings_and_says_so(drive):
    form = drive("treffer", "?kw=78&rp=36&parade=waffe&v=1", readings={"paradewurf": "rest"})
    assert form.set("rp", "36").page.values["parade-zielwert"] == "53"
    assert "anders als bei dir: Abzug des Paradewerts „vom KW“" in form.page.text
    assert form.reply["readings"] is None
    assert form.act("eigene-auslegungen").page.values["parade-zielwert"] == "17"


def test_only_the_reading_that_is_switched_is_remembered(drive):
    form = drive("treffer", "?paradewurf=rest&v=1").set("rundung", "kaufmaennisch")
    assert form.reply["readings"] == {"rundung": "kaufmaennisch"}


def test_locked_choice_is_disabled_with_its_reason_and_comes_back(drive):
    form = drive("schlagabtausch", "?a-waffe=gladius&a-schild=scutum&v=1").set("a-waffe", "arcus")
    assert form.query == "a-waffe=arcus&v=1"
    assert "disabled" in form.page.having("name", "a-schild")[0]
    abwehr, ausweichen = form.page.having("name", "b-verteidigung")
    assert "disabled" in abwehr
    assert "checked" in ausweichen
    assert "zweihändig" in form.page.text
    assert "nur Ausweichen (siehe Regel „Ausweichen“)" in form.page.text
    assert form.set("a-waffe", "sax").query == "a-waffe=sax&a-schild=scutum&v=1"


def test_example_shows_its_focus_first(markup):
    html = render_static("treffer", {}, root="", uid="x", focus=["entfernung"])
    controls = [each["name"] for each in markup(html).having("data-default")]
    assert controls[0] == "entfernung"
    assert controls.count("entfernung") == 1


@pytest.mark.parametrize(
    ("name", "row"), [("treffer", "6070 %60 %40 %20 %5 %"), ("schlagabtausch", "058 %")]
)
def test_hit_calculators_offer_a_table(name, row, markup):
    page = markup(render_static(name, {}, root="", uid="x", standalone=True))
    assert any(each["text"].startswith(row) for each in page.having("tag", "tr"))


def test_only_a_change_of_the_inputs_is_an_edit(drive):
    order = drive("reihenfolge", "?" + "&".join(f"wert{n}={n}" for n in range(1, 7)) + "&v=1")
    assert not order.press("Zur ganzen Reihenfolge").reply["edited"]
    assert order.press("Liste leeren").reply["edited"]
    link = drive("treffer", "?parade=waffe&rp=9&v=1", readings={"paradewurf": "rest"})
    assert not link.press("Mit meinen Auslegungen").reply["edited"]
