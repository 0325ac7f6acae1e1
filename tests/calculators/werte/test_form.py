"""Tests choosing a shield in the form of `werte`, and its links to other calculators."""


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
