"""One wound landing on models with Toughness: who takes it, his save, and what it costs him."""

from collections.abc import Container, Hashable, Iterator
from typing import NamedTuple

from mathhammer.plan import Odds
from mathhammer.rules.classic.nearest import NearestFirst
from mathhammer.rules.classic.troops import ABLAZE, Dazed, Surging, Troops, dazed
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.casualties import Casualties
from mathhammer.rules.planning.states import Landing

ONE_WOUND = odds.certain(1)
TESTED, IN_PERIL = "force test", "perils"  # mark the victim of one force weapon's attacks
_A_DOUBLE = 1 / 36


class Tick(NamedTuple):
    """Marks the `number`th time that something has happened."""

    what: Hashable
    number: int


class Count(NamedTuple):
    """Something to be counted in a state's marks, so far and no further."""

    what: Hashable
    most: int

    def next(self, marks: Container[Hashable]) -> Tick | None:
        ticks = (Tick(self.what, number) for number in range(self.most))
        return next((tick for tick in ticks if tick not in marks), None)


class ClassicOutcome(NamedTuple):
    """What becomes of a wound that goes to a model of one group."""

    fails: float  # the save
    felt: float = 1.0  # past Feel No Pain
    costs: Odds | None = ONE_WOUND  # None is all that he has left
    twice: bool = False
    passed_on: float = 0.0  # by Look Out, Sir
    drained: float = 0.0  # the chance that a force weapon then slays him
    surging: float = 1.0  # the chance of failing the save of a Warp Surge


class ClassicWound(NamedTuple):
    troops: Troops
    fates: tuple[ClassicOutcome, ...]  # by group
    order: tuple[int, ...]  # the groups that may take it, nearest first
    guards: tuple[int, ...] = ()  # the groups that Look Out, Sir can pass a wound to
    quarry: int | None = None
    dies_with_quarry: bool = False  # otherwise, once he is dead, it goes to the nearest
    pins: Count | None = None
    ignites: bool = False
    dazes: tuple[int, bool] | None = None  # as Dazed has it
    nearest: NearestFirst | None = None
    # What the fates become once some groups are dead. The first that applies counts.
    unprotected: tuple[tuple[tuple[int, ...], tuple[ClassicOutcome, ...]], ...] = ()

    def land(self, state: Casualties) -> Landing[Casualties]:
        landing: Landing[Casualties] = Landing()
        fates = self._fates_in(state)
        for chance, group in self._takers(state):
            fate = fates[group]
            fails = fate.fails
            if state.marks and Surging(group) in state.marks:
                fails = min(fails, fate.surging)
            landing.means["unsaved"] += chance * fails
            felt = fails * fate.felt
            if felt < 1:
                landing.after[state] += chance * (1 - felt)
            if felt:
                landing.add(chance * felt, self._hurt(state, group, fate))
        return landing

    def _fates_in(self, state: Casualties) -> tuple[ClassicOutcome, ...]:
        for groups, fates in self.unprotected:
            if not any(self.troops.ranks.stands(state, group) for group in groups):
                return fates
        return self.fates

    def _takers(self, state: Casualties) -> Iterator[tuple[float, int]]:
        ranks, group = self.troops.ranks, self.quarry
        if group is None or not (self.dies_with_quarry or ranks.stands(state, group)):
            group = self.nearest.victim(ranks.counts, ranks.left(state)) if self.nearest else None
        if group is None:
            group = ranks.first_standing(state, self.order)
        guard = next((guard for guard in self.guards if ranks.stands(state, guard)), None)
        passed_on = self.fates[group].passed_on
        if guard is None or not passed_on:
            yield 1.0, group
        else:
            yield from ((1 - passed_on, group), (passed_on, guard))

    def _hurt(self, state: Casualties, group: int, fate: ClassicOutcome) -> Landing[Casualties]:
        troops, ranks = self.troops, self.troops.ranks
        landing: Landing[Casualties] = Landing()
        left = 0
        if ranks.stands(state, group):
            left = ranks.wounds[group] - state.lost[group] % ranks.wounds[group]
            if self.pins and (tick := self.pins.next(state.marks)):
                state = state.marked(tick)
            if self.ignites:
                state = state.marked(ABLAZE)
            if self.dazes and left > 1:
                state = dazed(state, Dazed(group, *self.dazes))
        costs = fate.costs or odds.certain(max(1, left))
        if_perils: tuple[Odds, ...] = ()
        if left > 1 and fate.drained and TESTED not in state.marks:
            state, slays = state.marked(TESTED), odds.certain(left)
            if_perils = slays, costs  # on a double 1, and on a double 6
            passes = max(0.0, min(1.0, (fate.drained - _A_DOUBLE) / (1 - 2 * _A_DOUBLE)))
            costs = odds.mixed((passes, slays), (1 - passes, costs))
        wasted = troops.hurt(landing, 1 - _A_DOUBLE * len(if_perils), state, group, costs)
        for cost in if_perils:
            wasted += troops.hurt(landing, _A_DOUBLE, state.marked(IN_PERIL), group, cost)
        landing.means["wasted"] = wasted
        if not fate.twice:
            return landing
        again: Landing[Casualties] = Landing()
        again.means.update(landing.means)
        for hurt, chance in landing.after.items():
            taker = ranks.first_standing(hurt, (group, *self.order))
            again.means["wasted"] += troops.hurt(again, chance, hurt, taker, ONE_WOUND)
        return again
