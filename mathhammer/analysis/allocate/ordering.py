"""The order in which shots are made. A unit makes all of its own before the next begins."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, permutations, product
from math import factorial, prod

import numpy as np

from mathhammer.analysis.allocate.tables import GAIN, Shots, Tables, by_target, by_unit
from mathhammer.plan import Floats

_EVERY_ORDER = 720  # past which an order is improved a move at a time
_MOVES_A_TRIFLE = 20


def count_orders(tables: Tables, shots: Shots) -> int:
    units = by_unit(tables, shots)
    return factorial(len(units)) * prod(factorial(len(own)) for own in units)


def every_order(tables: Tables, shots: Shots) -> Iterator[Shots]:
    for units in _unit_orders(tables, by_unit(tables, shots)):
        for each in product(*map(permutations, units)):
            yield tuple(chain(*each))


def best_order(tables: Tables, shots: Shots) -> Shots:
    """Puts the shots in their best order or, of equals, the nearest to the one given."""
    units = by_unit(tables, shots)
    if factorial(len(units)) <= _EVERY_ORDER:
        orders = (_best_within_units(tables, each) for each in _unit_orders(tables, units))
        return _first_best(tables, list(orders))
    least = tables.trifle(tables.total(shots)) / _MOVES_A_TRIFLE + GAIN
    for _ in units:
        before = list(units)
        for unit in before:
            del units[now := units.index(unit)]
            values = _by_place(tables, unit, units)
            best = int(values.argmax())
            units.insert(best if values[best] > values[now] + least else now, unit)
        if units == before:
            break
    return _best_within_units(tables, units)


def _by_place(tables: Tables, unit: Shots, others: Sequence[Shots]) -> Floats:
    """Rates a unit's targets if it attacks before each of the others, and if it goes last."""
    values = np.zeros(len(others) + 1)
    for target, own in by_target(unit).items():
        rivals = [(at, s) for at, shots in enumerate(others) for s in shots if s.target == target]
        shots, places = tuple(s for _, s in rivals), [at for at, _ in rivals]
        cuts = [bisect_left(places, at) for at in range(len(values))]
        rated = {cut: tables.value(shots[:cut] + own + shots[cut:]) for cut in set(cuts)}
        values += [rated[cut] for cut in cuts]
    shooters = sum(not tables.groups[shots[0].group].is_melee for shots in others)
    is_melee = tables.groups[unit[0].group].is_melee
    values[slice(shooters) if is_melee else slice(shooters + 1, None)] = -np.inf
    return values


def _unit_orders(tables: Tables, units: Sequence[Shots]) -> Iterator[Sequence[Shots]]:
    """Yields each order of the units in which all the shooting comes before the melee."""
    phases = groupby(units, lambda own: tables.groups[own[0].group].is_melee)
    for each in product(*(permutations(own) for _, own in phases)):
        yield tuple(chain(*each))


def _best_within_units(tables: Tables, units: Sequence[Shots]) -> Shots:
    """Keeps the units in this order, so that each target's shots can be ordered by themselves."""
    ordered = {}
    for target, shots in by_target(tuple(chain(*units))).items():
        own = by_unit(tables, shots)
        if prod(factorial(len(each)) for each in own) <= _EVERY_ORDER:
            orders = [tuple(chain(*each)) for each in product(*map(permutations, own))]
            shots = _first_best(tables, orders)
        ordered[target] = shots
    return tuple(
        shot
        for unit in units
        for target in by_target(unit)
        for shot in ordered[target]
        if shot in unit
    )


def _first_best(tables: Tables, orders: Sequence[Shots]) -> Shots:
    values = list(map(tables.total, orders))
    return next(
        order for order, value in zip(orders, values, strict=True) if value >= max(values) - GAIN
    )
