"""Decides whose Firefox and WebKit are tested. Run as a module, it installs them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.browser import apt_install, is_root_on_debian

SETTING = "KAMPFREGELN_ENGINES"
_PACKAGES = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
# Debian has no package of it.
_GECKODRIVER = Path(sys.prefix, "geckodriver")


def _lacking() -> list[str]:
    return [package for command, package in _PACKAGES.items() if not shutil.which(command)]


def uses_debian_builds() -> bool:
    chosen = os.environ.get(SETTING)
    if chosen and chosen not in ("debian", "playwright"):
        raise ValueError(f"{SETTING} is {chosen!r}, but must be debian or playwright.")
    return chosen == "debian" if chosen else is_root_on_debian() or not _lacking()


def require(command: str) -> str:
    if path := shutil.which(command):
        return path
    raise FileNotFoundError(f"{command} is missing: install the package {_PACKAGES[command]}.")


def find_geckodriver() -> str | None:
    """None leaves it to Selenium, which downloads Mozilla's release."""
    return shutil.which("geckodriver") or shutil.which(_GECKODRIVER / "bin" / "geckodriver")


def install() -> None:
    if not uses_debian_builds():
        # Its Linux builds need system libraries. It asks for sudo, so only CI adds them unasked.
        libraries = ["--with-deps"] if os.environ.get("CI") else []
        playwright = [sys.executable, "-m", "playwright"]
        subprocess.run([*playwright, "install", *libraries, "firefox", "webkit"], check=True)
        return
    if _lacking() and is_root_on_debian():
        apt_install(*_lacking())
    for command in _PACKAGES:
        require(command)
    if not find_geckodriver() and shutil.which("micromamba"):
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(_GECKODRIVER)]
        subprocess.run([*create, "--channel", "conda-forge", "geckodriver"], check=True)


if __name__ == "__main__":
    try:
        install()
    except (ValueError, FileNotFoundError, subprocess.CalledProcessError) as error:
        sys.exit(f"No Firefox and WebKit for the tests: {error}")
