"""Gives a unit that has only names and numbers the figures and rules of its datasheet."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mathhammer import limits
from mathhammer.errors import InputError
from mathhammer.model.armies import Enhancement
from mathhammer.model.loadouts import names_in
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.model.units import Model, Unit
from mathhammer.reading.importers.building import UnitBuilder
from mathhammer.reading.importers.lists.items import Names
from mathhammer.reading.importers.lists.pasted import Line
from mathhammer.reading.naming import clean
from mathhammer.reading.notation.conditions import read_keyword
from mathhammer.reading.profiles.sizes import nearest_size

Enhancements = Callable[[str], Enhancement | None]  # finds one by its name


class ListedModels(NamedTuple):
    name: str
    number: int = 1
    wargear: tuple[str, ...] = ()  # among them all, once for each copy, by the datasheet's names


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


def fitted(listed: ListedUnit, names: Names, enhancements: Enhancements) -> Unit:
    """Its points stay its own. Whatever is doubtful, or was not understood, is named."""
    return _Fitter(listed, names, enhancements).unit()


def _check_amount(items: int) -> None:
    if items > limits.ATTACKS:
        raise InputError(f"a unit can have {limits.ATTACKS:,} pieces of wargear at most.")


class _Fitter:
    def __init__(self, listed: ListedUnit, names: Names, enhancements: Enhancements) -> None:
        self.listed, self.names, self.sheet = listed, names, names.unit
        self.find_enhancement, self.enhancements = enhancements, list(listed.enhancements)
        self.builder = UnitBuilder(names.catalogue.edition)
        self.doubt = self.builder.not_matched.append

    def unit(self) -> Unit:
        squads = self._squads()
        size = sum(squad.number for squad in squads)
        if size > limits.MODELS:
            raise InputError(f"a unit has from 1 to {limits.MODELS:,} models.")
        self._check_size(size)
        listed = self._with_defaults([self._armed(squad) for squad in squads])
        models = [model for each in listed for model in self._models(each)]
        rules: dict[Rule, None] = {}
        for named in self.enhancements:
            if enhancement := self.find_enhancement(named.name):
                rules |= dict.fromkeys(enhancement.rules)
            else:
                self.doubt(f"The enhancement {named}")
        points = self._cost_at(size) if self.listed.points is None else self.listed.points
        unit = self.builder.unit(self.sheet.name, models, points)
        kinds = [kind.name for kind in self.sheet.kinds]
        order = sorted(unit.models, key=lambda m: kinds.index(self.names.nearest_kind(m.name).name))
        # A character's retinue does not share its enhancement. A squad shares its upgrade.
        bearers = order[-1:] if self.sheet.is_character else order
        enhanced = (replace(m, rules=(*m.rules, *rules)) if m in bearers else m for m in order)
        return replace(
            self.sheet,
            models=tuple(enhanced),
            points=unit.points,
            not_matched=unit.not_matched,
            options=(),
            sizes=(),
        )

    def _models(self, listed: ListedModels) -> list[Model]:
        kind = self.names.nearest_kind(listed.name)
        bodies = {(each.toughness, each.save, each.wounds) for each in self.sheet.kinds}
        if len(bodies) > 1 and not self.names.could_be_a_model(listed.name):
            self.doubt(f"{listed.name}, which has the figures of {kind.name}")
        bare = replace(
            kind,
            name=clean(listed.name),
            count=listed.number,
            keywords=kind.keywords.union(map(read_keyword, self.listed.keywords)),
            rules=tuple(rule for rule in kind.rules if rule.origin is not Origin.WARGEAR),
        )
        items = (item for name in listed.wargear for item in self.names.items(name))
        return self.builder.armed(bare, Counter(items))

    def _cost_at(self, size: int) -> float | None:
        return nearest_size(self.sheet, size).points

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
        kinds = sorted(self.names.models_at(size), key=lambda kind: -kind.count)
        names = [kind.name for kind in kinds]
        for squad in squads:
            own, names = names[: squad.number], names[squad.number :]
            for name, number in Counter(own).items():
                yield Squad(name, number, squad.line, squad.items)

    def _unstated_size(self) -> int:
        sizes = self.names.sizes
        size = min(sizes, key=lambda n: abs((self._cost_at(n) or 0) - (self.listed.points or 0)))
        if sizes[1:]:
            self.doubt(f"Its size, which is not listed, so it is taken as {size}")
        return size

    def _check_size(self, size: int) -> None:
        least, most = self.names.sizes[0], self.names.sizes[-1]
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
            if not own and self.find_enhancement(item.name):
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
        unused = self.names.models_at(size)
        armed = []
        for each in models:
            usual = self.names.nearest_kind(each.name)
            name = usual.name
            phases, expected = self._phases_of(each.wargear), self._phases_of(names_in(usual))
            if phases or not expected:
                armed.append(each)
                if "melee" in expected - phases:
                    self.doubt(f"The melee weapon of {each.name}, as the list gives it none")
                continue
            if self.sheet.options:
                self.doubt(
                    f"The weapons of {each.name}, which are not listed, so it has the default"
                )
            kinds = [kind for kind in unused if kind.name == name][: each.number]
            for kind in kinds:
                unused.remove(kind)
            extra = each.wargear
            for kind, n in Counter(kinds + [usual] * (each.number - len(kinds))).items():
                wargear = Counter(names_in(kind) * n) | Counter(extra)
                armed.append(ListedModels(each.name, n, tuple(wargear.elements())))
                extra = ()
        return armed

    def _phases(self, squad: Squad) -> set[str]:
        return self._phases_of(tuple(self.names.wargear(item.name) or "" for item in squad.items))

    def _phases_of(self, wargear: Iterable[str]) -> set[str]:
        return set().union(*map(self.names.phases, set(wargear)))
