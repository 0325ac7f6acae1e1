"""Tests that the bundled scripts run, and that scripts and styles are shipped small."""

import re
import subprocess

import pytest

from kampfregeln.publish.bundle.esbuild import Esbuild
from kampfregeln.publish.bundle.scripts import SCRIPTS, write_scripts
from kampfregeln.publish.errors import BuildError

MODULES = {
    "main.js": """import { a, b, count } from "./deep/state.js";
import { BUILD } from "./runtime/build.js";

// A comment.
count();
const { later } = await import("./deep/lazy.js");
console.log(a, b, later, BUILD.edition);
""",
    "deep/state.js": "export const a = 1, b = 2;\nlet n = 0;\nexport const count = () => ++n;\n",
    "deep/lazy.js": 'import { count } from "./state.js";\nexport const later = count();\n',
    "runtime/build.js": "",
    "worker.js": "",
    "early.js": "",
    **dict.fromkeys(["first-paint.js", "pages/arrival.js", "pages/variants.js"], ""),
    "service-worker.js": "export const serve = console.log;\n",
}


def ship(site, modules=MODULES):
    for name, text in modules.items():
        (site / SCRIPTS / name).parent.mkdir(parents=True, exist_ok=True)
        (site / SCRIPTS / name).write_text(text)
    scripts = write_scripts(site, {"edition": 7}, Esbuild.pinned())
    (site / "package.json").write_text('{"type": "module"}')
    return scripts


def run(script):
    return subprocess.check_output(["node", script], text=True)


def test_the_bundled_scripts_run_and_share_their_state_with_one_loaded_later(tmp_path):
    scripts = ship(tmp_path)
    assert run(tmp_path / scripts.folder / "main.js") == "1 2 2 7\n"
    (tmp_path / "sw.js").write_text(scripts.service_worker + "kampfregeln.serve(3);")
    assert run(tmp_path / "sw.js") == "3\n"


def test_a_missing_module_fails_the_build(tmp_path):
    with pytest.raises(BuildError, match=r"(?s)esbuild hat abgebrochen.*gone\.js"):
        ship(tmp_path, MODULES | {"worker.js": 'import "./gone.js";'})


@pytest.mark.parametrize("entry", ["main.js", "worker.js"])
def test_the_page_and_the_worker_need_one_request_each(built, entry):
    (script,) = built.glob(f"assets/js-*/{entry}")
    assert not re.search(r"""\b(?:import|from) ?["']\./""", script.read_text("utf-8"))


def test_scripts_and_styles_are_minified(built):
    files = [*built.glob("assets/js-*/main.js"), *built.glob("assets/css/*"), built / "sw.js"]
    assert len(files) == 3
    for file in files:
        text = file.read_text("utf-8")
        assert "/* " not in text and text.count("\n") < 20, file.name
