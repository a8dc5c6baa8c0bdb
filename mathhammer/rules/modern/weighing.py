"""Choices that an estimate makes well enough: the order of a unit's pools, and its best armed."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from math import ceil

import numpy as np

from mathhammer.plan import Floats
from mathhammer.rules.modern.blows import Fates
from mathhammer.rules.modern.line_odds import LineOdds
from mathhammer.rules.modern.pool import Pool
from mathhammer.rules.modern.target import Target
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.states import States

_MOST_WOUNDS = 80  # of a target, past which the heaviest blows simply go first
_EVERY_ORDER = 3  # pools; with more, neighbours change places for as long as that gains
_TRIFLE = 1.0002


def mean_damage(each: LineOdds, target: Target) -> float:
    """Estimates what one weapon deals to a fresh model of the target."""
    total = 0.0
    for fates, wounds in _wounds(each, odds.mean(each.attacks[0].each(target.size))):
        total += wounds * fates.fails(target.whole) * _cost_of_one(fates, target)
    return total


def _cost_of_one(fates: Fates, target: Target) -> float:
    first = fates.first(target.whole)
    full = target.ranks.wounds[first]
    return sum(min(dealt, full) * chance for dealt, chance in enumerate(fates.damage[first].dealt))


def _wounds(each: LineOdds, attacks: float) -> Iterator[tuple[Fates, float]]:
    """Gives the mean number of wounds in each stream."""
    hit, then = each.hit.test, each.after_hit
    wound, plain, critical = then.wound.test, then.plain, then.critical
    automatic = attacks * hit.criticals * each.lethal
    rolled = attacks * (hit.passes + hit.criticals * odds.mean(each.bonus.sustained)) - automatic
    if critical is plain:
        yield plain, automatic + rolled * wound.passes
    else:
        yield plain, automatic + rolled * (wound.passes - wound.criticals)
        yield critical, rolled * wound.criticals


def in_best_order(pools: list[Pool], target: Target, metric: str) -> list[Pool]:
    """Orders the pools so that least damage is lost. It returns the same list if that is best."""
    damages = {pool.first.after_hit.plain.damage[0].dealt for pool in pools}
    if target.size == 1 or len(damages) == 1 or max(target.ranks.wounds) == 1:
        return pools
    written = tuple(range(len(pools)))
    costs = [_cost_of_one(pool.first.after_hit.plain, target) for pool in pools]
    best = tuple(sorted(written, key=lambda at: -costs[at]))
    if sum(model.count * model.wounds for model in target.models) <= _MOST_WOUNDS:
        best = _searched(pools, target, metric, best)
    return pools if best == written else [pools[at] for at in best]


def _searched(
    pools: Sequence[Pool], target: Target, metric: str, start: tuple[int, ...]
) -> tuple[int, ...]:
    ranks, states = target.ranks, States(target.ranks, (), "")
    streams = [list(_wounds(pool.first, _attacks(pool, target))) for pool in pools]
    for own in streams:
        for fates, _ in own:
            states.add(fates.plain_blow)
    worth = np.array(states.space.values(ranks.damage), float)
    if counted := {"slain": ranks.slain, "destroyed": ranks.destroyed, **target.reports}.get(
        metric
    ):
        worth = np.array(states.space.values(counted)) + 1e-6 * worth
    tables = [
        _table(states, own, _attacks(p, target)) for p, own in zip(pools, streams, strict=True)
    ]

    def value(order: Sequence[int]) -> float:
        chances = tables[order[0]][0]
        for at in order[1:]:
            chances = chances.dot(tables[at])
        return float(chances.dot(worth))

    written = tuple(range(len(pools)))
    if len(pools) <= _EVERY_ORDER:
        values = {order: value(order) for order in permutations(written)}
        best, most = max(values.items(), key=lambda pair: pair[1])
    else:
        best, most, before = start, value(start), -1.0
        while most > before:
            before = most
            for at in range(1, len(pools)):
                swapped = (*best[: at - 1], best[at], best[at - 1], *best[at + 1 :])
                if (found := value(swapped)) > most * (1 + 1e-9):
                    best, most = swapped, found
    return best if most > value(written) * _TRIFLE else written


def _attacks(pool: Pool, target: Target) -> float:
    pairs = zip(pool.lines, pool.first.attacks, strict=True)
    return sum([line.count * odds.mean(made.each(target.size)) for line, made in pairs])


def _table(states: States, streams: Sequence[tuple[Fates, float]], attacks: float) -> Floats:
    """Returns the pool's moves between states, as if each attack scored one wound at most."""
    dice = max(1, ceil(attacks), ceil(sum([wounds for _, wounds in streams])))
    count = len(states.space.states)
    one = np.eye(count) * (1 - sum([wounds for _, wounds in streams]) / dice)
    for fates, wounds in streams:
        moves = states.transition(fates.plain_blow, "", False)
        one[moves.before, moves.after] += moves.chance * (wounds / dice)
    return np.linalg.matrix_power(one, dice)
