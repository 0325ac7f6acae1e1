"""The paths of the site's sources, in a checkout or an installed package."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# A wheel carries the sources inside the package. In a checkout they lie around it.
ROOT = PACKAGE / "_site" if (PACKAGE / "_site").is_dir() else PACKAGE.parents[1]
CONFIG = ROOT / "mkdocs.yml"
# This path is relative to `ROOT`, as in mkdocs.yml.
THEME = Path("calc", "kampfregeln", "publish", "theme")
