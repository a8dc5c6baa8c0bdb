"""Weapons, the models that carry them, and the units that the models form."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import ClassVar, NamedTuple

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from mathhammer.data_version import DataVersion
from mathhammer.model.conditions import weapon_key
from mathhammer.model.dice import ONE, Dice
from mathhammer.model.effects import Effect
from mathhammer.model.ground import Ground
from mathhammer.model.named_rules import Rule, RuleInPlay

NO_SAVE = 7


def _bare(weapon: str) -> str:
    """Leaves off what tells namesakes apart, as in "Claws (Warriors)"."""
    return weapon.partition(" (")[0]


class _Labelled(Struct, frozen=True):
    """A value whose last few fields only label it, and so do not make it unequal to another."""

    LABELS: ClassVar[int]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._unlabelled() == other._unlabelled()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._unlabelled())

    def _unlabelled(self) -> tuple[object, ...]:
        return astuple(self)[: -self.LABELS]


class Strength(Struct, frozen=True):
    """A weapon's own Strength or, without one, what it does to its bearer's."""

    own: Dice | None = None
    times: int = 1
    plus: int = 0

    def __str__(self) -> str:
        if self.own:
            return str(self.own)
        if self.times > 1:
            return f"x{self.times}"
        return f"{self.plus:+}" if self.plus else "user"


class Profile(Struct, frozen=True, cache_hash=True):
    """One way of using a weapon. What is None is taken from the bearer."""

    weapon: str
    mode: str = ""
    melee: bool = False
    range: float | None = None  # None reaches any distance
    short_range: float | None = None
    accuracy: tuple[int, int] = (0, 0)  # to hit, at short and at long range
    attacks: Dice | None = None
    skill: int | None = None  # the roll needed in the modern editions, and a rating before them
    strength: Strength = field(default_factory=Strength)
    ap: int = 0  # a modifier; in the classic editions, the best armour that it ignores. 0 is none.
    damage: Dice = ONE
    abilities: tuple[Effect, ...] = ()
    notes: tuple[str, ...] = ()  # how doubtful figures were read
    improvised: bool = False  # what a model fights with when it has no melee weapon

    @property
    def name(self) -> str:
        return f"{self.weapon} ({self.mode})" if self.mode else self.weapon

    @property
    def answers_to(self) -> frozenset[str]:
        """Gives the keys by which a condition can name it."""
        return frozenset(map(weapon_key, (self.name, self.weapon, _bare(self.weapon))))


class Weapon(_Labelled, frozen=True):
    """A weapon has one profile, or one for each of its modes."""

    name: str
    profiles: tuple[Profile, ...]  # more than one are modes, of which one is used
    count: int = 1  # on each model that carries it
    is_borrowed: bool = False  # from a passenger, through a Firing Deck
    filed_as: str = ""  # its longer name among a file's namesakes

    LABELS = 1

    @property
    def bare_name(self) -> str:
        return _bare(self.name)

    @property
    def abilities(self) -> tuple[Effect, ...]:
        """Of all its modes."""
        return tuple(effect for profile in self.profiles for effect in profile.abilities)


class Model(Struct, frozen=True, cache_hash=True):
    """`count` models that are alike. Without a body they are only hands that hold weapons."""

    name: str
    count: int = 1
    toughness: int | None = None
    save: int = NO_SAVE
    wounds: int = 1
    leadership: int | None = None
    ballistic_skill: int | None = None
    weapon_skill: int | None = None
    strength: int | None = None
    attacks: Dice | None = None
    initiative: int | None = None
    armour: tuple[int, int, int] | None = None  # a vehicle's front, side and rear
    hull_points: int | None = None
    keywords: frozenset[str] = frozenset()
    abilities: tuple[Effect, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    is_named: bool = True  # otherwise its name is its stat line
    cost: float | None = None  # of one model: its share of its own unit's points
    grants: tuple[Effect, ...] = ()  # those of its unit's abilities that come from it
    rules: tuple[Rule, ...] = ()  # its datasheet's, and its own wargear's and enhancement's
    wounds_left: int | None = None  # of the first of them, if it is hurt
    is_apart: bool = False  # it was put in a unit that it cannot join, and shares no rules with it
    stowed: tuple[Weapon, ...] = ()  # it still carries these, but the question leaves them out

    def using(self, weapons: Iterable[Weapon]) -> "Model":
        """Returns it with only those of its weapons that have a profile left."""
        used = tuple(weapon for weapon in weapons if weapon.profiles)
        names = {weapon.name for weapon in used}
        unused = tuple(weapon for weapon in self.weapons if weapon.name not in names)
        return replace(self, weapons=used, stowed=self.stowed + unused)

    def without(self, lapsed: Container[Effect]) -> "Model":
        return replace(self, abilities=tuple(a for a in self.abilities if a not in lapsed))

    def first_apart(self) -> tuple["Model", ...]:
        """As one model, and then the rest if there are any."""
        if self.count == 1:
            return (self,)
        return replace(self, count=1), replace(self, count=self.count - 1, wounds_left=None)

    @property
    def armoury(self) -> Counter[str]:
        """How many of each weapon one model has."""
        return Counter(weapon.name for weapon in self.weapons for _ in range(weapon.count))

    @property
    def written_effects(self) -> tuple[Effect, ...]:
        """Its abilities, and what its rules would add."""
        return self.abilities + tuple(effect for rule in self.rules for effect in rule.effects)

    @property
    def weapon_abilities(self) -> tuple[Effect, ...]:
        return tuple([e for weapon in self.weapons for p in weapon.profiles for e in p.abilities])

    @property
    def has_body(self) -> bool:
        return self.toughness is not None or self.armour is not None

    @property
    def is_character(self) -> bool:
        return "character" in self.keywords

    @property
    def is_monster_or_vehicle(self) -> bool:
        return not self.keywords.isdisjoint(("monster", "vehicle"))


class Choice(Struct, frozen=True):
    """One of the things that an option offers."""

    weapons: tuple[Weapon, ...]
    points: float = 0
    wargear: tuple[Rule, ...] = ()  # such as a shield


class Limit(Struct, frozen=True):
    """How many of some weapons may be taken, through all the options that state this limit."""

    of: frozenset[str]
    up_to: int = 1
    per: int | None = None


class Option(Struct, frozen=True):
    """Some models may each give up `replaces` for one of the choices."""

    takers: tuple[str, ...]  # the names of the models that may
    squad: tuple[str, ...]  # those that count towards `per`, which an attached leader does not
    replaces: tuple[str, ...]  # the names of weapons, or of the rules of other wargear
    choices: tuple[Choice, ...]
    up_to: int | None = None
    per: int | None = None  # the allowance is for every so many models
    all_or_none: bool = False  # every one of them takes the same choice, or none does
    limits: tuple[Limit, ...] = ()


class Size(Struct, frozen=True):
    """One of the sizes that a unit comes in."""

    models: tuple[Model, ...]  # every size lists the same kinds, some perhaps with a count of 0
    points: float | None

    @property
    def number(self) -> int:
        return sum(model.count for model in self.models)


class Bodyguard(Struct, frozen=True):
    """The units of one datasheet, or all that have some keywords, as a character names them."""

    datasheet: str = ""
    keywords: frozenset[str] = frozenset()

    def includes(self, unit: "Unit") -> bool:
        if self.datasheet:
            return self.datasheet.casefold() == unit.datasheet.casefold()
        return self.keywords <= unit.keywords.union(*(model.keywords for model in unit.fallen))


class FireOrder(Struct, frozen=True):
    """So many copies of a weapon, in the hands of the unit's `holder`th kind of model."""

    holder: int
    weapon: Weapon
    count: int
    elsewhere: bool = False  # they fire at another target, so only their hazards count


class OwnSituation(NamedTuple):
    """What a unit's own brackets say. It wins over the options, and None leaves a thing to them."""

    range: float | None = None
    half_range: bool | None = None
    stationary: bool | None = None
    moved: bool | None = None
    advanced: bool | None = None
    charged: bool | None = None
    engaged: bool | None = None
    cover: bool | None = None  # when it is the target
    models_in_reach: int | None = None  # only so many attack
    embarked: bool = False  # it fires through the Firing Deck of a transport on its side

    def overlaid(self, other: "OwnSituation") -> "OwnSituation":
        """Returns it with whatever `other` says. A new distance or movement replaces the old."""
        said = {n: v for n, v in other._asdict().items() if v != self._field_defaults[n]}
        for group in (("range", "half_range"), ("stationary", "moved", "advanced")):
            if not said.keys().isdisjoint(group):
                said = dict.fromkeys(group) | said
        return self._replace(**said)


class Caveat(NamedTuple):
    """Something about how an army was formed, which is said at the head of an answer."""

    text: str
    topic: str = ""  # those of one topic are listed together, after it


AS_ITS_SIDE = OwnSituation()


class Unit(_Labelled, frozen=True):
    """Models that act together, with what their datasheet and their army say of them."""

    name: str
    models: tuple[Model, ...]
    points: float | None = None
    leads: str | None = None  # the name of its bodyguard
    grants: tuple[Effect, ...] = ()  # to the whole unit that it leads
    ground: Ground = field(default_factory=Ground)
    options: tuple[Option, ...] = ()
    # Its army's and detachment's rules, the stratagems, and what other units lend or inflict:
    army_rules: tuple[Rule, ...] = ()
    is_led: bool = False  # a leader is attached
    fallen: tuple[Model, ...] = ()  # lost before the question; `models` are those that stand
    orders: tuple[FireOrder, ...] | None = None  # if it splits its fire, what goes at this target
    sizes: tuple[Size, ...] = ()  # from the smallest
    faction: str = ""  # of a datasheet
    not_matched: tuple[str, ...] = ()  # what its roster or list held that could not be used
    in_vain: tuple[str, ...] = ()  # the phrases of its brackets that serve only the other side
    situation: OwnSituation = AS_ITS_SIDE
    datasheet: str = ""  # its name, without the number or the nickname that a list gives it
    played_as: str = ""  # the datasheet that took its place, if it has left its codex
    can_lead: tuple[Bodyguard, ...] = ()
    can_support: tuple[Bodyguard, ...] = ()
    beside: tuple[Bodyguard, ...] = ()  # the characters with which it can share a bodyguard
    two_leaders_from: int | None = None  # the size from which it can have two leaders
    enhancement: str = ""  # whose rules are on its bearer, and whose cost is in its points
    detachments: tuple[str, ...] = ()  # of its army
    switched_on: tuple[str, ...] = ()  # the rules that its brackets name
    open_modes: tuple[Rule, ...] = ()  # of its rules with a free choice that nobody has made yet
    short_name: str = ""  # its bodyguard's, if it has leaders
    caveats: tuple[Caveat, ...] = ()
    data: DataVersion | None = None  # if it is from a pack

    LABELS = 3

    @property
    def notes(self) -> tuple[str, ...]:
        if not self.played_as:
            return ()
        last = f"{self.datasheet or self.name} has left its codex, and has its last figures here."
        return (f"{last} It is now played as {self.played_as}.",)

    @property
    def fires_elsewhere(self) -> bool:
        """Says whether all its orders are for other targets. It still picks its own blows."""
        return bool(self.orders) and all(order.elsewhere for order in self.orders or ())

    @property
    def kinds(self) -> tuple[Model, ...]:
        """Its kinds of model, with those that only another size has."""
        return self.sizes[0].models if self.sizes else self.models

    @property
    def keywords(self) -> frozenset[str]:
        """A unit has the keywords of all its models."""
        return frozenset().union(*(model.keywords for model in self.models))

    @property
    def every_weapon(self) -> tuple[Weapon, ...]:
        """Those that it carries at any size, and those that its options offer."""
        offered = (choice.weapons for option in self.options for choice in option.choices)
        models = (*self.models, *(model for size in self.sizes for model in size.models))
        return sum((*(model.weapons for model in models), *offered), ())

    @property
    def size(self) -> int:
        return sum(model.count for model in self.models)

    @property
    def starting_strength(self) -> int:
        return self.size + sum(model.count for model in self.fallen)

    @property
    def is_character(self) -> bool:
        """A unit that joins others is a character even if its retinue's models are not."""
        among = any if self.can_lead or self.can_support else all
        return among(model.is_character for model in self.models + self.fallen)


class Force(Struct, frozen=True, cache_hash=True):
    """One side of a question: units that act in turn, with their leaders attached."""

    name: str
    units: tuple[Unit, ...]
    notes: tuple[str, ...] = ()
    not_applied: tuple[str, ...] = ()
    loose: bool = False  # a single weapon or stat line, of which there could be any number
    weapons_named: bool = False  # it has only those that --weapon picked
    rules: tuple[RuleInPlay, ...] = ()  # once they have been switched on or left off
    inflicts: tuple[Effect, ...] = ()  # on the enemy, by those rules

    @property
    def models(self) -> tuple[Model, ...]:
        return sum([unit.models for unit in self.units], ())

    @property
    def weapon_kinds(self) -> set[str]:
        weapons = (weapon for model in self.models for weapon in model.weapons)
        return {"melee" if p.melee else "ranged" for weapon in weapons for p in weapon.profiles}

    @property
    def can_attack(self) -> bool:
        """With a weapon, or with mortal wounds that need none."""
        return any(m.weapons or any(a.mortals for a in m.abilities) for m in self.models)

    @property
    def points(self) -> float | None:
        costs = [unit.points for unit in self.units if unit.points is not None]
        return sum(costs) if len(costs) == len(self.units) else None
