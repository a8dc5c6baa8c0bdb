"""The cheapest sets of attacks, each in its best order, that reach a chance to destroy.

Sets grow by one attack a round. A set stops growing once it is enough, or costs more than the
dearest of the answers kept.
"""

from functools import partial, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mathhammer.analysis.transitions import CarryOver, commute
from mathhammer.engines.products import times
from mathhammer.plan import Floats

Integers = NDArray[np.int64]

_ORDERS_A_ROUND = 6_000  # all the orders of seven attacks; past that, each set keeps its best few
_ROUNDING = 1e-12
_PLACE_BITS = 23  # enough for all the steps of a round
_NO_KEY = np.iinfo(np.int64).max


class Answer(NamedTuple):
    cost: float
    chance: float
    order: tuple[int, ...]


class Search(NamedTuple):
    answers: list[Answer]  # cheapest first, and none holds another
    reached: bool  # otherwise the one answer is the likeliest there is
    exhaustive: bool


class _Runs(NamedTuple):
    """Sequences of attacks, all of one length."""

    sets: Integers  # as bits
    orders: NDArray[np.int8]
    states: Floats  # where each leaves the target


def search(carried: CarryOver, costs: Floats, wanted: float, keep: int) -> Search:
    matrices, dead = carried.matrices, carried.metrics["destroyed"]
    count, bits = len(matrices), 1 << np.arange(len(matrices))
    twins = np.array([_twin(at, matrices, costs) for at in range(count)])
    destroys, damages = (matrices @ dead).T, (matrices @ carried.metrics["damage"]).T
    any_order = commute(matrices)
    prices = reduce(lambda known, cost: np.append(known, known + cost), costs, np.zeros(1))

    runs = _Runs(np.zeros(1, np.int64), np.zeros((1, 0), np.int8), np.eye(1, len(dead)))
    enough: list[Answer] = []
    likeliest, exhaustive = Answer(0, -1, ()), True

    def answers_among(chosen: NDArray[np.bool_], most: int) -> list[Answer]:
        """Gives the cheapest sets of this round's chosen steps, each in its likeliest order."""
        (own,) = chosen.nonzero()
        own = own[_best_of_each(sets[own], chances[own], 1)]
        own = own[np.lexsort((-chances[own], prices[sets[own]]))[:most]]
        orders = ((*runs.orders[step // count].tolist(), int(step % count)) for step in steps[own])
        return list(map(Answer, prices[sets[own]].tolist(), chances[own].tolist(), orders))

    for _ in range(count):
        # A step is a run and one more attack, as its place in a table of the two.
        steps = np.flatnonzero(runs.sets[:, None] & (bits | twins) == twins)
        sets = (runs.sets[:, None] | bits).take(steps)
        chances = times(runs.states, destroys).take(steps)
        worth = _worth_trying(sets, prices, enough, keep)
        if (reached := worth & (chances >= wanted - _ROUNDING)).any():
            enough = sorted([*enough, *answers_among(reached, keep)], key=cheapest_first)[:keep]
            worth = ~reached & _worth_trying(sets, prices, enough, keep)
        if not worth.any():
            break
        if not enough:
            (answer,) = answers_among(chances == chances.max(), 1)
            if answer.chance > likeliest.chance + _ROUNDING or not answer.chance:
                likeliest = answer
        else:
            steps, sets = steps[worth], sets[worth]
        promise = times(runs.states, damages + destroys).take(steps)
        kept = _best_of_each(sets, promise, 1 if any_order else None)
        exhaustive &= any_order or len(kept) == len(steps)
        runs = _extended(runs, *np.divmod(steps[kept], count), matrices)
    answers = enough or [likeliest]
    if any_order:  # any order will do, so lead with the strongest: the rest may not be needed
        strongest = partial(sorted, key=lambda attack: -damages[0, attack])
        answers = [answer._replace(order=tuple(strongest(answer.order))) for answer in answers]
    return Search(answers, bool(enough), exhaustive)


def _twin(attack: int, matrices: Floats, costs: Floats) -> int:
    """Gives the bit of the last earlier attack that is just like this one, and so goes first."""
    for other in reversed(range(attack)):
        if costs[other] == costs[attack] and np.array_equal(matrices[other], matrices[attack]):
            return 1 << other
    return 0


def cheapest_first(answer: Answer) -> tuple[float, float]:
    return answer.cost, -answer.chance


def _worth_trying(
    sets: Integers, prices: Floats, enough: list[Answer], keep: int
) -> NDArray[np.bool_]:
    """Rules out the sets that hold an answer, or cost more than all the answers that are kept."""
    worth = prices[sets] <= enough[-1].cost if len(enough) == keep else np.ones(len(sets), bool)
    for answer in enough:
        own = sum(1 << attack for attack in answer.order)
        worth &= sets & own != own
    return worth


def _best_of_each(sets: Integers, scores: Floats, most: int | None) -> Integers:
    """Finds each set's highest scores: `most` of them, or as many as the round affords."""
    # A key holds the falling score and then the place, so the least key of a set tells both.
    falling = 0.5 * (1 - scores / (np.abs(scores).max() + 1))
    keys = (falling * 2**40).astype(np.int64) << _PLACE_BITS | np.arange(len(sets))
    least = np.full(sets.max() + 1, _NO_KEY)
    np.minimum.at(least, sets, keys)
    least = least[least < _NO_KEY]
    if (most := most or _ORDERS_A_ROUND // len(least)) <= 1:
        return least & (1 << _PLACE_BITS) - 1
    order = np.argsort(sets << 40 | keys >> _PLACE_BITS, kind="stable")
    (starts,) = np.nonzero(np.diff(sets[order], prepend=-1))
    rank = np.arange(len(order)) - np.repeat(starts, np.diff(starts, append=len(order)))
    return order[rank < most]


def _extended(runs: _Runs, run: Integers, attack: Integers, matrices: Floats) -> _Runs:
    """Adds an attack to each of these runs. They are sorted, so that each matrix serves a slice."""
    by_attack = np.argsort(attack.astype(np.int8), kind="stable")
    run, attack = run[by_attack], attack[by_attack]
    states, ends = runs.states.take(run, axis=0), np.searchsorted(attack, range(1, len(matrices)))
    for part, matrix in zip(np.split(states, ends), matrices, strict=True):
        part[:] = times(part, matrix)
    orders = np.column_stack((runs.orders.take(run, axis=0), attack.astype(np.int8)))
    return _Runs(runs.sets[run] | 1 << attack, orders, states)
