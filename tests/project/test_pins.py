"""Tests that the pinned packages can be installed on the oldest supported Python and Node."""

import json
import re
import tomllib
from importlib.metadata import distribution

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from kampfregeln.publish.bundle import npm
from tests.support.paths import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
OLDEST_PYTHON = PROJECT["requires-python"].removeprefix(">=")
PINS = dict(re.findall(r"^(\S+)==(\S+)$", (ROOT / "requirements.txt").read_text(), re.MULTILINE))
ON_THE_OLDEST = {
    "python_version": OLDEST_PYTHON,
    "python_full_version": f"{OLDEST_PYTHON}.0",
    "extra": "",
}


def objections(requires_python, requirements):
    if f"{OLDEST_PYTHON}.0" not in SpecifierSet(requires_python or ""):
        yield f"needs Python {requires_python}"
    for need in map(Requirement, requirements or ()):
        pin = PINS.get(canonicalize_name(need.name))
        applies = not need.marker or need.marker.evaluate(ON_THE_OLDEST)
        if applies and not (pin and pin in need.specifier):
            yield f"needs {need}"


def test_every_pin_resolves_for_the_oldest_python():
    installed = {name: distribution(name) for name in PINS}
    assert {name: each.version for name, each in installed.items()} == PINS
    found = {
        n: [*objections(d.metadata["Requires-Python"], d.requires)] for n, d in installed.items()
    }
    assert {name: reasons for name, reasons in found.items() if reasons} == {}


def test_the_package_accepts_the_pins():
    needs = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["zensical"]]
    assert [*objections("", needs)] == []


@pytest.mark.parametrize(
    ("python", "needs"),
    [
        (f">={OLDEST_PYTHON}.5", []),
        ("", ["mkdocs>=99"]),
        ("", [f"backport; python_full_version < '{OLDEST_PYTHON}.3'"]),
    ],
)
def test_a_pin_that_would_not_resolve_is_noticed(python, needs):
    assert len([*objections(python, needs)]) == 1


def test_every_npm_package_runs_on_the_oldest_node():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    engines = {
        name: each["engines"]["node"] for name, each in packages.items() if "engines" in each
    }
    # A range may list older versions first, and is open-ended from its last one.
    oldest = {name: int(re.search(r">= ?(\d+)[.\d]*$", need)[1]) for name, need in engines.items()}
    assert oldest
    assert {name: major for name, major in oldest.items() if major > npm.OLDEST_NODE} == {}
