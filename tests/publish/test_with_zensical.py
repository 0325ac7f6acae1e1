"""Tests how a Zensical build fails. tests/browser/test_zensical.py shows it working."""

import re

import pytest

from kampfregeln.publish import with_zensical
from kampfregeln.publish.errors import BuildError
from kampfregeln.publish.project import THEME

CONFIG = (
    "site_name: Probe\ntheme: {font: false}\nmarkdown_extensions: [kampfregeln.publish.markdown]"
)


@pytest.fixture
def config(tmp_path):
    for folder in ("docs", THEME):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "mkdocs.yml").write_text(CONFIG)
    return tmp_path / "mkdocs.yml"


def test_a_mistake_names_the_real_file_and_nothing_is_written(config, tmp_path):
    page = tmp_path / "docs" / "index.md"
    page.write_text("# Probe\n\n{{ gibt.esnicht }}\n")
    with pytest.raises(BuildError, match=re.escape(f"{page}:3:")):
        with_zensical.render(config, tmp_path / "out")
    assert sorted(entry.name for entry in tmp_path.iterdir()) == ["calc", "docs", "mkdocs.yml"]


def test_a_dead_link_fails_the_build(config, tmp_path):
    (tmp_path / "docs" / "index.md").write_text("# Probe\n\n[Weiter](fehlt.md)\n")
    with pytest.raises(BuildError, match="fehlt"):
        with_zensical.render(config, tmp_path / "out")


def test_without_zensical_the_message_says_how_to_get_it(config, tmp_path, monkeypatch):
    monkeypatch.setattr(with_zensical, "find_spec", lambda name: None)
    with pytest.raises(BuildError, match="make site-zensical"):
        with_zensical.render(config, tmp_path / "out")
