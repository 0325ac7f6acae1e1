"""MkDocs' way into the build steps, which are plain functions in `kampfregeln.publish`."""

import os
import sys
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer

_serving = False


def on_startup(command: str, dirty: bool) -> None:
    global _serving
    if dirty:
        raise PluginError("--dirty geht nicht: Jede Seite nennt die Skripte mit ihrer Prüfsumme.")
    _serving = command == "serve"


def on_serve(server: LiveReloadServer, **_: object) -> LiveReloadServer:
    """An edit to the package rebuilds too, and each build imports it afresh."""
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
    # Or each import would write to the watched folder and set off another build.
    sys.dont_write_bytecode = True
    server.watch(kampfregeln.__path__[0])
    return server


def on_post_build(config: MkDocsConfig) -> None:
    from kampfregeln.publish.errors import BuildError
    from kampfregeln.publish.finish import AUTHORING, BuildOptions, finish

    published = BuildOptions(os.environ.get("KAMPFREGELN_PYODIDE", "cdn"))
    try:
        finish(Path(config.site_dir), AUTHORING if _serving else published)
    except BuildError as error:
        raise PluginError(str(error)) from error
