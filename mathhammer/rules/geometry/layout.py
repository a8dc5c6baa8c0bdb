"""From a Ground to the place of every model."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.ground import Base, Facing, Ground, Point, Shape
from mathhammer.rules.geometry.footprint import Footprint, Points, as_pairs, as_points, compass

ROUND_BASE = Base(25 / 25.4)
HULL = Base(3.0, 5.0)
SPACING = 1.0
_TYPING = 0.005  # centres typed to two places may put touching bases this far into each other


class Layout(Struct, frozen=True):
    """Where the models stand, nearest to the attacker first."""

    centres: tuple[Point, ...]
    footprint: Footprint
    aim: Point | None = None  # the user's; without one, each marker finds its best
    range: float | None = None

    def keeping(self, positions: Iterable[int]) -> "Layout":
        """Only these positions (indices into `centres`), as when the others are dead.

        The user's aim stays; otherwise markers are aimed afresh. None left is allowed.
        """
        return replace(self, centres=tuple(self.centres[at] for at in sorted(set(positions))))

    def model_at(self, point: Point) -> int | None:
        """The position whose base or hull lies under `point`, if any does."""
        gaps = self.footprint.nearest(as_points(self.centres) - complex(*point))
        return int(gaps.argmin()) if (gaps <= 1e-9).any() else None


@lru_cache(maxsize=256)
def lay_out(
    ground: Ground,
    models: int,
    *,
    range: float | None = None,
    vehicle: bool = False,
    facing: Facing | None = None,
) -> Layout:
    """Stand `models` models on `ground`: by default a block of 25mm bases, 1in apart.

    A `vehicle` has a 3x5in hull by default. Any hull shows `facing` (or its front) to the attacker.
    A named shape has the middle model of its front row at 0,0. Positions are ordered as seen from
    `range` short of the user's aim, or of that model, so that all weapons share one order.

    Raises InputError for the wrong number of centres, centres with a spacing, bases that overlap,
    or an aim on bare ground.
    """
    footprint = _footprint(ground.base or (HULL if vehicle else ROUND_BASE), facing)
    if isinstance(ground.formation, tuple):
        if ground.spacing is not None:
            raise InputError(
                "a spacing cannot move a formation that is given as centres. "
                "Leave the spacing out, or give a shape such as block."
            )
        centres = as_points(ground.formation)
        _check_centres(centres, models, footprint)
    else:
        spacing = SPACING if ground.spacing is None else ground.spacing
        if spacing < 0:
            raise InputError(f"a spacing of {spacing:g} makes bases overlap. Give 0 or more.")
        centres = _shaped(ground.formation or Shape.BLOCK, models, footprint, spacing)
        centres = centres - front_model(centres)
    anchor = front_model(centres) if ground.aim is None else complex(*ground.aim)
    layout = Layout(as_pairs(_nearest_first(centres, anchor, range)), footprint, ground.aim, range)
    if ground.aim is not None and layout.model_at(ground.aim) is None:
        nearest = centres[np.abs(centres - anchor).argmin()]
        raise InputError(
            f"the aim point {_typed(anchor)} is not over a model. Aim at one, such as "
            f"{_typed(nearest)}, or leave the aim out for the best."
        )
    return layout


def around(hull: Base | None, ground: Ground, models: int, *, vehicle: bool = False) -> Layout:
    """Stands models evenly about a hull at 0,0, touching it. Markers are aimed at its middle."""
    inner = _footprint(hull or HULL, None)
    own = _footprint(ground.base or (HULL if vehicle else ROUND_BASE), None)
    ways = compass(max(1, models))[:models]
    across, along = ((a + b) / 2 for a, b in zip(inner.size, own.size, strict=True))
    to_corner = np.maximum(np.abs(ways.real) / across, np.abs(ways.imag) / along)
    return Layout(as_pairs(ways / to_corner if inner.is_hull else ways * across), own, (0.0, 0.0))


def front_model(centres: Points, x: float | None = None) -> complex:
    """The centre in the front row that is nearest to `x`, or to the middle of the formation."""
    if x is None:
        x = (centres.real.min() + centres.real.max()) / 2
    keys = np.round([centres.real, np.abs(centres.real - x), centres.imag], 9)
    return complex(centres[np.lexsort(keys)[0]])


def _nearest_first(centres: Points, anchor: complex, range: float | None) -> Points:
    depth = centres.imag if range is None else np.abs(centres - (anchor - 1j * range))
    keys = np.round([centres.real, np.abs(centres.real - anchor.real), depth], 9)
    ordered: Points = centres[np.lexsort(keys)]
    return ordered


def _footprint(base: Base, facing: Facing | None) -> Footprint:
    if base.length is None:
        return Footprint(radius=base.width / 2)
    x, y = (base.length, base.width) if facing is Facing.SIDE else (base.width, base.length)
    return Footprint(half_x=x / 2, half_y=y / 2)


def _check_centres(centres: Points, models: int, footprint: Footprint) -> None:
    if len(centres) != models:
        raise InputError(
            f"the formation has {len(centres)} {'centre' if len(centres) == 1 else 'centres'} "
            f"for {models} {'model' if models == 1 else 'models'}. "
            "Give one centre for each model, or a shape such as block."
        )
    overlaps = np.triu(footprint.between(centres[:, None] - centres) < -_TYPING, 1)
    if overlaps.any():
        one, other = centres[np.argwhere(overlaps)[0]]
        x, y = footprint.size
        size = f"{x:.3g}x{y:.3g}in hulls" if footprint.is_hull else f"{x:.3g}in bases"
        raise InputError(
            f"the {size} at {_typed(one)} and {_typed(other)} overlap. "
            "Move those centres apart, or give a smaller base."
        )


def _typed(point: complex) -> str:
    return f"{round(point.real, 2) + 0:g},{round(point.imag, 2) + 0:g}"


def _shaped(shape: Shape, models: int, footprint: Footprint, spacing: float) -> Points:
    across, deep = (size + spacing for size in footprint.size)
    if shape is Shape.RING:
        return _ring(models, footprint, spacing)
    if shape is Shape.CLUSTER:
        return _cluster(models, across, deep if footprint.is_hull else deep * math.sqrt(3) / 2)
    files = {
        Shape.BLOCK: math.ceil(math.sqrt(models)),
        Shape.LINE: models,
        Shape.COLUMN: 1,
        Shape.RANKS: math.ceil(models / 2),
    }[shape]
    # Each row fills from the middle, so that a short back row stands behind the centre.
    places = sorted(range(files), key=lambda file: abs(2 * file - files + 1))
    return as_points((places[at % files] * across, at // files * deep) for at in range(models))


def _cluster(models: int, across: float, deep: float) -> Points:
    """The places in staggered rows that are nearest to one of them."""
    steps = range(-math.isqrt(models) - 1, math.isqrt(models) + 2)
    places = as_points(((x + y % 2 / 2) * across, y * deep) for y in steps for x in steps)
    keys = np.round([np.angle(places), np.abs(places)], 9)
    nearest: Points = places[np.lexsort(keys)[:models]]
    return nearest


def _ring(models: int, footprint: Footprint, spacing: float) -> Points:
    """The smallest circle that keeps neighbours `spacing` apart."""
    places = -1j * compass(models)
    if models == 1:
        return places
    steps = places - np.roll(places, 1)
    small, large = 0.0, (2 * footprint.extent + spacing) / abs(steps[0])
    for _ in range(60 if footprint.is_hull else 0):
        radius = (small + large) / 2
        fits = footprint.between(radius * steps).min() >= spacing
        small, large = (small, radius) if fits else (radius, large)
    return np.asarray(large * places, dtype=np.complex128)
