"""What `check` finds."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from mathhammer.results.attack import JSON_FORMAT, Result

Status = Literal["passed", "failed", "new", "removed", "recorded"]


@dataclass(frozen=True, slots=True)
class Change:
    """A figure that is not what it was held to."""

    metric: str  # or a point of its distribution, as in "P(slain >= 3)"
    before: float | str  # the typed expectation, or the recorded figure
    after: float | str  # text for a changed edition, or for a metric that is gone
    difference: float | None = None

    def __str__(self) -> str:
        before, after, difference = shown_change(self)
        return f"{self.metric}: {before} -> {after}" + f" ({difference})" * bool(difference)


@dataclass(frozen=True, slots=True)
class CaseResult:
    suite: str
    name: str
    line: int | None  # in the suite; None for a case that is only in the baseline
    status: Status
    changes: tuple[Change, ...] = ()
    result: Result | None = None
    # If dice were sampled: the largest change that may have passed, in mean damage and in a chance.
    could_miss: tuple[float, float] | None = None

    @property
    def passed(self) -> bool:
        return self.status not in ("failed", "new")

    def to_dict(self) -> dict[str, Any]:
        missed = self.could_miss and dict(zip(("damage", "chance"), self.could_miss, strict=True))
        return {
            "suite": self.suite,
            "name": self.name,
            "line": self.line,
            "status": self.status,
            "changes": [asdict(change) for change in self.changes],
            "could_miss": missed,
            "result": self.result and self.result.to_dict(),
        }

    def __str__(self) -> str:
        return "\n  ".join((f"{self.name}: {self.status}", *map(str, self.changes)))


@dataclass(frozen=True, slots=True)
class CheckResult:
    cases: tuple[CaseResult, ...]
    false_alarm: float  # the chance that sampling alone fails this run, at most

    @property
    def passed(self) -> bool:
        return all(case.passed for case in self.cases)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": JSON_FORMAT,
            "passed": self.passed,
            "false_alarm": self.false_alarm,
            "cases": [case.to_dict() for case in self.cases],
        }

    def __str__(self) -> str:
        return "\n".join(str(case) for case in self.cases if not case.passed) or "all passed"


def shown_change(change: Change) -> tuple[str, str, str]:
    """Before, after and the difference, as text."""
    before, after = (v if isinstance(v, str) else f"{v:.7g}" for v in (change.before, change.after))
    return before, after, "" if change.difference is None else f"{change.difference:+.4g}"
