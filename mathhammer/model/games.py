"""What has happened in a game: losses, who has acted, and what holds for this turn."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

MINE, THEIRS = SIDES = ("mine", "theirs")


def other_side(side: str) -> str:
    return THEIRS if side == MINE else MINE


class Member(Struct, frozen=True):
    """A unit of one of the two armies. A leader is a member by itself."""

    side: str
    name: str


class Left(NamedTuple):
    """What remains of a unit. At most one of its models is hurt: the next to fall."""

    models: int
    wounds: int | None = None  # of the hurt model


class UnitState(Struct, frozen=True):
    left: Left | None = None  # None while it is whole
    leads: str | None = None  # in place of what its list says; "none" if it stands alone
    this_turn: str = ""  # the phrases of a bracket
    reach: Mapping[str, float | None] | None = None  # the targets that it can attack, and how far
    done: bool = False


FRESH = UnitState()


class Position(Struct, frozen=True):
    turn: int = 1
    melee: bool = False  # it is the Fight phase
    units: Mapping[Member, UnitState] = field(default_factory=dict)

    def of(self, member: Member) -> UnitState:
        return self.units.get(member, FRESH)

    def with_states(self, states: Mapping[Member, UnitState]) -> "Position":
        units = {**self.units, **states}
        return replace(self, units={m: state for m, state in units.items() if state != FRESH})


class Step(NamedTuple):
    """A line that changed the game. `before` has only the units that it changed."""

    line: str
    before: Position


class History(Struct, frozen=True):
    now: Position = field(default_factory=Position)
    steps: tuple[Step, ...] = ()  # the latest last

    def after(self, line: str, position: Position) -> "History":
        if position == self.now:
            return self
        members = dict.fromkeys((*self.now.units, *position.units))
        changed = {m: self.now.of(m) for m in members if self.now.of(m) != position.of(m)}
        return History(position, (*self.steps, Step(line, replace(self.now, units=changed))))

    def undone(self) -> "History":
        before = self.steps[-1].before
        units = self.now.with_states(before.units).units
        return History(replace(before, units=units), self.steps[:-1])
