"""The matchups in workloads.yaml, and whether a simulator got them right."""

from collections.abc import Mapping
from math import sqrt
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct, field

import mathhammer
from benchmarks.die_by_die import Estimate
from benchmarks.measure import WrongAnswerError

STANDARD_ERRORS = 5
RARE = 100  # with fewer events than this, a run's own standard error is not to be trusted


class Workload(Struct, frozen=True):
    """A matchup with its exact answers."""

    name: str
    attacker: str
    target: str
    edition: str
    expect: Mapping[str, float]
    tolerance: float
    half_range: bool = False
    placement: Mapping[str, Any] = field(default_factory=dict)  # of the target and the markers

    @property
    def arguments(self) -> dict[str, Any]:
        """For `mathhammer.attack`."""
        sides = {"attacker": self.attacker, "target": self.target}
        return {**sides, "edition": self.edition, "half_range": self.half_range, **self.placement}

    def attack(self, **engine: Any) -> dict[str, Estimate]:
        """mathhammer's answer, from one whole call."""
        result = mathhammer.attack(**self.arguments, **engine)
        return {name: Estimate(each.mean, each.stderr) for name, each in result.metrics.items()}

    def check(self, simulator: str, estimates: Mapping[str, Estimate], trials: int) -> None:
        """Raise WrongAnswerError unless luck can explain every difference from `expect`."""
        for metric, expected in self.expect.items():
            mean, stderr = estimates[metric]
            events = expected * trials
            if events < RARE:
                stderr = max(stderr, sqrt(max(events, 1)) / trials)  # a Poisson count's
            allowed = STANDARD_ERRORS * stderr + self.tolerance
            if not abs(mean - expected) <= allowed:  # written so that NaN fails too
                raise WrongAnswerError(
                    f"{simulator} got {self.name} wrong: {metric} is {mean:.6f}, "
                    f"not {expected:.6f} ± {allowed:.6f}"
                )

    def check_exact(self, solver: str, means: Mapping[str, float]) -> None:
        """Raise WrongAnswerError unless every mean is within the tolerance."""
        for metric, expected in self.expect.items():
            if not abs(means[metric] - expected) <= self.tolerance:
                raise WrongAnswerError(
                    f"{solver} got {self.name} wrong in {self.edition}: "
                    f"{metric} is {means[metric]:.6f}, not {expected:.6f}"
                )


def load_workloads() -> list[Workload]:
    """Read workloads.yaml, whose keys at the top are defaults for its cases."""
    defaults = yaml.safe_load(Path(__file__).with_name("workloads.yaml").read_bytes())
    cases = defaults.pop("cases")
    return [Workload(**(defaults | case)) for case in cases]
