"""Plays whole turns in which each unit picks its targets after seeing the dice before it."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from mathhammer.engines.estimates import standard_error
from mathhammer.engines.native.loading import load_kernel
from mathhammer.engines.sampling import Progress, Sampling
from mathhammer.plan import Floats
from mathhammer.results.attack import Metric

_CHUNK = 1 << 14  # turns


class Options(Struct, frozen=True):
    """What one unit may do: fire a volley at one target, and its other weapons at another.

    A volley's number has a digit for each rack of weapons, which picks one of the rack's matrices.
    The nth volley from the end has all the weapons that the nth lacks. Each mapping is by target.
    """

    digits: tuple[int, ...]  # how many values each has
    stacks: Mapping[int, Sequence[Floats]]  # for each rack, [digit, state before, state after]
    worths: Mapping[int, Floats]  # [volley, state before it], by the end of the turn
    planned: Mapping[int, Floats]  # the matrices of what it does unless a volley is better


def play_turns(
    sizes: Sequence[int],
    units: Sequence[Options],
    fee: float,
    sampling: Sampling,
    progress: Progress,
) -> Metric:
    """Gives the mean of what the changes of aim gain. A second target must gain the `fee`.

    `sizes` holds each target's number of states.
    """
    kernel, random = load_kernel(), np.random.default_rng(sampling.seed)
    packed = [_packed(sizes, unit) for unit in units]
    total = squares = 0.0
    for done in range(0, sampling.trials, _CHUNK):
        turns = min(_CHUNK, sampling.trials - done)
        states, gains = np.zeros((turns, len(sizes)), np.int64), np.zeros(turns)
        for targets, digits, ratings, matrices in packed:
            dice = random.random((turns, len(targets)))
            kernel.call(
                "play_unit",
                *(turns, states, len(sizes), dice, gains),
                *(targets, len(targets), digits, len(digits), ratings, len(ratings)),
                *(matrices, len(matrices), np.array([fee])),
            )
        total, squares = total + float(gains.sum()), squares + float(gains.dot(gains))
    mean = total / sampling.trials
    return Metric(mean, standard_error(squares / sampling.trials - mean**2, sampling.trials))


def _packed(sizes: Sequence[int], unit: Options) -> tuple[NDArray[Any], ...]:
    """Lays the unit's tables end to end, as `aiming.play_unit` takes them."""
    targets, ratings, matrices, rows, start = [], [], [], 0, 0
    for target, worths in unit.worths.items():
        size = sizes[target]
        planned = unit.planned.get(target, np.eye(size))
        ratings.append((np.vstack((worths, planned.dot(worths[0]))) - worths[0]).T)
        matrices += [planned.ravel(), *(stack.ravel() for stack in unit.stacks[target])]
        targets.append((target, size, rows, start, target in unit.planned))
        rows, start = rows + size, start + (1 + sum(unit.digits)) * size**2
    whole = np.array(targets, np.int64), np.array(unit.digits, np.int64)
    return *whole, np.ascontiguousarray(np.vstack(ratings)), np.concatenate(matrices)
