"""The tables that the kernel draws from, for each kind of step. Small ones are kept for reuse."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from mathhammer.engines.landings import Bands, landings, landings_of
from mathhammer.engines.pools import roll_totals
from mathhammer.engines.simulation.calls import alias_table
from mathhammer.engines.simulation.instructions import NEGLIGIBLE, Entries
from mathhammer.plan import Floats, Odds, WoundTransition

_ROOMY = 1 << 16  # entries; a larger table that is mostly empty is packed
_KEPT = 1 << 13  # chances in a table that is small enough to keep
_ROUNDING = 1e-12


class DrawTable(Struct, frozen=True, gc=False):
    """Each row gives one of `outcomes`, by its place among them."""

    outcomes: range
    aliases: Entries  # [row, column]
    places: Entries | None = None  # [row, column]; if there are none, a column is a place


class StrikeTable(Struct, frozen=True, gc=False):
    """A row for each size of pool, and in it for each state that the side may be in."""

    states: DrawTable
    means: Entries  # [mean of the transition, row], as the bits of floats


class Mixture(NamedTuple):
    """One of a strike's means, as a weighted sum of its number of wounds and of its means."""

    metric: str
    per_wound: float
    of_means: tuple[tuple[int, float], ...]  # each by its place among the transition's


def draw_table(chances: Floats, first: int) -> DrawTable:
    """The columns of `chances` are the outcomes `first`, `first + 1` and so on."""
    (likely,) = (np.maximum.reduce(chances) >= NEGLIGIBLE).nonzero()
    low, high = int(likely[0]), int(likely[-1]) + 1
    outcomes, chances = range(first + low, first + high), chances[:, low:high]
    if chances.size > _ROOMY and (packed := _packed(chances)):
        return DrawTable(outcomes, alias_table(packed[0]), packed[1])
    return DrawTable(outcomes, alias_table(chances))


def _packed(chances: Floats) -> tuple[Floats, Entries] | None:
    """Puts each row's likely chances side by side, with their places, unless little is saved."""
    likely = chances >= NEGLIGIBLE
    shape = len(chances), int(np.count_nonzero(likely, axis=1).max())
    if 4 * shape[1] > chances.shape[1]:
        return None
    rows, columns = np.divmod(np.flatnonzero(likely), chances.shape[1])
    ranks = np.arange(len(rows)) - rows.searchsorted(rows)
    packed, places = np.zeros(shape), np.zeros(shape, np.uint32)
    packed[rows, ranks], places[rows, ranks] = chances[rows, columns], columns
    return packed, places


def roll_table(dice: tuple[Odds, ...], pools: range, most: int | None) -> DrawTable:
    """Gives a row for each of the dice, and in it for each size of pool."""
    size = len(dice) * len(pools) * pools[-1] * (max(map(len, dice)) - 1)
    return (_kept_roll_table if size <= _KEPT else _roll_table)(dice, pools, most)


def _roll_table(dice: tuple[Odds, ...], pools: range, most: int | None) -> DrawTable:
    first, chances = roll_totals(dice, pools, most)
    return draw_table(chances.reshape(-1, chances.shape[-1]), first)


_kept_roll_table = lru_cache(maxsize=1024)(_roll_table)


def strike_table(transition: WoundTransition, reach: range, pools: range) -> StrikeTable:
    """Tabulates a strike on a side that is in one of the states of `reach`."""
    size = max(transition.states, len(reach) * len(pools)) * transition.states
    return (_kept_strike_table if size <= _KEPT else _strike_table)(transition, reach, pools)


def _strike_table(transition: WoundTransition, reach: range, pools: range) -> StrikeTable:
    unmoved = np.eye(len(reach), transition.states + len(transition.means), reach.start)
    return _of_landings(landings_of(transition, unmoved, pools), transition.states)


_kept_strike_table = lru_cache(maxsize=512)(_strike_table)


def matrix_table(matrix: Floats, states: int, reach: range, pools: range) -> StrikeTable:
    """Tabulates a power of a transition's matrix."""
    unmoved = np.eye(len(reach), len(matrix), reach.start)
    return _of_landings(landings(unmoved, matrix, pools), states)


def bands_table(bands: Bands, reach: range, pools: range) -> StrikeTable:
    transition = bands.rest.transition
    unmoved = np.eye(len(reach), transition.states + len(transition.means), reach.start)
    return _of_landings(bands.landings(unmoved, pools), transition.states)


def _of_landings(chances: Floats, states: int) -> StrikeTable:
    """`chances` is indexed by size of pool, state, and column of the transition's matrix."""
    rows = chances.reshape(-1, chances.shape[-1])
    means = np.ascontiguousarray(rows[:, states:].T, np.float32).view(np.uint32)
    return StrikeTable(draw_table(rows[:, :states], 0), means)


@lru_cache(maxsize=256)
def mixtures(*transitions: WoundTransition) -> list[Mixture]:
    """Finds which means follow from others, since the kernel spends its time on look-ups.

    Unsaved wounds are often a fixed share of the wounds, and the damage is what is not wasted.
    """
    found: list[Mixture] = []
    # What is left of each mean that is looked up, once all that the earlier ones give is taken off:
    bases: list[tuple[Floats, float, dict[int, float]]] = []
    for at, metric in enumerate(transitions[0].means):
        rest = np.concatenate([each.means[metric] for each in transitions], dtype=float)
        per_wound, weights = float(rest[0]), dict[int, float]()
        rest -= per_wound
        for base, constant, parts in bases:
            share = float(base.dot(rest) / base.dot(base))
            rest -= share * base
            per_wound += share * constant
            for place, weight in parts.items():
                weights[place] = weights.get(place, 0) + share * weight
        if rest.dot(rest) < _ROUNDING**2:
            rounded = ((place, round(weight, 14)) for place, weight in weights.items())
            found.append(Mixture(metric, round(per_wound, 14), tuple(p for p in rounded if p[1])))
        else:
            bases.append((rest, -per_wound, {at: 1} | {n: -w for n, w in weights.items()}))
            found.append(Mixture(metric, 0, ((at, 1),)))
    return found
