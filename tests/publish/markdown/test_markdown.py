"""Tests that the Markdown extension gives HTML, or an error that names its line."""

import re
from html import unescape

import markdown
import pytest

from kampfregeln.publish.cards import messages_in
from kampfregeln.publish.markdown import PageError
from kampfregeln.publish.markdown.tables import TABLES
from kampfregeln.rules import reka
from tests.support.paths import ROOT

EXTENSIONS = [
    "abbr",
    "attr_list",
    "def_list",
    "md_in_html",
    "tables",
    "pymdownx.superfences",
    "kampfregeln.publish.markdown",
]
SANDORA = "```rechner treffer\nid: sandora\nkw: 92\nrp: 36\nentfernung: 100\n```\n"
ORIGIN = "\n\n```herkunft\nregel: Alles.\n```\n"
HEADING = "# Probe {#probe data-system=reka}\n\n"


def render(text):
    return markdown.markdown(text, extensions=EXTENSIONS)


def block(*lines, name="treffer"):
    return "\n".join([f"```rechner {name}", *lines, "```", ""])


def first_paragraph(html):
    return unescape(re.sub("<[^>]+>", "", html.partition("</p>")[0]))


def test_a_block_becomes_a_calculator_with_its_result():
    html = render(SANDORA)
    assert html.startswith("<kr-unindexed><kampf-rechner")
    assert re.search(r'data-key="chance"[^>]*data-value="4/25"', html)
    assert "data-standalone" not in html


def test_a_calculator_on_its_own_page_says_so():
    assert "data-standalone" in render(block("seite: ja"))


def test_fields_in_focus_come_before_the_fold():
    shown, _, folded = render(block("fokus: mod")).partition("Weitere Eingaben")
    assert 'name="mod"' in shown
    assert 'name="kw"' not in shown
    assert 'name="kw"' in folded


def test_calculators_on_one_page_share_no_id():
    ids = re.findall(r' id="([^"]+)"', render(block("kw: 1") + block("kw: 2")))
    assert len(ids) == len(set(ids)) > 2


def test_a_hidden_example_can_be_quoted():
    assert render(block("id: x", "kw: 7", "zeigen: nein") + "{{ x.zielwert }}") == "<p>7</p>"


@pytest.mark.parametrize(
    ("placeholder", "text"),
    [
        ("sandora.chance", "16\u00a0%"),
        ("sandora.rp", "36"),
        ("sandora.mod", "0"),
        ("sandora.eingabe.kw", "92"),
        ("sandora.zielwert entfernung=30", "56"),
        ("sandora.zielwert entfernung= rp=100", "−8"),
        ("sandora.mod mod=-5", "−5"),
        ("sandora.bereich", "weit"),
        ("sandora.bereich entfernung=12,5", "sehr nah"),
        ("sandora.paradewert parade=waffe parade-fertigkeit=45", "22"),
        ("sandora.link", "rechner/treffer.md?kw=92&rp=36&entfernung=100&v=1"),
        ("regel.gezielt.glied", "−25"),
        ("quelle.gezielt.glied | betrag", "25"),
        ("quelle.gezielt.glied | summand", "−\u00a025"),
        ("sandora.rp | summand", "+\u00a036"),
    ],
)
def test_a_placeholder_quotes_python(placeholder, text):
    assert first_paragraph(render(f"{{{{ {placeholder} }}}}\n\n{SANDORA}")) == text


def test_the_steps_of_an_exchange_can_be_quoted():
    example = block("id: x", "a-wurf: 5", "b-wurf: 4", "b-ruestung: hamata", name="schlagabtausch")
    prose = "{{ x.a-wurfwert }} {{ x.b-wurfwert }} {{ x.differenz }} {{ x.b-wundschwelle }}"
    assert first_paragraph(render(f"{prose}\n\n{example}")) == "−5 +4 9 6"


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        (block("kw: 78", "erwartet: zielwert=77"), 3, "zielwert=77, das Ergebnis ist 78"),
        (block("erwartet: ausgang=treffer"), 2, "ist nicht vorhanden"),
        (block("erwartet: ausgang=nicht"), 2, "ist nicht vorhanden"),
        (block("erwartet: zielwert"), 2, "Form name=wert"),
        ("{{ regel.gezielt.glied | betrag }}", 1, "Nimm quelle.gezielt.glied"),
        (block("kw: 1", "rp: viel"), 3, "„viel“ geht nicht"),
        (block("kw: 1", "entfernug: 5"), 3, "entfernung"),
        (block("kw: 1", "kw: 2"), 3, "doppelt"),
        (block("kw 1"), 2, "„name: wert“"),
        (block("fokus: kw tempo"), 2, "kein Feld „tempo“"),
        (block("seite: vielleicht"), 2, "ja oder nein"),
        (block("seite: ja") + block("seite: ja"), 4, "Nur ein Rechner"),
        (block("id: Groß"), 2, "a bis z"),
        (block("id: regel"), 1, "vergeben"),
        (block("id: x") + block("id: x"), 4, "vergeben"),
        (block(name="zauber"), 1, "„zauber“ gibt es nicht"),
        (block(name=""), 1, "genau einen Rechner"),
        ("Text\n\n```rechner kw\nst: 1", 3, "nie geschlossen"),
        (SANDORA + "{{ sandora.chanse }}", 7, "Meintest du „chance“"),
        (SANDORA + "{{ sandra.chance }}", 7, "Meintest du „sandora“"),
        (SANDORA + "{{ sandora.rp entfernung=999 }}", 7, "300"),
        ("\n\n{{ regel.ws | laut }}", 3, "nicht als Filter"),
        ("{{ regel.ws kw=1 }}", 1, "Nur ein Beispiel"),
        ("{{ tabelle.w6 | betrag }}", 1, "keinen Filter"),
        ("{{ regel.ws\n}}", 1, "derselben Zeile"),
        ("{{ }}", 1, "als Beispiel oder Gruppe"),
    ],
)
def test_a_mistake_names_its_line(text, line, reason):
    with pytest.raises(PageError, match=rf"^index\.md:{line}: .*{re.escape(reason)}"):
        render(text)


def test_code_is_left_alone():
    html = render("`{{ regel.ws }}`\n\n````text\n" + block("kw: viel") + "{{ nichts }}\n````")
    assert "{{ regel.ws }}" in html
    assert "{{ nichts }}" in html
    assert "kampf-rechner" not in html


def test_an_abbreviation_keeps_its_number_and_a_sum_stays_on_one_line():
    text = first_paragraph(render("Mit AU 9 und IN ÷ 3 gilt 78 − 36 = **42**, in 2 Runden."))
    assert (
        text.replace("\u00a0", "~")
        .replace("<strong>", "")
        .replace("</strong>", "")
        .endswith("~÷~3 gilt 78~−~36~=~42, in 2 Runden.")
    )
    assert "AU</abbr>\u00a09" in render("AU 9")


def test_a_number_keeps_its_unit():
    assert render("5 % auf 30 m, 3 mal") == "<p>5\u00a0% auf 30\u00a0m, 3 mal</p>"


def test_abbreviations_are_explained_as_whole_words():
    assert render("KW in Stärke") == '<p><abbr title="Kampfwurf">KW</abbr> in Stärke</p>'


def test_only_an_opening_badge_marks_its_paragraph():
    html = render(
        HEADING + "{{ marke.auslegung }} So.\n\nOder {{ marke.vorschlag }} so.\n\n<b>Fett</b>"
    )
    assert re.findall('data-standing="(.*?)"', html) == ["auslegung"]
    assert re.findall("kr-badge--([a-z]+)", html) == ["auslegung", "vorschlag"]


def sent(text):
    return [(each["text"], each["url"]) for each in messages_in(render(HEADING + text))]


@pytest.mark.parametrize(
    ("text", "sentence", "anchor"),
    [
        ("{{ marke.auslegung }} Bis **5**. Mehr.", "Probe (ReKa, Auslegung): Bis 5.", "probe"),
        (
            "## Z {#r6}\n\nErst [so]{#so}.\n\nA = B\n{.kr-formula}\n\nDann." + ORIGIN,
            "Z (ReKa, Regel): Erst so. A\u00a0= B. Dann.",
            "r6",
        ),
        (
            'Text.\n\n{{ marke.auslegung }} Lang.\n{#x thema=Y teilen="Kurz <{{ regel.ws }}."}',
            "Y (ReKa, Auslegung): Kurz <4.",
            "x",
        ),
        ("[So.](#probe) {#x}\n:   Darum.", "Probe (ReKa, Auslegung): So.", "x"),
        (
            '## Unser Beispiel: Z {#beispiel-z}\n\nErst.\n\nDann.\n{teilen="Satz."}',
            "Z (ReKa, Unser Beispiel): Satz.",
            "beispiel-z",
        ),
    ],
)
def test_a_passage_is_sent_with_its_standing(text, sentence, anchor):
    assert sent(text) == [(sentence, f"{anchor}.html#{anchor}")]


def test_a_rule_has_a_message_for_each_reading():
    tie = '[[Trifft.]{gilt="gleichstand=angreifer"} [Nicht.]{gilt="gleichstand=niemand"}]{#x}'
    assert sent(f"## Z {{#r6}}\n\nImmer. {tie} Ende.{ORIGIN}") == [
        ("Z (ReKa, Regel): Immer. Nicht (so spielen wir es). Ende.", "r6-niemand.html#r6"),
        ("Z (ReKa, Regel): Immer. Trifft. Ende.", "r6.html#r6"),
    ]


def test_a_rules_fold_quotes_the_reasons_under_their_standing():
    origin = "```herkunft\nregel: Alles.\nauslegungen: zweihaendig gleichstand\n```"
    fold = render(f"{HEADING}## Z {{#r6}}\n\nSo.\n\n{origin}").partition("<details")[2]
    assert re.search(
        "Herkunft: Quelle, Grundsystem, Auslegung.*Aus der Quelle.*Alles.*Aus dem Grundsystem"
        '.*rpg-1d6.*href="auslegungen.md#gleichstand".*Unsere Auslegung.*keine Hand frei',
        fold,
        re.DOTALL,
    )


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (HEADING + "Text.\n\n{{ marke.auslegung }} Ohne.", "fehlt ein eigener Anker"),
        ("# A {#a}\n\n{{ marke.auslegung }} Ohne.", "fehlt das System"),
        (HEADING + "## Beispiel {#beispiel-a}\n\nStumm.", "fehlt sein Satz"),
        ('Text.\n{gilt="wuerfel=eckig"}', "„wuerfel=eckig“ gibt es nicht"),
        ("```schalter wuerfel\neinfach: So.\n```", "einfach, krit"),
        (HEADING + "## Z {#r6}\n\nOhne.", "endet mit genau einem Block"),
        ("```herkunft\nauslegungen: nie\n```", "keine Auslegung „nie“"),
        ("```herkunft\nquelle: So.\n```", "Erlaubt sind regel"),
        ("```schalter farbe\n```", "„farbe“ gibt es nicht"),
    ],
)
def test_an_incomplete_passage_or_switch_stops_the_build(text, reason):
    with pytest.raises(PageError, match=reason):
        render(text)


def test_a_rules_heading_carries_its_number():
    html = render(f"# A {{#r10 data-system=reka}}\n\nSo.{ORIGIN}\n## B {{#r99}}")
    assert re.findall('data-rule="(.*?)"', html) == ["R10"]


@pytest.mark.parametrize("name", TABLES)
def test_a_table_is_a_block_of_its_own(name):
    assert re.match(
        "<(table|kampf-tabelle|kr-unindexed|div|dl|ul)", render(f"{{{{ tabelle.{name} }}}}")
    )


def test_the_tables_open_every_piece_of_equipment_once():
    names = ("waffen", "stile", "schilde", "ruestungen")
    html = "".join(TABLES[name]("./") for name in names)
    opened = re.findall(r'href="\./rechner/werte/\?(?:[a-z]+=([a-z-]+)&amp;)?v=1"', html)
    everything = reka.WEAPONS | reka.SHIELDS | reka.ARMOUR
    assert sorted(item or "faust" for item in opened) == sorted(everything)


def test_a_table_follows_the_rules_data(monkeypatch):
    monkeypatch.setitem(reka.WEAPONS, "keule", reka.Item("keule", "Knüppel <neu>", au=7))
    html = render("{{ tabelle.waffen }}")
    assert "Knüppel &lt;neu&gt;" in html
    assert 'data-value="7">+7<' in html


def test_the_manuals_example_page_builds():
    manual = (ROOT / "docs/dev/writing.md").read_text(encoding="utf-8")
    page = manual.split("````markdown\n")[1].split("````")[0]
    assert "Auf 100\u00a0m ist ihr Zielwert 16." in render(
        page.replace("{#t6}", "{#t6 data-system=taladas}")
    )
