"""The attacking army, cut into the groups of weapons that can each be given a target."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import product, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.analysis.allocate.attackers import (
    NOBODY,
    Attacker,
    attacked_by,
    following,
    mortal_wounds,
    single_uses,
    without,
    without_shared_dice,
)
from mathhammer.analysis.allocate.tables import TIE, Group, Shot, Shots, Tables, merged
from mathhammer.analysis.choosing import best_plan
from mathhammer.analysis.running import figures_of
from mathhammer.analysis.twins import first_of_each
from mathhammer.engines.sampling import Sampling
from mathhammer.errors import TooLargeError
from mathhammer.memo import Table, same
from mathhammer.model.editions import Family
from mathhammer.model.effects import rule_named
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import FireOrder, Profile, Unit, Weapon
from mathhammer.model.vocabulary import modern as words
from mathhammer.reading.notation.names import split_mode
from mathhammer.rules.planning.planned import WeaponsUsed

BRIEF = 2e9  # multiplications, past which an attack is simulated
_SUFFERED_FIRST = (words.SUFFERS, words.SUFFERS_ON_A_FAILED_TEST)
_RISKS = (*_SUFFERED_FIRST, words.SUFFERS_AFTERWARDS, words.HAZARDOUS)


class Weapons(NamedTuple):
    """What a Group stands for. With no `modes` it is the whole unit, or only its mortal wounds."""

    modes: tuple[FireOrder, ...] = ()
    is_mortal_wounds: bool = False


class _Alone(NamedTuple):
    """A whole unit's attack on one target."""

    worth: float
    damage: float
    weapons: WeaponsUsed


_KEPT: Table[Hashable, _Alone] = Table(2_000)


class Named(NamedTuple):
    weapon: str
    copies: int
    share: float  # of its shot's damage
    label: str
    printed: str
    mode: str = ""
    bearer: str = ""
    is_a_rule: bool = False


class Army:
    """The attackers and their groups. `targets` hold the question about each target."""

    def __init__(
        self, attackers: Sequence[Attacker], targets: Sequence[Scenario], weights: Sequence[float]
    ) -> None:
        self.attackers, self.targets, self.weights = attackers, targets, weights
        self.metric, self.is_modern = targets[0].metric, targets[0].edition.family is Family.MODERN
        # These are equal for sides that are alike, in this question and in later ones.
        self.like_targets: list[Hashable] = [
            same(replace(targets[first], attacker=NOBODY))
            for first in first_of_each([scenario.target for scenario in targets])
        ]
        self._like_attackers = [
            (same(attackers[first].force), attackers[at].is_melee)
            for at, first in enumerate(first_of_each([each.force for each in attackers]))
        ]
        self._made: dict[Hashable, Attacker] = {}
        self.groups: list[Group] = []
        self.weapons: list[Weapons] = []  # by group
        self._simple: dict[int, Shot] = {}  # each gun's part in the simple plan
        self._picks: list[list[WeaponsUsed]] = []  # of each unit that may split its fire

    def enlist(self, at: int) -> None:
        """Adds an attacker's groups."""
        attacker = self.attackers[at]
        # A unit that hurts itself first cannot know how many guns it will have to share out.
        effects = attacked_by(self.targets[0], [attacker]).effects
        is_whole = any(e.kind in (*_SUFFERED_FIRST, words.UNDIVIDED_FIRE) for e in effects)
        # Mortal wounds that follow its shots go where those went.
        is_whole |= bool(following(attacker.unit))
        if attacker.is_melee or is_whole or not self.is_modern:
            self._add(at, Weapons(), 1, sorted(attacker.reach))
            return
        alone = {target: self._by_itself(at, target) for target in sorted(attacker.reach)}
        if not (alone := {target: attack for target, attack in alone.items() if attack.damage}):
            return
        best = max(
            alone, key=lambda t: (round(self.weights[t] * alone[t].worth, 9), alone[t].damage)
        )
        self._picks.append([alone[target].weapons for target in (best, *alone)])
        for weapons, copies, mode in _guns(attacker.unit, self._picks[-1]):
            if mode is not None:
                self._simple[len(self.groups)] = Shot(len(self.groups), best, mode, copies)
            self._add(at, weapons, copies, alone)

    def _add(self, at: int, weapons: Weapons, copies: int, targets: Iterable[int]) -> None:
        aims = tuple(product(targets, range(len(weapons.modes) or 1)))
        self.groups.append(Group(at, copies, aims, self.attackers[at].is_melee))
        self.weapons.append(weapons)

    def simple_plan(self, tables: Tables) -> Shots:
        """Sends each unit at the target where it would do best alone."""
        shots: list[Shot] = []
        for at, group in enumerate(tables.groups):
            if self.weapons[at] == Weapons() and group.aims:
                ways = ((Shot(at, *aim, 1),) for aim in group.aims)
                shots += max(ways, key=tables.value)
            elif (shot := self._simple.get(at)) and shot.target in tables.targets_of([at]):
                shots.append(shot)
        return tuple(shots)

    def worth_alone(self, at: int) -> float:
        """Gives the most that an attacker makes of any one target by itself."""
        attacks = ((self.weights[t], self._by_itself(at, t)) for t in self.attackers[at].reach)
        return max((weight * own.worth + TIE * own.damage for weight, own in attacks), default=0)

    def has_other_weapons(self) -> bool:
        """Says whether some model would pick other weapons against another target."""
        return any(each.unused != own[0].unused for own in self._picks for each in own)

    def likeness(self, shot: Shot) -> Hashable:
        """Gives a key that is equal for shots that are alike."""
        modes, is_mortal_wounds = self.weapons[shot.group]
        weapon = (modes[0].holder, modes[0].weapon.name, shot.mode) if modes else is_mortal_wounds
        return self._pairing(self.groups[shot.group].unit, shot.target), weapon, shot.copies

    def making(self, at: int, shots: Shots, target: int, *, has_dice: bool = True) -> Attacker:
        """Gives an attacker with these of its weapons only, and its single dice if it has them."""
        weapons = tuple((shot.group, shot.mode, shot.copies) for shot in shots)
        if (key := (at, weapons, self.attackers[at].reach[target], has_dice)) not in self._made:
            attacker = self.attackers[at].facing(target)
            unit, own = attacker.unit, [self.weapons[shot.group] for shot in shots]
            if own != [Weapons()]:
                if not any(each.is_mortal_wounds for each in own):
                    unit = without(unit, mortal_wounds(unit))
                orders = (
                    replace(each.modes[shot.mode], count=shot.copies)
                    for shot, each in zip(shots, own, strict=True)
                    if each.modes
                )
                unit = replace(unit, orders=tuple(orders))
            self._made[key] = attacker.making(
                unit if has_dice else without(unit, single_uses(unit))
            )
        return self._made[key]

    def fights_after_hazards(self, at: int) -> int | None:
        """Finds the attacker that is this one in melee, if its shooting may hurt it before then."""
        shooter = self.attackers[at]
        for other, attacker in enumerate(self.attackers[at + 1 :], at + 1):
            if attacker.origin == shooter.origin:
                kinds = {effect.kind for effect in attacked_by(self.targets[0], [shooter]).effects}
                return None if kinds.isdisjoint(_RISKS) else other
        return None

    def after_firing(self, fighter: Attacker, fired: Shots) -> Attacker:
        """Has a unit in melee suffer first the hazards of the shots that it `fired`."""
        at = self.groups[fired[0].group].unit
        shooter, used = self.attackers[at].unit, list[tuple[Profile, int, int]]()
        for group, _, mode, copies in merged(shot._replace(target=0) for shot in fired):
            if self.weapons[group] == Weapons():
                used += self._by_itself(at, fired[0].target).weapons.used
            for order in self.weapons[group].modes[mode : mode + 1]:
                used.append((order.weapon.profiles[0], order.holder, copies))
        guns = []
        for profile, first, left in used:
            in_range = replace(profile, range=None)  # of its own target
            # A group gathers like weapons from every kind of model, and each risks its own.
            for holder, model in list(enumerate(shooter.models))[first:]:
                if held := min(left, model.count * model.armoury[profile.weapon]):
                    guns.append(replace(_order(in_range, holder, held), elsewhere=True))
                    left -= held
        if not guns:
            return fighter
        pairs = zip(fighter.unit.models, shooter.models, strict=True)
        models = tuple(replace(own, weapons=own.weapons + other.weapons) for own, other in pairs)
        return fighter.making(replace(fighter.unit, models=models, orders=tuple(guns)))

    def alone(self, shots: Shots, target: int, *, has_dice: bool = False) -> Scenario:
        """Gives the attack of one unit's shots. A die that other shots share is left out."""
        is_whole = self.weapons[shots[0].group] == Weapons()
        at = self.groups[shots[0].group].unit
        attacker = self.making(at, shots, target, has_dice=has_dice or is_whole)
        return without_shared_dice(attacked_by(self.targets[target], [attacker]))

    def names(self, shot: Shot) -> list[Named]:
        """Names the weapons of a shot, and the rules with which it deals mortal wounds."""
        weapons, at = self.weapons[shot.group], self.groups[shot.group].unit
        unit = self.attackers[at].unit
        rules = list(dict.fromkeys(rule_named(e) for e in mortal_wounds(unit)))
        if weapons.is_mortal_wounds:
            return [_as_weapon(rule, 1 / len(rules)) for rule in rules]
        if weapons.modes:
            order = weapons.modes[shot.mode]
            (profile,) = order.weapon.profiles
            return [_named(unit, profile, order.holder, shot.copies, 1)]
        used = self._by_itself(at, shot.target).weapons.used
        attacker, bare = self.attackers[at].facing(shot.target), without(unit, mortal_wounds(unit))

        def share(part: Unit) -> float:
            """Gives what a part of the attack deals alone, which sets its share of the credit."""
            if len(rules) + len(used) == 1:
                return 1
            placed = attacker.making(replace(part, situation=attacker.unit.situation))
            return solved(attacked_by(self.targets[shot.target], [placed])).damage

        outright = share(replace(unit, orders=())) if rules else 0
        named = [_as_weapon(rule, outright / len(rules)) for rule in rules if outright]
        for profile, first, count in used:
            holder = _holder(unit, profile, first)
            order = _order(profile, holder, count)
            named.append(
                _named(unit, profile, holder, count, share(replace(bare, orders=(order,))))
            )
        total = sum(each.share for each in named)
        return [e._replace(share=e.share / total if total else 1 / len(named)) for e in named]

    def _pairing(self, at: int, target: int) -> Hashable:
        return self._like_attackers[at], self.like_targets[target], self.attackers[at].reach[target]

    def _by_itself(self, at: int, target: int) -> _Alone:
        return _KEPT.get(key := self._pairing(at, target)) or _KEPT.keep(
            key, solved(attacked_by(self.targets[target], [self.attackers[at].facing(target)]))
        )


def _order(profile: Profile, holder: int, count: int) -> FireOrder:
    return FireOrder(holder, Weapon(profile.weapon, (profile,)), count)


def solved(scenario: Scenario) -> _Alone:
    planned = best_plan(scenario)
    try:
        means = figures_of(planned, None, allowance=BRIEF).metrics
    except TooLargeError:
        means = figures_of(planned, Sampling(100_000)).metrics
    return _Alone(means[scenario.metric].mean, means["damage"].mean, planned.weapons)


def _holder(unit: Unit, profile: Profile, hint: int) -> int:
    """Finds a kind of model with the weapon. The rules may have cut kinds apart, and moved them."""
    holders = [at for at, model in enumerate(unit.models) if profile.weapon in model.armoury]
    return hint if hint in holders else next(iter(holders), 0)


def _named(unit: Unit, profile: Profile, holder: int, copies: int, share: float) -> Named:
    """Names a weapon as printed, without the unit's name that an import adds to namesakes."""
    printed = split_mode(profile.weapon)[0] if unit.faction else profile.weapon
    namesakes = {w.name for m in unit.models for w in m.weapons if split_mode(w.name)[0] == printed}
    bearer = unit.models[holder]
    details = (profile.mode, bearer.name if len(namesakes) > 1 and bearer.is_character else "")
    label = f"{printed} ({', '.join(filter(None, details))})" if any(details) else printed
    return Named(profile.name, copies, share, label, printed, *details)


def _as_weapon(rule: str, share: float) -> Named:
    return Named(rule, 1, share, rule, rule, is_a_rule=True)


def _guns(unit: Unit, picks: Sequence[WeaponsUsed]) -> Iterator[tuple[Weapons, int, int | None]]:
    """Yields each with its copies, and its mode in the first pick's attack if it has one.

    A model keeps to its pistols or to its other guns, as it does in that attack.
    """
    if mortal_wounds(unit):
        yield Weapons(is_mortal_wounds=True), 1, 0
    settled = set(picks[0].unused)
    guns = {weapon.name for model in unit.models for weapon in model.weapons}
    for pick in takewhile(lambda _: guns - {name for _, name in settled}, picks):
        for profile, holder, copies in pick.used:
            if (holder, profile.weapon) in settled:
                continue
            settled.add((holder, profile.weapon))
            weapon = next(w for w in unit.models[holder].weapons if w.name == profile.weapon)
            modes = (FireOrder(holder, replace(weapon, profiles=(p,)), 1) for p in weapon.profiles)
            mode = [each.mode for each in weapon.profiles].index(profile.mode)
            yield Weapons(tuple(modes)), copies, mode if pick is picks[0] else None
