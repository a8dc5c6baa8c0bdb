"""The Plan: what to roll, in what order. It is all that an engine sees of the game.

A trial is a few counters, all starting at 0. The first counters hold the state of each side, and
the steps fill the rest. A step holds the odds of one die; engines work out those of whole pools.
"""

from collections.abc import Collection, Mapping
from typing import Any, NewType

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Counter = NewType("Counter", int)
Odds = tuple[float, ...]  # the chances of 0, 1, 2, ...
Floats = NDArray[np.float64]


class Tally(Struct, frozen=True, gc=False):
    """A metric, and the weapon line that it is credited to."""

    metric: str
    line: int | None = None


class Roll(Struct, frozen=True, cache_hash=True, gc=False):
    """Dice in, a count out: each die of `pool` adds to `into`."""

    pool: Counter | None  # None is a single die
    into: Counter
    each: tuple[Odds, ...]  # what one die adds, for each value of `case`
    case: Counter | None = None
    spend: bool = False  # what is added leaves the pool
    most: int | None = None  # roll no more dice than this
    tally: Tally | None = None


class Read(Struct, frozen=True, cache_hash=True, gc=False):
    """Adds to `into` the entry of `values` that a side's state picks."""

    side: Counter
    into: Counter
    values: tuple[int, ...]


class WoundTransition(Struct, frozen=True, eq=False, weakref=True):
    """What one wound does to a side: save, damage, Feel No Pain and overkill in one table."""

    before: NDArray[np.intp]  # three columns of a list of moves between states
    after: NDArray[np.intp]
    chance: Floats
    means: Mapping[str, Floats]  # by metric, what the wound adds on average in each state
    states: int

    def matrix(self) -> Floats:
        """The moves between states. The means ride along as further states that only gain."""
        matrix = np.zeros((self.states + len(self.means),) * 2)
        matrix[self.before, self.after] = self.chance
        for column, means in enumerate(self.means.values(), self.states):
            matrix[: self.states, column] = means
            matrix[column, column] = 1
        return matrix


class Strike(Struct, frozen=True, gc=False):
    """Wounds in, a new state out: the packet lands once for each die of `pool`.

    No later step may use the pool.
    """

    side: Counter
    pool: Counter
    transition: WoundTransition
    line: int | None = None


Step = Roll | Read | Strike


class Side(Struct, frozen=True, eq=False):
    """What each state of a side comes to at the end. State 0 is unhurt."""

    states: int
    rows: Mapping[str, NDArray[Any]]  # by metric, its value in each state
    counts: Collection[str]  # the metrics that are reported with their distribution


class Plan(Struct, frozen=True, gc=False):
    sides: tuple[Side, ...]  # counter i holds the state of side i
    steps: tuple[Step, ...]
    tallied: tuple[str, ...]  # the metrics that steps add up; none is a side's metric


def counters_read(step: Step) -> list[Counter]:
    match step:
        case Roll():
            return [counter for counter in (step.pool, step.case) if counter is not None]
        case Read():
            return [step.side]
        case Strike():
            return [step.side, step.pool]
