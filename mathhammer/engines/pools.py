"""The odds of a whole pool of dice, from the odds of one."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mathhammer import limits
from mathhammer.errors import TooLargeError
from mathhammer.plan import Floats, Odds

_VANISHING = 1e-18
_CACHED_POOL = 256  # larger tables are too big to keep


class Totals(NamedTuple):
    """`chances[..., j]` is the chance of a total of `first + j`."""

    first: int
    chances: Floats


def roll_totals(dice: Sequence[Odds], pools: range, most: int | None) -> Totals:
    """Tabulates what a Roll adds, by which of the dice it is, size of pool and total."""
    rolled = pools if most is None else range(min(pools[0], most), min(pools[-1], most) + 1)
    first, chances = _stacked([pool_totals(die, rolled) for die in dice])
    if most is not None:
        chances = chances[:, np.minimum(pools, most) - rolled[0]]
    return Totals(first, chances)


def pool_totals(die: Odds, pools: range) -> Totals:
    """Tabulates the total of like dice, by size of pool and total."""
    return (_cached_totals if pools[-1] <= _CACHED_POOL else _totals)(die, pools)


def _totals(die: Odds, pools: range) -> Totals:
    mean = sum(value * chance for value, chance in enumerate(die))
    if max(mean, 1) * pools[-1] > limits.POOL:
        raise TooLargeError(
            f"this attack could put more than {limits.POOL:,} dice in one pool. Use fewer weapons."
        )
    if len(die) == 2 and 0 < die[1] < 1:
        return _binomial(die[1], pools)
    return _convolved(np.array(die), pools)


_cached_totals = lru_cache(maxsize=256)(_totals)


def _binomial(chance: float, pools: range) -> Totals:
    # Beyond this many standard deviations nothing is left that a float could add to 1.
    reach = 9 * (pools[-1] * chance * (1 - chance)) ** 0.5 + 15
    first = max(0, int(pools[0] * chance - reach))
    last = min(pools[-1], int(pools[-1] * chance + reach))
    log_factorial = np.concatenate(([0.0], np.log(np.arange(1, pools[-1] + 1)).cumsum()))
    dice = np.arange(pools.start, pools.stop)[:, None]
    passed = np.arange(first, last + 1)
    failed = dice - passed
    logs = log_factorial[dice] - log_factorial[passed] - log_factorial[np.abs(failed)]
    logs += passed * np.log(chance) + failed * np.log1p(-chance)
    chances = np.exp(logs, where=failed >= 0, out=np.zeros_like(logs))
    return Totals(first, chances / chances.sum(axis=1, keepdims=True))


def _convolved(die: Floats, pools: range) -> Totals:
    rows = []
    first, chances = 0, np.ones(1)
    for dice in range(pools.stop):
        if dice in pools:
            rows.append(Totals(first, chances))
        chances = np.convolve(chances, die)
        if chances[0] < _VANISHING or chances[-1] < _VANISHING:
            (likely,) = np.nonzero(chances >= _VANISHING)
            first, chances = first + int(likely[0]), chances[likely[0] : likely[-1] + 1]
    return _stacked(rows)


def _stacked(tables: list[Totals]) -> Totals:
    """Several tables under a new first axis, with their totals lined up."""
    if len(tables) == 1:
        return Totals(tables[0].first, tables[0].chances[None])
    first = min(table.first for table in tables)
    stop = max(table.first + table.chances.shape[-1] for table in tables)
    stack = np.zeros((len(tables), *tables[0].chances.shape[:-1], stop - first))
    for layer, table in zip(stack, tables, strict=True):
        start = table.first - first
        layer[..., start : start + table.chances.shape[-1]] = table.chances
    return Totals(first, stack)
