"""Drafts as rules. One switch takes one `if` as true, so a second unknown makes a mode."""

from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.effects import Effect, Scope, Source
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.reading.importers.rules_text.clauses import NotReadError
from mathhammer.reading.importers.rules_text.scene import Draft
from mathhammer.reading.importers.rules_text.unknowns import (
    MARKED,
    STEADY,
    USED,
    VAGUE,
    Unknown,
    as_mode,
)
from mathhammer.reading.notation.effects import read_ability

_CHOSEN = Unknown("chosen")


def rules_of(blank: Rule, modes: list[tuple[str, list[Draft]]]) -> tuple[Rule, ...]:
    """`blank` has all of the rule but its effects."""
    shared = [draft for draft in modes[0][1] if all(draft in drafts for _, drafts in modes)]
    rules = _by_switch(blank, shared)
    for name, drafts in modes:
        if own := [_chosen(draft) for draft in drafts if draft not in shared]:
            name = name or own[0].phrase.capitalize()
            rules += _by_switch(replace(blank, name=f"{blank.name} ({name})"), own)
    if not rules:
        raise NotReadError("it seems to change something, but what?")
    if len({rule.name for rule in rules}) < len(rules):
        raise NotReadError("two parts that cannot be told apart")
    return tuple(rules)


def _chosen(draft: Draft) -> Draft:
    return replace(draft, unknowns=(_CHOSEN, *(each for each in draft.unknowns if each != USED)))


def _by_switch(blank: Rule, drafts: list[Draft]) -> list[Rule]:
    def needs(draft: Draft) -> frozenset[Unknown]:
        return frozenset(draft.unknowns) - {MARKED} | ({USED} if _is_off(draft, blank) else set())

    first = min(filter(None, map(needs, drafts)), key=len, default=frozenset())
    parts: dict[frozenset[Unknown], list[Draft]] = {first: []}
    for draft in drafts:
        parts.setdefault(needs(draft) or first, []).append(draft)
    rules = []
    for unknowns, own in parts.items():
        name = blank.name
        if extra := sorted(unknowns - first - {USED}) or sorted(unknowns - first):
            name = f"{name[:-1]} and " if name.endswith(")") else f"{name} ("
            name += f"{as_mode(extra)})"
        if first:  # the one switch is taken, and nobody is Battle-shocked
            own[:] = (
                replace(d, conditions=tuple(filter(STEADY.__ne__, d.conditions))) for d in own
            )
        effects = tuple(dict.fromkeys(_effect(draft, blank, name) for draft in own))
        rules += [replace(blank, name=name, effects=effects)] * bool(effects)
    return rules


def _is_off(draft: Draft, rule: Rule) -> bool:
    """Whether it waits for a switch even without an `if`."""
    return rule.origin is Origin.STRATAGEM or draft.scope in (Scope.FRIENDLY, Scope.ENEMY)


def _effect(draft: Draft, rule: Rule, name: str) -> Effect:
    unknowns = [each.words for each in draft.unknowns if each not in (USED, _CHOSEN)]
    unknowns = [words for words in unknowns if words != VAGUE] or unknowns
    if not unknowns and not _is_off(draft, rule):
        unknowns = [each.words for each in draft.unknowns[:1]]
    conditions = sorted(draft.conditions, key=lambda c: (c == STEADY, c not in ("ranged", "melee")))
    conditions += [f"if {' and '.join(dict.fromkeys(unknowns))}"] * bool(unknowns)
    text = ": ".join(filter(None, (draft.phrase, " and ".join(conditions))))
    try:
        effect = read_ability(text, "")
    except InputError as error:
        raise NotReadError(str(error)) from None
    if not effect.kind.meanings.keys() & {"10e", "11e"} or any(sign in text for sign in ",;"):
        raise NotReadError(f"no phrase: {text}")
    return replace(effect, scope=draft.scope, source=Source(rule=name))
