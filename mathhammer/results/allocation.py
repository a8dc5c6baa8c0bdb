"""What `allocate` finds: who attacks whom, with what, and in which order."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from mathhammer.data_version import as_json, oldest
from mathhammer.results import wording
from mathhammer.results.attack import JSON_FORMAT, Result, caveats_of
from mathhammer.results.remarks import Remark


class Assignment(Struct, frozen=True):
    unit: str
    weapon: str  # as --weapon would name it
    count: int
    target: str
    melee: bool
    damage: float  # about what it adds, after those before it
    label: str  # the weapon as its datasheet prints it, with its bearer if that is in doubt
    printed: str  # that name alone
    mode: str
    bearer: str  # the character that carries it, if others carry its namesakes
    is_a_rule: bool = False  # that deals mortal wounds, and not a weapon


class Purchase(Struct, frozen=True):
    """A stratagem to use."""

    name: str
    cp: int
    unit: str
    target: str | None  # None if it serves all the unit's attacks
    gain: float  # in the metric, if it alone is used
    melee: bool


class Allocation(Struct, frozen=True):
    edition: str
    metric: str
    value: float  # the weighted sum of the metric's means
    simple_value: float  # the same, if each unit attacks its own best target with everything
    exhaustive: bool
    upper_bound: float  # on the value of any plan
    assignments: tuple[Assignment, ...]  # in the order of attack
    stratagems: tuple[Purchase, ...]
    modes: tuple[str, ...]  # of rules that leave them to the player, as they were chosen
    short_units: Mapping[str, str]  # by each label, the name without its leaders
    short_targets: Mapping[str, str]
    targets: tuple[str, ...]  # these three by target
    weights: tuple[float, ...]
    results: tuple[Result, ...]
    remarks: tuple[Remark, ...]  # about the whole; each result has its own too
    # The mean if each unit aims afresh after the dice before it, or None if it could not be played:
    adaptive_value: float | None
    adaptive_stderr: float | None  # 0 if it was solved
    opening: tuple[Assignment, ...]  # of the unit that should then attack first

    @property
    def all_remarks(self) -> tuple[Remark, ...]:
        own = (
            _naming(remark, target) if self.targets[1:] else remark
            for target, result in zip(self.targets, self.results, strict=True)
            if result.weapons
            for remark in result.remarks
        )
        # A stratagem is bought for what it does somewhere, and need not help at every target.
        bought = {
            name for each in self.stratagems for name in (each.name, each.name.split(" (")[0])
        }
        news = (r for r in own if r.is_note or bought.isdisjoint((r.subject, r.owner)))
        return tuple(dict.fromkeys((*self.remarks, *news)))

    @property
    def not_applied(self) -> tuple[str, ...]:
        return wording.not_applied(self.all_remarks)

    @property
    def notes(self) -> tuple[str, ...]:
        return caveats_of(self.results) + wording.notes(self.all_remarks)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": JSON_FORMAT,
            "edition": self.edition,
            "metric": self.metric,
            "value": self.value,
            "adaptive_value": self.adaptive_value,
            "adaptive_stderr": self.adaptive_stderr,
            "simple_value": self.simple_value,
            "exhaustive": self.exhaustive,
            "upper_bound": self.upper_bound,
            "assignments": list(map(asdict, self.assignments)),
            "opening": list(map(asdict, self.opening)),
            "stratagems": list(map(asdict, self.stratagems)),
            "modes": list(self.modes),
            "not_applied": list(self.not_applied),
            "notes": list(self.notes),
            **as_json(oldest(result.data for result in self.results)),
            "results": [
                result.to_dict() | {"target": target, "weight": weight}
                for result, target, weight in zip(
                    self.results, self.targets, self.weights, strict=True
                )
            ],
        }


def _naming(remark: Remark, target: str) -> Remark:
    """Says which of a plan's targets a note is about."""
    if remark.is_note and remark.subject.startswith("The target "):
        return remark._replace(subject=target + remark.subject.removeprefix("The target"))
    return remark
