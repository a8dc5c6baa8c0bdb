"""Every legal way to arm a unit."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from math import comb, prod
from typing import NamedTuple

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError, quoted
from mathhammer.model.units import Force, Option, Unit, Weapon

_OVERCOUNT = 25  # by how much a count that ignores clashes between options may exceed the limit
_NARROW = "Narrow its options with up_to, remove some choices, or use fewer models."


class _Soldier(NamedTuple):
    kind: int  # a place in the unit's models
    weapons: tuple[str, ...]  # sorted, with a name for each copy


class _Squad(NamedTuple):
    soldiers: Counter[_Soldier]
    points: float


def loadouts_of(force: Force, melee: bool) -> list[Force]:
    """The unit as written comes first. Of loadouts that attack alike, the cheapest is kept."""
    unit, *others = force.units
    if others or not unit.options:
        raise InputError(
            f"{quoted(force.name)} is not one unit with wargear options. In its YAML, add "
            '"options:" with items such as "- {replace: Boltgun, with: [Flamer, Meltagun], up_to: 2}".'
        )
    # Options for the other phase change nothing here, and would only multiply the count.
    armoury = {w.name: w for model in unit.models for w in model.weapons}
    armoury |= {w.name: w for o in unit.options for choice in o.choices for w in choice.weapons}
    used = {n for n, weapon in armoury.items() if any(p.melee == melee for p in weapon.profiles)}
    options = [option for option in unit.options if _touches(option, used)]
    size = prod(comb(_allowance(o, unit) + len(o.choices), len(o.choices)) for o in options)
    too_many = TooLargeError(
        f"{force.name} has up to {size:,} loadouts, and the limit is {limits.LOADOUTS:,}. {_NARROW}"
    )
    if size > _OVERCOUNT * limits.LOADOUTS:
        raise too_many

    as_written = Counter(
        {
            _Soldier(kind, tuple(sorted(model.armoury.elements()))): model.count
            for kind, model in enumerate(unit.models)
        }
    )
    squads = [_Squad(as_written, 0)]
    for at, option in enumerate(options):
        # Who holds a weapon matters only while a later option could take it away.
        at_stake = {name for later in options[at:] for name in later.replaces}
        found: dict[Hashable, _Squad] = {}
        for squad in squads:
            for after in _with_option(squad, option, unit, at_stake):
                found.setdefault(_likeness(after.soldiers, after.points, at_stake), after)
            if len(found) > 3 * limits.LOADOUTS:
                raise too_many
        squads = list(found.values())

    bearers = [replace(model, name="", count=1, weapons=(), cost=None) for model in unit.models]
    distinct: dict[Hashable, _Squad] = {}
    for squad in squads:
        carried = _carried(squad.soldiers, [bearers.index(bearer) for bearer in bearers])
        key = frozenset(item for item in carried.items() if item[0][1] in used)
        if key not in distinct or squad.points < distinct[key].points:
            distinct[key] = squad
    if len(distinct) > limits.LOADOUTS:
        raise too_many
    return [_armed(force, squad, armoury) for squad in distinct.values()]


def carried_by(force: Force) -> Counter[str]:
    carried: Counter[str] = Counter()
    for model in force.models:
        for weapon in model.weapons:
            carried[weapon.name] += model.count * weapon.count
    return carried


def _touches(option: Option, used: set[str]) -> bool:
    gained = (weapon.name for choice in option.choices for weapon in choice.weapons)
    cheaper = any(choice.points < 0 for choice in option.choices)
    return cheaper or not used.isdisjoint((*option.replaces, *gained))


def _allowance(option: Option, unit: Unit) -> int:
    takers = sum(model.count for model in unit.models if model.name in option.takers)
    if option.per is None:
        return min(takers, option.up_to or takers)
    size = sum(model.count for model in unit.models if model.name in option.squad)
    return min(takers, size // option.per * (option.up_to or 1))


def _with_option(squad: _Squad, option: Option, unit: Unit, at_stake: set[str]) -> Iterator[_Squad]:
    """The squad after 0, 1, 2, ... of its models have each taken the option once."""
    gone = Counter(option.replaces)
    stages = [(squad.soldiers, Counter[_Soldier](), squad.points)]
    for _ in range(_allowance(option, unit) + 1):
        following: dict[Hashable, tuple[Counter[_Soldier], Counter[_Soldier], float]] = {}
        for waiting, served, points in stages:
            yield _Squad(waiting + served, points)
            for soldier in waiting:
                kept = Counter(soldier.weapons)
                if unit.models[soldier.kind].name not in option.takers or not gone <= kept:
                    continue
                rest = waiting - Counter((soldier,))
                for choice in option.choices:
                    gained = (w.name for w in choice.weapons for _ in range(w.count))
                    weapons = tuple(sorted((*(kept - gone).elements(), *gained)))
                    done = served + Counter((_Soldier(soldier.kind, weapons),))
                    key = (
                        _likeness(rest, 0, at_stake),
                        _likeness(done, points + choice.points, at_stake),
                    )
                    following.setdefault(key, (rest, done, points + choice.points))
        stages = list(following.values())


def _likeness(soldiers: Counter[_Soldier], points: float, at_stake: set[str]) -> Hashable:
    holdings: Counter[Hashable] = Counter()
    for (kind, weapons), count in soldiers.items():
        holdings[kind, tuple(name for name in weapons if name in at_stake)] += count
        for name in weapons:
            holdings[kind, name] += count
    return frozenset(holdings.items()), points


def _carried(soldiers: Counter[_Soldier], bearer_of: list[int]) -> Counter[tuple[int, str]]:
    carried: Counter[tuple[int, str]] = Counter()
    for (kind, weapons), count in soldiers.items():
        for name in weapons:
            carried[bearer_of[kind], name] += count
    return carried


def _armed(force: Force, squad: _Squad, armoury: dict[str, Weapon]) -> Force:
    (unit,) = force.units
    place = {name: at for at, name in enumerate(armoury)}

    def weapons(names: Iterable[str]) -> tuple[Weapon, ...]:
        copies = Counter(sorted(names, key=place.__getitem__))
        return tuple(
            weapon if (weapon := armoury[name]).count == count else replace(weapon, count=count)
            for name, count in copies.items()
        )

    models = tuple(
        replace(unit.models[kind], count=count, weapons=weapons(names))
        for (kind, names), count in sorted(
            squad.soldiers.items(),
            key=lambda item: (item[0].kind, [*map(place.get, item[0].weapons)]),
        )
    )
    points = None if unit.points is None else unit.points + squad.points
    armed = replace(force, units=(replace(unit, models=models, points=points, options=()),))
    before, after = carried_by(force), carried_by(armed)
    changes = [f"{count}x {name}" for name, count in _most_first(after - before)]
    changes = changes or [f"without {count}x {name}" for name, count in _most_first(before - after)]
    return replace(armed, name=", ".join(changes) or "as written")


def _most_first(weapons: Counter[str]) -> list[tuple[str, int]]:
    return sorted(weapons.items(), key=lambda item: (-item[1], item[0]))
