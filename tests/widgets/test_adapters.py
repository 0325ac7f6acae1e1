"""A system is found in one table, and a fighter's attribute is declared once."""

import os
import shutil
import subprocess
import sys

import pytest

from kampfregeln.calculators import calculator
from kampfregeln.calculators.reihenfolge.order import ordering_of
from kampfregeln.calculators.systems import SYSTEMS, UnknownSystemError
from kampfregeln.kaempfer.adapters import ADAPTERS
from kampfregeln.spieltisch.systems import COMBATANTS
from kampfregeln.spieltisch.table import tracker_of
from kampfregeln.storage.schemas.systems import FIGHTER_SCHEMAS
from tests.support.paths import ROOT


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_system_has_all_its_parts(system):
    parts = [FIGHTER_SCHEMAS[system], COMBATANTS[system]]
    parts += [
        tracker_of(system).editor_schema,
        *map(calculator, SYSTEMS[system].calculators),
    ]
    assert {part.system for part in parts} == {system}
    assert ordering_of(system).places([]) == []
    assert ADAPTERS.keys() == SYSTEMS.keys()


@pytest.mark.parametrize("name", ["dsa", "", "kit", "codec"])
def test_an_unknown_system_is_an_error(name):
    with pytest.raises(UnknownSystemError):
        ordering_of(name)


# One line in the rules and one declaration for each system.
ADDED = {
    "rules/reka/fighter.py": ("    retraining: int = 0\n", "    luck: int = 0\n"),
    "calculators/reka/fighter.py": (
        "        declare = self._declare\n",
        '        declare("luck", "glueck", "Glück", VALUE, "R2")\n',
    ),
    "rules/taladas/character.py": ("    shield: int = 0\n", "    luck: int = 0\n"),
    "storage/schemas/taladas.py": (
        '    RP: "rp",\n',
        '    Field("glueck", "Glück", kw.VALUE, 0): "luck",\n',
    ),
}
USE_IT = """
from tests.driving import Device, Driver

for name in ("werte", "schlagabtausch", "duell", "vergleich"):
    field = "glueck" if name == "werte" else "b-glueck"
    form = Driver(name).set(field, "7")
    assert len(form.page.having("name", field)) == 1 and f"{field}=7" in form.query, name
for title in ("ReKa", "Taladas"):
    device = Device()
    panel = Driver("kaempfer", device=device).press(f"Neuer Kämpfer: {title}")
    assert panel.page.having("name", "glueck")
    panel.fill(name="Felix", glueck="7").press("Speichern")
    table = Driver("spieltisch", device=device).press("Felix aufstellen").act("bearbeiten", "1")
    assert table.page.having("name", "glueck")[0]["value"] == "7"
    table.fill(glueck="8").press("Übernehmen")
    assert device.data["kampf"]["stand"]["kaempfer"]["1"]["glueck"] == "8"
"""


def test_a_new_attribute_reaches_links_forms_saved_fighters_and_fights(tmp_path):
    package = shutil.copytree(ROOT / "calc" / "kampfregeln", tmp_path / "kampfregeln")
    for name, (place, line) in ADDED.items():
        text = (package / name).read_text("utf-8")
        assert place in text
        (package / name).write_text(text.replace(place, place + line), "utf-8")
    surroundings = {**os.environ, "PYTHONPATH": str(tmp_path)}
    subprocess.run([sys.executable, "-c", USE_IT], cwd=ROOT, env=surroundings, check=True)
