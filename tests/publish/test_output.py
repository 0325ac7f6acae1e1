"""Tests that a build removes only what a build wrote."""

import json
import shutil

import pytest

from kampfregeln.publish.errors import BuildError
from kampfregeln.publish.finish import RELEASE_FILE
from kampfregeln.publish.output import INVENTORY, replace_build

OURS = (INVENTORY, RELEASE_FILE)
THEIRS = {"CNAME": "regeln.example", "assets/img/runde.jpg": "Foto", "alt/notiz.txt": "meine"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name not in OURS)
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def build(tmp_path, out):
    def build(files):
        shutil.rmtree(tmp_path / "draft", ignore_errors=True)
        replace_build(out, write(tmp_path / "draft", {RELEASE_FILE: "{}", **files}))

    return build


def test_the_publishers_files_outlast_every_build_and_stale_ones_go(build, out):
    build({"index.html": "0", "alt/index.html": "0"})
    write(out, THEIRS)
    for number in "123":
        files = {"index.html": number, f"assets/js-{number}/deep/main.js": number}
        build(files)
        assert contents(out) == files | THEIRS
    assert sorted(entry.name for entry in (out / "assets").iterdir()) == ["img", "js-3"]


def test_a_file_of_theirs_is_not_overwritten_and_nothing_changes(build, out):
    build({"index.html": "1"})
    write(out, {"robots.txt": "meine"})
    with pytest.raises(BuildError, match=r"robots\.txt stammt nicht"):
        build({"index.html": "2", "robots.txt": "neu"})
    assert contents(out) == {"index.html": "1", "robots.txt": "meine"}


@pytest.mark.parametrize("kind", ["file for a folder", "folder for a file", "link"])
def test_whatever_is_in_the_way_is_named_before_anything_changes(build, out, tmp_path, kind):
    build({"index.html": "1", "bilder/a.png": "1"})
    shutil.rmtree(out / "bilder")
    if kind == "link":
        (out / "bilder").symlink_to(write(tmp_path / "woanders", {"a.png": "meins"}))
    else:
        write(out, {"bilder" if kind == "file for a folder" else "bilder/a.png/b": "meins"})
    before = contents(out)
    with pytest.raises(BuildError, match=r"bilder.* ist im Weg"):
        build({"index.html": "2", "bilder/a.png": "2"})
    assert contents(out) == before


def test_an_inventory_that_outlived_its_build_claims_nothing(build, out):
    build({"index.html": "1", "404.html": "1"})
    (out / RELEASE_FILE).unlink()
    write(out, {"index.html": "meine", "404.html": "meine"})
    with pytest.raises(BuildError, match="andere Dateien"):
        build({"index.html": "2"})


def test_a_build_that_was_cut_short_can_be_replaced(build, out, monkeypatch):
    def copy_and_stop(source, target):
        target.write_text("halb")
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(shutil, "copyfile", copy_and_stop)
        build({"a.html": "1"})
    build({"b.html": "2"})
    assert contents(out) == {"b.html": "2"}


def test_a_build_of_the_first_release_is_known_by_its_service_worker(build, out):
    python = [{"urls": ["https://cdn.example/pyodide.mjs", "assets/python/pyodide.mjs"]}]
    pages = ["", "glossar/", "release.json", "manifest.webmanifest"]
    release = json.dumps({"pages": dict.fromkeys(pages), "python": python}, separators=(",", ":"))
    old = ["index.html", "glossar/index.html", *pages[2:], "assets/python/pyodide.mjs"]
    write(out, dict.fromkeys([*old, "assets/img/open-graph.png"], "alt") | THEIRS)
    write(out, {"sw.js": f"const RELEASE = {release};\nconst scope = self;"})
    write(out, {"lizenzen/lizenzen.txt": "meine"})
    build({"index.html": "neu"})
    assert contents(out) == {"index.html": "neu", "lizenzen/lizenzen.txt": "meine"} | THEIRS


@pytest.mark.parametrize("inventory", [{}, {INVENTORY: '["frueher.html"]'}], ids=["none", "stale"])
def test_a_build_without_its_inventory_is_still_known_whole(built, build, out, inventory):
    shutil.copytree(built, out)
    write(out, inventory)
    write(out, THEIRS)
    build({"index.html": "neu"})
    assert contents(out) == {"index.html": "neu"} | THEIRS


def test_nothing_outside_the_folder_is_touched(build, out, tmp_path):
    build({"bilder/a.png": "1"})
    elsewhere = write(tmp_path / "woanders", {"a.png": "meins", "b.png": "meins"})
    shutil.rmtree(out / "bilder")
    (out / "bilder").symlink_to(elsewhere)
    (out / INVENTORY).write_text(json.dumps(["bilder/a.png", "../woanders/b.png"]))
    build({"index.html": "2"})
    assert contents(elsewhere) == {"a.png": "meins", "b.png": "meins"}


def test_a_damaged_inventory_is_refused(build, out):
    write(out, {INVENTORY: "[", RELEASE_FILE: "{}", "index.html": "1"})
    with pytest.raises(BuildError, match="nicht erkennen"):
        build({"index.html": "2"})
