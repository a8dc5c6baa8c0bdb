"""Strikes, applied to a joint distribution of counters.

A matrix has a column for each state and then one for each mean, and so has the side's new axis.
"""

from collections.abc import Callable, Collection
from functools import partial

import numpy as np

from mathhammer.engines.exact.joint import Joint
from mathhammer.engines.landings import landed, landings
from mathhammer.plan import Counter, Floats

Land = Callable[[Floats, range], Floats]  # rows of chances, to those rows after each size of pool


def struck(
    carried: Joint,
    pending: Joint,
    side: Counter,
    pool: Counter,
    matrix: Floats,
    live: Collection[Counter],
) -> Joint:
    """Returns the `live` counters of both tables together, once each die of the pool has landed."""
    if pool not in carried.axes:
        land = partial(_landings_of, matrix)
        return struck_by_pending(carried, pending, side, pool, land, len(matrix), live)
    carried = carried.times(pending, {*live, pool})
    others = [counter for counter in carried.axes if counter not in (pool, side)]
    axes, rows = _spread_out(carried, (pool, *others), side, len(matrix))
    counts = axes[pool]
    rows = rows.reshape(len(counts), -1, len(matrix))
    if pool in live:
        return Joint.shaped(axes, _each_its_own(rows, matrix, counts))
    del axes[pool]
    return Joint.shaped(axes, _all_landed(rows, matrix, counts))


def struck_by_pending(
    carried: Joint,
    pending: Joint,
    side: Counter,
    pool: Counter,
    land: Land,
    columns: int,
    live: Collection[Counter],
) -> Joint:
    """Land every size of pool on the carried table, and weigh them by the pending one."""
    carried = carried.keeping({*live, *pending.axes})
    pending = pending.arranged({**pending.axes, pool: None})
    others = tuple(counter for counter in carried.axes if counter != side)
    axes, rows = _spread_out(carried, others, side, columns)
    counts = pending.axes[pool]
    return Joint.shaped({pool: counts, **axes}, land(rows, counts)).times(pending, live)


def _landings_of(matrix: Floats, rows: Floats, counts: range) -> Floats:
    return landings(rows, matrix, counts)


def _spread_out(
    carried: Joint, others: tuple[Counter, ...], side: Counter, columns: int
) -> tuple[dict[Counter, range], Floats]:
    """Returns the table's axes, and the table as a matrix with all the side's columns."""
    table = carried.arranged((*others, side))
    axes, mass = table.axes, table.mass
    states = axes[side]
    rows = np.zeros((mass.size // len(states), columns))
    rows[:, states.start : states.stop] = mass.reshape(len(rows), -1)
    return {**axes, side: range(columns)}, rows


def _all_landed(waiting: Floats, matrix: Floats, counts: range) -> Floats:
    """Sums each `waiting[i]` after `counts[i]` landings.

    By Horner's rule: the largest pools start first, and smaller ones join on the way.
    """
    rows: Floats = waiting[-1]
    for count in reversed(range(counts.stop - 1)):
        rows = landed(rows, matrix)
        if count >= counts.start:
            rows += waiting[count - counts.start]
    return rows


def _each_its_own(rows: Floats, matrix: Floats, counts: range) -> Floats:
    """`rows[i]` after `counts[i]` landings: die by die for few rows, or else by powers."""
    if rows.shape[1] * len(counts) < 2 * len(matrix):
        for die in range(counts[-1]):
            more = rows[max(0, die + 1 - counts.start) :]
            more[:] = landed(more.reshape(-1, len(matrix)), matrix).reshape(more.shape)
        return rows
    power = np.linalg.matrix_power(matrix, counts.start)
    for layer in rows:
        layer[:] = landed(layer, power)
        power = landed(power, matrix)
    return rows
