"""Wounds that are held back until several lines have dealt their normal damage.

A counter for each line would multiply the carried table by every one. Two devices avoid that:
a held counter that is only rolled from another is folded into that one, and a `Volley` lands each
line's held wounds at once, on a guess of where the normal damage will end.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial, reduce
from itertools import pairwise
from math import prod
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from mathhammer.engines.exact import budget
from mathhammer.engines.exact.joint import CERTAIN, Joint
from mathhammer.engines.exact.rolling import changes
from mathhammer.engines.exact.striking import struck
from mathhammer.engines.landings import landed
from mathhammer.plan import (
    Counter,
    Floats,
    Odds,
    Read,
    Roll,
    Step,
    Strike,
    Tally,
    WoundTransition,
    counters_read,
)

_HELD_SIDE = Counter(-2)  # the side's state, as the held wounds find it
_FEWEST_LINES = 3  # two held counters are cheap enough to carry
_NEGLIGIBLE = 1e-15


def folded(steps: Sequence[Step], spending: budget.Budget) -> tuple[Step, ...]:
    """Where a roll only feeds a strike that waits, strike with the roll's own dice instead."""
    if sum([isinstance(step, Strike) for step in steps]) < 2:
        return tuple(steps)
    uses: dict[Counter, list[int]] = defaultdict(list)
    for at, step in enumerate(steps):
        for counter in set(_touched(step)):
            uses[counter].append(at)
    result: dict[int, Step] = dict(enumerate(steps))
    for at, roll in enumerate(steps):
        if not isinstance(roll, Roll) or roll.pool is None or roll.case is not None:
            continue
        if roll.spend or roll.tally or roll.most is not None or len(uses[roll.into]) != 2:
            continue
        if not isinstance(strike := result.get(lands := uses[roll.into][1]), Strike):
            continue
        between = steps[at + 1 : lands]
        waits = any(isinstance(step, Strike) for step in between)
        if waits and not any(isinstance(s, Roll) and changes(s, [roll.pool]) for s in between):
            transition = _repeated(strike.transition, roll.each[0], spending)
            result[lands] = replace(strike, pool=roll.pool, transition=transition)
            del result[at]
    return tuple(result.values())


def _touched(step: Step) -> list[Counter]:
    return counters_read(step) + ([] if isinstance(step, Strike) else [step.into])


def _repeated(transition: WoundTransition, times: Odds, spending: budget.Budget) -> WoundTransition:
    """Makes one transition of this one, landed a random number of times."""
    if times == (0, 1):
        return transition
    matrix, states = transition.matrix(), transition.states
    spending.spend(len(times) * budget.work(matrix.size, states))
    unmoved = np.eye(len(matrix))
    whole = times[-1] * unmoved
    for chance in reversed(times[:-1]):
        whole = landed(whole, matrix) + chance * unmoved
    before, after = np.nonzero(whole[:states, :states])
    means = dict(zip(transition.means, whole[:states, states:].T, strict=True))
    return WoundTransition(before, after, whole[before, after], means, states)


class Line(Struct, frozen=True):
    rolls: range  # of steps; the line's normal strike is the next
    normal: Strike
    held: list[Strike]


class Volley(Struct, frozen=True):
    """Lines that each roll and strike, and then land their held wounds in the same order."""

    lines: list[Line]
    stop: int  # the step after the last held strike


def volley_in(steps: Sequence[Step], stretch: range) -> Volley | None:
    """Finds the volley that ends a stretch of steps, if there is one."""
    strikes = {at: step for at in stretch if isinstance(step := steps[at], Strike)}
    normal = [at for at in strikes if at - 1 in stretch and at - 1 not in strikes]
    if len(normal) < _FEWEST_LINES or len({strike.side for strike in strikes.values()}) > 1:
        return None
    reads = [at for at in range(stretch.start, normal[0]) if isinstance(steps[at], Read)]
    waiting = [strike for at, strike in strikes.items() if at > normal[-1]]
    lines: list[Line] = []
    for before, at in pairwise((max(reads, default=stretch.start - 1), *normal)):
        rolls = [step for step in steps[before + 1 : at] if isinstance(step, Roll)]
        filled = {roll.into for roll in rolls}
        earlier = {counter for step in steps[: before + 1] for counter in _touched(step)}
        if len(rolls) < at - before - 1 or any(changes(roll, earlier) for roll in rolls):
            return None
        held = []
        while waiting and waiting[0].pool in filled:
            held.append(waiting.pop(0))
        lines.append(Line(range(before + 1, at), strikes[at], held))
    holding = sum(bool(line.held) for line in lines)
    return None if waiting or holding < _FEWEST_LINES else Volley(lines, stretch.stop)


class RolledLine(NamedTuple):
    """A line whose dice are rolled."""

    line: Line
    pending: Joint
    live: frozenset[Counter]  # after its normal strike, held pools aside


class Guesses:
    """Lands a volley once for each state in which its normal damage can end.

    For one guess, normal wounds need only the states that lead to it, and held wounds only those
    that follow from it. The outcomes that did not end on the guess are then thrown away.
    """

    def __init__(self, rolled: Sequence[RolledLine], chances: Floats) -> None:
        self.rolled = rolled
        self.side, self.states = rolled[0].line.normal.side, len(chances)
        self.guesses = np.flatnonzero(chances > _NEGLIGIBLE)
        self.held = [strike for each in rolled for strike in each.line.held]
        self.tallies = [Tally(name, s.line) for s in self.held for name in s.transition.means]
        self.leads_to = _reachable([each.line.normal.transition for each in rolled], self.states)
        self.follows = _reachable([strike.transition for strike in self.held], self.states)
        before = self.leads_to.sum(axis=0)[self.guesses]
        after = self.follows.sum(axis=1)[self.guesses] + len(self.tallies)
        layers, sizes = list(map(_layers, rolled)), list(map(_sizes_kept_apart, rolled))
        self.size = max(layers) * int((before * after).max())  # of the largest table
        work = partial(_work_of_a_guess, sum(layers), sizes)
        self.works = list(map(work, before.tolist(), after.tolist()))

    def land(
        self, carried: Joint, live: Collection[Counter], spending: budget.Budget
    ) -> tuple[Joint, dict[Tally, float]]:
        """Returns the carried table after the whole volley, and the means of its held strikes."""
        normal = [each.line.normal.transition.matrix() for each in self.rolled]
        held = list(self._held_matrices())

        def end(guess: int, work: float) -> Joint:
            spending.do(work)
            return self._land_guess(carried, guess, normal, held)

        total = reduce(Joint.plus, map(end, self.guesses.tolist(), self.works)).keeping(live)
        means: dict[Tally, float] = defaultdict(float)
        extra = total.keeping((self.side,)).mass[self.states :]
        for tally, mean in zip(self.tallies, extra.tolist(), strict=True):
            means[tally] += mean
        return total.within(self.side, range(self.states)).trimmed(self.side), means

    def _land_guess(
        self, carried: Joint, guess: int, normal: list[Floats], held: list[Floats]
    ) -> Joint:
        side, columns = self.side, self.states + len(self.tallies)
        before = np.flatnonzero(self.leads_to[:, guess])
        after = np.r_[np.flatnonzero(self.follows[guess]), self.states : columns]
        start = Joint({_HELD_SIDE: range(len(after))}, (after == guess).astype(float))
        carried = _mapped(carried, side, np.arange(self.states)[:, None] == before)
        carried = carried.times(start, {*carried.axes, _HELD_SIDE})
        matrices = iter(held)
        for (line, pending, live), matrix in zip(self.rolled, normal, strict=True):
            pools = [strike.pool for strike in line.held]
            moves = matrix[np.ix_(before, before)]
            carried = struck(
                carried, pending, side, line.normal.pool, moves, {*live, *pools, _HELD_SIDE}
            )
            while pools:
                pool, moves = pools.pop(0), next(matrices)[np.ix_(after, after)]
                carried = struck(
                    carried, CERTAIN, _HELD_SIDE, pool, moves, {*live, *pools, _HELD_SIDE}
                )
        right = int(before.searchsorted(guess))
        carried = carried.within(side, range(right, right + 1)).keeping(set(carried.axes) - {side})
        return _mapped(
            carried.renamed(_HELD_SIDE, side), side, after[:, None] == np.arange(columns)
        )

    def _held_matrices(self) -> Iterator[Floats]:
        """Gives each held strike's matrix, with its means in columns of their own."""
        states, first = self.states, self.states
        for strike in self.held:
            own, last = strike.transition.matrix(), first + len(strike.transition.means)
            matrix = np.eye(states + len(self.tallies))
            matrix[:states, :states] = own[:states, :states]
            matrix[:states, first:last] = own[:states, states:]
            first = last
            yield matrix


def _work_of_a_guess(layers: int, sizes: Sequence[int], before: int, after: int) -> float:
    """So many states lead to it, and so many follow from it."""
    # A pool that lands twice must keep its sizes apart, and each size has its own matrix.
    rows = sum(count * min(before + after, before * count / 2) for count in sizes)
    landing = layers * budget.work(before * after, before + 2 * after)
    return landing + budget.work(rows * after, after)


def work_of_carrying(rolled: Sequence[RolledLine], states: int) -> float:
    """Estimates the work of the plain way, in which every held counter is carried."""
    return budget.work(prod(map(_held_values, rolled)) * states * 2, states)


def _held_values(rolled: RolledLine) -> int:
    pools = {strike.pool for strike in rolled.line.held}
    return prod(len(rolled.pending.values(pool)) for pool in pools)


def _sizes_kept_apart(rolled: RolledLine) -> int:
    pools = [strike.pool for strike in rolled.line.held]
    return _held_values(rolled) * (len(pools) - 1) if pools else 0


def _layers(rolled: RolledLine) -> int:
    """Says how many tables of states by states a line needs."""
    kept = prod(len(values) for c, values in rolled.pending.axes.items() if c in rolled.live)
    return kept * max(len(rolled.pending.values(rolled.line.normal.pool)), _held_values(rolled))


def _mapped(carried: Joint, side: Counter, picks: NDArray[np.bool_]) -> Joint:
    """Numbers the side's states afresh, by `picks[old, new]`."""
    table = carried.arranged((*(counter for counter in carried.axes if counter != side), side))
    axes, mass = table.axes, table.mass
    states = axes[side]
    return Joint({**axes, side: range(picks.shape[1])}, mass @ picks[states.start : states.stop])


def _reachable(wound_transitions: Sequence[WoundTransition], states: int) -> NDArray[np.bool_]:
    """`[a, b]`: whether any number of these wounds can lead from state a to state b."""
    moves = np.eye(states, dtype=bool)
    for transition in wound_transitions:
        moves[transition.before, transition.after] = True
    onward = [np.flatnonzero(row) for row in moves]
    known = 0
    while known < (known := int(moves.sum())):
        for state in reversed(range(states)):  # states are mostly numbered after their causes
            moves[state] = moves[onward[state]].any(axis=0)
    return moves
