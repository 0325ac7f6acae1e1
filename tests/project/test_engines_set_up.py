"""Tests how `make test-browsers` gets Firefox and WebKit, and that it stops without them."""

import pytest

from tests.support.engines import install


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """What is run on a machine that has no browser."""
    ran = []
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(install.SETTING, raising=False)
    monkeypatch.setattr(install, "is_root_on_debian", lambda: False)
    monkeypatch.setattr(install.subprocess, "run", lambda command, **_: ran.append(command))
    return ran


def test_playwrights_builds_are_installed_where_debians_cannot_be(commands):
    install.install()
    (command,) = commands
    assert {"playwright", "install", "firefox", "webkit"} <= set(command)


def test_root_on_debian_gets_its_packages_and_they_must_arrive(commands, monkeypatch):
    monkeypatch.setattr(install, "is_root_on_debian", lambda: True)
    with pytest.raises(FileNotFoundError, match="firefox-esr"):
        install.install()
    assert commands[-1][-3:] == ["firefox-esr", "webkit2gtk-driver", "xvfb"]


def test_a_wrong_setting_is_refused(commands, monkeypatch):
    monkeypatch.setenv(install.SETTING, "safari")
    with pytest.raises(ValueError, match="debian or playwright"):
        install.install()
