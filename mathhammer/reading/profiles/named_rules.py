"""The entries under "rules:", in a profile file or a table of effects."""

from typing import Any

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.effects import Effect, Scope, Source
from mathhammer.model.named_rules import Chooser, Origin, Rule
from mathhammer.model.vocabulary.modern import UNMODELLED
from mathhammer.reading.notation import quantities
from mathhammer.reading.notation.conditions import read_conditions
from mathhammer.reading.profiles.mappings import abilities_in, keys_of
from mathhammer.reading.text import key, plain, tidy
from mathhammer.reading.yaml_tree import Node, Pairs, Problems

RULE_KEYS = keys_of(
    {}, "source", "cp", "detachment", "for", "at_once", "free_choice", "turn", *Scope
)


def read_rules(named: Node | None, scope: Scope, problems: Problems) -> tuple[Rule, ...]:
    """`scope` is that of a rule that is written as a plain list of effects."""
    entries = problems.named(named, "rules") if named else ()
    return tuple(read_rule(name, node, scope, problems) for name, _, node in entries)


def read_rule(name: str, node: Node, scope: Scope, problems: Problems) -> Rule:
    # YAML reads the lone phrase "lethal hits: vehicle" as a mapping too.
    pairs = node.value.pairs if isinstance(node.value, Pairs) else []
    if not any(key(str(heading.value)) in RULE_KEYS for heading, _ in pairs):
        return Rule(name, _effects(name, node, scope, problems))
    fields = problems.keyed(node, name, RULE_KEYS)
    rule = Rule(name, sum((_effects(name, fields.get(s), s, problems) for s in Scope), ()))
    for field, value in fields.items():
        if field not in tuple(Scope) and not value.is_empty:
            with problems.at(value, f"{name}: {field}"):
                rule = _with_detail(rule, field, value.text(field))
    return rule


def weapon_rules(named: Node | None, weapon: str, problems: Problems) -> list[Effect]:
    """A weapon's rules are its abilities. One without effects is kept, to be reported."""
    return [
        effect
        for rule in read_rules(named, Scope.BEARER, problems)
        for effect in rule.effects or [Effect(UNMODELLED, rule.name, source=Source(weapon))]
    ]


def rule_as_data(rule: Rule, scope: Scope) -> Any:
    """What `read_rule` reads back as the same rule."""
    phrases = {str(s): [e.text for e in rule.effects if e.scope is s] for s in Scope}
    fields = {
        "source": None if rule.origin is Origin.DATASHEET else str(rule.origin),
        "cp": rule.cp,
        "detachment": rule.detachment,
        "for": " and ".join(map(str, rule.users)),
        "at_once": rule.at_once if rule.at_once > 1 else None,
        "free_choice": rule.free_choice and str(rule.free_choice),
        "turn": "opponents" if rule.opponents_turn else None,
        **phrases,
    }
    data = {name: value for name, value in fields.items() if value or value == 0}
    return phrases[scope] if data.keys() <= {scope} else data


def _effects(
    name: str, listed: Node | None, scope: Scope, problems: Problems
) -> tuple[Effect, ...]:
    effects = abilities_in(listed, name, problems)
    return tuple(replace(effect, scope=scope, source=Source(rule=name)) for effect in effects)


def _with_detail(rule: Rule, field: str, text: str) -> Rule:
    match field:
        case "cp":
            return replace(rule, cp=quantities.whole(plain(text), 0))
        case "at_once":
            return replace(rule, at_once=quantities.whole(plain(text), 1))
        case "free_choice":
            if key(text) not in tuple(Chooser):
                raise InputError(f"{quoted(text)} cannot choose. Use {' or '.join(Chooser)}.")
            return replace(rule, free_choice=Chooser(key(text)))
        case "turn":
            if key(text) != "opponents":
                raise InputError(f"{quoted(text)} is not known. Write opponents, or leave it out.")
            return replace(rule, opponents_turn=True)
        case "detachment":
            return replace(rule, detachment=tidy(text))
        case "for":
            return replace(rule, users=read_conditions([plain(text).lower()], lambda _: False))
    if key(text) not in tuple(Origin):
        cure = suggestion(text, Origin, f"Use one of {', '.join(Origin)}.")
        raise InputError(f"unknown source {quoted(text)}. {cure}")
    return replace(rule, origin=Origin(key(text)))
