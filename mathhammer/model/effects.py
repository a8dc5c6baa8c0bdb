"""An effect: one change from the vocabulary, with its conditions, its scope and its source."""

from collections.abc import Iterable, Mapping
from enum import Enum, Flag, StrEnum, auto
from functools import cache
from importlib import import_module
from typing import NamedTuple

from msgspec import Struct

from mathhammer.model.conditions import Circumstance, Condition, Facts, Subject, weapon_key
from mathhammer.model.dice import Dice
from mathhammer.model.editions import Edition


class Role(Enum):
    """Whom an ability serves."""

    ATTACKER = "attacker"
    TARGET = "target"
    EITHER = "either"

    __hash__ = object.__hash__  # an Enum's own is slow, and this is a hot spot


class Parameter(StrEnum):
    """The kinds of figure that a phrase can hold, each as the vocabulary prints it."""

    AMOUNT = "X"  # 2 or D3; of two copies, the higher applies
    NUMBER = "N"  # the same, but never a roll
    PAIR = "N/N"  # two numbers, of which the second may be left out
    ROLL = "N+"  # of two copies, the lower applies
    BONUS = "+N"  # either sign; copies add up
    PENALTY = "-N"  # the same, for phrases that are mostly met with a minus


VOCABULARY: dict[str, "EffectKind"] = {}


class Written(Enum):
    """Whether an edition writes a rule with its figure."""

    WITH_FIGURE = auto()
    EITHER_WAY = auto()
    BARE = auto()
    IN_INCHES = auto()  # with a distance, which may be 0 or 1.5


class Shapes(Flag):
    """The steps of a modern attack that can see an effect."""

    NOTHING = 0
    RANGE = auto()
    STRENGTH = auto()
    TOUGHNESS = auto()
    ATTACKS = auto()
    HIT = auto()
    WOUND = auto()
    SAVE = auto()
    DAMAGE = auto()
    POWER = auto()
    SIGHT = auto()  # whether the target can be picked at all
    ANYTHING = RANGE | STRENGTH | TOUGHNESS | ATTACKS | HIT | WOUND | SAVE | DAMAGE | POWER | SIGHT


class Trait(StrEnum):
    """What else the rules must know of a kind of effect."""

    SHOOTING = "has a part only in shooting"
    FIGHTS = "has a part only in a fight"
    WHOLE_UNIT = "counts only if every model has it"
    SINGLE_USE = "is spent on one roll"
    KNOWN_DIE = "has the face of a die for its figure"
    CHANGES_A_DIE = "is a single use that turns a die to 6 once it is rolled"
    SPANS_ROLLS = "is a single use that may go on a damage roll or on an earlier one"
    NEEDS_ITS_CONDITION = "bars the weapon unless its condition holds"
    HARMS_ITS_UNIT = "deals mortal wounds to the unit that has it"
    WEAPON_TYPE = "has a number of shots for its figure, in the editions that write one"
    READ_FIRST = "is read before any attack is made, and so is settled for the whole question"
    GETS_UP = "is read first, but looks again at which phase has ended"
    HEALS = "is read first, but looks again at its own unit's losses"
    OBEYED = "is applied wherever it holds, although no figure changes"
    PERMITS = "only says when a weapon may be used"
    HARMLESS = "never makes a 10th or 11th edition weapon worse"


class EffectKind:
    """An entry of the vocabulary. Making one enters it.

    `meanings` maps editions, as in "10e 11e", to what the rule does there; other editions lack it.
    A weapon with the rule may do `without` its "skill" or its "strength". Editions that draw no
    distinction between it and the rule `elsewhere` play that one. `idle` is the likely cause, if
    the rule holds and yet changes nothing. It holds `only_when` a circumstance does, whatever its
    own conditions. A defence `mirrors` the penalty that is taken for it, when a target has that.
    """

    def __init__(
        self,
        phrase: str,
        role: Role,
        meanings: Mapping[str, str],
        *,
        synonyms: tuple[str, ...] = (),
        written: Written = Written.WITH_FIGURE,
        without: tuple[str, ...] = (),
        elsewhere: "EffectKind | None" = None,
        idle: str = "it changes nothing in this attack",
        shapes: Shapes = Shapes.ANYTHING,
        traits: tuple[Trait, ...] = (),
        only_when: Circumstance | None = None,
        mirrors: "EffectKind | None" = None,
    ) -> None:
        assert phrase not in VOCABULARY, f"{phrase} is entered twice"
        self.phrase, self.role, self.synonyms = phrase, role, synonyms
        self.figure = next((Parameter(word) for word in phrase.split() if word in _FIGURES), None)
        self.meanings: dict[Edition, str] = {}
        self.written: dict[Edition, Written] = {}
        self.without: dict[Edition, tuple[str, ...]] = {}
        self.elsewhere, self.idle = elsewhere, idle
        self.as_defence: EffectKind | None = None
        if mirrors:
            mirrors.as_defence = self
        self.shapes, self.traits, self.only_when = shapes, frozenset(traits), only_when
        self.means(meanings, written=written, without=without)
        VOCABULARY[phrase] = self

    def means(
        self,
        meanings: Mapping[str, str],
        *,
        written: Written = Written.WITH_FIGURE,
        without: tuple[str, ...] = (),
    ) -> "EffectKind":
        """Give the rule to more editions."""
        for editions, meaning in meanings.items():
            for edition in map(Edition, editions.split()):
                self.meanings[edition], self.written[edition] = meaning, written
                self.without[edition] = without
        return self

    @property
    def optional_figure(self) -> bool:
        return any(written is not Written.WITH_FIGURE for written in self.written.values())

    @property
    def takes_inches(self) -> bool:
        return Written.IN_INCHES in self.written.values()

    def played_as(self, edition: Edition) -> "EffectKind | None":
        if edition in self.meanings:
            return self
        return self.elsewhere.played_as(edition) if self.elsewhere else None

    def spelled(self, figure: str) -> str:
        """Returns the phrase with `figure` in the place of its own."""
        singular = self.phrase.removesuffix("s")
        phrase = singular if figure == "1" and singular in self.synonyms else self.phrase
        words = (figure if word == self.figure else word for word in phrase.split())
        return " ".join(filter(None, words))

    def phrase_in(self, edition: Edition) -> str:
        return self.spelled("") if self.written[edition] is Written.BARE else self.phrase

    def __repr__(self) -> str:
        return f"EffectKind({self.phrase!r})"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # Rules are compared by identity, which must survive the trip to another process.
        return _rule, (self.phrase,)


_FIGURES = {figure.value for figure in Parameter}


def kinds_with(trait: Trait) -> tuple[EffectKind, ...]:
    return tuple(kind for kind in VOCABULARY.values() if trait in kind.traits)


@cache
def names_of(kind: EffectKind) -> list[str]:
    """Returns what a condition such as "weapon with melta" may call the kind."""
    figures = tuple(Parameter)
    phrases = (phrase.replace("-KEYWORD", "").split() for phrase in (kind.phrase, *kind.synonyms))
    return [" ".join(w for w in phrase if w not in figures).replace("-", " ") for phrase in phrases]


def _rule(phrase: str) -> EffectKind:
    import_module("mathhammer.model.vocabulary")  # a new worker process has yet to enter them
    return VOCABULARY[phrase]


class Scope(StrEnum):
    """Who has an effect of a model's rule, for as long as that model stands."""

    BEARER = "bearer"
    UNIT = "unit"  # with its attached leaders, or its bodyguard
    LEADING = "leading"  # the same, but only while the model leads a bodyguard
    FRIENDLY = "friendly"  # another unit, or its own, that it is lent to
    ENEMY = "enemy"  # a unit that it is inflicted on


class Source(NamedTuple):
    owner: str = ""  # the weapon or unit that an effect was written on
    rule: str = ""  # the name of the rule that it is part of

    def __str__(self) -> str:
        return self.rule or self.owner


_TYPED = Source()


class MortalRoll(Struct, frozen=True):
    """Mortal wounds that are dealt outright, such as "6x 1 mortal wound on 4+"."""

    dice: int
    faces: tuple[Dice | None, ...]  # what each face of a D6 deals
    per_model: bool = False  # the dice are for each model that has the effect
    most: int | None = None
    backfires: bool = False  # each 1 deals its own unit a mortal wound
    per_enemy: bool = False  # the dice are for each model of the target
    tag: str = ""  # "psychic" or "precision", as for a weapon
    afterwards: bool = False  # they follow the unit's attacks
    needs_a_hit: bool = False  # among those attacks
    when_fighting: bool = False  # they come with the unit's own blows, and not before the fight
    unless_hidden: bool = False  # a Lone Operative that cannot be shot at is safe from them
    in_reach: bool = True  # only such models have dice, if the dice are per model
    by_each: bool = False  # each model that has the effect deals them, with a limit of its own
    per_wound_lost: bool = False  # the dice are for each wound that its hurt model has lost
    drains: bool = False  # its hurt model regains as many wounds


class Event(StrEnum):
    """What sets off a reaction, as its phrase words it."""

    SLAIN = "when slain"
    ALLOCATED = "per attack allocated"
    SIX = "per save of 6"
    ATTACKED = "after attacking"
    KILL = "after a kill"
    EACH_KILL = "for each kill"
    LAST_KILL = "after destroying a unit"


class Reaction(Struct, frozen=True):
    """Mortal wounds or healing that follow a unit's attacks, with dice for each time of `event`."""

    event: Event
    dice: int
    faces: tuple[Dice | None, ...]  # what each face of a D6 deals or heals
    most: int | None = None  # of the attacks allocated, and otherwise of the wounds
    one_model: bool = False  # so a slain model returns only if none was hurt


class Effect(Struct, frozen=True, cache_hash=True, gc=False):
    """One thing that an ability or a rule does, with the conditions under which it does."""

    kind: EffectKind
    text: str  # the phrase in its standard spelling
    amount: Dice | None = None
    conditions: tuple[Condition, ...] = ()
    scope: Scope = Scope.BEARER
    source: Source = _TYPED
    is_switched_on: bool = False  # its `if` is taken as true
    inches: float | None = None  # the figure, for a rule that some edition writes as a distance
    second: int | None = None  # the number after the slash
    mortals: MortalRoll | None = None
    keyword: str = ""  # that it grants
    reaction: Reaction | None = None

    def unmet(self, facts: Facts) -> Condition | None:
        """Returns the first of its conditions that does not hold."""
        for condition in self.conditions:
            if self.is_switched_on and condition.is_unknowable:
                if condition.negated:
                    return condition
            elif not condition.holds(facts) and not self._is_taken_as_in_reach(condition, facts):
                return condition
        return None

    def _is_taken_as_in_reach(self, condition: Condition, facts: Facts) -> bool:
        """Whoever switches mortal wounds on means them to land, unless a range says otherwise."""
        is_unmeasured = self.is_switched_on and self.mortals is not None and facts.range is None
        return is_unmeasured and condition.terms[0].subject is Subject.WITHIN

    @property
    def number(self) -> int:
        """The figure, for rules whose figure is never rolled."""
        return self.amount.plus if self.amount else 0

    def misspelt_for(self, edition: Edition) -> str | None:
        """Says what is wrong, if this edition has the rule but writes it another way."""
        kind, written = self.kind, self.kind.written.get(edition)
        has_figure = self.amount is not None or self.inches is not None
        if kind.figure and not has_figure and written in (Written.WITH_FIGURE, Written.IN_INCHES):
            example = kind.spelled("5+" if kind.figure is Parameter.ROLL else "1")
            return f'"{self}" needs its figure in {edition}, as in "{example}".'
        if has_figure and not self.amount and written not in (Written.IN_INCHES, None):
            others = ", ".join(e for e, how in kind.written.items() if how is Written.IN_INCHES)
            return f'"{self}" is a distance in {others}. In {edition}, write "{kind.spelled("")}".'
        if self.amount and written is Written.BARE:
            others = ", ".join(e for e, how in kind.written.items() if how is not Written.BARE)
            return f'"{self}" has a figure in {others}. In {edition}, write "{kind.spelled("")}".'
        return None

    def __str__(self) -> str:
        return self.text


def rule_named(effect: Effect) -> str:
    """Returns the rule that an effect comes from or, if it was typed, its own words."""
    return str(effect.source) or effect.text


def weapons_named(effects: Iterable[Effect]) -> set[str]:
    """Returns the keys of the weapons that their conditions name."""
    terms = (term for effect in effects for each in effect.conditions for term in each.terms)
    return {weapon_key(term.word) for term in terms if term.subject is Subject.WEAPON}
