"""The `serve` and `build` commands.

They import `publish.site` only when they run, because MkDocs is slow to load.
"""

import argparse
import errno
import re
import socket
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from .console import GermanParser, UsageError, print_output


def add_serve_arguments(serve: GermanParser) -> None:
    """Declare the arguments of `serve`."""
    serve.add_argument("--port", type=_port, default=8000, metavar="N", help="Standard: 8000")
    serve.add_help_option()
    serve.set_defaults(run=_serve)


def add_build_arguments(build: GermanParser) -> None:
    """Declare the arguments of `build`."""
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
    build.add_help_option()
    build.set_defaults(run=_build)


def _serve(args: argparse.Namespace) -> None:
    from ..publish import site

    try:
        # MkDocs would notice a busy port only after a whole build.
        socket.create_server(("127.0.0.1", args.port)).close()
        site.serve(args.port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise UsageError(
            f"Port {args.port} ist schon belegt. Wähle mit --port einen anderen."
        ) from None


def _build(args: argparse.Namespace) -> None:
    from ..publish import site

    site.build(args.out, args.site_url, args.pyodide, args.generator)
    # The build has succeeded even if this message cannot be printed.
    with suppress(OSError):
        print_output(f"Die Website liegt in {args.out}.")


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
    """Check an http(s) address, and return it with a slash that file names can follow."""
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
