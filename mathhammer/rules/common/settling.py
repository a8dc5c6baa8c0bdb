"""Settles, before any attack, what the make-up of the two sides decides.

Most effects are judged attack by attack. Some are read before that, to sort the weapons or to lay
out a fight, and in the older editions any may be. Those that cannot hold anywhere in the question
are made inert here, as are any that ask for wargear or models that the unit lacks. They keep their
text, and the ledger names them with the failed condition. Granted keywords are given out here too.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from mathhammer.memo import by_identity
from mathhammer.model.conditions import Circumstance, Condition, Subject, Term, weapon_key
from mathhammer.model.editions import Edition, Family
from mathhammer.model.effects import Effect, Trait
from mathhammer.model.named_rules import Origin
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force, Model, Unit, Weapon
from mathhammer.model.vocabulary.modern import SET_ASIDE

_SAID_OR_FALSE = frozenset(
    (
        *(Circumstance.CHARGED, Circumstance.STATIONARY, Circumstance.MOVED, Circumstance.ADVANCED),
        *(Circumstance.ENGAGED, Circumstance.OVERWATCH, Circumstance.INDIRECT),
    )
)


def with_make_up_settled(scenario: Scenario) -> Scenario:
    edition, attacker, target = scenario.edition, scenario.attacker, scenario.target
    ours = _asked(attacker, scenario.buffs, edition)
    theirs = _asked(target, scenario.target_buffs, edition)
    if ours is None and theirs is None:
        return scenario
    sides = [(attacker, scenario.buffs), (target, scenario.target_buffs)]
    for step in (_with_keywords, _settled):  # a condition may ask for a keyword that is granted
        for at, asked in enumerate((ours, theirs)):
            if asked is not None:
                sides[at] = step(*sides[at], _Question.of(scenario, sides[1 - at][0], asked))
    (attacker, buffs), (target, target_buffs) = sides
    if attacker is scenario.attacker and target is scenario.target and not buffs + target_buffs:
        return scenario
    return replace(
        scenario, attacker=attacker, target=target, buffs=buffs, target_buffs=target_buffs
    )


def _in_doubt(effect: Effect, edition: Edition) -> Sequence[Condition]:
    """Returns those of an effect's conditions that are to be settled here."""
    if not (effect.conditions and effect.kind.played_as(edition)) or effect.misspelt_for(edition):
        return ()
    if Trait.READ_FIRST in effect.kind.traits or edition.family is not Family.MODERN:
        return effect.conditions
    return [condition for condition in effect.conditions if condition.is_about_make_up]


@by_identity(4096)
def _asked(force: Force, buffs: tuple[Effect, ...], edition: Edition) -> frozenset[str] | None:
    """Gives the words that such conditions name, or None if the side has nothing to settle."""
    effects = [*buffs, *(e for m in force.models for e in m.abilities + m.weapon_abilities)]
    terms = [term for e in effects for each in _in_doubt(e, edition) for term in each.terms]
    if terms or any(effect.keyword for effect in effects):
        return frozenset(term.word for term in terms)
    return None


class _Question(NamedTuple):
    """All of the rest of a question that one side's conditions ask about."""

    edition: Edition
    enemy: frozenset[frozenset[str]]  # the keywords of each kind of model
    unsaid: frozenset[str]  # the options that are off for every unit

    @classmethod
    def of(cls, scenario: Scenario, enemy: Force, asked: frozenset[str]) -> "_Question":
        unsaid = asked & _SAID_OR_FALSE
        for unit in scenario.attacker.units + scenario.target.units if unsaid else ():
            unsaid -= scenario.situation.with_own(unit.situation).circumstances
        keywords = frozenset(model.keywords & asked for model in enemy.models)
        return cls(scenario.edition, keywords, unsaid)

    def effects(
        self, effects: Iterable[Effect], models: Sequence[Model], units: Sequence[Unit]
    ) -> tuple[Effect, ...]:
        """Settles effects that these models, of these units, have."""

        def fails(effect: Effect, condition: Condition) -> bool:
            if condition.is_unknowable:
                return effect.is_switched_on == condition.negated
            truths = [self._truth(term, models, units) for term in condition.terms]
            return True in truths if condition.negated else all(each is False for each in truths)

        def settled(effect: Effect) -> Effect:
            for condition in _in_doubt(effect, self.edition):
                if not fails(effect, condition):
                    continue
                if Trait.NEEDS_ITS_CONDITION in effect.kind.traits:  # it stays, and never holds
                    never = Condition((Term(Subject.KEYWORD, str(condition)),))
                    return replace(effect, conditions=(never,))
                kind = SET_ASIDE[effect.kind.role]
                return Effect(kind, effect.text, conditions=(condition,), source=effect.source)
            return effect

        return tuple(map(settled, effects))

    def _truth(self, term: Term, models: Sequence[Model], units: Sequence[Unit]) -> bool | None:
        """Gives None where it may differ from one attack to the next."""
        everyone = [model for unit in units for model in unit.models]
        if Condition((term,)).is_about_make_up:
            return is_made_up_so(term, models, units)
        match term.subject:
            case Subject.CIRCUMSTANCE if term.word in self.unsaid:
                return False
            case Subject.CIRCUMSTANCE if term.word == Circumstance.LED:
                return None if len({model.is_character for model in everyone}) > 1 else False
            case Subject.KEYWORD:
                among: Iterable[frozenset[str]] = self.enemy
            case Subject.OWN_KEYWORD if all(model.keywords for model in models):
                among = [model.keywords for model in models]
            case Subject.OWN_UNIT_KEYWORD:
                among = [model.keywords for model in everyone]
            case _:
                return None
        first, *others = {term.word in keywords for keywords in among}
        return None if others else first


def is_made_up_so(term: Term, models: Sequence[Model], units: Sequence[Unit]) -> bool:
    """Says whether a term about make-up holds for any of these models, of these units."""
    name = weapon_key(term.word)
    match term.subject:
        case Subject.CARRIES:
            counts = [_wargear(model)[name] for model in models]
        case Subject.UNIT_CARRIES:
            counts = [sum(m.count * _wargear(m)[name] for m in unit.models) for unit in units]
        case Subject.INCLUDES:
            counts = [sum(m.count for m in u.models if name in weapon_key(m.name)) for u in units]
        case _:
            return any(unit.is_led for unit in units)
    return max(counts) >= term.number


def _wargear(model: Model) -> Counter[str]:
    names = [rule.family for rule in model.rules if rule.origin is Origin.WARGEAR]
    for weapon in model.weapons + model.stowed:
        kinds = {"melee" if p.melee else "ranged" for p in weapon.profiles if not p.improvised}
        own = {weapon.name, weapon.name.partition(" (")[0], *(f"{kind} weapon" for kind in kinds)}
        names += [*own] * weapon.count
    return Counter(map(weapon_key, names))


@by_identity(4096)
def _with_keywords(
    force: Force, buffs: tuple[Effect, ...], question: _Question
) -> tuple[Force, tuple[Effect, ...]]:
    def model_of(model: Model, unit: Unit) -> Model:
        grants = question.effects(
            (e for e in model.abilities + buffs if e.keyword), [model], [unit]
        )
        gained = (effect.keyword for effect in grants if effect.kind.played_as(question.edition))
        return replace(model, keywords=model.keywords.union(gained))

    units = tuple(replace(u, models=tuple(model_of(m, u) for m in u.models)) for u in force.units)
    return force if units == force.units else replace(force, units=units), buffs


@by_identity(4096)
def _settled(
    force: Force, buffs: tuple[Effect, ...], question: _Question
) -> tuple[Force, tuple[Effect, ...]]:
    buffs = question.effects(buffs, force.models, force.units)

    def weapon_of(weapon: Weapon, model: Model, unit: Unit) -> Weapon:
        profiles = (
            replace(profile, abilities=question.effects(profile.abilities, [model], [unit]))
            for profile in weapon.profiles
        )
        return replace(weapon, profiles=tuple(profiles))

    def model_of(model: Model, unit: Unit) -> Model:
        return replace(
            model,
            abilities=question.effects(model.abilities, [model], [unit]),
            weapons=tuple(weapon_of(weapon, model, unit) for weapon in model.weapons),
        )

    def unit_of(unit: Unit) -> Unit:
        orders = unit.orders and tuple(
            replace(order, weapon=weapon_of(order.weapon, unit.models[order.holder], unit))
            for order in unit.orders
        )
        return replace(unit, models=tuple(model_of(m, unit) for m in unit.models), orders=orders)

    settled = replace(force, units=tuple(map(unit_of, force.units)))
    return force if settled == force else settled, buffs
