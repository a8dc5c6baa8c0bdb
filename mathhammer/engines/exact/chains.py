"""Rolls in which no die affects another, solved all at once.

A die is worth a polynomial with a variable for each counter that is wanted at the end: the
coefficient of x²y is its chance of leaving two in the first and one in the second. Independent dice
multiply, so working back from the last roll gives the polynomial of the whole chain. It is worked
out at roots of unity, where multiplying is cheap, and a Fourier transform gives its coefficients.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from math import prod
from operator import mul
from typing import Any

import numpy as np
from msgspec import Struct

from mathhammer.engines.exact.joint import Joint
from mathhammer.engines.landings import bands_at
from mathhammer.plan import Counter, Floats, Odds, Roll, Step, Tally

_LARGEST = 1 << 15  # outcomes, however unlikely; for more, it pays to trim after each roll


class Chain(Struct, frozen=True):
    rolls: tuple[Roll, ...]
    case: Counter | None  # the one carried counter that picks any of their dice
    cases: range  # its values


def chain_at(steps: Sequence[Step], carried: Mapping[Counter, range]) -> Chain:
    """Takes the rolls that `steps` begin with, as long as they treat each die alike and apart."""
    rolls: list[Roll] = []
    case = None
    for at, step in enumerate(steps):
        if not (isinstance(step, Roll) and _is_independent(step, carried)):
            break
        if step.spend and bands_at(steps, at):
            break
        if step.case is not None:
            if step.case not in carried or case not in (None, step.case):
                break
            case = step.case
        rolls.append(step)
    return Chain(tuple(rolls), case, range(1) if case is None else carried[case])


def _is_independent(roll: Roll, carried: Collection[Counter]) -> bool:
    if roll.most is not None or roll.pool in carried or roll.into in carried:
        return False
    # A die that is spent must take only itself from the pool.
    return not roll.spend or (roll.pool is not None and max(map(len, roll.each)) == 2)


@lru_cache(maxsize=256)  # one weapon rolls alike against many targets
def rolled(chain: Chain, wanted: tuple[Counter, ...]) -> Joint | None:
    """Gives the wanted counters after the chain in each case, or None if they are too large."""
    axes = {counter: range(_most(chain, counter) + 1) for counter in wanted}
    if prod(map(len, axes.values())) * len(chain.cases) > _LARGEST:
        return None
    shape = [-(-len(values) // 8) * 8 for values in axes.values()]  # round sizes transform faster
    mass = _coefficients(_at_roots_of_unity(chain, wanted, shape), shape)
    # Rounding leaves noise of either sign where the chance is 0, so the lowest value measures it.
    mass[mass < max(-4 * np.minimum.reduce(mass, None), 1e-16)] = 0
    mass = mass[(slice(None), *(slice(len(values)) for values in axes.values()))]
    mass = mass / np.add.reduce(mass, tuple(range(1, mass.ndim)), keepdims=True)
    if chain.case is None:
        return Joint(axes, mass[0]).trimmed(*wanted)
    return Joint({chain.case: chain.cases, **axes}, mass).trimmed(*wanted)


def _at_roots_of_unity(chain: Chain, wanted: Sequence[Counter], shape: Sequence[int]) -> Any:
    """Evaluates the chain's polynomial, with an axis for the case and for each wanted counter."""
    half = [*shape[:-1], shape[-1] // 2 + 1]  # the other half mirrors it
    worth: dict[Counter | None, Any] = {}
    for axis, counter in enumerate(wanted):
        worth[counter] = _roots(shape[axis], half[axis], len(shape) - 1 - axis)
    for roll in reversed(chain.rolls):
        added, had = worth.get(roll.into, 1.0), worth.get(roll.pool)
        die: Any = roll.each[0] if roll.case is None else _by_case(roll, chain.cases, len(shape))
        if roll.spend:
            worth[roll.pool] = die[1] * added + (die[0] if had is None else die[0] * had)
        else:
            value = _polynomial(die, added) if roll.case is None else _horner(die, added)
            worth[roll.pool] = value if had is None else had * value
    values = np.empty((len(chain.cases), *half), complex)
    values[...] = worth.get(None, 1.0)
    return values


@lru_cache(maxsize=64)
def _roots(size: int, count: int, later_axes: int) -> Any:
    return np.exp(np.arange(count) * (-2j * np.pi / size)).reshape(-1, *[1] * later_axes)


def _coefficients(values: Any, shape: Sequence[int]) -> Floats:
    """`np.fft.irfftn` over all axes but the first, which takes longer to call than to do."""
    for axis in range(1, len(shape)):
        values = np.fft.ifft(values, axis=axis)
    return np.fft.irfft(values, shape[-1])


def _by_case(roll: Roll, cases: range, axes: int) -> Floats:
    """Gives the die's chances, by outcome and case, followed by so many axes of length 1."""
    faces = max(map(len, roll.each))
    dice = [die + (0.0,) * (faces - len(die)) for die in roll.each[cases.start : cases.stop]]
    return np.array(dice).T.reshape(faces, len(cases), *[1] * axes)


def tallies(chain: Chain, chances: Sequence[float]) -> dict[Tally, float]:
    """Returns the means of the chain's tallies, given the chance of each case."""
    tallied: dict[Tally, float] = defaultdict(float)
    for case, chance in zip(chain.cases, chances, strict=True):
        for roll, mean in zip(chain.rolls, _means_added(chain, case), strict=True):
            if roll.tally:
                tallied[roll.tally] += chance * mean
    return tallied


def _means_added(chain: Chain, case: int) -> list[float]:
    means: dict[Counter | None, float] = defaultdict(float, {None: 1.0})
    added = []
    for roll in chain.rolls:
        die = roll.each[0 if roll.case is None else case]
        added.append(mean := means[roll.pool] * sum(map(mul, die, range(len(die)))))
        means[roll.into] += mean
        if roll.spend:
            means[roll.pool] -= mean
    return added


def _most(chain: Chain, counter: Counter) -> int:
    """The polynomial's degree: the most that the chain can leave in `counter`."""
    most: dict[Counter | None, int] = defaultdict(int, {counter: 1})
    for roll in reversed(chain.rolls):
        added = most[roll.into] * (max(map(len, roll.each)) - 1)
        most[roll.pool] = max(most[roll.pool], added) if roll.spend else most[roll.pool] + added
    return most[None]


def _polynomial(die: Odds, x: Any) -> Any:
    """Sums each chance times x to the power of its outcome."""
    if die[-1] == 1:
        return _power(x, len(die) - 1)
    lowest = next(value for value, chance in enumerate(die) if chance)
    total = _horner(die[lowest:], x)
    return total * _power(x, lowest) if lowest else total


def _horner(coefficients: Any, x: Any) -> Any:
    total = coefficients[-1]
    for coefficient in coefficients[-2::-1]:
        total = total * x + coefficient
    return total


def _power(x: Any, exponent: int) -> Any:
    """Squares whole arrays, which is several times quicker than numpy's complex power."""
    if exponent < 2:
        return x if exponent else 1.0
    even = _power(x * x, exponent // 2)
    return even * x if exponent % 2 else even
