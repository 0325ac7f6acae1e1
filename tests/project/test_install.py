"""Tests the command when it is installed from a wheel or a git URL, with its sources gone."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
import time
import venv
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from zipfile import ZipFile

import pytest

from kampfregeln.publish.bundle.licences import OWN_SOURCE, PROJECT_FILES
from tests.support.paths import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("install")]

SOURCES = ["calc", "docs", *PROJECT_FILES]
PATIENCE = 600

# Stands in for the npm registry: `npm install --prefix FOLDER` gets the checkout's package,
# and all the others as its dependencies.
NPM = f"""#!{sys.executable}
import pathlib, shutil, sys
prefix = sys.argv[sys.argv.index("--prefix") + 1]
name = sys.argv[-1].partition("@")[0]
checkout, target = (pathlib.Path(each, "node_modules") for each in ({str(ROOT)!r}, prefix))
shutil.copytree(checkout / name, target / name)
for other in checkout.iterdir():
    if other.name != name:
        (target / other.name).symlink_to(other)
"""


def run(*command, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, **options}
    ended = subprocess.run(list(map(str, command)), timeout=PATIENCE, **options)
    assert ended.returncode == 0, ended.stdout
    return ended.stdout


def as_wheel(source):
    # By way of the source distribution, so that it is known to be complete too.
    run(sys.executable, "-m", "build", "--no-isolation", source)
    return next(source.glob("dist/*.whl"))


def as_git_url(source):
    own_settings = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*author, "commit", "--message", "Test"]):
        run("git", *step, cwd=source, env=own_settings)
    return f"git+{source.as_uri()}"


@dataclass
class Installation:
    home: Path

    @property
    def command(self):
        return self.home / "env" / "bin" / "kampfregeln"

    def surroundings(self, folder, *, npm):
        """Return an empty folder and cache, and a PATH with nothing or with Node and our npm."""
        return {
            "cwd": folder,
            "env": {"PATH": str(self.home / "npm" if npm else folder), "HOME": str(folder)},
        }


@pytest.fixture(scope="module", params=[as_wheel, as_git_url], ids=["wheel", "git"])
def installed(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("installed")
    source = home / "source"
    source.mkdir()
    for name in [*SOURCES, ".gitignore"]:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)

    # The dependencies are borrowed. A path in a .pth file does not bring the editable install.
    venv.create(home / "env", symlinks=True)
    (packages,) = home.glob("env/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = [home / "env" / "bin" / "python", "-m", "pip", "--isolated", "install", "--no-index"]
    only_ours = ["--no-deps", "--no-build-isolation", "--ignore-installed", "--no-cache-dir"]
    run(*pip, *only_ours, "--disable-pip-version-check", request.param(source))
    shutil.rmtree(source)

    (home / "npm").mkdir()
    (home / "npm" / "npm").write_text(NPM)
    (home / "npm" / "npm").chmod(0o755)
    (home / "npm" / "node").symlink_to(shutil.which("node"))
    return Installation(home)


def test_rechne_needs_no_node(installed, tmp_path):
    here = installed.surroundings(tmp_path, npm=False)
    python = installed.command.with_name("python")
    origin = run(python, "-c", "import kampfregeln; print(kampfregeln.__file__)", **here)
    assert Path(origin.strip()).is_relative_to(installed.home)
    printed = run(installed.command, "rechne", "treffer", "kw=78", "rp=36", "--json", **here)
    assert json.loads(printed)["values"]["chance"] == "21/50"


def test_build_fetches_its_npm_packages_and_writes_the_whole_site(installed, tmp_path):
    arguments = ["build", "--out", "site", "--site-url", "https://example.org/regeln"]
    run(installed.command, *arguments, **installed.surroundings(tmp_path, npm=True))
    site = tmp_path / "site"
    assert list(site.rglob("*.wasm"))
    page = (site / "rechner" / "treffer" / "index.html").read_text(encoding="utf-8")
    assert "<kampf-rechner" in page and "https://example.org/regeln/assets/" in page
    sitemap = (site / "sitemap.xml").read_text(encoding="utf-8")
    assert "https://example.org/regeln/rechner/treffer/" in sitemap
    assert 'href="/regeln/taladas/"' in (site / "404.html").read_text(encoding="utf-8")
    assert not (site / "dev").exists()
    scripts = [file.read_text("utf-8") for file in site.glob("assets/js-*/*.js")]
    assert any("QR-Code des Links" in script for script in scripts)
    source = ZipFile(site / OWN_SOURCE).namelist()
    for name in ("calc/kampfregeln/bridge.py", "docs/index.md", *PROJECT_FILES):
        assert f"kampfregeln/{name}" in source


def fetch(port, path):
    connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        connection.request("GET", path)
        return connection.getresponse().read()
    finally:
        connection.close()


def test_serve_fetches_its_npm_packages_and_stops_on_ctrl_c(installed, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    pyodide = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    server = subprocess.Popen(
        [installed.command, "serve", "--port", str(port)],
        # A suite that runs in the background would pass on that it ignores Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **installed.surroundings(tmp_path, npm=True),
    )
    try:
        deadline, page = time.monotonic() + PATIENCE, None
        while page is None:
            assert server.poll() is None and time.monotonic() < deadline
            try:
                page = fetch(port, "/rechner/treffer/")
            except ConnectionError:
                time.sleep(0.1)
        assert b"<kampf-rechner" in page
        wasm = fetch(port, f"/assets/python/pyodide-{pyodide}/pyodide.asm.wasm")
        assert wasm.startswith(b"\0asm")
        scripts = json.loads(fetch(port, "/release.json"))["scripts"]
        assert b"customElements.define" in fetch(port, f"/{scripts}/main.js")
        server.send_signal(signal.SIGINT)
        assert server.wait(PATIENCE) in (0, 130)
    finally:
        server.kill()
        server.wait()
