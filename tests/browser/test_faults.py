"""Tests that a fault ends in a right answer, or in a message whose „Erneut versuchen“ works."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.server import Line

pytestmark = pytest.mark.slow

FILES = ["*/pyodide.mjs", "*/pyodide.asm.mjs", "*.wasm", "*/stdlib.*", "*/core.*"]
MESSAGES = {
    "missing": "nicht erreichbar",
    "cut": "ließ sich nicht laden",
    "short": "fehlerhaft geladen",
    "altered": "fehlerhaft geladen",
    "portal": "im WLAN anmelden",
    "stall": "kommt nicht voran",
}


def pass_time_until_failed(shot):
    def failed():
        shot.page.clock.run_for(5000)
        return shot.status.get_attribute("data-phase") == "failed"

    shot.until(failed)


@pytest.mark.parametrize("file", FILES)
def test_each_fault_of_a_file_is_reported_and_a_retry_gets_past_it(shot, host, file):
    shot.page.clock.install()
    for number, (fault, words) in enumerate(MESSAGES.items()):
        host.faults[file] = fault
        host.log.clear()
        shot.retry() if number else shot.open(host)
        shot.until(lambda: host.asked_for(file))
        if fault == "stall":
            pass_time_until_failed(shot)
        shot.fails(words)
    host.faults.clear()
    shot.field.fill("93")
    shot.retry().answers("17/100")


@pytest.mark.parametrize("fault", ["missing", "portal", "short"])
@pytest.mark.parametrize(
    ("file", "words"),
    [("*/worker.js", "nicht laden"), ("*/main.js", "lädt nicht")],
)
def test_a_bad_script_is_reported(shot, host, problems, fault, file, words):
    problems.allow("MIME type|uncaught: ")
    host.faults[file] = fault
    shot.open(host).fails(words)
    host.faults.clear()
    shot.retry().answers()


@pytest.mark.parametrize(
    ("file", "words"),
    [("*/worker.js", "nicht voran"), ("*/main.js", "lädt nicht")],
)
def test_a_hanging_script_is_reported(shot, host, file, words):
    host.faults[file] = "hang"
    shot.page.clock.install()
    shot.open(host)
    pass_time_until_failed(shot)
    shot.fails(words)
    host.faults.clear()
    shot.retry().answers()


def test_a_calculator_whose_own_code_does_not_come_is_reported(shot, host):
    host.faults["*/rechner.*.pack"] = "altered"
    shot.page.goto(f"{host.url}rechner/werte/?waffe=falcata&v=1")
    expect(shot.status.get_by_role("alert")).to_contain_text("fehlerhaft geladen")
    host.faults.clear()
    shot.retry()
    expect(shot.calculator.locator("[data-key=of]")).to_have_attribute("data-value", "15")


def test_a_slow_download_shows_its_progress_and_is_never_cut_off(shot, host):
    host.line = Line(3e6)
    shot.page.clock.install()
    shot.open(host)
    expect(shot.status).to_contain_text("%")
    shown = []
    for _ in range(12):
        before = shot.status.text_content()
        expect(shot.status).not_to_have_text(before)
        shown.append(int(re.search(r"\d+", shot.status.text_content())[0]))
        shot.page.clock.run_for(10_000)
    host.line = None
    shot.answers()
    assert shown == sorted(set(shown))
    assert len(host.asked_for("*.wasm")) == 1


def test_reception_that_comes_back_starts_python_by_itself(shot, host):
    host.faults["*.wasm"] = "cut"
    shot.open(host).fails("Empfang").offline_state("failed")
    host.faults.clear()
    shot.page.evaluate("dispatchEvent(new Event('online'))")
    shot.answers().offline_state("ready")


def test_a_worker_that_crashes_leaves_no_stale_number(shot_on, warm_page, site):
    shot = shot_on(warm_page).open(site).answers()
    shot.in_worker("void setTimeout(() => { throw new Error('out of memory') })")
    expect(shot.calculator).to_have_attribute("data-state", "error")
    shot.field.fill("93")
    shot.fails("abgestürzt", "17/100").retry().answers("17/100")


def test_a_worker_that_dies_without_a_word_is_noticed(shot, site):
    shot.page.clock.install()
    shot.open(site).answers()
    shot.in_worker("void setTimeout(close)")
    shot.until(lambda: not shot.page.workers)
    shot.field.fill("93")
    expect(shot.chance).to_be_hidden()
    pass_time_until_failed(shot)
    shot.fails("abgestürzt", "17/100").retry().answers("17/100")


@pytest.mark.parametrize(
    ("name", "stand_in"),
    [
        ("WebAssembly", "delete self.WebAssembly"),
        ("Worker", "delete self.Worker"),
        ("Worker", "self.Worker = class extends Worker { constructor(url) { super(url) } }"),
    ],
    ids=["no WebAssembly", "no workers", "no module workers"],
)
def test_a_browser_without_python_is_told_why(shot_on, warm_page, site, problems, name, stand_in):
    shot = shot_on(warm_page)
    problems.allow("import.meta")
    shot.page.add_init_script(f"self.original = {name}; {stand_in}")
    cure = "Blockierungsmodus. Erlaube" if name == "WebAssembly" else "einem aktuellen Chrome"
    shot.open(site).fails(cure).field.fill("92 %")
    shot.calculator.get_by_role("link", name="In der Tabelle nachschlagen").click()
    expect(shot.page.locator(".kr-lookup table")).to_be_in_viewport()
    shot.page.evaluate(f"void (self.{name} = self.original)")
    shot.retry().answers()


def test_a_slow_first_answer_is_not_taken_for_a_crash(shot, site):
    shot.page.clock.install()
    shot.page.add_init_script("""
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (...message) {
            const send = () => postMessage.apply(this, message);
            if (message[0].task !== "respond" || window.release) send();
            else window.release = send;
        };""")
    shot.open(site).until(lambda: shot.page.evaluate("Boolean(window.release)"))
    shot.page.clock.run_for(20_000)
    shot.page.evaluate("window.release()")
    shot.answers()
