"""Fits the names and counts of a listed unit to a loadout of its datasheet.

Counts that a layout leaves in doubt are read in each possible way, until one is a legal loadout.
What is not listed is the default. Where no loadout is legal, the list wins, and a note says so.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError
from mathhammer.model.armies import Enhancement, Wargear
from mathhammer.model.loadouts import Item, names_in
from mathhammer.model.nearest_loadout import Group, nearest_loadout
from mathhammer.model.units import Model, Unit, Weapon
from mathhammer.reading.importers.building import UnitBuilder, distinct, slot
from mathhammer.reading.importers.lists.names import Names
from mathhammer.reading.importers.lists.pasted import Line
from mathhammer.reading.notation.conditions import read_keyword
from mathhammer.reading.profiles.sizes import nearest_size

Enhancements = Callable[[str], Enhancement | None]  # finds one by its name

_COPIES = 10  # of one piece of wargear on one model, whose bonuses add up


class Counting(Enum):
    EACH = auto()  # the number is for each model
    TOTAL = auto()  # it is for them all
    RUN = auto()  # it could be either


class Listed(NamedTuple):
    """Wargear or an enhancement, as the list names it."""

    name: str
    number: int | None = None
    wargear: Wargear | None = None
    counting: Counting = Counting.TOTAL
    line: Line | None = None
    label: Hashable = None  # the same for all the parts of what may be only an option's label

    def times(self, number: int | None) -> "Listed":
        return self._replace(number=(self.number or 1) * number) if number else self

    def __str__(self) -> str:
        return self.name + (f" (line {self.line.number})" if self.line else "")


class Squad(Struct):
    """Models that the list names together. Without a name, they are just some of the unit's."""

    name: str
    number: int
    items: list[Listed] = field(default_factory=list)
    named: list[Listed] = field(default_factory=list)  # in their name, and perhaps listed again


class ListedUnit(Struct):
    name: str
    points: float | None = None
    size: int | None = None  # if the list states it
    squads: list[Squad] = field(default_factory=list)
    items: list[Listed] = field(default_factory=list)  # under no model
    enhancements: list[Listed] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)


class _Way(Enum):
    """How to take the counts that are in doubt, from the likeliest way."""

    AS_IT_LOOKS = auto()  # a run is for each model if some of it has no number
    TOTALS = auto()
    EACH = auto()
    CHOICES = auto()  # totals, but a default weapon without a number is there as usual


class _Reading(NamedTuple):
    """One way to take a unit's counts."""

    squads: list[Squad]
    wargear: list[Counter[Wargear]]  # of each squad, and last what any model may hold


class _Fit(NamedTuple):
    models: list[Model]  # an entry for each model
    points: float | None
    illegal: Counter[str]  # what its options do not allow
    odd_kinds: int  # models beyond the number of their kind that the datasheet gives


class _Hand(Struct, eq=False):
    """What one model holds. A new item of None is wargear that cannot touch a roll."""

    kind: int
    items: list[Item]
    gone: list[Item] = field(default_factory=list)  # which the list has too few of

    def alike(self, items: Sequence[Item], new: Item | None) -> list[Item]:
        """Returns those that the new item could stand in for."""
        return [item for item in items if not new or slot(item) == slot(new)]

    def spare(self, new: Item | None, listed: set[str]) -> list[Item]:
        """Returns the unlisted weapons that it could have swapped for the new item."""
        weapons = [i for i in self.items if i.name not in listed and isinstance(i, Weapon)]
        can_disarm = new or sum(slot(item) == "melee" for item in self.items) > 1
        return [item for item in self.alike(weapons, new) if can_disarm or slot(item) != "melee"]

    def need(self, new: Item | None, listed: set[str]) -> tuple[bool, bool, int]:
        copies = sum(item == new for item in self.items)
        return bool(self.alike(self.gone, new)), bool(self.spare(new, listed)), -copies


def fitted(listed: ListedUnit, names: Names, find_enhancement: Enhancements) -> Unit:
    """Returns the unit at the data's cost. Whatever is doubtful or unknown is named."""
    builder, sheet = UnitBuilder(names.catalogue.edition), names.unit
    doubts, squads = builder.not_matched, [squad for squad in listed.squads if squad.number]
    for squad in squads:
        own = {item.wargear for item in squad.items}
        squad.items += (i for i in squad.named if not own or (i.wargear and i.wargear not in own))
    listed.items += (item for squad in listed.squads if not squad.number for item in squad.items)
    holders: list[Squad | ListedUnit] = [*squads, listed]
    for holder in holders:
        holder.items = list(_known(holder.items, listed, names, find_enhancement, doubts))
    has_unknown = bool(doubts)
    fits = []
    for reading in _readings(listed, squads, names):
        fits.append(fit := _fit(reading, names))
        if not (fit.illegal or fit.odd_kinds):
            break
    fit = min(fits, key=lambda fit: (len(fit.illegal), fit.odd_kinds))
    if fit.illegal and not has_unknown:
        odd = ", ".join(f"{number}x {name}" for name, number in fit.illegal.items())
        doubts.append(f"{odd}, kept as listed though no legal loadout has that")
    doubts += _doubts(listed, squads, names, len(fit.models))
    enhancement = _enhancement(listed.enhancements, find_enhancement, doubts)
    keywords = frozenset(map(read_keyword, listed.keywords))
    models = [replace(model, keywords=model.keywords | keywords) for model in fit.models]
    unit = builder.unit(sheet.name, models, fit.points and fit.points + (enhancement.points or 0))
    kinds = [kind.name for kind in sheet.kinds]
    return replace(
        sheet,
        models=_enhanced(sorted(unit.models, key=lambda m: kinds.index(m.name)), enhancement),
        points=unit.points,
        not_matched=unit.not_matched,
        enhancement=enhancement.name,
        options=(),
        sizes=(),
    )


def _known(
    items: Sequence[Listed], unit: ListedUnit, names: Names, find: Enhancements, doubts: list[str]
) -> Iterator[Listed]:
    """Yields those that are wargear. The others are enhancements, or are named as doubts."""
    rest = list(items)
    while rest:
        item = rest.pop(0)
        if not item.wargear and rest and find(whole := f"{item.name}, {rest[0].name}"):
            item = rest.pop(0)._replace(name=whole, wargear=None)  # "Through Unity, Devastation"
        if item.wargear:
            yield item
        elif found := find(item.name) or find(item.name.removesuffix(" upgrade")):
            unit.enhancements.append(item._replace(name=found.name))
        elif wargear := names.renamed(item.name, {own.wargear for own in items}):
            doubts.append(f"{item}, which has the figures of {wargear.name}")
            yield item._replace(wargear=wargear)
        else:
            doubts.append(f"{item}, which is not on its datasheet")


def _readings(listed: ListedUnit, squads: list[Squad], names: Names) -> Iterator[_Reading]:
    """Yields the ways to take the counts, from the likeliest."""
    counted = sum(squad.number for squad in squads)
    if max(counted, listed.size or 0) > limits.MODELS:
        raise InputError(f"a unit has from 1 to {limits.MODELS:,} models.")
    if counted > (listed.size or counted) and not any(squad.name for squad in squads):
        raise InputError(f"more models have wargear than there are {listed.name}.")
    stated, seen = max(counted, listed.size or 0), []
    by_cost = sorted(names.sizes, key=lambda n: abs(_cost(names, n) - (listed.points or 0)))
    for size in [stated] if stated else by_cost:
        every = squads + [Squad("", size - counted)] * (size > counted)
        holders = [*every, Squad("", size, listed.items)]
        for way in _Way:
            wargear = [_totals(holder, way, names) for holder in holders]
            if (reading := _Reading(every, wargear)) not in seen:
                seen.append(reading)
                yield reading


def _totals(squad: Squad, way: _Way, names: Names) -> Counter[Wargear]:
    """Counts a squad's wargear. An item is open if the list gives it no number."""
    run = [item for item in squad.items if item.counting is Counting.RUN]
    runs_are_each = way is _Way.EACH or (way is _Way.AS_IT_LOOKS and any(not i.number for i in run))
    kinds = (names.unit.kinds[at] for at in names.kinds(squad.name))
    usual = names_in(max(kinds, key=lambda kind: kind.count))
    totals: Counter[Wargear] = Counter()
    for item in squad.items:
        assert item.wargear
        brought = {each.name for each in _brought(item.wargear)}
        is_open = bool(brought) and not item.number and item.counting is not Counting.EACH
        is_each = runs_are_each if item.counting is Counting.RUN else is_open and way is _Way.EACH
        if not (way is _Way.CHOICES and is_open and squad.number > 1 and brought <= {*usual}):
            bearers = squad.number if is_each or item.counting is Counting.EACH else 1
            totals[item.wargear] += (item.number or 1) * bearers
    if totals.total() > limits.ATTACKS:
        raise InputError(f"a unit can have {limits.ATTACKS:,} pieces of wargear at most.")
    if most := [g.name for g, n in totals.items() if g.rules and n > _COPIES * squad.number]:
        raise InputError(f"no model can have more than {_COPIES} of {most[0]}.")
    # Some layouts list a drone's gun beside the drone.
    carried = {w for gear in totals for w in gear.weapons if w.name != gear.name}
    return totals - Counter({Wargear(w.name, (), (w,)): limits.ATTACKS for w in carried})


def _brought(wargear: Wargear) -> tuple[Item, ...]:
    return (*wargear.weapons, *wargear.rules)


def _fit(reading: _Reading, names: Names) -> _Fit:
    *own, shared = wargear = [Counter(each) for each in reading.wargear]
    squads, size = reading.squads, sum(squad.number for squad in reading.squads)
    items = [Counter(i.name for g in each.elements() for i in _brought(g)) for each in wargear]
    for name in list(items[-1]):
        if listing := [at for at in range(len(own)) if name in items[at] or not own[1:]]:
            items[max(listing, key=lambda at: squads[at].number)][name] += items[-1].pop(name)
    if not own[1:]:
        wargear = [own[0] + shared, Counter()]
    sized = nearest_size(names.unit, size)
    usual = {replace(model, count=0): model.count for model in sized.models}
    kinds = [replace(k, count=usual.get(replace(k, count=0), 0)) for k in names.unit.kinds]
    groups = [Group(names.kinds(s.name), s.number, n) for s, n in zip(squads, items, strict=False)]
    armoury, loadout = nearest_loadout(replace(sized, models=tuple(kinds)), groups, items[-1])
    hands = [_Hand(kit.kind, [armoury.items[at] for at in kit.items]) for kit in loadout]
    rest, illegal = iter(hands), Counter[str]()
    named = {item.name: item for each in wargear for gear in each for item in _brought(gear)}
    for at, scope in enumerate((*(list(islice(rest, s.number)) for s in squads), hands)):
        idle = sum(number for gear, number in wargear[at].items() if not _brought(gear))
        listed = set(named) if scope is hands else {*items[at], *items[-1]}
        illegal += _as_listed(scope, items[at], named, listed, idle)
    held = Counter(hand.kind for hand in hands)
    odd = sum(max(0, held[at] - kind.count) for at, kind in enumerate(kinds))
    points = sized.points and sized.points + sum(kit.points for kit in loadout)
    return _Fit([armoury.holding(hand.kind, hand.items) for hand in hands], points, illegal, odd)


def _as_listed(
    hands: list[_Hand], wanted: Counter[str], named: dict[str, Item], listed: set[str], idle: int
) -> Counter[str]:
    """Changes legal kits until they hold just what is listed, and returns what that took.

    There are `idle` pieces of wargear that no option tells of, since they cannot touch a roll.
    """
    held = Counter(item.name for hand in hands for item in hand.items if item.name in wanted)
    for name in (held - wanted).elements():
        hand, item = next((h, i) for h in reversed(hands) for i in h.items if i.name == name)
        hand.items.remove(item)
        hand.gone.append(item)
    weapons = sum(number for name, number in wanted.items() if isinstance(named[name], Weapon))
    # A list that names only its choices has swapped nothing for a banner.
    is_complete = weapons >= len(hands)
    for new in (*(named[name] for name in (wanted - held).elements()), *[None] * idle):
        hand = max(hands, key=lambda hand: hand.need(new, listed))
        if gone := hand.alike(hand.gone, new):
            hand.gone = [item for item in hand.gone if item is not gone[0]] if new else []
        elif (spare := hand.spare(new, listed)) and (is_complete or isinstance(new, Weapon)):
            hand.items.remove(spare[0])
        hand.items += [new] if new else []
    odd = (wanted - held).keys() or {item.name: None for hand in hands for item in hand.gone}
    for hand in hands:
        hand.gone = []
    return Counter({name: wanted[name] for name in odd})


def _cost(names: Names, size: int) -> float:
    return nearest_size(names.unit, size).points or 0


def _doubts(listed: ListedUnit, squads: Sequence[Squad], names: Names, size: int) -> Iterator[str]:
    least, most = names.sizes[0], names.sizes[-1]
    # The app names no model in a unit of one.
    is_stated = listed.size or squads or (size == 1 and listed.items)
    if listed.size not in (None, size):
        yield f"Its size of {listed.size}, as its lines give {size}"
    elif not least <= size <= most:
        legal = " to ".join(map(str, sorted({least, most})))
        yield f"Its size, which is {size} here and {legal} on its datasheet"
    elif not is_stated and least < most and _cost(names, size) != listed.points:
        yield f"Its size, which is not listed, so it is taken as {size}"
    is_listed = listed.items or any(squad.items for squad in squads)
    if names.unit.options and not is_listed and any(kind.weapons for kind in names.unit.kinds):
        yield "Its wargear, which is not listed, so it has the default"
    bodies = {(kind.toughness, kind.save, kind.wounds) for kind in names.unit.kinds}
    for squad in squads if len(bodies) > 1 else ():
        if squad.name and not names.could_be_a_model(squad.name):
            yield f"{squad.name}, which has the figures of the model that is nearest to it"


def _enhancement(named: Sequence[Listed], find: Enhancements, doubts: list[str]) -> Enhancement:
    """Returns the first that is known, or else one that has no name and does nothing."""
    found = [find(item.name) for item in named]
    first = next(filter(None, found), Enhancement(""))
    doubts += (f"The enhancement {n}" for n, own in zip(named, found, strict=True) if own != first)
    return first


def _enhanced(models: Sequence[Model], enhancement: Enhancement) -> tuple[Model, ...]:
    """A character's retinue does not share its enhancement. A squad shares its upgrade."""
    bearers = [model for model in models if model.is_character][-1:] or models
    return tuple(
        replace(
            model,
            rules=distinct(model.rules + enhancement.rules),
            weapons=model.weapons + enhancement.weapons,
        )
        if enhancement.name and model in bearers
        else model
        for model in models
    )
