"""Tests that the built pages hold every rule and every worked example at its public address."""

import re
from html import unescape

import pytest

from kampfregeln.calculators import NAMES, calculator
from kampfregeln.inputs.readings import HOUSE_NUMBERS, SWITCHES, house_numbers_of
from kampfregeln.publish.cards import messages_in
from kampfregeln.publish.markdown.abbreviations import ABBREVIATIONS
from kampfregeln.publish.markdown.element import render_static
from kampfregeln.publish.markdown.origins import rulings
from kampfregeln.rules.names import RULE_NAMES
from kampfregeln.systems import system_of_rule
from kampfregeln.ui.places import RULE_PAGES

# The sources' examples: what the story must say, and what the calculator beside it must show.
WORKED_EXAMPLES = {
    "taladas/kampfwurf/#beispiel-arrakh": ("312. Geteilt durch 4", "summe=312 kw=78"),
    "taladas/angriff/#beispiel-kobold": ("78 − 36 = 42", "zielwert=42 ausgang=treffer"),
    "taladas/patzer/#beispiel-balken": ("Das ist die 100", "ausgang=katastrophe"),
    "taladas/fernkampf/#beispiel-sandora": ("92 − 36 − 40 = 16", "zielwert=16 chance=4/25"),
    "taladas/gezielter-angriff/#beispiel-beine": ("42 − 25 = 17", "zielwert=17"),
    "taladas/parade/#beispiel-gnaffut": ("78 − 22 = 56", "parade-zielwert=56 chance=147/625"),
    "reka/arena/#beispiel-fortunatus": ("IN 13, OF 10 und DF 9", "in=13 of=10 df=9"),
    "reka/arena/#beispiel-barbatus": ("IN 9, OF 19 und DF 13", "in=9 of=19 df=13"),
    "reka/arena/#beispiel-messerstich": ("14 + 4 = 18", "a-ergebnis=12 ausgang=ausgewichen"),
    "reka/arena/#beispiel-axthieb": ("19 + 2 = 21", "schaden=9 folge=schwere-wunde"),
}


def article(rendered, page):
    html = (rendered / page / "index.html").read_text(encoding="utf-8")
    return html[html.index("<article") : html.index("</article>")]


def section(rendered, address, until="123"):
    """From a heading to the next one of a level in `until`."""
    page, anchor = address.split("#")
    pattern = rf'<h\d[^>]* id="{anchor}".*?(?=<h[{until}]|\Z)'
    found = re.search(pattern, article(rendered, page), re.DOTALL)
    assert found, f"{address} is gone"
    return found[0]


def prose(html):
    html = re.sub("<kr-unindexed.*?</kr-unindexed>", "", html, flags=re.DOTALL)
    return " ".join(unescape(re.sub("<[^>]+>", "", html)).split())


@pytest.mark.parametrize("rule", RULE_PAGES)
def test_a_rule_opens_with_its_box_which_has_one_fold_and_one_button(rendered, rule):
    html = section(rendered, f"{RULE_PAGES[rule]}#{rule.lower()}")
    standing = "vorschlag" if rule[0] == "V" else "grundsystem" if rule == "R1" else "regel"
    assert re.match(rf'.*?</h\d>\s*<div class="kr-box" [^>]*data-standings="{standing}', html)
    assert html.count("<span>Herkunft: ") == html.count("data-share") == 1
    assert html.count("kr-way-in") == 1


def test_every_reading_of_ours_is_named_in_the_fold_of_a_rule(rendered):
    folds = prose("".join(article(rendered, page) for page in set(RULE_PAGES.values())))
    # The last words of each reason, in which there is no markup.
    endings = {
        anchor: " ".join(text.partition(" [Ihr könnt")[0].split()[-3:])
        for anchor, (_, text) in rulings().items()
    }
    listed = re.findall('<dt[^>]* id="(.*?)"', article(rendered, "auslegungen"))
    assert endings.keys() == {*listed, *(each.name for each in SWITCHES)}
    unquoted = {a for a, words in endings.items() if words.rpartition(")")[2] not in folds}
    assert unquoted == {"duell"}


@pytest.mark.parametrize(
    ("card", "says", "does_not_say"),
    [
        ("taladas/angriff/t3", ["höchstens deinen Zielwert", "Meister jeden Angriff"], "darunter"),
        ("taladas/fernkampf/t6", ["weit bis 150 m −40", "Im Nahkampf"], "Modifikator"),
        ("taladas/parade/t8", ["= KW − Paradewert", "halbe Waffenfertigkeit"], "so spielen wir"),
        ("taladas/parade/t8-kaufmaennisch-rest", ["kaufmännisch", "KW − RP +"], "abgerundet"),
        ("reka/verteidigung/r6", ["SP des Siegers", "Gleichstand trifft der"], "niemand"),
        ("reka/verteidigung/r6-niemand", ["trifft niemand (so spielen wir es). W"], "trifft der"),
        ("reka/verteidigung/r7-niemand", ["trifft niemand"], "trifft der"),
        ("reka/wunden/r9-dreifach", ["deine dreifache WS", "nicht auf die IN"], "doppelte"),
        ("auslegungen/gleichstand-niemand", ["Grundsystem): Bei uns gilt „niemand"], "Angreifer"),
    ],
)
def test_a_message_states_the_whole_rule_as_the_sender_plays_it(rendered, card, says, does_not_say):
    messages = messages_in(article(rendered, card.rpartition("/")[0]))
    (text,) = (prose(each["text"]) for each in messages if each["url"].startswith(f"{card}.html"))
    assert [words for words in says if words not in text] == []
    assert does_not_say not in text


@pytest.mark.parametrize("reading", SWITCHES, ids=lambda field: field.name)
def test_a_rules_box_follows_each_value_of_its_reading(rendered, reading):
    html = section(rendered, f"{RULE_PAGES[reading.rule]}#{reading.rule.lower()}")
    texts = {each["when"].get(reading.name): each["text"] for each in messages_in(html)}
    assert len(set(texts.values())) == len(reading.kind.options)


@pytest.mark.parametrize(
    ("address", "headline"),
    [
        ("reka/verteidigung/#beispiel-konter", "Konter: 4 Schaden"),
        ("reka/sonderfaelle/#beispiel-schaft", "Abgewehrt: Schaftbruch möglich"),
        ("reka/sonderfaelle/#beispiel-schildbruch", "Treffer: 7 Schaden oder Schildbruch"),
        ("reka/runde/#beispiel-bewegung", "Läuft 3, rennt 8 Schritte"),
        ("taladas/patzer/#beispiel-aussichtslos", "Doppelter Schaden"),
        ("taladas/parade/#beispiel-gnaffut", "An der Parade vorbei"),
    ],
)
def test_an_examples_headline_is_its_outcome(rendered, address, headline):
    html = section(rendered, address)
    assert prose(re.search('<p class="kr-lead">.*?</p>', html)[0]) == headline
    assert html.count("data-share") == 1


@pytest.mark.parametrize("address", WORKED_EXAMPLES)
def test_a_worked_example_has_its_story_and_its_calculator(rendered, address):
    story, results = WORKED_EXAMPLES[address]
    html = section(rendered, address)
    assert story in prose(html)
    shown = re.findall(r'data-key="([^"]+)"[^>]*?data-value="([^"]+)"', html)
    assert set(results.split()) <= {f"{key}={value}" for key, value in shown}


def test_the_robbery_is_ordered_by_mut(rendered):
    html = section(rendered, "taladas/reihenfolge/#beispiel-ueberfall")
    assert "Gavin ist als Erster dran. Dann kommt der Räuber und zuletzt Meltrett" in prose(html)
    ranking = prose(html[html.index("<ol") : html.index("</ol>")].replace("<li", " <li"))
    assert ranking == "1. Gavin Mut 83 2. Räuber Mut 71 3. Meltrett Mut 46"


@pytest.mark.parametrize("rule", ["v1", "v2", "v3", "v4", "v5"])
def test_a_proposal_that_computes_is_at_work_in_its_example(rendered, rule):
    html = section(rendered, f"reka/vorschlaege/#{rule}", until="12")
    assert f'vorschlaege/#{rule}"' in html.partition("<kampf-rechner")[2]


@pytest.mark.parametrize("name", NAMES)
def test_a_calculators_page_opens_with_its_example(rendered, name, markup):
    def inputs_and_results(html):
        page = markup(re.search("<kampf-rechner.*?</kampf-rechner>", html, re.DOTALL)[0])
        entered = [
            (each.get("name"), each.get("value"), "checked" in each)
            for each in (*page.having("name"), *page.having("selected"))
        ]
        return entered, page.values, bool(page.having("data-standalone"))

    html, example = article(rendered, f"rechner/{name}"), calculator(name).example
    assert re.search(r"</h1>\s*<kr-unindexed", html)
    expected = render_static(name, example, root="", uid="x", standalone=True)
    assert inputs_and_results(html) == inputs_and_results(expected)
    assert f'href="{name}/' in article(rendered, "rechner")


@pytest.mark.parametrize("reading", SWITCHES, ids=lambda field: field.name)
def test_a_reading_is_switched_where_it_is_explained(rendered, reading):
    html = section(rendered, f"auslegungen/#{reading.name}")
    assert prose(html).startswith(reading.label)
    offered = re.findall(f'name="{reading.name}" value="(.*?)"', html)
    assert offered == [option.id for option in reading.kind.options]


@pytest.mark.parametrize("reading", SWITCHES, ids=lambda field: field.name)
def test_a_spickzettel_has_every_value_of_a_reading(rendered, reading):
    html = article(rendered, f"{'taladas' if reading.rule[0] == 'T' else 'reka'}/spickzettel")
    variants = re.findall(f'<kampf-variante[^>]*data-reading="{reading.name}"[^>]*>', html)
    others = {found[1] for each in variants if (found := re.search('data-if="(.*?)"', each))}
    assert others == {option.id for option in reading.kind.options} - {reading.default_text}
    assert any("data-unless" in each for each in variants)


@pytest.mark.parametrize("number", HOUSE_NUMBERS, ids=lambda field: field.name)
def test_a_house_number_is_set_and_followed_at_its_rule_and_on_the_spickzettel(rendered, number):
    follows, control = f'<kampf-zahl data-formula="{number.name} ', f'name="{number.name}"'
    for rule in (each for each in RULE_PAGES if number in house_numbers_of(each)):
        html = section(rendered, f"{RULE_PAGES[rule]}#{rule.lower()}")
        assert follows in html.partition("<kr-unindexed")[0] and control in html
    assert article(rendered, "auslegungen").count(control) == 1
    assert follows in article(rendered, f"{system_of_rule(number.rule)}/spickzettel")


def test_examples_the_sources_words_and_taktik_keep_the_sources_numbers(rendered):
    html = "".join(article(rendered, page) for page in pages_of(rendered))
    stories = re.findall('<div class="kr-story".*?</div>', html, re.DOTALL)
    origins = re.findall(r"Herkunft: .*?(<dl>.*?</dl>)", html, re.DOTALL)
    taktik = re.sub("<kr-unindexed.*?</kr-unindexed>", "", article(rendered, "reka/taktik"))
    assert len(stories) > 20 and len(origins) == len(RULE_PAGES)
    assert "<kampf-zahl" not in "".join((*stories, *origins, taktik))


def pages_of(rendered):
    return [file.parent.relative_to(rendered) for file in rendered.rglob("index.html")]


def test_every_rule_example_and_ruling_can_be_sent(rendered):
    html = {f"{page}/": article(rendered, page) for page in pages_of(rendered)}
    messages = [*messages_in("".join(html.values()))]
    assert len({each["url"] for each in messages}) == len(messages)
    sent = {re.sub(r"[^/]*#", "#", each["url"]): each["text"] for each in messages}
    wanted = {f"{page}#{rule.lower()}" for rule, page in RULE_PAGES.items()}
    wanted |= {f"{p}#{id_}" for p in html for id_ in re.findall(' id="(beispiel-.*?)"', html[p])}
    rulings = re.findall('<dt(?:[^>]* id="(.*?)")?', html["auslegungen/"])
    wanted |= {f"auslegungen/#{id_}" for id_ in (*rulings, *(each.name for each in SWITCHES))}
    assert wanted - sent.keys() == set()
    assert "(ReKa, Regel samt Grundsystem und Auslegung)" in sent["reka/wunden/#r9"]
    assert "(ReKa, Auslegung zu einem Vorschlag)" in sent["auslegungen/#kreis"]
    for url, text in sent.items():
        page, anchor = url.split("#")
        assert html[page].count(f' id="{anchor}"') == 1, url
        # With its link, a message has to fit Discord's 2,000 characters.
        pattern = r"[^()]+ \((Taladas|ReKa|beide Systeme), [\w ,]+\): [^{}\[\]]{20,1000}\."
        assert re.fullmatch(pattern, text), text


def test_a_rule_is_called_as_its_heading_is(rendered):
    for rule, page in RULE_PAGES.items():
        heading = section(rendered, f"{page}#{rule.lower()}").partition("</h")[0]
        assert RULE_NAMES[rule] in prose(heading)


def test_no_page_names_a_canonical_address(rendered):
    assert [f for f in rendered.rglob("*.html") if "canonical" in f.read_text("utf-8")] == []


def test_no_page_has_a_phrase_that_the_manual_rules_out(rendered):
    slips = (
        r"Vorrunde|Schaden (?:zu )?machen|macht \S+ Schaden|RP (?:zählt|geht|schützt|steckt)"
        r"|\b[TRV]\d+\b|umstellbar|\bStücke?\b|[Ee]ure[rn]? Runde|FoKa|TakM|KEiW"
        r"|(?<!\()\b(?:Pilum|Gladius|Hasta|Spatha)\b(?!\s*[+−0])"
    )
    texts = {str(page): prose(article(rendered, page)) for page in pages_of(rendered)}
    texts |= {field.name: field.label for name in NAMES for field in calculator(name).fields}
    assert {place: found for place, t in texts.items() if (found := re.findall(slips, t))} == {}


def test_every_abbreviation_leads_to_an_entry_of_the_glossary(rendered):
    entries = set(re.findall('<h3 id="(.*?)"', article(rendered, "glossar")))
    assert {entry.anchor for entry in ABBREVIATIONS} <= entries


def test_the_prose_is_set_in_german_typography(rendered):
    slips = r'"|\'|\.\.\.|(?<![\w-])-\d|\d%| - |\{\{|\{[.#]'
    pages = pages_of(rendered)
    assert len(pages) > len(set(RULE_PAGES.values()))
    found = {str(page): re.findall(slips, prose(article(rendered, page))) for page in pages}
    assert {page: slips for page, slips in found.items() if slips} == {}
