"""Searches a large case: each unit in turn aims as well as it can, given what the others do.

With the chances of each target's states before a unit, and their worths after it, all its choices
are rated at once. A sweep forwards through the units renews the chances, and one backwards the
worths. Many plans are improved side by side, with noise that dies away, and the better are copied.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from mathhammer.analysis.allocate.tables import Shots, Tables
from mathhammer.analysis.allocate.volleys import Volleys
from mathhammer.plan import Floats

_PLANS = 24, 64  # side by side: at least, and at most
_WORK = 500_000  # numbers that a sweep may make for all of them
_NOISE = (0.5, 0.2, 0)  # in each round of two sweeps


def ascended(tables: Tables, units: Sequence[Volleys]) -> Iterator[Shots]:
    """Yields the plans found, best first. The units attack in order, at one target or two."""
    random, targets = np.random.default_rng(0), range(len(tables.scores))
    work = sum(unit.count * len(tables.scores[t]) for unit in units for t in unit.stacks)
    count = int(np.clip(_WORK // max(work, 1), *_PLANS))
    # A kill may need several units, so at first each wound is worth its share of the whole.
    shares = [
        s.max() * d / max(d.max(), 1) for s, d in zip(tables.scores, tables.damages, strict=True)
    ]
    worths = [[np.tile(share, (count, 1)) for share in shares]] * (len(units) + 1)
    chances = [[np.tile(unhurt, (count, 1)) for unhurt in tables.unhurt]] * len(worths)
    fee, tolls = 0.0, [1 + unit.divides / 4 for unit in units]  # two volleys pay each toll
    for round_, noise in enumerate(_NOISE):
        # Each plan overrates some targets, and each of its units has leanings of its own.
        weights = random.lognormal(0, noise, (len(targets), count))
        weights = weights * random.lognormal(0, noise, (len(units), *weights.shape))
        if round_:
            blend = random.random((count, 1)) * noise
            worths[-1] = [
                s + blend * (share - s) for s, share in zip(tables.scores, shares, strict=True)
            ]
            for at, unit in reversed(list(enumerate(units))):
                ways = {t: unit.before(t, worths[at + 1][t]) for t in unit.stacks}
                worths[at], _ = _step(
                    ways, worths[at + 1], chances[at], weights[at], fee * tolls[at], tables
                )
        picks = []
        for at, unit in enumerate(units):
            ways = {t: unit.after(t, chances[at][t]) for t in unit.stacks}
            chances[at + 1], pick = _step(
                ways, chances[at], worths[at + 1], weights[at], fee * tolls[at], tables
            )
            picks.append(pick)
        values = np.sum(
            [own @ score for own, score in zip(chances[-1], tables.scores, strict=True)], axis=0
        )
        fee = tables.trifle(values.max())
        values -= fee * np.count_nonzero(picks, axis=(0, 1))
        kept = np.argsort(-values, kind="stable")[np.arange(count) // 2]
        chances = [[own.take(kept, axis=0) for own in each] for each in chances]
    # Plans that are worth the same are mostly the same, but for which of two twins does what.
    _, distinct = np.unique(-values.round(12), return_index=True)
    for plan in distinct:
        aims = (
            unit.shots(int(pick[t, plan]), t)
            for unit, pick in zip(units, picks, strict=True)
            for t in np.flatnonzero(pick[:, plan]).tolist()
        )
        yield tuple(chain(*aims))


def _step(
    ways: dict[int, Floats],
    unmoved: list[Floats],
    other: list[Floats],
    weights: Floats,
    fees: Floats,
    tables: Tables,
) -> tuple[list[Floats], NDArray[np.intp]]:
    """Carries chances or worths past one unit. `ways` has them after each of its volleys.

    Also returns its best volley at each target, in each plan. `fees` has the cost of each volley.
    """
    gains = np.array([np.einsum("vps,ps->pv", own, other[t]) for t, own in ways.items()])
    gains = (gains - gains[..., :1]) * weights[list(ways), :, None]
    gains[..., 1:] -= fees[1:]
    plans, whole = np.arange(gains.shape[1]), gains.shape[2] - 1
    # A volley goes at one target, and the rest of the weapons at the best of those before it.
    rest = np.full(gains.shape, -np.inf)
    if tables.splits > 1:
        np.maximum.accumulate(gains[:-1, :, ::-1], out=rest[1:])
    rest[..., whole] = 0
    totals = (gains + rest).transpose(1, 0, 2).reshape(len(plans), -1)
    second, volley = np.divmod(totals.argmax(axis=1), whole + 1)
    earlier = np.arange(len(ways))[:, None] < second
    first = np.where(earlier, gains[:, plans, whole - volley], -np.inf).argmax(axis=0)
    picks, targets = np.zeros(weights.shape, np.intp), np.array(list(ways))
    picks[targets[first], plans] = whole - volley
    picks[targets[second], plans] = volley
    moved, rows = list(unmoved), picks * len(plans) + plans
    for target in np.flatnonzero(picks.any(axis=1)).tolist():
        moved[target] = ways[target].reshape(-1, moved[target].shape[1]).take(rows[target], axis=0)
    return moved, picks
