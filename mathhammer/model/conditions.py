"""When an effect holds: conditions, and the facts that they are judged against."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple
from unicodedata import normalize

from msgspec import Struct

MELEE_REACH = 0  # inches: in melee, the enemy is within any distance


class Circumstance(StrEnum):
    """Something that is simply true or false of one attack."""

    RANGED = "ranged"
    MELEE = "melee"
    PSYCHIC = "psychic"
    MORTAL = "mortal wounds"
    ALLOCATED = "allocated"
    # What the options say of it
    CHARGED = "charged"
    STATIONARY = "stationary"
    MOVED = "moved"
    ADVANCED = "advanced"
    ENGAGED = "engaged"
    OVERWATCH = "overwatch"
    INDIRECT = "indirect"
    HALF_RANGE = "half range"
    TARGET_ENGAGED = "target engaged"
    TARGET_IN_COVER = "target in cover"
    # Its Strength against the target's Toughness
    STRONGER = "stronger"
    WEAKER = "weaker"
    # Its dice
    CRITICAL_HIT = "critical hit"
    CRITICAL_WOUND = "critical wound"
    # The two units. "Own" is the one that has the effect.
    LED = "led"
    ATTACHED = "attached"  # it began the question as part of an attached unit
    OWN_BELOW_FULL = "own below full"
    OWN_BELOW_HALF = "own below half"
    OWN_HALF_OR_LESS = "own half or less"
    ENEMY_BELOW_FULL = "enemy below full"
    ENEMY_BELOW_HALF = "enemy below half"
    ENEMY_HALF_OR_LESS = "enemy half or less"


# Those about a unit's losses.
STRENGTHS = frozenset(each for each in Circumstance if each.startswith(("own ", "enemy ")))
# Those that an option settles, each with the option's name in a Situation.
OPTIONS = {
    Circumstance.CHARGED: "charged",
    Circumstance.STATIONARY: "stationary",
    Circumstance.MOVED: "moved",
    Circumstance.ADVANCED: "advanced",
    Circumstance.ENGAGED: "engaged",
    Circumstance.OVERWATCH: "overwatch",
    Circumstance.INDIRECT: "indirect",
    Circumstance.HALF_RANGE: "half_range",
    Circumstance.TARGET_ENGAGED: "target_engaged",
    Circumstance.TARGET_IN_COVER: "cover",
}


class Subject(StrEnum):
    """What a term asks about, with the way that it is written."""

    CIRCUMSTANCE = "{!s}"
    KEYWORD = "{}"  # of the enemy
    OWN_KEYWORD = "own {}"
    OWN_UNIT_KEYWORD = "own unit {}"
    WEAPON = "weapon {}"
    WEAPON_ABILITY = "weapon with {}"
    WITHIN = "within {:g}"
    ENEMY_MODELS = "enemy models {:g}+"
    OWN_MODELS = "own models {:g}+"
    OWN_WOUNDS = "own wounds left {:g}+"  # of the whole unit
    ENEMY_WOUNDS = "enemy wounds left {:g}+"
    ENEMY_TOUGHNESS = "enemy toughness {:g}+"
    STRENGTH = "attack strength {:g}+"
    DAMAGE = "attack damage {:g}+"
    WOUNDS_LEFT = "damaged {:g}"  # the attacking model has that many wounds left, or fewer
    UNKNOWABLE = "if {}"
    CARRIES = "carries {}"  # so many of a weapon or of other wargear, on the model itself
    UNIT_CARRIES = "unit carries {}"
    INCLUDES = "unit includes {}"  # so many models of that name


# Those that count a unit's models or wounds.
COUNTS = frozenset(
    (Subject.ENEMY_MODELS, Subject.OWN_MODELS, Subject.OWN_WOUNDS, Subject.ENEMY_WOUNDS)
)
# Those about how a unit is made up. They are settled before any attack.
MAKE_UP = frozenset((Subject.CARRIES, Subject.UNIT_CARRIES, Subject.INCLUDES))
_OWN_KEYWORDS = (Subject.OWN_KEYWORD, Subject.OWN_UNIT_KEYWORD)


class Term(Struct, frozen=True, cache_hash=True):
    subject: Subject
    word: str = ""
    number: float = 0

    @property
    def is_about_own_losses(self) -> bool:
        if self.subject is Subject.CIRCUMSTANCE:
            return self.word.startswith("own ")
        return self.subject in (Subject.OWN_MODELS, Subject.OWN_WOUNDS)

    @property
    def is_about_its_own_unit(self) -> bool:
        if self.subject in (*MAKE_UP, *_OWN_KEYWORDS, Subject.UNKNOWABLE):
            return True
        return self.is_about_own_losses or self.word in (Circumstance.LED, Circumstance.ATTACHED)

    def __str__(self) -> str:
        if self.subject in MAKE_UP and self.number > 1:
            return self.subject.format(f"{self.number:g}x {self.word}")
        return self.subject.format(self.word or self.number)


class Facts(NamedTuple):
    """One attack, as the side that has the effect sees it."""

    circumstances: frozenset[str] = frozenset()
    keywords: frozenset[str] = frozenset()  # the enemy's
    own_keywords: frozenset[str] = frozenset()  # of the model
    own_unit_keywords: frozenset[str] = frozenset()
    weapon: frozenset[str] = frozenset()  # the names that it answers to, as `weapon_key` has them
    weapon_abilities: frozenset[str] = frozenset()
    range: float | None = None
    enemy_models: int = 0
    own_models: int = 0
    enemy_wounds: int = 0
    own_wounds: int = 0
    enemy_toughness: int = 0
    strength: int = 0
    damage: float = 0  # the mean, if it is rolled
    wounds_left: int | None = None

    def given(self, *circumstances: str) -> "Facts":
        return self._replace(circumstances=self.circumstances.union(circumstances))

    def joined(self, other: "Facts") -> "Facts":
        """Returns what the two know between them."""
        pairs: Iterable[tuple[Any, Any]] = zip(self, other, strict=True)
        return Facts._make(
            one | two if type(one) is frozenset else two if one is None else one or two or 0
            for one, two in pairs
        )

    def bear_out(self, term: Term) -> bool:
        match term.subject:
            case Subject.CIRCUMSTANCE:
                return term.word in self.circumstances
            case Subject.KEYWORD:
                return term.word in self.keywords
            case Subject.OWN_KEYWORD:
                return term.word in self.own_keywords
            case Subject.OWN_UNIT_KEYWORD:
                return term.word in self.own_unit_keywords
            case Subject.WEAPON:
                return weapon_key(term.word) in self.weapon
            case Subject.WEAPON_ABILITY:
                return term.word in self.weapon_abilities
            case Subject.WITHIN:
                return self.range is not None and self.range <= term.number
            case Subject.ENEMY_MODELS:
                return self.enemy_models >= term.number
            case Subject.OWN_MODELS:
                return self.own_models >= term.number
            case Subject.ENEMY_WOUNDS:
                return self.enemy_wounds >= term.number
            case Subject.OWN_WOUNDS:
                return self.own_wounds >= term.number
            case Subject.ENEMY_TOUGHNESS:
                return self.enemy_toughness >= term.number
            case Subject.STRENGTH:
                return self.strength >= term.number
            case Subject.DAMAGE:
                return self.damage >= term.number
            case Subject.WOUNDS_LEFT:
                return self.wounds_left is not None and self.wounds_left <= term.number
            case _:
                return False


class Condition(NamedTuple):
    """Holds if any of its terms does or, negated, if none does."""

    terms: tuple[Term, ...]
    negated: bool = False

    @classmethod
    def of(cls, *circumstances: Circumstance, negated: bool = False) -> "Condition":
        return cls(tuple(Term(Subject.CIRCUMSTANCE, each) for each in circumstances), negated)

    @property
    def is_unknowable(self) -> bool:
        return self.terms[0].subject is Subject.UNKNOWABLE

    @property
    def is_about_make_up(self) -> bool:
        return self.terms[0].subject in MAKE_UP or self.terms[0].word == Circumstance.ATTACHED

    @property
    def is_about_own_losses(self) -> bool:
        return all(term.is_about_own_losses for term in self.terms)

    @property
    def is_about_the_phase(self) -> bool:
        return self.terms in _PHASES

    @property
    def is_about_the_weapon(self) -> bool:
        named = (term.subject in (Subject.WEAPON, Subject.WEAPON_ABILITY) for term in self.terms)
        return self.is_about_the_phase or all(named)

    def holds(self, facts: Facts) -> bool:
        """One about make-up holds, since an effect that fails it has been set aside by now."""
        return self.is_about_make_up or any(map(facts.bear_out, self.terms)) != self.negated

    def __str__(self) -> str:
        return ("non-" if self.negated else "") + "/".join(map(str, self.terms))


_PHASES = [Condition.of(each).terms for each in (Circumstance.MELEE, Circumstance.RANGED)]


@lru_cache(maxsize=1024)
def weapon_key(name: str) -> str:
    """Matches singular and plural. A condition writes "teeth & claws", as "and" would end it."""
    letters = normalize("NFKD", name.casefold().replace(" and ", ""))
    return "".join(filter(str.isalnum, letters)).removesuffix("s")
