"""The `kampfregeln` command: `rechne`, `serve` and `build`."""

import argparse
import io
import sys
from collections.abc import Sequence

from .. import InputError
from ..publish.errors import BuildError, in_german
from . import rechne, website
from .console import GermanParser, UsageError

BAD_INPUT = 2
FAILED = 1
INTERRUPTED = 130


def _parser() -> GermanParser:
    parser = GermanParser(prog="kampfregeln", description="Regeln und Rechner: Taladas und ReKa.")
    parser.add_help_option()
    commands = parser.add_subparsers(title="Befehle", metavar="BEFEHL", required=True)

    def command(name: str, summary: str) -> GermanParser:
        return commands.add_parser(name, help=summary, description=summary)

    rechne.add_arguments(command("rechne", "Rechnet mit deinen Werten oder einem Link."))
    website.add_serve_arguments(command("serve", "Zeigt die Website auf diesem Computer."))
    website.add_build_arguments(command("build", "Baut die Website zum Veröffentlichen."))
    return parser


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    args, rest = _parser().parse_known_args(argv)
    for argument in rest:
        # argparse leaves over the pairs that follow an option, as in `treffer --json kw=92`.
        if args.run is not rechne.run or argument.startswith("-"):
            args.parser.error(f"Unbekannte Angabe: {argument}")
        args.pairs.append(argument)
    return args


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status. Errors become one German message."""
    # Python gives None for a stream that was closed before it started.
    sys.stderr = sys.stderr or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Older code pages have no „−“, and a working without its signs would be wrong.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        args = _parse(argv)
        args.run(args)
    except InputError as error:
        print(f"Fehler{f' bei {error.field}' if error.field else ''}: {error}", file=sys.stderr)
        return BAD_INPUT
    except UsageError as error:
        print(f"Fehler: {error}", file=sys.stderr)
        return BAD_INPUT
    except BuildError as error:
        print(f"Fehler beim Bauen der Website: {error}", file=sys.stderr)
        return FAILED
    except BrokenPipeError:
        return FAILED  # The reader has gone, as with `| head`.
    except OSError as error:
        place = f" bei {error.filename}" if error.filename else ""
        print(f"Fehler{place}: {in_german(error)}", file=sys.stderr)
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
