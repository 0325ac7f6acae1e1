"""Two players change their data and pass it to each other, by every way there is."""

import json
import random
from itertools import count
from unittest.mock import patch

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from kampfregeln.saved import codec
from kampfregeln.saved.document import Document
from kampfregeln.saved.equipment import held_items
from tests.widgets.conftest import Device, Driver

SIDES, PICKS = st.sampled_from([0, 1]), st.integers(0, 7)
NAMES, NUMBERS = st.sampled_from(["Aldric", "Wache", "Wache (2)"]), st.sampled_from("1234")
WAYS = st.sampled_from(["file", "group", "hand-over"])
VERDICTS = st.sampled_from([None, "aktualisieren", "behalten", "beide"])


def document(device):
    return codec.read(device.text).document if device.text else Document()


def picked(entries, pick):
    return entries[pick % len(entries)] if entries else None


def unlisted(held):
    """The equipment that somebody holds although it is not on the list."""
    listed = {each.key for each in held.equipment}
    pieces = (piece for fighter in held.fighters for piece in held_items(fighter))
    return [item.name for field, item in pieces if (field.kind, item.id) not in listed]


class TwoDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices, self.has_deleted_an_item = (Device(), Device()), False
        chance, clock = random.Random(0), count(1000)
        self.patches = (
            patch("random.SystemRandom.getrandbits", lambda _, bits: chance.getrandbits(bits)),
            patch("kampfregeln.saved.document.time", time=lambda: next(clock)),
        )
        for each in self.patches:
            each.start()

    def teardown(self):
        for each in self.patches:
            each.stop()

    def panel(self, side, link=None):
        return Driver("kaempfer", link, self.devices[side])

    @initialize()
    def each_has_an_armed_hero(self):
        for side in (0, 1):
            self.add_fighter(side, "Aldric", str(side + 1))

    @rule(side=SIDES, name=NAMES, bonus=NUMBERS)
    def add_fighter(self, side, name, bonus):
        items = document(self.devices[side]).equipment
        weapon = items[0].item.id if items else f"Netz:of{bonus}"
        editor = self.panel(side).act("neu", "reka")
        editor.fill(name=name, au=bonus, waffe=weapon, held="ja").press("Speichern")

    @rule(side=SIDES, pick=PICKS, name=st.none() | NAMES, number=NUMBERS)
    def edit(self, side, pick, name, number):
        if entry := picked(document(self.devices[side]).entries, pick):
            editor = self.panel(side).act("bearbeiten", entry.id)
            editor.fill(au=number, name=name or entry.name).press("Speichern")

    @rule(side=SIDES, pick=PICKS)
    def delete(self, side, pick):
        held = document(self.devices[side])
        if entry := picked(held.entries, pick):
            self.has_deleted_an_item |= entry in held.equipment
            self.panel(side).act("bearbeiten", entry.id).press("Löschen")

    @rule(side=SIDES, way=WAYS, pick=PICKS, verdict=VERDICTS, undoes=st.booleans())
    def send(self, side, way, pick, verdict, undoes):
        sent, receiver = document(self.devices[side]).fighters, self.devices[1 - side]
        if not sent:
            return
        sent = [picked(sent, pick)] if way == "hand-over" else sent
        before, arrive = document(receiver), self.prepared(side, way, sent[0])
        panel = self.confirmed(arrive(), verdict)
        after = document(receiver)

        assert len(after.entries) >= len(before.entries)
        if verdict in ("behalten", "beide"):
            assert set(map(str, before.entries)) <= set(map(str, after.entries))
        if verdict in ("aktualisieren", "beide"):
            assert {f.values.get("au") for f in sent} <= {
                f.values.get("au") for f in after.fighters
            }
        if undoes and panel.page.having("data-action", "alte-werte"):
            panel.act("alte-werte")
            restored = document(receiver)
            for kind in ("fighters", "equipment"):
                old, new = ([e.params for e in getattr(d, kind)] for d in (before, restored))
                assert [each.get("au") for each in new[: len(old)]] == [e.get("au") for e in old]
        else:
            self.confirmed(arrive(), verdict)
            assert document(receiver) == after

    def prepared(self, side, way, fighter):
        """Each call of the result lets the same file or link arrive."""
        sender = self.panel(side)
        if way == "file":
            _, text = sender.press("Exportieren").reply["download"]
            assert json.loads(text)["kaempfer"]
            return lambda: self.panel(1 - side).upload(text)
        if way == "group":
            link = sender.press("Runde teilen").shared_query
            return lambda: self.panel(1 - side, link)
        link = sender.act("bearbeiten", fighter.id).shared_query
        return lambda: self.panel(1 - side, link).press("Speichern")

    def confirmed(self, panel, verdict):
        # A verdict on an item can raise the question for its holders.
        while verdict and (
            open_ := [each for each in panel.page.having("value", verdict) if "checked" not in each]
        ):
            panel.set(open_[0]["name"], verdict)
        if panel.page.having("data-action", "importieren"):
            panel.act("importieren")
        assert panel.page.alerts == []
        return panel

    @invariant()
    def entries_can_be_told_apart(self):
        for device in self.devices:
            entries = document(device).entries
            assert len({(each.schema, each.name) for each in entries}) == len(entries)
            stored = device.data["kaempfer"] + device.data["ausruestung"]
            assert len({each["id"] for each in stored}) == len(entries)

    @invariant()
    def holders_stay_with_their_items(self):
        if not self.has_deleted_an_item:
            assert [unlisted(document(device)) for device in self.devices] == [[], []]


TestTwoDevices = TwoDevices.TestCase
TestTwoDevices.settings = settings(
    max_examples=30,
    stateful_step_count=14,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
