"""One of a group's devices: each thing its owner does, done on the real pages and in the model.

An entry's key is the first word of its name, and begins with a letter for its kind: `T` and `R`
for the heroes of each system, `G` for a foe, `W` for a weapon and `B` for an encounter.
"""

from kampfregeln.meine_kaempfer.undoing import IMPORT
from kampfregeln.ui.undo import UndoHistory
from tests.campaign.model import READINGS, Model
from tests.driving import Device, Driver
from tests.spieltisch.screen import edit, row

SYSTEMS = {"T": "taladas", "R": "reka"}


def key_of(entry):
    return entry.name.split()[0]


class Phone:
    def __init__(self):
        self.device, self.model, self.last_import = Device(), Model(), None
        self.model.add(READINGS, schwer="doppelt", wuerfel="einfach")
        self.readings = {}
        # These two tabs stay open, as they would for weeks.
        self.panel = Driver("kaempfer", device=self.device, readings=self.readings)
        self.form, self.form_has = Driver("werte", device=self.device), None

    def keys(self, kinds):
        return sorted(k for k in self.model.entries.keys() - self.model.hidden if k[0] in kinds)

    def entry(self, key):
        (found,) = (each for each in self.device.document.entries if key_of(each) == key)
        return found

    def texts(self):
        """What is stored, in the model's words. Two entries with one key would be a double."""
        document = self.device.document
        found = {key_of(each): _texts_of(each, document) for each in document.entries}
        assert len(found) == len(document.entries)
        assert {key_of(each) for each in document.entries if not each.listed} == self.model.hidden
        return {READINGS: {"schwer": "doppelt", "wuerfel": "einfach", **self.readings}, **found}

    # Editing

    def create(self, key):
        kind, panel = key[0], self._panel()
        if kind == "W":
            panel.act("neu", "ausruestung").fill(name=key, of="1")
            self.model.add(key, name=key, of=1)
        elif kind == "T":
            arms = {"waffe1": "Axt", "schaden1": "1W6", "waffe2": "Dolch", "schaden2": "1W4"}
            panel.act("neu", "taladas").fill(name=key, held="ja", lp="500", **arms)
            self.model.add(key, name=key, mu=50, harm=0, Axt=50, Dolch=50)
        else:
            panel.act("neu", "reka").fill(name=key, held="ja" * (kind == "R"))
            self.model.add(key, name=key, au=12, harm=0, item=None)
        self._save(panel)

    def create_encounter(self, key, foe):
        panel = self._panel().act("neu", "begegnung").fill(name=key)
        self._save(panel.act("gegner-dazu", self.entry(foe).id))
        self.model.add(key, name=key, size=1, foe=foe)

    def edit(self, key, name, text, params):
        self._save(self._panel().act("bearbeiten", self.entry(key).id).fill(**params))
        self.model.change(key, name, text)

    def edit_weapon(self, key, weapon, skill):
        """Adds it if he lacks it, and removes it without a `skill`."""
        params, panel = self.entry(key).params, self._panel().act("bearbeiten", self.entry(key).id)
        names = [text for name, text in params.items() if name.startswith("waffe")]
        number = names.index(weapon) + 1 if weapon in names else len(names) + 1
        if skill:
            panel.fill(**{f"waffe{number}": weapon, f"fertigkeit{number}": str(skill)})
        else:
            panel.press(f"Waffe {number} entfernen")
        self._save(panel)
        self.model.change(key, weapon, skill)

    def delete(self, key):
        self._panel().act("bearbeiten", self.entry(key).id).press("Löschen")
        self.model.delete(key)

    def switch(self, name, text):
        """As a page does it, without Python. The marks follow when something is next sent."""
        self.readings[name] = text

    # Playing

    def rest(self, kind):
        self._panel().act("ausruhen", SYSTEMS[kind])
        self._all_rested(kind)

    def play(self, kind, route, encounter, *, rests, hurt, undoes):
        table = self._line_up(kind, route, encounter)
        for key in self.keys(kind):
            harm = self.model.entries[key]["harm"].text
            assert (f"{500 - harm}/500" if kind == "T" else f"{harm} Wunde" * bool(harm)) in row(
                table, f"{key} "
            )
        if rests and table.page.having("data-action", "ausruhen"):
            table.press("Gruppe ist ausgeruht")
            self._all_rested(kind)
        table.act("aufstellen", f"beispiel-{SYSTEMS[kind]}-1").press("Kampf beginnen")
        harm = self.model.entries[hurt]["harm"].text
        if harm < 9 or kind == "T":
            edit(table, f"{hurt} ").fill(menge="4").press("Schaden")
            self.model.change(hurt, "harm", harm + (4 if kind == "T" else 1))
            if undoes:
                table.press("Rückgängig")
                self.model.change(hurt, "harm", harm)
        assert not table.page.alerts

    def delete_a_log(self):
        if earlier := self.device.document.fights.earlier:
            Driver("spieltisch", device=self.device).act("kampf-loeschen", earlier[-1].key)
            assert self.device.document.fights.earlier == earlier[:-1]

    def choose(self, key):
        self.form.act("kaempfer-waehlen", f"/0/{self.entry(key).id}")
        self.form_has = key

    def _line_up(self, kind, route, encounter):
        table = Driver("spieltisch", device=self.device)
        if encounter and route != "party":
            id_ = self.entry(encounter).id
            if route == "link":
                return Driver("spieltisch", f"?begegnung={id_}&v=1", self.device).press(
                    "Aufstellen"
                )
            if route == "gefecht":
                form = Driver("gefecht", device=self.device).act("kaempfer-begegnung", id_)
                return form.follow("Am Spieltisch aufstellen", self.device).press("Aufstellen")
        for label in ("Kampf beenden", "Neuer Kampf", "Gegner entfernen", "Alle entfernen"):
            if any(each["text"] == label for each in table.page.having("data-action")):
                table.press(label)
        if encounter and route == "chip":
            return table.press(self.entry(encounter).name)
        return table.act("system", SYSTEMS[kind]).press("+ Eure Gruppe")

    def _all_rested(self, kind):
        for key in self.keys(kind):
            self.model.change(key, "harm", 0)

    # Exchanging

    def send(self, way, key=None):
        """Returns the file or link, and what the model says that it holds."""
        panel = self._panel()
        if way == "hand-over":
            link = panel.act("bearbeiten", self.entry(key).id).shared_query
            panel.press("Abbrechen")
            return link, self.model.copy(self.model.with_items([key]))
        self._note_readings()
        if way == "file":
            return panel.act("exportieren").reply["download"][1], self.model.copy()
        link = panel.press("Helden und Regeln teilen").shared_query
        panel.press("Fertig")
        return link, self.model.copy({READINGS, *self.model.with_items(self.keys("TR"))})

    def receive(self, message, *, prefer_theirs=False, bring_back=False):
        (content, theirs), panel = message, self._panel()
        if content.startswith("#"):
            panel.set("~eingefuegt", f"https://example.org/kaempfer/{content}").press("Öffnen")
        else:
            panel.upload(content)
        # Two people may have typed in the same fighter.
        while namesakes := self._unticked(
            lambda around: "derselbe" in around.get("aria-label", "")
        ):
            panel.set(namesakes[0]["name"], "ja")
        questions = [
            e for e in panel.page.having("role", "radiogroup") if "derselbe" not in e["aria-label"]
        ]
        ticks = self._unticked(lambda around: around.get("role") == "radiogroup") * prefer_theirs
        ticks += self._unticked(lambda around: around.get("id") == "kr-geloescht") * bring_back
        panel.send(*({"set": each["name"], "value": "ja"} for each in ticks))
        self._note_readings()
        before, undo = self.model.copy(), self._undoable_import()
        expected = self.model.take(theirs, prefer_theirs=prefer_theirs, bring_back=bring_back)
        assert len(questions) == expected
        assert not panel.act("importieren").page.alerts
        self._adopt_readings()
        if self._undoable_import() != undo:
            self.last_import = before, self.model.copy()

    def undo_import(self):
        if self.last_import:
            self._note_readings()
            self._panel().press("Import rückgängig")
            self._adopt_readings()
            self.model.undo(*self.last_import)
            self.last_import = None

    def _undoable_import(self):
        return UndoHistory(self.panel.request["texts"]).latest.get(IMPORT)

    def _unticked(self, is_in):
        page = self.panel.page
        boxes = (each for each in page.having("value", "ja") if "checked" not in each)
        return [each for each in boxes if any(map(is_in, page.around(each)))]

    def _note_readings(self):
        for name, text in self.readings.items():
            self.model.change(READINGS, name, text)

    def _adopt_readings(self):
        self.readings = dict(self.panel.request["readings"])

    def _panel(self):
        self.panel.request["readings"] = self.readings
        return self.panel.send()

    def _save(self, panel):
        assert not panel.press("Speichern").page.alerts


def _texts_of(entry, document):
    params, kind = entry.params, entry.name[0]
    texts = {"name": entry.name}
    if kind == "W":
        return texts | {"of": entry.item.of}
    if kind == "B":
        foe = document.find(params["kaempfer1"])
        return texts | {
            "size": int(params.get("anzahl1", 1)),
            "foe": key_of(foe) if foe else "gone",
        }
    texts["harm"] = entry.health.harm
    if kind == "T":
        rows = (number for number in range(1, 9) if f"waffe{number}" in params)
        skills = {params[f"waffe{n}"]: int(params.get(f"fertigkeit{n}", 50)) for n in rows}
        return texts | skills | {"mu": int(params.get("mu", 50))}
    item = {"item": params["waffe"].split(":")[0].split()[0]} if "waffe" in params else {}
    return texts | item | {"au": int(params.get("au", 12))}
