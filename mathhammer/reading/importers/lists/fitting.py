"""Gives a unit that has only names and numbers the figures and rules of its datasheet."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from mathhammer import limits
from mathhammer.errors import InputError
from mathhammer.model.named_rules import Rule
from mathhammer.model.units import Unit
from mathhammer.reading.importers.datasheets.units import ListedModels, UnitMaker
from mathhammer.reading.importers.lists.items import Names, is_an_enhancement
from mathhammer.reading.importers.lists.pasted import Line
from mathhammer.reading.words import bare_name

Enhancements = Callable[[str], tuple[Rule, ...]]  # gives the rules of one, by its name


class Listed(NamedTuple):
    """Wargear or an enhancement, as the list names it."""

    name: str
    number: int | None = None
    line: Line | None = None
    is_each: bool = False  # the number is for each model, not for them all

    def __str__(self) -> str:
        return self.name + (f" (line {self.line.number})" if self.line else "")


@dataclass(slots=True)
class Squad:
    """Models that the list names together. Without a name, they are just some of the unit's."""

    name: str
    number: int
    line: Line | None = None
    items: list[Listed] = field(default_factory=list)


@dataclass(slots=True)
class ListedUnit:
    name: str
    points: float | None = None
    size: int | None = None  # if the list states it
    squads: list[Squad] = field(default_factory=list)
    items: list[Listed] = field(default_factory=list)  # under no model
    enhancements: list[Listed] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)


def fitted(listed: ListedUnit, maker: UnitMaker, names: Names, enhancements: Enhancements) -> Unit:
    """Its points stay its own. Whatever is doubtful, or was not understood, is named."""
    return _Fitter(listed, maker, names, enhancements).unit()


def _check_amount(items: int) -> None:
    if items > limits.ATTACKS:
        raise InputError(f"a unit can have {limits.ATTACKS:,} pieces of wargear at most.")


class _Fitter:
    def __init__(
        self, listed: ListedUnit, maker: UnitMaker, names: Names, enhancements: Enhancements
    ) -> None:
        self.listed, self.maker, self.names, self.sheet = listed, maker, names, maker.sheet
        self.rules_of, self.enhancements = enhancements, list(listed.enhancements)
        self.doubt = maker.builder.not_matched.append

    def unit(self) -> Unit:
        squads = self._squads()
        size = sum(squad.number for squad in squads)
        if size > limits.MODELS:
            raise InputError(f"a unit has from 1 to {limits.MODELS:,} models.")
        self._check_size(size)
        models = [self._armed(squad) for squad in squads]
        models = self._with_defaults(models)
        rules: dict[Rule, None] = {}
        for enhancement in self.enhancements:
            rules |= dict.fromkeys(own := self.rules_of(bare_name(enhancement.name)))
            if not (own or is_an_enhancement(enhancement.name)):
                self.doubt(f"The enhancement {enhancement}")
        points = self.sheet.cost_at(size) if self.listed.points is None else self.listed.points
        return self.maker.listed(
            self.sheet.name, models, points, self.listed.keywords, tuple(rules)
        )

    def _squads(self) -> list[Squad]:
        """Every model of the unit, with what is listed under none of them shared out."""
        listed = self.listed
        squads = [squad for squad in listed.squads if squad.number]
        counted = sum(squad.number for squad in squads)
        if not any(squad.name for squad in squads):
            size = min(listed.size or counted or self._unstated_size(), limits.MODELS + 1)
            if counted > size:
                raise InputError(f"more models have wargear than there are {listed.name}.")
            rest = [Squad("", size - counted)] * (size > counted)
            if not squads and size > 1 and not all(item.is_each for item in listed.items):
                return self._shared_out(size)
            for squad in rest or squads[-1:]:
                squad.items += listed.items
            return list(self._by_kind(squads + rest, size))
        commonest = max(squads, key=lambda squad: squad.number)
        for item in listed.items:
            phases = self.names.phases(self.names.wargear(item.name) or "")
            lacking = [squad for squad in squads if phases and not phases & self._phases(squad)]
            for squad in lacking if item.is_each and lacking else ():
                squad.items.append(item)
            if not (item.is_each and lacking):
                commonest.items.append(item._replace(is_each=False))
        return squads

    def _shared_out(self, size: int) -> list[Squad]:
        """From the totals of the whole unit."""
        known = [(self.names.wargear(item.name), item) for item in self.listed.items]
        _check_amount(sum(item.number or 1 for _, item in known))
        pool = (name for name, item in known if name for _ in range(item.number or 1))
        hands = Counter(
            (name, tuple(sorted(held))) for name, held in self.names.shared_out(pool, size)
        )
        squads = [
            Squad(name, number, None, [Listed(own, is_each=True) for own in held])
            for (name, held), number in hands.items()
        ]
        squads[0].items += (item for name, item in known if not name)
        return squads

    def _by_kind(self, squads: list[Squad], size: int) -> Iterator[Squad]:
        """Models without names take those of the datasheet's kinds, from the commonest."""
        counts = zip(self.sheet.kinds, self.sheet.counts_at(size), strict=True)
        names = [
            kind.name for kind, n in sorted(counts, key=lambda pair: -pair[1]) for _ in range(n)
        ]
        for squad in squads:
            own, names = names[: squad.number], names[squad.number :]
            for name, number in Counter(own).items():
                yield Squad(name, number, squad.line, squad.items)

    def _unstated_size(self) -> int:
        sizes = [sum(size.counts) for size in self.sheet.sizes]
        size = min(
            sizes, key=lambda n: abs((self.sheet.cost_at(n) or 0) - (self.listed.points or 0))
        )
        if sizes[1:]:
            self.doubt(f"Its size, which is not listed, so it is taken as {size}")
        return size

    def _check_size(self, size: int) -> None:
        least, most = self.sheet.size_range
        if self.listed.size not in (None, size):
            self.doubt(f"Its size of {self.listed.size}, as its lines give {size}")
        elif not least <= size <= most:
            legal = " to ".join(map(str, sorted({least, most})))
            self.doubt(f"Its size, which is {size} here and {legal} on its datasheet")

    def _armed(self, squad: Squad) -> ListedModels:
        name = self.names.kind(squad.name) or squad.name
        known = [self.names.wargear(item.name) for item in squad.items]
        wargear: list[str] = []
        for item, own in zip(squad.items, known, strict=True):
            if not own and (self.rules_of(bare_name(item.name)) or is_an_enhancement(item.name)):
                self.enhancements.append(item)
                continue
            if not own and (own := self.names.renamed(item.name, name, filter(None, known))):
                self.doubt(f"{item}, which has the figures of {own}")
            if own:
                number = (item.number or 1) * (squad.number if item.is_each else 1)
                _check_amount(len(wargear) + number)
                wargear += [own] * number
            else:
                self.doubt(f"{item}, which is not on its datasheet")
        return ListedModels(name, squad.number, tuple(wargear))

    def _with_defaults(self, models: list[ListedModels]) -> list[ListedModels]:
        """Models that are listed with no weapon have those that they come with."""
        size = sum(each.number for each in models)
        counts = zip(self.sheet.kinds, self.sheet.counts_at(size), strict=True)
        unused = [kind for kind, count in counts for _ in range(count)]
        armed = []
        for each in models:
            name = self.names.nearest_kind(each.name)
            usual = next(kind for kind in reversed(self.sheet.kinds) if kind.name == name)
            phases, expected = self._phases_of(each.wargear), self._phases_of(usual.wargear)
            if phases or not expected:
                armed.append(each)
                if "melee" in expected - phases:
                    self.doubt(f"The melee weapon of {each.name}, as the list gives it none")
                continue
            if self.sheet.option_records:
                self.doubt(
                    f"The weapons of {each.name}, which are not listed, so it has the default"
                )
            kinds = [kind for kind in unused if kind.name == name][: each.number]
            for kind in kinds:
                unused.remove(kind)
            extra = each.wargear
            for kind, n in Counter(kinds + [usual] * (each.number - len(kinds))).items():
                wargear = Counter(kind.wargear * n) | Counter(extra)
                armed.append(ListedModels(each.name, n, tuple(wargear.elements())))
                extra = ()
        return armed

    def _phases(self, squad: Squad) -> set[str]:
        return self._phases_of(tuple(self.names.wargear(item.name) or "" for item in squad.items))

    def _phases_of(self, wargear: tuple[str, ...]) -> set[str]:
        return set().union(*map(self.names.phases, set(wargear)))
