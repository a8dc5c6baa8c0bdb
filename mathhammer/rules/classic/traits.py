"""The rules that a model has without their being written on it, and those that do nothing here."""

from dataclasses import replace

from mathhammer.model.abilities import Ability, Circumstance, Condition, Rule
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import classic as words
from mathhammer.rules.arms import Line
from mathhammer.rules.classic.book import Book
from mathhammer.rules.ledger import InPlay, Ledger

_OF_THE_BODY = (words.ARMOURBANE, words.POWER_WEAPON)  # a monster's claws have them, not its guns
_IN_MELEE = (Condition((Circumstance.MELEE,)),)


def by_type(book: Book, model: Model) -> tuple[Ability, ...]:
    return tuple(
        Ability(
            rule,
            f"{rule.spelled('')} ({keyword})",
            conditions=_IN_MELEE if rule in _OF_THE_BODY else (),
        )
        for keyword, rules in book.unit_types.items()
        if model.keywords.issuperset(keyword.split(", "))
        for rule in rules
    )


def strikes_blows(model: Model) -> bool:
    return not model.armour or not model.keywords.isdisjoint(("walker", "chariot"))


def of_line(book: Book, scenario: Scenario, line: Line) -> tuple[Ability, ...]:
    comrades = scenario.attacker.units[line.unit].models
    shared = (a for model in comrades for a in _its_own(model) if a.rule in book.unit_wide)
    return (*line.abilities, *by_type(book, line.bearer), *shared)


def _its_own(model: Model) -> tuple[Ability, ...]:
    """A stat line keeps its offensive rules on its weapon."""
    return model.abilities if model.is_named else model.abilities + model.weapon_abilities


def granting(line: Line, ability: Ability) -> Line:
    """On the weapon, so that lines with and without it stay apart."""
    abilities = (*line.profile.abilities, ability)
    return replace(line, profile=replace(line.profile, abilities=abilities))


def any_of(abilities: InPlay, *rules: Rule, only_if: bool = True, otherwise: str = "") -> bool:
    """Rules with one effect: all that are there count as applied."""
    held = [abilities.has(rule, only_if, otherwise) for rule in rules]
    return any(held)


def skip_all(abilities: InPlay, why: str, *rules: Rule) -> None:
    for rule in rules:
        abilities.skip(rule, why)


def best_roll(abilities: InPlay, rule: Rule, bare: int) -> int | None:
    """For a rule that may be written with its roll or without."""
    return min((ability.number or bare for ability in abilities.every(rule)), default=None)


def name_idle_rules(book: Book, scenario: Scenario, ledger: Ledger) -> None:
    models = (*scenario.attacker.models, *scenario.target.models)
    written = [a for m in models for a in m.abilities] + [
        a for m in models for a in m.weapon_abilities
    ]
    for ability in (*written, *scenario.buffs, *scenario.target_buffs):
        if why := words.IDLE.get(ability.rule):
            ledger.pass_over(ability, why)
    for keyword, why in book.unmodelled.items():
        if any(keyword in model.keywords for model in scenario.target.models):
            ledger.omit(keyword, why)
