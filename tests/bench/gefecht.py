"""`gefecht` against `vergleich`, and its slowest inputs."""

import tracemalloc
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from kampfregeln import evaluate
from kampfregeln.calculators.gefecht.calculator import CALCULATOR
from kampfregeln.calculators.gefecht.estimates import FIGHTS, simulation_of
from kampfregeln.calculators.gefecht.fields import gefecht_of
from kampfregeln.calculators.links import link_to
from kampfregeln.inputs.reader import read_strictly
from kampfregeln.rules.gefecht import Simulation, reka

from .rig import Rig, Row, settle

FOUR_AGAINST_EIGHT = {
    **{"a1-waffe": "gladius", "a1-schild": "scutum", "a1-ruestung": "hamata"},
    **{"a2-waffe": "spatha", "a2-schild": "parma", "a2-ruestung": "hamata"},
    **{"a3-waffe": "hasta", "a3-ruestung": "hamata", "a4-waffe": "arcus", "a4-fertigkeit": 15},
    **{"b1-anzahl": 7, "b1-waffe": "sax", "b2-waffe": "spatha"},
}


def _fifteen_a_side(**values: object) -> dict[str, object]:
    return {f"{side}1-{name}": v for side in "ab" for name, v in {"anzahl": 15, **values}.items()}


_ENDLESS = {"system": "taladas", **_fifteen_a_side(kw=300, angriffe=20, lp=999, schaden="1W2-1")}
SLOWEST = {
    "who cannot hurt each other": _fifteen_a_side(ws=60),
    "who hardly can, ReKa": {**_fifteen_a_side(ws=33, bis=10), "wuerfel": "krit"},
    "with 20 attacks and 999 LP, Taladas": _ENDLESS,
}


def estimate(rig: Rig, runs: int) -> Iterator[Row]:
    """Time `gefecht` from a changed skill to the first estimate on show, and to the final one.

    Four different heroes fight seven and one, and no kept odds survive the change. It takes turns
    with a changed input of `vergleich`, each in a new Python.
    """
    rankings, estimates = [], []
    with rig.phone() as phone:
        settle(rig.open(phone, "rechner/kw/")[0])
        for _ in range(runs):
            page, _ = rig.open(phone, "rechner/vergleich/?v=1")
            rankings += page.evaluate("timeInputs('b-fertigkeit', ['13'], true)")
            page.close()
            page, _ = rig.open(phone, link_to("gefecht", FOUR_AGAINST_EIGHT))
            estimates.append(page.evaluate("timeEstimate('b2-fertigkeit', '13')"))
            page.close()
    ranking = median(rankings)
    targets = {"first estimate": 2, f"all {FIGHTS:,} fights": 10}
    for (what, most), times in zip(targets.items(), zip(*estimates, strict=True), strict=True):
        took = median(times)
        measured = f"{took / ranking:.1f} × `vergleich` ({took:.0f} ms and {ranking:.0f} ms)"
        yield Row(f"`gefecht`, 4 against 8, {what}", measured, f"≤ {most}", took <= most * ranking)


def slowest(rig: Rig, runs: int) -> Iterator[Row]:
    """Time three line-ups of 15 against 15 in CPython, once each.

    Memory is the peak that `tracemalloc` sees. Tracing is slow, so it covers only 125 fights, a
    twentieth of all.
    """
    usual = _seconds(FOUR_AGAINST_EIGHT)
    for what, params in SLOWEST.items():
        took, megabytes = _seconds(params), _peak(params) / 1e6
        measured = f"{took / usual:.0f} × 4 against 8 ({took:.1f} s), {megabytes:.2f} MB"
        yield Row(f"`gefecht` in CPython, 30 {what}", measured)


def _seconds(params: dict[str, object]) -> float:
    simulation_of.cache_clear()
    start = perf_counter()
    evaluate("gefecht", params)
    return perf_counter() - start


def _peak(params: dict[str, object]) -> int:
    gefecht = gefecht_of(read_strictly(CALCULATOR, params).inputs)
    reka._pairings.cache_clear()
    tracemalloc.start()
    Simulation(gefecht).play(FIGHTS // 20)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak
