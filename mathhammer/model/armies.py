"""What an army is built from: datasheets, detachments, enhancements and factions."""

from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from mathhammer.model.conditions import Condition
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.model.units import Bodyguard, Model, Unit, Weapon

# By a rule's name, a digest of the text that its effects were made from.
Digests = Mapping[str, str]


class Wargear(Struct, frozen=True):
    """Something that a list can give a model. It brings nothing if it cannot touch a roll."""

    name: str
    rules: tuple[Rule, ...] = ()
    weapons: tuple[Weapon, ...] = ()


class Surcharges(Struct, frozen=True):
    """What a unit costs beyond the price of its first copy in an army of its own faction."""

    from_copy: int = 0
    later: int = 0  # for that copy, and for each after it
    as_ally: tuple[int, ...] = ()  # at each of its sizes


class Datasheet(Struct, frozen=True, eq=False):
    """A real unit at its smallest size and in its default loadout, and what else its sheet says."""

    unit: Unit
    weapons: tuple[Weapon, ...] = ()  # all that are printed, even those that no option gives
    wargear: tuple[Wargear, ...] = ()  # all that is not a weapon, and other names for weapons
    faction_keywords: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()  # former names, and nicknames
    without: tuple[str, ...] = ()  # the army rules that it lacks
    digests: Digests = field(default_factory=dict)
    surcharges: Surcharges = Surcharges()

    @property
    def name(self) -> str:
        return self.unit.name

    @property
    def rules(self) -> tuple[Rule, ...]:
        """Those of its models and of all its wargear."""
        own = (rule for model in self.unit.kinds for rule in model.rules)
        sheet = (rule for rule in own if rule.origin is not Origin.WARGEAR)
        return tuple(dict.fromkeys((*sheet, *(r for gear in self.wargear for r in gear.rules))))

    def priced(self, copy: int, *, is_ally: bool = False) -> Unit:
        """Returns the unit at what an army pays for that copy of it, counting from 1."""
        unit, extra = self.unit, self.surcharges

        def cost(points: float | None, size: int) -> float | None:
            as_ally = sum(extra.as_ally[size : size + 1]) if is_ally else 0
            return points and points + as_ally + (extra.later if copy >= extra.from_copy else 0)

        sizes = (replace(each, points=cost(each.points, at)) for at, each in enumerate(unit.sizes))
        return replace(unit, points=cost(unit.points, 0), sizes=tuple(sizes))

    def with_models(self, change: Callable[[Model], Model]) -> "Datasheet":
        """Changes each kind of model, at every size."""

        def changed(models: Iterable[Model]) -> tuple[Model, ...]:
            return tuple(map(change, models))

        sizes = tuple(replace(size, models=changed(size.models)) for size in self.unit.sizes)
        return replace(self, unit=replace(self.unit, models=changed(self.unit.models), sizes=sizes))


class Enhancement(Struct, frozen=True):
    """It has a rule for each of its modes, and none if it cannot touch a roll."""

    name: str
    points: float | None = None
    rules: tuple[Rule, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    users: tuple[Condition, ...] = ()  # on the keywords of a unit that can take it
    is_upgrade: bool = False  # it can go to a unit that is not a character
    up_to: int = 1  # units of one army
    can_lead: tuple[Bodyguard, ...] = ()  # beside those of its bearer's datasheet


class Detachment(Struct, frozen=True, eq=False):
    """A detachment gives an army rules, and offers it stratagems and enhancements."""

    name: str
    rules: tuple[Rule, ...] = ()
    stratagems: tuple[Rule, ...] = ()
    enhancements: tuple[Enhancement, ...] = ()
    points: int | None = None  # detachment points, from 11th edition on
    tags: tuple[str, ...] = ()  # no army has two detachments with a tag in common
    digests: Digests = field(default_factory=dict)
    chapter: str = ""  # if it is for one chapter's armies alone


class Faction(Struct, frozen=True, eq=False):
    """A faction has its army rules, its kin, and the date of its data."""

    name: str
    date: str  # of its data, as 2026-07-23
    source: str
    rules: tuple[Rule, ...] = ()
    parent: str = ""  # whose datasheets, rules and detachments it shares
    chapters: tuple[str, ...] = ()  # that have no data of their own, but a few of its datasheets
    aliases: tuple[str, ...] = ()
    allies: tuple[str, ...] = ()  # the factions whose units its armies can bring
    digests: Digests = field(default_factory=dict)


class Codex(Struct, frozen=True, eq=False):
    """All that a pack has of one faction."""

    faction: Faction
    datasheets: tuple[Datasheet, ...] = ()
    detachments: tuple[Detachment, ...] = ()
