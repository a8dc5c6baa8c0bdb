"""Rolls and Reads, applied to a joint distribution of counters."""

from collections.abc import Collection

import numpy as np

from mathhammer.engines.exact import budget
from mathhammer.engines.exact.joint import Joint
from mathhammer.engines.pools import roll_totals
from mathhammer.plan import Counter, Read, Roll

_ADDED = Counter(-1)  # the axis of a step's result, until it is added to its counter


def inputs(roll: Roll) -> list[Counter]:
    return [counter for counter in (roll.case, roll.pool) if counter is not None]


def pool_sizes(roll: Roll, joint: Joint) -> range:
    return range(1, 2) if roll.pool is None else joint.values(roll.pool)


def changes(roll: Roll, counters: Collection[Counter]) -> bool:
    return roll.into in counters or (roll.spend and roll.pool in counters)


def given(pending: Joint, carried: Joint, roll: Roll) -> Joint:
    """Repeats the pending dice for each value of those of the roll's inputs that are carried."""
    for counter in inputs(roll):
        if counter in carried.axes and counter not in pending.axes:
            values = carried.axes[counter]
            mass = np.broadcast_to(pending.mass, (len(values), *pending.mass.shape))
            pending = Joint({counter: values, **pending.axes}, mass)
    return pending


def mean_added(joint: Joint, roll: Roll) -> float:
    cases, pools = joint.values(roll.case), pool_sizes(roll, joint)
    per_die = np.array([np.dot(roll.each[case], range(len(roll.each[case]))) for case in cases])
    dice = np.minimum(pools, roll.most or pools[-1])
    chances = joint.keeping(inputs(roll)).arranged(inputs(roll)).mass
    return float(per_die @ chances.reshape(len(cases), -1) @ dice)


def rolled(joint: Joint, roll: Roll, live: Collection[Counter]) -> Joint:
    """Returns the distribution of the `live` counters after the roll."""
    pool, die = roll.pool, roll.each[0]
    if pool is not None and roll.case is None and roll.most is None and die[-1] == 1:
        return _moved(joint, roll, pool, live)

    totals = _totals(joint, roll)
    size = len(totals.axes[_ADDED]) * joint.keeping(live).mass.size
    if (
        size > budget.COMFORTABLE
        and pool is not None
        and pool in live
        and len(joint.values(pool)) > 1
    ):
        budget.check(size=size // len(joint.values(roll.into)))
        low, high = (rolled(half, roll, live) for half in joint.halves(pool))
        return low.plus(high)
    budget.check(size=size)

    joint = joint.times(totals, {*live, _ADDED})
    if roll.spend and pool is not None and pool in live:
        joint = joint.shifted(pool, _ADDED, -1, keep=True).trimmed(pool)
    return _added(joint, roll.into).keeping(live).trimmed(roll.into)


def read(carried: Joint, step: Read) -> Joint:
    states = carried.values(step.side)
    values = np.array(step.values[states.start : states.stop])
    added = range(values.min(), values.max() + 1)
    picks = Joint({step.side: states, _ADDED: added}, (values[:, None] == added).astype(float))
    return _added(carried.times(picks, {*carried.axes, _ADDED}), step.into)


def _moved(joint: Joint, roll: Roll, pool: Counter, live: Collection[Counter]) -> Joint:
    """Makes a roll that leaves nothing to chance, since every die adds the same."""
    factor = len(roll.each[0]) - 1
    keep = pool in live and not (roll.spend and factor)
    had, dice = len(joint.values(roll.into)), len(joint.values(pool))
    budget.check(size=joint.mass.size // had // (1 if keep else dice) * (had + factor * dice))
    return joint.shifted(roll.into, pool, factor, keep=keep).keeping(live).trimmed(roll.into)


def _totals(joint: Joint, roll: Roll) -> Joint:
    """Returns the chances of what the roll adds, given its inputs."""
    cases = joint.values(roll.case)
    dice = roll.each[cases.start : cases.stop]
    first, chances = roll_totals(dice, pool_sizes(roll, joint), roll.most)
    axes = {counter: joint.values(counter) for counter in inputs(roll)}
    axes[_ADDED] = range(first, first + chances.shape[-1])
    return Joint.shaped(axes, chances).trimmed(_ADDED)


def _added(joint: Joint, into: Counter) -> Joint:
    if into in joint.axes:
        return joint.shifted(into, _ADDED, 1, keep=False)
    return joint.renamed(_ADDED, into)
