"""The order in which shots are made. A unit makes all of its own before the next begins."""

from collections.abc import Iterator, Sequence
from itertools import chain, permutations, product
from math import factorial, prod

from mathhammer.analysis.allocate.tables import Shots, Tables, by_target, by_unit

_EVERY_ORDER = 720  # past which an order is improved a move at a time
_SWAPS_A_TRIFLE = 20
_GAIN = 1e-12


def count_orders(tables: Tables, shots: Shots) -> int:
    units = by_unit(tables, shots)
    return factorial(len(units)) * prod(factorial(len(own)) for own in units)


def every_order(tables: Tables, shots: Shots) -> Iterator[Shots]:
    for units in _unit_orders(tables, by_unit(tables, shots)):
        for each in product(*map(permutations, units)):
            yield tuple(chain(*each))


def best_order(tables: Tables, shots: Shots) -> Shots:
    """Of orders that are as good, it takes the nearest to the one given."""
    units = by_unit(tables, shots)
    if factorial(len(units)) <= _EVERY_ORDER:
        orders = (_best_within_units(tables, each) for each in _unit_orders(tables, units))
        return _first_best(tables, list(orders))
    # A unit changes places with the next for as long as that gains something.
    least = tables.trifle(tables.total(shots)) / _SWAPS_A_TRIFLE + _GAIN
    for _ in units:
        before, plan = list(units), by_target(tuple(chain(*units)))
        for at in range(len(units) - 1):
            first, second = units[at : at + 2]
            shared = by_target(first).keys() & by_target(second).keys()
            if shared and _shoots_first(tables, second + first):
                swapped = by_target(tuple(chain(*units[:at], second, first, *units[at + 2 :])))
                if sum(tables.value(swapped[t]) - tables.value(plan[t]) for t in shared) > least:
                    units[at : at + 2], plan = (second, first), swapped
        if units == before:
            break
    return _best_within_units(tables, units)


def _unit_orders(tables: Tables, units: Sequence[Shots]) -> Iterator[Sequence[Shots]]:
    return (each for each in permutations(units) if _shoots_first(tables, tuple(chain(*each))))


def _shoots_first(tables: Tables, shots: Shots) -> bool:
    phases = [tables.groups[shot.group].is_melee for shot in shots]
    return phases == sorted(phases)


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
        order for order, value in zip(orders, values, strict=True) if value >= max(values) - _GAIN
    )
