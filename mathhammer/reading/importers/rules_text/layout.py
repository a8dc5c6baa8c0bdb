"""Lines and bullets, turned into a plain run of sentences."""

import re

from mathhammer.reading.importers.rules_text.clauses import NotReadError
from mathhammer.reading.importers.rules_text.cleaning import BREAK, BULLET, sentences_of
from mathhammer.reading.importers.rules_text.relevance import touches

_RESULT = re.compile(r"(?i)on an? \d|for each \d")
# Words that point at more text, whose standing would be lost.
POINTER = re.compile(r"(?i)\b(?:following|listed|below(?! (?:its|half|their|starting)))\b")
_AT_EFFECTS = re.compile(r"(?i)abilit|effect|rule|bonus|modifier|appl|\bone of|either|roll|option")
_LIST = re.compile(rf"(?m)^[^.\n]{{0,200}}:(?:\n{BULLET}.*)+\n(?=Each time|While|Friendly)")
_NEW_MATTER = re.compile(r"Each time|While|Friendly|In addition|At the|Once per")
_AFRESH = re.compile(r"When a friendly |Friendly |(?!If )[A-Z][^,:]* (?:have|has|can) ")
_OPEN_ENDED = re.compile(r"(?i)(?:\b(?:have|has|to|can|gains?)|'s)$")


def sentences_in(lines: list[str]) -> list[str]:
    """A bullet is read as the end of the sentence that leads up to it."""
    sentences: list[str] = []
    lead = ""
    lines = _with_short_lists(_without_idle_lists(lines))
    last = max((n for n, line in enumerate(lines) if touches(line)), default=0)
    for n, line in enumerate(lines):
        if line == BREAK:
            sentences += [lead] * (lead not in "".join(sentences))
            lead = ""
            continue
        is_last = n >= last
        for pointer in filter(POINTER.search, sentences_of(line)):
            is_of_next = line.endswith(":") and touches("".join(lines[n + 1 : n + 2]))
            if touches(pointer) or (not is_last and (is_of_next or _AT_EFFECTS.search(pointer))):
                raise NotReadError("it points at a list")
        if line.endswith(":") and not line.startswith(BULLET) and lines[n - 1].startswith(BULLET):
            lead = ""
        first, *rest = sentences_of(line.removeprefix(BULLET)) or [""]
        is_bullet = line.startswith(BULLET)
        if not is_bullet and n and lines[n - 1].startswith(BULLET) and _NEW_MATTER.match(first):
            lead = ""
        if first.startswith("Then,") or (lead.endswith(" have") and _AFRESH.match(first)):
            lead = ""
        # The results of one roll share its lead, or the dice would be rolled again for each.
        is_another_result = _RESULT.match(first) and lead in "".join(sentences[-6:])
        own = [_joined(lead, first) if lead and not is_another_result else first, *rest]
        if own[-1].endswith(":"):
            if lead and is_bullet and touches(own[-1]):
                raise NotReadError("a list within a list")
            lead = own.pop().rstrip(":")
            sentences += own
        else:
            sentences += own
    if lead and lead not in "".join(sentences):
        sentences.append(lead)
    return sentences


def _without_idle_lists(lines: list[str]) -> list[str]:
    """A list that changes no attack leads nothing on, if a paragraph of its own follows it."""
    text = "\n".join(lines)
    return _LIST.sub(lambda found: found[0] if touches(found[0]) else "", text).split("\n")


def _with_short_lists(lines: list[str]) -> list[str]:
    """Bullets that only name rolls or figures belong in one sentence."""
    joined: list[str] = []
    is_listing = False
    for line in lines:
        if is_listing and line.startswith(BULLET) and len(line) < 45:
            comma = " " if joined[-1].endswith(":") else ", "
            joined[-1] = joined[-1].rstrip(":.") + comma + line.removeprefix(BULLET)
        else:
            is_listing = bool(re.search(r"(?:modifiers to(?: this unit's)?|re-roll):$", line))
            joined.append(re.sub(r"(?i)(that (?:enemy )?unit is [^,.:]+):$", r"\1.", line))
    return joined


def _joined(lead: str, item: str) -> str:
    if len(lead) > 500:
        raise NotReadError("the sentence is too long")
    if _OPEN_ENDED.search(lead):
        if condition := re.match(r"(If [^,]+), (.+)", item):
            return f"{condition[1]}, {lead} {condition[2]}"
        return f"{lead} {item}"
    if item.startswith("That target"):
        return f"{lead} t{item[1:].replace(', can ', ' can ').replace(', have ', ' have ')}"
    if re.match(r"(?:[Hh]a(?:ve|s)|Can|Are|Is) ", item):
        return f"{lead} {item[0].lower()}{item[1:]}"
    return f"{lead}, {item}"
