"""Settles, before any attack, what the two sides and the question decide.

Most effects are judged attack by attack. Some are read before that, to sort the weapons or to lay
out a fight, and in the older editions any may be. Those that do not hold in the question are made
inert here, as are any that ask for wargear or models that the unit lacks. They keep their text, and
the ledger names them with the failed condition. Granted keywords are given out here too.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.memo import by_identity
from mathhammer.model.conditions import (
    Circumstance,
    Condition,
    Facts,
    Subject,
    Term,
    weapon_key,
)
from mathhammer.model.editions import Edition, Family
from mathhammer.model.effects import Effect, Role, Trait
from mathhammer.model.named_rules import Origin
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force, Model, Unit, Weapon
from mathhammer.model.vocabulary.modern import SET_ASIDE
from mathhammer.rules.common.outlook import attacks_in
from mathhammer.rules.common.unit_strength import facts_of

_SAID_OR_FALSE = frozenset(
    (
        *(Circumstance.CHARGED, Circumstance.STATIONARY, Circumstance.MOVED, Circumstance.ADVANCED),
        *(Circumstance.ENGAGED, Circumstance.OVERWATCH, Circumstance.INDIRECT),
        Circumstance.TARGET_ENGAGED,
    )
)
_OF_THE_ENEMY = (
    Subject.KEYWORD,
    Subject.ENEMY_MODELS,
    Subject.ENEMY_WOUNDS,
    Subject.ENEMY_TOUGHNESS,
)
_LONGEST_CHARGE = 12  # inches
_PHASES = (Circumstance.MELEE, Circumstance.RANGED)
_MELEE = Term(Subject.CIRCUMSTANCE, Circumstance.MELEE)

Holder = tuple[Model, Unit]
Attacks = frozenset[frozenset[Term]]  # each as those of the asked terms that it bears out


def with_make_up_settled(scenario: Scenario, in_a_fight: bool = False) -> Scenario:
    edition, attacker, target = scenario.edition, scenario.attacker, scenario.target
    ours = _asked(attacker, scenario.buffs, edition)
    theirs = _asked(target, scenario.target_buffs, edition)
    if ours is None and theirs is None:
        return scenario
    if _grants(attacker, scenario.buffs) or _grants(target, scenario.target_buffs):
        # A condition may ask for a keyword that is granted.
        scenario = _after(_with_keywords, scenario, in_a_fight, ours, theirs)
    return _after(_settled, scenario, in_a_fight, ours, theirs)


def _after(
    step: Callable[[Force, tuple[Effect, ...], "_Question"], tuple[Force, tuple[Effect, ...]]],
    scenario: Scenario,
    in_a_fight: bool,
    *asked: frozenset[Term] | None,
) -> Scenario:
    sides = [(scenario.attacker, scenario.buffs), (scenario.target, scenario.target_buffs)]
    for at, terms in enumerate(asked):
        if terms is not None:
            sides[at] = step(*sides[at], _Question.of(scenario, in_a_fight, terms, is_first=not at))
    (attacker, buffs), (target, target_buffs) = sides
    if attacker is scenario.attacker and target is scenario.target and not buffs + target_buffs:
        return scenario
    return replace(
        scenario, attacker=attacker, target=target, buffs=buffs, target_buffs=target_buffs
    )


@by_identity(4096)
def _grants(force: Force, buffs: tuple[Effect, ...]) -> bool:
    return any(e.keyword for e in (*buffs, *(e for m in force.models for e in m.abilities)))


def _in_doubt(effect: Effect, edition: Edition) -> Sequence[Condition]:
    """Returns those of an effect's conditions that are to be settled here."""
    if not (effect.conditions and effect.kind.played_as(edition)) or effect.misspelt_for(edition):
        return ()
    if Trait.READ_FIRST in effect.kind.traits or edition.family is not Family.MODERN:
        return effect.conditions
    return [condition for condition in effect.conditions if condition.is_about_make_up]


@by_identity(4096)
def _asked(force: Force, buffs: tuple[Effect, ...], edition: Edition) -> frozenset[Term] | None:
    """Gives what such conditions ask of the enemy or an attack, or None if nothing is in doubt."""
    effects = [*buffs, *(e for m in force.models for e in m.abilities + m.weapon_abilities)]
    terms = [term for e in effects for each in _in_doubt(e, edition) for term in each.terms]
    if terms or any(effect.keyword for effect in effects):
        return frozenset(term for term in terms if not term.is_about_its_own_unit)
    return None


class _Question(Struct, frozen=True):
    """All of the rest of a question that one side's conditions ask about."""

    edition: Edition
    is_first: bool
    in_a_fight: bool = False
    enemy: frozenset[frozenset[str]] = frozenset()  # the keywords of each kind of model
    unsaid: frozenset[str] = frozenset()  # the options that are off for every unit
    made: Attacks = frozenset()  # by this side
    met: Attacks = frozenset()

    @classmethod
    def of(
        cls, scenario: Scenario, in_a_fight: bool, asked: frozenset[Term], *, is_first: bool
    ) -> "_Question":
        if not asked:
            return cls(scenario.edition, is_first)
        words = frozenset(term.word for term in asked)
        own, enemy = (scenario.attacker, scenario.target)[:: 1 if is_first else -1]
        unsaid = words & _SAID_OR_FALSE
        for unit in own.units + enemy.units if unsaid else ():
            unsaid -= scenario.situation.with_own(unit.situation).circumstances

        def borne_out(attack: Facts, by: Unit) -> frozenset[Term]:
            return frozenset(filter(attack.joined(facts_of(own.units[0], by)).bear_out, asked))

        made = met = frozenset(borne_out(Facts(), unit) for unit in enemy.units)
        if any(term.subject not in _OF_THE_ENEMY for term in asked):
            ours = attacks_in(scenario, in_a_fight, back=not is_first)
            theirs = attacks_in(scenario, in_a_fight, back=is_first)
            made = frozenset(borne_out(attack, enemy.units[0]) for _, attack in ours) or made
            met = frozenset(borne_out(attack, unit) for unit, attack in theirs) or met
        return cls(
            scenario.edition,
            is_first,
            in_a_fight,
            frozenset(model.keywords & words for model in enemy.models),
            unsaid,
            made,
            met,
        )

    def effects(self, effects: Iterable[Effect], holders: Sequence[Holder]) -> tuple[Effect, ...]:
        """Settles effects that these models have."""

        def settled(effect: Effect) -> Effect:
            if (condition := self.failed(effect, holders)) is None:
                return effect
            if Trait.NEEDS_ITS_CONDITION in effect.kind.traits:  # it stays, and never holds
                never = Condition((Term(Subject.KEYWORD, str(condition)),))
                return replace(effect, conditions=(never,))
            kind = SET_ASIDE[effect.kind.role]
            return Effect(kind, effect.text, conditions=(condition,), source=effect.source)

        return tuple(map(settled, effects))

    def failed(self, effect: Effect, holders: Sequence[Holder]) -> Condition | None:
        """Returns a condition that holds for none of these models."""

        def fails(condition: Condition) -> bool:
            if condition.is_unknowable:
                return effect.is_switched_on == condition.negated
            if self.is_read_first(effect) and not condition.is_about_make_up:
                return not any(self._holds(effect, condition, *holder) for holder in holders)
            truths = [self._truth(term, holders) for term in condition.terms]
            return True in truths if condition.negated else all(each is False for each in truths)

        return next(filter(fails, _in_doubt(effect, self.edition)), None)

    def is_read_first(self, effect: Effect) -> bool:
        return Trait.READ_FIRST in effect.kind.traits and self.edition.family is Family.MODERN

    def _holds(self, effect: Effect, condition: Condition, model: Model, unit: Unit) -> bool:
        """Judges by the units as they begin. What is not a weapon's must hold in every attack."""
        kind = effect.kind
        is_ours = kind.role is Role.ATTACKER or (kind.role is Role.EITHER and self.is_first)
        attacks = list(self.made if is_ours else self.met) or [frozenset()]
        # In 9e a bare stat line is taken to be infantry.
        keywords = model.keywords or frozenset(["infantry"] * (self.edition is Edition.NINTH))
        own = facts_of(unit)._replace(own_keywords=keywords)
        if Trait.HEALS in kind.traits and condition.is_about_own_losses:
            return condition.negated or any(
                term.number <= _most(term, unit) for term in condition.terms
            )
        if Trait.FIGHTS in kind.traits:
            attacks = [attack for attack in attacks if _MELEE in attack] or attacks
        answers = (
            any(term in attack or own.bear_out(term) for term in condition.terms)
            != condition.negated
            for attack in attacks
        )
        is_judged_again = kind.role is Role.ATTACKER or (
            Trait.GETS_UP in kind.traits and condition.is_about_the_phase
        )
        return any(answers) if is_judged_again else all(answers)

    def _truth(self, term: Term, holders: Sequence[Holder]) -> bool | None:
        """Gives None where it may differ from one attack to the next."""
        models, units = [model for model, _ in holders], [unit for _, unit in holders]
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
            case Subject.OWN_MODELS | Subject.OWN_WOUNDS:
                return None if any(term.number <= _most(term, unit) for unit in units) else False
            case Subject.WOUNDS_LEFT if self.in_a_fight:
                return None
            case Subject.CIRCUMSTANCE if self.in_a_fight or term.word not in _PHASES:
                return None
            case Subject.WITHIN | Subject.CIRCUMSTANCE if self._is_always_so(term):
                return True
            case _:
                is_met = any(term in attack for attack in self.made | self.met)
                return None if is_met or term.is_about_its_own_unit else False
        first, *others = {term.word in keywords for keywords in among}
        return None if others else first

    def _is_always_so(self, term: Term) -> bool:
        if self.in_a_fight:
            attacks = self.made | self.met
            return term.number >= _LONGEST_CHARGE and all(term in attack for attack in attacks)
        return all(term in attack for attack in (self.made if self.is_first else self.met))


def _most(term: Term, unit: Unit) -> int:
    """Gives the greatest count of its own that a unit could have, were all of it healed."""
    if term.subject is Subject.OWN_WOUNDS:
        return sum(model.count * model.wounds for model in unit.models)
    return unit.size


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
        own = {weapon.name, weapon.bare_name, *(f"{kind} weapon" for kind in kinds)}
        names += [*own] * weapon.count
    return Counter(map(weapon_key, names))


@by_identity(4096)
def _with_keywords(
    force: Force, buffs: tuple[Effect, ...], question: _Question
) -> tuple[Force, tuple[Effect, ...]]:
    def model_of(model: Model, unit: Unit) -> Model:
        grants = (effect for effect in model.abilities + buffs if effect.keyword)
        held = question.effects(grants, [(model, unit)])
        gained = (effect.keyword for effect in held if effect.kind.played_as(question.edition))
        return replace(model, keywords=model.keywords.union(gained))

    units = tuple(replace(u, models=tuple(model_of(m, u) for m in u.models)) for u in force.units)
    return force if units == force.units else replace(force, units=units), buffs


@by_identity(4096)
def _settled(
    force: Force, buffs: tuple[Effect, ...], question: _Question
) -> tuple[Force, tuple[Effect, ...]]:
    everyone = [(model, unit) for unit in force.units for model in unit.models]
    # One that is read first and holds for only some models becomes an ability of those.
    uneven = [
        effect
        for effect in buffs
        if question.is_read_first(effect)
        and len({question.failed(effect, [holder]) is None for holder in everyone}) > 1
    ]
    buffs = question.effects((effect for effect in buffs if effect not in uneven), everyone)

    def weapon_of(weapon: Weapon, model: Model, unit: Unit) -> Weapon:
        profiles = (
            replace(profile, abilities=question.effects(profile.abilities, [(model, unit)]))
            for profile in weapon.profiles
        )
        return replace(weapon, profiles=tuple(profiles))

    def model_of(model: Model, unit: Unit) -> Model:
        given = (effect for effect in uneven if not question.failed(effect, [(model, unit)]))
        return replace(
            model,
            abilities=question.effects((*model.abilities, *given), [(model, unit)]),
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
