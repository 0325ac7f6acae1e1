"""Tracks who takes part in a fight, in which order, and whose turn it is, for both systems."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any, Generic, NamedTuple, Self, TypeVar

from ..copies import copy_name, original_name
from ..health import Health
from ..order import Place
from ..reka import Roll
from ..working import Working

MAX_FIGHTERS = 30

# Rolls one die, for ReKa's rolled initiative.
Roller = Callable[[], Roll]


class TableError(ValueError):
    """Something that cannot be done in this fight as it stands. The text is German."""


@dataclass(frozen=True)
class Options:
    """The optional rules that a ReKa group settles for a whole fight: R4, both halves of V3, V4."""

    rolled_initiative: bool = False
    driven_back: bool = False
    dodge_bonus: bool = False
    relative_weapons: bool = False


class Origin(NamedTuple):
    """Where a combatant gets his values from. The rules only carry it along.

    `id` names a saved fighter, and `changes` are the values that differ from his, or all values if
    there is no `id`. `member` says that the combatant is that hero of the party himself. A `guest`
    is an example fighter or came with a link.
    """

    id: str = ""
    changes: tuple[tuple[str, str], ...] = ()
    member: bool = False
    guest: bool = False


@dataclass(frozen=True)
class Participant(ABC):
    """A combatant as both systems see him. Each system's `Combatant` adds the rest."""

    name: str
    _: KW_ONLY
    id: int = 0
    # He takes no turns and is no target, until he is healed or the game master brings him back.
    out: bool = False
    # He has had his turn. Until the round ends.
    done: bool = False
    # The id of the combatant whom he is likely to attack next.
    foe: int | None = None
    hero: bool = False
    # One who has fled is `out` as well.
    fled: bool = False
    # The harm that puts him out. It is optional, since no source gives one.
    limit: int | None = None
    # The game master's note. It may carry a modifier, and end after a number of rounds, of which
    # the current one is the first. With either of them, it ends with the fight at the latest.
    note: str = ""
    note_modifier: int = 0
    note_rounds: int = 0
    # The number that ends his name if he is one of several copies, and else 0.
    number: int = 0
    origin: Origin = Origin()  # noqa: RUF009  It is immutable.

    @classmethod
    @abstractmethod
    def ranking(cls, fighters: Iterable[Self]) -> list[Place[Self]]:
        """Rank the combatants in the system's order of action."""

    @abstractmethod
    def with_round_reset(self) -> Self:
        """Return him ready for a new round, with what he used up in the last one given back."""

    @abstractmethod
    def for_next_fight(self) -> Self:
        """Return him as he would enter another fight: as hurt, but with no trace of this one."""

    def with_initiative(self, options: Options, dice: Roller | None) -> Self:
        """Return him with his initiative taken anew. Without `dice`, an earlier roll stands."""
        return self

    def passed(self) -> Self:
        """Return him with his turn over."""
        return replace(self, done=True)

    def made_able_to_act(self) -> Self:
        """Return him able to act, even if he was done or out, because the game master says so."""
        return replace(self, done=False, out=False, fled=False)

    def settled(self, before: Self) -> Self:
        """Return him out if his harm has reached his limit since `before`, or back if it left it.

        The game master can still bring him back at his limit, until he is harmed again.
        """
        if not self.health.is_news(before.health):
            return self
        return replace(self, out=self.at_limit or self.fled)

    def note_working(self, rule: str) -> Working:
        """Return the term for his note's modifier, under the `rule` for such modifiers."""
        return Working().plus(self.note_modifier, f"Notiz: {self.note or self.name}", rule)

    def with_note_aged(self) -> Self:
        """Return him with his note one round older, or without it if that was its last."""
        if self.note_rounds == 1:
            return self.without_passing_note()
        return replace(self, note_rounds=self.note_rounds - 1) if self.note_rounds else self

    def without_passing_note(self) -> Self:
        """Return him without his note, if it has a modifier or a number of rounds."""
        if self.note_modifier or self.note_rounds:
            return replace(self, note="", note_modifier=0, note_rounds=0)
        return self

    def with_passing_note_of(self, earlier: Self) -> Self:
        """Return him with the note that `without_passing_note` took, unless he has a new one."""
        if self.note or earlier.without_passing_note() == earlier:
            return self
        return replace(
            self,
            note=earlier.note,
            note_modifier=earlier.note_modifier,
            note_rounds=earlier.note_rounds,
        )

    @property
    def harm(self) -> int:
        """Damage or wounds, whichever his system counts."""
        return 0

    @property
    def health(self) -> Health:
        return Health(self.harm, self.limit)

    @property
    def at_limit(self) -> bool:
        """Whether his harm is enough to put him out."""
        return self.health.at_limit

    @property
    def base_name(self) -> str:
        """His name without his `number`."""
        return original_name(self.name, self.number)

    def numbered(self, number: int) -> Self:
        """Return him as the copy with this number, which then ends his name."""
        return replace(self, name=copy_name(self.base_name, number), number=number)

    @property
    def _lasting(self) -> dict[str, Any]:
        """The attributes that he takes from one fight to the next in any system."""
        names = ("hero", "limit", "note", "number", "origin")
        return {name: getattr(self, name) for name in names}

    @property
    def waiting(self) -> bool:
        """Whether his turn is still to come in this round."""
        return not self.out and not self.done


P = TypeVar("P", bound=Participant)


@dataclass(frozen=True)
class Fight(Generic[P]):
    """One moment of a fight. `fighters` stand in the order of action; round 0 is the line-up.

    It is the turn of the first who is `waiting`, unless `acting` holds another's id. That covers a
    turn given out of order, a combatant with attacks left, and a newcomer who ranks above the
    current one. With a hero in it a fight has two sides, and all who are no heroes are the heroes'
    foes.
    """

    fighters: tuple[P, ...] = ()
    round: int = 0
    acting: int | None = None
    options: Options = Options()
    ended: bool = False

    def __getitem__(self, id_: int) -> P:
        for fighter in self.fighters:
            if fighter.id == id_:
                return fighter
        raise TableError("Dieser Kämpfer ist nicht mehr dabei.")

    @cached_property
    def places(self) -> list[Place[P]]:
        return _ranking(self.fighters)

    @cached_property
    def queue(self) -> list[P]:
        """The combatants who have yet to act in this round, starting with the current one."""
        if not self.round or self.ended:
            return []
        waiting = [fighter for fighter in self.fighters if fighter.waiting]
        return sorted(waiting, key=lambda fighter: fighter.id != self.acting)

    @property
    def current(self) -> P | None:
        """The combatant whose turn it is, or None if it is nobody's."""
        return self.queue[0] if self.queue else None

    @property
    def actor(self) -> P:
        """The current combatant, for an action that needs one. If none, it raises `TableError`."""
        if self.current is None:
            raise TableError("Gerade ist niemand dran.")
        return self.current

    @property
    def standing(self) -> list[P]:
        return [fighter for fighter in self.fighters if not fighter.out]

    @property
    def targets(self) -> list[P]:
        """All whom the current combatant can attack, his foes first."""
        others = [fighter for fighter in self.standing if fighter is not self.current]
        return sorted(others, key=lambda other: not self._is_foe(other))

    @property
    def foes(self) -> list[P]:
        """The current combatant's foes who still stand. Without sides, that is everybody else."""
        return [*filter(self._is_foe, self.targets)]

    @cached_property
    def has_sides(self) -> bool:
        """Whether there are heroes. Without any, everybody fights everybody."""
        return any(fighter.hero for fighter in self.fighters)

    @property
    def decided(self) -> bool:
        """Whether nobody who stands has a foe left."""
        if self.has_sides:
            return len({fighter.hero for fighter in self.standing}) < 2
        return len(self.standing) < 2

    @property
    def likely_target(self) -> P | None:
        """The target to suggest: the only foe there is, or else the current combatant's `foe`."""
        targets, foe = self.foes or self.targets, self.actor.foe
        return targets[0] if len(targets) == 1 else next((f for f in targets if f.id == foe), None)

    @property
    def under_way(self) -> bool:
        """Whether somebody has acted in this round."""
        return self.acting is not None or any(fighter.done for fighter in self.fighters)

    @property
    def next_id(self) -> int:
        return max((fighter.id for fighter in self.fighters), default=0) + 1

    def target(self, id_: int) -> P:
        """Return the combatant with this id, or raise `TableError` if he cannot be attacked."""
        if self[id_] not in self.targets:
            raise TableError(f"{self[id_].name} lässt sich gerade nicht angreifen.")
        return self[id_]

    def foe_after_attack_on(self, defender: P) -> int:
        """Return the defender's next `foe`: his old one if he still stands, else the attacker."""
        return next((f.id for f in self.standing if f.id == defender.foe), self.actor.id)

    def check_room(self, newcomers: int = 1) -> None:
        """Raise `TableError` if that many more combatants do not fit."""
        if len(self.fighters) + newcomers > MAX_FIGHTERS:
            raise TableError(f"Mehr als {MAX_FIGHTERS} Kämpfer passen nicht in einen Kampf.")

    def joined(self, fighter: P, dice: Roller | None = None) -> Self:
        """Return the fight with a newcomer, who gets `next_id` and still acts in this round."""
        self.check_room()
        new = replace(fighter.with_round_reset(), id=self.next_id)
        new = new.with_initiative(self.options, dice if self.round else None)
        return self._reordered(_with_distinct_names([*self.fighters, new], new), self._still_acting)

    def without(self, id_: int) -> Self:
        """Return the fight without this combatant."""
        gone = self[id_]
        others = [
            replace(f, foe=None) if f.foe == id_ else f for f in self.fighters if f is not gone
        ]
        return self._reordered(others, self.acting)

    def revised(self, fighter: P) -> Self:
        """Return the fight with one combatant as the game master has changed him.

        No rule is checked. A round under way keeps its initiative (R4).
        """
        if not self.under_way:
            fighter = fighter.with_initiative(self.options, None)
        fighters = self._fighters_replacing(fighter)
        if fighter.name != self[fighter.id].name:
            fighters = _with_distinct_names(fighters, fighter)
        return self._reordered(fighters, self._still_acting)

    def after_action(self, actor: P, *others: P) -> Self:
        """Return the fight with these combatants changed.

        The actor keeps the turn for as long as he is still `waiting`.
        """
        return self._reordered(self._fighters_replacing(actor, *others), actor.id)

    def turn_passed(self) -> Self:
        """Return the fight with the current combatant's turn over."""
        return self.after_action(self.actor.passed())

    def turn_given(self, id_: int) -> Self:
        """Let this combatant act now. Afterwards the order goes on where it was left."""
        if not self.round or self.ended:
            raise TableError("Gerade läuft keine Runde.")
        return self.after_action(self[id_].made_able_to_act())

    def tied_before(self, id_: int) -> P | None:
        """Return the combatant just before this one, if the two are tied (T1, R4)."""
        index = self.fighters.index(self[id_])
        tied = index and self.places[index - 1].rank == self.places[index].rank
        return self.fighters[index - 1] if tied else None

    def tie_broken(self, id_: int) -> Self:
        """Put this combatant before the one he is tied with, in later rounds too."""
        if self.tied_before(id_) is None:
            raise TableError("Hier gibt es keinen Gleichstand zu entscheiden.")
        order = list(self.fighters)
        index = order.index(self[id_])
        order.insert(index - 1, order.pop(index))
        return self._reordered(order, self.acting)

    def next_round(self, dice: Roller | None = None) -> Self:
        """Start the next round, or the first. `dice` are needed for rolled initiative."""
        if not self.fighters:
            raise TableError("Noch ist niemand aufgestellt.")
        reset = [
            replace(f.with_round_reset().with_note_aged(), done=False) if self.round else f
            for f in self.fighters
        ]
        fighters = [fighter.with_initiative(self.options, dice) for fighter in reset]
        return replace(self._reordered(fighters, None), round=self.round + 1)

    def with_options(self, options: Options, dice: Roller | None = None) -> Self:
        """Return the fight with other optional rules. A round under way keeps its order."""
        fight = replace(self, options=options)
        if self.under_way:
            return fight
        # Roll only if rolled initiative is being switched on after the line-up.
        rolls = self.round and not self.options.rolled_initiative
        return fight._reordered(
            [f.with_initiative(options, dice if rolls else None) for f in self.fighters], None
        )

    def finished(self) -> Self:
        """Return the fight ended, and with it the notes that count only in it."""
        fighters = tuple(fighter.without_passing_note() for fighter in self.fighters)
        return replace(self, fighters=fighters, ended=True)

    def resumed(self, before_end: Self) -> Self:
        """Return the fight going on, with the notes that its end has taken from `before_end`."""
        before = {each.id: each for each in before_end.fighters}
        fighters = tuple(
            each.with_passing_note_of(before.get(each.id, each)) for each in self.fighters
        )
        return replace(self, fighters=fighters, ended=False)

    def next_fight(self) -> Self:
        """Return the line-up for another fight: those still standing, as hurt as they are."""
        fight = type(self)(options=self.options)
        for fighter in self.standing:
            fight = fight.joined(fighter.for_next_fight())
        return fight

    @property
    def _still_acting(self) -> int | None:
        """The value of `acting` that keeps the current turn when another is put before it."""
        return self.current.id if self.current and self.under_way else None

    def _is_foe(self, other: P) -> bool:
        return not (self.has_sides and self.current and self.current.hero == other.hero)

    def _fighters_replacing(self, *changed: P) -> list[P]:
        by_id = {fighter.id: fighter for fighter in changed}
        return [by_id.get(fighter.id, fighter) for fighter in self.fighters]

    def _reordered(self, fighters: Iterable[P], acting: int | None) -> Self:
        """Return the fight with these combatants in order, and with `acting` if he is waiting."""
        ordered = tuple(place.entry for place in _ranking(tuple(fighters)))
        held = any(fighter.id == acting and fighter.waiting for fighter in ordered)
        return replace(self, fighters=ordered, acting=acting if held else None)


def _with_distinct_names(fighters: list[P], new: P) -> list[P]:
    """Number all who share the name of the `new` one, so that no two are called the same."""
    others = [each for each in fighters if each is not new]
    taken = {each.name for each in others}
    alike = [each for each in others if each.base_name == new.base_name]
    if new.name not in taken and (new.number or not alike):
        return fighters
    numbers = count(max((each.number for each in alike), default=0) + 1)
    free = (number for number in numbers if copy_name(new.base_name, number) not in taken)
    unnumbered = (*(each for each in alike if not each.number), new)
    numbered = {each.id: each.numbered(next(free)) for each in unnumbered}
    return [numbered.get(each.id, each) for each in fighters]


def _ranking(fighters: tuple[P, ...]) -> list[Place[P]]:
    return type(fighters[0]).ranking(fighters) if fighters else []
