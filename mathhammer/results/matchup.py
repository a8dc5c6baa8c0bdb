"""What `matchup` finds: how a list fares against others, and how it could fare better."""

from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from mathhammer.data_version import DataVersion, as_json
from mathhammer.results.attack import JSON_FORMAT

CLOSE = 0.005  # scores that differ by less are within the error of the search for a plan


class Shares(NamedTuple):
    """The `points_damage` of a whole army's plan, as a share of its victims' points."""

    shooting: float
    melee: float


class Threat(Struct, frozen=True):
    """An enemy unit, with what destroys it soonest and what it hurts most."""

    unit: str
    points: float
    answer: str | None  # these three are None if nothing can destroy it
    phase: str | None
    activations: float | None
    cheapest: str | None  # of those that need about one activation; the answer, if none does
    cheapest_phase: str | None
    cheapest_activations: float | None
    best_value: str | None  # the unit that removes most of it for its own cost
    victim: str | None  # these two are None if it can hurt nothing
    victim_phase: str | None
    harm: float  # the points_damage of one activation into that victim
    shares: tuple[float, ...]  # of its points, that one activation of each of my units removes


class Opponent(Struct, frozen=True):
    name: str
    faction: str
    points: float
    dealt: Shares
    taken: Shares
    score: float
    threats: tuple[Threat, ...]
    short_names: tuple[str, ...]  # of those units, without their leaders

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "faction": self.faction,
            "points": self.points,
            "dealt": self.dealt._asdict(),
            "taken": self.taken._asdict(),
            "score": self.score,
            "threats": [asdict(each) | {"shares": list(each.shares)} for each in self.threats],
        }


class Change(Struct, frozen=True):
    kind: str  # wargear, leader, enhancement, detachment or unit
    text: str
    points: float  # these two are the whole list's, after this one change
    score: float
    gain: float
    too_close: bool  # to the best change, or to no change at all


class Matchup(Struct, frozen=True):
    edition: str
    name: str
    points: float
    units: tuple[str, ...]
    short_names: tuple[str, ...]  # of those units, without their leaders
    phases: tuple[str, ...]  # that the scores count
    opponents: tuple[Opponent, ...]
    score: float  # the mean over the opponents
    conditions: tuple[str, ...]  # the situation and the rules that the options name
    caveats: tuple[str, ...]  # on how the armies were formed
    could_add: tuple[str, ...]  # rules that are off, on a line for each side
    not_applied: tuple[str, ...]
    notes: tuple[str, ...]
    data: DataVersion | None
    changes: tuple[Change, ...] | None = None  # best first, if they were asked for
    limit: float | None = None  # the points that they keep within
    has_battle_size: bool = False  # if not, the limit is its present total
    screened: int = 0
    run_in_full: int = 0

    def to_dict(self) -> dict[str, Any]:
        advice = {
            "changes": list(map(asdict, self.changes or ())),
            "limit": self.limit,
            "screened": self.screened,
            "run_in_full": self.run_in_full,
        }
        return {
            "format": JSON_FORMAT,
            "edition": self.edition,
            "name": self.name,
            "points": self.points,
            "units": list(self.units),
            "phases": list(self.phases),
            "score": self.score,
            "opponents": [each.to_dict() for each in self.opponents],
            **({} if self.changes is None else advice),
            "not_applied": list(self.not_applied),
            "notes": [*self.caveats, *self.notes],
            **as_json(self.data),
        }
