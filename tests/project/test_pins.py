"""The pins can be installed on the oldest Python and Node that the README names."""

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

README = (ROOT / "README.md").read_text("utf-8")
OLDEST_PYTHON = re.search(r"Python (3\.\d+) or newer", README)[1]
OLDEST_NODE = int(re.search(r"Node\.js (\d+) or newer", README)[1])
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


def test_the_package_accepts_the_oldest_python_and_the_pins():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = [*project["dependencies"], *project["optional-dependencies"]["zensical"]]
    assert [*objections(project["requires-python"], needs)] == []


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
    oldest = {
        name: int(re.fullmatch(r">= ?(\d+)[.\d]*", need)[1]) for name, need in engines.items()
    }
    assert oldest and npm.OLDEST_NODE == OLDEST_NODE
    assert {name: major for name, major in oldest.items() if major > OLDEST_NODE} == {}
