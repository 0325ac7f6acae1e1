"""The Chromium that tests and benchmarks drive. Run as a script, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

SETTING = "KAMPFREGELN_BROWSER"
COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Debian's Chromium without its window, which takes a third less time to open a page.
SHELL = "chromium-headless-shell"

# Keep the browser from calling home: tests talk to loopback only.
LAUNCH_ARGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def find_browser(*, lean: bool = False) -> str | None:
    """Playwright's `executable_path`; None stands for Playwright's own Chromium."""
    if named := os.environ.get(SETTING):
        if path := shutil.which(named):
            return path
        raise FileNotFoundError(f"{SETTING} names {named!r}, which is not an executable.")
    return next(filter(None, map(shutil.which, (SHELL, *COMMANDS) if lean else COMMANDS)), None)


def is_root_on_debian() -> bool:
    # Not its derivatives: Ubuntu's chromium package only points to a snap.
    release = Path("/etc/os-release")
    is_debian = release.exists() and "ID=debian" in release.read_text().splitlines()
    return is_debian and os.geteuid() == 0


def apt_install(*packages: str) -> None:
    unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=True, env=unattended)


def install() -> None:
    if is_root_on_debian() and not os.environ.get(SETTING):
        if not find_browser():
            apt_install("chromium", SHELL)
        elif not shutil.which(SHELL):
            with suppress(subprocess.CalledProcessError):
                apt_install(SHELL)
    elif not find_browser():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    try:
        install()
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        sys.exit(f"No browser for the tests: {error}\nName a Chromium or Chrome in {SETTING}.")
