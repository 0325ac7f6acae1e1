"""A `Gefecht` played with real dice through the Spieltisch's `Fight`, as a game master would.

It shares no code with the simulation, and follows the model as the players' page states it.
"""

from dataclasses import replace

from kampfregeln.rules.gefecht import MOST_ROUNDS, Targeting
from kampfregeln.rules.gefecht import reka as reka_gefecht
from kampfregeln.rules.reka import Defence
from kampfregeln.rules.reka.die import roll_die
from kampfregeln.rules.reka.exchange import safer_defence
from kampfregeln.rules.table import Fight, Options, reka, taladas
from kampfregeln.rules.taladas.character import Weapon


class TableFight:
    """Fighters have their place in the list as their id. `watch` sees each ReKa attack."""

    def __init__(self, gefecht, dice, watch=lambda *_: None):
        self.gefecht, self.dice, self.watch, self.targets = gefecht, dice, watch, {}
        self.members = [group.member for group in gefecht.groups for _ in range(group.size)]
        self.is_reka = isinstance(gefecht, reka_gefecht.Gefecht)
        fighters = [self._combatant(number) for number in range(gefecht.size)]
        # Tied fighters keep the order in which they come.
        dice.shuffle(fighters)
        options = Options(relative_weapons=self.is_reka and bool(gefecht.circumstances.advantage))
        self.fight = Fight(tuple(fighters), options=options)

    def played(self):
        while not self.fight.decided:
            if self.fight.current:
                self.fight = self._turn()
            elif self.fight.round < MOST_ROUNDS:
                self.fight = self.fight.next_round()
            else:
                break
        return self.fight

    def _combatant(self, number):
        member = self.members[number]
        place = {"id": number, "hero": number < self.gefecht.a.size, "limit": member.limit}
        if self.is_reka:
            return reka.Combatant(str(number), member.fighter, **place)
        weapon = Weapon("Waffe", kw=member.kw, damage=member.damage)
        character = replace(member.character, weapons=(weapon,))
        return taladas.Combatant(str(number), character, **place).with_round_reset()

    def _turn(self):
        fight, dice = self.fight, self.dice
        if not self.is_reka:
            strike = taladas.Strike(fight, self._target())
            damage = strike.wielded.damage.rolled(lambda sides: dice.randint(1, sides))
            return strike.carried_out(dice.randint(1, 100), damage=damage)
        if fight.actor.must_reload:
            return reka.reload(fight)
        given = self.gefecht.circumstances
        strike = reka.Strike(
            fight,
            self._target(),
            circumstances=given if fight.actor.hero else given.mirrored,
        )
        fixed = (
            Defence.AUSWEICHEN if strike.exchange.ranged else self.members[strike.target].defence
        )
        strike = replace(strike, defence=fixed or safer_defence(strike.exchange))
        rolls = [roll_die(given.readings.wuerfel, lambda: dice.randint(1, 6)) for _ in range(2)]
        after = strike.carried_out(*rolls)
        self.watch(strike, strike.result(*rolls), after)
        return after

    def _target(self):
        actor, foes = self.fight.actor, sorted(foe.id for foe in self.fight.foes)
        if (self.gefecht.a if actor.hero else self.gefecht.b).targeting is Targeting.FOCUSED:
            return foes[0]
        if self.targets.get(actor.id) not in foes:
            taken = [self.targets.get(each.id) for each in self.fight.standing]
            fewest = min(map(taken.count, foes))
            self.targets[actor.id] = self.dice.choice([f for f in foes if taken.count(f) == fewest])
        return self.targets[actor.id]
