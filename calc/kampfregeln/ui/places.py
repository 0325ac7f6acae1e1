"""Lists where pages and rules stand on the site. These addresses are public and never change."""

from ..rules import Standing
from ..rules.names import RULE_NAMES
from .html import Html, tag

FIGHTERS_PAGE = "kaempfer/"
TABLE_PAGE = "spieltisch/"
READINGS_PAGE = "auslegungen/"
HOUSE_RULES_ANCHOR = "hausregeln"
_RULES_BY_PAGE = {
    "taladas/reihenfolge/": "T1",
    "taladas/kampfwurf/": "T2",
    "taladas/angriff/": "T3",
    "taladas/patzer/": "T4 T5",
    "taladas/fernkampf/": "T6",
    "taladas/gezielter-angriff/": "T7",
    "taladas/parade/": "T8",
    "reka/wuerfel/": "R1",
    "reka/werte/": "R2 R3",
    "reka/runde/": "R4 R5",
    "reka/verteidigung/": "R6 R7 R8",
    "reka/wunden/": "R9",
    "reka/ausruestung/": "R10",
    "reka/sonderfaelle/": "R11 R12 R13",
    "reka/vorschlaege/": "V1 V2 V3 V4 V5 V6 V7",
}
RULE_PAGES = {rule: page for page, rules in _RULES_BY_PAGE.items() for rule in rules.split()}


def rule_url(rule: str, root: str) -> str:
    """Return the address of a rule.

    `root` leads from the current page to the site's root and ends in a slash, or is empty.
    """
    return f"{root}{RULE_PAGES[rule]}#{rule.lower()}"


def rule_link(rule: str, root: str, text: str = "") -> Html:
    """Draw a link to a rule, which shows the rule's name unless `text` is given."""
    return tag("a", text or RULE_NAMES[rule], href=rule_url(rule, root), class_="kr-rule")


def badge(standing: Standing) -> Html:
    """Draw the label that says where a statement comes from, such as „Auslegung“."""
    return tag("span", standing.capitalize(), class_=f"kr-badge kr-badge--{standing}")
