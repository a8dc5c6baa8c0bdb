"""Turns a Plan into a program for the kernel."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from mathhammer.engines.landings import Bands, bands_at, landed
from mathhammer.engines.simulation import tables
from mathhammer.engines.simulation.assembler import Assembler
from mathhammer.engines.simulation.instructions import (
    COMBINE,
    SUM_SQUARES,
    TALLY_COUNT,
    TALLY_MEAN,
    Program,
)
from mathhammer.plan import Counter, Plan, Read, Roll, Strike, Tally

_TABLE_ENTRIES = 1 << 17  # a strike that needs more is split by the digits of its pool
_BANDS_WORK = 5e7  # multiplications that one table for a run of bands may cost: a few milliseconds


class Tallied(Struct, frozen=True, gc=False):
    """One step's part in a tally: `least` in every trial, and an instruction's weighted sum."""

    tally: Tally
    least: float
    instruction: int | None = None
    weight: float = 1


class Compiled(NamedTuple):
    """A program, and where its figures are to be found."""

    program: Program
    tallies: Sequence[Tallied]
    squares: Mapping[str, int]  # by metric, the instruction that sums them, `least` left out
    endings: Sequence[range]  # for each side in turn, the states that its histogram counts


class _Value(Struct, frozen=True, gc=False):
    """A counter is `reach[result]`. So tables have only the rows that a trial can reach, a
    constant needs no instruction, and a counter that is handed on is not copied."""

    reach: range
    result: int = 0


_ZERO, _ONE = _Value(range(1)), _Value(range(1, 2))


def compile_plan(plan: Plan) -> Compiled:
    compiler = _Compiler(plan)
    at = 0
    while at < len(plan.steps):
        step = plan.steps[at]
        if isinstance(step, Strike):
            compiler.strike(step)
        elif isinstance(step, Read):
            compiler.read(step)
        elif step.spend and (bands := bands_at(plan.steps, at)) and compiler.affords(bands):
            compiler.strike_in_bands(bands)
            at += bands.steps - 1
        else:
            compiler.roll(step)
        at += 1
    return compiler.finish()


class _Compiler:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.assembler = Assembler()
        self.counters: dict[Counter | None, _Value] = {}
        self.totals: dict[str, int] = {}  # by metric, the result that holds each trial's so far
        self.summed: dict[int, int] = {}  # by result, an instruction that sums it
        self.tallies: list[Tallied] = []

    def roll(self, roll: Roll) -> None:
        pool = _ONE if roll.pool is None else self._value(roll.pool)
        case = self._value(roll.case)
        dice = roll.each[case.reach.start : case.reach.stop]
        if len(dice) == 1 and roll.most is None and dice[0][-1] == 1:
            factor = len(dice[0]) - 1
            reach = range(factor * pool.reach[0], factor * pool.reach[-1] + 1)
            added = _Value(reach, self.assembler.combine(0, pool.result, factor) if factor else 0)
        else:
            table = tables.roll_table(dice, pool.reach, roll.most)
            row = self.assembler.combine(pool.result, case.result, len(pool.reach))
            added = _Value(table.outcomes, self.assembler.draw(table, row))
        if roll.tally:
            self._tally(roll.tally, TALLY_COUNT, added.result, least=added.reach[0])
        if roll.spend and roll.pool is not None:
            self.counters[roll.pool] = self._less(pool, added)
        self._add_to(roll.into, added)

    def read(self, read: Read) -> None:
        states, state = astuple(self._value(read.side))
        values = read.values[states.start : states.stop]
        reach = range(min(values), max(values) + 1)
        places = (np.array(values) - reach.start).astype(np.uint32)
        result = self.assembler.look_up(places, state) if len(reach) > 1 else 0
        self._add_to(read.into, _Value(reach, result))

    def strike(self, strike: Strike) -> None:
        """Lands it in one draw if its table is small enough, or else in one for each digit."""
        counts, pool = astuple(self._value(strike.pool))
        if not counts[-1]:
            return
        mixtures = tables.mixtures(strike.transition)
        self._tally_wounds(strike, mixtures)
        if counts.stop <= self._affordable(strike):
            table = tables.strike_table(strike.transition, self._value(strike.side).reach, counts)
            self._land(strike, table, pool, mixtures)
            return
        matrix, states = strike.transition.matrix(), strike.transition.states
        pool, shift = self.assembler.combine(pool, 0, 0, constant=counts.start), 0
        while left := counts[-1] >> shift:
            reach, affordable = self._value(strike.side).reach, self._affordable(strike)
            bits = left.bit_length() if left < affordable else affordable.bit_length() - 1
            table = tables.matrix_table(matrix, states, reach, range(min(left + 1, 1 << bits)))
            digit = self.assembler.emit(COMBINE, pool, bits=bits, shift=shift)
            self._land(strike, table, digit, mixtures)
            shift += bits
            for _ in range(bits if counts[-1] >> shift else 0):
                matrix = landed(matrix, matrix)

    def affords(self, bands: Bands) -> bool:
        dice, states = self._value(bands.rest.pool).reach.stop, bands.rest.transition.states
        apart = all(roll.into not in self.counters for roll, _ in bands.dealt)
        return apart and dice**2 * states**3 <= _BANDS_WORK and dice * states**2 <= _TABLE_ENTRIES

    def strike_in_bands(self, bands: Bands) -> None:
        """One draw for the whole run of steps."""
        counts, pool = astuple(self._value(bands.rest.pool))
        states = self._value(bands.rest.side).reach
        transitions = (*(strike.transition for _, strike in bands.dealt), bands.rest.transition)
        mixtures = tables.mixtures(*transitions)
        self._land(bands.rest, tables.bands_table(bands, states, counts), pool, mixtures)
        self._tally_wounds(bands.rest, mixtures)

    def finish(self) -> Compiled:
        squares = {
            metric: self.assembler.emit(SUM_SQUARES, self.totals[metric]) - 1
            for metric in self.plan.tallied
            if metric in self.totals
        }
        endings = [self._value(Counter(side)) for side in range(len(self.plan.sides))]
        for state in endings:
            self.assembler.histogram(state.result, len(state.reach))
        reached = [state.reach for state in endings]
        return Compiled(self.assembler.finish(), self.tallies, squares, reached)

    def _affordable(self, strike: Strike) -> int:
        """How many sizes of pool one table may have."""
        states = self._value(strike.side).reach
        return max(2, _TABLE_ENTRIES // (len(states) * strike.transition.states))

    def _land(
        self,
        strike: Strike,
        table: tables.StrikeTable,
        pool: int,
        mixtures: Sequence[tables.Mixture],
    ) -> None:
        states, state = astuple(self._value(strike.side))
        row = self.assembler.combine(state, pool, len(states))
        after = self.assembler.draw(table.states, row)
        self.counters[strike.side] = _Value(table.states.outcomes, after)
        found: dict[int, int] = {}
        for metric, _, of_means in mixtures:
            for at, weight in of_means:
                if at not in found:
                    found[at] = self.assembler.look_up(table.means[at], row)
                self._tally(Tally(metric, strike.line), TALLY_MEAN, found[at], weight)

    def _tally_wounds(self, strike: Strike, mixtures: Sequence[tables.Mixture]) -> None:
        """Tallies the part of each mean that every wound adds, whatever the side's state."""
        counts, pool = astuple(self._value(strike.pool))
        for metric, per_wound, _ in mixtures:
            if per_wound:
                self._tally(Tally(metric, strike.line), TALLY_COUNT, pool, per_wound, counts[0])

    def _add_to(self, counter: Counter, added: _Value) -> None:
        if had := self.counters.get(counter):
            reach = range(had.reach[0] + added.reach[0], had.reach[-1] + added.reach[-1] + 1)
            added = _Value(reach, self.assembler.combine(had.result, added.result, 1))
        self.counters[counter] = added

    def _less(self, pool: _Value, spent: _Value) -> _Value:
        least = max(0, pool.reach[0] - spent.reach[-1])
        reach = range(least, pool.reach[-1] - spent.reach[0] + 1)
        constant = pool.reach[0] - spent.reach[0] - least
        return _Value(reach, self.assembler.combine(pool.result, spent.result, -1, constant))

    def _tally(
        self, tally: Tally, operation: int, source: int, weight: float = 1, least: int = 0
    ) -> None:
        """A trial's total is needed only for the standard error of a metric that is reported."""
        if source and (tally.metric in self.plan.tallied or source not in self.summed):
            before = self.totals.get(tally.metric, 0)
            total = self.assembler.emit(operation, source, before, weight=weight)
            self.totals[tally.metric], self.summed[source] = total, total - 1
        self.tallies.append(Tallied(tally, weight * least, self.summed.get(source), weight))

    def _value(self, counter: Counter | None) -> _Value:
        return self.counters.get(counter, _ZERO)
