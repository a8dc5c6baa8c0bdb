"""What became of each side's named rules: applied, there to be switched on, or neither."""

from collections.abc import Hashable, Iterator, Sequence, Set

from mathhammer.memo import Table, by_identity, same
from mathhammer.model.conditions import (
    MELEE_REACH,
    Circumstance,
    Condition,
    Facts,
    Subject,
    weapon_key,
)
from mathhammer.model.effects import Effect, Role, Scope, Trait, names_of
from mathhammer.model.named_rules import Rule, RuleInPlay
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force
from mathhammer.model.vocabulary import modern as words
from mathhammer.results.remarks import About, Remark, RuleStatus, Status
from mathhammer.rules.army.switching import needs_room
from mathhammer.rules.common.phases import phases
from mathhammer.rules.common.settling import is_made_up_so
from mathhammer.rules.common.setup import with_brackets_read

# What the two sides are settles these. No option or switch can change them.
_SETTLED = (Subject.KEYWORD, Subject.OWN_KEYWORD, Subject.OWN_UNIT_KEYWORD, Subject.WEAPON)
_OF_THE_CORE_RULES = {"character", "monster", "titanic", "towering", "vehicle"}
_PHASES = {Circumstance.RANGED, Circumstance.MELEE}
# These differ from one attack to the next, so that a rule may yet hold.
_BY_ATTACK = (
    *(Circumstance.STRONGER, Circumstance.WEAKER, Circumstance.PSYCHIC, Circumstance.MORTAL),
    *(Circumstance.CRITICAL_HIT, Circumstance.CRITICAL_WOUND, Circumstance.ALLOCATED),
)


_WAITING: Table[Hashable, tuple[Force, list[RuleStatus]]] = Table(4096)


def rule_statuses(scenario: Scenario, applied: Set[Effect], *, fight: bool) -> Iterator[RuleStatus]:
    scenario = with_brackets_read(scenario)
    for side, force in ((Role.ATTACKER, scenario.attacker), (Role.TARGET, scenario.target)):
        for rule, status in zip(force.rules, _unless_applied(scenario, side, fight), strict=True):
            if any(
                (e in applied or _is_called_on(e, force, scenario))
                and _has_a_part(e, side, scenario, fight)
                for e in rule.active
            ):
                needs = status.needs
                if needs and any(needs in e.conditions and e in applied for e in rule.active):
                    needs = None
                status = RuleStatus(rule.rule, side, Status.APPLIED, needs, status.waiting)
            yield status


def _is_called_on(effect: Effect, force: Force, scenario: Scenario) -> bool:
    """Says whether the question has a use for a granted keyword, or for room for another mode."""
    if effect.kind is words.ONE_MORE_MODE:
        return needs_room(force, effect)
    if not effect.keyword:
        return False
    asked = [each for other in scenario.effects for each in other.conditions]
    asked += (each for rule, active, _ in force.rules if active for each in rule.users)
    named = {term.word for condition in asked for term in condition.terms}
    return effect.keyword in named | _OF_THE_CORE_RULES


def remarks_on_rules(
    scenario: Scenario,
    statuses: Sequence[RuleStatus],
    said: Sequence[Remark],
    taken: Sequence[Rule],
) -> Iterator[Remark]:
    """Names the modes that were `taken` for a player, and each rule that was asked for in vain."""
    for own, status in zip(scenario.attacker.rules + scenario.target.rules, statuses, strict=True):
        if not (own.active and own.active[0].is_switched_on):
            continue
        rule, is_applied = own.rule, status.status is Status.APPLIED
        if rule in taken and is_applied:
            yield Remark(About.CHOICE, rule.family, f"is taken as {rule.mode or rule.name}")
        elif not (is_applied or rule in taken):
            whys = (r.reason for r in said if r.about is About.ABILITY and r.owner == rule.name)
            yield Remark(About.OMISSION, rule.name, next(whys, None) or _why_idle(own, status.side))


def _why_idle(rule: RuleInPlay, side: Role) -> str:
    """Gives the reason for a rule whose effects no attack has looked at."""
    effect = rule.active[0]
    if effect.scope is not Scope.ENEMY and effect.kind.role not in (side, Role.EITHER):
        return f"it serves the {effect.kind.role.value}"
    return effect.kind.idle


def _unless_applied(scenario: Scenario, side: Role, fight: bool) -> list[RuleStatus]:
    """Gives what each of a side's rules is if it was not applied. Few facts of the enemy count."""
    own = scenario.attacker if side is Role.ATTACKER else scenario.target
    if not own.rules:
        return []
    enemy, words = (
        scenario.target if side is Role.ATTACKER else scenario.attacker,
        _words_asked(own),
    )
    # Whoever attacks brings the phases and the weapons, and in a fight both sides do.
    in_melee = (False, True) if fight else phases(scenario)
    armed = _weapon_names(enemy, in_melee) & words if fight or side is Role.TARGET else None
    question = same(scenario.situation), scenario.buffs, in_melee
    key = id(own), side, fight, *question, _keywords(enemy) & words, armed
    if (known := _WAITING.get(key)) is None:
        statuses = list(map(_Perspective(scenario, side, fight).status, own.rules))
        known = _WAITING.keep(key, (own, statuses))
    return known[1]


@by_identity(4096)
def _words_asked(force: Force) -> frozenset[str]:
    effects = (effect for rule in force.rules for effect in rule.active + rule.waiting)
    words = {term.word for effect in effects for each in effect.conditions for term in each.terms}
    return frozenset((*words, *map(weapon_key, words)))


@by_identity(4096)
def _weapon_names(force: Force, in_melee: tuple[bool, ...]) -> frozenset[str]:
    weapons = (weapon for model in force.models for weapon in model.weapons)
    profiles = (p for weapon in weapons for p in weapon.profiles if p.melee in in_melee)
    return frozenset(name for profile in profiles for name in profile.answers_to)


def _has_a_part(effect: Effect, side: Role, scenario: Scenario, fight: bool) -> bool:
    """Some effects are obeyed whether or not the question turns on them."""
    situation, role = scenario.situation, effect.kind.role
    # In a mirror match, the other side's copy is equal to it.
    if not fight and role is not Role.EITHER and (role is side) == (effect.scope is Scope.ENEMY):
        return False
    if effect.kind in (words.WOUNDS, words.SET_WOUNDS):
        return fight or (side is Role.TARGET) != (effect.scope is Scope.ENEMY)
    needed = {words.ASSAULT: situation.advanced, words.PISTOL: situation.engaged}
    return needed.get(effect.kind, True)


class _Perspective:
    """The question as one side sees it, with no regard to single models and weapons."""

    def __init__(self, scenario: Scenario, side: Role, fight: bool) -> None:
        self._scenario, self._side, self._fight = scenario, side, fight
        situation = scenario.situation
        in_melee = (
            (True, *[False] * (situation.shoot or situation.overwatch))
            if fight
            else phases(scenario)
        )
        self._in_melee, self._shoots = in_melee, False in in_melee
        forces = scenario.attacker, scenario.target
        own, enemy = forces if side is Role.ATTACKER else forces[::-1]
        self._own = own
        armed = (_weapon_names(force, in_melee) for force in forces[: 1 + fight])
        kinds = (Circumstance.MELEE if melee else Circumstance.RANGED for melee in in_melee)
        self._facts = Facts(
            situation.circumstances.union(kinds),
            _keywords(enemy),
            _keywords(own),
            _keywords(own),
            weapon=frozenset().union(*armed),
            range=situation.range if self._shoots else MELEE_REACH,
        )

    def status(self, rule: RuleInPlay) -> RuleStatus:
        """Gives the status of a rule that was not applied."""
        if not rule.rule.effects:
            return RuleStatus(rule.rule, self._side, Status.NOT_READ)
        given = {effect.text for effect in rule.active}
        if waiting := tuple(
            effect
            for effect in dict.fromkeys(rule.waiting)
            if self._could_count(effect) and not self._is_for_too_few(effect, rule.rule)
        ):
            more = tuple(effect for effect in waiting if effect.text not in given)
            return RuleStatus(rule.rule, self._side, Status.AVAILABLE, waiting=more)
        for effect in filter(self._could_count, rule.active):
            if wanted := next(filter(self._is_wanting, effect.conditions), None):
                return RuleStatus(rule.rule, self._side, Status.AVAILABLE, wanted)
        return RuleStatus(rule.rule, self._side, Status.IDLE)

    def _could_count(self, effect: Effect) -> bool:
        kind, is_inflicted = effect.kind, effect.scope is Scope.ENEMY
        if not _has_a_part(effect, self._side, self._scenario, self._fight):
            return False
        if not self._fight and Trait.FIGHTS in kind.traits:
            return False
        if Trait.SHOOTING in kind.traits and not self._shoots:
            return False
        if kind.role is Role.ATTACKER and not is_inflicted and self._lacks_the_weapon(effect):
            return False
        return not any(self._cannot_hold(each, is_inflicted) for each in effect.conditions)

    def _lacks_the_weapon(self, effect: Effect) -> bool:
        """Says whether it is only for weapons with an ability that none of those in use has."""
        wanted = [
            {term.word for term in each.terms}
            for each in effect.conditions
            if not each.negated and all(t.subject is Subject.WEAPON_ABILITY for t in each.terms)
        ]
        if not wanted:
            return False
        models, scenario = self._own.models, self._scenario
        profiles = (p for model in models for weapon in model.weapons for p in weapon.profiles)
        held = [e for p in profiles if p.melee in self._in_melee for e in p.abilities]
        held += (e for model in models for e in model.abilities if e.kind.role is Role.ATTACKER)
        kinds = {each.kind for each in (*held, *scenario.buffs)}
        kinds |= {words.BORROWED} if words.FIRING_DECK in kinds else set()
        names = {name for kind in kinds for name in names_of(kind)}
        return any(map(names.isdisjoint, wanted))

    def _is_for_too_few(self, effect: Effect, rule: Rule) -> bool:
        """Says whether every model needs it, and only a part of each unit would have it."""
        if effect.scope is not Scope.BEARER or Trait.WHOLE_UNIT not in effect.kind.traits:
            return False
        has = [[rule in model.rules for model in unit.models] for unit in self._own.units]
        return any(map(any, has)) and not any(map(all, has))

    def _cannot_hold(self, condition: Condition, is_inflicted: bool) -> bool:
        terms = condition.terms
        if condition.is_about_make_up and not is_inflicted:
            models, units = self._own.models, self._own.units
            has_it = any(is_made_up_so(term, models, units) for term in terms)
            return has_it == condition.negated and not (
                has_it and terms[0].subject is Subject.CARRIES
            )
        if all(term.subject is Subject.CIRCUMSTANCE and term.word in _PHASES for term in terms):
            return not condition.holds(self._facts)
        if is_inflicted or not all(term.subject in _SETTLED for term in terms):
            return False
        if all(term.subject is Subject.OWN_KEYWORD for term in terms):
            each = (Facts(own_keywords=model.keywords) for model in self._own.models)
            return not any(map(condition.holds, each))
        # Where only some of its models or weapons are named, the others may meet a negation.
        is_sure = not condition.negated or terms[0].subject in (
            Subject.KEYWORD,
            Subject.OWN_UNIT_KEYWORD,
        )
        return is_sure and not condition.holds(self._facts)

    def _is_wanting(self, condition: Condition) -> bool:
        """Says whether it fails only for want of an option, or of a unit's having been hurt."""
        term = condition.terms[0]
        is_open = term.subject is Subject.WITHIN or (
            term.subject is Subject.CIRCUMSTANCE
            and term.word not in (*_BY_ATTACK, Circumstance.LED)
        )
        return is_open and not (condition.negated or condition.holds(self._facts))


@by_identity(4096)
def _keywords(force: Force) -> frozenset[str]:
    return frozenset().union(*(model.keywords for model in force.models))
