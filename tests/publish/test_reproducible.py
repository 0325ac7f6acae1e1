"""Tests that equal sources give an equal site, so that a rebuild offers no new version."""

import os
import shutil
import subprocess
import sys
from hashlib import sha256

import pytest

from kampfregeln.publish.bundle.licences import PROJECT_FILES
from kampfregeln.publish.bundle.scripts import LIBRARIES
from tests.support.paths import ROOT

pytestmark = pytest.mark.slow


def copy_of_checkout(folder):
    for name in ("calc", "docs"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in PROJECT_FILES:
        shutil.copyfile(ROOT / name, folder / name)
    for name in ("pyodide", "esbuild", "@esbuild", *LIBRARIES):
        shutil.copytree(ROOT / "node_modules" / name, folder / "node_modules" / name)
    return folder


def hashes_of_build(checkout, out, generator, **settings):
    command = [sys.executable, "-m", "kampfregeln", "build", "--out", out, "--generator", generator]
    env = {**os.environ, "PYTHONPATH": str(checkout / "calc"), **settings}
    subprocess.run([*command, "--site-url", "https://example.org/regeln/"], env=env, check=True)
    files = (file for file in out.rglob("*") if file.is_file())
    return {str(file.relative_to(out)): sha256(file.read_bytes()).hexdigest() for file in files}


@pytest.mark.parametrize("generator", ["mkdocs", "zensical"])
def test_another_day_folder_cache_and_hash_seed_give_the_same_bytes(tmp_path, generator):
    here = hashes_of_build(ROOT, tmp_path / "here", generator, PYTHONHASHSEED="1")
    there = hashes_of_build(
        copy_of_checkout(tmp_path / "elsewhere"),
        tmp_path / "there",
        generator,
        PYTHONHASHSEED="2",
        SOURCE_DATE_EPOCH="1000000000",  # MkDocs takes this for the day of the build.
        TZ="Pacific/Kiritimati",
        KAMPFREGELN_CACHE=str(tmp_path / "empty-cache"),
    )
    assert "sw.js" in here
    assert there == here
