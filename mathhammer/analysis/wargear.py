"""Every legal way to arm a unit.

Options are taken in the order written. After each, squads that will attack alike whatever they take
later are merged. To tell those apart cheaply, every soldier has a *signature*: a number with a
field for each thing about him that matters. A squad's is the sum of its soldiers'.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError, quoted
from mathhammer.model.editions import Edition, Family
from mathhammer.model.units import Force, Model, Option, Unit, Weapon
from mathhammer.model.vocabulary.modern import GRENADE, PISTOL

_OVERCOUNT = 25  # by how much a count that ignores clashes between options may exceed the limit
_MOST_TRIES = 20 * limits.LOADOUTS
_FIELD_BITS = 24


class Loadouts(NamedTuple):
    forces: list[Force]  # the unit as written comes first
    left_out: list[str]  # the weapons of the options that only concern the other phase


class _Soldier(NamedTuple):
    kind: int  # a place in the unit's models
    weapons: tuple[int, ...]  # sorted places in the armoury, one for each copy


class _Squad(NamedTuple):
    points: float  # on top of the unit's own
    soldiers: tuple[tuple[_Soldier, int], ...]  # with how many; one may be listed twice

    def counted(self) -> dict[_Soldier, int]:
        counts: dict[_Soldier, int] = {}
        for soldier, count in self.soldiers:
            counts[soldier] = counts.get(soldier, 0) + count
        return counts


def loadouts_of(force: Force, edition: Edition, melee: bool) -> Loadouts:
    """Of loadouts that attack alike, the cheapest is kept."""
    unit, *others = force.units
    if others or not unit.options:
        raise InputError(
            f"{quoted(force.name)} is not one unit with wargear options. In its YAML, add them as "
            'in "options: [{replace: Boltgun, with: [Flamer, Meltagun], up_to: 2}]".'
        )
    armoury = _Armoury(unit, edition, melee)
    options = [option for option in unit.options if armoury.matters(option)]
    squads = _Quartermaster(force.name, armoury, options).squads()
    forces = _named(force, [armoury.armed(squad) for squad in squads])
    idle = (choice for o in unit.options if o not in options for choice in o.choices)
    return Loadouts(forces, list(dict.fromkeys(w.name for c in idle for w in c.weapons)))


def carried_by(models: Iterable[Model]) -> Counter[str]:
    carried: Counter[str] = Counter()
    for model in models:
        for weapon in model.weapons:
            carried[weapon.name] += model.count * weapon.count
    return carried


class _Armoury:
    """The unit's weapons, numbered. Two may share a name, as a leader's and its squad's can."""

    def __init__(self, unit: Unit, edition: Edition, melee: bool) -> None:
        self.unit = unit
        offered = (choice.weapons for option in unit.options for choice in option.choices)
        listed = (w for weapons in (*(m.weapons for m in unit.models), *offered) for w in weapons)
        self.weapons = list(dict.fromkeys(replace(weapon, count=1) for weapon in listed))
        self.used = {
            at for at, w in enumerate(self.weapons) if any(p.melee == melee for p in w.profiles)
        }
        # If a model must choose among its weapons, it matters which of them are in the same hands.
        rules = {a.rule for at in self.used for p in self.weapons[at].profiles for a in p.abilities}
        self.one_or_another = (
            melee or edition.family is not Family.MODERN or not rules.isdisjoint((PISTOL, GRENADE))
        )
        self._model = cache(self._new_model)

    def places(self, weapons: Iterable[Weapon]) -> tuple[int, ...]:
        singles = (replace(weapon, count=1) for weapon in weapons for _ in range(weapon.count))
        return tuple(map(self.weapons.index, singles))

    def called(self, names: Collection[str]) -> set[int]:
        return {at for at, weapon in enumerate(self.weapons) if weapon.name in names}

    def matters(self, option: Option) -> bool:
        """An option for the other phase changes nothing, unless it saves points."""
        gained = self.places(weapon for choice in option.choices for weapon in choice.weapons)
        cheaper = any(choice.points < 0 for choice in option.choices)
        return cheaper or not self.used.isdisjoint((*self.called(option.replaces), *gained))

    def without(self, weapons: Sequence[int], names: Iterable[str]) -> list[int] | None:
        """None if one of them is not there to give up."""
        kept = list(weapons)
        for name in names:
            place = next((at for at in kept if self.weapons[at].name == name), None)
            if place is None:
                return None
            kept.remove(place)
        return kept

    def armed(self, squad: _Squad) -> Unit:
        models = tuple(self._model(*soldiers) for soldiers in sorted(squad.counted().items()))
        points = None if self.unit.points is None else self.unit.points + squad.points
        return replace(self.unit, models=models, points=points, options=())

    def _new_model(self, soldier: _Soldier, count: int) -> Model:
        """The weapons that it keeps stay in the order written, and new ones follow."""
        model, copies = self.unit.models[soldier.kind], Counter(soldier.weapons)
        order = dict.fromkeys((*self.places(model.weapons), *copies))
        weapons = (replace(self.weapons[at], count=copies[at]) for at in order if copies[at])
        return replace(model, count=count, weapons=tuple(weapons))


class _Signatures:
    """`at_stake` are the weapons that a later option could take away."""

    def __init__(self, armoury: _Armoury, at_stake: set[int], *, final: bool) -> None:
        self._armoury = armoury
        self._together = at_stake | armoury.used if armoury.one_or_another else at_stake
        # Once every option is taken, a sergeant with a trooper's figures is one of them.
        bodies = [replace(m, name="", count=1, weapons=(), cost=None) for m in armoury.unit.models]
        self._kinds = [bodies.index(body) if final else at for at, body in enumerate(bodies)]
        self._fields: dict[Hashable, int] = {}

    def of(self, soldier: _Soldier) -> int:
        kind = self._kinds[soldier.kind]
        together = tuple(at for at in soldier.weapons if at in self._together)
        features = [together, *(at for at in soldier.weapons if at in self._armoury.used)]
        fields = (self._fields.setdefault((kind, f), len(self._fields)) for f in features)
        return sum(1 << _FIELD_BITS * field for field in fields)


class _Way(NamedTuple):
    """What some like soldiers can make of one option."""

    signature: int
    taken: int
    squad: _Squad


class _Quartermaster:
    def __init__(self, name: str, armoury: _Armoury, options: Sequence[Option]) -> None:
        self.name, self.armoury, self.options = name, armoury, options
        self.bound = prod(
            comb(_allowance(option, armoury.unit) + len(option.choices), len(option.choices))
            for option in options
        )
        self.tries = 0

    def squads(self) -> list[_Squad]:
        armoury = self.armoury
        self._check(self.bound > _OVERCOUNT * limits.LOADOUTS)
        as_written = tuple(
            (_Soldier(kind, tuple(sorted(armoury.places(model.weapons)))), model.count)
            for kind, model in enumerate(armoury.unit.models)
        )
        squads = [_Squad(0, as_written)]
        for at, option in enumerate(self.options):
            later = self.options[at + 1 :]
            at_stake = armoury.called({name for other in later for name in other.replaces})
            squads = self._offer(option, squads, _Signatures(armoury, at_stake, final=not later))
        self._check(len(squads) > limits.LOADOUTS)
        return squads

    def _offer(self, option: Option, squads: list[_Squad], signatures: _Signatures) -> list[_Squad]:
        allowance = _allowance(option, self.armoury.unit)

        @cache
        def ways(soldier: _Soldier, count: int) -> list[_Way]:
            return list(self._ways(option, allowance, signatures, soldier, count))

        found: dict[int, _Squad] = {}
        for squad in squads:
            served = {(0, 0): _Squad(squad.points, ())}  # by signature, and how many have taken it
            for soldiers in squad.counted().items():
                served = self._joined(served, ways(*soldiers), allowance)
            for (signature, _), after in served.items():
                if signature not in found or after.points < found[signature].points:
                    found[signature] = after
        return list(found.values())

    def _joined(
        self, served: dict[tuple[int, int], _Squad], ways: list[_Way], allowance: int
    ) -> dict[tuple[int, int], _Squad]:
        joined: dict[tuple[int, int], _Squad] = {}
        for (signature, taken), squad in served.items():
            for way in ways:  # those that use least of the allowance come first
                if taken + way.taken > allowance:
                    break
                self.tries += 1
                key = signature + way.signature, taken + way.taken
                points = squad.points + way.squad.points
                if key not in joined or points < joined[key].points:
                    joined[key] = _Squad(points, squad.soldiers + way.squad.soldiers)
            self._check(self.tries > _MOST_TRIES)
        return joined

    def _ways(
        self, option: Option, allowance: int, signatures: _Signatures, soldier: _Soldier, count: int
    ) -> Iterator[_Way]:
        kept = self.armoury.without(soldier.weapons, option.replaces)
        choices = []
        if kept is not None and self.armoury.unit.models[soldier.kind].name in option.takers:
            for choice in option.choices:
                weapons = tuple(sorted((*kept, *self.armoury.places(choice.weapons))))
                choices.append((_Soldier(soldier.kind, weapons), choice.points))
        most = min(count, allowance)
        self._check(comb(most + len(choices), most) > limits.LOADOUTS)
        signature = {one: signatures.of(one) for one in (soldier, *dict(choices))}
        for taken in range(most + 1):
            for chosen in combinations_with_replacement(choices, taken):
                soldiers = Counter([soldier] * (count - taken) + [one for one, _ in chosen])
                squad = _Squad(sum(points for _, points in chosen), tuple(soldiers.items()))
                yield _Way(sum(signature[one] * n for one, n in squad.soldiers), taken, squad)

    def _check(self, too_many: bool) -> None:
        if too_many:
            size = f"up to {self.bound:,}" if self.bound > limits.LOADOUTS else "too many"
            raise TooLargeError(
                f"{self.name} has {size} loadouts to search, and the limit is {limits.LOADOUTS:,}. "
                "Narrow its options with up_to, remove some choices, or use fewer models."
            )


def _allowance(option: Option, unit: Unit) -> int:
    takers = sum(model.count for model in unit.models if model.name in option.takers)
    if option.per is None:
        return min(takers, option.up_to or takers)
    size = sum(model.count for model in unit.models if model.name in option.squad)
    return min(takers, size // option.per * (option.up_to or 1))


def _named(force: Force, units: Sequence[Unit]) -> list[Force]:
    """In the shortest way that tells them apart: by new weapons, all that vary, or who has what."""
    before, carried = carried_by(force.models), [carried_by(unit.models) for unit in units]
    names = [_changes(before, after) for after in carried]
    if len(set(names)) < len({frozenset(after.items()) for after in carried}):
        fixed = {name for name, n in before.items() if all(after[name] == n for after in carried)}
        varying = ({name: n for name, n in after.items() if name not in fixed} for after in carried)
        names[1:] = [_listed(weapons) or "none of the options" for weapons in varying][1:]
    namesakes, written = Counter(names), {(model.name, model.weapons) for model in force.models}
    for at, unit in enumerate(units):
        if namesakes[names[at]] > 1:
            changed = (model for model in unit.models if (model.name, model.weapons) not in written)
            names[at] = ", ".join(map(_in_full, changed)) or names[at]
    return [replace(force, name=n, units=(unit,)) for n, unit in zip(names, units, strict=True)]


def _changes(before: Counter[str], after: Counter[str]) -> str:
    if before == after:
        return "as written"
    return _listed(after - before) or f"without {_listed(before - after)}"


def _listed(weapons: Mapping[str, int]) -> str:
    most_first = sorted(weapons.items(), key=lambda item: (-item[1], item[0]))
    return ", ".join(f"{count}x {name}" for name, count in most_first)


def _in_full(model: Model) -> str:
    weapons = (f"{w.count}x {w.name}" if w.count > 1 else w.name for w in model.weapons)
    return f"{model.count}x {model.name} with {' + '.join(weapons) or 'nothing'}"
