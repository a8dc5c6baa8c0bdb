"""Hands a Plan to one of the two engines."""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from importlib import import_module
from math import prod
from types import ModuleType

import numpy as np
from msgspec.structs import replace

from mathhammer.engines.estimates import Estimates
from mathhammer.engines.sampling import SILENT, Progress, Sampling
from mathhammer.plan import Plan, Tally
from mathhammer.results.attack import ByName, Metric, in_report_order
from mathhammer.rules.planning.planned import DEVASTATING, PlannedAttack, WeaponSteps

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
    losses = _own_losses(planned.own_losses) if planned.own_losses else {}
    given, rows = figures.metrics, dict(zip(("", "self_"), planned.rows, strict=True))

    def metric(name: str) -> Metric:
        prefix = name.removesuffix("mortal_wounds")
        if prefix + DEVASTATING in given:
            return _mortal_wounds(figures, prefix, rows[prefix])
        return losses.get(name) or given[name]

    return replace(figures, metrics=ByName.on_demand(_names(*given, *losses), metric))


@lru_cache(maxsize=256)
def _names(*given: str) -> dict[str, None]:
    return dict.fromkeys(in_report_order(n.replace(DEVASTATING, "mortal_wounds") for n in given))


def _mortal_wounds(figures: Estimates, prefix: str, lines: Sequence[WeaponSteps]) -> Metric:
    """Adds those of the Devastating Wounds, which the Plan only counts."""
    counted, each = prefix + DEVASTATING, [line.mortal_wounds_each for line in lines]
    dealt = sum(figures.tallies.get(Tally(counted, at), 0) * own for at, own in enumerate(each))
    others = figures.metrics.get(prefix + "mortal_wounds", Metric(0))
    return Metric(others.mean + dealt, others.stderr + figures.metrics[counted].stderr * max(each))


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
