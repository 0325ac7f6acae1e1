"""„Meine Kämpfer“ with many encounters beside the same page with few."""

import json
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from .rig import Rig, Row, settle

FEW, MANY = 5, 50
MOST_RATIO = 2
# Until the first screen of encounters has its odds, and Python has nothing left to do.
_TIME_VISIT = """async () => {
    const until = async (isDone) => {
        while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 10));
    };
    const panel = document.querySelector("kampf-rechner");
    const first = () => panel.querySelector(".kr-odds");
    await until(first);
    first().scrollIntoView({ block: "center" });
    await until(() => first().textContent.includes("Sieg") && panel.dataset.state === "live");
    return performance.now();
}"""


def stored_encounters(count: int) -> str:
    """Four heroes, and encounters that all differ, so that none can use another's odds."""
    heroes = [
        {"system": "reka", "name": f"Held {n}", "held": "ja", "waffe": "gladius", "au": 12 + n}
        for n in range(4)
    ]
    foes = [
        {"id": f"{n:012}", "system": "reka", "name": f"Ork {n}", "waffe": "sax", "au": n + 5}
        for n in range(10)
    ]
    encounters = [
        {"name": f"Nr. {n:02}", "kaempfer1": f"{n % 10:012}", "anzahl1": 4 + n // 10}
        for n in range(count)
    ]
    sections = {"kaempfer": [*heroes, *foes], "begegnungen": encounters}
    return json.dumps({"format": "kampfregeln", "version": 2, **sections})


def _visit(rig: Rig, page: Page) -> float:
    page.goto(f"{rig.server.url}datenschutz/")
    page.goto(f"{rig.server.url}kaempfer/")
    return float(page.evaluate(_TIME_VISIT))


def long_list(rig: Rig, runs: int) -> Iterator[Row]:
    """Time a returning visit from the start of navigation until the odds on show are final.

    The page has four heroes and is scrolled to the first encounter. Two phones take turns, one with
    few encounters and one with many. Each visit starts Python anew, and the first is not counted.
    """
    times: dict[int, list[float]] = {FEW: [], MANY: []}
    with rig.phone() as first, rig.phone() as second:
        pages = {FEW: first.new_page(), MANY: second.new_page()}
        for count, page in pages.items():
            page.goto(f"{rig.server.url}kaempfer/")
            settle(page)
            text = stored_encounters(count)
            page.evaluate("text => localStorage.setItem('kampfregeln.daten', text)", text)
        for _ in range(1 + runs):
            for count, page in pages.items():
                times[count].append(_visit(rig, page))
    few, many = (median(times[count][1:]) / 1000 for count in (FEW, MANY))
    yield Row(
        f"`kaempfer`, a visit until the odds on show are final: {MANY} encounters ÷ {FEW}",
        f"{many / few:.2f} ({many:.1f} s, {few:.1f} s)",
        f"≤ {MOST_RATIO}",
        many / few <= MOST_RATIO,
    )
