"""Tests the ranking of `vergleich`, and that each row leads to its duel."""

from kampfregeln import bridge, evaluate
from kampfregeln.calculators.links import evaluate_link
from kampfregeln.cli import main
from tests.calculators.duell.fights import LOPSIDED, link, links_to, shown


def test_each_row_opens_its_duel_and_tells_its_numbers(drive):
    rows = links_to(drive("vergleich", link(LOPSIDED)).page, "duell")
    assert len({row["href"] for row in rows}) == 55
    for row in rows:
        answer, notices = evaluate_link(row["href"])
        duel = answer.duel
        assert notices == []
        assert "faust&" not in row["href"] and "keiner" not in row["href"]
        first = {0: "du zuerst", 1: "Gegner zuerst", None: "gleiche IN"}[duel.first]
        wounds, wounded = (shown(opening.odds.wound()) for opening in duel.openings)
        assert duel.a.weapon.name.lower() in row["text"].lower()
        facts = f" {shown(duel.odds.a_wins)} {first} Wunde {wounds} Risiko {wounded}"
        assert row["text"].endswith(facts)
        held = (duel.a.weapon.id, duel.a.shield and duel.a.shield.id) == ("sax", "parma")
        assert ("aria-current" in row) == held


def test_what_you_hold_only_marks_a_row():
    plain, archer = evaluate("vergleich"), evaluate("vergleich", {"a-waffe": "arcus"})
    armed = evaluate("vergleich", {"a-waffe": "keule", "a-schild": "scutum"})
    assert plain.ranking == archer.ranking == armed.ranking
    assert [item.id for item in armed.current.entry.loadout] == ["keule", "scutum"]
    assert archer.current is None
    assert "Schusswaffen wie „Bogen“ stehen nicht in der Liste" in archer.as_text()


def test_own_equipment_is_ranked_and_travels_in_the_rows_links(drive):
    own = {"a-waffe": "<i>Zorn & Wut:of9,in9,sp9", "a-schild": "Tür:df9"}
    page = drive("vergleich", link(own)).page
    rows = links_to(page, "duell")
    assert len({row["href"] for row in rows}) == 14 * 5 + 3
    assert "<i>Zorn & Wut + Tür" in rows[0]["text"] and "aria-current" in rows[0]
    assert str(evaluate_link(rows[0]["href"])[0].values["a-sieg"]) == page.values["beste-sieg"]
    duel = drive("duell", "?" + rows[0]["href"].partition("?")[2]).page
    assert any("Zorn & Wut" in option["text"] for option in duel.having("selected"))


def test_a_long_ranking_comes_in_slices_with_rising_progress(monkeypatch, markup):
    monkeypatch.setattr(bridge, "_SLICE_SECONDS", 0)
    # No other test ranks against this foe, so nothing is worked out yet.
    foe = {"b-waffe": "falx", "b-au": 17, "b-in": 3}
    request, shares = {"name": "vergleich", "link": link(foe)}, []
    while (reply := bridge.answer_request(request))["unfinished"]:
        page = markup(reply["html"])
        assert not page.values
        shares += [int(bar["value"]) for bar in page.having("aria-label", "Fortschritt")]
    assert len(shares) > 10 and shares == sorted(set(shares))
    best = evaluate("vergleich", foe).values["beste-sieg"]
    assert markup(reply["html"]).values == {"beste-sieg": str(best)}


def test_the_command_line_prints_the_ranking(capsys):
    main(["rechne", "vergleich", "a-waffe=hasta", "b-waffe=hasta"])
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[0] == "Am besten: Wurfspeer"
    assert "2. Speer 50 % Münze 83,3 % 83,3 % <- deine" in lines
