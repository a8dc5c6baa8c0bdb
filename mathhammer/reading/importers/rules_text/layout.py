"""Bullets and choices, turned into plain runs of sentences: one run for each mode."""

import re

from mathhammer.reading.importers.rules_text.clauses import NotReadError
from mathhammer.reading.importers.rules_text.cleaning import BULLET, sentences_of
from mathhammer.reading.importers.rules_text.relevance import touches

_MOST_MODES = 8
_ABILITY = r"\[[^][]{3,40}\]"
_CHOICE = re.compile(
    r"(?i)(?:you (?:can|must) )?(?:select|do|choose) one of the (?:following|\w+ below)[^.:]{0,80}"
)
_INLINE = re.compile(
    r"(?i)(?:you can )?select (?:either|one of the following abilities:) (?:the )?"
    rf"((?:{_ABILITY}(?: ability)?(?:[,;]| or|, or)?(?: the)? ?){{2,8}})"
)
_THE_CHOICE = re.compile(r"(?i)(?:that|that selected|the selected|the chosen) ability")
_LABEL = re.compile(r"(?:\d ?[-.] )?((?:[A-Z][\w'!-]*)(?: [\w'!-]+){0,4})(?: \(\w+\))?: (.+)")
_RESULT = re.compile(r"(?i)on an? \d|for each \d")
_OR = re.compile(r"^Or:? ")
# Words that point at more text, whose standing would be lost.
_POINTS_ON = re.compile(
    r"(?i)\bfollowing\b(?!: that attack's)|\bbelow\b(?! (?:its|half|their|starting))|listed"
)
_OPEN_ENDED = re.compile(r"(?i)(?:\b(?:have|has|to|can|gain)|'s)$")


def modes_of(lines: list[str]) -> list[tuple[str, list[str]]]:
    """Each mode's name, if the text gives one, and its sentences. Most rules have one mode."""
    modes = _bulleted_modes(lines) or _inline_modes(lines) or [("", lines)]
    if len(modes) > _MOST_MODES:
        raise NotReadError("too many modes")
    return [(name, _sentences(own)) for name, own in modes]


def _bulleted_modes(lines: list[str]) -> list[tuple[str, list[str]]]:
    bullets = [n for n, line in enumerate(lines) if line.startswith(BULLET)]
    options = [lines[n].removeprefix(BULLET) for n in bullets]
    before, after = lines[: min(bullets, default=0)], lines[max(bullets, default=0) + 1 :]
    lead = " ".join(before)
    is_either = bool(options[1:]) and all(map(_OR.match, options[1:]))
    if not is_either and not (options and _CHOICE.search(lead)):
        if any(map(_OR.match, options)):
            raise NotReadError("a choice within a list")
        return []
    if len(before) + len(options) + len(after) != len(lines) or len(options) > _MOST_MODES:
        raise NotReadError("text between the options")
    lead = _CHOICE.sub(_as_used, lead).replace(" can have:", " have:")
    modes = []
    for option in (_OR.sub("", option) for option in options):
        name, text = match.groups() if (match := _LABEL.fullmatch(option)) else ("", option)
        if _THE_CHOICE.search(lead) and re.fullmatch(rf"{_ABILITY}\.?", text):
            ability = text.rstrip(".").replace("\\", "")
            modes.append((name, [_THE_CHOICE.sub(ability, lead), *after]))
        else:
            modes.append((name, [lead.rstrip(".:") + ":", BULLET + text, *after]))
    return modes


def _as_used(choice: re.Match[str]) -> str:
    _, until, end = choice[0].partition(" until ")
    return f"if it is used, until {end}" if until else "if it is used"


def _inline_modes(lines: list[str]) -> list[tuple[str, list[str]]]:
    text = "\n".join(lines)
    if not (match := _INLINE.search(text)) or not _THE_CHOICE.search(text):
        return []
    text = text.replace(match[0], "if it is used", 1)
    abilities = [ability.replace("\\", "") for ability in re.findall(_ABILITY, match[1])]
    return [("", _THE_CHOICE.sub(ability, text).split("\n")) for ability in abilities]


def _sentences(lines: list[str]) -> list[str]:
    """A bullet is read as the end of the sentence that leads up to it."""
    sentences: list[str] = []
    lead = ""
    for line in _with_short_lists(lines):
        if _POINTS_ON.search(line):
            raise NotReadError("it points at a list")
        words = re.sub(r"; (?=the \w+ roll)", ", ", line).removeprefix(BULLET)
        first, *rest = sentences_of(words) or [""]
        is_bullet = line.startswith(BULLET)
        # The results of one roll share its lead, or the dice would be rolled again for each.
        is_another_result = _RESULT.match(first) and lead in "".join(sentences[-6:])
        own = [_joined(lead, first) if lead and not is_another_result else first, *rest]
        if own[-1].endswith(":"):
            if lead and is_bullet and touches(own[-1]):
                raise NotReadError("a list within a list")
            lead = own.pop().rstrip(":")
            sentences += own
        else:
            if not is_bullet and not lead and not line.endswith(".") and _is_heading(line):
                raise NotReadError("a heading, whose standing is not known")
            sentences += own
    if lead and lead not in "".join(sentences):
        sentences.append(lead)
    return sentences


def _with_short_lists(lines: list[str]) -> list[str]:
    """Bullets that only name rolls or figures belong in one sentence."""
    joined: list[str] = []
    is_listing = False
    for line in lines:
        if is_listing and line.startswith(BULLET) and len(line) < 40:
            comma = " " if joined[-1].endswith(":") else ", "
            joined[-1] = joined[-1].rstrip(":.") + comma + line.removeprefix(BULLET)
        else:
            is_listing = bool(re.search(r"(?:modifiers to(?: this unit's)?|re-roll):$", line))
            joined.append(re.sub(r"(That enemy unit is \w+ until [^.:]+):$", r"\1.", line))
    return joined


def _is_heading(line: str) -> bool:
    return len(line.split()) < 6 and not touches(line)


def _joined(lead: str, item: str) -> str:
    if len(lead) > 500:
        raise NotReadError("the sentence is too long")
    if _OPEN_ENDED.search(lead):
        if condition := re.match(r"(If [^,]+), (.+)", item):
            return f"{condition[1]}, {lead} {condition[2]}"
        return f"{lead} {item}"
    if re.match(r"(?:Ha(?:ve|s)|Can|Are|Is) ", item):
        return f"{lead} {item[0].lower()}{item[1:]}"
    return f"{lead}, {item}"
