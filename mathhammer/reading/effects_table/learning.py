"""Reads Game Datacards files into a table of effects."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from mathhammer.errors import InputError
from mathhammer.model.conditions import Condition, Subject, weapon_key
from mathhammer.model.effects import Effect, Scope, Source
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.reading.effects_table.datacards import (
    Card,
    Datacards,
    Sheet,
    datacard_files,
    read_datacards,
)
from mathhammer.reading.effects_table.entries import Detachment, UnitRules, Wargear, family, stem
from mathhammer.reading.effects_table.writing import Faction, table_text
from mathhammer.reading.importers.rules_text import bare_name, read_rule_text
from mathhammer.reading.notation.effects import read_ability

CREDIT = "Game Datacards"


def learn(paths: Sequence[Path]) -> str:
    """The text of one table file, for all the factions in these files and folders."""
    return table_text(learn_factions(paths), CREDIT)


def learn_factions(paths: Sequence[Path]) -> list[Faction]:
    books = list(map(read_datacards, datacard_files(paths)))
    names = [stem(book.faction) for book in books]
    for book in books:
        if names.count(stem(book.faction)) > 1:
            raise InputError(f"two of these files are for {book.faction}. Give only one.")
    return list(map(_faction, books))


def rules_on(card: Card) -> tuple[Rule, ...]:
    if not card.mode:
        rules = read_rule_text(card.name, card.text, card.origin)
        return tuple(replace(rule, cp=card.cp) for rule in rules)
    # One of several modes is off until it is chosen, just as a rule for once a battle is.
    rules = read_rule_text(f"{bare_name(card.mode)} (once per turn)", card.text, card.origin)
    name = f"{bare_name(card.name)} ({bare_name(card.mode)})"
    effects = tuple(replace(e, source=Source(rule=name)) for r in rules for e in r.effects)
    return (Rule(name, effects if len(rules) == 1 else ()),) if rules else ()


def _faction(book: Datacards) -> Faction:
    def rules(origin: Origin, owner: str = "") -> tuple[Rule, ...]:
        own = _rules(c for c in book.cards if c.origin is origin and stem(c.owner) == stem(owner))
        return tuple(replace(r, effects=tuple(_armed(e, arms) for e in r.effects)) for r in own)

    # A profile is named after its weapon, as in "Plasma gun - supercharge".
    profiles = [name for sheet in book.sheets for name in sheet.weapons]
    arms = {weapon_key(name) for full in profiles for name in (full, full.partition(" - ")[0])}
    army = [card for card in book.cards if card.origin is Origin.ARMY]
    listed = {family(name) for sheet in book.sheets for name in sheet.army_rules}
    # These hold only for the units whose datasheets list them.
    personal = [c.name for c in army if family(c.name) in listed and "this ability" in c.text]
    units = {}
    for sheet in book.sheets:
        own = set(map(family, sheet.army_rules))
        without = tuple(bare_name(name) for name in personal if family(name) not in own)
        gear = rules(Origin.WARGEAR, sheet.name)
        unit = _unit(sheet, rules(Origin.DATASHEET, sheet.name), gear)
        units[stem(sheet.name)] = replace(unit, without=without)
    owners = (c.owner for c in book.cards if c.origin in _OF_DETACHMENTS)
    names = {stem(name): name for name in (*owners, *book.detachments)}.values()
    detachments = (Detachment(n, *(rules(origin, n) for origin in _OF_DETACHMENTS)) for n in names)
    return Faction(book.faction, book.date, rules(Origin.ARMY), (*units.values(),), (*detachments,))


_OF_DETACHMENTS = (Origin.DETACHMENT, Origin.STRATAGEM, Origin.ENHANCEMENT)


def _rules(cards: Iterable[Card]) -> tuple[Rule, ...]:
    return tuple({stem(rule.name): rule for card in cards for rule in rules_on(card)}.values())


def _unit(sheet: Sheet, rules: tuple[Rule, ...], gear: tuple[Rule, ...]) -> UnitRules:
    placed = [_placed(rule, sheet.models) for rule in rules]
    items = {family(rule.name): re.sub(r" \(.*", "", rule.name) for rule in gear}
    wargear = {
        name: Wargear(name, tuple(rule for rule in gear if family(rule.name) == item))
        for item, name in items.items()
    }
    models = {rule.name: (model,) for rule, model in placed if model}
    return UnitRules(sheet.name, tuple(rule for rule, _ in placed), models, wargear)


def _placed(rule: Rule, models: Sequence[str]) -> tuple[Rule, str]:
    """A rule that holds "while this unit contains" one of its models is that model's rule."""
    for model in models if models[1:] else ():
        effects = [_needing(effect, model) for effect in rule.effects]
        if effects and all(effects):
            return replace(rule, effects=tuple(filter(None, effects))), model
    return rule, ""


def _needing(effect: Effect, model: str) -> Effect | None:
    """The effect without its condition on that model, if it has one."""

    def names_it(condition: Condition) -> bool:
        term, *others = condition.terms
        is_own = term.subject is Subject.OWN_UNIT_KEYWORD
        return is_own and not others and not condition.negated and stem(term.word) == stem(model)

    found = next(filter(names_it, effect.conditions), None)
    if not found or effect.scope not in (Scope.UNIT, Scope.LEADING):
        return None
    return _rewritten(effect, found, None)


def _armed(effect: Effect, arms: set[str]) -> Effect:
    """Of the names that the text may have meant, only those that some weapon has."""
    for condition in effect.conditions:
        terms = condition.terms
        kept = [t for t in terms if t.subject is not Subject.WEAPON or weapon_key(t.word) in arms]
        if 0 < len(kept) < len(terms):
            effect = _rewritten(effect, condition, condition._replace(terms=tuple(kept)))
    return effect


def _rewritten(effect: Effect, old: Condition, new: Condition | None) -> Effect:
    phrase, _, conditions = effect.text.partition(": ")
    parts = (str(new or "") if words == str(old) else words for words in conditions.split(" and "))
    text = ": ".join(filter(None, (phrase, " and ".join(filter(None, parts)))))
    return replace(read_ability(text, ""), scope=effect.scope, source=effect.source)
