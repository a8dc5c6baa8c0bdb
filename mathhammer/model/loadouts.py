"""The ways of arming a unit that its options allow.

A *kit* is one way of arming one model, and a loadout is a number of each kit. The caller says what
tells loadouts apart by giving each kit a *signature*: a number with a field for each thing that
matters. A loadout's signature is the sum of its models', so the search goes by counts, and never
meets the same loadout again with its models in another order.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import TooLargeError
from mathhammer.model.dice import Dice
from mathhammer.model.effects import Effect, Parameter, Scope
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.model.units import Choice, Limit, Model, Option, Unit, Weapon

Item = Weapon | Rule  # one weapon, or the rule of another piece of wargear

_FIELD_BITS = 24
_MOST_PARTIAL = 15 * limits.LOADOUTS  # half-armed units that are kept at once


class Kit(NamedTuple):
    kind: int  # a place in the unit's models
    items: tuple[int, ...]  # sorted places in the armoury, one for each copy
    points: float = 0
    drawn: int = 0  # from each allowance, as a tally


Loadout = tuple[Kit, ...]  # one for each model


class Tally:
    """Packs counts of several things into one number, so that adding numbers adds the counts."""

    def __init__(self) -> None:
        self._shifts: dict[Hashable, int] = {}

    def of(self, things: Iterable[Hashable]) -> int:
        shifts = self._shifts
        return sum(1 << shifts.setdefault(thing, _FIELD_BITS * len(shifts)) for thing in things)

    def ceiling(self, most: Mapping[Hashable, int]) -> Callable[[int], bool]:
        """A test that no count in a tally is above its `most`: if one is, a flag bit carries."""
        flag = 1 << _FIELD_BITS - 1
        flags = flag * self.of(most)
        room = sum((flag - 1 - count) * self.of([thing]) for thing, count in most.items())
        return lambda tally: not (tally + room) & flags


class Armoury:
    """A unit's wargear, numbered. Two items may share a name, as a leader's and its squad's can."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self._places: dict[Item, int] = {}
        self.standard = [
            Kit(kind, tuple(sorted(self._numbered(model.weapons, wargear_of(model)))))
            for kind, model in enumerate(unit.models)
        ]
        self._gains = [
            [self._numbered(c.weapons, c.wargear) for c in o.choices] for o in unit.options
        ]
        self.items = list(self._places)
        self._tally = Tally()
        self._allowances = dict(self._limits())
        self.is_allowed = self._tally.ceiling(self._allowances)
        self._models: dict[tuple[int, tuple[int, ...], int], Model] = {}
        self._kits: dict[Hashable, list[Kit]] = {}
        self.changes = cache(self._changes)

    def loadouts(
        self,
        signature: Callable[[Kit], int],
        cost: Callable[[Kit], float],
        is_wanted: Callable[[int], bool] = lambda _: True,
    ) -> dict[int, Loadout]:
        """For each signature, the loadout that costs least.

        A signature that is not wanted must stay so whatever is added to it.
        """
        best: dict[int, tuple[float, Loadout]] = {}
        for agreed in self.agreements():
            partial: dict[tuple[int, int], tuple[float, Loadout]] = {(0, 0): (0, ())}
            for kind, model in enumerate(self.unit.models):
                kits = self._useful(self.kits(kind, agreed), signature, cost)
                for _ in range(model.count):
                    partial = self._with_one_more(partial, kits, is_wanted)
            for (total, _), found in partial.items():
                if total not in best or found[0] < best[total][0]:
                    best[total] = found
            self._check(len(best), limits.LOADOUTS)
        return {total: loadout for total, (_, loadout) in best.items()}

    def _changes(self, kit: Kit) -> int:
        """How many items it has gained or lost."""
        difference = Counter(kit.items)
        difference.subtract(self.standard[kit.kind].items)
        return sum(map(abs, difference.values()))

    def armed(self, loadout: Loadout) -> Unit:
        """Within a kind, the models that keep their wargear come first, and so are lost first."""
        counts = Counter(kit[:2] for kit in loadout)
        order = sorted(counts, key=lambda kit: (kit[0], kit != self.standard[kit[0]][:2], kit[1]))
        models = tuple(self.model(kind, items, counts[kind, items]) for kind, items in order)
        extra = sum(kit.points for kit in loadout)
        points = None if self.unit.points is None else self.unit.points + extra
        return replace(self.unit, models=models, points=points)

    def model(self, kind: int, items: tuple[int, ...], count: int) -> Model:
        """What it keeps stays in the order written, and what is new follows."""
        if (kind, items, count) not in self._models:
            model = self.unit.models[kind]
            order = dict.fromkeys((*self._numbered(model.weapons, ()), *items))
            held = [(self.items[at], items.count(at)) for at in order if at in items]
            weapons = tuple(replace(item, count=n) for item, n in held if isinstance(item, Weapon))
            rules = [rule for rule in model.rules if rule.origin is not Origin.WARGEAR]
            rules += [item for item, n in held if isinstance(item, Rule) for _ in range(n)]
            armed = replace(model, count=count, weapons=weapons, rules=stacked(rules))
            self._models[kind, items, count] = armed
        return self._models[kind, items, count]

    def holding(self, kind: int, items: Iterable[Item]) -> Model:
        """Returns one model with these items, whether or not its options offer them."""
        places = sorted(self._places.setdefault(item, len(self._places)) for item in items)
        self.items = list(self._places)
        return self.model(kind, tuple(places), 1)

    def _numbered(self, weapons: Iterable[Weapon], wargear: Iterable[Rule]) -> list[int]:
        items: list[Item] = [replace(w, count=1) for w in weapons for _ in range(w.count)]
        return [self._places.setdefault(item, len(self._places)) for item in (*items, *wargear)]

    def _limits(self) -> Iterator[tuple[Hashable, int]]:
        for at, option in enumerate(self.unit.options):
            size = sum(model.count for model in self.unit.models if model.name in option.squad)
            own = Limit(frozenset(), option.up_to or 1, option.per)
            named: list[tuple[Hashable, Limit]] = [(at, own)] if option.up_to or option.per else []
            for name, limit in named + [(limit, limit) for limit in option.limits]:
                yield name, limit.up_to * (size // limit.per if limit.per else 1)

    def agreements(self) -> Iterator[dict[int, int | None]]:
        """Yields each way of settling the options that all models take or none does."""
        joint = {at: o.choices for at, o in enumerate(self.unit.options) if o.all_or_none}
        picks = product(*([None, *range(len(choices))] for choices in joint.values()))
        for number, picked in enumerate(picks):
            self._check(number, limits.MODELS)
            yield dict(zip(joint, picked, strict=True))

    def kits(self, kind: int, agreed: Mapping[int, int | None]) -> list[Kit]:
        """Options are taken in the order written, so one can replace what an earlier one gave."""
        if (key := (kind, *agreed.items())) in self._kits:
            return self._kits[key]
        kits = [self.standard[kind]]
        for at, option in enumerate(self.unit.options):
            if self.unit.models[kind].name in option.takers and agreed.get(at, 0) is not None:
                after = []
                for kit in kits:
                    taken = list(self._taking(kit, at, option))
                    pick = agreed.get(at)
                    after += [kit, *taken] if pick is None or not taken else [taken[pick]]
                kits = [kit for kit in dict.fromkeys(after) if self.is_allowed(kit.drawn)]
                self._check(len(kits), _MOST_PARTIAL)
        return self._kits.setdefault(key, kits)

    def _taking(self, kit: Kit, at: int, option: Option) -> Iterator[Kit]:
        kept = list(kit.items)
        for name in option.replaces:
            if (item := next((i for i in kept if self.items[i].name == name), None)) is None:
                return
            kept.remove(item)
        for choice, gained in zip(option.choices, self._gains[at], strict=True):
            drawn: list[Hashable] = [at] if at in self._allowances else []
            drawn += [limit for limit in option.limits for n in names_in(choice) if n in limit.of]
            items = tuple(sorted((*kept, *gained)))
            yield Kit(
                kit.kind, items, kit.points + choice.points, kit.drawn + self._tally.of(drawn)
            )

    def _useful(
        self, kits: Iterable[Kit], signature: Callable[[Kit], int], cost: Callable[[Kit], float]
    ) -> list[tuple[int, float, Kit]]:
        """Without those that cost more, and draw more, than another that is as good."""
        alike: dict[int, list[tuple[int, float, Kit]]] = {}
        flags = self._tally.of(self._allowances) << _FIELD_BITS - 1
        for price, kit in sorted(((cost(kit), kit) for kit in kits), key=lambda pair: pair[0]):
            rivals = alike.setdefault(own := signature(kit), [])
            if not any((flags + kit.drawn - rival.drawn) & flags == flags for *_, rival in rivals):
                rivals.append((own, price, kit))
        return [kit for rivals in alike.values() for kit in rivals]

    def _with_one_more(
        self,
        partial: Mapping[tuple[int, int], tuple[float, Loadout]],
        kits: Sequence[tuple[int, float, Kit]],
        is_wanted: Callable[[int], bool],
    ) -> dict[tuple[int, int], tuple[float, Loadout]]:
        grown: dict[tuple[int, int], tuple[float, Loadout]] = {}
        for (total, drawn), (paid, loadout) in partial.items():
            for signature, price, kit in kits:
                state = total + signature, drawn + kit.drawn
                if state in grown and grown[state][0] <= paid + price:
                    continue
                if self.is_allowed(state[1]) and is_wanted(state[0]):
                    grown[state] = paid + price, (*loadout, kit)
            self._check(len(grown), _MOST_PARTIAL)
        self._check(len({total for total, _ in grown}), limits.LOADOUTS)
        return grown

    def _check(self, count: int, most: int) -> None:
        if count > most:
            raise TooLargeError(
                f"{self.unit.name} can be armed in too many ways: the limit is "
                f"{limits.LOADOUTS:,} distinct loadouts. Use fewer models, or narrow its options "
                "in a profile file."
            )


armoury_of = lru_cache(maxsize=4)(Armoury)  # which keeps the kits that it has listed


def wargear_of(model: Model) -> list[Rule]:
    return [rule for rule in model.rules if rule.origin is Origin.WARGEAR]


def names_in(holder: Model | Choice) -> list[str]:
    """Of its weapons and other wargear, once for each copy."""
    wargear = wargear_of(holder) if isinstance(holder, Model) else holder.wargear
    return [w.name for w in holder.weapons for _ in range(w.count)] + [r.name for r in wargear]


def stacked(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """Two of a piece of wargear are one rule, whose bonuses to its bearer are doubled."""

    def times(effect: Effect, copies: int) -> Effect:
        if effect.scope is not Scope.BEARER or effect.kind.figure is not Parameter.BONUS:
            return effect
        total = effect.number * copies
        text = effect.text.replace(f"{effect.number:+}", f"{total:+}", 1)
        return replace(effect, amount=Dice.flat(total), text=text)

    return tuple(
        replace(rule, effects=tuple(times(e, copies) for e in rule.effects)) if copies > 1 else rule
        for rule, copies in Counter(rules).items()
    )
