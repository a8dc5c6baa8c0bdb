"""Reads a sentence clause by clause, when the grammar cannot take it whole.

A clause that changes no attack is only skimmed. It may be a condition, so what follows it waits
for a switch. Every other clause must still be parsed in full.
"""

import re
from contextlib import suppress

from mathhammer.reading.importers.rules_text.clauses import (
    Clause,
    Gate,
    NotReadError,
    Remark,
    Selection,
    Statement,
)
from mathhammer.reading.importers.rules_text.parsing import parsed
from mathhammer.reading.importers.rules_text.relevance import touches
from mathhammer.reading.importers.rules_text.unknowns import VAGUE, unknown

_MOST_CLAUSES = 14
_MOST_JOINED = 3  # clauses, where a joint was mistaken for the end of one

_CONDITION = (
    r"if|while|when|whenever|unless|provided|each time|until|after|just after|before|during|once"
    r"|twice|at the|in (?:an?|the|your|any|either|each)|on an?|for each \d|otherwise|to do so"
    r"|the (?:first|next) time|instead of|as long as|regardless|irrespective|even (?:if|though)"
)
_SUBJECT = (
    r"you|it|its|they|their|that|those|this|these|your|the|each|every|all|any|an?|one|no|enemy"
    r"|friendly|hits|models?|units?|(?:melee |ranged )?(?:weapons|attacks(?! (?:and|char)))"
)
_ORDER = (
    r"add|subtract|improve|worsen|re-roll|halve|double|change|roll|select|spend|discard|take"
    r"|remove|place|do not|make|gain(?= \d)"
)
_SHARED_VERB = r"ha(?:s|ve)|gains?|can|cannot|must|is|are|does|suffers?"
_GIFT = r"(?:the |an? )?(?:\[|feel no pain|benefit of cover|stealth|[2-6]\+ in|[-+]\d )"
_JOINT = re.compile(
    r"(?i)(,? (?:and|but|then)\b(?:,? (?:then|instead|in addition)\b)?,? |[,:] | - )(?![^\[]*\])"
    rf"(?=(?:{_CONDITION}|{_SUBJECT}|{_ORDER}|{_SHARED_VERB}|adding|subtracting|only)\b"
    rf"|{_GIFT}|(?-i:(?<![A-Z], )(?<![A-Z] and )[A-Z]{3}))"
)
_IS_A_CONDITION = re.compile(rf"(?i)(?:{_CONDITION}|only)\b")
_IS_A_CLAUSE = re.compile(
    rf"(?i)^(?:{_CONDITION}|{_ORDER}|only|in addition|then|instead)\b"
    rf"|\b(?:{_SHARED_VERB}|do|will|becomes?|counts?|makes?|takes?|loses?|remains?|ends?)\b"
)
_LACKS_A_SUBJECT = re.compile(rf"(?i)(?:{_SHARED_VERB})\b")
_LACKS_A_VERB = re.compile(rf"(?i){_GIFT}(?!.* (?:ha(?:s|ve)|can) )")
_PARENTHESIS = re.compile(r" ?\((?!excluding|to a m)([^()]*)\)")
_HEDGE = re.compile(r"(?i)\b(?:only|unless|provided|cannot target|must (?!take|be the next))")
_HAS_A_PRICE = re.compile(
    r"(?i)\b(?:use|spend|discard|select|choose|declare (?!a charge)|perform|take|make|roll|must"
    r"|destroy|remove|suffer|lose|not|cannot|become|if|when|while)"
)
# These would change the size of what is read, or put something else in its place.
_WEIGHTY = re.compile(
    r"(?i)\bfor (?:each|every) (?!\d\+?\W*$)|\btimes\b|\bequal to\b|\btwice\b(?! per)"
)
_CAPS = re.compile(r"(?i)\b(?:better|worse|higher|lower) than|\bexceed|\bcannot (?:improve|reduce)")
_REPLACES = re.compile(
    r"(?i)\binstead\b(?! of)|\botherwise\b|\b(?:max|min)imum of \+?\d+(?!\d| ?CP)"
)


def parse_sentence(text: str) -> tuple[Clause, ...]:
    try:
        return tuple(parsed(text, "sentence" if touches(text) else "aside"))
    except NotReadError:
        if len(text) > 1_000:
            raise
    if not touches(text):
        return (Gate(text),)
    asides = [words for words in _PARENTHESIS.findall(text) if not touches(words)]
    if any(sign.search(words) for sign in (_WEIGHTY, _REPLACES, _CAPS) for words in asides):
        raise NotReadError("a parenthesis that changes the figures")
    text = _PARENTHESIS.sub(lambda found: "" if found[1] in asides else found[0], text)
    found, is_hedged = _clause_by_clause(_JOINT.split(text))
    last = max((n for n, each in enumerate(found) if isinstance(each, Statement)), default=None)
    if last is None or any(isinstance(each, Gate) and touches(each.words) for each in found[last:]):
        raise NotReadError("a condition without its change")
    is_hedged |= any(_IS_A_CONDITION.match(words) or _HEDGE.search(words) for words in asides)
    return (*[Gate(VAGUE)] * is_hedged, *found)


def _clause_by_clause(parts: list[str]) -> tuple[list[Clause], bool]:
    """Takes clauses with their joints between them. Also says if a later one limits a change."""
    if len(parts) > 2 * _MOST_CLAUSES:
        raise NotReadError("too many clauses")
    found: list[Clause] = []
    at, is_hedged = 0, False
    while at < len(parts):
        words, after = parts[at], "".join(parts[at + 1 : at + 2])
        is_a_tail = found and isinstance(found[-1], Gate | Selection) and not touches(words)
        if touches(words) or not (_IS_A_CLAUSE.search(words) or (is_a_tail and "and" not in after)):
            clauses, at = _in_full(parts, at)
            found += clauses
            continue
        follows_a_change = touches("".join(parts[:at]))
        if follows_a_change:
            is_trailing = "and" not in parts[at - 1] and not touches("".join(parts[at:]))
            is_hedged |= bool(
                _HEDGE.search(words) or (is_trailing and _IS_A_CONDITION.match(words))
            )
        if follows_a_change and _REPLACES.search(words) and re.search(r"\d|^other", words):
            raise NotReadError("it puts something else in its place")
        found += _skimmed(words, is_beside="and" in after or "but" in after)
        at += 2
    return found, is_hedged


def _in_full(parts: list[str], at: int) -> tuple[list[Clause], int]:
    """Parses the clause at `at`, with as few of the next as it needs. Says where the rest start."""
    subject = "it " * bool(_LACKS_A_SUBJECT.match(parts[at]))
    if _LACKS_A_VERB.match(parts[at]) and re.search(
        r" (?:ha(?:s|ve)|gains?) ", "".join(parts[:at])
    ):
        subject = "it has "
    for end in range(at + 1, min(at + 2 * _MOST_JOINED, len(parts) + 1), 2):
        words = subject + "".join(parts[at:end])
        is_cut = end < len(parts) and not _IS_A_CLAUSE.search(parts[end + 1])
        with suppress(NotReadError):
            if not is_cut or touches(parts[end + 1]) or end + 2 < len(parts):
                return parsed(words, "piece"), end + 1
    raise NotReadError(f"stopped at: {parts[at]}")


def _skimmed(words: str, *, is_beside: bool) -> list[Clause]:
    """A clause that only stands beside the next, and asks nothing, is no condition."""
    with suppress(NotReadError):
        clauses: list[Clause] = parsed(words, "piece")
        return clauses
    if _WEIGHTY.search(words):
        raise NotReadError("how many times?")
    is_free = is_beside and not _IS_A_CONDITION.match(words) and not _HAS_A_PRICE.search(words)
    return [Remark(words) if is_free and unknown(words).words == VAGUE else Gate(words)]
