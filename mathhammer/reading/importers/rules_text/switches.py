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
    modes = [case for name, drafts in modes for case in _cases(name, drafts, blank)]
    shared = [draft for draft in modes[0][1] if all(draft in drafts for _, drafts in modes)]
    rules = _by_switch(blank, shared)
    for name, drafts in modes:
        if own := [_chosen(draft) for draft in drafts if draft not in shared]:
            name = name or _name_of(own, shared, modes)
            rules += _by_switch(replace(blank, name=f"{blank.name} ({name})"), own)
    if not rules:
        raise NotReadError("it seems to change something, but what?")
    if len({rule.name for rule in rules}) < len(rules):
        raise NotReadError("two parts that cannot be told apart")
    return tuple(rules)


def _cases(name: str, drafts: list[Draft], blank: Rule) -> list[tuple[str, list[Draft]]]:
    """A draft that gives way is off under the rule's one switch, or else has a mode of its own."""
    cases = {draft.unless for draft in drafts if draft.unless}
    if not cases:
        return [(name, drafts)]
    case = set(cases.pop())
    later = [draft for draft in drafts if case <= set(draft.unknowns)]
    if cases or not later:
        raise NotReadError("it gives way in several cases")
    others = [draft for draft in drafts if draft not in later]
    if not name and not any(draft.unknowns or _is_off(draft, blank) for draft in others):
        denial = f"non-if {_as_if(later[0].unknowns) or USED.words}"
        own = (replace(d, conditions=(*d.conditions, denial)) if d.unless else d for d in drafts)
        return [(name, list(own))]
    names = ("Usual", as_mode(sorted(case - {USED} or case)))
    both = (others, [draft for draft in drafts if not draft.unless])
    return [
        (f"{name} {own}".strip().capitalize(), its) for own, its in zip(names, both, strict=True)
    ]


def _as_if(unknowns: tuple[Unknown, ...]) -> str:
    """Returns the words for these unknowns, leaving out the vague ones if there are better."""
    said = [each.words for each in unknowns if each not in (USED, _CHOSEN)]
    plain = [words for words in said if words != VAGUE]
    return " and ".join(dict.fromkeys(plain or said))


def _name_of(own: list[Draft], shared: list[Draft], modes: list[tuple[str, list[Draft]]]) -> str:
    """Names a mode by its first phrase, or by all of them if another mode starts with the same."""
    phrases = list(dict.fromkeys(draft.phrase for draft in own))
    firsts = [next((d.phrase for d in drafts if d not in shared), "") for _, drafts in modes]
    telling = phrases if firsts.count(phrases[0]) > 1 else phrases[:1]
    name = " and ".join(read_ability(phrase, "").text for phrase in telling)
    return name[0].upper() + name[1:]


def _chosen(draft: Draft) -> Draft:
    return replace(draft, unknowns=(_CHOSEN, *(each for each in draft.unknowns if each != USED)))


def _by_switch(blank: Rule, drafts: list[Draft]) -> list[Rule]:
    def needs(draft: Draft) -> frozenset[Unknown]:
        return frozenset(draft.unknowns) - {MARKED} | ({USED} if _is_off(draft, blank) else set())

    first = min(filter(None, map(needs, drafts)), key=len, default=frozenset())
    parts: dict[frozenset[Unknown], list[Draft]] = {first: []}
    for draft in drafts:
        parts.setdefault(needs(draft) or first, []).append(draft)
    rules: list[Rule] = []
    for unknowns, own in parts.items():
        name = blank.name
        if extra := sorted(unknowns - first - {USED}) or sorted(unknowns - first):
            name = f"{name[:-1]} and " if name.endswith(")") else f"{name} ("
            name += f"{as_mode(extra)})"
            if name in [rule.name for rule in rules]:
                name = f"{name[:-1]} {len(rules)})"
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
    words = _as_if(draft.unknowns)
    if draft.unknowns and words in ("", VAGUE) and not _is_off(draft, rule):
        words = _CHOSEN.words if _CHOSEN in draft.unknowns else words or USED.words
    conditions = sorted(
        draft.conditions, key=lambda c: (c.startswith("non-if "), c not in ("ranged", "melee"))
    )
    conditions += [f"if {words}"] * bool(words)
    text = ": ".join(filter(None, (draft.phrase, " and ".join(conditions))))
    try:
        effect = read_ability(text, "")
    except InputError as error:
        raise NotReadError(str(error)) from None
    if not effect.kind.meanings.keys() & {"10e", "11e"} or any(sign in text for sign in ",;"):
        raise NotReadError(f"no phrase: {text}")
    return replace(effect, scope=draft.scope, source=Source(rule=name))
