"""The Spieltisch: a tap in a long fight beside the same tap in a short one."""

from collections.abc import Iterator
from itertools import cycle
from statistics import median

from playwright.sync_api import BrowserContext, Page

from kampfregeln.rules.reka import WEAPONS, Defence, Fighter, Roll
from kampfregeln.rules.table import MAX_FIGHTERS, Fight, reka
from kampfregeln.spieltisch import fight_record
from kampfregeln.spieltisch.reka.text import log_line
from kampfregeln.storage.document import Document
from kampfregeln.storage.writing import stored_text

from .rig import Rig, Row, settle

SHORT, LONG = 10, 1000
MOST_RATIO = 1.25
# An attack, and back to where it began with no dice on the table, so that neither fight grows.
_TAPS = ("wuerfeln", "uebernehmen", "zug-beenden", "rueckgaengig", "rueckgaengig")
_TIME_TAP = """async (action) => {
    const table = document.querySelector(".kr-spieltisch");
    await new Promise((resolve) => setTimeout(resolve, 50));
    const start = performance.now();
    await new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(table, { subtree: true, childList: true, characterData: true });
        table.querySelector(`[data-action=${action}]`).click();
    });
    document.body.getBoundingClientRect();
    return performance.now() - start;
}"""


def stored_fight(fighters: int, actions: int) -> str:
    """A document whose fight has had this many steps, the last of which began a round."""
    fight, record = Fight[reka.Combatant](), fight_record.EMPTY_RECORD
    for number in range(1, fighters + 1):
        legionary = Fighter(base_ws=60, weapon=WEAPONS["gladius"])
        fight = fight.joined(reka.Combatant("Legionär", legionary, foe=number % fighters + 1))
    dice = cycle(Roll((face,)) for face in (2, 5, 4, 1, 6))
    for left in reversed(range(actions)):
        if fight.current and left:
            strike = reka.Strike(fight, fight.current.id % fighters + 1, Defence.AUSWEICHEN)
            rolls = next(dice), next(dice)
            result = strike.result(*rolls)
            assert result
            fight, line = (
                strike.carried_out(*rolls),
                log_line(strike, result, rolls[0], breaks=False),
            )
        else:
            fight, line = fight.next_round(), f"Runde {fight.round + 1} beginnt."
        record = fight_record.with_step(record, "reka", fight, line)
    return stored_text(Document().with_fight(record))


def _open(rig: Rig, phone: BrowserContext, text: str) -> Page:
    page = phone.new_page()
    page.goto(f"{rig.server.url}spieltisch/")
    settle(page)
    page.evaluate("text => localStorage.setItem('kampfregeln.daten', text)", text)
    page.reload()
    page.wait_for_selector("[data-action=wuerfeln]")
    return page


def long_fight(rig: Rig, runs: int) -> Iterator[Row]:
    """Time the same taps in a short and a long fight.

    Two phones take turns tap by tap, so both meet the same load. The first pass warms up.
    """
    for fighters in (6, MAX_FIGHTERS):
        times: dict[int, list[float]] = {SHORT: [], LONG: []}
        with rig.phone() as first, rig.phone() as second:
            pages = {
                actions: _open(rig, phone, stored_fight(fighters, actions))
                for actions, phone in ((SHORT, first), (LONG, second))
            }
            for _ in range(1 + 3 * runs):
                for action in _TAPS:
                    for actions, page in pages.items():
                        times[actions].append(page.evaluate(_TIME_TAP, action))
        short, long = (median(times[actions][len(_TAPS) :]) for actions in (SHORT, LONG))
        yield Row(
            f"`spieltisch`, {fighters} fighters: a tap after {LONG:,} actions ÷ after {SHORT}",
            f"{long / short:.2f} ({long:.0f} ms, {short:.0f} ms)",
            f"≤ {MOST_RATIO}",
            long / short <= MOST_RATIO,
        )
