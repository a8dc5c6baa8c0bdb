"""What `loadouts` and `commit` find."""

from typing import Any

from msgspec import Struct

from mathhammer.data_version import as_json
from mathhammer.results import wording
from mathhammer.results.attack import JSON_FORMAT, Result, caveats_of
from mathhammer.results.comparison import Comparison
from mathhammer.results.remarks import Remark


class Loadout(Struct, frozen=True):
    name: str  # what it changes
    points: float | None
    weapons: tuple[str, ...]  # all that the unit then carries, as in "4x Bolt rifle"
    unbeaten: bool  # no other is better against one target without being worse against another
    short_label: str  # for a table: without the file that the unit is in


class Ranking(Struct, frozen=True):
    """The best loadouts, the unbeaten, and the best two into each target, best first.

    `comparison` has a row for each.
    """

    unit: str
    loadouts: tuple[Loadout, ...]
    comparison: Comparison
    legal: int  # distinct loadouts
    run_in_full: int  # the rest were only screened
    is_whole: bool = True  # otherwise some leaders or enhancements met only the best wargear

    @property
    def exhaustive(self) -> bool:
        return self.is_whole and self.run_in_full == self.legal

    def to_dict(self) -> dict[str, Any]:
        loadouts = [
            {
                "name": loadout.name,
                "points": loadout.points,
                "weapons": list(loadout.weapons),
                "unbeaten": loadout.unbeaten,
                "score": (row.overall or row.scores[0]).to_dict(),
            }
            for loadout, row in zip(self.loadouts, self.comparison.rows, strict=True)
        ]
        return self.comparison.to_dict() | {
            "unit": self.unit,
            "legal": self.legal,
            "run_in_full": self.run_in_full,
            "exhaustive": self.exhaustive,
            "loadouts": loadouts,
        }


class Salvo(Struct, frozen=True):
    """Units in the order to attack in."""

    units: tuple[str, ...]
    points: float | None
    chances: tuple[float, ...]  # that the target is destroyed, after each unit

    @property
    def chance(self) -> float:
        return self.chances[-1]

    def to_dict(self) -> dict[str, Any]:
        return {
            "units": list(self.units),
            "points": self.points,
            "chance": self.chance,
            "chances": list(self.chances),
        }


class Commitment(Struct, frozen=True):
    wanted: float  # the chance asked for, from 0 to 1
    reached: bool  # otherwise `best` is only the best there is
    best: Salvo
    runners_up: tuple[Salvo, ...]
    needed: int | None  # for a single weapon or stat line, how many
    exhaustive: bool  # every order that could matter was tried
    result: Result  # the attack of `best`
    remarks: tuple[Remark, ...]  # also for the units that are not sent
    # For one unit that attacks turn after turn, if it can destroy the target:
    activations: float | None = None  # the mean number
    activations_needed: int | None = None  # for the chance that was asked for
    chances_by_activation: tuple[float, ...] = ()  # that it is destroyed by then

    @property
    def not_applied(self) -> tuple[str, ...]:
        return wording.not_applied(self.remarks)

    @property
    def notes(self) -> tuple[str, ...]:
        return caveats_of([self.result]) + wording.notes(self.remarks)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": JSON_FORMAT,
            "edition": self.result.edition,
            "target": self.result.target,
            "wanted": self.wanted,
            "reached": self.reached,
            "best": self.best.to_dict(),
            "runners_up": [salvo.to_dict() for salvo in self.runners_up],
            "needed": self.needed,
            "activations": self.activations,
            "activations_needed": self.activations_needed,
            "chances_by_activation": list(self.chances_by_activation),
            "exhaustive": self.exhaustive,
            "not_applied": list(self.not_applied),
            "notes": list(self.notes),
            **as_json(self.result.data),
            "result": self.result.to_dict(),
        }
