"""Settles which named rules are on, and gives their effects to the models that they cover."""

from collections.abc import Collection, Iterable, Sequence, Set
from itertools import combinations, permutations

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.conditions import Circumstance, Condition, Facts, Subject
from mathhammer.model.effects import Effect, Scope
from mathhammer.model.named_rules import Chooser, Origin, Rule, RuleInPlay
from mathhammer.model.units import Force, Unit
from mathhammer.model.vocabulary.modern import ONE_MORE_MODE
from mathhammer.rules.army.sharing import FOR_OTHERS

COMMAND_REROLL = "Command Re-roll"
MARKED = "the target is marked"  # the `if` of a rule that picks out one enemy

_OF_A_UNIT = (Origin.DATASHEET, Origin.WARGEAR, Origin.ENHANCEMENT)
# Each of these speaks of its own rule alone, wherever else the same words stand.
_OF_ONE_RULE = ("chosen", "used", "rolled", "it is on", "it is cast", MARKED)


class Switches(Struct, frozen=True):
    on: Sequence[Sequence[Rule]]  # by unit. They need not be its own.
    off: Collection[str] = ()  # names
    only_those_on: bool = False


class OpenChoice(Struct, frozen=True):
    """A rule whose mode is free to be chosen, and has not been."""

    family: str
    unit: int | None  # that chooses for itself, or None if the whole army does
    modes: tuple[Rule, ...]

    @property
    def ways(self) -> list[tuple[Rule, ...]]:
        """Lists the ways to choose as many of the modes as can be on together."""
        most = min(len(self.modes), max(mode.at_once for mode in self.modes))
        return list(combinations(self.modes, most))


def rules_of(unit: Unit) -> list[Rule]:
    """Returns its own, and those of its army that it can use."""
    own = dict.fromkeys(rule for model in unit.models for rule in model.rules)
    names = {rule.name for rule in own}
    return [*own, *(r for r in unit.army_rules if r.name not in names and not why_unable(unit, r))]


def why_unable(unit: Unit, rule: Rule) -> str | None:
    if not rule.users:
        return None
    gained = gained_keywords(unit).difference(effect.keyword for effect in rule.effects)
    return why_not_for(rule.users, unit.keywords | gained)


def gained_keywords(unit: Unit) -> frozenset[str]:
    """Returns those that its own rules and its army's always give it."""
    standing = (r for r in unit.army_rules if r.origin in (Origin.ARMY, Origin.DETACHMENT))
    given = (e for r in standing for e in r.effects if e.keyword and _is_for(r, unit))
    own = (effect for model in unit.models for effect in model.written_effects)
    return frozenset(e.keyword for e in (*own, *given) if e.keyword and not e.conditions)


def _is_for(rule: Rule, unit: Unit) -> bool:
    return not why_not_for(rule.users, unit.keywords)


def why_not_for(users: Iterable[Condition], own: frozenset[str]) -> str | None:
    """Says which of the conditions on a rule's users a unit with these keywords fails."""
    facts = Facts(keywords=own)
    if unmet := next((each for each in users if not each.holds(facts)), None):
        keywords = " or ".join(map(str, unmet.terms))
        return (
            f"it is not for {keywords} units"
            if unmet.negated
            else f"it needs the {keywords} keyword"
        )
    return None


def switched(force: Force, switches: Switches) -> Force:
    units: list[Unit] = []
    in_play: list[RuleInPlay] = []
    used: set[str] = set()
    for unit, named in zip(force.units, switches.on, strict=True):
        # A stratagem is for one unit. The one die of a Command Re-roll may go to any of them.
        on = [rule for rule in named if rule.name not in used]
        used |= {r.name for r in on if r.origin is Origin.STRATAGEM and r.name != COMMAND_REROLL}
        granted = _taken_as_true(on)
        own = [
            _in_play(unit, rule, rule in on, switches, granted)
            for rule in dict.fromkeys((*rules_of(unit), *on))
        ]
        _check_modes(on, [effect for rule in own for effect in rule.active])
        unit = _with_effects(unit, own) if own else unit
        units.append(replace(unit, open_modes=modes) if (modes := _open(own, switches)) else unit)
        in_play += own
    _check_modes([r for named in switches.on for r in named if r.free_choice is Chooser.ARMY])
    return _with_rules(force, units, in_play) if in_play else force


def open_choices(force: Force) -> list[OpenChoice]:
    found: dict[tuple[str, int | None], dict[Rule, None]] = {}
    for at, unit in enumerate(force.units):
        for mode in unit.open_modes:
            whose = at if mode.free_choice is Chooser.UNIT else None
            found.setdefault((mode.family, whose), {})[mode] = None
    return [OpenChoice(*choice, tuple(modes)) for choice, modes in found.items()]


def with_choice(force: Force, choice: OpenChoice, modes: Sequence[Rule]) -> Force:
    """Returns a force whose rules are settled, with that choice made too."""
    units, in_play = list(force.units), list(force.rules)
    for at, unit in enumerate(units):
        if choice.unit in (at, None):
            own = [_in_play(unit, m, True, Switches(())) for m in modes if m in unit.open_modes]
            own += _set_off(unit, force.rules, _taken_as_true([each.rule for each in own]))
            rest = tuple(each for each in unit.open_modes if each.family != choice.family)
            units[at] = replace(_with_effects(unit, own), open_modes=rest)
            in_play += own
    return _with_rules(force, units, in_play)


def _set_off(unit: Unit, rules: Sequence[RuleInPlay], true: Set[Condition]) -> list[RuleInPlay]:
    """Returns the effects of a unit's other rules that waited only for what is now `true`."""
    found = []
    for rule, _, waiting in rules if true else ():
        freed = {_given(effect, true) for effect in waiting}.difference(waiting)
        if freed and rule in rules_of(unit):
            active = _in_play(unit, rule, False, Switches(()), true).active
            found.append(RuleInPlay(rule, tuple(filter(freed.__contains__, active))))
    return found


def _open(rules: Sequence[RuleInPlay], switches: Switches) -> tuple[Rule, ...]:
    """Returns the free modes of the rules that the question has left to the player."""
    free = [each.rule for each in rules if each.rule.free_choice and each.waiting]
    if switches.only_those_on or not free:
        return ()
    named = (rule for on in switches.on for rule in on if rule.mode or rule.free_choice)
    armies = {rule.family for rule in named} & {r.family for r in free if r.free_choice == "army"}
    made = armies | {each.rule.family for each in rules if each.rule.mode and not each.waiting}
    # An Order does not stack with itself, so a unit does not give itself one that it was given.
    given = {_gist(r) for r, active, _ in rules if active and r.mode and r.origin is Origin.ARMY}
    return tuple(rule for rule in free if rule.family not in made and _gist(rule) not in given)


def _gist(rule: Rule) -> frozenset[str]:
    """Returns each of its phrases with only the first condition, which names the attacks."""
    return frozenset(effect.text.partition(" and ")[0] for effect in rule.effects)


def _check_modes(on: Sequence[Rule], active: Sequence[Effect] = ()) -> None:
    """Raises if too many modes of a rule are on. Those that only add to a plain rule are free."""
    families: dict[tuple[str, str], dict[Rule, None]] = {}
    for rule in (rule for rule in on if rule.effects):
        families.setdefault((rule.family, rule.detachment), {})[rule] = None
    for (family, _), rules in families.items():
        has_plain = any(not rule.mode for rule in rules)
        modes = [rule for rule in rules if rule.mode and (not has_plain or _is_chosen(rule))]
        more = sum(_allows_one_more(effect, family) for effect in active)
        if len(modes) > (most := max(rule.at_once for rule in rules) + more):
            raise InputError(
                f"{family} can have {most} of its modes at a time, so "
                f"{' and '.join(rule.mode for rule in modes)} cannot all be on."
            )
        for low, high in permutations(modes, 2):
            if high.mode.startswith(f"{low.mode} on "):
                raise InputError(f"{high.name} takes the place of {low.mode}. Name one of them.")


def needs_room(force: Force, effect: Effect) -> bool:
    """Says whether more modes are on than could be without this `one more mode`."""
    on = [r for r, active, _ in force.rules if active and _allows_one_more(effect, r.family)]
    return len(on) > max((rule.at_once for rule in on), default=0)


def _allows_one_more(effect: Effect, family: str) -> bool:
    return effect.kind is ONE_MORE_MODE and effect.text.endswith(f" of {family.casefold()}")


def _is_chosen(mode: Rule) -> bool:
    return any(str(each) == "if chosen" for e in mode.effects for each in e.conditions)


def _with_rules(force: Force, units: Sequence[Unit], in_play: Sequence[RuleInPlay]) -> Force:
    inflicts = (e for rule in in_play for e in rule.active if e.scope is Scope.ENEMY)
    return replace(
        force, units=tuple(units), rules=_merged(in_play), inflicts=tuple(dict.fromkeys(inflicts))
    )


def _taken_as_true(on: Iterable[Rule]) -> frozenset[Condition]:
    """Returns the `if`s of the army rules that are on, which then hold for every rule."""
    effects = (effect for rule in on if rule.origin is Origin.ARMY for effect in rule.effects)
    return frozenset(each for effect in effects for each in effect.conditions if _is_shared(each))


def _is_shared(condition: Condition) -> bool:
    """Says whether it is an `if` that cannot be known, and that means the same in every rule."""
    is_an_if = condition.is_unknowable and not condition.negated
    return is_an_if and condition.terms[0].word not in _OF_ONE_RULE


def sure_effects(rule: Rule, force: Force) -> tuple[Effect, ...]:
    """Returns those that a unit gets by using the rule, with no `if` that is out of its hands.

    What the rules that are switched on take as true is true.
    """
    on = (own.rule for own in force.rules if own.active and own.active[0].is_switched_on)
    true = {each for own in on for effect in own.effects for each in effect.conditions}
    return tuple(
        effect
        for effect in rule.effects
        if all(each in true for each in effect.conditions if _is_shared(each))
    )


def _in_play(
    unit: Unit, rule: Rule, is_on: bool, switches: Switches, true: Set[Condition] = frozenset()
) -> RuleInPlay:
    effects = [e for e in rule.effects if unit.is_led or e.scope is not Scope.LEADING]
    is_another_s = (
        rule in unit.army_rules and rule.origin in _OF_A_UNIT and not _bearers(unit, rule)
    )
    if is_another_s:
        effects = [effect for effect in effects if effect.scope in FOR_OTHERS]
    # An aura that covers its own unit already is not lent to it as well.
    own = {effect.text for effect in effects if effect.scope is Scope.UNIT}
    effects = [e for e in effects if e.scope is not Scope.FRIENDLY or e.text not in own]
    if rule.name in switches.off:
        return RuleInPlay(rule)
    if is_on:
        return RuleInPlay(rule, tuple(replace(effect, is_switched_on=True) for effect in effects))
    held_back = (switches.only_those_on and not _is_core(rule)) or rule.origin is Origin.STRATAGEM
    if held_back or is_another_s:
        return RuleInPlay(rule, waiting=tuple(effects))
    if true and not (rule.mode and rule.origin is Origin.ARMY):  # its other modes stay off
        false = {each._replace(negated=True) for each in true}
        effects = [_given(e, true) for e in effects if false.isdisjoint(e.conditions)]
    waiting = tuple(filter(needs_a_switch, effects))
    return RuleInPlay(rule, tuple(e for e in effects if e not in waiting), waiting)


def _given(effect: Effect, true: Set[Condition]) -> Effect:
    """Drops the conditions that are known to hold."""
    rest = tuple(each for each in effect.conditions if each not in true)
    return effect if rest == effect.conditions else replace(effect, conditions=rest)


def _is_core(rule: Rule) -> bool:
    """Says whether a rule is named for its effect, as Feel No Pain 5+ is, and so is a figure."""
    names = {effect.text.partition(":")[0].casefold() for effect in rule.effects}
    return rule.origin is Origin.DATASHEET and rule.name.casefold() in {*names, "invulnerable save"}


def needs_a_switch(effect: Effect) -> bool:
    unknowable = any(each.is_unknowable and not each.negated for each in effect.conditions)
    # The question says how far this unit is from its enemy, so an aura with a range is settled.
    has_range = any(
        c.terms[0].subject is Subject.WITHIN and not c.negated for c in effect.conditions
    )
    return (
        unknowable
        or effect.scope is Scope.FRIENDLY
        or (effect.scope is Scope.ENEMY and not has_range)
    )


def is_for_phase(effect: Effect, melee: bool) -> bool:
    """Says whether its conditions let it act in that phase."""
    phase = Facts().given(Circumstance.MELEE if melee else Circumstance.RANGED)
    return all(each.holds(phase) for each in effect.conditions if each.is_about_the_phase)


def _bearers(unit: Unit, rule: Rule) -> list[int]:
    return [at for at, model in enumerate(unit.models) if rule in model.rules]


def _with_effects(unit: Unit, rules: Sequence[RuleInPlay]) -> Unit:
    everyone = range(len(unit.models))
    members = [at for at in everyone if not unit.models[at].is_apart]
    abilities: list[dict[Effect, None]] = [{} for _ in everyone]
    grants: list[list[Effect]] = [[] for _ in everyone]
    for rule, active, _ in (rule for rule in rules if rule.active):
        bearers = _bearers(unit, rule)
        for effect in (effect for effect in active if effect.scope is not Scope.ENEMY):
            for at in bearers if bearers and effect.scope is Scope.BEARER else members:
                abilities[at][effect] = None
            for at in bearers if effect.scope is not Scope.BEARER else ():
                grants[at].append(effect)
    models = (
        replace(model, abilities=(*model.abilities, *own), grants=(*model.grants, *granted))
        for model, own, granted in zip(unit.models, abilities, grants, strict=True)
    )
    return replace(unit, models=tuple(models))


def _merged(rules: Iterable[RuleInPlay]) -> tuple[RuleInPlay, ...]:
    """Makes one rule of the side from a rule that several units have."""
    merged: dict[Rule, RuleInPlay] = {}
    for rule, active, waiting in rules:
        before = merged.get(rule, RuleInPlay(rule))
        merged[rule] = RuleInPlay(rule, before.active + active, before.waiting + waiting)
    return tuple(merged.values())
