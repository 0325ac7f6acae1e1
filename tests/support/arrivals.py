"""Links and saved fighters that make Python draw what a built page lacks, and the shift it causes.

The benchmark and the browser tests share them.
"""

from playwright.sync_api import Page

from kampfregeln.storage.document import Document
from kampfregeln.storage.entries import SavedFighter
from kampfregeln.storage.schemas.systems import FIGHTER_SCHEMAS
from kampfregeln.storage.writing import stored_text

WITH_READINGS = (
    "rechner/treffer/?kw-quelle=werte&fertigkeit=75&rp=36&rundung=kaufmaennisch&v=1",
    "rechner/schlagabtausch/?a-waffe=spatha&b-schild=scutum&wuerfel=krit&v=1",
    "rechner/schlagabtausch/?a-of=15&b-df=17&wuerfel=krit&v=1",
    "rechner/treffer/?kw=78&gezielt=glied&haus-glied=-20&v=1",
    "rechner/schlagabtausch/?a-waffe=spatha&b-wunden=1&haus-wunde=-2&v=1",
    "rechner/kw/?fertigkeit=75&rundung=kaufmaennisch&v=1",
    "rechner/duell/?a-waffe=spatha&wuerfel=krit&v=1",
)
DAMAGED = (
    "rechner/treffer/?kw=92&rp=36&entfernug=100&v=1",
    "rechner/treffer/?kw=92&rp=36&schaden=2+W6&v=1",
    "rechner/treffer/?kw=92&kw=80&rp=3",
    "rechner/schlagabtausch/?a-waffe=spatha&b-schild=scu",
    "rechner/werte/?waffe=spatha&farbe=rot&v=1",
)
WITH_FIGHTERS = (
    "rechner/treffer/?kw=92&rp=36&entfernung=100&v=1",
    "rechner/schlagabtausch/?a-of=15&b-df=17&v=1",
    "rechner/kw/?fertigkeit=75&v=1",
    "rechner/werte/?waffe=spatha&v=1",
    "rechner/duell/?a-waffe=spatha&v=1",
    "rechner/vergleich/?a-waffe=spatha&v=1",
    "rechner/reihenfolge/?wert1=55&wert2=90&v=1",
)
NAMES = ["Thorgal", "Sandora", "Arrakh", "Gnaffut", "Straßenräuber", "Höhlentroll"]
WEAPONS = ["sax", "breitaxt", "pilum", "spatha", "arcus", "hasta"]

_TOTAL_SHIFT = """async () => {
    const calculator = document.querySelector("kampf-rechner");
    const frame = () => new Promise(requestAnimationFrame);
    while (calculator.dataset.state !== "live") await frame();
    await frame();
    await frame();
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""


def fighters(count: int) -> str:
    """Return a file with this many fighters of each system, who have two weapons each."""
    saved = []
    for n, name in enumerate(NAMES[:count]):
        taladas = {"rp": 5 * n, "waffe1": "Kurzschwert", "fertigkeit1": 60 + n, "waffe2": "Dolch"}
        reka = {"waffe": WEAPONS[n], "fertigkeit": 9 + n, "waffe2": "pugio"}
        for system, values in (("taladas", taladas), ("reka", reka)):
            saved.append(SavedFighter.of(FIGHTER_SCHEMAS[system], {"name": name, **values}))
    return stored_text(Document(tuple(saved)))


def import_fighters(page: Page, count: int) -> None:
    """Import `fighters(count)` on the page „Meine Kämpfer“, which is open and live."""
    content = fighters(count).encode()
    page.locator("input[type=file]").set_input_files(
        {"name": "daten.json", "mimeType": "application/json", "buffer": content}
    )
    page.get_by_role("button", name="Übernehmen").click()
    page.get_by_text("Importiert").wait_for()


def shift_of_visit(page: Page, url: str) -> float:
    """Load a page, and return its layout shift from the first paint until Python has answered."""
    page.goto(url)
    return float(page.evaluate(_TOTAL_SHIFT))
