"""Tests random fights at the table against a tally that is kept apart from the rules."""

from collections import Counter
from dataclasses import replace

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from kampfregeln.rules import RuleError
from kampfregeln.rules.readings import Readings
from kampfregeln.rules.reka import (
    SHIELDS,
    WEAPONS,
    Circumstances,
    Defence,
    Fighter,
    Outcome,
    Roll,
    Severity,
    Trait,
)
from kampfregeln.rules.table import Fight, Options, reka, taladas
from kampfregeln.rules.taladas.character import Character, Weapon

SEEDED = settings(
    max_examples=30,
    stateful_step_count=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
NUMBER, W100 = st.integers(0, 59), st.sampled_from([1, 3, 20, 45, 70, 97, 100])
FACE = st.integers(1, 6).map(lambda face: Roll((face,)))
NAME = st.sampled_from(["Kobold", "Kobold 2", "Jörg"])
HERO = st.builds(
    taladas.Combatant,
    NAME,
    st.builds(
        Character,
        mu=st.integers(50, 52),
        attacks=st.integers(1, 3),
        shield=st.sampled_from([0, 6]),
        weapons=st.just((Weapon("Dolch", 45),)),
    ),
)


@st.composite
def romans(draw):
    weapon = WEAPONS[draw(st.sampled_from(["gladius", "kurze-axt", "hasta", "pilum", "arcus"]))]
    shield = None if weapon.has(Trait.TWO_HANDED) else SHIELDS["parma"]
    ws, mounted = draw(st.sampled_from([4, 9])), draw(st.booleans())
    return reka.Combatant(draw(NAME), Fighter(12, 12, 12, ws, weapon, shield, mounted=mounted))


def one_of(fighters, number):
    return fighters[number % len(fighters)]


def refused(action):
    try:
        action()
    except RuleError:
        return True
    return False


acting = precondition(lambda self: self.fight.current)
attacking = precondition(lambda self: self.fight.current and self.fight.targets)


class Table(RuleBasedStateMachine):
    """`total` and `this_round` count events by fighter and kind."""

    def __init__(self):
        super().__init__()
        self.fight, self.total, self.this_round = Fight(), Counter(), Counter()

    def begin(self, fighters):
        for fighter in fighters:
            self.join(fighter)
        self.fight = self.fight.next_round(lambda: Roll((2,)))

    def join(self, fighter):
        for tally in (self.total, self.this_round):
            for key in [key for key in tally if key[0] == self.fight.next_id]:
                del tally[key]
        self.fight = self.fight.joined(fighter, lambda: Roll((4,)))

    @precondition(lambda self: len(self.fight.queue) < 2)
    @rule(rolls=st.lists(FACE, min_size=1, max_size=4))
    def next_round(self, rolls):
        dice = iter(rolls * 30)
        self.fight = self.fight.next_round(lambda: next(dice))
        self.this_round.clear()
        assert self.fight.queue == self.fight.standing

    @acting
    @rule()
    def pass_the_turn(self):
        actor = self.fight.current
        self.fight = self.fight.turn_passed()
        self.turn_used(actor.id)
        assert actor.id not in [fighter.id for fighter in self.fight.queue]

    def turn_used(self, id_):
        self.total[id_, "anlauf"] = 0

    @precondition(lambda self: len(self.fight.fighters) > 3)
    @rule(number=NUMBER)
    def leave(self, number):
        self.fight = self.fight.without(one_of(self.fight.fighters, number).id)

    @rule(number=NUMBER)
    def break_a_tie(self, number):
        chosen = one_of(self.fight.fighters, number)
        if other := self.fight.tied_before(chosen.id):
            self.fight = self.fight.tie_broken(chosen.id)
            assert self.fight.tied_before(other.id) == chosen

    @invariant()
    def everybody_is_told_apart_and_in_order(self):
        fighters = self.fight.fighters
        ids = {fighter.id for fighter in fighters}
        assert len(ids) == len({fighter.name for fighter in fighters}) == len(fighters)
        assert {fighter.foe for fighter in fighters} <= {None, *ids}
        keys = [self.order_key(fighter) for fighter in fighters]
        assert keys == sorted(keys, reverse=True)
        assert not any(fighter.out or fighter.done for fighter in self.fight.queue)


class TaladasTable(Table):
    @initialize(fighters=st.lists(HERO, min_size=2, max_size=5))
    def line_up(self, fighters):
        self.begin(fighters)

    @precondition(lambda self: len(self.fight.fighters) < 6)
    @rule(fighter=HERO)
    def arrive(self, fighter):
        self.join(fighter)

    def order_key(self, fighter):
        return fighter.character.mu

    @attacking
    @rule(
        number=NUMBER,
        parry=st.sampled_from(taladas.Parry),
        rolls=st.tuples(W100, W100),
        damage=NUMBER,
    )
    def attack(self, number, parry, rolls, damage):
        a, b = self.fight.current, one_of(self.fight.targets, number)
        parries = parry is not taladas.Parry.NONE
        spent = self.this_round[b.id, "spent"] == b.character.attacks
        barred = parries and (spent or (parry is taladas.Parry.SHIELD and not b.character.shield))
        assert refused(lambda: taladas.Strike(self.fight, b.id, parry)) == barred
        if barred:
            return
        strike = taladas.Strike(self.fight, b.id, parry)
        self.fight = strike.carried_out(*rolls, damage)
        self.this_round[a.id, "spent"] += 1
        self.this_round[b.id, "spent"] += parries
        factor = {"treffer": 1, "doppelt": 2}.get(strike.attack.outcome(*rolls), 0)
        self.total[b.id, "damage"] += factor * damage

    @invariant()
    def attacks_and_damage_agree_with_the_tally(self):
        for each in self.fight.fighters:
            left = each.character.attacks - self.this_round[each.id, "spent"]
            assert each.attacks_left == left >= 0
            assert each.damage == self.total[each.id, "damage"]


class RekaTable(Table):
    @initialize(
        fighters=st.lists(romans(), min_size=3, max_size=6),
        options=st.builds(Options, *[st.booleans()] * 4),
        counter=st.sampled_from(["gemeinsam", "getrennt"]),
    )
    def line_up(self, fighters, options, counter):
        self.fight, self.readings = Fight(options=options), Readings(mehrfach=counter)
        self.begin(fighters)

    @precondition(lambda self: len(self.fight.standing) < 4 and len(self.fight.fighters) < 20)
    @rule(fighter=romans())
    def arrive(self, fighter):
        self.join(fighter)

    def order_key(self, fighter):
        assert bool(fighter.roll) == self.fight.options.rolled_initiative
        return fighter.initiative + (fighter.roll.value if fighter.roll else 0), fighter.initiative

    @attacking
    @rule(
        number=NUMBER,
        defence=st.sampled_from(Defence),
        rolls=st.tuples(FACE, FACE),
        thrown=st.booleans(),
        breaks=st.booleans(),
    )
    def attack(self, number, defence, rolls, thrown, breaks):
        a, b = self.fight.current, one_of(self.fight.targets, number)
        if self.total[a.id, "unloaded"]:
            assert refused(lambda: reka.Strike(self.fight, b.id))
            self.fight = reka.reload(self.fight)
            self.total[a.id, "unloaded"] = 0
            self.turn_used(a.id)
            return
        weapon = a.fighter.weapon
        thrown = thrown and weapon.has(Trait.THROWABLE)
        defence = Defence.AUSWEICHEN if thrown or weapon.id == "arcus" else defence
        strike = reka.Strike(
            self.fight, b.id, defence, Circumstances(thrown=thrown, readings=self.readings)
        )
        self.check_guard(strike, defence)
        result = strike.result(*rolls)
        breaks = breaks and (result.may_break_shield or result.may_cut_shaft)
        self.fight = strike.carried_out(*rolls, breaks=breaks)
        self.turn_used(a.id)
        self.total[a.id, "unloaded"] = weapon.id == "arcus"
        self.total[a.id, "disarmed"] += thrown or (breaks and result.may_cut_shaft)
        self.total[b.id, "shield broken"] += breaks and result.may_break_shield
        if not breaks and result.severity is not Severity.NONE:
            victim = b if result.outcome is Outcome.HIT else a
            self.total[victim.id, "wounds"] += 1
            self.total[victim.id, "severe"] += result.severity is Severity.SEVERE

    def check_guard(self, strike, defence):
        """R8 as a player counts it: each defence after the first of its kind costs 3 more."""
        b = strike.defender.id
        if self.this_round[b, "running"]:
            assert strike.exchange.guard.total == min(6, strike.exchange.sides[1].au.total)
            return
        counter = "excess" if self.readings.mehrfach == "gemeinsam" else f"excess {defence}"
        further = bool(self.this_round[b, defence])
        self.this_round[b, defence] += 1
        self.this_round[b, counter] += further
        penalty = sum(term.amount for term in strike.exchange.guard if term.rule == "R8")
        assert penalty == -3 * self.this_round[b, counter] * further

    @acting
    @rule(runs=st.booleans())
    def move(self, runs):
        a = self.fight.current
        if runs:
            barred = any(self.this_round[a.id, defence] for defence in Defence)
        else:
            at_most = self.total[a.id, "anlauf"] == reka.LONGEST_CHARGE
            barred = at_most or not a.fighter.mounted or a.fighter.weapon.id == "arcus"
        action = reka.run if runs else reka.take_run_up
        assert refused(lambda: action(self.fight)) == barred
        if not barred:
            self.fight = action(self.fight)
            self.this_round[a.id, "running"] = runs
            self.total[a.id, "anlauf"] = 0 if runs else self.total[a.id, "anlauf"] + 1

    @rule(number=NUMBER)
    def heal(self, number):
        each = one_of(self.fight.fighters, number)
        healed = replace(each, fighter=replace(each.fighter, wounds=0))
        self.fight = self.fight.revised(healed)
        self.total[each.id, "wounds"] = 0

    @invariant()
    def states_agree_with_the_tally(self):
        for each in self.fight.fighters:
            total, fighter = self.total, each.fighter
            assert fighter.wounds == min(total[each.id, "wounds"], reka.MOST_WOUNDS)
            assert each.out == each.severely_wounded == bool(total[each.id, "severe"])
            assert each.must_reload == bool(total[each.id, "unloaded"])
            assert (fighter.weapon.id == "faust") == bool(total[each.id, "disarmed"])
            assert (
                len(each.gear.lost) == total[each.id, "disarmed"] + total[each.id, "shield broken"]
            )
            assert each.charge == (0 if each.out else total[each.id, "anlauf"])
            assert each.running == bool(self.this_round[each.id, "running"])


TestTaladasTable, TestRekaTable = TaladasTable.TestCase, RekaTable.TestCase
TestTaladasTable.settings = TestRekaTable.settings = SEEDED
