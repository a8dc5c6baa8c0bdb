"""Turns results into scores, and decides which can be told apart."""

from collections.abc import Sequence
from math import hypot

from msgspec import Struct

from mathhammer.errors import InputError
from mathhammer.results.attack import Metric, Result, metric_of
from mathhammer.results.digits import MARGIN

_ROUNDING = 1e-9


class Measure(Struct, frozen=True):
    metric: str = "damage"
    per_points: bool = False

    @property
    def sign(self) -> int:
        """-1 where less is better."""
        return -1 if self.metric == "wasted" or self.metric.startswith("self_") else 1

    def of(self, result: Result, points: float | None) -> Metric | None:
        metric = metric_of(result, self.metric)
        return metric and self.scaled(metric, points)

    def scaled(self, metric: Metric, points: float | None) -> Metric | None:
        if not self.per_points:
            return Metric(metric.mean, metric.stderr)
        return Metric(metric.mean * 100 / points, metric.stderr * 100 / points) if points else None

    def check_produced(self, results: Sequence[Result]) -> None:
        if all(self.of(result, 1) is None for result in results):
            raise InputError(
                f"--metric: no rule here produces {self.metric}. "
                f"Use one of {', '.join(results[0].metrics)}."
            )


def weighted_mean(values: Sequence[Metric | None], weights: Sequence[float]) -> Metric | None:
    """The cells share their dice, so their errors are added as if they all leant the same way."""
    pairs = [(value, weight) for value, weight in zip(values, weights, strict=True) if value]
    if len(pairs) < len(values):
        return None
    total = sum(weights)
    return Metric(
        sum(value.mean * weight for value, weight in pairs) / total,
        sum(value.stderr * weight for value, weight in pairs) / total,
    )


def difference(after: Metric, before: Metric) -> Metric:
    return Metric(after.mean - before.mean, hypot(after.stderr, before.stderr))


def too_close(one: Metric, other: Metric) -> bool:
    """Says whether their 95% intervals overlap."""
    return abs(one.mean - other.mean) <= MARGIN * (one.stderr + other.stderr) + _ROUNDING
