"""Searches a large case: each unit in turn aims as well as it can, given what the others do.

With the chances of each target's states before a unit, and their worths after it, all its choices
are rated at once. A sweep forwards through the units renews the chances, and one backwards the
worths. Many plans are improved side by side, with noise that dies away, and the better are copied.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, combinations

import numpy as np
from numpy.typing import NDArray

from mathhammer.analysis.allocate.tables import Shot, Shots, Tables, by_target, by_unit, merged
from mathhammer.analysis.allocate.volleys import Volleys, portions
from mathhammer.plan import Floats

_PLANS = 32, 160  # side by side: at least, and at most
_WORK = 800_000  # numbers that a sweep may make for all of them
_NOISE = (0.5, 0.5, 0.2, 0)  # in each round of two sweeps
_POLISHES = 4
_CUTS = 4  # of a shot, when it is polished
_GAIN = 1e-12
_NOWHERE = -1  # the target of weapons that hold their fire


def ascended(tables: Tables, units: Sequence[Volleys]) -> Shots:
    """The units attack in the order given, each at one target or two."""
    random, targets = np.random.default_rng(0), range(len(tables.scores))
    work = sum(unit.count * len(tables.scores[t]) for unit in units for t in unit.stacks)
    count = int(np.clip(_WORK // max(work, 1), *_PLANS))
    # A kill may need several units, so at first each wound is worth its share of the whole.
    shares = [
        s.max() * d / max(d.max(), 1) for s, d in zip(tables.scores, tables.damages, strict=True)
    ]
    worths = [[np.tile(share, (count, 1)) for share in shares]] * (len(units) + 1)
    chances = [[np.eye(1, len(share)).repeat(count, axis=0) for share in shares]] * len(worths)
    best: tuple[float, Shots] = -np.inf, ()
    fee, tolls = 0.0, [1 + unit.divides / 4 for unit in units]  # two volleys pay each toll
    for round_, noise in enumerate(_NOISE):
        weights = random.lognormal(0, noise, (len(targets), count))
        if round_:
            blend = random.random((count, 1)) * noise
            worths[-1] = [
                s + blend * (share - s) for s, share in zip(tables.scores, shares, strict=True)
            ]
            for at, unit in reversed(list(enumerate(units))):
                ways = {t: unit.before(t, worths[at + 1][t]) for t in unit.stacks}
                worths[at], _ = _step(
                    ways, worths[at + 1], chances[at], weights, fee * tolls[at], tables
                )
        picks = []
        for at, unit in enumerate(units):
            ways = {t: unit.after(t, chances[at][t]) for t in unit.stacks}
            chances[at + 1], pick = _step(
                ways, chances[at], worths[at + 1], weights, fee * tolls[at], tables
            )
            picks.append(pick)
        values = np.sum(
            [own @ score for own, score in zip(chances[-1], tables.scores, strict=True)], axis=0
        )
        fee = tables.trifle(values.max())
        values -= fee * np.count_nonzero(picks, axis=(0, 1))
        ranked = np.argsort(-values, kind="stable")
        if round_ and values[top := ranked[0]] > best[0]:
            aims = (
                unit.shots(int(pick[t, top]), t)
                for unit, pick in zip(units, picks, strict=True)
                for t in np.flatnonzero(pick[:, top]).tolist()
            )
            best = values[top], tuple(chain(*aims))
        kept = ranked[np.arange(count) // 2]
        chances = [[own.take(kept, axis=0) for own in each] for each in chances]
    return best[1]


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


def polished(tables: Tables, shots: Shots) -> Shots:
    """Moves each shot's weapons, or some of them, for as long as that gains anything."""
    fee = tables.trifle(tables.total(shots))
    for _ in range(_POLISHES):
        before, shots = shots, _polished_once(tables, _swapped(tables, shots), fee)
        if shots == before:
            break
    return shots


def _swapped(tables: Tables, shots: Shots) -> Shots:
    """Lets any two units exchange a target, which neither would give up by itself."""
    volleys = [volley for own in by_unit(tables, shots) for volley in by_target(own).values()]
    aims = [volley[0].target for volley in volleys]
    places = {target: {i for i, aim in enumerate(aims) if aim == target} for target in aims}

    @cache
    def sent(at: int, target: int) -> Shots:
        if target == volleys[at][0].target:
            return volleys[at]
        return tables.aimed(((shot.group, shot.copies) for shot in volleys[at]), target)

    def value(target: int, own: set[int]) -> float:
        return tables.value(tuple(chain(*(sent(at, target) for at in sorted(own)))))

    values = {target: value(target, own) for target, own in places.items()}
    for one, other in combinations(range(len(volleys)), 2):
        if aims[one] != aims[other] and sent(one, aims[other]) and sent(other, aims[one]):
            moved = {t: places[t] ^ {one, other} for t in (aims[one], aims[other])}
            new = {target: value(target, own) for target, own in moved.items()}
            if sum(new[target] - values[target] for target in new) > _GAIN:
                places, values = places | moved, values | new
                aims[one], aims[other] = aims[other], aims[one]
    return tuple(chain(*map(sent, range(len(aims)), aims)))


def _polished_once(tables: Tables, shots: Shots, fee: float) -> Shots:
    units, chances = by_unit(tables, shots), [np.eye(1, len(s))[0] for s in tables.scores]
    worths = iter(tables.worths_after(shots))
    done: list[Shot] = []
    for own in units:
        made: list[Shot] = []
        waiting = [(shot, next(worths)) for shot in own]
        waiting += ((shot, waiting[-1][1]) for shot in _held(tables, own))
        for at, (shot, after) in enumerate(waiting):
            others = {each.target for each in (*made, *(each for each, _ in waiting[at + 1 :]))}
            for part in _best_move(tables, shot, others - {_NOWHERE}, chances, after, fee):
                chances[part.target] = chances[part.target] @ tables.matrix(part)
                made.append(part)
        done += merged(made)
    return tuple(done)


def _held(tables: Tables, shots: Shots) -> Iterator[Shot]:
    """Yields the weapons of a unit that its shots leave unused."""
    for at in tables.units[tables.groups[shots[0].group].unit]:
        if left := tables.groups[at].copies - sum(s.copies for s in shots if s.group == at):
            yield Shot(at, _NOWHERE, 0, left)


def _best_move(
    tables: Tables,
    shot: Shot,
    others: set[int],
    chances: Sequence[Floats],
    worths: Sequence[Floats],
    fee: float,
) -> Shots:
    """Finds what a shot had best become. `others` are the targets of its unit's other shots."""

    def gain(part: Shot) -> float:
        before, after = chances[part.target], worths[part.target]
        return float((before.dot(tables.matrix(part)) - before).dot(after))

    def kept(copies: int) -> tuple[Shots, float, set[int]]:
        if not copies or shot.target == _NOWHERE:
            return (), 0, others
        return (part := shot._replace(copies=copies),), gain(part), others | {shot.target}

    best, most, targets = kept(shot.copies)
    most += _GAIN - fee * len(targets)
    for count in {1, *portions(shot.copies, _CUTS)} - {0}:
        rest, rest_gains, targets = kept(shot.copies - count)
        for target, mode in tables.groups[shot.group].aims:
            used = len(targets) + (target not in targets)
            if used <= tables.splits and not (rest and target == shot.target):
                part = Shot(shot.group, target, mode, count)
                # Dividing like weapons is some trouble too, even between targets already chosen.
                if (total := rest_gains + gain(part) - fee * (used + len(rest) / 2)) > most:
                    best, most = (*rest, part), total
    return best
