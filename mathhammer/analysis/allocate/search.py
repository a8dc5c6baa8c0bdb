"""Rates every plan of a small case by the tables."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, combinations, combinations_with_replacement, islice, product
from math import prod

from mathhammer.analysis.allocate.ordering import count_orders, every_order
from mathhammer.analysis.allocate.tables import Shot, Shots, Tables, by_target, merged

_MOST_PLANS = 30_000
_MOST_ORDERS = 200_000  # that are looked at for all its plans together
_MOST_UNITS = 6  # whose order is tried every way


def every_plan(tables: Tables) -> list[tuple[float, Shots]] | None:
    """Gives each plan with the most that any order makes of it, or None if there are too many."""
    units = list(tables.units.values())
    if prod(len(tables.targets_of(groups)) for groups in units) > _MOST_PLANS:
        return None
    ways: list[list[Shots]] = []
    for groups in units:
        if (own := every_way(tables, groups, _MOST_PLANS // prod(map(len, ways)))) is None:
            return None
        ways.append(own)
    ordered = set(filter(tables.order_matters, tables.targets_of(list(chain(*units)))))
    if ordered and len(units) > _MOST_UNITS:
        return None
    plans = [tuple(chain(*each)) for each in product(*ways)]
    volleys = [by_target(plan).values() for plan in plans]
    to_order = {shots for each in volleys for shots in each if shots[0].target in ordered}
    if sum(count_orders(tables, shots) for shots in to_order) > _MOST_ORDERS:
        return None

    @cache
    def most(shots: Shots) -> float:
        return max(map(tables.value, every_order(tables, shots) if shots in to_order else [shots]))

    return [(sum(map(most, each)), plan) for each, plan in zip(volleys, plans, strict=True)]


def every_way(tables: Tables, groups: Sequence[int], most: int) -> list[Shots] | None:
    """Lists the ways for one unit to aim, unless there are more than `most`."""
    found = []
    for tried, way in enumerate(_ways(tables, groups)):
        if way:
            found.append(way)
        if len(found) > most or tried == _MOST_PLANS:
            return None
    return found


def _ways(tables: Tables, groups: Sequence[int]) -> Iterator[Shots]:
    """Yields no shots in place of a way that uses fewer targets, and has come up already."""

    def shared_out(at: int, targets: Sequence[int]) -> list[Shots]:
        shots = [Shot(at, *aim, 1) for aim in tables.groups[at].aims if aim[0] in targets]
        ways = combinations_with_replacement(shots, tables.groups[at].copies if shots else 0)
        return list(map(merged, islice(ways, _MOST_PLANS + 1)))

    for count in range(min(tables.splits, sum(tables.groups[at].copies for at in groups))):
        for targets in combinations(tables.targets_of(groups), count + 1):
            for each in product(*(shared_out(at, targets) for at in groups)):
                shots = tuple(chain(*each))
                yield shots if len({shot.target for shot in shots}) > count else ()
