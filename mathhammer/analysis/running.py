"""Hands Plans to one of the two engines."""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from importlib import import_module
from math import prod
from types import ModuleType

import numpy as np
from msgspec import Struct

from mathhammer.engines.estimates import Estimates
from mathhammer.engines.sampling import SILENT, Progress, Sampling
from mathhammer.plan import Plan, Tally
from mathhammer.results.attack import ByName, Metric, in_report_order
from mathhammer.rules.planning.planned import DEVASTATING, PlannedAttack, WeaponSteps

_OWN_LOSSES = "self_destroyed", "self_damage", "self_slain"
_COUNTED = {DEVASTATING, "self_" + DEVASTATING}


def figures_of(
    planned: PlannedAttack,
    sampling: Sampling | None,
    progress: Progress = SILENT,
    allowance: float | None = None,
) -> Estimates:
    """Runs a batch of one."""
    (figures,) = figures_of_each((planned,), sampling, progress, allowance)
    return figures


def figures_of_each(
    batch: Sequence[PlannedAttack],
    sampling: Sampling | None,
    progress: Progress = SILENT,
    allowance: float | None = None,
) -> Iterator[Estimates]:
    """With no `sampling` each is solved, within the `allowance` of work if there is one."""
    if sampling:
        plans = [planned.plan for planned in batch]
        yield from map(_completed, batch, _engine("simulation").simulate(plans, sampling, progress))
        return
    known = [planned.solved for planned in batch]
    plans = [planned.plan for planned in batch if not planned.solved]
    found = _engine("exact").solve(plans, progress, allowance)
    for planned, solved in zip(batch, known, strict=True):
        planned.solved = solved or _completed(planned, next(found))
        yield planned.solved


def _completed(planned: PlannedAttack, figures: Estimates) -> Estimates:
    """Adds the metrics that the Plan leaves to be worked out afterwards."""
    if not planned.own_losses and _COUNTED.isdisjoint(planned.plan.tallied):
        return figures
    given = (name.replace(DEVASTATING, "mortal_wounds") for name in figures.metrics)
    names = in_report_order(*given, *_OWN_LOSSES * bool(planned.own_losses))
    further = _Further(figures, planned.rows, planned.own_losses)
    return Estimates(ByName.on_demand(names, further), figures.findings)


class _Further(Struct, gc=False):
    """Gives any metric of a planned attack, the first time that it is read."""

    figures: Estimates
    rows: tuple[Sequence[WeaponSteps], Sequence[WeaponSteps]]  # of the attack, and the blows back
    own_losses: Sequence[Plan]
    losses: dict[str, Metric] | None = None

    def __call__(self, name: str) -> Metric:
        given, prefix = self.figures.metrics, name.removesuffix("mortal_wounds")
        if prefix + DEVASTATING in given:
            return _mortal_wounds(self.figures, prefix, self.rows[bool(prefix)])
        if self.own_losses and name in _OWN_LOSSES:
            self.losses = self.losses or _own_losses(self.own_losses)
            return self.losses[name]
        return given[name]


def _mortal_wounds(figures: Estimates, prefix: str, lines: Sequence[WeaponSteps]) -> Metric:
    """Adds those of the Devastating Wounds, which the Plan only counts."""
    counted, each = prefix + DEVASTATING, [line.mortal_wounds_each for line in lines]
    dealt = sum(figures.tallies.get(Tally(counted, at), 0) * own for at, own in enumerate(each))
    others = figures.metrics.get(prefix + "mortal_wounds", Metric(0))
    return Metric(others.mean + dealt, others.stderr + figures.metrics[counted].stderr * max(each))


@cache
def _engine(name: str) -> ModuleType:
    """Each engine is imported only when it is wanted."""
    return import_module(f"mathhammer.engines.{name}")


def _own_losses(plans: Sequence[Plan]) -> dict[str, Metric]:
    """Adds up the attacker's losses from a Plan for each unit, which is always solved."""
    units = [figures.metrics for figures in _engine("exact").solve(plans)]
    metrics = {"self_destroyed": Metric(prod(unit["self_destroyed"].mean for unit in units))}
    for name in ("self_damage", "self_slain"):
        total = reduce(np.convolve, (np.array(unit[name].distribution) for unit in units))
        metrics[name] = Metric(sum(unit[name].mean for unit in units), 0.0, tuple(total.tolist()))
    return metrics
