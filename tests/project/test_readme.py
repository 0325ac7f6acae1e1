"""Tests that the README's examples run as printed."""

import doctest
import re
import shlex

from kampfregeln.cli import main
from tests.support.paths import ROOT

README = (ROOT / "README.md").read_text(encoding="utf-8")


def blocks(language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", README, re.MULTILINE | re.DOTALL))


def test_python_examples():
    examples = doctest.DocTestParser().get_doctest(blocks("pycon"), {}, "README", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


def test_command_line_examples(capsys):
    sessions = blocks("console").split("$ kampfregeln ")[1:]
    assert sessions
    for session in sessions:
        command, _, expected = session.partition("\n")
        assert main(shlex.split(command)) == 0
        printed = capsys.readouterr().out
        assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), printed
