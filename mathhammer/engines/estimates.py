"""What either engine hands back, and how the ends of a Plan become metrics."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import sqrt

import numpy as np
from msgspec import Struct

from mathhammer.plan import Floats, Plan, Side, Tally
from mathhammer.results.attack import ByName, Metric, in_report_order


class Findings(Struct, eq=False, gc=False):
    """What an engine makes of a Plan's steps, whatever the sides' states are worth."""

    endings: Sequence[Floats]  # for each side, the chance of each state
    tallied: Mapping[Tally, float] | Callable[[], Mapping[Tally, float]]  # or what adds them up
    trials: int | None = None  # None if the figures are exact
    stderr: Callable[[str], float] | None = None  # of a metric that is tallied

    @property
    def tallies(self) -> Mapping[Tally, float]:
        if callable(tallied := self.tallied):
            tallied = self.tallied = tallied()
        return tallied


class Estimates(Struct, frozen=True, gc=False):
    metrics: ByName[Metric]
    findings: Findings

    @property
    def tallies(self) -> Mapping[Tally, float]:
        """The means, line by line."""
        return self.findings.tallies

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Estimates, (self.metrics, Findings((), self.tallies, self.findings.trials))


def estimated(
    plans: Sequence[Plan], run: Callable[[list[Plan]], Iterator[Findings]]
) -> Iterator[Estimates]:
    """Runs a batch in order. Plans with equal steps run once, whatever their targets cost."""
    firsts: dict[Hashable, int] = {}
    distinct, places = list[Plan](), []
    for plan in plans:
        sides = plan.sides
        key = plan.steps, plan.tallied, sides[0].states, sides[-1].states, len(sides)
        places.append(at := firsts.setdefault(key, len(distinct)))
        if at == len(distinct):
            distinct.append(plan)
    running, found = run(distinct), list[Findings]()
    for plan, at in zip(plans, places, strict=True):
        if at == len(found):
            found.append(next(running))
        yield estimates_of(plan, found[at])


def estimates_of(plan: Plan, findings: Findings) -> Estimates:
    """Leaves each figure to be worked out when it is first read."""
    names = _names(plan.tallied, plan.sides)
    return Estimates(ByName.on_demand(names, _Metrics(plan.sides, findings)), findings)


class _Metrics(Struct, frozen=True, gc=False):
    sides: tuple[Side, ...]
    findings: Findings

    def __call__(self, name: str) -> Metric:
        findings = self.findings
        for at, side in enumerate(self.sides):
            if name in side.rows:
                return _side_metric(side, name, findings.endings[at], findings.trials)
        means = [mean for tally, mean in findings.tallies.items() if tally.metric == name]
        return Metric(sum(means, 0.0), findings.stderr(name) if findings.stderr else 0.0)


@lru_cache(maxsize=1024)
def _names(tallied: tuple[str, ...], sides: tuple[Side, ...]) -> Collection[str]:
    return in_report_order(*tallied, *(name for side in sides for name in side.rows))


def _side_metric(side: Side, name: str, chances: Floats, trials: int | None) -> Metric:
    values = side.rows[name]
    mean = float(chances.dot(values))
    stderr = standard_error(np.square(values - mean).dot(chances), trials) if trials else 0.0
    if name not in side.counts:
        return Metric(mean, stderr)
    return Metric(mean, stderr, tuple(np.bincount(values, chances).tolist()))


def standard_error(variance: float, trials: int) -> float:
    return sqrt(max(variance, 0.0) / max(trials - 1, 1))
