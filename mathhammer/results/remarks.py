"""What the rules have to say beside an answer, as values. `wording` puts them into words."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from mathhammer.model.conditions import Condition
from mathhammer.model.effects import Effect, Role
from mathhammer.model.named_rules import Rule


class Needs(NamedTuple):
    option: str  # as Python spells it


class Unmet(NamedTuple):
    condition: Condition
    role: Role  # of the side that has the effect
    distance: float | None = None  # to the target, if it was given
    reach: float | None = None  # of the weapon


class Outdone(NamedTuple):
    by: Effect


class Matched(NamedTuple):
    strength: int | str
    toughness: int


class Pierced(NamedTuple):
    armour: int
    ap: int


class Capped(NamedTuple):
    modifier: int
    cap: int


# Why a roll is what it is, or why something had no part. A string is a fixed phrase.
Reason = Effect | Needs | Unmet | Outdone | Matched | Pierced | Capped | str


class About(Enum):
    ABILITY = auto()  # that had no part in the answer
    OPTION = auto()  # the same
    OMISSION = auto()  # a weapon that could not attack, or a rule that is not played
    UNREAD = auto()  # a rule that is known only by its name
    CHOICE = auto()  # that was made for a player
    NOTE = auto()


class Remark(NamedTuple):
    about: About
    subject: str
    reason: Reason = ""
    owner: str = ""  # the weapon, unit or rule that an ability belongs to
    in_reply: bool = False  # it concerns only the blows back of a fight

    @property
    def is_note(self) -> bool:
        return self.about in (About.NOTE, About.CHOICE)


class Status(StrEnum):
    APPLIED = "applied"
    AVAILABLE = "available"
    IDLE = "idle"
    NOT_READ = "not read"


class RuleStatus(NamedTuple):
    """What became of a named rule."""

    rule: Rule
    side: Role
    status: Status
    needs: Condition | None = None  # to do anything, or more; None if only a switch is lacking
    waiting: tuple[Effect, ...] = ()  # those that could count, once it is switched on

    @property
    def has_more(self) -> bool:
        """Says whether it is applied in part, and the rest waits for a switch or an option."""
        return self.status is Status.APPLIED and bool(self.waiting or self.needs)

    @property
    def name(self) -> str:
        return self.rule.name

    @property
    def effects(self) -> list[str]:
        return list(dict.fromkeys(effect.text for effect in self.rule.effects))

    @property
    def source(self) -> str:
        return self.rule.origin.value

    def to_dict(self) -> dict[str, object]:
        waiting = [effect.text for effect in self.waiting if self.has_more]
        return {
            "name": self.name,
            "side": self.side.value,
            "status": self.status.value,
            "effects": self.effects,
            "source": self.source,
            **({"waiting": waiting} if waiting else {}),
            **({} if self.rule.cp is None else {"cp": self.rule.cp}),
        }
