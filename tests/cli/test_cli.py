"""Tests the command line. tests/project/test_install.py runs the installed command."""

import json
import os
import shlex
import shutil
import socket
import subprocess
import sys

import pytest

from kampfregeln.calculators import NAMES, calculator
from kampfregeln.cli import main
from kampfregeln.publish import site
from tests.support.paths import ROOT

LINK = "https://example.org/regeln/rechner/treffer/?kw=92&rp=36&entfernung=100&v=1"
FILE_IN_THE_WAY = "Wo ein Ordner sein müsste, liegt eine Datei."


@pytest.fixture
def run(capsys):
    def run(line):
        status = main(shlex.split(line))
        return status, *capsys.readouterr()

    return run


def test_rechne_prints_the_answer_and_its_working(run):
    status, out, err = run("rechne treffer kw=92 rp=36 'entfernung=100 m'")
    assert (status, err) == (0, "")
    assert out.startswith("Würfle 16 oder weniger")
    assert "16 %" in out and "−40" in out and "(Regel „Fernkampf“)" in out


@pytest.mark.parametrize(
    "line",
    [
        "rechne treffer kw=92 rp=36 entfernung=100 --json",
        "rechne --json Treffer KW=92 rp=36 entfernung=100 mod=",
        "rechne treffer kw=92 --json rp=36 entfernung=100",
        f"rechne '{LINK}' --json",
    ],
)
def test_json_holds_exact_values(run, line):
    status, out, err = run(line)
    values = json.loads(out)["values"]
    assert (status, err, values["zielwert"], values["chance"]) == (0, "", "16", "4/25")


def test_notices_about_a_link_stay_out_of_the_json(run):
    status, out, err = run(f"rechne '{LINK}&gezilt=glied&fbclid=x' --json")
    assert (status, json.loads(out)["values"]["chance"]) == (0, "4/25")
    assert "gezilt" in err and "fbclid" not in err


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "Es fehlt"),
        ("rechnen", "gibt es nicht"),
        ("rechne", "treffer"),
        ("rechne trefer", "treffer"),
        ("rechne trefer --help", "treffer"),
        ("rechne treffer kw=viel --json", "0 bis 300"),
        ("rechne treffer entfernug=5", "„entfernung“"),
        ("rechne treffer 92", "name=wert"),
        ("rechne treffer kw=1 KW=2", "doppelt"),
        ("rechne treffer --kw=92", "Unbekannte Angabe"),
        ("rechne treffer --json=ja", "keinen Wert"),
        (f"rechne '{LINK}' kw=1", "entweder"),
        ("rechne 'rechner/treffer/?v=2'", "neueren Version"),
        ("rechne https://example.org/", "keinem Rechner"),
        ("serve --port", "braucht einen Wert"),
        ("serve --port 0", "1 bis 65535"),
        ("serve --port 65536", "1 bis 65535"),
        ("serve acht", "Unbekannte Angabe"),
        ("build", "--out"),
        ("build --out ''", "Ordner"),
        ("build --out x --site-url example.org", "https://"),
        ("build --out x --site-url 'https://example.org/?a'", "https://"),
        ("build --out x --pyodide lokal", "cdn, local"),
        ("build --out x --generator hugo", "zensical"),
    ],
)
def test_bad_input_exits_2_with_a_german_message(run, line, words):
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert err.startswith("Fehler") and words in err


@pytest.mark.parametrize("command", ["", "serve", "build"])
def test_help_is_german(command, capsys):
    with pytest.raises(SystemExit) as ended:
        main([*command.split(), "--help"])
    out = capsys.readouterr().out
    assert ended.value.code == 0
    assert out.startswith("Aufruf:") and "options" not in out


def test_rechne_help_lists_the_calculators_and_its_examples_run(run):
    _, out, _ = run("rechne --help")
    assert all(f"\n  {name} " in out for name in NAMES)
    examples = out.partition("Beispiele:\n")[2].splitlines()
    assert {run(line.replace("kampfregeln", "", 1))[0] for line in examples} == {0}


@pytest.mark.parametrize("name", NAMES)
def test_a_calculators_help_lists_its_parameters_and_its_example_runs(run, name):
    _, out, _ = run(f"rechne {name} --help")
    assert all(f"\n  {field.name} " in out for field in calculator(name).overview())
    assert run(out.splitlines()[-1].replace("kampfregeln", "", 1))[0] == 0


@pytest.mark.parametrize(
    ("options", "passed"),
    [
        ("", (None, "cdn", "mkdocs")),
        ("--site-url https://example.org/a", ("https://example.org/a/", "cdn", "mkdocs")),
        ("--pyodide local --generator zensical", (None, "local", "zensical")),
        ("--pyodide http://127.0.0.1:9000/py", (None, "http://127.0.0.1:9000/py/", "mkdocs")),
    ],
)
def test_build_passes_its_options_on(run, monkeypatch, tmp_path, options, passed):
    calls = []
    monkeypatch.setattr(site, "build", lambda *arguments: calls.append(arguments))
    assert run(f"build --out {shlex.quote(str(tmp_path))} {options}")[0] == 0
    assert calls == [(tmp_path, *passed)]


def command(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 300, **options}
    return subprocess.run([sys.executable, "-m", "kampfregeln", *arguments], **options)


def test_build_leaves_a_folder_of_other_files_alone(run, tmp_path):
    (tmp_path / "notizen.txt").write_text("meine")
    status, _, err = run(f"build --out {shlex.quote(str(tmp_path))}")
    assert status == 1 and str(tmp_path) in err
    assert run(f"build --out {shlex.quote(str(tmp_path))}/notizen.txt")[0] == 2
    assert [path.name for path in tmp_path.iterdir()] == ["notizen.txt"]


@pytest.mark.parametrize(
    ("programs", "words"),
    [
        ({}, "Nicht gefunden: node, npm."),
        ({"node": "echo v22.1.0"}, "Nicht gefunden: npm."),
        ({"node": "echo v16.20.2", "npm": ""}, "Node.js v16.20.2 ist zu alt."),
        ({"node": "exit 1", "npm": ""}, "Node.js startet nicht."),
    ],
)
@pytest.mark.parametrize("line", ["build --out neu", "serve --port {port}"])
def test_without_node_nothing_is_rendered_and_one_line_says_what_to_install(
    run, tmp_path, monkeypatch, programs, words, line
):
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(site, "CONFIG", tmp_path / "rendering-would-fail.yml")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    status, out, err = run(line.format(port=port))
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert f"{words} Installiere Node.js 18 oder neuer mit npm" in err
    assert not (tmp_path / "neu").exists()


@pytest.mark.parametrize("target", ["serve", "site", "site-zensical"])
def test_without_node_make_stops_before_it_installs_anything(tmp_path, target):
    for name in ("Makefile", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    ended = subprocess.run(
        [shutil.which("make"), target], cwd=tmp_path, env={"PATH": ""}, capture_output=True
    )
    assert (ended.returncode, ended.stdout) == (2, b"")
    assert ended.stderr.startswith(b"Install Node.js 18 or newer with npm")


def test_serve_reports_a_port_in_use(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = run(f"serve --port {taken.getsockname()[1]}")
    assert status == 2 and "belegt" in err


def test_an_unusable_folder_is_named_in_german(run, tmp_path, monkeypatch):
    (tmp_path / "datei").touch()
    monkeypatch.setattr(site, "render", lambda out, _: (tmp_path / "datei" / "x").mkdir())
    status, _, err = run(f"build --out {shlex.quote(str(tmp_path))}/neu")
    assert (status, err) == (1, f"Fehler bei {tmp_path}/datei/x: {FILE_IN_THE_WAY}\n")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"{{ regel.wss }}", ":1: „wss“ gibt es nicht in „regel“. Meintest du „ws“?"),
        ("Rüstung".encode("cp1252"), " ist nicht in UTF-8 gespeichert."),
    ],
)
def test_a_mistake_in_a_page_is_one_german_line(run, tmp_path, monkeypatch, content, reason):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "index.md").write_bytes(content)
    config = tmp_path / "mkdocs.yml"
    config.write_text("site_name: Probe\nmarkdown_extensions: [kampfregeln.publish.markdown]")
    monkeypatch.setattr(site, "CONFIG", config)
    status, _, err = run(f"build --out {shlex.quote(str(tmp_path))}/neu")
    assert (status, err) == (
        1,
        f"Fehler beim Bauen der Website: {tmp_path}/docs/index.md{reason}\n",
    )


def test_the_answer_is_utf_8_whatever_the_code_page():
    ended = command("rechne", LINK, env={**os.environ, "PYTHONIOENCODING": "cp850"})
    assert (ended.returncode, ended.stderr) == (0, b"")
    assert "Würfle 16" in ended.stdout.decode()
    assert "−40" in ended.stdout.decode()


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert command("rechne", LINK, stdout=pipe).stderr == b""


@pytest.mark.parametrize("arguments", [("rechne", LINK), ("rechne", "--help"), ("--help",)])
def test_a_closed_output_is_reported(arguments):
    ended = command(*arguments, preexec_fn=lambda: os.close(1))
    assert (ended.returncode, ended.stderr) == (1, b"Fehler: Die Ausgabe ist geschlossen.\n")


def test_an_output_that_takes_nothing_is_reported_once():
    with open(os.devnull, "rb") as read_only:  # noqa: PTH123
        ended = command("rechne", LINK, stdout=read_only)
    assert (ended.returncode, ended.stderr) == (1, b"Fehler: Die Ausgabe ist geschlossen.\n")


def test_without_stderr_no_message_ends_up_in_the_json():
    ended = command("rechne", f"{LINK}&gezilt=1", "--json", preexec_fn=lambda: os.close(2))
    assert json.loads(ended.stdout)["values"]["chance"] == "4/25"
