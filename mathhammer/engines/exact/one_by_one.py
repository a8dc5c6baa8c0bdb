"""The short way through the commonest Plans, whose weapons are resolved one by one.

Little passes from one run of such a Plan to the next but a side's state, so the chances are plain
rows of a matrix.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from msgspec import Struct

from mathhammer.engines.estimates import Findings
from mathhammer.engines.exact.runs import Axes, Rolled, Run, runs_of
from mathhammer.engines.exact.striking import all_landed
from mathhammer.engines.landings import Bands, landings_from_unhurt, landings_of
from mathhammer.engines.pools import pool_totals
from mathhammer.engines.products import times
from mathhammer.memo import Table
from mathhammer.plan import Floats, Plan, Strike, Tally

_SHARED = 1 << 21  # numbers that a batch keeps of its Plans' beginnings


class _Tallied(Struct, frozen=True, gc=False):
    tallies: Sequence[Tally]
    means: Floats  # whose rows add up to the mean of each


class _Reached(Struct, frozen=True, eq=False, gc=False):
    """Where some runs leave each side, and what they have tallied."""

    rows: tuple[Floats, ...]
    tallied: tuple[_Tallied, ...] = ()

    def after(self, run: Run) -> "_Reached":
        rows, tallied = [*self.rows], [*self.tallied]
        rows[run.side] = _resolved(run, rows[run.side], tallied)
        return _Reached(tuple(rows), tuple(tallied))

    def __call__(self) -> dict[Tally, float]:
        """Adds up the tallies."""
        sums: dict[Tally, float] = defaultdict(float)
        for each in self.tallied:
            for tally, mean in zip(each.tallies, np.add.reduce(each.means).tolist(), strict=True):
                sums[tally] += mean
        return dict(sums)


class Batch:
    """Solves Plans. Those that begin with the same runs share the work of them."""

    def __init__(self) -> None:
        self._known: Table[tuple[_Reached, Run], _Reached] = Table(_SHARED)

    def solved(self, plan: Plan) -> Findings | None:
        """Gives None for a Plan that is not of this kind."""
        if (runs := runs_of(plan)) is None:
            return None
        known, reached = self._known, _start(*[side.states for side in plan.sides])
        for run in runs:
            if (after := known.get(key := (reached, run))) is None:
                after = reached.after(run)
                known.keep(key, after, after.rows[run.side].size + len(after.tallied) + 100)
            reached = after
        return Findings([rows[0] for rows in reached.rows], reached)


def transitions(plan: Plan) -> Floats | None:
    """Gives the chance of the first side ending in each state from each, or None as above."""
    if (runs := runs_of(plan)) is None:
        return None
    rows = _from_each(plan.sides[0].states)
    for run in runs:
        if not run.side:
            rows = _resolved(run, rows, [])
    return rows


@lru_cache(maxsize=1024)
def _start(*states: int) -> _Reached:
    return _Reached(tuple(map(_unhurt, states)))


@lru_cache(maxsize=256)
def _unhurt(states: int) -> Floats:
    return np.eye(1, states)


_from_each = lru_cache(maxsize=128)(np.eye)


def _resolved(run: Run, rows: Floats, tallied: list[_Tallied]) -> Floats:
    """Returns the rows of chances of a side's states after the run, and adds to `tallied`.

    There are rows for each value of the carried counters, in their order.
    """
    carried, rolled, strike, bands = run.carried, run.rolled, run.strike, run.bands
    states = rows.shape[1]
    if rolled is None:
        assert strike
        at = [counter for counter, _ in carried].index(strike.pool)
        counts, rows = carried[at][1], _with_means(_leading(rows, carried, (at,)), strike)
        waiting = rows.reshape(len(counts), -1, rows.shape[1])
        return _without_means(
            all_landed(waiting, strike.transition.matrix(), counts), strike, tallied
        )
    if rolled.inputs:
        rows = _leading(rows, carried, rolled.inputs)
    if rolled.readings is not None:
        inputs = len(rolled.means) // len(rolled.readings)
        rows = (rows.reshape(inputs, 1, -1, states) * rolled.readings).reshape(-1, states)
    if (cases := len(rolled.means)) == 1:
        tallied.append(_Tallied(rolled.tallies, rolled.means))
    else:
        chances = np.add.reduce(rows.reshape(cases, -1), 1, keepdims=True)
        tallied.append(_Tallied(rolled.tallies, chances * rolled.means))
    if strike is None:
        return np.reshape(rolled.weights.dot(rows.reshape(cases, -1)), (-1, states))
    if bands:
        after = _in_bands(bands, rolled, _with_means(rows, strike))
    elif rows is _unhurt(states):
        after = rolled.weights.dot(landings_from_unhurt(strike.transition, rolled.counts))
    else:
        table = landings_of(strike.transition, _with_means(rows, strike), rolled.counts)
        after = rolled.weights.dot(table.reshape(rolled.weights.shape[1], -1))
        after = after.reshape(-1, table.shape[2])
    return _without_means(after, strike, tallied)


def _in_bands(bands: Bands, rolled: Rolled, rows: Floats) -> Floats:
    """Adds up the rows by their dice in the last band, so that each of those lands only once."""
    counts, cases = rolled.counts, len(rolled.means)
    earlier, share = bands.all_but_the_last(rows, counts.stop)
    by_count = np.zeros((len(rolled.weights), 2 * counts.stop, cases))
    by_count[:, counts.start : counts.stop] = rolled.weights.reshape(len(by_count), -1, cases)
    totals, chances = _splits(counts.stop, share)
    weights = (by_count[:, totals] * chances).swapaxes(0, 1)  # [last, output, earlier, case]
    waiting = times(
        weights.reshape(-1, counts.stop * cases), earlier.reshape(counts.stop * cases, -1)
    )
    waiting = waiting.reshape(counts.stop, -1, rows.shape[1])
    return all_landed(waiting, bands.rest.transition.matrix(), range(counts.stop))


@lru_cache(maxsize=64)
def _splits(stop: int, share: float) -> tuple[Any, Floats]:
    """Gives a pool's size and the chance that it splits so, by its dice in and before a band."""
    last, earlier = np.arange(stop)[:, None], np.arange(stop)
    chances = np.zeros((2 * stop, stop))  # by the pool's size and its dice in the band
    first, known = pool_totals((1 - share, share), range(stop))
    chances[:stop, first : first + known.shape[1]] = known
    return last + earlier, chances[last + earlier, last, None]


def _leading(rows: Floats, carried: Axes, places: tuple[int, ...]) -> Floats:
    """Reorders the rows so that these of the carried counters come first."""
    if places == tuple(range(len(places))):
        return rows
    table = rows.reshape(*(len(values) for _, values in carried), -1)
    return np.moveaxis(table, places, range(len(places))).reshape(rows.shape)


def _with_means(chances: Floats, strike: Strike) -> Floats:
    """Adds the further columns of the transition's matrix."""
    height, states = chances.shape
    rows = np.zeros((height, states + len(strike.transition.means)))
    rows[:, :states] = chances
    return rows


def _without_means(rows: Floats, strike: Strike, tallied: list[_Tallied]) -> Floats:
    states, means = strike.transition.states, strike.transition.means
    tallied.append(_Tallied(_tallies(strike.line, *means), rows[:, states:]))
    return rows[:, :states]


@lru_cache(maxsize=1024)
def _tallies(line: int | None, *metrics: str) -> list[Tally]:
    return [Tally(metric, line) for metric in metrics]
