"""What a sentence says, before it is known whom its pronouns stand for."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

Keywords = tuple[tuple[str, ...], ...]  # alternatives, each with the keywords that it needs
THE_REST = "the rest"  # of the weapons, beside those that were last spoken of


class NotReadError(Exception):
    """The text says something that has no exact counterpart in our phrases."""


class Who(Enum):
    BEARER = auto()
    UNIT = auto()
    IT = auto()
    THAT = auto()  # whoever was last spoken of
    THAT_ENEMY = auto()
    THAT_FRIEND = auto()
    SELECTED = auto()
    UNIT_OF_THAT = auto()  # "that model's unit"
    TARGET = auto()
    ATTACKER = auto()
    FRIEND = auto()
    ENEMY = auto()
    ANYONE = auto()


class Ask(Enum):
    """What a test asks of a party."""

    KEYWORDS = auto()
    STRENGTH = auto()  # "below half" and the like
    SIZE = auto()
    MAKE_UP = auto()  # its wargear or its wounds, as one of our conditions
    DISTANCE = auto()  # from the other party to the attack
    REACH = auto()  # of the rule's owner, as for an aura
    DEED = auto()  # what it did this turn
    VISIBLE = auto()
    STATUS = auto()  # such as Marked, which is printed as a keyword is
    OTHER = auto()  # than the one that was last spoken of
    UNKNOWN = auto()


class Test(NamedTuple):
    ask: Ask
    word: str = ""
    keywords: Keywords = ()
    negated: bool = False
    of_model: bool = False  # and not of its whole unit
    or_else: str = ""  # something that cannot be known, and would do as well


class Party(NamedTuple):
    who: Who
    tests: tuple[Test, ...] = ()
    is_model: bool = False


class Blow(NamedTuple):
    """Some attacks, or the weapons that make them."""

    attacker: Party | None = None
    target: Party | None = None
    conditions: tuple[str, ...] = ()
    is_same: bool = False  # "that attack", "those weapons"
    is_gear: bool = False  # the same weapons, and not the same attack


class Change(NamedTuple):
    """One of our phrases, as the attacker would write it."""

    phrase: str
    holder: Party | Blow | None = None
    conditions: tuple[str, ...] = ()
    against: Blow = Blow()


class Bestowal(Struct, frozen=True):
    """Says who "this unit" is, in a rule of the whole army."""

    party: Party


class Fact(Struct, frozen=True):
    party: Party


class Leading(Struct, frozen=True):
    leader: Party
    bodyguard: Party | None  # None for "is not leading"


class Gate(Struct, frozen=True):
    """A condition that a calculator cannot know."""

    words: str


class Remark(Struct, frozen=True):
    """Words that change nothing and are no condition, but may bring in another unit."""

    words: str


class Moment(Struct, frozen=True):
    party: Party | None
    phase: str = ""  # "ranged", "melee", or neither
    deed: str = ""
    is_own_turn: bool = False


class Duration(Struct, frozen=True):
    words: str


class Selection(Struct, frozen=True):
    party: Party
    is_chosen: bool = True  # and not merely affected


class Arming(Struct, frozen=True):
    """The choice of one weapon."""

    weapon: Blow


class Roll(Struct, frozen=True):
    dice: int
    for_each: Party | None


class Band(Struct, frozen=True):
    faces: str


class Unless(Struct, frozen=True):
    """A case in which a roll for mortal wounds has a bonus, another amount or other dice."""

    case: Fact | Gate
    bonus: int = 0
    amount: str = ""
    roll: Roll | None = None


class Harm(Struct, frozen=True):
    victim: Party
    amount: str
    most: str


class Damaged(Struct, frozen=True):
    wounds: str


class Instead(Struct, frozen=True):
    pass


class Steps(Struct, frozen=True):
    """The change is made once for every so many models of the unit."""

    models: int


Setting = (
    Blow | Fact | Leading | Gate | Remark | Moment | Duration | Selection | Arming | Roll | Unless
    | Band | Damaged
)  # fmt: skip


class Statement(Struct, frozen=True):
    changes: tuple[Change | Harm, ...]
    riders: tuple[Setting | Instead | Steps, ...]  # what follows them, and bears on them alone


Clause = Setting | Statement | Bestowal
