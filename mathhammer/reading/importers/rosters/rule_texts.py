"""Rules from the text that a roster carries. The pack serves for one that is known, or not read."""

import re
from collections.abc import Iterable, Iterator, Set
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.armies import Datasheet
from mathhammer.model.effects import Scope, Source
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.reading.importers.datacards.rules import Card, digest_of
from mathhammer.reading.importers.rosters.tree import Branch
from mathhammer.reading.importers.rules_text import Lexicon, read_rule_text
from mathhammer.reading.matching import bare_name, stem
from mathhammer.reading.naming import clean
from mathhammer.reading.notation.effects import read_ability
from mathhammer.reading.packs.catalogue import Catalogue

_CORE = re.compile(
    r"(?:stealth|fights first|feel no pain [2-6]\+|deadly demise [d\d]\S*|firing deck \d+"
    r'|lone operative(?: \d+"?)?)(?: \(.*\))?',
    re.IGNORECASE,
)
# Core rules about setting up and moving, whose text mentions attacks only in passing.
_BESIDE_THE_ATTACK = re.compile(
    r"attached unit|deep strike|firing deck|hover|infiltrators|leader"
    r"|scouts ?\d*\W*|support|supreme commander|transport",
    re.IGNORECASE,
)
_read = cache(read_rule_text)  # every unit repeats its army's rule


class RuleTexts(Struct, frozen=True):
    """Reads the rules' texts of one force of a roster."""

    catalogue: Catalogue
    faction: str
    shared: Set[str] = frozenset()  # the names of the rules that are the army's, not one unit's

    def is_shared(self, name: str) -> bool:
        return name in self.shared

    def sheet(self, unit: str) -> Datasheet | None:
        """Returns the faction's datasheet of that name, or else another's, as for an ally."""
        others = map(
            self.catalogue.sheet, self.catalogue.without_copies(self.catalogue.named(unit))
        )
        return self.catalogue.sheet_of(self.faction, unit) or next(others, None)

    def of_rule(self, rule: Branch, origin: Origin, unit: str = "") -> tuple[Rule, ...]:
        return (
            ()
            if is_glossary(rule.name)
            else self.read(rule.name, rule["description"], origin, unit)
        )

    def read(self, name: str, text: str, origin: Origin, unit: str = "") -> tuple[Rule, ...]:
        if _BESIDE_THE_ATTACK.fullmatch(name):
            return ()
        rules = self._of_the_same_text(name, text, unit) or _read(
            clean(name), text, origin, _lexicon(self.catalogue, self.faction)
        )
        if rules and not any(rule.effects for rule in rules):
            rules = self.in_pack(name, unit) or rules
        return tuple(_tidied(replace(rule, origin=origin)) for rule in rules)

    def _of_the_same_text(self, name: str, text: str, unit: str) -> tuple[Rule, ...]:
        """The datasheet's effects serve if they were made from this very text."""
        sheet = self.catalogue.sheet_of(self.faction, unit) if unit else None
        if not sheet or digest_of([Card(name, text)]) not in sheet.digests.values():
            return ()
        return tuple(rule for rule in sheet.rules if is_called(rule, name))

    def stated(
        self, name: str, phrases: Iterable[str], origin: Origin, for_unit: bool
    ) -> tuple[Rule, ...]:
        scope = Scope.UNIT if for_unit else Scope.BEARER
        effects = tuple(replace(read_ability(phrase, ""), scope=scope) for phrase in phrases)
        return (_tidied(Rule(name, effects, origin)),)

    def in_pack(self, name: str, unit: str) -> tuple[Rule, ...]:
        def sources() -> Iterator[Iterable[Rule]]:
            sheet = self.catalogue.sheet_of(self.faction, unit) if unit else None
            yield sheet.rules if sheet else ()
            yield self.catalogue.army_rules(self.faction)
            enhancement = self.catalogue.enhancement(self.faction, name)
            yield enhancement.rules if enhancement else ()

        found = (tuple(r for r in own if r.effects and is_called(r, name)) for own in sources())
        return next(filter(None, found), ())


@cache
def _lexicon(catalogue: Catalogue, faction: str) -> Lexicon | None:
    """Gives none for a faction that the pack lacks, whose keywords cannot be known."""
    own = [each for shelf in catalogue.lineage(faction) for each in shelf.datasheets]

    def keywords() -> Iterator[str]:
        for each in catalogue.listings:
            yield from (each.name, *each.faction_keywords)
        for sheet in map(catalogue.sheet, own):
            yield from (word for kind in sheet.unit.kinds for word in kind.keywords)

    return Lexicon(keywords) if own else None


def is_called(rule: Rule, name: str) -> bool:
    """Whether it is that rule, or one of its modes."""
    return stem(rule.family) == stem(bare_name(name))


def is_core(name: str) -> bool:
    return _CORE.fullmatch(name) is not None


def is_glossary(name: str) -> bool:
    """A builder attaches the text of each ability that a unit's weapons or rules mention."""
    for phrase in (name, f"{name} 1", f"{name} 5+", f"{name}fly 4+"):
        try:
            read_ability(phrase, "")
        except InputError:
            continue
        return True
    return False


def on_choosing(rule: Rule) -> Rule:
    """Makes every effect of the rule wait to be switched on."""
    effects = []
    for effect in rule.effects:
        if not any(condition.is_unknowable for condition in effect.conditions):
            chosen = read_ability(f"{effect.text}: if chosen", "")
            effect = replace(chosen, scope=effect.scope, source=effect.source)
        effects.append(effect)
    return replace(rule, effects=tuple(effects))


def _tidied(rule: Rule) -> Rule:
    """Puts a rule in the form that it would have if it were read back from a profile file."""
    source = Source(rule=clean(rule.name))
    effects = sorted(rule.effects, key=lambda effect: list(Scope).index(effect.scope))
    return replace(
        rule, name=source.rule, effects=tuple(replace(e, source=source) for e in effects)
    )
