"""What `check` finds."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from mathhammer.results import digits
from mathhammer.results.attack import JSON_FORMAT, Result
from mathhammer.results.inputs import InputChange

Status = Literal["passed", "failed", "new", "removed", "recorded"]
Cause = Literal["inputs", "calculator", "unknown"]

_CAUSES = {
    "calculator": "No input changed, so the cause is the calculator's version.",
    "unknown": "This baseline holds no inputs, so the cause is unknown. --update records them.",
}


class Change(Struct, frozen=True):
    """A figure that is not what it was held to."""

    metric: str  # or a point of its distribution, as in "P(slain >= 3)"
    before: float | str  # the typed expectation, or the recorded figure
    after: float | str  # text for a changed edition, or for a metric that is gone
    difference: float | None = None

    @property
    def percent(self) -> float | None:
        """The difference, as a percentage of the figure that was expected, unless that is 0."""
        if self.difference is None or isinstance(self.after, str):
            return None
        expected = self.after - self.difference
        return 100 * self.difference / abs(expected) if abs(expected) > 1e-12 else None

    def __str__(self) -> str:
        before, after, *sizes = shown_change(self)
        size = ", ".join(filter(None, sizes))
        return f"{self.metric}: {before} -> {after}" + f" ({size})" * bool(size)


class CaseResult(Struct, frozen=True):
    suite: str
    name: str
    line: int | None  # in the suite; None for a case that is only in the baseline
    status: Status
    changes: tuple[Change, ...] = ()
    result: Result | None = None
    # If dice were sampled: the largest change that may have passed, in mean damage and in a chance.
    could_miss: tuple[float, float] | None = None
    cause: Cause | None = None  # if a recorded figure moved
    inputs: tuple[InputChange, ...] = ()  # those that changed, if they are the cause

    @property
    def passed(self) -> bool:
        return self.status not in ("failed", "new")

    @property
    def why(self) -> tuple[str, ...]:
        """The cause in words: a line for each input that changed, or one that says none did."""
        if self.cause in _CAUSES:
            return (_CAUSES[self.cause],)
        return tuple(map(str, self.inputs))

    def to_dict(self) -> dict[str, Any]:
        missed = self.could_miss and dict(zip(("damage", "chance"), self.could_miss, strict=True))
        return {
            "suite": self.suite,
            "name": self.name,
            "line": self.line,
            "status": self.status,
            "changes": [asdict(change) | {"percent": change.percent} for change in self.changes],
            "cause": self.cause,
            "inputs": [asdict(change) for change in self.inputs],
            "why": list(self.why),
            "could_miss": missed,
            "result": self.result and self.result.to_dict(),
        }

    def __str__(self) -> str:
        return "\n  ".join((f"{self.name}: {self.status}", *map(str, self.changes), *self.why))


class CheckResult(Struct, frozen=True):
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


def shown_change(change: Change) -> tuple[str, str, str, str]:
    """Formats the figure before, the figure after, the difference and its percentage."""
    before, after = (
        v if isinstance(v, str) else digits.significant(v, 7) for v in (change.before, change.after)
    )
    difference = "" if change.difference is None else digits.significant(change.difference, 4, "+")
    return before, after, difference, digits.relative(change.percent)
