"""Tests that a built site carries the licences and the source of what it ships compiled."""

import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import material
import pytest

from kampfregeln.publish.bundle import licences, pyodide
from kampfregeln.publish.bundle.sources import browser_sources
from tests.support.paths import ROOT


@pytest.fixture(scope="module")
def texts(built):
    return " ".join((built / licences.TEXTS).read_text("utf-8-sig").split())


@pytest.mark.parametrize(
    "passage",
    [
        "GNU GENERAL PUBLIC LICENSE Version 3",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Apache License Version 2.0",
        "Martin Donath",
        "Project Nayuki",
        "Jake Archibald",
        f"pyodide/tree/{pyodide.VERSION}",
    ],
)
def test_the_texts_are_there(texts, passage):
    assert passage in texts


def test_every_package_in_the_themes_script_has_its_notice(texts):
    (source_map,) = Path(material.__path__[0]).glob("templates/assets/javascripts/bundle.*.map")
    sources = " ".join(json.loads(source_map.read_bytes())["sources"])
    packages = set(re.findall(r"node_modules/([\w-]+)/", sources))
    assert "rxjs" in packages
    assert [name for name in packages if not re.search(rf"(?i)== {name}[\w.]* \(", texts)] == []


def test_our_source_holds_all_that_is_compiled_and_what_builds_it(built):
    archive = ZipFile(built / licences.OWN_SOURCE)
    for source in browser_sources().values():
        assert archive.read(f"kampfregeln/calc/{source.path}").decode() == source.text
    for file in [*ROOT.glob("docs/assets/*/**/*.*"), ROOT / "mkdocs.yml", ROOT / "Makefile"]:
        assert archive.read(f"kampfregeln/{file.relative_to(ROOT)}") == file.read_bytes()
    assert not [name for name in archive.namelist() if "__pycache__" in name]


def test_the_source_of_the_standard_library_and_of_pyodides_modules_is_there(built):
    library = ZipFile(BytesIO(ZipFile(built / licences.PYTHON_SOURCE).read("python_stdlib.zip")))
    assert {"fractions.py", "_pyodide/_base.py"} <= set(library.namelist())


@pytest.mark.parametrize("path", licences.FILES)
def test_each_is_linked_from_the_sources_page_and_not_stored_offline(built, path):
    assert f'href="../{path}"' in (built / "quellen" / "index.html").read_text("utf-8")
    stored = (built / "sw.js").read_text("utf-8")
    assert '"quellen/"' in stored and path not in stored
