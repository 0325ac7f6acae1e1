"""Tests that the few lines which the manual asks for reach every place that it promises."""

import os
import shutil
import subprocess
import sys

from tests.support.paths import ROOT

# For each file, a line of it and the line to add below.
NEW_ATTRIBUTE = [
    ("rules/reka/fighter.py", "retraining: int = 0", "    luck: int = 0"),
    (
        "inputs/reka/fighter.py",
        "declare = self._declare",
        '        declare("luck", "glueck", "Glück", VALUE, "R2")',
    ),
    ("rules/taladas/character.py", "shield: int = 0", "    luck: int = 0"),
    (
        "inputs/taladas/fighter.py",
        'RP: "rp",',
        '    Field("schicksal", "Schicksal", VALUE, 0, "T3", **OF_DEFENDER): "luck",',
    ),
]
USE_THE_ATTRIBUTE = """
for name in ("werte", "schlagabtausch", "duell", "vergleich"):
    field = "glueck" if name == "werte" else "b-glueck"
    form = Driver(name).set(field, "7")
    assert len(form.page.having("name", field)) == 1 and f"{field}=7" in form.query, name
for name, field in (("treffer", "schicksal"), ("gefecht", "b1-schicksal")):
    page = Driver(name, f"?system=taladas&{field}=7&v=1").page
    assert [control["value"] for control in page.having("name", field)] == ["7"], name
for title, field in (("ReKa", "glueck"), ("Taladas", "schicksal")):
    device = Device()
    panel = Driver("kaempfer", device=device).press(f"Neuer Kämpfer: {title}")
    assert panel.page.having("name", field)
    panel.fill(name="Felix").set(field, "7").press("Speichern")
    table = Driver("spieltisch", device=device).press("Felix aufstellen").act("bearbeiten", "1")
    assert table.page.having("name", field)[0]["value"] == "7"
    table.set(field, "8").press("Übernehmen")
    assert device.data["kampf"]["stand"]["kaempfer"]["1"][field] == "8"
assert "schicksal=7" in Driver("treffer", device=device).press("Felix", 1).query
"""
NEW_MODIFIER = [
    ("rules/reka/exchange.py", "dodge_bonus: bool = False", "    fog: bool = False"),
    (
        "rules/reka/exchange.py",
        "working = a.of + self._advantage_of(0)",
        '        working = working.plus(-3 * given.fog, "Nebel", "R6")',
    ),
    (
        "inputs/reka/attack.py",
        'self.advantage: "advantage",',
        '            Field("nebel", "Nebel", YES_NO, False, "R6"): "fog",',
    ),
]
USE_THE_MODIFIER = """
for name in ("schlagabtausch", "duell", "vergleich", "gefecht"):
    form = Driver(name)
    before = form.page.values
    form.set("nebel", "ja")
    assert len(form.page.having("name", "nebel")) == 1 and "nebel=ja" in form.query, name
    assert form.page.values != before, name
assert Driver("schlagabtausch", "?nebel=ja&v=1").page.having("data-clear", "nebel")
table = Driver("spieltisch", device=Device()).act("system", "reka")
table.press("Fortunatus aufstellen").press("Barbatus aufstellen").press("Kampf beginnen")
assert "Verteidigung gegen 10" in table.page.text and table.page.having("name", "nebel")
assert "Verteidigung gegen 7" in table.set("nebel", "ja").page.text
"""
NEW_HOUSE_NUMBER = [
    (
        "rules/readings.py",
        '"R13", "Schaden je Runde Anlauf")',
        '    haus_schwung: int = _house(0, 0, 9, "R6", "Schwung")',
    ),
    (
        "rules/reka/exchange.py",
        "working = a.of + self._advantage_of(0)",
        '        working += self.readings.modifier("haus_schwung", 1, "Schwung")',
    ),
]
USE_THE_HOUSE_NUMBER = """
from kampfregeln.publish.markdown import facts, house_rules
own = {"haus-schwung": "4"}
for name in ("schlagabtausch", "duell", "vergleich", "gefecht"):
    form = Driver(name, readings=own)
    assert "haus-schwung=4" in form.query and "Schwung 4 statt 0" in form.page.text, name
    assert form.page.values != Driver(name).page.values, name
table = Driver("spieltisch", device=Device(), readings=own).act("system", "reka")
table.press("Fortunatus aufstellen").press("Barbatus aufstellen").press("Kampf beginnen")
assert "Verteidigung gegen 14" in table.page.text
link = Driver("kaempfer", device=Device(), readings=own).act("runde").shared_query
assert Driver("kaempfer", link, Device()).press("Übernehmen").reply["readings"] == own
for markup in (house_rules.way_in("R6", ""), house_rules.PARTS["zahlen-reka"]("")):
    assert 'name="haus-schwung"' in markup
assert "<kampf-zahl" in facts.FACTS["regel"]["haus-schwung"]
"""


def run_with(additions, script, folder):
    package = shutil.copytree(ROOT / "calc" / "kampfregeln", folder / "calc" / "kampfregeln")
    # The build's modules look for this beside the package's folder.
    shutil.copy(ROOT / "package.json", folder)
    for name, place, line in additions:
        text = (package / name).read_text("utf-8")
        (package / name).write_text(text.replace(f"{place}\n", f"{place}\n{line}\n"), "utf-8")
    command = [sys.executable, "-c", f"from tests.driving import Device, Driver\n{script}"]
    subprocess.run(
        command, cwd=ROOT, env={**os.environ, "PYTHONPATH": str(package.parent)}, check=True
    )


def test_a_new_attribute_reaches_links_forms_saved_fighters_and_fights(tmp_path):
    run_with(NEW_ATTRIBUTE, USE_THE_ATTRIBUTE, tmp_path)


def test_a_new_modifier_reaches_every_calculator_and_the_table(tmp_path):
    run_with(NEW_MODIFIER, USE_THE_MODIFIER, tmp_path)


def test_a_new_house_number_is_one_line_and_its_use(tmp_path):
    run_with(NEW_HOUSE_NUMBER, USE_THE_HOUSE_NUMBER, tmp_path)
