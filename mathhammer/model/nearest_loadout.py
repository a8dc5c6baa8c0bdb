"""Finds the legal loadout that comes nearest to the numbers of wargear that a list gives.

Models are armed one at a time, and only the most promising part-armed units are kept. The time
therefore grows with the number of models, and not with the number of loadouts.
"""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from heapq import nsmallest
from operator import sub
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.loadouts import Armoury, Kit, Loadout, names_in
from mathhammer.model.units import Option, Unit

# What counts against a loadout, for each item or model. Each outweighs several of the next.
_MISSING = 1000  # an item that is listed, and that no model holds
_SURPLUS = 100  # a copy beyond the number that is listed
_OTHER_KIND = 20  # a model beyond the number of its kind that the datasheet gives
_UNLISTED_CHOICE = 5  # an item that is not listed, but comes with one that is
_UNLISTED_DEFAULT = 1
_UNEVEN = 1  # a model with more or fewer of an item than its even share

_EFFORT = 600  # part-armed units that a wide search keeps, over all the models

_Counts = tuple[int, ...]


class Group(Struct, frozen=True):
    """Models that a list names together."""

    kinds: tuple[int, ...]  # the places, in the unit's models, of those that they could be
    number: int
    items: Counter[str]  # among them all


class _Step(NamedTuple):
    kit: Kit
    counts: _Counts  # what it holds of each thing that is wanted
    cost: int  # for what it holds that is not listed


def nearest_loadout(
    unit: Unit, groups: Sequence[Group], shared: Counter[str]
) -> tuple[Armoury, Loadout]:
    """Returns a kit for each model of each group, in their order.

    `shared` has the totals of the items that any model may hold. No group lists those too.
    """
    listed = set(shared).union(*(group.items for group in groups))
    armoury = Armoury(replace(unit, options=_offering(unit.options, listed)))
    searches = [_Search(armoury, groups, shared, agreed) for agreed in armoury.agreements()]
    found: list[tuple[int, Loadout]] = []
    for width in (1, max(2, _EFFORT // sum(group.number for group in groups))):
        found += (each for search in searches for each in search.run(width))
        if not (best := min(found, key=lambda each: each[0]))[0]:
            break
    return armoury, best[1]


def _offering(options: Sequence[Option], listed: set[str]) -> tuple[Option, ...]:
    """Keeps only the choices that give a listed item, or one that can be swapped for it."""
    kept, useful = [], set(listed)
    for option in reversed(options):
        offers = ((choice, names_in(choice)) for choice in option.choices)
        if choices := [c for c, names in offers if not names or useful.intersection(names)]:
            kept.append(replace(option, choices=tuple(choices)))
            useful.update(option.replaces)
    return tuple(reversed(kept))


class _Search:
    def __init__(
        self,
        armoury: Armoury,
        groups: Sequence[Group],
        shared: Counter[str],
        agreed: Mapping[int, int | None],
    ) -> None:
        self._armoury, self._groups = armoury, groups
        items: dict[Hashable, int] = dict(shared.items())
        items |= {(at, name): n for at, g in enumerate(groups) for name, n in g.items.items()}
        kinds = {kind: model.count for kind, model in enumerate(armoury.unit.models)}
        self._wanted = items | {k: kinds[k] for g in groups if g.kinds[1:] for k in g.kinds}
        self._weights = [
            (_MISSING, _SURPLUS) if thing in items else (0, _OTHER_KIND) for thing in self._wanted
        ]
        kits = {kind: armoury.kits(kind, agreed) for kind in {k for g in groups for k in g.kinds}}
        # Leading models come last in a unit. Trying them first gives them what any could hold.
        steps = [
            [self._step(at, kit) for kind in group.kinds[::-1] for kit in kits[kind]]
            for at, group in enumerate(groups)
        ]
        self._steps = [list(filter(None, own)) for own in steps]

    def run(self, width: int) -> list[tuple[int, Loadout]]:
        """Returns the best loadout that it finds, if any, with what counts against it."""
        if not all(self._steps):
            return []
        columns = [list(zip(*(step.counts for step in own), strict=True)) for own in self._steps]
        bounds = [(tuple(map(min, own)), tuple(map(max, own))) for own in columns]
        models = [at for at, group in enumerate(self._groups) for _ in range(group.number)]
        least, most = (
            tuple(map(sum, zip(*(bounds[at][end] for at in models), strict=True))) for end in (0, 1)
        )
        partial: dict[tuple[_Counts, int], tuple[int, int, Loadout]]
        partial = {(tuple(self._wanted.values()), 0): (0, 0, ())}

        def promise(state: tuple[_Counts, int]) -> tuple[int, int]:
            """Returns the least that it can come to. Of equals, the most changed goes first."""
            cost, changes, _ = partial[state]
            for left, low, high, weights in zip(state[0], least, most, self._weights, strict=True):
                if left > high:
                    cost += (left - high) * weights[0]
                elif left < low:
                    cost += (low - left) * weights[1]
            return cost, -changes

        changed = {step.kit: self._armoury.changes(step.kit) for own in self._steps for step in own}
        kept = list(partial)
        for at in models:
            least, most = (
                tuple(map(sub, least, bounds[at][0])),
                tuple(map(sub, most, bounds[at][1])),
            )
            before, partial = partial, {}
            for left, drawn in kept:
                cost, changes, loadout = before[left, drawn]
                for kit, counts, price in self._steps[at]:
                    state = tuple(map(sub, left, counts)), drawn + kit.drawn
                    is_better = state not in partial or cost + price < partial[state][0]
                    if is_better and self._armoury.is_allowed(state[1]):
                        partial[state] = cost + price, changes + changed[kit], (*loadout, kit)
            kept = nsmallest(width, partial, key=promise) if len(partial) > 1 else list(partial)
        return [(promise(state)[0], partial[state][2]) for state in kept[:1]]

    def _step(self, group: int, kit: Kit) -> _Step | None:
        """Returns None for a kit that nothing in the list speaks for."""
        counts: Counter[Hashable] = Counter([kit.kind])
        standard, cost, is_chosen = self._armoury.standard[kit.kind].items, 0, False
        for item in kit.items:
            name = self._armoury.items[item].name
            is_new = kit.items.count(item) > standard.count(item)
            thing = (group, name) if (group, name) in self._wanted else name
            if thing in self._wanted:
                counts[thing] += 1
                is_chosen |= is_new
            else:
                cost += _UNLISTED_CHOICE if is_new else _UNLISTED_DEFAULT
        if not (is_chosen or kit.items == standard or (kit.items and not cost)):
            return None
        own = self._groups[group]
        for name, number in own.items.items():
            is_even = number // own.number <= counts[group, name] <= -(-number // own.number)
            cost += 0 if is_even else _UNEVEN
        return _Step(kit, tuple(counts[thing] for thing in self._wanted), cost)
