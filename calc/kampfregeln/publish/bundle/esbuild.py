"""esbuild, which bundles the scripts, since each request costs a phone a round trip."""

import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..errors import BuildError
from . import npm

_ALWAYS = ("--minify", "--charset=utf8", "--log-level=error")
# The oldest that run Pyodide's module worker.
_BROWSERS = "safari16.4,chrome112,firefox114"


class Esbuild(NamedTuple):
    program: Path

    @classmethod
    def pinned(cls) -> "Esbuild":
        """Raises `npm.Unavailable` if there is none."""
        # Its npm package only launches the program for this platform, which lies beside it.
        package = npm.package("esbuild")
        for program in package.with_name("@esbuild").glob("*/bin/esbuild"):
            with suppress(OSError, subprocess.CalledProcessError):
                subprocess.run([program, "--version"], capture_output=True, check=True)
                return cls(program)
        raise npm.Unavailable(f"in {npm.installation(package)} fehlt esbuild für dieses System")

    def bundle(self, entry: Path, *options: str) -> str:
        """`entry` with all that it imports."""
        return self._run(entry.name, "--bundle", *options, folder=entry.parent)

    def split(self, entry: Path, out: Path) -> None:
        """The same as files in `out`. What is imported on demand gets a file of its own."""
        options = "--bundle", "--format=esm", "--splitting", f"--outdir={out.absolute()}"
        self._run(entry.name, *options, folder=entry.parent)

    def minified(self, text: str, language: str, target: str = _BROWSERS) -> str:
        return self._run(f"--loader={language}", text=text, target=target)

    def _run(
        self, *arguments: str, text: str = "", folder: Path | None = None, target: str = _BROWSERS
    ) -> str:
        command = [str(self.program), *arguments, *_ALWAYS, f"--target={target}"]
        done = subprocess.run(
            command, input=text, cwd=folder, capture_output=True, encoding="utf-8", check=False
        )
        if done.returncode:
            raise BuildError(f"esbuild hat abgebrochen. Seine Meldung:\n{done.stderr.strip()}")
        return done.stdout
