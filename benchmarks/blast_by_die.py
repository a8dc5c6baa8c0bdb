"""The baseline for blasts: a numba simulator that scatters each 7th edition marker for real.

It is as fair an opponent as `die_by_die`, whose generator it borrows, and likewise shares no code
with mathhammer. The target's models are all alike and have one wound.
"""

from collections.abc import Sequence
from math import cos, sin, sqrt, tau
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.die_by_die import METRICS, Counts, Estimate, Rng, _compiled, _die, _inlined

Points = NDArray[np.float64]  # a row of x and a row of y

DIRECTIONS = 1 << 30


class Salvo(NamedTuple):
    """Markers that are all aimed at 0,0, and the rolls that their hits need."""

    markers: int
    ballistic_skill: int
    reach: float  # the marker's radius plus a base's
    to_wound: int
    save: int  # 7 if the AP leaves none


def simulate(
    salvo: Salvo, centres: Sequence[tuple[float, float]], trials: int, seed: int = 0
) -> dict[str, Estimate]:
    """Fire the salvo `trials` times on one thread, and estimate each of the METRICS."""
    rng = tuple(np.random.SFC64(seed).state["state"]["state"])
    sums, squares = _play(salvo, np.array(centres, float).T.copy(), trials, rng)
    means = sums / trials
    variances = np.maximum(squares / trials - means**2, 0)
    return {
        metric: Estimate(float(mean), sqrt(variance / trials))
        for metric, mean, variance in zip(METRICS, means, variances, strict=True)
    }


@_inlined
def _scatter(rng: Rng, ballistic_skill: int) -> tuple[Rng, float, float]:
    """Where a marker lands. No die is rolled that could not move it."""
    rng, scatter_die = _die(rng, 6)
    if scatter_die <= 2:
        return rng, 0.0, 0.0
    rng, first = _die(rng, 6)
    rng, second = _die(rng, 6)
    distance = first + second - ballistic_skill
    if distance <= 0:
        return rng, 0.0, 0.0
    rng, arrow = _die(rng, DIRECTIONS)
    angle = arrow * (tau / DIRECTIONS)
    return rng, distance * cos(angle), distance * sin(angle)


@_inlined
def _models_under(x: float, y: float, reach: float, centres: Points) -> int:
    under = 0
    for model in range(centres.shape[1]):
        under += (centres[0, model] - x) ** 2 + (centres[1, model] - y) ** 2 < reach**2
    return under


@_inlined
def _successes(rng: Rng, dice: int, needed: int) -> tuple[Rng, int]:
    successes = 0
    for _ in range(dice if needed <= 6 else 0):
        rng, face = _die(rng, 6)
        successes += face >= needed
    return rng, successes


@_compiled
def _play(salvo: Salvo, centres: Points, trials: int, rng: Rng) -> tuple[Counts, Counts]:
    """The sum, and the sum of squares, of each of the METRICS over all the trials."""
    sums = np.zeros(len(METRICS), np.int64)
    squares = np.zeros(len(METRICS), np.int64)
    models = centres.shape[1]

    for _ in range(trials):
        hits = 0
        for _ in range(salvo.markers):
            rng, x, y = _scatter(rng, salvo.ballistic_skill)
            hits += _models_under(x, y, salvo.reach, centres)
        rng, wounds = _successes(rng, hits, salvo.to_wound)
        rng, saved = _successes(rng, wounds, salvo.save)
        slain = min(wounds - saved, models)

        for metric, figure in enumerate((hits, slain, slain, int(slain == models))):
            sums[metric] += figure
            squares[metric] += figure * figure

    return sums, squares
