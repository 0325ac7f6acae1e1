"""Tests that house numbers count, are marked and travel, in the calculators and at the table."""

import pytest

from kampfregeln import InputError, evaluate
from kampfregeln.calculators import calculator
from kampfregeln.calculators.links import link_to
from kampfregeln.inputs.readings import HOUSE_NUMBERS
from kampfregeln.rules import Standing
from tests.spieltisch.screen import begun, edit, latest, with_class

# The public names, each with its default and its limits.
PUBLIC = {
    **{f"haus-{band}": (usual, -100, 100) for band, usual in (
        ("sehr-nah", 10), ("nah", 0), ("mittel", -20), ("weit", -40), ("sehr-weit", -60),
        ("glied", -25), ("klein", -50))},
    "haus-schildfaktor": (5, 1, 10),
    "haus-verteidigung": (-3, -10, 0),
    "haus-wunde": (-3, -10, 0),
    "haus-bruch": (3, 1, 10),
    "haus-pferd": (3, 0, 10),
    "haus-anlauf": (3, 0, 10),
}  # fmt: skip
ALL_CHANGED = {name: str(usual + 1) for name, (usual, _, _) in PUBLIC.items()}
# For some inputs of each calculator, the house numbers that touch the answer.
TOUCHED = [
    ("treffer", "kw=78", ""),
    ("treffer", "entfernung=75&gezielt=glied", "mittel glied"),
    ("treffer", "entfernung=0&parade=waffe&schild-vw=4", "sehr-nah"),
    ("treffer", "parade=schild&schild-vw=4", "schildfaktor"),
    ("schlagabtausch", "a-waffe=spatha", ""),
    ("schlagabtausch", "b-bisher-abwehr=1&a-wunden=1", "verteidigung wunde"),
    ("schlagabtausch", "a-vorrunde-ausweichen=2", "verteidigung"),
    ("schlagabtausch", "a-waffe=hasta&b-waffe=sax&a-pferd=ja&anlauf=1", "bruch pferd anlauf"),
    ("werte", "pferd=ja", ""),
    ("werte", "wunden=2", "wunde"),
    ("duell", "a-waffe=breitaxt&b-schild=parma", ""),
    ("duell", "bis=2&b-pferd=ja", "wunde pferd"),
    ("vergleich", "b-wunden=1", "wunde"),
    ("gefecht", "a1-anzahl=1&b1-anzahl=3", "verteidigung wunde"),
    ("gefecht", "system=taladas&a1-lp=5&a1-schaden=1W6&b1-lp=5&b1-schaden=1W6", ""),
]


def params_of(query):
    return dict(pair.split("=") for pair in query.split("&"))


def test_the_public_names_defaults_and_limits():
    assert {n.name: (n.default, n.kind.lowest, n.kind.highest) for n in HOUSE_NUMBERS} == PUBLIC


@pytest.mark.parametrize(("name", "query", "touched"), TOUCHED)
def test_a_link_carries_and_names_those_that_touch_its_answer(name, query, touched, drive):
    known = {n: text for n, text in ALL_CHANGED.items() if n in calculator(name).by_name}
    params, numbers = params_of(query), [f"haus-{each}" for each in touched.split()]
    link = link_to(name, params | known)
    assert [each for each in params_of(link.partition("?")[2]) if each in PUBLIC] == numbers
    answer = evaluate(name, params | known)
    assert answer.values == evaluate(name, params | {n: known[n] for n in numbers}).values
    assert (answer.values != evaluate(name, params).values) == bool(numbers)
    assert ("Hausregel" in answer.summary) == ("Hausregel zu" in answer.as_text()) == bool(numbers)

    friend = drive(name, "?" + link.partition("?")[2])
    assert friend.page.values == {key: str(value) for key, value in answer.values.items()}
    assert friend.page.text.count("(Hausregel)") >= len(numbers)
    assert ("anders als bei dir" in friend.page.text) == bool(numbers)
    assert friend.reply["readings"] is None
    (bar,) = friend.page.having("class", "kr-verdict")
    assert ("Hausregel" in bar["text"]) == bool(numbers)


@pytest.mark.parametrize(
    "query",
    ["b-bisher-abwehr=2&b-verteidigung=ausweichen", "a-wurf=1&b-wurf=6", "a-pferd=ja&b-pferd=ja"],
)
def test_a_friend_also_sees_what_stands_beside_the_answer_as_the_sender_does(query, drive):
    sender = drive("schlagabtausch", readings=ALL_CHANGED, texts=params_of(query))
    friend = drive("schlagabtausch", f"?{sender.query}")
    for part in ("kr-defences", "kr-sums", "kr-outcome"):
        assert with_class(friend, part) == with_class(sender, part)


def test_a_changed_number_is_never_credited_to_a_source():
    fight = (
        "a-pferd=ja&anlauf=1&a-wunden=1&a-vorrunde-ausweichen=2&b-bisher-abwehr=1&a-wurf=6&b-wurf=1"
    )
    usual, own = (
        [
            term
            for part in evaluate("schlagabtausch", params_of(fight) | more).sums
            for term in part.working
        ]
        for more in (
            {},
            {n: text for n, text in ALL_CHANGED.items() if n in calculator("duell").by_name},
        )
    )
    pairs = [(a, b) for a, b in zip(usual, own, strict=True) if a.cause != "Differenz"]
    assert sum(a.amount != b.amount for a, b in pairs) == 5
    assert all((a.amount != b.amount) == (b.standing is Standing.HAUSREGEL) for a, b in pairs)


def test_a_number_that_the_group_has_set_to_0_still_stands_in_the_working():
    answer = evaluate("treffer", {"gezielt": "klein", "haus-klein": "0"})
    assert "0  Gezielt: kleines Ziel (Hausregel zu „Gezielter Angriff“)" in answer.as_text()
    assert "kleines Ziel ±0 (Hausregel)" in answer.summary


@pytest.mark.parametrize("typed", ["−20", " - 20 % ", "-20,0"])
def test_it_is_read_as_people_type_it(typed):
    assert evaluate("treffer", {"gezielt": "glied", "Haus-Glied": typed}).values["zielwert"] == 30


def test_a_value_beyond_the_limits_is_refused():
    with pytest.raises(InputError, match=r"Abzug je Wunde: .*von −10 bis 0") as error:
        evaluate("werte", {"haus-wunde": "2"})
    assert error.value.field == "haus-wunde"


class TestAVisitorWithHouseNumbers:
    OWN = {"haus-glied": "-20", "haus-wunde": "-1"}

    def test_the_labels_and_the_answer_follow(self, drive):
        form = drive("treffer", readings=self.OWN).set("gezielt", "glied")
        assert form.page.values["zielwert"] == "22"
        assert "Arm oder Bein −20*" in form.page.text and "−25" not in form.page.text.replace(
            "statt −25", ""
        )
        assert form.query == "kw=78&rp=36&gezielt=glied&haus-glied=-20&v=1"

    def test_a_link_that_omits_a_number_it_depends_on_means_the_sources(self, drive):
        form = drive("treffer", "?gezielt=glied&v=1", readings=self.OWN)
        assert form.page.values["zielwert"] == "25"
        assert "anders als bei dir: Gezielt auf Arm oder Bein −25 (Quelle)" in form.page.text
        assert form.press("Mit meinen Regeln rechnen").page.values["zielwert"] == "30"

    def test_going_on_from_a_link_meets_his_own_where_it_is_silent(self, drive):
        form = drive("treffer", "?kw=60&v=1", readings=self.OWN).set("gezielt", "glied")
        assert form.page.values["zielwert"] == "40" and "anders als bei dir" not in form.page.text
        form = drive("schlagabtausch", "?v=1", readings=self.OWN).set("a-wunden", "2")
        assert form.page.values["a-wert"] == "10"

    def test_a_taladas_gefecht_is_silent_about_rekas_numbers(self, drive):
        form = drive("gefecht", "?system=taladas&v=1", readings=self.OWN).set("system", "reka")
        assert "haus-wunde=-1" in form.query

    def test_a_duels_link_to_one_attack_takes_along_what_only_counts_there(self, drive):
        duel = drive("duell", readings={"haus-bruch": "5"}).fill(b_waffe="breitaxt")
        links = [
            each["href"] for each in duel.page.having("href") if "schlagabtausch/" in each["href"]
        ]
        assert "haus-bruch" not in duel.query
        assert ["haus-bruch=5" in link for link in links] == [False, True]

    def test_he_can_adopt_a_links_number_and_take_that_back(self, drive):
        form = drive("treffer", "?gezielt=glied&haus-glied=-5&v=1", readings=self.OWN)
        assert form.press("Diese Regeln übernehmen").reply["readings"]["haus-glied"] == "-5"
        assert form.press("Rückgängig").reply["readings"] == self.OWN

    def test_an_example_keeps_the_sources_until_he_converts_it(self, drive):
        pinned = {"haus-glied": "-25", "haus-klein": "-50"}
        example = {"texts": {"gezielt": "glied"}, "pinned": pinned, "standalone": False}
        form = drive("treffer", readings=self.OWN, **example)
        assert form.page.values["zielwert"] == "25"
        assert "Im Beispiel gilt −25, bei dir −20 Hausregel" in form.page.text
        assert form.press("Umrechnen").page.values["zielwert"] == "30"
        assert "Im Beispiel gilt" not in form.page.text and form.reply["pinned"] == {}

    @pytest.mark.parametrize("stored", ["viel", "999", None, [1]])
    def test_a_spoilt_number_on_the_device_counts_as_the_sources(self, drive, stored):
        form = drive("treffer", readings={"haus-glied": stored}).set("gezielt", "glied")
        assert form.page.values["zielwert"] == "17"

    def test_a_taladas_turn_follows(self, drive, new_device):
        table = drive("spieltisch", device=new_device(), readings=self.OWN)
        begun(table, "Taladas", "Arrakh", "Gnaffut").fill(gezielt="glied", wurf="22")
        assert "Arm oder Bein −20*" in table.page.text
        table.fill(schadenswurf="3").press("Übernehmen")
        assert "22 gegen 22 – Treffer" in latest(table)
        assert latest(table).endswith("Nach Hausregel: Gezielt: Arm oder Bein −20.")

    def test_wounds_at_the_table_and_in_the_list_follow(self, drive, new_device):
        device = new_device()
        table = drive("spieltisch", device=device, readings=self.OWN)
        begun(table, "ReKa", "Fortunatus", "Barbatus")
        edit(table, "Fortunatus").fill(wunden="2").press("Übernehmen")
        assert "Verteidigung gegen 8" in table.page.text and "−6" not in table.page.text
        assert (
            with_class(table, "kr-spieltisch__values")[0]
            .strip()
            .startswith("OF 8, DF 7, AU 10, WS 4 (mit Hausregel)")
        )
        table.fill(a_wurf="2", b_wurf="6").press("Übernehmen")
        assert ": 10 gegen" in latest(table) and "Nach Hausregel: 2 Wunden −2." in latest(table)

        panel = drive("kaempfer", device=device, readings=self.OWN).press("Neuer Kämpfer: ReKa")
        panel.fill(name="Titus", held="ja", wunden="1").press("Speichern")
        assert "OF 11, DF 11, AU 11, IN 12 (mit Hausregel)" in panel.page.text
