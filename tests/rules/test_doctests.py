"""Tests that the examples in the package's docstrings are true."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

import kampfregeln

PACKAGE = Path(kampfregeln.__file__).parent
WITH_EXAMPLES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(PACKAGE.rglob("*.py"))
    if b">>> " in path.read_bytes()
]


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_docstring_examples(name):
    failed, attempted = doctest.testmod(import_module(name))
    assert attempted and not failed
