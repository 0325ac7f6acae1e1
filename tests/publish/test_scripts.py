"""Joined modules behave as they did apart. Node runs them."""

import subprocess

import pytest

from kampfregeln.publish.errors import BuildError
from kampfregeln.publish.scripts import compact, join, join_in_place

MODULES = {
    "main.js": """import "./a/late.js";
import {
  count as bump,
  name,
} from "./a/state.js";
import * as other from "./b/state.js";

// A comment.
console.log(name, other.name, bump(), await other.later(), other.here.split("/").slice(-2).join());
""",
    "a/state.js": """let n = 0;
export const name = "a";
export function count() {
  return ++n;
}
""",
    "a/late.js": 'import { count } from "./state.js";\ncount();\n',
    "b/state.js": """export const name = "b";
export const here = import.meta.url;
export async function later() {
  return (await import("./lazy.js")).default;
}
""",
    "b/lazy.js": "export default 7;\n",
}


def write(folder, modules):
    for name, text in {"package.json": '{"type": "module"}', **modules}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return folder / "main.js"


def run(entry):
    return subprocess.run(["node", entry], check=True, capture_output=True, text=True).stdout


def test_names_order_addresses_and_late_imports_survive(tmp_path):
    entry = write(tmp_path, MODULES)
    assert run(entry) == "a b 2 7 b,state.js\n"
    join_in_place(entry)
    for joined in ("a/state.js", "a/late.js", "b/state.js"):
        (tmp_path / joined).unlink()
    assert run(entry) == "a b 2 7 b,state.js\n"


def test_a_late_module_meets_the_same_state(tmp_path):
    main = 'import { count } from "./a/state.js";\ncount();\nimport("./lazy.js");\n'
    lazy = 'import { count } from "./a/state.js";\nconsole.log(count());\n'
    entry = write(tmp_path, {**MODULES, "main.js": main, "lazy.js": lazy})
    join_in_place(entry)
    assert run(entry) == "2\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("export let n = 0;\n", "export let"),
        ("export default 1;\n", "export default"),
        ('import thing from "./main.js";\n', "import thing"),
        ('import "./main.js";\n', "import each other"),
        ('import "./gone.js";\n', "does not exist"),
    ],
)
def test_what_cannot_be_joined_fails_the_build(tmp_path, text, words):
    with pytest.raises(BuildError, match=words):
        join(write(tmp_path, {"main.js": 'import "./odd.js";\n', "odd.js": text}))


def test_compacting_keeps_code_that_shares_a_line_with_a_comment():
    text = "/**\n * Why.\n */\n  /** @type {A} */ (a).b();\n\n  // Why.\n  c('//');\n"
    assert compact(text) == "/** @type {A} */ (a).b();\nc('//');\n"
