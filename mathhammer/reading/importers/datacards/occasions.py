"""Gives a stratagem's effects an `if` for what its card needs and a question cannot show."""

import re

from msgspec.structs import replace

from mathhammer.model.effects import Effect, Role, Scope
from mathhammer.model.named_rules import Rule
from mathhammer.reading.importers.datacards.files import Record
from mathhammer.reading.importers.rules_text.cleaning import lines_of
from mathhammer.reading.notation.effects import read_ability

# The first that fits decides. Its words are those that other rules have for the same state.
_OCCASIONS = {
    r"disembarked from": "it disembarked",
    r"(?:was|were) set up|arrived from|made an ingress move": "it has just arrived",
    r"destroyed by|was just destroyed|enemy unit destroys": "the target destroyed a friendly unit",
    r"destroys an? |has just destroyed": "it has destroyed a unit",
    r"within your army's hallowed ground": "it is on hallowed ground",
    r"within your army's (power matrix|flow of magic|shadow of chaos)": "it is in the {}",
    r"on your defensive line": "it is on the defensive line",
    r"within range of (?:an|one or more) objective": "it is on an objective",
    r'within \d+" of (?!that|it\b)[^.,]{0,60}\b(psyker|character) (?:unit|model)': "a {} is near",
    r"(?:that is|friendly) (righteous|hidden|entrenched)\b": "it is {}",
    r"affected by [^.]{0,60}\border\b": "it has an order",
    r"cannot [^.]{0,40} first or second battle round": "it is round three or later",
    r"cannot [^.]{0,40} fourth or fifth battle round": "it is round one to three",
    r"your shooting phase, [^.]{0,120} has shot|has just shot": "the target was hit earlier",
}


def on_its_occasion(rule: Rule, card: Record) -> Rule:
    """Adds the `if` to what helps an attack, if any of the card's headings calls for one."""
    parts = (card.text(part) for part in ("when", "target", "restrictions"))
    said = " ".join(line for part in parts for line in lines_of(part)).lower()
    for pattern, words in _OCCASIONS.items():
        if found := re.search(pattern, said):
            needed = words.format(*found.groups())
            return replace(rule, effects=tuple(_given(e, needed) for e in rule.effects))
    return rule


def _given(effect: Effect, words: str) -> Effect:
    """An effect has one `if` at most, which runs to the end of its text."""
    ifs = [each for each in effect.conditions if each.is_unknowable]
    helps_an_attack = effect.kind.role is Role.ATTACKER and effect.scope is not Scope.ENEMY
    # A "non-if" would deny the new words too.
    if not helps_an_attack or words in effect.text or any(each.negated for each in ifs):
        return effect
    joint = " and " if ifs else " and if " if effect.conditions else ": if "
    made = read_ability(effect.text + joint + words, "")
    return replace(made, scope=effect.scope, source=effect.source)
