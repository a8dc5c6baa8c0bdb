"""A rule's choices and titled sections, each as the lines that would be read if it stood alone."""

import re
from itertools import groupby, pairwise, takewhile
from string import capwords

from msgspec import Struct

from mathhammer.reading.importers.rules_text.clauses import NotReadError
from mathhammer.reading.importers.rules_text.cleaning import BREAK, BULLET, sentences_of
from mathhammer.reading.importers.rules_text.layout import POINTER
from mathhammer.reading.importers.rules_text.relevance import touches
from mathhammer.reading.importers.rules_text.variants import (
    ABILITY,
    as_granted,
    variants_of,
    with_ability,
)

_MOST_MODES = 10
_CHOICE = re.compile(
    r"(?i)(?:you (?:can|must) )?(?:either )?\b(?:select|do|choose|activate|use|apply|gains?) "
    r"(?:(?:up to )?(?:one|two|three)|from) "
    r"(?:(?:of |from )?(?:the|these|those) (?:following|[\w' -]{3,40}? below)|of these)[^.:]{0,120}"
)
_HOW_MANY = re.compile(r"(?i)\b(?:select|do|choose|activate) (?:up to )?(one|two|three)\b")
_BOTH = re.compile(r"\bboth (?:of )?(?:the |these )?(?:following )?abilities")
_PICKS = re.compile(r"(?i)\b(?:select|choose|activate|roll|spend|determine|one of|either)\b")
_QUALIFIES = re.compile(
    r"(?i)\b(?:if|while|when|each time|until|once|depend\w*|active|instead|at the|phase)\b"
)
_FOR_ALL = re.compile(r"unit (?:ha(?:s|ve)|gains?) (?:that|this|the selected) [\w ]{0,20}ability")

_NUMBER = r"(?:N/A - |\d(?:-\d|\+)? ?[-.:] ?)?"
_TAG = r"(?: [(\[](?P<tag>[\w ,]+)[)\]])?"
_HEADING = re.compile(rf"{_NUMBER}(?P<name>[A-Z'][\w'!-]*(?:,? [\w'!-]+){{0,8}}){_TAG}(?P<text>)")
_LABEL = re.compile(
    rf"{_NUMBER}(?!(?:If|While|When|Each|On|For|Until|Then|Or|In|At|Restrictions?)\b)"
    r"(?P<name>[A-Z][\w'!-]*(?:,? (?:[A-Z'][\w'!-]*|of|the|and|to|in|from|as|a|for)){0,6})"
    rf"{_TAG}: ?(?P<text>.*)"
)
_ONLY = re.compile(r"(?m)^([A-Z][^.a-z]{2,90} (?:unit|model)s?) only\.(?: |\n|$)")
_OF_THE_GAME = re.compile(r"\b(?:units?|models?|bearer|phase|turn|battle round|roll)\b")
_LIST = re.compile(rf"(?m)(?:^{BULLET}.*\n?)+")
_RESULT = r"^[1-6](?:-[1-6]|\+)?: "  # of a roll on a table
_OR = re.compile(r"^Or:? ")


class Mode(Struct, frozen=True):
    name: str
    lines: list[str]
    is_chosen: bool = True  # or else it always holds, beside any others


def modes_of(lines: list[str]) -> list[Mode]:
    """Most rules have one mode, which is not chosen. A mode may hold a choice of its own."""
    lines = [line for line, _ in groupby(lines)]
    modes = _titled(lines) or _bulleted(lines) or [Mode("", lines, is_chosen=False)]
    for split in _alternatives, _bulleted, _varied:
        modes = [each for mode in modes for each in split(mode.lines) or [mode]]
        modes = [mode for mode in modes if any(map(touches, mode.lines))] + _idle_one(modes)
        if len(modes) > _MOST_MODES:
            raise NotReadError("too many modes")
    return modes


def modes_at_once(lines: list[str], modes: int) -> int:
    text = " ".join(lines)
    if _BOTH.search(text):
        return 2
    if choice := _HOW_MANY.search(text):
        return {"two": 2, "three": 3}.get(choice[1].lower(), 1)
    return 1 if _PICKS.search(text) or not any(map(_title, lines)) else modes


def _idle_one(modes: list[Mode]) -> list[Mode]:
    """One option that changes nothing is kept, since it shows that the others may be off."""
    return [mode for mode in modes if not any(map(touches, mode.lines))][:1]


def _title(line: str) -> re.Match[str] | None:
    """Matches a heading, or a paragraph that opens with a label."""
    found = _HEADING.fullmatch(line) or _LABEL.fullmatch(line)
    if not found or touches(found["name"]):
        return None
    is_a_figure = found["text"] and not touches(found["text"]) and found["text"].count(" ") < 3
    return None if is_a_figure else found


def _titled(lines: list[str]) -> list[Mode]:
    """Splits at headings or labels. Those of bullets count only if the first bullet has one."""
    titles = {at: found for at, line in enumerate(lines) if (found := _title(line))}
    bullets = [at for at, line in enumerate(lines) if line.startswith(BULLET)]
    end = len(lines)
    if bullets and min(titles, default=end) > bullets[0]:
        labels = {at: _title(lines[at].removeprefix(BULLET)) for at in bullets}
        titles |= {at: found for at, found in labels.items() if found and labels[bullets[0]]}
        if bullets[-1] in titles and titles[bullets[-1]]["text"]:
            end = bullets[-1] + 1  # what follows such a list is for all its options
    starts = sorted(at for at in titles if at < end)
    sections = [_section(titles[at], lines[at + 1 : to]) for at, to in pairwise((*starts, end))]
    idle = list(takewhile(lambda section: not any(map(touches, section.lines)), sections))
    if len(idle) == len(sections):
        return []
    lead = lines[: starts[0]]
    if not any(map(POINTER.search, lead)):  # the first sections may still be leading up to a choice
        lead += (line for section in idle for line in section.lines)
    is_optional = _makes_optional(lead)
    return [
        Mode(each.name, _after(lead, each.lines) + lines[end:], is_optional or each.is_chosen)
        for each in sections
    ]


def _section(title: re.Match[str], lines: list[str]) -> Mode:
    """Leaves out the lines that are there only for colour."""
    own = (line for line in (title["text"], *lines) if touches(line) or _OF_THE_GAME.search(line))
    text = _ONLY.sub(r"Friendly \1 have this ability.\n", "\n".join(own))
    name = capwords(title["name"]) if title["name"].isupper() else title["name"]
    return Mode(name, text.splitlines() or [BREAK], is_chosen=" per " in (title["tag"] or ""))


def _makes_optional(lead: list[str]) -> bool:
    """Whether the sections after this lead may not always hold."""
    idle = " ".join(each for line in lead for each in sentences_of(line) if not touches(each))
    is_a_rule_itself = any(map(touches, lead)) and not any(map(POINTER.search, lead))
    return bool(_PICKS.search(idle) or (_QUALIFIES.search(idle) and not is_a_rule_itself))


def _bulleted(lines: list[str]) -> list[Mode]:
    """Splits at the first list that is a choice."""
    text = "\n".join(lines)
    for found in (each for each in _LIST.finditer(text) if touches(each[0])):
        before, after = text[: found.start()].splitlines(), text[found.end() :].splitlines()
        options = [line.removeprefix(BULLET) for line in found[0].splitlines()]
        is_either = bool(options[1:]) and all(map(_OR.match, options[1:]))
        is_rolled = all(re.match(_RESULT, option) for option in options)
        if is_either or is_rolled or _CHOICE.search(" ".join(before)):
            options = [re.sub(f"^Otherwise, |{_RESULT}", "", _OR.sub("", each)) for each in options]
            return [Mode("", [*_after(before, [option]), *after]) for option in options]
        if any(map(_OR.match, options)):
            raise NotReadError("a choice within a list")
    return []


def _alternatives(lines: list[str]) -> list[Mode]:
    first, _, second = "\n".join(lines).partition(". You can instead ")
    texts = (first, f"You can {second}") if touches(second) else ()
    return [Mode("", text.splitlines()) for text in texts]


def _varied(lines: list[str]) -> list[Mode]:
    return [Mode("", text.splitlines()) for text in variants_of("\n".join(lines))]


def _after(lead: list[str], option: list[str]) -> list[str]:
    """Returns the lead to a choice and then one option, as if there were no others."""
    text = _CHOICE.sub(_as_used, as_granted("\n".join(lead)))
    text = POINTER.sub("", text).replace(" can have:", " have:").replace("  ", " ")
    if _FOR_ALL.search(text):
        option = [re.sub(r"this model(?!')", "a model in this unit", line) for line in option]
    first, *rest = option
    if re.fullmatch(rf"{ABILITY}\.?", first) and (said := with_ability(text, first.rstrip("."))):
        return [*said.splitlines(), *rest]
    last = "".join(sentences_of(text.rpartition("\n")[2])[-1:])
    if last.endswith(":") or "if it is used" in last:
        return [*f"{text.rstrip('.: ')}:".splitlines(), BULLET + first.removeprefix(BULLET), *rest]
    return [*text.splitlines(), BREAK, *option]


def _as_used(choice: re.Match[str]) -> str:
    """Keeps whom the choice is for, and how long it lasts."""
    rest, _, end = choice[0].partition(" until ")
    whom = re.search(r" (?:for|and) ((?:select |[A-Z]).+ (?:units?|models?)\b.*)", rest)
    until = f", until {end}" * bool(end)
    return f"it is for: {whom[1]}. If it is used{until}" if whom else f"if it is used{until}"
