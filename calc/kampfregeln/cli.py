"""The `kampfregeln` command: `rechne`, `serve` and `build`."""

import argparse
import errno
import io
import json
import os
import re
import shlex
import shutil
import socket
import sys
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import urlsplit

from . import InputError, evaluate
from .calculators import NAMES, calculator
from .calculators.links import evaluate_link
from .publish.errors import BuildError, in_german

BAD_INPUT = 2
FAILED = 1
INTERRUPTED = 130

# argparse's own messages reach us in English.
_GERMAN = {
    r"the following arguments are required: (.*)": r"Es fehlt: \1",
    r"argument \S+: invalid choice: (.*) \(choose from (.*)\)": r"\1 gibt es nicht. Zur Wahl: \2",
    r"argument (\S+): expected one argument": r"\1 braucht einen Wert.",
    r"argument (\S+): ignored explicit argument .*": r"\1 nimmt keinen Wert.",
    r"^argument ": "",
}

_EXAMPLES = """\
Beispiele:
  kampfregeln rechne treffer kw=92 rp=36 entfernung=100
  kampfregeln rechne 'rechner/treffer/?kw=92&rp=36&v=1' --json
  kampfregeln rechne treffer --help"""


class Refused(Exception):
    """A German message for the user, in place of a traceback."""


class _GermanParser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(
            add_help=False,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            **settings,
        )
        self._positionals.title = "Angaben"
        self._optionals.title = "Optionen"
        self.set_defaults(parser=self)

    def offer_help(self, action: str = "help") -> None:
        self.add_argument("-h", "--help", action=action, help="zeigt diese Hilfe")

    def format_help(self) -> str:
        return super().format_help().replace("usage:", "Aufruf:", 1)

    def print_help(self, file: object = None) -> None:
        _say(self.format_help().rstrip())

    def error(self, message: str) -> NoReturn:
        for english, german in _GERMAN.items():
            message = re.sub(english, german, message, flags=re.DOTALL)
        raise Refused(f"{message}\nHilfe: {self.prog} --help")


def _say(text: str) -> None:
    """Raises `OSError` if it does not arrive."""
    if not sys.stdout:
        raise OSError(errno.EBADF, "stdout")
    try:
        print(text, flush=True)
    except OSError:
        # Or Python would try again on exit, and complain in its own words.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError("Erlaubt ist eine ganze Zahl von 1 bis 65535.")
    return int(text)


def _folder(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("Nenne einen Ordner.")
    if Path(text).is_file():
        raise argparse.ArgumentTypeError(f"„{text}“ ist eine Datei. Nenne einen Ordner.")
    return Path(text)


def _base_url(text: str, allowed: str = "eine Adresse") -> str:
    """An http(s) address that file names can be appended to."""
    try:
        url = urlsplit(text)
        valid = url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0
    except ValueError:
        valid = False
    if not valid or re.search(r"""[\s?#"'<>\\]""", text):
        raise argparse.ArgumentTypeError(
            f"Erlaubt ist {allowed} wie https://example.org/pfad/, ohne „?“ und „#“."
        )
    return text.rstrip("/") + "/"


def _pyodide_source(text: str) -> str:
    return text if text in ("cdn", "local") else _base_url(text, "cdn, local oder eine Adresse")


def _parser() -> _GermanParser:
    parser = _GermanParser(prog="kampfregeln", description="Regeln und Rechner: Taladas und ReKa.")
    parser.offer_help()
    commands = parser.add_subparsers(title="Befehle", metavar="BEFEHL", required=True)

    def command(name: str, summary: str, **settings: Any) -> _GermanParser:
        return commands.add_parser(name, help=summary, description=summary, **settings)

    rechne = command("rechne", "Rechnet mit deinen Werten oder einem Link.")
    rechne.add_argument("target", nargs="?", metavar="RECHNER|LINK", help="was du rechnen willst")
    rechne.add_argument("pairs", nargs="*", metavar="name=wert", help="die Werte für den Rechner")
    rechne.add_argument("--json", action="store_true", help="gibt die exakten Werte als JSON aus")
    rechne.offer_help("store_true")  # What it shows depends on the calculator named.
    rechne.set_defaults(run=_rechne)

    serve = command("serve", "Zeigt die Website auf diesem Computer.")
    serve.add_argument("--port", type=_port, default=8000, metavar="N", help="Standard: 8000")
    serve.offer_help()
    serve.set_defaults(run=_serve)

    build = command("build", "Baut die Website zum Veröffentlichen.")
    build.add_argument(
        "--out",
        type=_folder,
        required=True,
        metavar="ORDNER",
        help="neu, leer oder von einem früheren Lauf",
    )
    build.add_argument("--site-url", type=_base_url, metavar="URL", help="die spätere Adresse")
    build.add_argument(
        "--pyodide",
        type=_pyodide_source,
        default="cdn",
        metavar="cdn|local|URL",
        help="woher Browser Python laden (Standard: cdn)",
    )
    build.add_argument(
        "--generator",
        choices=("mkdocs", "zensical"),
        default="mkdocs",
        metavar="mkdocs|zensical",
        help="was die Seiten erzeugt (Standard: mkdocs)",
    )
    build.offer_help()
    build.set_defaults(run=_build)
    return parser


def _two_columns(rows: Sequence[tuple[str, str]]) -> str:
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
    params: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        name = name.strip().lower()
        if not name or not equals:
            raise Refused(f"„{pair}“ hat nicht die Form name=wert, etwa kw=92.")
        if name in params:
            raise Refused(f"„{name}“ ist doppelt angegeben.")
        params[name] = value
    return params


def _rechne(args: argparse.Namespace) -> None:
    is_link = bool(re.search(r"[/?]", args.target or ""))
    if args.help:
        if args.target and not is_link:
            _say(_calculator_help(args.target))
        else:
            titles = _two_columns([(name, calculator(name).title) for name in NAMES])
            _say(f"{args.parser.format_help()}\nRechner:\n{titles}\n\n{_EXAMPLES}")
        return
    if not args.target:
        args.parser.error(f"Nenne einen Link oder einen Rechner: {', '.join(NAMES)}.")
    if is_link:
        if args.pairs:
            raise Refused("Gib entweder einen Link an oder einen Rechner mit name=wert.")
        answer, notices = evaluate_link(args.target)
        for notice in notices:
            print(f"Hinweis: {notice}", file=sys.stderr)
    else:
        answer = evaluate(args.target, _params(args.pairs))
    if args.json:
        _say(json.dumps({"values": {key: str(value) for key, value in answer.values.items()}}))
    else:
        _say(answer.as_text())


def _serve(args: argparse.Namespace) -> None:
    from .publish import site  # MkDocs is slow to load, and `rechne` has no use for it.

    try:
        # MkDocs would find out only after a whole build.
        socket.create_server(("127.0.0.1", args.port)).close()
        site.serve(args.port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise Refused(
            f"Port {args.port} ist schon belegt. Wähle mit --port einen anderen."
        ) from None


def _build(args: argparse.Namespace) -> None:
    from .publish import site

    site.build(args.out, args.site_url, args.pyodide, args.generator)
    # The site is there, whether or not anybody reads this.
    with suppress(OSError):
        _say(f"Die Website liegt in {args.out}.")


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    args, rest = _parser().parse_known_args(argv)
    for argument in rest:
        # argparse leaves over the pairs that follow an option, as in `treffer --json kw=92`.
        if args.run is not _rechne or argument.startswith("-"):
            args.parser.error(f"Unbekannte Angabe: {argument}")
        args.pairs.append(argument)
    return args


def main(argv: Sequence[str] | None = None) -> int:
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
    except Refused as error:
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
