"""Tests that links and examples keep their own readings, and say where the visitor's differ."""

import pytest

from kampfregeln.calculators import calculator
from kampfregeln.ui.state import FormState

AXE_BLOW = {**calculator("schlagabtausch").example, "a-wurf": "2", "b-wurf": "4"}


@pytest.fixture
def example(drive):
    def embed(name, params, **own):
        state = FormState(calculator(name))
        state.open_example(params)
        return drive(name, texts=state.texts, pinned=state.pinned, standalone=False, readings=own)

    return embed


def differences(form):
    return [
        p["text"]
        for v in form.page.having("tag", "kampf-variante")
        for p in form.page.inside(v, "p")
    ]


def test_an_example_keeps_its_readings_until_asked(example):
    form = example("schlagabtausch", AXE_BLOW, schwer="dreifach")
    assert form.page.values["folge"] == "schwere-wunde"
    assert differences(form) == [
        "Schwere Wunde: Im Beispiel gilt „über 2 × WS“, bei dir „ab 3 × WS“."
    ]
    assert form.set("b-au", "11").page.values["folge"] == "schwere-wunde"
    (button,) = form.page.having("data-clear", "schwer")
    form.set("schwer", button["value"])
    assert (form.page.values["folge"], differences(form)) == ("wunde", [])
    assert form.reply["readings"] is None


def test_trying_a_reading_in_an_example_leaves_the_visitors_own(example):
    form = example("schlagabtausch", AXE_BLOW).set("schwer", "dreifach")
    assert (form.page.values["folge"], form.reply["readings"]) == ("wunde", None)


def test_an_example_is_silent_about_a_reading_that_changes_nothing(example):
    form = example("treffer", {"kw": "78"}, paradewurf="rest")
    assert differences(form) == []
    assert len(differences(form.set("parade", "waffe").set("rp", "9"))) == 1


def test_a_links_readings_can_be_adopted(drive):
    own = {"schwer": "dreifach", "rundung": "kaufmaennisch"}
    form = drive("schlagabtausch", "?wuerfel=krit&v=1", readings=own)
    before = form.page.values
    form.press("Diese Auslegungen übernehmen")
    assert form.reply["readings"] == {**own, "schwer": "doppelt", "wuerfel": "krit"}
    assert (form.page.values, form.query) == (before, "wuerfel=krit&v=1")
    assert "Übernommen" in form.page.text and "anders als bei dir" not in form.page.text
    assert "Übernommen" not in form.set("a-mod", "1").page.text


def test_what_was_last_entered_has_no_notice_of_its_link(drive):
    assert drive("treffer", "?kw=92&rp=3").page.alerts
    assert not drive("treffer", "?kw=92&rp=3", earlier=True).page.alerts


def test_adopting_can_be_undone(drive):
    form = drive("schlagabtausch", "?wuerfel=krit&v=1", readings={})
    form.press("Diese Auslegungen übernehmen").press("Rückgängig")
    assert (form.reply["readings"], form.query) == ({"wuerfel": "einfach"}, "wuerfel=krit&v=1")
    assert "anders als bei dir: Würfel „kritisch“" in form.page.text


@pytest.mark.parametrize(
    ("name", "idle", "change"),
    [
        ("treffer", "paradewurf=rest&rp=9", {"parade": "waffe"}),
        ("kw", "rundung=kaufmaennisch", {"st": "52"}),
        ("schlagabtausch", "mehrfach=getrennt&b-bisher-abwehr=2", {"b_bisher_ausweichen": "2"}),
    ],
)
def test_a_link_is_silent_about_a_reading_until_it_changes_the_answer(drive, name, idle, change):
    form = drive(name, f"?{idle}&v=1")
    assert "anders als bei dir" not in form.page.text
    assert "anders als bei dir" in form.fill(**change).page.text


def test_a_slow_calculator_is_silent_about_a_reading_that_it_never_uses(drive):
    assert "anders als bei dir" not in drive("vergleich", "?mehrfach=getrennt&v=1").page.text
