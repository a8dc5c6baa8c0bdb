"""A question: who attacks whom, and how."""

from collections.abc import Hashable, Iterator
from enum import IntEnum
from typing import Any, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from mathhammer.model.conditions import OPTIONS, Circumstance
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect
from mathhammer.model.ground import Facing, Ground
from mathhammer.model.units import AS_ITS_SIDE, Force, OwnSituation

_OWN_FLAGS = ("half_range", "stationary", "moved", "advanced", "charged", "engaged")


class Situation(Struct, frozen=True, cache_hash=True):
    """What the options say of the table: distance, movement, cover and the phase."""

    range: float | None = None
    half_range: bool = False
    stationary: bool = False
    moved: bool = False
    advanced: bool = False
    melee: bool = False
    shoot: bool = False
    cover: bool = False
    charged: bool = False
    overwatch: bool = False
    indirect: bool = False
    engaged: bool = False
    target_engaged: bool = False
    morale: bool = False
    precision: bool = False
    facing: Facing | None = None
    ground: Ground = field(default_factory=Ground)

    @property
    def circumstances(self) -> frozenset[str]:
        """What conditions see of it."""
        given = {each for each, option in OPTIONS.items() if getattr(self, option)}
        return frozenset(given | {Circumstance.MOVED} if self.advanced else given)

    def with_own(self, own: OwnSituation) -> "Situation":
        """Returns it as an attacking unit has it. One distance or movement replaces another."""
        if own == AS_ITS_SIDE:
            return self
        said: dict[str, Any] = {}
        if own.range is not None or own.half_range:
            said |= {"range": own.range, "half_range": False}
        if own.stationary or own.moved or own.advanced:
            said |= dict.fromkeys(("stationary", "moved", "advanced"), False)
        said |= {name: flag for name in _OWN_FLAGS if (flag := getattr(own, name)) is not None}
        return replace(self, **said)

    def out_of_reach(self, reach: float | None) -> bool:
        return self.range is not None and reach is not None and self.range > reach

    def within_half(self, reach: float | None) -> bool:
        """Says whether the target is within half of a weapon's range."""
        if self.range is None or reach is None:
            return self.half_range
        return self.range <= reach / 2


class Dilemma(NamedTuple):
    """Something that the rules leave a player to choose."""

    in_reply: bool  # it comes up in the blows back of a fight
    defends: bool  # the choice is that of the side being attacked
    unit: int | None  # which of the attacking units it is confined to
    subject: Hashable


Selection = tuple[tuple[Dilemma, Hashable], ...]  # each with the option that was chosen


class Detail(IntEnum):
    """How much the rules say as they plan. They say the rest later, if it is read."""

    FIGURES = 0
    REASONS = 1  # what was applied, and why the rest was not
    STEPS = 2  # each weapon's rolls too


class Scenario(Struct, frozen=True, gc=False):
    """A whole question, with both sides found and their rules settled."""

    edition: Edition
    attacker: Force
    target: Force
    situation: Situation
    buffs: tuple[Effect, ...] = ()  # on all the attacker's weapons
    target_buffs: tuple[Effect, ...] = ()  # on the whole target
    # States that earlier attacks may have left the target in, which the rules must allow for too.
    starts: tuple[Hashable, ...] = ()
    metric: str = "damage"  # that the players' choices are made for
    selection: Selection = ()
    is_reply: bool = False  # these are the blows back of a fight
    detail: Detail = Detail.FIGURES

    def situation_of(self, unit: int) -> Situation:
        """Returns the situation of one of the attacking units."""
        own = self.attacker.units[unit].situation
        return self.situation if own is AS_ITS_SIDE else self.situation.with_own(own)

    @property
    def effects(self) -> Iterator[Effect]:
        """All that either side has."""
        yield from self.buffs + self.target_buffs
        for model in self.target.models:
            yield from model.abilities
        for model in self.attacker.models:
            yield from model.abilities + model.weapon_abilities

    @property
    def ground(self) -> Ground:
        """The target's own formation, with what the options change."""
        return self.situation.ground.over(self.target.units[0].ground)


class FightOptions(Struct, frozen=True):
    """What makes a scenario a fight, in which the target strikes back."""

    rounds: int = 1
    charge: float | None = None  # inches that the charge roll must cover; None if it is not rolled
    challenge: bool = False  # between a character of each side
    ram: bool = False  # the first unit rams or Tank Shocks the second, in place of any blows
