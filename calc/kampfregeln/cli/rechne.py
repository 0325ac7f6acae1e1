"""The `rechne` command, which answers one calculation. It needs neither MkDocs nor Node."""

import argparse
import json
import re
import shlex
import shutil
import sys
import textwrap
from collections.abc import Sequence

from .. import evaluate
from ..calculators import NAMES, calculator
from ..calculators.links import evaluate_link
from .console import GermanParser, UsageError, print_output

_EXAMPLES = """\
Beispiele:
  kampfregeln rechne treffer kw=92 rp=36 entfernung=100
  kampfregeln rechne 'rechner/treffer/?kw=92&rp=36&v=1' --json
  kampfregeln rechne treffer --help"""


def add_arguments(rechne: GermanParser) -> None:
    """Declare the command's arguments."""
    rechne.add_argument("target", nargs="?", metavar="RECHNER|LINK", help="was du rechnen willst")
    rechne.add_argument("pairs", nargs="*", metavar="name=wert", help="die Werte für den Rechner")
    rechne.add_argument("--json", action="store_true", help="gibt die exakten Werte als JSON aus")
    rechne.add_help_option("store_true")  # The help depends on the calculator named.
    rechne.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    """Print the answer for a calculator's values or for a link, or print the help."""
    is_link = bool(re.search(r"[/?]", args.target or ""))
    if args.help:
        if args.target and not is_link:
            print_output(_calculator_help(args.target))
        else:
            titles = _two_columns([(name, calculator(name).title) for name in NAMES])
            print_output(f"{args.parser.format_help()}\nRechner:\n{titles}\n\n{_EXAMPLES}")
        return
    if not args.target:
        args.parser.error(f"Nenne einen Link oder einen Rechner: {', '.join(NAMES)}.")
    if is_link:
        if args.pairs:
            raise UsageError("Gib entweder einen Link an oder einen Rechner mit name=wert.")
        answer, notices = evaluate_link(args.target)
        for notice in notices:
            print(f"Hinweis: {notice}", file=sys.stderr)
    else:
        answer = evaluate(args.target, _params(args.pairs))
    if args.json:
        print_output(
            json.dumps({"values": {key: str(value) for key, value in answer.values.items()}})
        )
    else:
        print_output(answer.as_text())


def _two_columns(rows: Sequence[tuple[str, str]]) -> str:
    """Lay out names and their wrapped descriptions for the terminal's width."""
    column = max(len(name) for name, _ in rows) + 4
    width = max(shutil.get_terminal_size().columns - 2, column + 30)
    return "\n".join(
        textwrap.fill(
            text,
            width,
            initial_indent=f"  {name}".ljust(column),
            subsequent_indent=" " * column,
            break_on_hyphens=False,
        )
        for name, text in rows
    )


def _calculator_help(name: str) -> str:
    chosen = calculator(name)
    rows = [
        (field.name, f"{field.full_label}: {field.allowed} [{field.default_text or 'leer'}]")
        for field in chosen.overview()
    ]
    command = ["kampfregeln", "rechne", chosen.name]
    example = shlex.join([*command, *(f"{name}={text}" for name, text in chosen.example.items())])
    return (
        f"Aufruf: {shlex.join(command)} [name=wert ...] [--json]\n\n{chosen.title}\n\n"
        f"Parameter [Standardwert]:\n{_two_columns(rows)}\n\nBeispiel:\n  {example}"
    )


def _params(pairs: Sequence[str]) -> dict[str, str]:
    """Read `name=wert` arguments into a dictionary."""
    params: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        name = name.strip().lower()
        if not name or not equals:
            raise UsageError(f"„{pair}“ hat nicht die Form name=wert, etwa kw=92.")
        if name in params:
            raise UsageError(f"„{name}“ ist doppelt angegeben.")
        params[name] = value
    return params
