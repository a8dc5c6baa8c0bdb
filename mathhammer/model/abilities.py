"""An ability: a rule from the vocabulary, with its figure and its conditions."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from enum import Enum, StrEnum

from mathhammer.model.dice import Dice
from mathhammer.model.editions import Edition


class Role(Enum):
    """Whom an ability serves."""

    ATTACKER = "attacker"
    TARGET = "target"
    EITHER = "either"


class Figure(StrEnum):
    """The kinds of figure that a phrase can hold, each as the vocabulary prints it."""

    AMOUNT = "X"  # 2 or D3; of two copies, the higher applies
    NUMBER = "N"  # the same, but never a roll
    ROLL = "N+"  # of two copies, the lower applies
    BONUS = "+N"  # either sign; copies add up
    PENALTY = "-N"  # the same, for phrases that are mostly met with a minus


VOCABULARY: dict[str, "Rule"] = {}


class Rule:
    """An entry of the vocabulary. Making one enters it.

    `meanings` maps editions, as in "10e 11e", to what the rule does there; other editions lack it.
    """

    def __init__(
        self,
        phrase: str,
        role: Role,
        meanings: Mapping[str, str],
        *,
        synonyms: tuple[str, ...] = (),
        optional_figure: bool = False,
    ) -> None:
        self.phrase = phrase
        self.role = role
        self.meanings = {
            Edition(edition): meaning
            for editions, meaning in meanings.items()
            for edition in editions.split()
        }
        self.synonyms = synonyms
        self.optional_figure = optional_figure
        self.figure = next((Figure(word) for word in phrase.split() if word in _FIGURES), None)
        VOCABULARY[phrase] = self

    def __repr__(self) -> str:
        return f"Rule({self.phrase!r})"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # Rules are compared by identity, which must survive the trip to another process.
        return _rule, (self.phrase,)


_FIGURES = {figure.value for figure in Figure}


def _rule(phrase: str) -> Rule:
    return VOCABULARY[phrase]


class Circumstance(StrEnum):
    """What a condition can ask of an attack, beside keywords."""

    RANGED = "ranged"
    MELEE = "melee"
    PSYCHIC = "psychic"
    MORTAL = "mortal wounds"
    ALLOCATED = "allocated"


@dataclass(frozen=True, slots=True)
class Condition:
    """Holds if any of `words` is a keyword of the enemy or a circumstance of the attack."""

    words: tuple[str, ...]
    negated: bool = False

    def holds(self, facts: Set[str]) -> bool:
        return facts.isdisjoint(self.words) == self.negated

    def __str__(self) -> str:
        return ("non-" if self.negated else "") + "/".join(self.words)


@dataclass(frozen=True, slots=True)
class Ability:
    rule: Rule
    text: str  # the phrase in its standard spelling
    amount: Dice | None = None
    conditions: tuple[Condition, ...] = ()
    owner: str = ""  # the weapon, unit or option that it was written on

    @property
    def number(self) -> int:
        """The figure, for rules whose figure is never rolled."""
        return self.amount.plus if self.amount else 0

    def __str__(self) -> str:
        return self.text
