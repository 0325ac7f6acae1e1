"""Tests that three devices which play, edit and exchange in any order agree with a plain model."""

import os
import random
from itertools import count, permutations

import pytest

from tests.campaign.model import READINGS
from tests.campaign.phone import Phone

STEPS = 70
CAMPAIGNS = int(os.environ.get("KAMPFREGELN_CAMPAIGNS", "8"))


class Campaign:
    def __init__(self, seed):
        self.chance, self.numbers = random.Random(seed), count(1)
        self.phones, self.messages, self.twins = [Phone() for _ in range(3)], [], set()
        master = self.phones[0]
        for key in ("T0", "R0", "G0", "W0"):
            master.create(key)
        master.create_encounter("B0", "G0")
        for player in self.phones[1:]:
            player.receive(master.send("file"))

    def one_of(self, options):
        return self.chance.choice(options) if options else None

    def happens(self, chance):
        return self.chance.random() < chance

    def step(self):
        weights = {
            self.edit: 9,
            self.exchange: 7,
            self.play: 4,
            self.resend: 3,
            self.create: 2,
            self.switch: 2,
            self.delete: 2,
            self.rest: 1,
            self.choose: 1,
            Phone.undo_import: 2,
            Phone.delete_a_log: 1,
        }
        (action,) = self.chance.choices([*weights], [*weights.values()])
        action(self.one_of(self.phones))

    def create(self, phone):
        """Now and then two people type in the same entry, each on his own device."""
        key = f"{self.one_of('TRW')}{next(self.numbers)}"
        if len(phone.keys(key[0])) < 3:
            typists = self.chance.sample(self.phones, 2) if self.happens(0.4) else [phone]
            self.twins |= {key} if len(typists) > 1 else set()
            for each in typists:
                each.create(key)

    def edit(self, phone):
        key, number = self.one_of(phone.keys("TTRGWB")), self.chance.randint(2, 6)
        if not key:
            return
        name = f"{key} Nr{number}"
        items = phone.keys("W")
        if self.happens(0.15) and key not in self.twins and key[0] != "B":
            phone.edit(key, "name", name, {"name": name})
        elif key[0] == "W":
            phone.edit(key, "of", number, {"of": str(number)})
        elif key[0] == "B" and "G0" in phone.keys("G"):
            phone.edit(key, "size", number, {"anzahl1": str(number)})
        elif key[0] == "T" and self.happens(0.7):
            self.edit_weapon(phone, key, number)
        elif key[0] == "T":
            phone.edit(key, "mu", number, {"mu": str(number)})
        elif key[0] in "RG" and items and self.happens(0.5):
            item = self.one_of(items)
            phone.edit(key, "item", item, {"waffe": phone.entry(item).item.id})
        elif key[0] in "RG":
            phone.edit(key, "au", number, {"au": str(number)})

    def edit_weapon(self, phone, key, skill):
        held = [name for name in phone.model.texts()[key] if name[0].isupper()]
        if len(held) < 3 and self.happens(0.3):
            phone.edit_weapon(key, f"Speer{next(self.numbers)}", skill)
        elif held:
            removes = len(held) > 1 and self.happens(0.3)
            phone.edit_weapon(key, self.one_of(held), None if removes else skill)

    def switch(self, phone):
        values = {"schwer": ["doppelt", "dreifach"], "wuerfel": ["einfach", "krit"]}
        name = self.one_of([*values])
        phone.switch(name, self.one_of(values[name]))

    def delete(self, phone):
        """A twin that is gone before it was ever linked is a stranger when it comes."""
        if key := self.one_of([key for key in phone.keys("TRGWB") if key not in self.twins]):
            phone.delete(key)

    def rest(self, phone):
        phone.rest(self.one_of("TR"))

    def choose(self, phone):
        if key := self.one_of(phone.keys("R")):
            phone.choose(key)

    def play(self, phone):
        kind = self.one_of("TRR")
        if hurt := self.one_of(phone.keys(kind)):
            encounter = "B0" if kind == "R" and phone.keys("GB") == ["B0", "G0"] else None
            route = self.one_of(["party", "chip", "link", "gefecht"])
            rests, undoes = self.happens(0.2), self.happens(0.2)
            phone.play(kind, route, encounter, rests=rests, hurt=hurt, undoes=undoes)

    def exchange(self, phone):
        key = self.one_of(phone.keys("TRGW"))
        self.messages.append(
            phone.send(self.one_of(["file", "group", *["hand-over"] * bool(key)]), key)
        )
        self.deliver(
            self.one_of([each for each in self.phones if each is not phone]), self.messages[-1]
        )

    def resend(self, phone):
        """Last week's link or an old backup, which may be the device's own."""
        if message := self.one_of(self.messages):
            self.deliver(phone, message)

    def deliver(self, phone, message):
        phone.receive(message, prefer_theirs=self.happens(0.5), bring_back=self.happens(0.25))

    def check(self):
        for phone in self.phones:
            expected = phone.model.texts()
            expected[READINGS] |= phone.readings
            if "B0" in expected and "G0" not in expected:
                expected["B0"]["foe"] = "gone"
            assert phone.texts() == expected
            if hero := expected.get(phone.form_has):
                bonus = expected[hero["item"]]["of"] if "item" in hero else 0
                shown = phone.form.send().page.values
                wounds = 3 * hero["harm"]
                assert (int(shown["of"]), int(shown["au"])) == (
                    12 + bonus - wounds,
                    hero["au"] - wounds,
                )
            else:
                phone.form_has = None


@pytest.mark.parametrize("seed", range(CAMPAIGNS))
def test_a_campaign_on_three_devices(seed):
    campaign = Campaign(seed)
    for _ in range(STEPS):
        campaign.step()
        campaign.check()
    for sender, receiver in [*permutations(campaign.phones, 2)] * 2:
        receiver.receive(sender.send("file"), prefer_theirs=True)
    campaign.check()
    for one, other in permutations(campaign.phones, 2):
        ours, theirs = one.texts(), other.texts()
        for key in ours.keys() & theirs.keys() - {"B0"}:
            assert ours[key] == theirs[key]
        assert ours.keys() - one.model.hidden <= theirs.keys() | other.model.deleted
