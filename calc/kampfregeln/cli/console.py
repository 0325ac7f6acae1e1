"""Talks to the user in German: argparse's help and errors, refusals, and checked output."""

import argparse
import errno
import os
import re
import sys
from typing import Any, NoReturn

# argparse's own messages reach us in English.
_TRANSLATIONS = {
    r"the following arguments are required: (.*)": r"Es fehlt: \1",
    r"argument \S+: invalid choice: (.*) \(choose from (.*)\)": r"\1 gibt es nicht. Zur Wahl: \2",
    r"argument (\S+): expected one argument": r"\1 braucht einen Wert.",
    r"argument (\S+): ignored explicit argument .*": r"\1 nimmt keinen Wert.",
    r"^argument ": "",
}


class UsageError(Exception):
    """The command was called wrongly. The text is a German message for the user."""


class GermanParser(argparse.ArgumentParser):
    """An argument parser whose help is German, and which raises `UsageError` for a mistake."""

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

    def add_help_option(self, action: str = "help") -> None:
        """Add `--help`. With another `action`, the command has to print the help itself."""
        self.add_argument("-h", "--help", action=action, help="zeigt diese Hilfe")

    def format_help(self) -> str:
        return super().format_help().replace("usage:", "Aufruf:", 1)

    def print_help(self, file: object = None) -> None:
        print_output(self.format_help().rstrip())

    def error(self, message: str) -> NoReturn:
        for english, german in _TRANSLATIONS.items():
            message = re.sub(english, german, message, flags=re.DOTALL)
        raise UsageError(f"{message}\nHilfe: {self.prog} --help")


def print_output(text: str) -> None:
    """Print to standard output, and raise `OSError` if the text does not arrive."""
    if not sys.stdout:
        raise OSError(errno.EBADF, "stdout")
    try:
        print(text, flush=True)
    except OSError:
        # Otherwise Python would try again on exit, and print an English complaint.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
