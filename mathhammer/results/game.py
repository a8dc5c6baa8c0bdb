"""What a line of a game comes to."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from mathhammer.model.games import Member, UnitState
from mathhammer.results.allocation import Allocation, Assignment, Purchase
from mathhammer.results.attack import JSON_FORMAT, Result


class Standing(NamedTuple):
    """One unit as it stands. A leader has a Standing of its own."""

    member: Member
    short_name: str
    state: UnitState
    size: int  # at the start
    full_wounds: int  # of the model that would fall next

    @property
    def models(self) -> int:
        return self.state.left.models if self.state.left else self.size


Squad = tuple[Standing, ...]  # a unit, and then its leaders


class Status(Struct, frozen=True):
    """The units that a line changed or asked about."""

    turn: int
    melee: bool
    squads: tuple[Squad, ...]
    is_a_list: bool = False  # of whole armies
    only: str = ""  # the one field of a UnitState that the line was about
    is_a_new_phase: bool = False
    undone: tuple[str, ...] = ()  # the lines that were taken back
    notes: tuple[str, ...] = ()


class Asked(Struct, frozen=True):
    """An attack or a fight."""

    result: Result
    is_a_fight: bool
    attackers: tuple[Squad, ...]
    targets: tuple[Squad, ...]

    def to_dict(self) -> dict[str, Any]:
        return self.result.to_dict()


class Planned(Struct, frozen=True):
    """The attacks to make, in order. For `next` they are one unit's, and there is no `whole`."""

    assignments: tuple[Assignment, ...]
    units: Mapping[str, Standing]  # these two by the labels that the assignments have
    targets: Mapping[str, Standing]
    melee: bool  # it is the Fight phase
    ready: tuple[str, ...] = ()  # the labels of the units that could still act
    stratagems: tuple[Purchase, ...] = ()
    whole: Allocation | None = None
    in_full: Callable[[], Allocation] | None = None  # works out the `whole` where there is none

    def to_dict(self) -> dict[str, Any]:
        if self.whole:
            return self.whole.to_dict()
        first = next(iter(self.assignments), None)
        return {
            "format": JSON_FORMAT,
            "unit": first and first.unit,
            "target": first and first.target,
            "assignments": list(map(asdict, self.assignments)),
            "stratagems": list(map(asdict, self.stratagems)),
        }


class Request(NamedTuple):
    """A word that is for the prompt to act on: help, more or quit."""

    word: str


Answer = Status | Asked | Planned | Request
