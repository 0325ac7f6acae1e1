"""What a value belongs to decides what ends it."""

from urllib.parse import parse_qsl

import pytest

from kampfregeln.calculators import NAMES, calculator
from kampfregeln.inputs.fields import Lifetime
from kampfregeln.inputs.readings import READINGS
from kampfregeln.inputs.schema import fields_with_lifetime
from kampfregeln.publish.markdown.element import render_static


def tap(form, side, *faces):
    for face in faces:
        form.set(f"{side}-wurf", form.page.having("name", f"{side}-wurf")[face - 1]["data-roll"])
    return form


def rolls(form):
    return {name: text for name, text in parse_qsl(form.query) if name.endswith("-wurf")}


@pytest.mark.parametrize(
    ("name", "house_rules"), [("treffer", []), ("schlagabtausch", ["ausweichbonus", "waffenregel"])]
)
def test_only_house_rules_outlast_the_fighters(name, house_rules):
    outlasting = fields_with_lifetime(calculator(name), Lifetime.GROUP)
    assert [field.name for field in outlasting if field not in READINGS] == house_rules


@pytest.mark.parametrize("name", NAMES)
def test_a_calculators_own_page_shows_every_value_of_its_example(name, markup, rendered):
    html = (rendered / "rechner" / name / "index.html").read_text("utf-8")
    own = render_static(
        name, calculator(name).example, root="../../", uid="rechner-1", standalone=True
    )
    assert own[: own.index(">")] in html
    page = markup(own)
    on_show = {each["name"] for each in page.having("data-default") if page.is_on_show(each)}
    summaries = " ".join(each["text"] for each in page.having("tag", "summary"))
    for folded in calculator(name).example.keys() - on_show:
        field = calculator(name).by_name[folded]
        shown = field.kind.show(field.read(calculator(name).example[folded]))
        assert shown.partition(" (")[0] in summaries


def test_a_swap_takes_the_fighters_along_and_ends_the_attack(drive):
    fighters = "a-waffe=hasta&a-pferd=ja&b-in=9&b-verteidigung=ausweichen&eisenschaft=ja"
    attack, rules = "anlauf=2&b-bisher-abwehr=1&a-mod=2&a-wurf=6&b-wurf=1", "waffenregel=relativ"
    form = drive("schlagabtausch", f"?{fighters}&{attack}&{rules}&vorteil=a6&v=1").act("tauschen")
    assert form.query == f"a-in=9&b-waffe=hasta&b-pferd=ja&{rules}&vorteil=b6&v=1"
    assert form.act("tauschen").query == f"{fighters}&{rules}&vorteil=a6&v=1"


def test_what_an_older_release_left_waiting_for_a_swap_stays_there(drive):
    waiting = {"a-pferd": "ja", "b-pferd": "ja", "~anlauf": "2", "~a-wurf": "6", "~b-wurf": "1"}
    form = drive("schlagabtausch", texts=waiting).act("tauschen")
    assert form.query == "a-pferd=ja&b-pferd=ja&v=1"


def test_a_critical_chain_is_entered_face_by_face(drive):
    form = tap(drive("schlagabtausch", "?wuerfel=krit&b-wurf=2&v=1"), "a", 6)
    assert "Würfle noch einmal" in form.page.text
    assert "ausgang" not in form.page.values
    assert not form.page.alerts
    assert tap(form, "a", 6, 3).page.values["a-ergebnis"] == "24"


def test_a_chain_may_start_with_the_face_of_the_last_one(drive):
    form = tap(drive("schlagabtausch", "?wuerfel=krit&v=1"), "a", 6, 3)
    assert rolls(tap(form, "a", 6, 6, 1)) == {"a-wurf": "661"}


def test_faces_that_outrun_the_replies_still_make_a_chain(drive):
    form = drive("schlagabtausch", "?wuerfel=krit&v=1")
    form.send(*({"set": "a-wurf", "value": face} for face in "661"))
    assert rolls(form) == {"a-wurf": "661"}
    tap(form, "a", 6).send(*({"set": "a-wurf", "value": stale} for stale in ("66", "63")))
    assert rolls(form) == {"a-wurf": "663"}


def test_a_chain_does_not_stand_in_the_way_of_the_plain_die(drive):
    form = drive("schlagabtausch", "?wuerfel=krit&a-wurf=663&b-wurf=2&v=1").set(
        "wuerfel", "einfach"
    )
    assert not form.page.alerts
    assert form.query == "b-wurf=2&v=1"
    assert rolls(form.set("wuerfel", "krit")) == {"b-wurf": "2"}
    order = drive("reihenfolge", "?system=reka&wert1=9&wurf1=63&wert2=8&wurf2=4&wuerfel=krit&v=1")
    assert not order.set("wuerfel", "einfach").page.alerts
    assert "wurf2=4" in order.query


@pytest.mark.parametrize(("standalone", "left"), [(True, {}), (False, {"b-wurf": "4"})])
def test_a_new_roll_begins_the_next_attack_except_in_an_example(drive, standalone, left):
    def decided():
        return drive("schlagabtausch", "?a-wurf=2&b-wurf=4&v=1", standalone=standalone)

    assert rolls(tap(decided(), "a", 6)) == {"a-wurf": "6", **left}
    assert rolls(decided().act("wuerfeln", "a-wurf")).keys() == {"a-wurf", *left}


def test_the_die_tapped_last_can_be_corrected(drive):
    form = tap(tap(drive("schlagabtausch"), "a", 4), "b", 3, 2)
    assert rolls(form) == {"a-wurf": "4", "b-wurf": "2"}
    assert rolls(tap(form, "a", 4)) == {"a-wurf": "4"}


def test_noting_a_wound_ends_the_dice_that_dealt_it(drive):
    assert not rolls(drive("schlagabtausch", "?a-wurf=6&b-wurf=1&v=1").set("b-wunden", "1"))


def test_tap_to_roll_gives_varying_finished_rolls(drive):
    form = drive("schlagabtausch", "?wuerfel=krit&v=1")
    assert len({form.act("wuerfeln").page.values["a-ergebnis"] for _ in range(40)}) > 2
    assert form.act("wuerfe-loeschen").query == "wuerfel=krit&v=1"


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


def test_only_a_change_of_the_inputs_is_an_edit(drive):
    order = drive("reihenfolge", "?" + "&".join(f"wert{n}={n}" for n in range(1, 7)) + "&v=1")
    assert not order.press("Zur ganzen Reihenfolge").reply["edited"]
    assert order.press("Liste leeren").reply["edited"]
    link = drive("treffer", "?kw=9&v=1", readings={"rundung": "kaufmaennisch"})
    assert not link.press("Mit meinen Auslegungen").reply["edited"]


def test_emptying_a_list_can_be_undone_even_after_a_double_tap(drive):
    query = "name1=Ada&wert1=70&name3=Bo&v=1"
    form = drive("reihenfolge", f"?{query}").press("Liste leeren").act("leeren")
    assert form.query == "v=1"
    assert form.press("Rückgängig").act("leeren-zurueck").query == query


def test_removing_the_last_fighter_can_be_undone_too(drive):
    form = drive("reihenfolge", "?name2=Bo&v=1").press("Bo entfernen")
    assert form.press("Rückgängig").query == "name2=Bo&v=1"


def test_a_shield_from_the_table_frees_a_hand_if_it_must(drive):
    assert drive("werte", "?waffe=falx&v=1").set("schild", "parma").query == "schild=parma&v=1"
    assert "waffe=sax" in drive("werte", "?waffe=sax&v=1").set("schild", "parma").query


def amending(page, text):
    (link,) = (each for each in page.having("data-amends") if each["text"] == text)
    return link["href"], set(link["data-amends"].split())


def test_kampfwerte_lead_on_with_one_side_only(drive):
    page = drive("werte", "?waffe=sax&v=1").page
    href, replaced = amending(page, "Damit verteidigen")
    assert href == "rechner/schlagabtausch/?b-waffe=sax&v=1"
    assert {"b-waffe", "b-wunden", "b-mod", "a-wurf"} <= replaced
    assert not replaced & {"a-waffe", "anlauf", "wuerfel"}
    assert amending(page, "Zum Duell")[0] == "rechner/duell/?a-waffe=sax&v=1"
    assert amending(page, "Zum Waffenvergleich")[0] == "rechner/vergleich/?a-waffe=sax&v=1"
    assert "Zum Duell" not in drive("werte", "?waffe=arcus&v=1").page.text
