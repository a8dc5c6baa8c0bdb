"""Solves a Plan by listing only the outcomes that can happen.

A long fight carries many counters, and nearly all follow from the two sides' states. A table with
an axis for each is then almost empty, and a list of its filled cells is far smaller.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from mathhammer.engines.estimates import Findings
from mathhammer.engines.exact import budget
from mathhammer.engines.pools import roll_totals
from mathhammer.plan import Counter, Floats, Plan, Read, Roll, Step, Strike, Tally, counters_read

Ints = NDArray[np.intp]

_ORIGIN = Counter(-1)  # the outcome from which a run of steps began
_NEGLIGIBLE = 1e-18  # an outcome with less chance is dropped
_COLUMNS = 3  # a list may hold this many times the numbers of a table, which is often copied
_SORTING = 1_000  # making and merging an outcome takes as long as this many multiplications


class _Outcomes(Struct, frozen=True):
    """Each outcome has a value for each counter, and a chance."""

    columns: Mapping[Counter, Ints]
    mass: Floats

    def values(self, counter: Counter | None, absent: int = 0) -> Ints:
        if counter is None:
            return np.full(len(self.mass), absent)
        return self.columns[counter] if counter in self.columns else self.values(None)

    def rows(self, chosen: Ints | NDArray[np.bool_], mass: Floats) -> "_Outcomes":
        return _Outcomes({counter: own[chosen] for counter, own in self.columns.items()}, mass)

    def having(self, columns: Mapping[Counter, Ints]) -> "_Outcomes":
        return _Outcomes({**self.columns, **columns}, self.mass)

    def grouped(self, kept: Collection[Counter]) -> tuple["_Outcomes", Ints]:
        """Joins the outcomes that agree on these counters, and gives each old one's new place."""
        table = _Outcomes({c: own for c, own in self.columns.items() if c in kept}, self.mass)
        keys, span = self.values(None), 1
        for column in table.columns.values():
            width = int(column.max(initial=0)) + 1
            if span * width >= 1 << 62:
                keys, span = np.unique(keys, return_inverse=True)[1], len(keys)
            keys, span = keys * width + column, span * width
        _, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
        return table.rows(firsts, np.bincount(places, self.mass).astype(float)), places


def solve(plan: Plan, spending: budget.Budget) -> Findings:
    walk, table = _Walk(plan, spending), _Outcomes({}, np.ones(1))
    for run in _runs(plan.steps):
        table = walk.play(run, table)
    endings = [
        np.bincount(table.values(Counter(at)), table.mass, side.states).astype(float)
        for at, side in enumerate(plan.sides)
    ]
    return Findings(endings, dict(walk.tallies))


def _runs(steps: tuple[Step, ...]) -> Iterator[range]:
    """Cuts the steps after each Strike and around Reads, so that a run needs few counters."""
    start = 0
    for at, (step, following) in enumerate(zip(steps, (*steps[1:], None), strict=False), 1):
        ends = isinstance(step, Read) != isinstance(following, Read) or isinstance(step, Strike)
        if ends or following is None:
            yield range(start, at)
            start = at


class _Walk:
    def __init__(self, plan: Plan, spending: budget.Budget) -> None:
        self._steps, self._budget = plan.steps, spending
        self._last_read = {c: at for at, step in enumerate(plan.steps) for c in counters_read(step)}
        for counter in (_ORIGIN, *map(Counter, range(len(plan.sides)))):
            self._last_read[counter] = len(plan.steps)
        self.tallies: dict[Tally, float] = defaultdict(float)

    def play(self, run: range, table: _Outcomes) -> _Outcomes:
        """Plays the run once for each set of values that it looks at, and shares out the ends."""
        steps = self._steps[run.start : run.stop]
        if isinstance(steps[0], Read):
            for read in (step for step in steps if isinstance(step, Read)):
                added = np.take(read.values, table.values(read.side))
                table = table.having({read.into: table.values(read.into) + added})
            return table
        used = {counter for step in steps for counter in counters_read(step)}
        used |= {step.side if isinstance(step, Strike) else step.into for step in steps}
        starts, origins = table.grouped(used)
        ends = _Outcomes({_ORIGIN: np.arange(len(starts.mass)), **starts.columns}, starts.mass)
        for at, step in zip(run, steps, strict=True):
            if isinstance(step, Strike):
                ends = self._strike(step, ends, self._last_read[step.pool] == at)
            elif isinstance(step, Roll):
                ends = self._roll(step, ends)
            ends = ends.grouped(self._live(ends, at))[0]
        came_from = ends.columns[_ORIGIN]  # in order, since it is the first column
        table, end = self._branched(table, origins, came_from, ends.mass / starts.mass[came_from])
        table = table.having({counter: own[end] for counter, own in ends.columns.items()})
        return table.grouped(self._live(table, run[-1]) - {_ORIGIN})[0]

    def _live(self, table: _Outcomes, at: int) -> set[Counter]:
        return {counter for counter in table.columns if self._last_read.get(counter, 0) > at}

    def _branched(
        self, table: _Outcomes, kinds: Ints, sources: Ints, chances: Floats
    ) -> tuple[_Outcomes, Ints]:
        """Gives each outcome a branch for every move whose source is its kind, and says which.

        The moves are in the order of their `sources`.
        """
        bounds = sources.searchsorted(np.arange(kinds.max(initial=0) + 2))
        firsts, counts = bounds[kinds], np.diff(bounds)[kinds]
        size = int(counts.sum())
        budget.check(size=size * len(table.columns) / _COLUMNS)
        self._budget.spend(size * _SORTING)
        rows = np.arange(len(kinds)).repeat(counts)
        moves = np.arange(size) + (firsts + counts - counts.cumsum())[rows]
        mass = table.mass[rows] * chances[moves]
        likely = mass > _NEGLIGIBLE
        return table.rows(rows[likely], mass[likely]), moves[likely]

    def _roll(self, roll: Roll, table: _Outcomes) -> _Outcomes:
        cases, pools = table.values(roll.case), table.values(roll.pool, 1)
        sizes = range(int(pools.max()) + 1)
        first, totals = roll_totals(roll.each, sizes, roll.most)
        totals = totals.reshape(len(roll.each) * len(sizes), -1)
        sources, sums = totals.nonzero()
        kinds = cases * len(sizes) + pools
        table, moves = self._branched(table, kinds, sources, totals[sources, sums])
        added = first + sums[moves]
        if roll.tally:
            self.tallies[roll.tally] += float(table.mass @ added)
        if roll.spend and roll.pool is not None:
            table = table.having({roll.pool: table.values(roll.pool) - added})
        return table.having({roll.into: table.values(roll.into) + added})

    def _strike(self, strike: Strike, table: _Outcomes, is_spent: bool) -> _Outcomes:
        """Lands the wounds one by one. Larger pools start first, and smaller ones join them."""
        side, wound, pools = strike.side, strike.transition, table.values(strike.pool)
        table = table.having({side: table.values(side)})
        kept = [c for c in table.columns if not (is_spent and c == strike.pool)]
        landed = table.rows(np.arange(0), np.zeros(0))
        for waiting in reversed(range(int(pools.max()) + 1)):
            joins = pools == waiting
            columns = {c: np.append(landed.columns[c], table.columns[c][joins]) for c in kept}
            landed = _Outcomes(columns, np.append(landed.mass, table.mass[joins]))
            if waiting:
                landed = landed.grouped(kept)[0]
                states = landed.columns[side]
                for metric, means in wound.means.items():
                    self.tallies[Tally(metric, strike.line)] += float(landed.mass @ means[states])
                landed, moves = self._branched(landed, states, wound.before, wound.chance)
                landed = landed.having({side: wound.after[moves]})
        return landed
