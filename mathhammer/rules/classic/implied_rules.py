"""The rules that a model has without their being written on it, and those that do nothing here."""

from collections.abc import Container, Iterable, Sequence

from msgspec.structs import replace

from mathhammer.model.conditions import Circumstance, Condition
from mathhammer.model.effects import Effect, EffectKind
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force, Model
from mathhammer.model.vocabulary import classic as words
from mathhammer.results.remarks import Reason
from mathhammer.rules.classic.edition_rules import ClassicRules
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.fighting import with_models
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup

_OF_THE_BODY = (words.ARMOURBANE, words.POWER_WEAPON)  # a monster's claws have them, not its guns
_IN_MELEE = (Condition.of(Circumstance.MELEE),)
_GRENADES = {
    words.ASSAULT_GRENADES: ("assault grenade", "frag grenade", "plasma grenade"),
    words.DEFENSIVE_GRENADES: ("defensive grenade", "photon grenade"),
}


def by_type(book: ClassicRules, model: Model) -> tuple[Effect, ...]:
    return tuple(
        Effect(
            kind,
            f"{kind.spelled('')} ({keyword})",
            conditions=_IN_MELEE if kind in _OF_THE_BODY else (),
        )
        for keyword, rules in book.unit_types.items()
        if model.keywords.issuperset(keyword.split(", "))
        for kind in rules
    )


def strikes_blows(model: Model) -> bool:
    """Says whether it fights back, and so can be locked in combat."""
    return not model.armour or not model.keywords.isdisjoint(("walker", "chariot"))


def guns_of(models: Sequence[Model]) -> tuple[int, ...]:
    """Finds the guns of an artillery unit: its toughest [artillery] models, if it has others."""
    artillery = {at: m.toughness for at, m in enumerate(models) if "artillery" in m.keywords}
    toughest = max(filter(None, artillery.values()), default=0)
    guns = tuple(at for at, toughness in artillery.items() if toughness == toughest)
    return guns if guns and crew_of(models, guns) else ()


def crew_of(models: Sequence[Model], guns: Container[int]) -> tuple[int, ...]:
    joined = ["independent character" in model.keywords for model in models]
    return tuple(at for at, is_guest in enumerate(joined) if not (is_guest or at in guns))


def of_line(
    book: ClassicRules, scenario: Scenario, line: WeaponGroup, fallen: Container[int]
) -> tuple[Effect, ...]:
    """`fallen` has the places of the unit's models that are dead."""
    everyone = scenario.attacker.units[line.unit].models
    comrades = [model for at, model in enumerate(everyone) if at not in fallen]
    shared = (effect for model in comrades for effect in given_to_all(book, model))
    held = (*line.abilities, *by_type(book, line.bearer), *shared)
    lapsed = lapsed_grants(everyone, comrades)
    return tuple(effect for effect in held if effect not in lapsed) if lapsed else held


def given_to_all(book: ClassicRules, model: Model) -> list[Effect]:
    return [effect for effect in _its_own(model) if effect.kind in book.unit_wide]


def lapsed_grants(everyone: Iterable[Model], standing: Iterable[Model]) -> set[Effect]:
    granted = {grant for model in everyone for grant in model.grants}
    return granted and granted - {grant for model in standing for grant in model.grants}


def _its_own(model: Model) -> tuple[Effect, ...]:
    """A stat line keeps its offensive rules on its weapon."""
    return model.abilities if model.is_named else model.abilities + model.weapon_abilities


def is_wielded(scenario: Scenario, kind: EffectKind) -> bool:
    """Whether the rule is written anywhere on the attacker."""
    written = (a for m in scenario.attacker.models for a in m.abilities + m.weapon_abilities)
    return any(effect.kind is kind for effect in (*scenario.buffs, *written))


def granting(line: WeaponGroup, effect: Effect) -> WeaponGroup:
    """On the weapon, so that lines with and without it stay apart."""
    abilities = (*line.profile.abilities, effect)
    return replace(line, profile=replace(line.profile, abilities=abilities))


def in_mode(line: WeaponGroup, mode: str, *rules: EffectKind) -> WeaponGroup:
    """Names a variant of the line, which has these rules as well."""
    for kind in rules:
        line = granting(line, Effect(kind, kind.phrase))
    mode = ", ".join(filter(None, (line.profile.mode, mode)))
    return replace(line, profile=replace(line.profile, mode=mode))


def with_grenades(force: Force, kind: EffectKind) -> Force:
    """A model that lists such a grenade among its weapons has the rule."""
    effect = Effect(kind, kind.phrase)
    models = [
        replace(model, abilities=(*model.abilities, effect))
        if any(name.lower().removesuffix("s") in _GRENADES[kind] for name in model.armoury)
        else model
        for model in force.models
    ]
    return force if models == list(force.models) else with_models(force, models)


def any_of(
    abilities: ActiveAbilities, *rules: EffectKind, only_if: bool = True, otherwise: Reason = ""
) -> bool:
    """Rules with one effect: all that are there count as applied."""
    held = [abilities.has(kind, only_if, otherwise) for kind in rules]
    return any(held)


def skip_all(abilities: ActiveAbilities, why: Reason, *rules: EffectKind) -> None:
    for kind in rules:
        abilities.skip(kind, why)


def best_roll(abilities: ActiveAbilities, kind: EffectKind, bare: int) -> int | None:
    """For a rule that may be written with its roll or without."""
    return min((effect.number or bare for effect in abilities.every(kind)), default=None)


def name_idle_rules(scenario: Scenario, ledger: Ledger) -> None:
    models = (*scenario.attacker.models, *scenario.target.models)
    written = [a for m in models for a in m.abilities] + [
        a for m in models for a in m.weapon_abilities
    ]
    for effect in (*written, *scenario.buffs, *scenario.target_buffs):
        if why := words.IDLE.get(effect.kind):
            ledger.pass_over(effect, why)
