"""What a step will cost the exact engine, and how to halve one that is too big for memory."""

from collections.abc import Collection
from math import prod

from mathhammer.engines.exact import budget, rolling
from mathhammer.engines.exact.joint import Joint
from mathhammer.engines.landings import Bands
from mathhammer.plan import Counter, Read, Roll, Step, Strike

_NEGLIGIBLE = 1e-16  # a half with less chance than this is not followed
_SPREAD = 6  # n dice that each add 0 or 1 have about this many likely totals, times the root of n
_GROWTH = 8  # of the pending dice in one roll, to split them in good time


def of_step(
    step: Step | Bands, carried: Joint, pending: Joint, live: Collection[Counter]
) -> tuple[int, float]:
    """Estimates the numbers in the step's largest table, and the work of making it."""
    dice = prod(
        len(values) for counter, values in pending.axes.items() if counter not in carried.axes
    )
    match step:
        case Read():
            size = carried.mass.size * (max(step.values) - min(step.values) + 1)
        case Roll() if rolling.changes(step, carried.axes):
            pools = rolling.pool_sizes(step, carried if step.pool in carried.axes else pending)
            faces = max(map(len, step.each))
            size = (
                carried.mass.size * dice * min(pools[-1] * (faces - 1) + 1, 4 * len(pools) * faces)
            )
        case Roll():
            size = pending.mass.size * (_GROWTH if pending.mass.size > dice else 1)
            return size, _work_of_rolling(step, carried, pending, kept=step.pool in live)
        case Strike():
            return _of_strike(step, carried, pending, dice, kept=step.pool in live)
        case Bands(rest=rest):
            size, work = _of_strike(rest, carried, pending, dice, kept=False)
            most = pending.values(rest.pool).stop
            table = _rows(carried, rest) * rest.transition.states * most
            bands = len(step.dealt) * budget.work(table * most / 2, rest.transition.states)
            return max(size, table), work + bands
    return size, budget.work(size)


def _work_of_rolling(roll: Roll, carried: Joint, pending: Joint, *, kept: bool) -> float:
    pending = rolling.given(pending, carried, roll)
    pools, die = rolling.pool_sizes(roll, pending), max(roll.each, key=len)
    if die[-1] == 1:
        return budget.work(pending.mass.size)
    dice = min(pools[-1], roll.most or pools[-1])
    totals = (len(die) - 1) * min(dice, _SPREAD * dice**0.5 + len(pools) / 2) + 1
    if kept:
        return budget.work(pending.mass.size * totals)
    return budget.work(pending.mass.size / len(pools) * totals, len(pools))


def _of_strike(
    strike: Strike, carried: Joint, pending: Joint, dice: int, *, kept: bool
) -> tuple[int, float]:
    states = strike.transition.states
    if strike.pool in carried.axes:
        counts = carried.axes[strike.pool]
        rows = _rows(carried, strike) // len(counts) * dice
        size = rows * len(counts) * states
        moved = min(rows * counts.stop, rows + states) * len(counts) if kept else rows * counts.stop
    else:
        counts = pending.values(strike.pool)
        rows = _rows(carried, strike)
        size = rows * states * max(len(counts), dice if kept else dice // len(counts))
        moved = rows * counts.stop
    return size, budget.work(size) + budget.work(moved * states, states)


def _rows(carried: Joint, strike: Strike) -> int:
    return carried.mass.size // len(carried.values(strike.side))


def halves(step: Step | Bands, carried: Joint, pending: Joint) -> list[tuple[Joint, Joint]]:
    """Pairs of tables that add up to these, the likelier first; none, if that saves nothing."""
    match step:
        case Bands(rest=strike) | (Strike() as strike):
            fixed = {strike.side, strike.pool}
            in_carried, in_pending = carried.axes.keys() - fixed, pending.axes.keys() - fixed
        case Roll() if not rolling.changes(step, carried.axes):
            in_carried, in_pending = carried.axes.keys() & pending.axes.keys(), set()
        case _:
            in_carried, in_pending = set(carried.axes), set()
    if (along := _longest(carried, in_carried)) is not None:
        parts = [_narrowed(half, pending) for half in carried.halves(along)]
    elif (along := _longest(pending, in_pending - carried.axes.keys())) is not None:
        parts = [(carried, half) for half in pending.halves(along)]
    else:
        return []
    first, second = sorted(parts, key=_chance, reverse=True)
    return [first, second] if _chance(second) > _NEGLIGIBLE else [first]


def _longest(joint: Joint, among: Collection[Counter]) -> Counter | None:
    axes = [counter for counter in joint.axes if counter in among and len(joint.axes[counter]) > 1]
    return max(axes, key=lambda counter: len(joint.axes[counter]), default=None)


def _narrowed(carried: Joint, pending: Joint) -> tuple[Joint, Joint]:
    """Returns a part of the carried table, and as much of the pending one as it calls for."""
    carried = carried.trimmed(*carried.axes)
    for counter in carried.axes.keys() & pending.axes.keys():
        pending = pending.within(counter, carried.axes[counter])
    return carried, pending


def _chance(part: tuple[Joint, Joint]) -> float:
    carried, pending = part
    return float(carried.times(pending, ()).mass)
