"""What "instead" comes to, since effects can only be added to one another."""

import re

from msgspec.structs import replace

from mathhammer.reading.importers.rules_text.clauses import NotReadError
from mathhammer.reading.importers.rules_text.phrasing import split_modifier
from mathhammer.reading.importers.rules_text.scene import Draft

_RESTORING = ("regain", "heal", "revive")


def in_place_of(earlier: list[Draft], later: list[Draft]) -> list[Draft]:
    """Returns all the drafts, with the later ones standing in for their like among the earlier.

    The better of two re-rolls or figures wins anyway. Modifiers add up, so the later adds the rest.
    """
    if any(draft.phrase.startswith(_RESTORING) for draft in later):
        return _either(earlier, later)
    drafts, replaces_any = [], False
    for draft in later:
        rivals = [old for old in earlier if _family(old.phrase) == _family(draft.phrase)]
        if any(not _implies(draft, old) for old in rivals):
            raise NotReadError("it replaces something that may not hold")
        replaces_any |= bool(rivals)
        if modifier := split_modifier(draft.phrase):
            had = sum(found[0] for old in rivals if (found := split_modifier(old.phrase)))
            if modifier[0] != had:
                drafts.append(replace(draft, phrase=f"{modifier[0] - had:+} {modifier[1]}"))
        elif draft.phrase not in [old.phrase for old in rivals]:
            drafts.append(draft)
    if later and not (replaces_any and (drafts or later[0].phrase == "assault")):
        raise NotReadError("it does not simply better what it replaces")
    return earlier + drafts


def _either(earlier: list[Draft], later: list[Draft]) -> list[Draft]:
    """What is restored adds up too, but in dice, so the earlier must be ruled out."""
    if len(earlier) != 1 or len(later) != 1 or earlier[0].unknowns != later[0].unknowns:
        raise NotReadError("which amount is restored?")
    (old,), (new,) = earlier, later
    added = [each for each in new.conditions if each not in old.conditions]
    if len(added) != 1 or added[0].startswith("non-"):
        raise NotReadError("which amount is restored?")
    return [replace(old, conditions=(*old.conditions, f"non-{added[0]}")), new]


def _family(phrase: str) -> str:
    return re.sub(r" of 1$| ?[-+]?d?\d+\+? ?", "", phrase)


def _implies(later: Draft, earlier: Draft) -> bool:
    holds = set(earlier.conditions) <= set(later.conditions) or not split_modifier(later.phrase)
    return holds and later.scope is earlier.scope
