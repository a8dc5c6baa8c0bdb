"""The kernel's part in an adaptive turn: one unit aims and attacks, in each of many turns."""

import math

from numba import carray
from numpy import float64, int64
from numpy.typing import NDArray

from mathhammer.engines.simulation.kernel import Pointer, compiled

Floats = NDArray[float64]
Integers = NDArray[int64]

# The columns of `targets`: its place among all the targets, its number of states, its first row of
# ratings, where its matrices start, and whether the plan has the unit attack it.
_PLACE, _STATES, _ROW, _MATRICES, _PLANNED = range(5)
_ROUNDING = 1e-12


def play_unit(
    turns: int,
    states_at: Pointer,
    state_count: int,
    dice_at: Pointer,
    gains_at: Pointer,
    targets_at: Pointer,
    target_count: int,
    digits_at: Pointer,
    digit_count: int,
    ratings_at: Pointer,
    rating_count: int,
    matrices_at: Pointer,
    matrix_count: int,
    fee_at: Pointer,
) -> None:
    """Moves each turn's states on, and adds to its gain what a change of aim is expected to make.

    A row of ratings is for one state of one target: what each volley gains, and then the plan.
    A target's matrices are the plan's, and then those of each rack.
    """
    states = carray(states_at, (turns, state_count), int64)
    dice, gains = carray(dice_at, (turns, target_count), float64), carray(gains_at, turns, float64)
    targets = carray(targets_at, (target_count, 5), int64)
    digits, volleys = carray(digits_at, digit_count, int64), 1
    for values in digits:
        volleys *= values
    ratings = carray(ratings_at, (rating_count, volleys + 1), float64)
    matrices, fee = carray(matrices_at, matrix_count, float64), carray(fee_at, 1, float64)[0]

    for turn in range(turns):
        state, planned, aims = states[turn], 0.0, 0
        for target in targets:
            planned += ratings[_row(target, state), volleys]
            aims += target[_PLANNED]
        first, second, volley, best = _best_aim(targets, state, ratings, volleys - 1, fee)
        splits = volley != volleys - 1
        lead = best - planned
        if lead > _ROUNDING and (lead > fee or aims > 1 or not splits):
            gains[turn] += lead
            _fire(targets[second], state, matrices, digits, volley, volleys, dice[turn, second])
            if splits:
                rest = volleys - 1 - volley
                _fire(targets[first], state, matrices, digits, rest, volleys, dice[turn, first])
        else:
            for at in range(target_count):
                if targets[at, _PLANNED]:
                    _land(targets[at], state, matrices, 0, dice[turn, at])


@compiled
def _row(target: Integers, state: Integers) -> int:
    return int(target[_ROW] + state[target[_PLACE]])


@compiled
def _best_aim(
    targets: Integers, state: Integers, ratings: Floats, whole: int, fee: float
) -> tuple[int, int, int, float]:
    """Returns two targets, the second's volley, and the gain. The first gets the rest."""
    second, most = _best_target(targets, state, ratings, whole)
    volley, bar = whole, most + fee
    for some in range(1, whole):
        rest = -math.inf  # the most that the other weapons gain at an earlier target
        for at in range(len(targets)):
            row = _row(targets[at], state)
            gain = rest + ratings[row, some]
            if gain > bar:
                second, volley, most, bar = at, some, gain, gain
            rest = max(rest, ratings[row, whole - some])
    first, _ = _best_target(targets[:second], state, ratings, whole - volley)
    return first, second, volley, most


@compiled
def _best_target(
    targets: Integers, state: Integers, ratings: Floats, volley: int
) -> tuple[int, float]:
    best, most = 0, -math.inf
    for at in range(len(targets)):
        gain = ratings[_row(targets[at], state), volley]
        if gain > most:
            best, most = at, gain
    return best, most


@compiled
def _fire(
    target: Integers,
    state: Integers,
    matrices: Floats,
    digits: Integers,
    volley: int,
    volleys: int,
    die: float,
) -> None:
    rack = 1
    for values in digits:
        volleys //= values
        digit = volley // volleys % values
        if digit:
            die = _land(target, state, matrices, rack + digit, die)
        rack += values


@compiled
def _land(target: Integers, state: Integers, matrices: Floats, matrix: int, die: float) -> float:
    """Draws the target's next state. Where the die fell within that chance is the next die."""
    size = target[_STATES]
    start = target[_MATRICES] + (matrix * size + state[target[_PLACE]]) * size
    for after in range(size):
        chance = matrices[start + after]
        if chance > 0:
            state[target[_PLACE]] = after
            if die < chance:
                return float(die / chance)
            die -= chance
    return 0.5  # rounding left the chances short of 1
