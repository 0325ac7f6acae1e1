"""Connects MkDocs' own commands to the build steps in `kampfregeln.publish`.

The imports stand inside the functions, so that a rebuild gets the package's latest code.
"""

import os
import sys
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer

_serving = False


def on_startup(command: str, dirty: bool) -> None:
    """Stop before any rendering if the site cannot be finished, and note which command runs."""
    from kampfregeln.publish.bundle.npm import require_node
    from kampfregeln.publish.errors import BuildError

    global _serving
    if dirty:
        raise PluginError("--dirty geht nicht: Jede Seite nennt die Skripte mit ihrer Prüfsumme.")
    try:
        require_node()
    except BuildError as error:
        raise PluginError(str(error)) from None
    _serving = command == "serve"


def on_serve(server: LiveReloadServer, **_: object) -> LiveReloadServer:
    """Rebuild on edits to the package too, and import it afresh for each build."""
    import kampfregeln

    build = server.builder

    def rebuild() -> None:
        for name in [name for name in sys.modules if name.partition(".")[0] == "kampfregeln"]:
            del sys.modules[name]
        from kampfregeln.publish.errors import BuildError

        try:
            build()
        except BuildError as error:
            # The server prints this kind without a traceback, and waits for the next edit.
            raise Abort(str(error)) from None

    server.builder = rebuild
    # Otherwise each import would write to the watched folder and set off another build.
    sys.dont_write_bytecode = True
    server.watch(kampfregeln.__path__[0])
    return server


def on_post_build(config: MkDocsConfig) -> None:
    """Finish the rendered pages, as a preview or for publishing."""
    from kampfregeln.publish.errors import BuildError
    from kampfregeln.publish.finish import PREVIEW, BuildOptions, finish

    pyodide = os.environ.get("KAMPFREGELN_PYODIDE", "cdn")
    published = BuildOptions(pyodide, has_address=bool(config.site_url))
    try:
        finish(Path(config.site_dir), PREVIEW if _serving else published)
    except BuildError as error:
        raise PluginError(str(error)) from error
