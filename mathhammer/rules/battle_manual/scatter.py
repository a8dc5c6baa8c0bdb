"""Where a marker lands when its shot misses, and where those of the support weapons land."""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from mathhammer.model.dice import Dice
from mathhammer.rules.geometry import Displacement, Scatter
from mathhammer.rules.geometry.arcs import TURN
from mathhammer.rules.geometry.footprint import Floats, Points, compass, heading
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import FACES

_ARROW, _HIT_FACE = 2 / 3, 1 / 3
EACH_DUD = _HIT_FACE / 36
_TWO_D6 = odds.rolled(Dice((6, 6)))
TWO_D6 = Scatter.by_distance(dict(enumerate(_TWO_D6)))
_CLOCK = compass(12)
_GOLDEN = (5**0.5 - 1) / 2  # its multiples spread evenly round a circle, in any run of them
_TURNS = 3  # directions of scatter that are tried with each shape of salvo
_MOST_STRAYS = 7  # of a torpedo; more happen once in a million shots
_NOWHERE = 1e6  # inches


class Strewings(NamedTuple):
    """The ways in which the markers of one shot can fall."""

    spots: Points  # by way and marker, from the aim point
    odds: Floats  # by way


@lru_cache(maxsize=64)
def scatter_of_a_miss(distance: float | None) -> Scatter:
    """With no `distance` to the firer there is no cap, and the duds near the firer hit nobody."""
    cap = float("inf") if distance is None else distance / 2
    rolls = [(_ARROW / 6, face) for face in FACES]
    rolls += [(_HIT_FACE / 36, one + other) for one, other in product(FACES, FACES) if one != other]
    landings = [Displacement(chance, min(inches, cap)) for chance, inches in rolls]
    return Scatter.mixed([(1, Scatter((*landings, *_duds(distance))))])


def _duds(distance: float | None) -> list[Displacement]:
    """Doubles of 3, 4 and 5 land nowhere."""
    if distance is None:
        return []
    on_the_firer = Displacement(EACH_DUD, start=(0, -distance))
    premature = [Displacement(EACH_DUD / 6, start=(0, flown - distance)) for flown in FACES]
    out_of_control = [
        Displacement(EACH_DUD / 36, veered, (0, flown - distance), onward=True)
        for flown, veered in product(FACES, FACES)
    ]
    return [on_the_firer, *premature, *out_of_control]


def salvos(first: Scatter, radius: float, farthest: float) -> Strewings:
    """Each of a thudd gun's markers touches the one before, in a clock direction.

    Every such shape is tried with a few directions of the `first` marker's scatter. No model is
    further from the aim point than `farthest`.
    """
    links = np.array([(0, *hours) for hours in product(_CLOCK, repeat=3)])
    shapes = 2 * radius * links.cumsum(axis=1)
    spots, chances, reached = [], [], 0.0
    for way in first.landings:
        if abs(complex(*way.start)) - way.distance < farthest + 7 * radius:
            tried = np.tile(shapes, (_TURNS if way.distance and not way.onward else 1, 1))
            turns = np.arange(len(tried)) * _GOLDEN % 1 * TURN / (1 + way.onward)
            spots.append(complex(*way.start) + way.distance * heading(turns)[:, None] + tried)
            chances.append(np.full(len(tried), way.chance / len(tried)))
            reached += way.chance
    lost = max(0.0, 1 - reached)
    return Strewings(np.vstack([*spots, [_NOWHERE] * 4]), np.hstack([*chances, lost]))


@cache
def distortions() -> Strewings:
    """A D-cannon's marker moves D6 in a clock direction, and then does so again."""
    moves = np.outer(FACES, _CLOCK).ravel()
    spots = (moves[:, None] + moves).reshape(-1, 1)
    return Strewings(spots, np.full(len(spots), 1 / len(spots)))


@cache
def two_moves_of_a_d6() -> Scatter:
    """Returns the D-cannon's distances to the nearest inch, which is enough to aim by."""
    spots, chances = distortions()
    inches = np.abs(spots[:, 0]).round().astype(int)
    return Scatter.by_distance(dict(enumerate(np.bincount(inches, chances).tolist())))


@cache
def burrowing() -> Scatter:
    """A mole mortar's torpedo strays 2D6 for each 1 in a row.

    After two moves or more, its distance from the aim point is rounded to half an inch.
    """
    moves = np.outer(range(len(_TWO_D6)), compass(90)).ravel()
    move_odds = np.repeat(_TWO_D6, 90) / 90
    strayed: Floats = np.ones(1)  # by half inches
    total = np.zeros(2 * 12 * _MOST_STRAYS + 1)
    for _ in range(_MOST_STRAYS):
        total[: len(strayed)] += strayed * 5 / 6
        halves = np.abs(np.arange(len(strayed))[:, None] + 2 * moves).round().astype(int)
        strayed = np.bincount(halves.ravel(), np.outer(strayed / 6, move_odds).ravel()).astype(
            float
        )
    return Scatter.by_distance({half / 2: p for half, p in enumerate(total.tolist()) if p > 1e-7})
