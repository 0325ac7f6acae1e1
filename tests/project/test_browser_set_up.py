"""Tests which Chromium the browser tests choose."""

import pytest

from tests.support.browser import SETTING, SHELL, find_browser


@pytest.fixture
def put_on_path(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(SETTING, raising=False)

    def put_on_path(name):
        (tmp_path / name).touch(0o755)
        return str(tmp_path / name)

    return put_on_path


def test_the_setting_comes_before_path_and_path_before_playwrights_own(put_on_path, monkeypatch):
    assert find_browser() is None
    on_path, named = put_on_path("google-chrome"), put_on_path("mine")
    assert find_browser() == on_path
    monkeypatch.setenv(SETTING, named)
    assert find_browser() == named


def test_the_lean_browser_is_taken_only_on_request(put_on_path):
    whole = put_on_path("chromium")
    assert find_browser(lean=True) == whole
    shell = put_on_path(SHELL)
    assert (find_browser(), find_browser(lean=True)) == (whole, shell)


def test_a_wrong_setting_is_not_passed_over(put_on_path, monkeypatch):
    put_on_path("chromium")
    monkeypatch.setenv(SETTING, "missing")
    with pytest.raises(FileNotFoundError, match=SETTING):
        find_browser()
