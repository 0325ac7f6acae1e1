"""Measures the chosen parts, prints a Markdown table, and exits with 1 if a target is missed.

Each part's function describes its method. The site and stock Pyodide come from one server on
loopback, with gzip at level 6, HTTP/1.1 and ten minutes of caching, as on GitHub Pages. Times in
the browser are taken inside the page. docs/dev/runtime.md quotes the main figures.
"""

import argparse
import os
import sys

from . import encounters, first_paint, gefecht, shifts, spieltisch, start, use
from .rig import set_up

PARTS = {
    "paint": first_paint.first_paint,
    "visits": start.visits,
    "weight": start.page_weight,
    "shifts": shifts.layout_shifts,
    "typing": use.typing,
    "vergleich": use.comparison,
    "gefecht": gefecht.estimate,
    "gefecht-slowest": gefecht.slowest,
    "spieltisch": spieltisch.long_fight,
    "begegnungen": encounters.long_list,
    "memory": use.long_evening,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="make bench ARGS=…", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--runs", type=int, default=5, help="runs for each median")
    args = parser.parse_args()
    missed = False
    with set_up() as rig:
        print("| Measurement | Result | Target |\n|---|---|---|")
        for part in args.only:
            for row in PARTS[part](rig, args.runs):
                missed |= row.met is False
                mark = " **missed**" if row.met is False else ""
                print(f"| {row.what} | {row.measured} | {row.target}{mark} |", flush=True)
    if hasattr(os, "getloadavg"):
        print(f"\n{os.cpu_count()} cores, load average {os.getloadavg()[1]:.1f}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
