"""Runs esbuild, which bundles the scripts, since each request costs a phone a round trip."""

import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..errors import BuildError
from . import npm

_COMMON_OPTIONS = ("--minify", "--charset=utf8", "--log-level=error")
# esbuild rewrites newer syntax for these, and adds the vendor prefixes that they need. Pyodide
# sets the limit in Safari and Chrome, and the style sheets' `:has()` in Firefox.
OLDEST_BROWSERS = "safari16.4,chrome112,firefox121"


class Esbuild(NamedTuple):
    """The esbuild program. All that it returns or writes is minified."""

    program: Path

    @classmethod
    def pinned(cls) -> "Esbuild":
        """Find the program for this platform, in the pinned version."""
        # Its npm package only launches the program for this platform, which lies beside it.
        package = npm.package("esbuild")
        for program in package.with_name("@esbuild").glob("*/bin/esbuild"):
            with suppress(OSError, subprocess.CalledProcessError):
                subprocess.run([program, "--version"], capture_output=True, check=True)
                return cls(program)
        raise BuildError(
            f"Es fehlt esbuild für dieses System. Lösche {npm.installation(package)} und baue neu."
        )

    def bundle(self, entry: Path, *options: str) -> str:
        """Return `entry` and all that it imports as one script."""
        return self._run(entry.name, "--bundle", *options, folder=entry.parent)

    def bundle_into(self, entry: Path, out: Path) -> None:
        """Write the bundle to `out`. What `import()` loads on demand gets a file of its own."""
        options = "--bundle", "--format=esm", "--splitting", f"--outdir={out.absolute()}"
        self._run(entry.name, *options, folder=entry.parent)

    def minify(self, text: str, language: str, target: str = OLDEST_BROWSERS) -> str:
        """Return a script (`js`) or a style sheet (`css`) minified for the `target` browsers."""
        return self._run(f"--loader={language}", text=text, target=target)

    def _run(
        self,
        *arguments: str,
        text: str = "",
        folder: Path | None = None,
        target: str = OLDEST_BROWSERS,
    ) -> str:
        command = [str(self.program), *arguments, *_COMMON_OPTIONS, f"--target={target}"]
        done = subprocess.run(
            command, input=text, cwd=folder, capture_output=True, encoding="utf-8", check=False
        )
        if done.returncode:
            raise BuildError(f"esbuild hat abgebrochen. Seine Meldung:\n{done.stderr.strip()}")
        return done.stdout
