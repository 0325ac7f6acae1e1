"""Two fights, and ways to read their pages, for the tests of `duell` and `vergleich`."""

from urllib.parse import urlencode

from kampfregeln import german

STALEMATE = {"a-au": 40, "b-au": 40, "a-verteidigung": "ausweichen", "b-verteidigung": "ausweichen"}


LOPSIDED = {
    **{"a-waffe": "sax", "a-schild": "parma", "a-verteidigung": "ausweichen", "a-enge": "schmal"},
    **{"b-waffe": "hasta", "b-pferd": "ja", "b-fertigkeit": 10, "bis": 2, "schwer": "dreifach"},
}


def link(params):
    return "?" + urlencode({**params, "v": 1})


def links_to(page, name):
    return [each for each in page.having("href") if each["href"].startswith(f"rechner/{name}/")]


def shown(chance):
    return german.percent(chance).replace(german.NBSP, " ")
