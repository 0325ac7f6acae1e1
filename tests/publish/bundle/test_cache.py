"""Tests the folder in which builds keep their slow results."""

import os

import pytest

from kampfregeln.publish.bundle import npm
from kampfregeln.publish.bundle.cache import SETTING, cached
from kampfregeln.publish.errors import BuildError


def test_a_result_is_made_once(tmp_path, monkeypatch):
    monkeypatch.setenv(SETTING, str(tmp_path))
    made = []
    assert cached("a", made.append) == cached("a", made.append) == tmp_path / "kampfregeln" / "a"
    assert len(made) == 1


def test_an_unusable_folder_is_named_with_the_way_out(tmp_path, monkeypatch):
    (tmp_path / "datei").touch()
    monkeypatch.setenv(SETTING, str(tmp_path / "datei"))
    with pytest.raises(BuildError, match=f"datei.*liegt eine Datei.*{SETTING}") as refusal:
        cached("a", print)
    assert "Errno" not in str(refusal.value)


def test_a_damaged_package_is_fetched_again_and_a_failure_passes_on_npms_words(
    tmp_path, monkeypatch
):
    (tmp_path / "esbuild").mkdir()
    (tmp_path / "esbuild" / "package.json").touch()
    (tmp_path / "npm").write_text("#!/bin/sh\necho no reception >&2\nexit 1\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setattr(npm, "_IN_CHECKOUT", tmp_path)
    monkeypatch.setenv(SETTING, str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"(?s)npm konnte esbuild@.*no reception"):
        npm.package("esbuild")
    assert list((tmp_path / "kampfregeln").iterdir()) == []


def test_of_what_is_old_only_our_own_entries_go(tmp_path, monkeypatch):
    """The setting may name the folder that a checkout lies in."""
    monkeypatch.setenv(SETTING, str(tmp_path))
    root = tmp_path / "kampfregeln"
    for name in ("docs", ".git", "packs-for-later", "packs-0123456789ab", "npm-esbuild@0.1.0"):
        (root / name).mkdir(parents=True)
        os.utime(root / name, (0, 0))
    cached("a", lambda _: None)
    assert {entry.name for entry in root.iterdir()} == {"a", "docs", ".git", "packs-for-later"}
