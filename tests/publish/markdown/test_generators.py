"""Tests that the Markdown extension works under MkDocs and Zensical alike."""

import subprocess
import sys

import pytest

CONFIG = """\
site_name: Probe
theme: {name: material, font: false}
markdown_extensions: [attr_list, kampfregeln.publish.markdown]
"""
PAGE = """\
---
description: Drei Zeilen Vorspann
---

# Probe

[Weiter]({{{{ x.link }}}})

```rechner kw
id: x
st: 54
erwartet: kw={kw}
```
"""
TABLE = "# Tabelle\n\n{{ tabelle.gezielt }}"

pytestmark = pytest.mark.parametrize("generator", ["mkdocs", "zensical"])


def build(generator, folder, kw):
    files = {
        "mkdocs.yml": CONFIG,
        **dict.fromkeys(["docs/index.md", "docs/flach.md", "docs/tief/index.md"], TABLE),
        "docs/rechner/kw.md": "# KW",
        "docs/tief/probe.md": PAGE.format(kw=kw),
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", generator, "build"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)


def test_links_lead_from_the_page_to_the_root(generator, tmp_path):
    result = build(generator, tmp_path, kw=51)
    assert result.returncode == 0, result.stderr
    html = (tmp_path / "site/tief/probe/index.html").read_text(encoding="utf-8")
    assert 'href="../../taladas/kampfwurf/#t2"' in html
    assert '<a href="../../rechner/kw/?st=54&amp;v=1">Weiter</a>' in html


def test_links_lead_to_the_root_from_an_index_page_and_from_a_table(generator, tmp_path):
    result = build(generator, tmp_path, kw=51)
    assert result.returncode == 0, result.stderr
    for page, root in {"": "", "tief/": "../", "flach/": "../"}.items():
        html = (tmp_path / "site" / page / "index.html").read_text(encoding="utf-8")
        assert f'href="{root}rechner/treffer/?gezielt=glied' in html.replace('"./', '"')


def test_a_wrong_example_fails_the_build_with_file_and_line(generator, tmp_path):
    result = build(generator, tmp_path, kw=50)
    assert result.returncode != 0
    assert (
        "tief/probe.md:12: Erwartet ist kw=50, das Ergebnis ist 51" in result.stdout + result.stderr
    )
