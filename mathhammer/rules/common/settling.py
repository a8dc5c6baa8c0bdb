"""Sets aside the effects whose conditions cannot hold anywhere in a question.

Most effects are judged attack by attack. Some are read before that, to sort the weapons or to lay
out a fight, and in the older editions any may be. Those that cannot hold are made inert here, so
no later step need ask. They keep their text, and the ledger names them with the failed condition.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from mathhammer.memo import by_identity
from mathhammer.model.conditions import Circumstance, Condition, Subject, Term
from mathhammer.model.editions import Edition, Family
from mathhammer.model.effects import Effect, Trait
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force, Model, Unit, Weapon
from mathhammer.model.vocabulary.modern import SET_ASIDE

_SAID_OR_FALSE = {
    *(Circumstance.CHARGED, Circumstance.STATIONARY, Circumstance.MOVED, Circumstance.ADVANCED),
    *(Circumstance.ENGAGED, Circumstance.OVERWATCH, Circumstance.INDIRECT),
}


def without_the_impossible(scenario: Scenario) -> Scenario:
    edition, attacker, target = scenario.edition, scenario.attacker, scenario.target
    options = scenario.buffs + scenario.target_buffs
    if _has_any(attacker, edition) or any(_is_in_doubt(effect, edition) for effect in options):
        side = _Side(scenario, target)
        scenario = replace(
            scenario, attacker=side.force(attacker), buffs=side.effects(scenario.buffs)
        )
    if _has_any(target, edition) or any(_is_in_doubt(effect, edition) for effect in options):
        side = _Side(scenario, attacker)
        defences = side.effects(scenario.target_buffs)
        scenario = replace(scenario, target=side.force(target), target_buffs=defences)
    return scenario


def _is_in_doubt(effect: Effect, edition: Edition) -> bool:
    if not (effect.conditions and effect.kind.played_as(edition)) or effect.misspelt_for(edition):
        return False
    return Trait.READ_FIRST in effect.kind.traits or edition.family is not Family.MODERN


@by_identity(4096)
def _has_any(force: Force, edition: Edition) -> bool:
    effects = (e for model in force.models for e in model.abilities + model.weapon_abilities)
    return any(_is_in_doubt(effect, edition) for effect in effects)


class _Side:
    def __init__(self, scenario: Scenario, enemy: Force) -> None:
        self._edition, self._enemy = scenario.edition, [model.keywords for model in enemy.models]
        units = scenario.attacker.units + scenario.target.units
        situations = (scenario.situation.with_own(unit.situation) for unit in units)
        self._said = scenario.situation.circumstances.union(*(s.circumstances for s in situations))

    def force(self, force: Force) -> Force:
        def unit_of(unit: Unit) -> Unit:
            orders = unit.orders and tuple(
                replace(order, weapon=self._weapon(order.weapon, unit.models[order.holder], unit))
                for order in unit.orders
            )
            return replace(
                unit, models=tuple(map(partial(model_of, unit), unit.models)), orders=orders
            )

        def model_of(unit: Unit, model: Model) -> Model:
            weapons = tuple(self._weapon(weapon, model, unit) for weapon in model.weapons)
            return replace(
                model, abilities=self.effects(model.abilities, model, unit), weapons=weapons
            )

        return replace(force, units=tuple(map(unit_of, force.units)))

    def _weapon(self, weapon: Weapon, model: Model, unit: Unit) -> Weapon:
        profiles = (
            replace(profile, abilities=self.effects(profile.abilities, model, unit))
            for profile in weapon.profiles
        )
        return replace(weapon, profiles=tuple(profiles))

    def effects(
        self, effects: Iterable[Effect], model: Model | None = None, unit: Unit | None = None
    ) -> tuple[Effect, ...]:
        def fails(effect: Effect, condition: Condition) -> bool:
            if condition.is_unknowable:
                return effect.is_switched_on == condition.negated
            truths = [self._truth(term, model, unit) for term in condition.terms]
            return True in truths if condition.negated else all(each is False for each in truths)

        def settled(effect: Effect) -> Effect:
            if _is_in_doubt(effect, self._edition):
                for condition in filter(partial(fails, effect), effect.conditions):
                    return replace(
                        effect, kind=SET_ASIDE[effect.kind.role], conditions=(condition,)
                    )
            return effect

        return tuple(map(settled, effects))

    def _truth(self, term: Term, model: Model | None, unit: Unit | None) -> bool | None:
        """Gives None where it may differ from one attack to the next."""
        match term.subject:
            case Subject.CIRCUMSTANCE if term.word in _SAID_OR_FALSE - self._said:
                return False
            case Subject.KEYWORD:
                among = self._enemy
            case Subject.OWN_KEYWORD if model and model.keywords:
                among = [model.keywords]
            case Subject.OWN_UNIT_KEYWORD if unit:
                among = [each.keywords for each in unit.models]
            case _:
                return None
        first, *others = {term.word in keywords for keywords in among}
        return None if others else first
