"""Markers that hang off each other."""

from collections.abc import Mapping

from mathhammer.rules.geometry.coverage import Salvo
from mathhammer.rules.geometry.layout import Layout
from mathhammer.rules.geometry.markers import Marker, Scatter

Number = int | Mapping[int, float]  # fixed, or the odds of each number


def barrage(
    layout: Layout, radius: float, scatter: Scatter, markers: Number, *, placed: float
) -> Salvo:
    """The first marker scatters, and each other lands against it.

    With the chance `placed`, the firer puts a later marker on the best spot that touches or
    overlaps the first. Otherwise it is tangent to the first, in a uniform direction.
    """
    raise NotImplementedError


def clover(
    layout: Layout,
    scatter: Scatter,
    shots: Number,
    *,
    radius: float = 2.5,
    spread: float = 2.5,
    middle: float = 1 / 3,
) -> Salvo:
    """Four circles, each `spread` from a fifth, turned to cover most and scattered as one.

    Each shot hits all under one circle: the fifth with the chance `middle`, or else any other.
    """
    raise NotImplementedError


def chain(
    layout: Layout, marker: Marker, scatter: Scatter, markers: Number, *, directions: int = 12
) -> Salvo:
    """The first marker scatters. Each other touches the one before, in the best of `directions`."""
    raise NotImplementedError
