"""Tests the workflow's guard against publishing an older commit over a newer one."""

import subprocess

import pytest

from tests.support.paths import ROOT


@pytest.mark.parametrize(
    ("gh", "options", "status", "output"),
    [
        ("echo abc", [], 0, "newest=true\n"),
        ("echo abc", ["--or-fail"], 0, "newest=true\n"),
        ("echo def", [], 0, "newest=false\n"),
        ("echo def", ["--or-fail"], 1, "newest=false\n"),
        ("exit 4", [], 4, ""),
    ],
    ids=["newest", "still newest", "overtaken", "old job run again", "GitHub does not answer"],
)
def test_only_the_newest_commit_may_be_published(tmp_path, gh, options, status, output):
    (tmp_path / "gh").write_text(f"#!/bin/sh\n{gh}\n")
    (tmp_path / "gh").chmod(0o755)
    env = {"PATH": str(tmp_path), "GITHUB_REPOSITORY": "runde/regeln", "GITHUB_SHA": "abc"}
    done = subprocess.run(
        [ROOT / ".ci/is-newest", *options], env=env, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (status, output)
