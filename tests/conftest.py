"""The site, made once for all tests of a run, however many processes run them, and seeded dice.

rendered  the pages alone, for `RENDERED_AT`
built     the finished site, with its own copy of Pyodide
drive     a calculator or a panel without a browser, on a `device` or a `new_device(text)`
"""

import fcntl
import os
import random
import shutil

import pytest

from kampfregeln.publish.finish import BuildOptions, finish
from kampfregeln.publish.site import render
from tests.driving import Device, Driver, Markup
from tests.support.paths import RENDERED_AT


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def make(name, fill):
        with (shared / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (shared / name).exists():
                draft = tmp_path_factory.mktemp(f"{name}-draft") / name
                fill(draft)
                draft.rename(shared / name)
        return shared / name

    return make


@pytest.fixture(scope="session")
def rendered(made_once):
    return made_once("rendered", lambda folder: render(folder, RENDERED_AT))


@pytest.fixture(scope="session")
def built(made_once, rendered):
    def build(folder):
        shutil.copytree(rendered, folder)
        finish(folder, BuildOptions("local"))

    return made_once("built", build)


@pytest.fixture(autouse=True)
def seeded_dice(request, monkeypatch):
    """The site's dice and new ids repeat on every run of a test."""
    dice = random.Random(f"{os.environ.get('KAMPFREGELN_SEED', '')}{request.node.name}")
    monkeypatch.setattr("random.SystemRandom.getrandbits", lambda _, bits: dice.getrandbits(bits))


@pytest.fixture(scope="session")
def drive():
    return Driver


@pytest.fixture(scope="session")
def new_device():
    return Device


@pytest.fixture
def device():
    return Device()


@pytest.fixture(scope="session")
def markup():
    return Markup
