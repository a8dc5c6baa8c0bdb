"""What a unit's attacks set off once they are over: harm to that unit, or its healing.

What counts is known only as each wound lands, so it is kept in the target's state as a mark, and
read off when the unit has finished.
"""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.conditions import Circumstance
from mathhammer.model.effects import Effect, Event, Reaction, rule_named
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Counter, Tally
from mathhammer.rules.common.bearers import Bearers
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern.blows import Fates
from mathhammer.rules.modern.context import AttackContext
from mathhammer.rules.modern.hazard import mortal_wound
from mathhammer.rules.modern.mortal_wounds import each_die, wounds_lost
from mathhammer.rules.modern.recovery import Healing
from mathhammer.rules.modern.sight import Standing
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, TARGET, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties, Marking, ModelGroups
from mathhammer.rules.planning.d6 import NEVER, Test
from mathhammer.rules.planning.states import Blow, Landing

_KILLS = (Event.KILL, Event.EACH_KILL, Event.LAST_KILL)
_TOO_MANY = "for its harm to the attacker, use `attack` with one unit at a time"


class _Times(Struct, frozen=True):
    """Marks how often a reaction has been set off."""

    effect: Effect
    count: int


def _times(state: Casualties, effect: Effect) -> int:
    marks = (mark for mark in state.marks if isinstance(mark, _Times))
    return next((mark.count for mark in marks if mark.effect == effect), 0)


class _Watched(Struct, frozen=True):
    """A blow that also counts towards a reaction, where it goes to one of `groups`."""

    blow: Blow
    ranks: ModelGroups
    order: tuple[int, ...]
    effect: Effect
    groups: Standing

    def land(self, state: Casualties) -> Landing[Casualties]:
        plain, ranks, effect = self.blow.land(state), self.ranks, self.effect
        if ranks.destroyed(state) or ranks.next_victim(state, self.order) not in self.groups:
            return plain
        assert effect.reaction
        event, had = effect.reaction.event, _times(state, effect)
        landing: Landing[Casualties] = Landing()
        landing.means.update(plain.means)
        for after, chance in plain.after.items():
            gained = 1 if event is Event.ALLOCATED else ranks.slain(after) - ranks.slain(state)
            if event is Event.LAST_KILL:
                gained = ranks.destroyed(after)
            if count := min(had + gained, _most(effect.reaction, ranks)):
                marks = after.marks - {_Times(effect, had)} | {_Times(effect, count)}
                after = Casualties(after.lost, marks)
            landing.after[after] += chance
        return landing


def _most(reaction: Reaction, ranks: ModelGroups) -> int:
    """Returns how many times it can be set off by one unit's attacks."""
    if reaction.event is Event.ALLOCATED:
        return reaction.most or 1
    return sum(ranks.counts) if reaction.event is Event.EACH_KILL else 1


class _BelowSix(Test):
    """A save whose die is known not to have ended on a 6."""

    def first_time(self, face: int) -> float:
        return (face < 6) * self._whole.first_time(face) / self._rest

    def ends_on(self, face: int) -> float:
        return (face < 6) * self._whole.ends_on(face) / self._rest

    @property
    def passes(self) -> float:
        return sum(map(self.ends_on, range(self.need, NEVER)))

    @property
    def fresh_failures(self) -> float:
        return self._whole.fresh_failures / self._rest

    @property
    def _whole(self) -> Test:
        return Test(self.need, keep=self.keep)

    @property
    def _rest(self) -> float:
        return 1 - self._whole.ends_on(6)


class Reactions:
    """Those of one unit's attacks. It may be told to leave out the `harm`, or the `healing`."""

    def __init__(
        self, builder: PlanBuilder, bearers: Bearers, ledger: Ledger, harm: bool, healing: bool
    ) -> None:
        self._builder, self._bearers, self._ledger = builder, bearers, ledger
        self._harm, self._healing = harm, healing
        self.hits: Counter | None = None  # where they are counted, if they are wanted
        self._found: dict[Effect, list[WeaponGroup]] = {}  # with the lines that set each off
        self._counted: dict[Effect, Counter] = {}  # those that need no mark
        self._now: dict[Effect, Standing] = {}  # with the target's groups that count

    def begin_pool(self, context: AttackContext, lines: Sequence[WeaponGroup]) -> None:
        """Finds those whose conditions hold for the pool's attacks."""
        self._ranks, self._now = context.target.ranks, {}
        for group, held in enumerate(context.at_models((Circumstance.ALLOCATED,))[1]):
            for effect in (e for e in held.effects if e.kind is words.HARMS_THE_ATTACKER):
                if self._harm:
                    self._now[effect] = (*self._now.get(effect, ()), group)
                else:
                    self._ledger.omit(rule_named(effect), _TOO_MANY)
                    self._ledger.pass_over(effect, "it is left out here")
        for effect in context.holds(words.REGAIN_AFTER, words.HEAL_AFTER) * self._healing:
            self._now[effect] = context.target.whole
        for effect in self._now:
            self._found.setdefault(effect, []).extend(lines)
        for effect in self._of(Event.ATTACKED):
            weapons = self._builder.weapons(lines[0])
            self._builder.roll(weapons, [odds.certain(1)], into=self._count(effect))

    def watched(self, blow: Blow, order: tuple[int, ...], allocated: bool = True) -> Blow:
        """Returns the blow, made to count towards the reactions of the present pool."""
        for effect in self._of(*_KILLS, *[Event.ALLOCATED] * allocated):
            blow = _Watched(blow, self._ranks, order, effect, self._now[effect])
        return blow

    def count_hits(self, *pools: Counter) -> None:
        for dice in pools if self.hits is not None else ():
            self._builder.roll(dice, [odds.certain(1)], into=self.hits, most=1)

    @property
    def counts_saved_wounds(self) -> bool:
        return bool(self._of(Event.ALLOCATED))

    def without_sixes(self, wounds: Counter, fates: Fates) -> Fates:
        """Takes the saves of 6 from the wounds, and returns what becomes of the rest."""
        if not (effects := self._of(Event.SIX)):
            return fates
        builder, ranks = self._builder, self._ranks
        case, firsts = builder.cases(
            TARGET, lambda s: None if ranks.destroyed(s) else ranks.next_victim(s, fates.order)
        )
        all_pass = all(save.test.need < NEVER for save in fates.saves)
        chances = [odds.chance(fates.saves[first or 0].test.ends_on(6)) for first in firsts]
        sixes = builder.roll(wounds, chances, case, spend=all_pass)
        for effect in effects:
            has_it = [odds.chance(first in self._now[effect]) for first in firsts]
            builder.roll(sixes, has_it, case, into=self._count(effect))
        # A save is never critical, so that face is free to tell these tests from the plain ones.
        saves = (replace(s, test=_BelowSix(s.test.need, 6, s.test.keep)) for s in fates.saves)
        return replace(fates, saves=tuple(saves)) if all_pass else fates

    def play(self) -> None:
        """Call it once the unit has attacked."""
        builder = self._builder
        for effect, lines in self._found.items():
            assert effect.reaction
            self._ledger.apply(effect)
            times = self._counted.get(effect) or self._read_off(effect, effect.reaction)
            once = 1 if effect.reaction.event is Event.ATTACKED else None
            dice = builder.roll(times, [odds.certain(effect.reaction.dice)], most=once)
            wounds = builder.roll(dice, [each_die(effect.reaction.faces)])
            if effect.kind is words.HARMS_THE_ATTACKER:
                self._suffer(wounds, lines[0])
            else:
                wounds = builder.roll(wounds, [odds.certain(1)], most=effect.reaction.most)
                self._heal(wounds, effect, lines)

    def _read_off(self, effect: Effect, reaction: Reaction) -> Counter:
        times = self._builder.read(TARGET, lambda state: _times(state, effect))
        marks = (_Times(effect, count + 1) for count in range(_most(reaction, self._ranks)))
        self._builder.strike(TARGET, self._builder.dice(1), Marking(cleared=frozenset(marks)))
        return times

    def _suffer(self, wounds: Counter, line: WeaponGroup) -> None:
        builder, bearers = self._builder, self._bearers
        if line.bearer.has_body:
            bearers.enter(builder)
            order = bearers.order(line.unit, lambda _: True)
            builder.strike(ATTACKER, wounds, mortal_wound(bearers, order, self._ledger))
        else:
            builder.roll(wounds, [odds.certain(1)], tally=Tally("self_damage"))

    def _heal(self, wounds: Counter, effect: Effect, lines: Sequence[WeaponGroup]) -> None:
        builder, bearers, ranks = self._builder, self._bearers, self._bearers.ranks
        if effect.kind is words.REGAIN_AFTER:
            own = tuple(sorted({bearers.group(0, at) for line in lines for at, _ in line.holders}))
            builder.strike(ATTACKER, wounds, Healing(ranks, words.REGAIN, own, own, ()))
            return
        everyone = bearers.order(0, lambda _: True)
        if effect.reaction and effect.reaction.one_model:
            case, lost = builder.cases(ATTACKER, partial(wounds_lost, ranks, everyone))
            hurt = builder.roll(wounds, [odds.chance(n > 0) for n in lost], case, spend=True)
            builder.strike(ATTACKER, hurt, Healing(ranks, words.REGAIN, everyone, everyone, ()))
        returning = tuple(g for g in reversed(everyone) if not bearers.models[g].is_character)
        builder.strike(ATTACKER, wounds, Healing(ranks, words.HEAL, everyone, everyone, returning))

    def _of(self, *events: Event) -> list[Effect]:
        return [e for e in self._now if e.reaction and e.reaction.event in events]

    def _count(self, effect: Effect) -> Counter:
        return self._counted.setdefault(effect, self._builder.counter())
