"""A rule as players know it: by its name, with the effects that it has."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from mathhammer.model.conditions import Condition
from mathhammer.model.effects import Effect


class Origin(StrEnum):
    DATASHEET = "datasheet"
    WARGEAR = "wargear"
    ENHANCEMENT = "enhancement"
    ARMY = "army"
    DETACHMENT = "detachment"
    STRATAGEM = "stratagem"


class Chooser(StrEnum):
    """Who picks a mode of a rule that is free, without risk, and open every round."""

    UNIT = "unit"
    ARMY = "army"


class Rule(Struct, frozen=True):
    """A rule that offers a choice is one Rule for each mode, named "Rule (Mode)"."""

    name: str
    effects: tuple[Effect, ...] = ()  # none, if its text was not read
    origin: Origin = Origin.DATASHEET
    cp: int | None = None
    detachment: str = ""  # that it belongs to
    users: tuple[Condition, ...] = ()  # on the keywords of a unit that can have it
    at_once: int = 1  # how many of its modes can be on together
    free_choice: Chooser | None = None  # if this mode may be chosen for the player
    opponents_turn: bool = False  # a stratagem that cannot be used in one's own turn

    @property
    def family(self) -> str:
        """The name that it shares with its other modes."""
        return self.name.partition(" (")[0]

    @property
    def mode(self) -> str:
        return self.name.partition(" (")[2].removesuffix(")")

    @property
    def full_name(self) -> str:
        """Detachments can have rules of one name."""
        return f"{self.name} ({self.detachment})" if self.detachment else self.name


class RuleInPlay(NamedTuple):
    """A rule that a side has, with those of its effects that were given out."""

    rule: Rule
    active: tuple[Effect, ...] = ()
    waiting: tuple[Effect, ...] = ()  # for the rule to be switched on


def unread(rules: Sequence[RuleInPlay]) -> Iterator[Rule]:
    """Yields those with no effects. A part of an army-wide rule matters only while that is on."""
    for rule, *_ in rules:
        if rule.effects:
            continue
        if rule.origin in (Origin.ARMY, Origin.DETACHMENT, Origin.STRATAGEM):
            rest = [r for r in rules if r.rule.effects and r.rule.family == rule.family]
            if (rest or rule.origin is Origin.STRATAGEM) and not any(r.active for r in rest):
                continue
        yield rule
