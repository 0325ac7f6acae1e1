"""MkDocs' way into the build steps, which are plain functions in `kampfregeln.publish`."""

import os
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from kampfregeln.publish.errors import BuildError
from kampfregeln.publish.finish import AUTHORING, Options, finish

_options = Options()


def on_startup(command: str, dirty: bool) -> None:
    global _options
    if dirty:
        raise PluginError("--dirty is not supported: every page names the scripts by their hash.")
    source = os.environ.get("KAMPFREGELN_PYODIDE", "cdn")
    _options = AUTHORING if command == "serve" else Options(source)


def on_post_build(config: MkDocsConfig) -> None:
    try:
        finish(Path(config.site_dir), _options)
    except BuildError as error:
        raise PluginError(str(error)) from error
