"""What `diff` finds: the inputs that changed, and what that does to each unit."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from mathhammer.data_version import DataVersion, as_json
from mathhammer.results import digits
from mathhammer.results.attack import JSON_FORMAT, Metric, Result
from mathhammer.results.inputs import InputChange

Stance = Literal["attack", "defence"]
Verdict = Literal["gained", "lost", "same"]


class Worth(Struct, frozen=True):
    """One version of a unit, in one stance and phase, over all the enemies."""

    points: float | None
    value: Metric | None  # more is better; None for a defence that no enemy can harm
    results: tuple[Result, ...]  # by enemy; none if the unit has no weapon for the phase

    def to_dict(self) -> dict[str, Any]:
        return {
            "points": self.points,
            "value": self.value and self.value.to_dict(),
            "results": [result.to_dict() for result in self.results],
        }


class Shift(Struct, frozen=True):
    """How one unit's worth has changed, in one stance and phase.

    In attack, the value is the metric's mean. In defence, it is the number of attacks that take all
    its wounds. Both are for 100 points' worth of the unit, if `per_points`.
    """

    unit: str
    stance: Stance
    phase: str  # "shooting" or "melee"
    per_points: bool  # false if either version has no cost
    before: Worth
    after: Worth
    verdict: Verdict  # the same, also if it is too close to call

    @property
    def percent(self) -> float | None:
        before, after = self.before.value, self.after.value
        return 100 * (after.mean / before.mean - 1) if before and after and before.mean else None

    def to_dict(self) -> dict[str, Any]:
        return {
            "unit": self.unit,
            "stance": self.stance,
            "phase": self.phase,
            "per_points": self.per_points,
            "verdict": self.verdict,
            "percent": self.percent,
            "before": self.before.to_dict(),
            "after": self.after.to_dict(),
        }

    def __str__(self) -> str:
        size = (
            f" {digits.relative(self.percent)}" if self.percent and self.verdict != "same" else ""
        )
        return f"{self.unit}, {self.stance} ({self.phase}): {self.verdict}{size}"


class Diff(Struct, frozen=True):
    old: str
    new: str
    edition: str
    metric: str
    targets: tuple[str, ...]  # that each unit attacks
    attackers: tuple[str, ...]  # that attack each unit
    changes: tuple[InputChange, ...]
    shifts: tuple[Shift, ...]  # of the units that changed
    not_applied: tuple[str, ...]
    notes: tuple[str, ...]
    data: DataVersion | None = None

    def to_dict(self) -> dict[str, Any]:
        """The difference as `--format json` prints it."""
        return {
            "format": JSON_FORMAT,
            "old": self.old,
            "new": self.new,
            "edition": self.edition,
            "metric": self.metric,
            "targets": list(self.targets),
            "attackers": list(self.attackers),
            "changes": [asdict(change) for change in self.changes],
            "shifts": [shift.to_dict() for shift in self.shifts],
            "not_applied": list(self.not_applied),
            "notes": list(self.notes),
            **as_json(self.data),
        }

    def __str__(self) -> str:
        moved = (shift for shift in self.shifts if shift.verdict != "same")
        return "\n".join(map(str, (*self.changes, *moved))) or "no changes"
