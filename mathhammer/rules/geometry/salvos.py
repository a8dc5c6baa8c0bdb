"""Markers that hang off each other.

The first marker's scatter is cut into arcs: wherever its own hits change, and at even steps.
The later markers are worked out from the middle of each arc.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate, islice, repeat

import numpy as np

from mathhammer.model.ground import Point
from mathhammer.rules.geometry.arcs import CLEAR, spots_over, zones_of
from mathhammer.rules.geometry.blasts import best_aim, circle
from mathhammer.rules.geometry.coverage import (
    Counts,
    FirstMarkers,
    LinkedCoverage,
    Totals,
    tally,
    together,
)
from mathhammer.rules.geometry.footprint import (
    Floats,
    Points,
    as_pairs,
    as_points,
    compass,
    heading,
)
from mathhammer.rules.geometry.layout import Layout
from mathhammer.rules.geometry.markers import Marker, Scatter
from mathhammer.rules.geometry.placing import Tangent, good_spots, tangent, under
from mathhammer.rules.geometry.walking import Transforms, Walk

Number = int | Mapping[int, float]  # fixed, or the odds of each number
_Numbers = tuple[tuple[int, float], ...]
_Shot = Callable[[Points], tuple[Floats, Floats]]  # by spot: odds of hits, and models' chances
_Walked = Callable[[Points, int], Iterator[Transforms]]

_BARRAGE_STEPS = 180  # in a full turn
_CHAIN_STEPS = 719  # a prime, so that steps do not line up with the links' directions
_BATCH = 256  # spots at a time, which keeps the arrays small
_CLOVER_TURNS = 18  # in a quarter turn, after which a clover looks the same


def barrage(
    layout: Layout, radius: float, scatter: Scatter, markers: Number, *, placed: float
) -> LinkedCoverage:
    """The first marker scatters, and each other lands against it.

    With the chance `placed`, the firer puts a later marker on the best spot that touches or
    overlaps any that is down. Otherwise it is tangent to the first, in a uniform direction.
    Each chance is good to about 0.005, and exact for one marker. A model's own chance takes
    every later marker to be placed against the first.
    """
    return _barrage(layout, radius, scatter, _numbers(markers), placed)


def clover(
    layout: Layout,
    scatter: Scatter,
    shots: Number,
    *,
    radius: float = 2.5,
    spread: float = 2.5,
    middle: float = 1 / 3,
) -> LinkedCoverage:
    """Four circles, each `spread` from a fifth, turned to cover most and scattered as one.

    Each shot hits all under one circle: the fifth with the chance `middle`, or else any other.
    The turn is the best in steps of five degrees; given that, the odds are exact.
    """
    return _clover(layout, scatter, _numbers(shots), radius, spread, middle)


def chain(
    layout: Layout, marker: Marker, scatter: Scatter, markers: Number, *, directions: int = 12
) -> LinkedCoverage:
    """The first marker scatters. Each other touches the one before, in the best of `directions`.

    The best is the one with most hits, then most in the innermost zone, then nearest to the aim
    point. Every model in a zone is hit. Each chance is good to about 0.002, and exact for
    one marker.
    """
    return _chain(layout, marker, scatter, _numbers(markers), directions)


def first_of_several(
    layout: Layout, marker: Marker, scatter: Scatter, rest: Totals
) -> FirstMarkers:
    """Follows the first of some markers that land each on its own. The others hit `rest`."""
    aim = complex(*best_aim(layout, marker, scatter))
    centres, footprint = as_points(layout.centres) - aim, layout.footprint
    spots, odds = spots_over(centres, footprint, marker, scatter, _BARRAGE_STEPS)
    zones = zones_of(centres - spots[:, None], footprint, marker)
    own = (zones[..., None] == np.arange(len(marker.zones))).sum(axis=1)
    distinct, which = np.unique(own, axis=0, return_inverse=True)
    sums = [together({tuple(row): 1.0}, rest) for row in distinct.tolist()]
    totals = sorted({total for each in sums for total in each})
    rows = np.array([[each.get(total, 0.0) * any(total) for total in totals] for each in sums])
    hits = odds[:, None] * rows[which.ravel()]
    struck = hits.any(axis=1)
    return FirstMarkers(aim + spots[struck], hits[struck], totals)


@lru_cache(maxsize=64)
def _barrage(
    layout: Layout, radius: float, scatter: Scatter, markers: _Numbers, placed: float
) -> LinkedCoverage:
    marker, footprint = Marker.plain(radius), layout.footprint
    aim = best_aim(layout, marker, scatter)
    if not layout.centres:
        return LinkedCoverage(aim, circle(aim, radius), {(0,): 1.0}, ())
    centres = as_points(layout.centres) - complex(*aim)
    good, good_covers = good_spots(centres, footprint, radius)

    @lru_cache(maxsize=1)  # each batch is asked about twice
    def arrows(spots: bytes) -> Tangent:
        return tangent(np.frombuffer(spots, np.complex128), centres, footprint, radius)

    def first(spots: Points) -> tuple[Floats, Floats]:
        covered = under(spots, centres, footprint, radius)
        return np.eye(len(centres) + 1)[covered.sum(axis=1)], covered.astype(float)

    def later(spots: Points) -> tuple[Floats, Floats]:
        # The best legal spot is on the rim of the legal ones, or else is a good spot inside it.
        rim = arrows(spots.tobytes())
        covered = under(rim.best, centres, footprint, radius)
        legal = np.abs(good - spots[:, None]) <= 2 * radius
        inner = good_covers[legal.argmax(axis=1)] & legal.any(axis=1, keepdims=True)
        better = inner.sum(axis=1) >= covered.sum(axis=1)
        covered[better] = inner[better]
        hits = np.zeros((len(spots), len(centres) + 1))
        np.add.at(hits, (np.arange(len(spots))[:, None], rim.hits), (1 - placed) * rim.odds)
        hits[np.arange(len(spots)), covered.sum(axis=1)] += placed
        return hits, (1 - placed) * rim.chances + placed * covered

    def walked(spots: Points, size: int) -> Iterator[Transforms]:
        assert walk
        return walk.totals(spots, arrows(spots.tobytes()), size)

    walk = Walk(centres, footprint, radius, placed) if placed and markers[-1][0] > 2 else None
    spots, odds = spots_over(centres, footprint, marker, scatter, _BARRAGE_STEPS)
    found = _total(
        aim,
        spots,
        odds,
        len(centres),
        markers,
        first,
        later,
        walked if walk else None,
        walk.most_hits if walk else 0,
    )
    return LinkedCoverage(aim, circle(aim, radius), *found)


@lru_cache(maxsize=64)
def _clover(
    layout: Layout, scatter: Scatter, shots: _Numbers, radius: float, spread: float, middle: float
) -> LinkedCoverage:
    shares = np.array([middle, *[(1 - middle) / 4] * 4])
    aim, leaves = _aim_clover(layout, radius, spread, shares)
    centres = as_points(layout.centres) - complex(*aim)

    def shot(spots: Points) -> tuple[Floats, Floats]:
        covered = under(spots[:, None] + leaves, centres, layout.footprint, radius)
        hits = np.zeros((len(spots), len(centres) + 1))
        np.add.at(hits, (np.arange(len(spots))[:, None], covered.sum(axis=-1)), shares)
        return hits, shares @ covered

    offsets = (centres - leaves[:, None]).ravel()
    spots, odds = spots_over(
        offsets, layout.footprint, Marker.plain(radius), scatter, _BARRAGE_STEPS
    )
    outline = as_pairs(complex(*aim) + _clover_outline(leaves, radius))
    return LinkedCoverage(aim, outline, *_total(aim, spots, odds, len(centres), shots, shot, shot))


def _aim_clover(
    layout: Layout, radius: float, spread: float, shares: Floats
) -> tuple[Point, Points]:
    """The aim and the five centres that cover most models, then give most hits a shot."""
    turns = heading(np.arange(_CLOVER_TURNS) * np.pi / 2 / _CLOVER_TURNS)
    leaves = spread * turns[:, None] * np.array([0, 1, 1j, -1, -1j])
    centres = as_points(layout.centres)
    aims = [layout.aim] if layout.aim else layout.centres or [(0.0, 0.0)]
    scores = []
    for aim in aims:
        offsets = centres - complex(*aim)
        near = offsets[layout.footprint.nearest(offsets) < radius + spread]
        covered = under(leaves, near, layout.footprint, radius)
        a_shot = covered.sum(axis=-1) @ shares
        scores.append(covered.any(axis=1).sum(axis=-1) + a_shot / (len(centres) + 1))
    at, turn = divmod(int(np.round(scores, 9).argmax()), _CLOVER_TURNS)
    return aims[at], leaves[turn]


def _clover_outline(leaves: Points, radius: float) -> Points:
    rays = compass(144)
    seen = leaves / rays[:, None]  # each centre, along and across each ray
    depth = radius**2 - seen.imag**2
    reach = np.where(depth >= 0, seen.real + np.sqrt(np.abs(depth)), 0).max(axis=1)
    return np.asarray(rays * reach, dtype=np.complex128)


@lru_cache(maxsize=256)
def _chain(
    layout: Layout, marker: Marker, scatter: Scatter, markers: _Numbers, directions: int
) -> LinkedCoverage:
    aim = best_aim(layout, marker, scatter)
    centres, footprint = as_points(layout.centres) - complex(*aim), layout.footprint
    links, share = 2 * marker.radius * compass(directions), dict(markers)
    numbers = np.arange(len(marker.zones))
    rows, weights = [np.zeros((1, len(numbers)), int)], [np.array([scatter.lost])]
    chances = np.zeros(len(centres))

    def next_link(spots: Points) -> Points:
        options = spots[:, None] + links
        zones = zones_of(centres - options[..., None], footprint, marker)
        keys = [np.abs(options).round(9), -(zones == 0).sum(-1), -(zones != CLEAR).sum(-1)]
        best: Points = options[np.arange(len(spots)), np.lexsort(keys)[:, 0]]
        return best

    for spots, odds in _batches(*spots_over(centres, footprint, marker, scatter, _CHAIN_STEPS)):
        totals = np.zeros((len(spots), len(numbers)), int)
        hit = np.zeros((len(spots), len(centres)), bool)
        for placed in range(max(share) + 1):
            if placed:
                spots = next_link(spots) if placed > 1 else spots
                zones = zones_of(centres - spots[:, None], footprint, marker)
                totals = totals + (zones[..., None] == numbers).sum(axis=1)
                hit |= zones != CLEAR
            if placed in share:
                rows.append(totals)
                weights.append(share[placed] * odds)
                chances += weights[-1] @ hit
    found = tally(np.concatenate(rows), np.concatenate(weights))
    return LinkedCoverage(aim, circle(aim, marker.radius), found, tuple(chances.tolist()))


def _total(
    aim: Point,
    spots: Points,
    odds: Floats,
    models: int,
    numbers: _Numbers,
    first: _Shot,
    later: _Shot,
    walked: _Walked | None = None,
    widest: int = 0,
) -> tuple[dict[Counts, float], tuple[float, ...], FirstMarkers]:
    """The odds of the total hits, each model's chance, and the hits from each first marker.

    Unless they are `walked`, the later shots from one spot are independent. If they are, one may
    hit as many as `widest` models.
    """
    most, shares = numbers[-1][0], dict(numbers)
    by_spot, chances = [], np.zeros(models)
    for batch, weights in _batches(spots, odds):
        (first_hits, first_chances), (later_hits, later_chances) = first(batch), later(batch)
        widest = max(widest, int(np.flatnonzero((first_hits + later_hits).any(axis=0))[-1]))
        size = most * widest + 1
        # A sum of independent counts is a product of their Fourier transforms.
        one, each = np.fft.rfft(first_hits, size), np.fft.rfft(later_hits, size)
        alone = accumulate(repeat(each), np.multiply, initial=np.ones_like(each))
        total = np.zeros_like(one)
        for number, rest in enumerate(islice(walked(batch, size) if walked else alone, most), 1):
            if share := shares.get(number):
                total += share * one * rest
                missed = (1 - first_chances) * (1 - later_chances) ** (number - 1)
                chances += share * weights @ (1 - missed)
        by_spot.append(weights[:, None] * np.fft.irfft(total, size))
    width = max(rows.shape[1] for rows in by_spot)
    hits = np.vstack([np.pad(rows, ((0, 0), (0, width - rows.shape[1]))) for rows in by_spot])
    hits[hits < 1e-15] = 0  # the transform's rounding
    hits[:, 0] = 0
    totals = hits.sum(axis=0)
    totals[0] = 1 - totals.sum()  # which takes in no shots, and landing nowhere
    found: dict[Counts, float] = {(n,): p for n, p in enumerate(totals.tolist()) if p > 1e-13}
    struck = hits.any(axis=1)
    counts = [(n,) for n in range(max(found)[0] + 1)]
    firsts = FirstMarkers(complex(*aim) + spots[struck], hits[struck, : len(counts)], counts)
    return found, tuple(chances.tolist()), firsts


def _batches(spots: Points, odds: Floats) -> Iterator[tuple[Points, Floats]]:
    for at in range(0, len(spots), _BATCH):
        yield spots[at : at + _BATCH], odds[at : at + _BATCH]


def _numbers(number: Number) -> _Numbers:
    if isinstance(number, int):
        return ((number, 1.0),)
    return tuple(sorted((count, odds) for count, odds in number.items() if odds > 0))
