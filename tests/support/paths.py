"""What tests all over the tree refer to."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
VERSION_1 = (ROOT / "tests" / "saved" / "version-1.json").read_text("utf-8")
VERSION_2 = (ROOT / "tests" / "saved" / "version-2.json").read_text("utf-8")
VERSION_3 = (ROOT / "tests" / "saved" / "version-3.json").read_text("utf-8")
# All that a browser held after a visit to a build of the release that wrote version 2.
VERSION_2_PROFILE = (ROOT / "tests" / "saved" / "version-2-profile.json").read_text("utf-8")
PREFIX = "/regeln/"
# A server that publishes the rendered pages puts its own address in place of this.
RENDERED_AT = f"http://127.0.0.1:1{PREFIX}"
