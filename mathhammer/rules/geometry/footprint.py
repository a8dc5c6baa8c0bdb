"""The ground that one model takes up. A point on the table is the complex number x + yj."""

from collections.abc import Iterable

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from mathhammer.model.ground import Point

Points = NDArray[np.complex128]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

HAIR = 1e-12  # edges nearer than this only touch, whatever the rounding says


class Footprint(Struct, frozen=True):
    """A round base has only a `radius`. A hull has only its half sizes along x and y."""

    radius: float = 0.0
    half_x: float = 0.0
    half_y: float = 0.0

    @property
    def is_hull(self) -> bool:
        return self.half_x > 0

    @property
    def size(self) -> Point:
        return 2 * (self.half_x + self.radius), 2 * (self.half_y + self.radius)

    @property
    def extent(self) -> float:
        """From the centre to the farthest edge."""
        return abs(complex(self.half_x, self.half_y)) + self.radius

    def corners(self) -> Points:
        """A round base has one, at its centre."""
        x, y = self.half_x, self.half_y
        corners = [(x, y), (-x, y), (-x, -y), (x, -y)] if self.is_hull else [(0.0, 0.0)]
        return as_points(corners)

    def nearest(self, offsets: Points) -> Floats:
        """How far each point, given from the centre, is outside the edge. Negative inside."""
        if not self.is_hull:
            return np.abs(offsets) - self.radius
        x, y = np.abs(offsets.real) - self.half_x, np.abs(offsets.imag) - self.half_y
        gaps: Floats = np.where((x > 0) & (y > 0), np.hypot(x, y), np.maximum(x, y))
        return gaps

    def farthest(self, offsets: Points) -> Floats:
        """How far each point, given from the centre, is from the far edge."""
        x, y = np.abs(offsets.real) + self.half_x, np.abs(offsets.imag) + self.half_y
        spans: Floats = np.hypot(x, y) + self.radius
        return spans

    def between(self, offsets: Points) -> Floats:
        """The gap between two such models whose centres are `offsets` apart."""
        return 2 * self.nearest(offsets / 2)


def as_points(pairs: Iterable[Point]) -> Points:
    return np.array([complex(x, y) for x, y in pairs], dtype=np.complex128)


def as_pairs(points: Points) -> tuple[Point, ...]:
    return tuple(zip(points.real.tolist(), points.imag.tolist(), strict=True))


def heading(angles: Floats) -> Points:
    """One inch in each direction, anticlockwise from positive x."""
    return np.asarray(np.exp(1j * angles), dtype=np.complex128)


def compass(directions: int) -> Points:
    """One inch in each of so many evenly spread directions."""
    return heading(np.linspace(0, 2 * np.pi, directions, endpoint=False))
