"""What a plan gains if each unit aims afresh, once it has seen the dice of those before it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, islice, permutations, product
from math import prod
from typing import NamedTuple

import numpy as np

from mathhammer.analysis.allocate.army import Army
from mathhammer.analysis.allocate.attackers import left_alone, single_uses
from mathhammer.analysis.allocate.search import every_way
from mathhammer.analysis.allocate.tables import GAIN, Shots, Tables, by_target, by_unit
from mathhammer.analysis.allocate.volleys import Volleys
from mathhammer.analysis.transitions import carry_over
from mathhammer.engines.sampling import Progress, Sampling
from mathhammer.plan import Floats
from mathhammer.results.attack import Metric

TURNS = 4_000
_MOST_WAYS = 1_000  # for all the units of a small case to aim, each order of weapons counting
_MOST_WORK = 2e9  # multiplications for a small case: about half a second
_A_PRODUCT = 30_000  # multiplications that take as long as asking numpy for one product


class Policy(NamedTuple):
    gain: float  # over the fixed plan
    opening: Shots  # of the unit that goes first


def best_policy(army: Army, tables: Tables, plan: Shots) -> Policy | None:
    """Solves a small case, for every choice of unit and targets after every roll of the dice.

    Returns None if the case is too large.
    """
    targets = tables.targets_of(chain(*tables.units.values()))
    sizes = [len(tables.scores[target]) for target in targets]
    a_way = 2 ** len(tables.units) * (prod(sizes) * (max(sizes, default=0) + 8) + _A_PRODUCT)
    room, ways = int(min(_MOST_WAYS, _MOST_WORK / a_way)), {}
    for unit, groups in tables.units.items():
        if (aims := every_way(tables, groups, room)) is None:
            return None
        ways[unit] = list(islice(chain(*(_orders(way) for way in aims)), room + 1))
        if (room := room - len(ways[unit])) < 0:
            return None
    planned = by_unit(tables, plan)
    matrices = _whole_attacks(army, tables, [*planned, *chain(*ways.values())])

    def before(way: Shots, worths: Floats) -> Floats:
        for target, matrix in matrices[way].items():
            axis = targets.index(target)
            rows = worths.reshape(prod(sizes[:axis]), sizes[axis], -1)
            worths = rows[..., 0].dot(matrix.T) if rows.shape[2] == 1 else matrix @ rows
        return worths.ravel()

    def choices(left: frozenset[int]) -> list[tuple[Shots, frozenset[int]]]:
        shooting = [unit for unit in left if not army.attackers[unit].is_melee]
        return [(way, left - {unit}) for unit in shooting or left for way in ways[unit]]

    @cache
    def worth(left: frozenset[int]) -> Floats:
        """Gives the worth of each joint state of the targets, with these units yet to act."""
        if not left:
            return np.ravel(sum(np.ix_(*(tables.scores[target] for target in targets))))
        best = np.zeros(prod(sizes))
        for way, rest in choices(left):
            np.maximum(best, before(way, worth(rest)), out=best)
        return best

    fixed = worth(frozenset())
    for way in reversed(planned):
        fixed = before(way, fixed)
    rated = {way: float(before(way, worth(rest))[0]) for way, rest in choices(frozenset(ways))}
    if not (planned and rated):
        return Policy(0, ())
    best = max(rated, key=rated.__getitem__)
    # The plan's own opening stands unless another is worth the trouble.
    is_better = rated[best] - rated.get(planned[0], 0) > tables.trifle(fixed[0]) + GAIN
    return Policy(max(rated[best] - fixed[0], 0), best if is_better else planned[0])


def _orders(way: Shots) -> Iterator[Shots]:
    """Yields the orders of a unit's shots that differ at some target."""
    for each in product(*map(permutations, by_target(way).values())):
        yield tuple(chain(*each))


def _whole_attacks(
    army: Army, tables: Tables, ways: Sequence[Shots]
) -> Mapping[Shots, Mapping[int, Floats]]:
    """Tabulates each way at each of its targets, with all that the unit's weapons do together."""

    @cache
    def matrix(shots: Shots, has_dice: bool) -> Floats:
        if not (army.is_modern and (shots[1:] or has_dice)):
            return tables.matrix(shots[0])
        target = shots[0].target
        attack = army.alone(shots, target, has_dice=has_dice)
        return np.asarray(carry_over([left_alone(army.targets[target]), attack]).matrices[1])

    def of_way(way: Shots) -> Mapping[int, Floats]:
        volleys, unit = by_target(way), army.attackers[tables.groups[way[0].group].unit].unit
        main = tables.main_targets(way)[None] if single_uses(unit) else None
        return {target: matrix(shots, target == main) for target, shots in volleys.items()}

    return {way: of_way(way) for way in ways}


def gain_by_playing(
    tables: Tables,
    volleys: Mapping[int, Volleys],
    plan: Shots,
    sampling: Sampling,
    progress: Progress,
) -> Metric:
    """Plays turns in which each unit supposes that the later ones will keep to the plan.

    A turn counts what each change of aim is expected to gain, rather than what the dice then give.
    The mean is the same, the error is far smaller, and no turn counts less than the fixed plan.
    """
    from mathhammer.engines.simulation.adaptive import Options, play_turns

    worths, units, made = tables.worths_after(plan), [], 0
    for own in by_unit(tables, plan):
        unit, made = volleys[tables.groups[own[0].group].unit], made + len(own)
        after, aimed = worths[made - 1], by_target(own)
        units.append(
            Options(
                unit.shape,
                unit.stacks,
                {t: unit.before(t, after[t][None])[:, 0] for t in unit.stacks},
                {t: tables.chained(shots, t) for t, shots in aimed.items()},
            )
        )
    fee = tables.trifle(tables.total(plan)) if tables.splits > 1 else np.inf
    return play_turns([len(scores) for scores in tables.scores], units, fee, sampling, progress)
