"""Round markers, moved over the table with a tape measure."""

from math import cos, dist, hypot, pi, sin, tau

from tests.player.dice import Dice
from tests.player.older_datasheets import Battlefield, Point

AWAY_FROM_THE_FIRER = pi / 2
HAIR = 1e-9  # Edges that only touch are a miss, however the arithmetic rounds.


def moved(point: Point, distance: float, direction: float) -> Point:
    return point[0] + distance * cos(direction), point[1] + distance * sin(direction)


def scattered(point: Point, distance: float, dice: Dice) -> Point:
    return moved(point, distance, dice.random() * tau)


def shows_hit(dice: Dice) -> bool:
    """The scatter die has two Hit faces and four arrows."""
    return dice.die() <= 2


def gap(point: Point, model: Point, base: tuple[float, ...]) -> float:
    """From a point to the nearest edge of a base or hull. Nought if the point is over it."""
    if len(base) == 1:
        return max(dist(point, model) - base[0] / 2, 0)
    across = abs(point[0] - model[0]) - base[0] / 2
    along = abs(point[1] - model[1]) - base[1] / 2
    return hypot(max(across, 0), max(along, 0))


def models_touched(centre: Point, radius: float, field: Battlefield) -> int:
    return sum(gap(centre, model, field.base) < radius - HAIR for model in field.formation)
