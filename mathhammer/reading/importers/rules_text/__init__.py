"""A strict reader of rules text. Whatever bears on an attack is read in full, or not at all."""

import re

from msgspec.structs import replace

from mathhammer.model.conditions import Condition
from mathhammer.model.effects import Scope, Source
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.reading.importers.rules_text.clauses import NotReadError
from mathhammer.reading.importers.rules_text.cleaning import lines_of
from mathhammer.reading.importers.rules_text.keywords import Lexicon
from mathhammer.reading.importers.rules_text.relevance import is_relevant
from mathhammer.reading.matching import bare_name
from mathhammer.reading.notation.effects import read_ability

__all__ = ["Lexicon", "bare_name", "enhancement_users", "is_weapon_keyword", "read_rule_text"]

LONGEST_TEXT = 6_000  # characters, once the marks are gone

# A roster spells out the core rules too, but their names say it all.
_CORE = re.compile(
    r"stealth|fights first|feel no pain [2-6]\+|deadly demise (?:[23]?d[36](?:\+[1-9])?|[1-9])"
    r'|firing deck [1-9]\d?|lone operative(?: [1-9]\d?"?)?'
)
_OF_WEAPONS = re.compile(
    r"(?:anti-[a-z/ -]{0,30}|assault|blast|cleave|close-quarters|conversion|devastating wounds"
    r"|extra attacks|hazardous|heavy|ignores cover|indirect fire|lance|leader|lethal hits|melta"
    r"|one shot|pistol|precision|psychic|rapid fire|sustained hits|torrent|twin-linked)[ d\d+x]*"
)


def read_rule_text(
    name: str, text: str, origin: Origin = Origin.DATASHEET, lexicon: Lexicon | None = None
) -> tuple[Rule, ...]:
    """Reads a rule's text into rules with effects.

    A text that cannot touch an attack, a defence or a fight's order gives no rule. One that could,
    but is not read, gives one rule without effects. A choice gives a rule for each mode. A
    stratagem's text has its headings: "WHEN: ... TARGET: ... EFFECT: ...". A word that is not in
    `lexicon` is never taken for a keyword.
    """
    blank = Rule(bare_name(name), origin=origin)
    title, lines = blank.name.lower(), lines_of(text)
    if origin is Origin.DATASHEET:
        if _OF_WEAPONS.fullmatch(title):
            return ()
        if re.fullmatch(r"damaged [1-9]\d?", title):
            return (_with_phrase(replace(blank, name="Damaged"), title),)
        if _CORE.fullmatch(title):
            return (blank,) if name.endswith(" only)") else (_with_phrase(blank, title),)
        if title == "invulnerable save" and re.fullmatch(r"[2-6]\+", "".join(lines)):
            return (_with_phrase(blank, f"invulnerable {lines[0]}"),)
    if not is_relevant(lines):
        return ()
    if sum(map(len, lines)) > LONGEST_TEXT:
        return (blank,)
    from mathhammer.reading.importers.rules_text.whole_rules import read_lines

    try:
        rules = read_lines(blank, name, lines, lexicon)
    except NotReadError:
        return (blank,)
    return tuple(map(_kept_to_itself, rules)) if title == "invulnerable save" else rules


def is_weapon_keyword(phrase: str) -> bool:
    """Whether a datasheet could print this phrase beside a weapon."""
    return bool(_OF_WEAPONS.fullmatch(phrase.lower().partition(":")[0]))


def enhancement_users(text: str) -> tuple[Condition, ...]:
    """Reads who can take an enhancement from its first sentence. None are given if it cannot."""
    from mathhammer.reading.importers.rules_text.headings import enhancement_parts

    try:
        return enhancement_parts(lines_of(text[:LONGEST_TEXT]) or [""], None)[1]
    except NotReadError:
        return ()


def _with_phrase(rule: Rule, phrase: str) -> Rule:
    effect = replace(read_ability(phrase, ""), source=Source(rule=rule.name))
    return replace(rule, effects=(effect,))


def _kept_to_itself(rule: Rule) -> Rule:
    """A datasheet's own save is not shared with a leader, though it speaks of "this unit"."""
    effects = (replace(e, scope=Scope.BEARER) if e.scope is Scope.UNIT else e for e in rule.effects)
    return replace(rule, effects=tuple(effects))
