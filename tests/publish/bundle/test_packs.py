"""Tests which packs of Python a page has to download, and where Pyodide comes from."""

import gzip
import io
import subprocess
import sys
from zipfile import ZipFile

import pytest

from kampfregeln.publish.bundle import pyodide
from kampfregeln.publish.bundle.packs import CORE, LATER, MAIN_CALCULATORS, make_packs, pack_of
from kampfregeln.publish.bundle.runtime import add_python
from kampfregeln.publish.bundle.sources import Source, browser_sources, module_at
from kampfregeln.publish.errors import BuildError
from tests.support.group import GROUP

SMALL = {
    "__init__": "",
    "bridge": "def respond(request):\n    return ''\ndef save():\n    from . import storage",
    "storage": "",
}


def sources(**more):
    paths = {f"kampfregeln/{name}.py": text for name, text in {**SMALL, **more}.items()}
    return {module_at(path): Source(path, text) for path, text in paths.items()}


def members(pack):
    return ZipFile(io.BytesIO(gzip.decompress(pack))).namelist()


def packs_needed(names, **request):
    """Open these pages in a new Python, and return the packs that they draw on."""
    script = f"""
import json, sys
from kampfregeln.bridge import respond
for name in {names}:
    respond(json.dumps({{"name": name, **{request}}}))
print(*(name for name in sys.modules if name.startswith("kampfregeln")))
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    return {pack_of(name) for name in loaded}


def test_the_hit_calculators_need_nothing_but_the_core():
    assert packs_needed(MAIN_CALCULATORS) == {CORE}


def test_saved_fighters_cost_them_one_more_pack():
    stored = {"revision": "1", "text": GROUP}
    assert packs_needed(MAIN_CALCULATORS, stored=stored) == {CORE, "kaempfer"}


def test_the_small_calculators_share_one_more_pack():
    assert packs_needed(("werte", "duell", "reihenfolge")) == {CORE, "rechner"}


def test_no_later_pack_has_lost_a_folder_to_the_core():
    """A folder that is renamed would join the first download unnoticed."""
    paths = [source.path for source in browser_sources().values()]
    folders = (folder for folders in LATER.values() for folder in folders)
    assert [each for each in folders if f"kampfregeln/{each}/__init__.py" not in paths] == []


def test_no_pack_holds_the_build_or_the_command_line(built):
    shipped = [name for pack in built.rglob("*.pack") for name in members(pack.read_bytes())]
    assert any(name.startswith("kampfregeln/") for name in shipped)
    assert [n for n in shipped if n.startswith(("kampfregeln/publish", "kampfregeln/cli"))] == []


def test_whatever_a_function_imports_is_shipped_but_not_at_the_start():
    late = "def f():\n    import csv\n    from shlex import quote"
    packs = make_packs(sources(storage=late), pyodide.npm_package())
    assert {"csv.pyc", "shlex.pyc"} <= {*members(packs["stdlib.more"])}
    codecs = [name for pack in packs.values() for name in members(pack) if "encodings/" in name]
    assert "encodings/utf_16_be.pyc" in codecs and "encodings/cp1252.pyc" not in codecs
    assert not {"csv.pyc", "ssl.pyc", "asyncio/tasks.pyc"} & {*members(packs["stdlib"])}


@pytest.mark.parametrize("module", ["tkinter", "asyncio"])
def test_a_module_that_browsers_would_lack_fails_the_build(module):
    with pytest.raises(BuildError, match=module):
        make_packs(sources(storage=f"def f():\n    import {module}"), pyodide.npm_package())


def test_an_edit_changes_only_its_own_pack():
    before, after = (
        make_packs(sources(storage=text), pyodide.npm_package()) for text in ("", "EDITED = 1")
    )
    assert [name for name in before if before[name] != after[name]] == ["kaempfer"]


def test_pyodides_files_have_the_sizes_that_browsers_expect():
    for file in pyodide.FILES.values():
        assert (pyodide.npm_package() / file.name).stat().st_size == file.size


CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{pyodide.VERSION}/pyodide.asm.wasm"
OWN = f"assets/python/pyodide-{pyodide.VERSION}/pyodide.asm.wasm"


@pytest.mark.parametrize(
    ("source", "urls"),
    [
        ("cdn", [CDN, OWN]),
        ("local", [OWN]),
        ("https://example.org/py", ["https://example.org/py/pyodide.asm.wasm", OWN]),
    ],
)
def test_the_order_of_sources(tmp_path, source, urls):
    assert add_python(tmp_path, source, pyodide.npm_package())["start"]["wasm"]["urls"] == urls
    assert (tmp_path / OWN).exists()
