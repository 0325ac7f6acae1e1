"""The site once Python runs: typing, changing pages, and memory over a long evening."""

from collections.abc import Iterator
from itertools import chain, cycle, islice
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Page

from .rig import Rig, Row, settle

TYPED = {"treffer": "kw", "schlagabtausch": "a-fertigkeit"}
QUICK_MS = 50
# A player reads the first answer before changing anything.
READING_MS = 3000
TOUR = ("taladas/fernkampf/", "rechner/schlagabtausch/", "reka/verteidigung/", "rechner/treffer/")


def _type(page: Page, field: str, count: int, *, paced: bool = True) -> list[float]:
    texts = [str(10 + step % 45) for step in range(count)]
    times: list[float] = page.evaluate("args => timeInputs(...args)", [field, texts, paced])
    return times


def _tour(rig: Rig, page: Page, count: int) -> list[float]:
    addresses = (rig.server.url + path for path in islice(cycle(TOUR), count))
    return [page.evaluate("address => timeVisit(address)", address) for address in addresses]


def typing(rig: Rig, runs: int) -> Iterator[Row]:
    """Time 200 inputs, 50 ms apart, from the `input` event to the new answer after layout.

    They begin 3 s after the first answer, when the browser has optimised the WebAssembly. The first
    ten inputs are timed without that pause, in a new tab for each run. It fails if focus or caret
    move.
    """
    with rig.phone() as phone:
        settle(rig.open(phone, "rechner/kw/")[0])
        for name, field in TYPED.items():
            tabs = []
            for _ in range(runs):
                page, _ = rig.open(phone, f"rechner/{name}/")
                tabs.append(_type(page, field, 10))
                page.close()
            page, _ = rig.open(phone, f"rechner/{name}/")
            page.wait_for_timeout(READING_MS)
            times = _type(page, field, 200)
            page.close()
            slow = quantiles(times, n=20)[-1]
            measured = f"{slow:.0f} ms (median {median(times):.0f} ms)"
            target = f"≤ {QUICK_MS} ms"
            yield Row(
                f"Input to answer, `{name}`, 95th percentile", measured, target, slow <= QUICK_MS
            )
            early, first = median(chain(*tabs)), median(tab[0] for tab in tabs)
            measured = f"{early:.0f} ms (the very first {first:.0f} ms)"
            yield Row(
                "The first ten inputs after the start, median", measured, target, early <= QUICK_MS
            )


def comparison(rig: Rig, runs: int) -> Iterator[Row]:
    """Time `vergleich`: opening its defaults from another page, and then one changed input.

    Rankings are kept, so inputs must not repeat, and each run has a new Python.
    """
    with rig.phone() as phone:
        settle(rig.open(phone, "rechner/kw/")[0])
        opened, changed = [], []
        for _ in range(runs):
            page, _ = rig.open(phone, "rechner/treffer/")
            address = f"{rig.server.url}rechner/vergleich/?v=1"
            opened.append(page.evaluate("address => timeVisit(address)", address))
            changed += page.evaluate("timeInputs('b-fertigkeit', ['13'], true)")
            page.close()
    took = median(changed)
    yield Row("`vergleich`, input to ranking", f"{took:.0f} ms", "≤ 300 ms", took <= 300)
    yield Row("`vergleich`, first ranking with its page and code", f"{median(opened):.0f} ms")


class Memory(NamedTuple):
    wasm_megabytes: float
    python_objects: int
    script_megabytes: float
    nodes: int
    listeners: int


def _memory(page: Page) -> Memory:
    (worker,) = page.workers
    count = worker.evaluate("pyodide.runPython('import gc; gc.collect(); len(gc.get_objects())')")
    devtools = page.context.new_cdp_session(page)
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    return Memory(
        worker.evaluate("pyodide._module.HEAP8.length") / 1e6,
        count,
        devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        counters["nodes"],
        counters["jsEventListeners"],
    )


def long_evening(rig: Rig, runs: int) -> Iterator[Row]:
    """Measure memory after a warm-up, and again after 2,000 calculations and 100 page changes.

    Garbage is collected before both. "Flat" allows a quarter more.
    """
    with rig.phone() as phone:
        page, _ = rig.open(phone, TOUR[-1])
        settle(page)
        workers = [*page.workers]
        page.on("worker", lambda worker: workers.append(worker))

        def play(rounds: int) -> list[float]:
            times = []
            for _ in range(rounds):
                times += _tour(rig, page, 20)
                _type(page, TYPED["treffer"], 400, paced=False)
            return times

        play(1)
        before = _memory(page)
        times = play(5)
        after = _memory(page)
    starts = len(workers) - 1
    yield Row("Starts of Python in 120 page changes", str(starts), "0", starts == 0)
    yield Row("Page change to live answers", f"{median(times):.0f} ms")
    labels = "WebAssembly, MB", "Python objects", "page's JavaScript, MB", "DOM nodes", "listeners"
    for label, old, new in zip(labels, before, after, strict=True):
        measured = f"{round(old, 1):,} → {round(new, 1):,}"
        yield Row(f"Memory: {label}", measured, "flat", new <= old * 1.25)
