"""An attacking unit, prepared once for every target: its weapons, and what it brings to each."""

from collections.abc import Hashable
from functools import cached_property, lru_cache
from math import inf
from operator import mul
from typing import NamedTuple

from msgspec import Struct

from mathhammer.memo import Same, Table, by_identity, same
from mathhammer.model.conditions import MELEE_REACH, Circumstance
from mathhammer.model.effects import Effect, Role
from mathhammer.model.scenario import Scenario, Situation
from mathhammer.model.units import Model, Unit
from mathhammer.model.vocabulary import modern as words
from mathhammer.rules.common.outlook import weapon_facts
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern import shorthands
from mathhammer.rules.modern.edition_rules import EditionRules
from mathhammer.rules.modern.hit import Aim
from mathhammer.rules.modern.judging import Truths, abilities_of, asked_by
from mathhammer.rules.modern.sight import UnitStrength
from mathhammer.rules.modern.target import OF_LOSSES, Target, likeness

_SHOOTING_ONLY = {Circumstance.OVERWATCH, Circumstance.INDIRECT}


class Setting(NamedTuple):
    """What all the weapons of one unit share."""

    book: EditionRules
    situation: Situation
    strength: UnitStrength


class Attacker:
    """One unit in one situation. `ways` fills up with the ways in which it chooses its weapons."""

    def __init__(
        self, book: EditionRules, unit: Unit, situation: Situation, buffs: tuple[Effect, ...]
    ) -> None:
        self.setting = same(
            Setting(book, situation, _full_strength(unit.models, unit.fallen, book))
        )
        effects = [e for model in unit.models for e in model.abilities + model.weapon_abilities]
        self.asked = asked_by((*effects, *buffs), Role.ATTACKER)
        self.ways: dict[Hashable, object] = {}
        self.ways_known = 0

    def at_strength(self, strength: UnitStrength | None) -> Same[Setting]:
        return (
            self.setting
            if strength is None
            else same(self.setting.value._replace(strength=strength))
        )


_ATTACKERS: Table[Hashable, Attacker] = Table(2048)


def attacker_of(book: EditionRules, scenario: Scenario, at: int) -> Attacker:
    """Returns the scenario's unit at that place, prepared."""
    unit, situation, buffs = scenario.attacker.units[at], scenario.situation_of(at), scenario.buffs
    key = book, likeness(unit), at, same(situation), buffs
    return _ATTACKERS.get(key) or _ATTACKERS.keep(key, Attacker(book, unit, situation, buffs))


class Reaching(Struct, frozen=True):
    """What follows from a weapon's range."""

    ours: Truths  # for the attacker's conditions
    theirs: Truths  # for the target's
    aim: Aim


class Weapon:
    """One profile in one kind of hands, however many there are."""

    def __init__(self, setting: Setting, line: WeaponGroup) -> None:
        self.book, self.situation, self._strength = setting
        self.line, book, situation = line, self.book, self.situation
        core = (shorthands.ENGAGED,) * (situation.engaged and book.big_guns)
        core += (book.target_engaged,) * situation.target_engaged
        self.towers = book.towering_plunges and "towering" in line.bearer.keywords
        self.towers &= not (line.profile.melee or line.lists(words.PLUNGING_FIRE))
        core += (shorthands.TOWERING,) * self.towers
        self.abilities = abilities_of(line.abilities + core, Role.ATTACKER, book.edition)
        self.printed = self.reaching(line.profile.range)

    @cached_property
    def strengths(self) -> list[tuple[float, int]]:
        """Each Strength that it may have before modifiers, after its chance."""
        return [(chance, own) for own, chance in enumerate(self.line.strength(0)) if chance]

    def reaching(self, reach: float | None) -> Reaching:
        line, situation, own = self.line, self.situation, self._strength
        profile, bearer, ranged = line.profile, line.bearer, not line.profile.melee
        given = situation.circumstances - {Circumstance.HALF_RANGE, Circumstance.TARGET_IN_COVER}
        given = line.circumstances | (given if ranged else given - _SHOOTING_ONLY)
        if ranged and situation.within_half(reach):
            given |= {Circumstance.HALF_RANGE}
        farthest = situation.range if ranged else MELEE_REACH
        if farthest is None and situation.half_range and reach:
            farthest = reach / 2
        elif farthest is None and profile.attacks is None:  # mortal wounds, beside its unit's guns
            farthest = reach
        # Its Strength is among the facts of the meeting, once it has been modified.
        shared = weapon_facts(profile, bearer, line.buffs)._replace(range=farthest, strength=0)
        ours = shared._replace(
            circumstances=given | own.circumstances,
            # In 9e, Heavy asks whether the bearer is infantry, and a bare stat line is taken to be.
            own_keywords=bearer.keywords or frozenset(("infantry",) * self.book.weapon_types),
            own_unit_keywords=own.keywords,
            own_models=own.models,
            own_wounds=own.wounds,
        )
        theirs = shared._replace(
            circumstances=given | own.as_enemy,
            keywords=bearer.keywords,
            enemy_models=own.models,
            enemy_wounds=own.wounds,
            enemy_toughness=bearer.toughness or 0,
        )
        distance = situation.range
        if distance is None:  # just beyond half range, unless it is said to be within
            distance = 0 if situation.half_range else reach / 2 + 0.01 if reach else inf
        aim = Aim(
            profile.skill,
            overwatch=ranged and situation.overwatch,
            indirect=ranged and situation.indirect,
            stationary=situation.stationary,
            distance=distance if line.lists(words.CONVERSION) else 0,
        )
        return Reaching(Truths(ours), Truths(theirs), aim)


_WEAPONS: Table[Hashable, Weapon] = Table(4096)


@by_identity(4096)
def weapon_of(line: WeaponGroup, setting: Same[Setting]) -> Weapon:
    has_own_die = any(effect.kind in words.SINGLE_USES for effect in line.profile.abilities)
    hands = _hands(line.bearer), line.unit, line.buffs, has_own_die and line.holders
    key = setting, same(line.profile), *hands
    return _WEAPONS.get(key) or _WEAPONS.keep(key, Weapon(setting.value, line))


@by_identity(4096)
def _hands(model: Model) -> Hashable:
    """Is equal for models that do the same with any one weapon."""
    figures = model.strength, model.toughness, model.wounds, model.wounds_left
    return same((model.abilities, model.keywords, *figures))


@lru_cache(maxsize=4096)
def _full_strength(
    models: tuple[Model, ...], fallen: tuple[Model, ...], book: EditionRules
) -> UnitStrength:
    """Gives all that a condition could ask of the unit as it begins."""
    own = Target(Unit("", models, fallen=fallen), book)
    wounds = sum(map(mul, own.ranks.counts, own.ranks.wounds)) - sum(own.ranks.start.lost)
    asked = OF_LOSSES | own.keywords(own.whole) | {own.size, wounds}
    return own.unit_strength(own.ranks.start, asked)
