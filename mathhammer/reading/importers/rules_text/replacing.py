"""What "instead" comes to, since effects can only be added to one another."""

import re
from itertools import chain

from msgspec.structs import replace

from mathhammer.reading.importers.rules_text.clauses import NotReadError
from mathhammer.reading.importers.rules_text.phrasing import split_modifier
from mathhammer.reading.importers.rules_text.scene import Draft
from mathhammer.reading.importers.rules_text.unknowns import STEADY

_RESTORING = ("regain", "heal", "revive")  # these add up too, but in dice
_WEAPONS = re.compile(r"(?:non-)?(?:ranged|melee|weapon )")


def in_place_of(earlier: list[Draft], later: list[Draft], last: list[Draft]) -> list[Draft]:
    """Returns all the drafts, with the later ones standing in for their like among the earlier.

    If they have no like, they stand in for `last`, the drafts of the change before them.
    """
    if not later:
        return earlier
    families = {_family(draft.phrase) for draft in later}
    rivals = [old for old in earlier if _family(old.phrase) in families]
    if rivals and (more := _bettering(rivals, later)) is not None:
        return earlier + more
    rivals = rivals or [old for old in earlier if old in last]
    if not rivals:
        raise NotReadError("what does it replace?")
    kept = (ruled_out(old, later) if old in rivals else [old] for old in earlier)
    return [*chain.from_iterable(kept), *later]


def ruled_out(old: Draft, later: list[Draft]) -> list[Draft]:
    """Returns `old` for the cases in which the later drafts do not hold."""
    is_elsewhere = any(_WEAPONS.match(c) and c not in later[0].conditions for c in old.conditions)
    known = [
        condition
        for condition in later[0].conditions
        if condition not in (*old.conditions, STEADY)
        and all(condition in draft.conditions for draft in later)
        and not (is_elsewhere and _WEAPONS.match(condition))
    ]
    unless = tuple(each for each in later[0].unknowns if each not in old.unknowns)
    if old.unless or not (known or unless):
        raise NotReadError("when does it give way?")
    kept = [
        replace(old, conditions=(*old.conditions, *known[:at], _denied(condition)))
        for at, condition in enumerate(known)
    ]
    return kept + [replace(old, conditions=(*old.conditions, *known), unless=unless)] * bool(unless)


def _denied(condition: str) -> str:
    return condition[4:] if condition.startswith("non-") else f"non-{condition}"


def _bettering(earlier: list[Draft], later: list[Draft]) -> list[Draft] | None:
    """Returns what must be added, if the earlier drafts can stay as they are.

    The better of two re-rolls or figures wins anyway. Modifiers add up, so the later adds the rest.
    """
    drafts = []
    for draft in later:
        rivals = [old for old in earlier if _family(old.phrase) == _family(draft.phrase)]
        if draft.phrase.startswith(_RESTORING) or not all(_implies(draft, old) for old in rivals):
            return None
        if modifier := split_modifier(draft.phrase):
            had = sum(found[0] for old in rivals if (found := split_modifier(old.phrase)))
            if modifier[0] != had:
                drafts.append(replace(draft, phrase=f"{modifier[0] - had:+} {modifier[1]}"))
        elif draft.phrase not in [old.phrase for old in rivals]:
            drafts.append(draft)
    if not drafts and later[0].phrase != "assault":
        raise NotReadError("it is no different from what it replaces")
    return drafts


def _family(phrase: str) -> str:
    return re.sub(r"s? of 1$| ?[-+]?\d?d?\d+\+? ?|s$", "", phrase.lower())


def _implies(later: Draft, earlier: Draft) -> bool:
    holds = set(earlier.conditions) <= set(later.conditions) or not split_modifier(later.phrase)
    return holds and later.scope is earlier.scope
