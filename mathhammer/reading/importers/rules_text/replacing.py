"""What "instead" comes to, since effects can only be added to one another."""

import re
from dataclasses import replace

from mathhammer.reading.importers.rules_text.clauses import NotReadError
from mathhammer.reading.importers.rules_text.phrasing import split_modifier
from mathhammer.reading.importers.rules_text.scene import Draft


def in_place_of(earlier: list[Draft], later: list[Draft]) -> list[Draft]:
    """The better of two re-rolls or figures wins anyway. Modifiers add up, so give the rest."""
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
    if later and not (replaces_any and drafts):
        raise NotReadError("it does not simply better what it replaces")
    return drafts


def _family(phrase: str) -> str:
    return re.sub(r" of 1$| ?[-+]?d?\d+\+? ?", "", phrase)


def _implies(later: Draft, earlier: Draft) -> bool:
    holds = set(earlier.conditions) <= set(later.conditions) or not split_modifier(later.phrase)
    return holds and later.scope is earlier.scope
