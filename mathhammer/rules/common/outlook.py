"""The attacks that a question holds, as they look before any die is rolled or figure modified."""

from collections.abc import Iterator

from msgspec.structs import replace

from mathhammer.model.conditions import MELEE_REACH, Circumstance, Facts
from mathhammer.model.effects import Effect, names_of
from mathhammer.model.scenario import Scenario, Situation
from mathhammer.model.units import Model, Profile, Unit
from mathhammer.model.vocabulary.modern import ANTI, PSYCHIC
from mathhammer.rules.common.phases import phases_of


def attacks_in(scenario: Scenario, in_a_fight: bool, *, back: bool) -> Iterator[tuple[Unit, Facts]]:
    """Yields each attack of the first side or, if `back`, of the second, with its unit."""
    given, first, second = scenario.situation, scenario.attacker, scenario.target
    if back and in_a_fight:
        situation = Situation(range=given.range, overwatch=given.overwatch)
        yield from _attacks(second.units[0], first.units[0], situation, {True, not given.overwatch})
    for at, unit in enumerate(() if back else first.units):
        situation, in_melee = scenario.situation_of(at), set(phases_of(scenario, at))
        if in_a_fight:
            situation, in_melee = replace(situation, overwatch=False), {True, not given.shoot}
        yield from _attacks(unit, second.units[0], situation, in_melee)


def _attacks(
    unit: Unit, enemy: Unit, situation: Situation, in_melee: set[bool]
) -> Iterator[tuple[Unit, Facts]]:
    toughness = max(model.toughness or 0 for model in enemy.models)
    for model in unit.models:
        for profile in (p for weapon in model.weapons for p in weapon.profiles):
            if profile.melee in in_melee:
                yield unit, attack_facts(profile, model, situation, toughness)


def attack_facts(profile: Profile, bearer: Model, situation: Situation, toughness: int) -> Facts:
    """Gives what a condition can ask of one attack on that Toughness, which is 0 for armour."""
    facts, distance = weapon_facts(profile, bearer), situation.range
    is_near = not profile.melee and situation.within_half(profile.range)
    if distance is None and is_near and profile.range:
        distance = profile.range / 2
    holds = {
        Circumstance.HALF_RANGE: is_near,
        Circumstance.STRONGER: facts.strength > toughness > 0,
        Circumstance.WEAKER: facts.strength < toughness,
    }
    given = situation.circumstances - {Circumstance.HALF_RANGE}
    facts = facts.given(*given, *filter(holds.get, holds))
    return facts._replace(range=MELEE_REACH if profile.melee else distance)


def weapon_facts(profile: Profile, bearer: Model, buffs: tuple[Effect, ...] = ()) -> Facts:
    """Gives what a condition can ask of one weapon in those hands."""
    effects, strength = profile.abilities + bearer.abilities + buffs, profile.strength
    kinds = {effect.kind for effect in effects if not effect.conditions or effect.kind is ANTI}
    phase = Circumstance.MELEE if profile.melee else Circumstance.RANGED
    borne = (bearer.strength or 0) * strength.times + strength.plus
    return Facts(
        frozenset([phase, *[Circumstance.PSYCHIC] * (PSYCHIC in kinds)]),
        weapon=profile.answers_to,
        weapon_abilities=frozenset().union(*map(names_of, kinds)),
        strength=int(strength.own.mean) if strength.own else borne,
        damage=profile.damage.mean,
        wounds_left=bearer.wounds_left or (bearer.wounds if bearer.has_body else None),
    )
