"""What markers did to a formation, and the ways to count it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product
from math import prod

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from mathhammer.model.ground import Point
from mathhammer.results.attack import Diagram
from mathhammer.rules.geometry.arcs import CLEAR, Zones
from mathhammer.rules.geometry.footprint import Floats, Points, as_points
from mathhammer.rules.geometry.layout import Layout

__all__ = ["CLEAR", "Coverage", "LinkedCoverage", "Totals", "diagram", "tally", "together"]

Counts = tuple[int, ...]
Totals = Mapping[Counts, float]  # the odds of each count of hits in zone 0, zone 1...


class Coverage(Struct, frozen=True, eq=False):
    """The odds of each pattern that one marker can leave. Models are in the Layout's order."""

    aim: Point
    outline: tuple[Point, ...]  # of the marker, where it was aimed
    patterns: Zones  # by pattern and model: the innermost zone that it is in, or CLEAR
    odds: Floats  # by pattern; they add up to 1
    zone_chances: tuple[float, ...]  # of a model in each zone being hit

    def hits(self) -> tuple[float, ...]:
        """The odds of 0, 1, 2... models being hit, the roll for a partly covered one included."""
        return _hits(self.by_zone(), self.zone_chances)

    def chances(self) -> tuple[float, ...]:
        """Each model's chance of being hit, the roll for a partly covered one included."""
        return tuple((self.odds @ np.array([*self.zone_chances, 0.0])[self.patterns]).tolist())

    def by_zone(self) -> dict[Counts, float]:
        """The odds of each count of models in zone 0, zone 1..., before any roll for them."""
        zones = np.arange(len(self.zone_chances))
        return tally((self.patterns[..., None] == zones).sum(axis=1), self.odds)

    def by_group_and_zone(self, groups: Sequence[int]) -> dict[tuple[Counts, ...], float]:
        """`by_zone` for group 0, group 1... together. `groups` gives each model's group."""
        zones = len(self.zone_chances)
        member = np.array(groups, dtype=int)[:, None] == np.arange(max(groups, default=-1) + 1)
        inside = self.patterns[..., None] == np.arange(zones)
        counts = (member.T.astype(int) @ inside).reshape(len(self.odds), member.shape[1] * zones)
        return {
            tuple(row[at : at + zones] for at in range(0, len(row), zones)): odds
            for row, odds in tally(counts, self.odds).items()
        }

    def by_group(self, groups: Sequence[int]) -> dict[Counts, float]:
        """`hits` for group 0, group 1... together. `groups` gives each model's group."""
        found: dict[Counts, float] = defaultdict(float)
        for counts, odds in self.by_group_and_zone(groups).items():
            each = (_hits({zones: 1.0}, self.zone_chances) for zones in counts)
            for ways in product(*([way for way in enumerate(hits) if way[1]] for hits in each)):
                found[tuple(hits for hits, _ in ways)] += odds * prod(way[1] for way in ways)
        return dict(found)


class FirstMarkers(Struct, frozen=True, eq=False):
    """Where the first of some markers can land, when any model is hit."""

    spots: Points
    hits: Floats  # by spot and total: the odds of the two together
    totals: Sequence[Counts]  # each gives the hits in zone 0, zone 1...

    def by_order(
        self, layout: Layout, kinds: Sequence[int], limit: int
    ) -> dict[Counts, dict[Counts, float]]:
        """The odds of each total of hits, with each order of `kinds` from the centre outwards.

        An order goes no further than the hits can, and like ones are merged past the `limit`.
        """
        gaps = layout.footprint.nearest(as_points(layout.centres) - self.spots[:, None])
        orders = np.array(kinds)[np.argsort(gaps.round(9), kind="stable")]
        most = ((self.hits > 0) * np.sum(self.totals, axis=1)).max(axis=1, initial=0)
        matters = np.arange(len(kinds)) < most[:, None]
        distinct, which = np.unique(np.where(matters, orders, CLEAR), axis=0, return_inverse=True)
        totals, which = np.array(self.totals), which.ravel()
        if len(distinct) > limit:
            distinct, which = _typical(orders, matters, self.hits.sum(axis=1), limit)
        return {
            tuple(row[row != CLEAR].tolist()): tally(totals, self.hits[which == at].sum(axis=0))
            for at, row in enumerate(distinct)
        }


def _typical(
    orders: NDArray[np.intp], matters: NDArray[np.bool_], odds: Floats, limit: int
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Picks so many orders, each the worst served by those before. Gives each order its likest."""
    kinds = np.unique(orders)
    among = orders[..., None] == kinds
    fallen = among.cumsum(axis=1) / among[0].sum(axis=0)  # the share of each kind, after each death
    picked, gaps, cost = list[int](), [], odds
    while len(picked) < limit and cost.any():
        picked.append(int(cost.argmax()))
        gaps.append((np.abs(fallen - fallen[picked[-1]]).sum(axis=2) * matters).sum(axis=1))
        cost = odds * np.min(gaps, axis=0)
    return orders[picked], np.argmin(gaps, axis=0)


class LinkedCoverage(Struct, frozen=True, eq=False):
    """The total of several markers. A model under two of them counts twice."""

    aim: Point
    outline: tuple[Point, ...]  # of the first marker, where it was aimed
    totals: Mapping[Counts, float]
    model_chances: tuple[float, ...]
    firsts: FirstMarkers | None = None

    def hits(self) -> tuple[float, ...]:
        """The odds of 0, 1, 2... hits in all."""
        sums = [sum(counts) for counts in self.totals]
        return tuple(np.bincount(sums, list(self.totals.values())).tolist())

    def chances(self) -> tuple[float, ...]:
        """Each model's chance of being hit at least once."""
        return self.model_chances

    def by_zone(self) -> dict[Counts, float]:
        """The odds of each total of hits in zone 0, zone 1..."""
        return dict(self.totals)


def diagram(layout: Layout, outcome: Coverage | LinkedCoverage) -> Diagram:
    """The picture of `outcome`, which must have been worked out on `layout`."""
    x, y = layout.footprint.size
    base = (x, y if layout.footprint.is_hull else None)
    return Diagram(layout.centres, base, outcome.aim, outcome.outline, outcome.chances())


def tally(rows: NDArray[np.integer], odds: Floats) -> dict[Counts, float]:
    """The odds of each distinct row."""
    found: dict[Counts, float] = defaultdict(float)
    for row, chance in zip(rows.tolist(), odds.tolist(), strict=True):
        found[tuple(row)] += chance
    return {row: found[row] for row in sorted(found) if found[row] > 0}


def _hits(by_zone: Mapping[Counts, float], zone_chances: Sequence[float]) -> tuple[float, ...]:
    total = np.zeros(max(map(sum, by_zone)) + 1)
    for counts, odds in by_zone.items():
        certain, rolled = 0, np.array([odds])
        for models, chance in zip(counts, zone_chances, strict=True):
            if chance == 1:
                certain += models
            else:
                for _ in range(models):
                    rolled = np.convolve(rolled, [1 - chance, chance])
        total[certain : certain + len(rolled)] += rolled
    return tuple(total.tolist())


def together(first: Totals, second: Totals) -> dict[Counts, float]:
    """Adds up the hits of two markers that land each on its own."""
    found: dict[Counts, float] = defaultdict(float)
    for (one, p), (other, q) in product(first.items(), second.items()):
        found[tuple(map(int.__add__, one, other))] += p * q
    return found
