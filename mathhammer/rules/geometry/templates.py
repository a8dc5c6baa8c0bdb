"""Teardrop templates, laid where they cover most.

A pose is the place of the tip and a heading. The search tries a spread of legal poses, then closes
in on the most promising. What it finds is always legal; rarely, a tight fit holds one model more.
"""

import math
from functools import lru_cache

import numpy as np
from msgspec import Struct

from mathhammer.rules.geometry.arcs import CLEAR, Zones
from mathhammer.rules.geometry.coverage import Coverage
from mathhammer.rules.geometry.footprint import (
    HAIR,
    Flags,
    Floats,
    Footprint,
    Points,
    as_pairs,
    as_points,
    compass,
    heading,
)
from mathhammer.rules.geometry.layout import Layout, front_model

_TRIES = 400_000  # poses times models, in the first spread
_LEADS = 40  # poses that are then improved
_ROUNDS = 10


class Teardrop(Struct, frozen=True):
    """A point and a round head `width` across, joined by straight sides."""

    length: float = 8.0
    width: float = 2.5

    @property
    def neck(self) -> float:
        """From the tip to the centre of the head."""
        return self.length - self.width / 2

    @property
    def shoulder(self) -> complex:
        """Where a side meets the head, with the tip at 0 and the head along positive x."""
        flare = math.asin(self.width / 2 / self.neck)
        return self.neck * math.cos(flare) * complex(math.cos(flare), math.sin(flare))

    def outside(self, points: Points) -> Floats:
        """How far outside the edge each point is, in that same frame. Negative inside."""
        side = abs(self.shoulder)
        folded = points.real + 1j * np.abs(points.imag)
        seen = folded * (side / self.shoulder)  # along and across the side
        from_head = np.abs(folded - self.neck) - self.width / 2
        from_side = np.where(seen.real < 0, np.abs(folded), seen.imag)
        return np.where(seen.real > side, from_head, from_side)

    def outline(self) -> Points:
        turn = float(np.angle(self.shoulder - self.neck))
        return np.append(0j, self.neck + self.width / 2 * heading(np.linspace(-turn, turn, 40)))


@lru_cache(maxsize=256)
def template(
    layout: Layout, shape: Teardrop, *, reach: float = 0.0, partly: float = 1.0
) -> Coverage:
    """The one pattern of a template turned to hit most: zone 0 is wholly covered, zone 1 partly.

    The tip is on the firer's base, or up to `reach` from it with the wide end no nearer. A partly
    covered model is hit with the chance `partly`.

    The layout's range is here the gap from the firer's base to the nearest model's: the firer
    stands straight in front of the front model that is nearest to the aim, or to the middle. With
    no range, it stands wherever covers most, no farther forward than the front of the formation.
    """
    if not layout.centres:
        return Coverage((0.0, 0.0), (), np.zeros((1, 0), np.int8), np.ones(1), (1.0, partly))
    centres = as_points(layout.centres)
    front = front_model(centres, layout.aim[0] if layout.aim else None)
    firer = front - 1j * (layout.footprint.size[1] / 2 + (layout.range or 0.0))
    search = _Placements(
        centres, layout.footprint, shape, partly, firer, layout.range is None, reach
    )
    tip, facing = search.best()
    pattern = _zones(*_gaps(tip, facing, centres, layout.footprint, shape))
    (head,) = as_pairs(tip + facing * shape.neck)
    outline = as_pairs(tip + facing * shape.outline())
    return Coverage(head, outline, pattern, np.ones(1), (1.0, partly))


class _Placements(Struct, frozen=True):
    centres: Points
    footprint: Footprint
    shape: Teardrop
    partly: float
    firer: complex
    roams: bool  # the firer may stand anywhere level with `firer`, or behind
    reach: float

    def best(self) -> tuple[Points, Points]:
        """One tip and its heading."""
        if not self.roams and not self.reach:
            facings = compass(7200)[:3601]
            return self._top(np.full(len(facings), self.firer), facings, 1, blur=0)
        tips, facings, step = self._spread()
        tips, facings = self._top(tips, facings, _LEADS, blur=step / 4)
        seen = [(tips, facings)]
        # Each end of the template steps to one of eight sides, or stays.
        moves = np.append(0j, compass(8))
        for _ in range(_ROUNDS):
            new_tips = self._allowed(tips[:, None, None] + step * moves[:, None])
            heads = (tips + facings * self.shape.neck)[:, None, None] + step * moves
            new_facings = heading(np.angle(heads - new_tips)).reshape(len(tips), -1)
            new_tips = np.repeat(new_tips.reshape(len(tips), -1), len(moves), axis=1)
            best = self._scores(new_tips, new_facings, blur=step / 8).argmax(axis=1)
            rows = np.arange(len(tips))
            tips, facings = new_tips[rows, best], new_facings[rows, best]
            seen.append((tips, facings))
            step *= 0.65
        every_tip, every_facing = np.concatenate(seen, axis=1)
        return self._top(every_tip, every_facing, 1, blur=0)

    def _spread(self) -> tuple[Points, Points, float]:
        """Poses with the head on or beside a model, and about how far apart they are."""
        span = self.shape.width / 2 + self.footprint.extent
        depth = self.centres - self.firer
        away = depth.imag if self.roams else np.abs(depth)
        near = self.centres[away <= max(self.reach + self.shape.length + span, away.min())]
        around = span * np.concatenate([[0], 0.45 * compass(5), 0.9 * compass(10)])
        heads = (near[:, None] + around).ravel()
        poses = max(_TRIES // len(self.centres), 4000)
        facings = compass(int(np.clip(poses // len(heads) // 4 * 4, 24, 72)))
        tips = self._allowed(heads[:, None] - facings * self.shape.neck)
        facings = heading(np.angle(heads[:, None] - tips)).ravel()
        # The firer's own spot is always legal, whichever way the template points.
        own = compass(72)
        tips = np.append(tips, np.full(len(own), self.firer))
        return tips, np.append(facings, own), span / 3

    def _allowed(self, tips: Points) -> Points:
        """The nearest tips within reach of the firer."""
        if self.roams:
            return tips.real + 1j * np.minimum(tips.imag, self.firer.imag + self.reach)
        out = tips - self.firer
        pulled: Points = self.firer + out * np.minimum(1, self.reach / (np.abs(out) + HAIR))
        return pulled

    def _points_away(self, tips: Points, facings: Points) -> Flags:
        if self.roams:
            return (tips.imag <= self.firer.imag + HAIR) | (facings.imag >= -HAIR)
        out = tips - self.firer
        return np.abs(out + facings * self.shape.neck) >= np.abs(out)

    def _scores(self, tips: Points, facings: Points, blur: float) -> Floats:
        """Mean hits. A `blur` gives some credit for a near miss, which shows the way to go."""
        nearest, farthest = _gaps(tips, facings, self.centres, self.footprint, self.shape)
        if blur:
            touched, whole = (0.5 - 0.5 * np.tanh(gap / blur - 1) for gap in (nearest, farthest))
            scores = (self.partly * touched + (1 - self.partly) * whole).sum(axis=-1)
        else:
            zones = _zones(nearest, farthest)
            scores = np.array([1.0, self.partly, 0.0])[zones].sum(axis=-1)
            # Between equals, the one that is most squarely on its models, or nearest to one.
            depth = np.minimum(nearest, 0).sum(axis=-1) + nearest.min(axis=-1)
            scores += 1e-4 * (zones == 0).sum(axis=-1) - 1e-7 * depth
        return np.where(self._points_away(tips, facings), scores, -1.0)

    def _top(self, tips: Points, facings: Points, count: int, blur: float) -> tuple[Points, Points]:
        batches = np.array_split(np.arange(len(tips)), len(tips) * len(self.centres) // 50_000 + 1)
        scores = np.concatenate([self._scores(tips[at], facings[at], blur) for at in batches])
        # Poses that score alike are mirror images or repeats, so one of them is enough.
        top = np.unique(-scores.round(11 if count == 1 else 4), return_index=True)[1][:count]
        return tips[top], facings[top]


def _zones(nearest: Floats, farthest: Floats) -> Zones:
    return np.select([farthest <= HAIR, nearest < -HAIR], [0, 1], CLEAR).astype(np.int8)


def _gaps(
    tips: Points, facings: Points, centres: Points, footprint: Footprint, shape: Teardrop
) -> tuple[Floats, Floats]:
    """By pose and model: how far its nearest and farthest parts are outside the template."""
    offsets, facings = centres - tips[..., None], facings[..., None]
    if not footprint.is_hull:
        gaps = shape.outside(offsets * facings.conj())
        return gaps - footprint.radius, gaps + footprint.radius
    corners = [shape.outside((offsets + at) * facings.conj()) for at in footprint.corners()]
    # Two convex shapes overlap unless a line parts them. Here it would lie along a side of either.
    wedge = [facings * at - offsets for at in (0, shape.shoulder, shape.shoulder.conjugate())]
    normals = (1j * shape.shoulder, -1j * shape.shoulder.conjugate(), 1 + 0j)
    axes = [np.array(1j**turn) for turn in range(4)] + [-facings * n / abs(n) for n in normals]
    apart = [
        np.min([(at * axis.conj()).real for at in wedge], axis=0)
        - (np.abs(axis.real) * footprint.half_x + np.abs(axis.imag) * footprint.half_y)
        for axis in axes
    ]
    head = footprint.nearest(offsets - facings * shape.neck) - shape.width / 2
    return np.minimum(np.max(apart, axis=0), head), np.max(corners, axis=0)
