"""Hands a Plan to one of the two engines."""

from collections.abc import Sequence
from functools import cache, reduce
from importlib import import_module
from math import prod
from types import ModuleType

import numpy as np
from msgspec.structs import replace

from mathhammer.engines.estimates import Estimates
from mathhammer.engines.sampling import SILENT, Progress, Sampling
from mathhammer.plan import Plan, Tally
from mathhammer.results.attack import ByName, Metric, in_report_order
from mathhammer.rules.planning.planned import DEVASTATING, PlannedAttack

_COUNTED = {DEVASTATING, "self_" + DEVASTATING}


def figures_of(
    planned: PlannedAttack,
    sampling: Sampling | None,
    progress: Progress = SILENT,
    allowance: float | None = None,
) -> Estimates:
    """With no `sampling` it is solved, within the `allowance` of work if there is one."""
    if sampling:
        return _completed(planned, _run(planned.plan, sampling, progress))
    solved: Estimates = planned.solved or _completed(
        planned, _run(planned.plan, None, progress, allowance)
    )
    planned.solved = solved
    return solved


def _completed(planned: PlannedAttack, figures: Estimates) -> Estimates:
    """Adds the metrics that the Plan leaves to be worked out afterwards."""
    if not planned.own_losses and _COUNTED.isdisjoint(planned.plan.tallied):
        return figures
    given, metrics = figures.metrics, dict[str, Metric]()
    for prefix, lines in zip(("", "self_"), planned.rows, strict=True):
        if count := given.get(prefix + DEVASTATING):
            each = [
                figures.tallies.get(Tally(prefix + DEVASTATING, at), 0) * line.mortal_wounds_each
                for at, line in enumerate(lines)
            ]
            others = given.get(prefix + "mortal_wounds", Metric(0))
            stderr = others.stderr + count.stderr * max(line.mortal_wounds_each for line in lines)
            metrics[prefix + "mortal_wounds"] = Metric(others.mean + sum(each), stderr)
    if planned.own_losses:
        metrics |= _own_losses(planned.own_losses)
    names = dict.fromkeys(in_report_order(n for n in (*given, *metrics) if n not in _COUNTED))
    return replace(figures, metrics=ByName.on_demand(names, lambda n: metrics.get(n) or given[n]))


def _run(
    plan: Plan,
    sampling: Sampling | None,
    progress: Progress = SILENT,
    allowance: float | None = None,
) -> Estimates:
    if sampling is None:
        return _engine("exact").solve(plan, progress, allowance)  # type: ignore[no-any-return]
    return _engine("simulation").simulate(plan, sampling, progress)  # type: ignore[no-any-return]


@cache
def _engine(name: str) -> ModuleType:
    """Each engine is imported only when it is wanted."""
    return import_module(f"mathhammer.engines.{name}")


def _own_losses(plans: Sequence[Plan]) -> dict[str, Metric]:
    """Adds up the attacker's losses from a Plan for each unit, which is always solved."""
    units = [_run(plan, None).metrics for plan in plans]
    metrics = {"self_destroyed": Metric(prod(unit["self_destroyed"].mean for unit in units))}
    for name in ("self_damage", "self_slain"):
        total = reduce(np.convolve, (np.array(unit[name].distribution) for unit in units))
        metrics[name] = Metric(sum(unit[name].mean for unit in units), 0.0, tuple(total.tolist()))
    return metrics
