"""What either engine hands back, and how the ends of a Plan become metrics."""

from collections import UserDict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from math import sqrt

import numpy as np
from msgspec import Struct

from mathhammer.plan import Floats, Plan, Side, Tally
from mathhammer.results.attack import ByName, Metric, in_report_order


class Estimates(Struct, frozen=True):
    metrics: Mapping[str, Metric]
    tallies: Mapping[Tally, float]  # means, line by line
    trials: int | None = None  # None if the figures are exact


def estimates_on_demand(
    plan: Plan,
    endings: Sequence[Floats],
    tallies: Callable[[], Mapping[Tally, float]],
    trials: int | None = None,
    stderr: Callable[[str], float] = lambda _: 0.0,
) -> Estimates:
    """Leaves each figure to be worked out when it is first read. `stderr` is for the tallied."""
    by_line = _OnDemand(tallies)
    sides = tuple(zip(plan.sides, endings, strict=True))

    def metric(name: str) -> Metric:
        for side, chances in sides:
            if name in side.rows:
                return _side_metric(side, name, chances, trials)
        means = [mean for tally, mean in by_line.items() if tally.metric == name]
        return Metric(sum(means, 0.0), stderr(name))

    return Estimates(ByName.on_demand(_names(plan.tallied, *plan.sides), metric), by_line, trials)


class _OnDemand(UserDict[Tally, float]):
    def __init__(self, make: Callable[[], Mapping[Tally, float]]) -> None:
        self._make = make

    @cached_property
    def data(self) -> dict[Tally, float]:  # type: ignore[override]
        return dict(self._make())


@lru_cache(maxsize=1024)
def _names(tallied: tuple[str, ...], *sides: Side) -> dict[str, None]:
    return dict.fromkeys(in_report_order([*tallied, *(n for side in sides for n in side.rows)]))


def _side_metric(side: Side, name: str, chances: Floats, trials: int | None) -> Metric:
    values = side.rows[name]
    mean = float(values.dot(chances))
    stderr = standard_error(np.square(values - mean).dot(chances), trials) if trials else 0.0
    if name not in side.counts:
        return Metric(mean, stderr)
    return Metric(mean, stderr, tuple(np.bincount(values, chances).tolist()))


def standard_error(variance: float, trials: int) -> float:
    return sqrt(max(variance, 0.0) / max(trials - 1, 1))
