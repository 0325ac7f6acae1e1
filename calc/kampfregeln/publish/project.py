"""Where the site's sources lie."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# The wheel carries them inside the package. In a checkout they lie around it.
ROOT = PACKAGE / "_site" if (PACKAGE / "_site").is_dir() else PACKAGE.parents[1]
CONFIG = ROOT / "mkdocs.yml"
# From `ROOT`, as mkdocs.yml names it.
THEME = Path("calc", "kampfregeln", "publish", "theme")
