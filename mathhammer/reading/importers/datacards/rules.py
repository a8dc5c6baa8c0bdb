"""Gives each rule its effects: those that it had while its text is unchanged, or else new ones."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.model.armies import Codex, Datasheet, Detachment, Faction
from mathhammer.model.conditions import Condition, Subject, weapon_key
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect, Scope, Source
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.model.units import Weapon
from mathhammer.model.vocabulary.modern import GAINS_KEYWORD
from mathhammer.reading.importers.rules_text import Lexicon, read_rule_text
from mathhammer.reading.importers.rules_text.cleaning import lines_of
from mathhammer.reading.matching import bare_name, nearest, stem, words
from mathhammer.reading.notation.effects import read_ability
from mathhammer.reading.text import key

Owner = Datasheet | Detachment | Faction


class Card(NamedTuple):
    """The text of one rule."""

    name: str
    text: str
    origin: Origin = Origin.DATASHEET
    mode: str = ""  # its own name, if it is one of several that the rule chooses among
    is_read: bool = True  # otherwise it has effects only if a review gave it some
    bearer: str = ""  # the only model that has it


class Entry(NamedTuple):
    """What one name brings: a rule for each of its modes, and any weapons."""

    rules: tuple[Rule, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    bearers: frozenset[str] = frozenset()  # the only models that have it; none means every model

    @property
    def is_read(self) -> bool:
        return bool(self.weapons) or any(rule.effects for rule in self.rules)


class Settled(NamedTuple):
    """The rules of one datasheet, detachment or faction."""

    entries: dict[str, Entry]  # by family
    digests: dict[str, str]
    unchecked: list[str]  # kept, though no digest says that their text is the same
    lost: list[str]  # had effects, and are not read now that their text has changed


def family(name: str) -> str:
    """What a rule's name shares with those of its modes, however it is spelt."""
    return stem(name.partition(" (")[0])


def digest(texts: Iterable[str]) -> str:
    """Changes with the words and figures, but not with case, spacing, punctuation or marks."""
    said = (re.sub(r"[^\w+-]|(?<=[^\W\d])-|-(?!\d)", "", "".join(lines_of(t))) for t in texts)
    return hashlib.sha256("|".join(said).casefold().encode("utf-8", "replace")).hexdigest()[:10]


def digest_of(cards: Iterable[Card]) -> str:
    return digest(sorted({f"{_limit(c)} {bare_name(c.mode)} {c.text}" for c in cards}))


class RuleBook:
    """Knows the effects that `codices` give each text. The first to have read a text decides."""

    def __init__(self, edition: Edition, codices: Sequence[Codex], keywords: Iterable[str]) -> None:
        self.edition = edition
        self.lexicon = Lexicon(lambda: chain(keywords, *map(_keywords_in, codices)))
        self._known: dict[tuple[str, str, str], Entry] = {}  # by family, digest and owner
        for codex in codices:
            owners: list[Owner] = [codex.faction, *codex.datasheets, *codex.detachments]
            for owner in owners:
                entries = entries_of(owner)
                for name, text in owner.digests.items():
                    self._learn(family(name), text, owner.name, entries.get(family(name), Entry()))

    def settle(
        self,
        name: str,
        cards: Iterable[Card],
        old: Owner | None,
        weapons: Iterable[Weapon],
        models: Sequence[str] = (),
    ) -> Settled:
        """Gives effects to one owner's cards, which may speak of these weapons and models."""
        arms = {
            weapon_key(f"{w.name} {mode}".strip())
            for w in weapons
            for mode in ("", *(p.mode for p in w.profiles))
        }
        had = entries_of(old) if old else {}
        checked = set(map(family, old.digests if old else ()))
        groups: dict[str, list[Card]] = {}
        for card in dict.fromkeys(cards):
            groups.setdefault(family(card.name), []).append(card)
        settled = Settled({}, {}, [], [])
        for kin, group in groups.items():
            # Effects that came from another source may be under a name that is spelt otherwise.
            others = (other for other in had if other not in groups and other not in checked)
            before = had.get(kin) or had.get(nearest(kin, others) or "", Entry())
            if not any(card.text for card in group):  # a core ability, whose name says it all
                is_kept = kin in had and before.is_read
                settled.entries[kin] = (
                    before if is_kept else _read(group, arms, models, self.lexicon)
                )
                continue
            title = bare_name(group[0].name)
            text = digest_of(group)
            known = self._known.get((kin, text, stem(name))) or self._known.get((kin, text, ""))
            fits = all(names & arms for names in _weapons_named(before))
            if kin not in checked and before.is_read and fits:
                settled.unchecked.extend([title] if before != known else [])
                entry = before
            elif known:
                entry = known
            else:
                entry = _read_again(before, group, arms, models, self.lexicon)
                settled.lost.extend([title] if before.is_read and not entry.is_read else [])
            settled.entries[kin], settled.digests[title] = entry, text
        return settled

    def _learn(self, kin: str, text: str, owner: str, entry: Entry) -> None:
        """Effects that name no model and no weapon serve any owner of the same text."""
        is_general = not entry.bearers and not _weapons_named(entry)
        for whose in (stem(owner), "") if is_general else (stem(owner),):
            first = self._known.get((kin, text, whose))
            if self._suits(entry) and (not first or (first.rules and not first.is_read)):
                self._known[kin, text, whose] = entry

    def _suits(self, entry: Entry) -> bool:
        """Effects that were reviewed for another edition may use a phrase that this one lacks."""
        effects = [effect for rule in entry.rules for effect in rule.effects]
        return all(
            self.edition in e.kind.meanings and not e.misspelt_for(self.edition) for e in effects
        )


def entries_of(owner: Owner) -> dict[str, Entry]:
    rules, weapons, bearers = list(owner.rules), {}, {}
    if isinstance(owner, Detachment):
        rules += (*owner.stratagems, *(rule for e in owner.enhancements for rule in e.rules))
        weapons = {family(each.name): each.weapons for each in owner.enhancements}
    elif isinstance(owner, Datasheet):
        weapons = {family(gear.name): gear.weapons for gear in owner.wargear}
        kinds = owner.unit.kinds
        for rule in rules:
            if rule.origin is not Origin.WARGEAR and not all(rule in k.rules for k in kinds):
                bearers[family(rule.name)] = frozenset(k.name for k in kinds if rule in k.rules)
    return {
        kin: Entry(
            tuple(rule for rule in rules if family(rule.name) == kin),
            weapons.get(kin, ()),
            bearers.get(kin, frozenset()),
        )
        for kin in (*(family(rule.name) for rule in rules), *weapons)
    }


def _keywords_in(codex: Codex) -> Iterator[str]:
    """Yields those that its models have, and those that its rules grant."""
    yield from (w for sheet in codex.datasheets for kind in sheet.unit.kinds for w in kind.keywords)
    owners: list[Owner] = [codex.faction, *codex.datasheets, *codex.detachments]
    rules = (rule for o in owners for entry in entries_of(o).values() for rule in entry.rules)
    yield from (e.keyword for rule in rules for e in rule.effects if e.kind is GAINS_KEYWORD)


def _limit(card: Card) -> str:
    """A codex sheet says in a rule's name how often it can be used."""
    return "".join(re.findall(r"(?i)\(((?:once|twice) per[^()]*)\)", card.name))


def _weapons_named(entry: Entry) -> list[set[str]]:
    """Lists, for each condition that names weapons, the weapons that would satisfy it."""
    conditions = (c for rule in entry.rules for effect in rule.effects for c in effect.conditions)
    named = (
        {weapon_key(t.word) for t in c.terms if t.subject is Subject.WEAPON} for c in conditions
    )
    return list(filter(None, named))


def _read_again(
    before: Entry, cards: Sequence[Card], arms: set[str], models: Sequence[str], lexicon: Lexicon
) -> Entry:
    """A rule keeps its spelling. If it had effects, it is named as not read sooner than dropped."""
    if before.rules and key(name := before.rules[0].family) == key(bare_name(cards[0].name)):
        cards = [
            card._replace(name=card.name.replace(bare_name(card.name), name)) for card in cards
        ]
    entry = _read(cards, arms, models, lexicon)._replace(weapons=before.weapons)
    if not entry.rules and any(rule.effects for rule in before.rules):
        return entry._replace(rules=(Rule(bare_name(cards[0].name), origin=cards[0].origin),))
    return entry


def _read(cards: Sequence[Card], arms: set[str], models: Sequence[str], lexicon: Lexicon) -> Entry:
    read = (rule for card in cards if card.is_read for rule in _rules_on(card, lexicon))
    found = {(rule.origin, key(rule.name)): rule for rule in read}
    rules = [replace(r, effects=tuple(_armed(e, arms) for e in r.effects)) for r in found.values()]
    # A rule that holds "while this unit contains" one of its models is that model's rule.
    for model in models if models[1:] and len(rules) == 1 else ():
        effects = [_needing(effect, model) for effect in rules[0].effects]
        if effects and all(effects):
            return Entry(
                (replace(rules[0], effects=tuple(filter(None, effects))),), (), frozenset([model])
            )
    return Entry(tuple(rules), (), frozenset(card.bearer for card in cards if card.bearer))


def _rules_on(card: Card, lexicon: Lexicon) -> tuple[Rule, ...]:
    if not card.mode:
        return read_rule_text(card.name, card.text, card.origin, lexicon)
    # One of several modes is off until it is chosen, just as a rule for once a turn is.
    rules = read_rule_text(
        f"{bare_name(card.mode)} (once per turn)", card.text, card.origin, lexicon
    )
    name = f"{bare_name(card.name)} ({bare_name(card.mode)})"
    effects = tuple(replace(e, source=Source(rule=name)) for r in rules for e in r.effects)
    return (Rule(name, effects if len(rules) == 1 else ()),) if rules else ()


def _needing(effect: Effect, model: str) -> Effect | None:
    """Returns the effect without its condition on that model, if it has one."""

    def names_it(condition: Condition) -> bool:
        term, *others = condition.terms
        is_own = term.subject in (Subject.OWN_UNIT_KEYWORD, Subject.INCLUDES)
        return is_own and not others and not condition.negated and words(term.word) == words(model)

    found = next(filter(names_it, effect.conditions), None)
    if not found or effect.scope not in (Scope.UNIT, Scope.LEADING):
        return None
    return _rewritten(effect, found, None)


def _armed(effect: Effect, arms: set[str]) -> Effect:
    """Keeps, of the names that the text may have meant, those that some weapon has."""
    for condition in effect.conditions:
        terms = condition.terms
        kept = [t for t in terms if t.subject is not Subject.WEAPON or weapon_key(t.word) in arms]
        if 0 < len(kept) < len(terms):
            effect = _rewritten(effect, condition, condition._replace(terms=tuple(kept)))
    return effect


def _rewritten(effect: Effect, old: Condition, new: Condition | None) -> Effect:
    phrase, _, conditions = effect.text.partition(": ")
    parts = (str(new or "") if part == str(old) else part for part in conditions.split(" and "))
    text = ": ".join(filter(None, (phrase, " and ".join(filter(None, parts)))))
    return replace(read_ability(text, ""), scope=effect.scope, source=effect.source)
