"""Bullets and choices, turned into plain runs of sentences: one run for each mode."""

import re
from itertools import groupby

from mathhammer.reading.importers.rules_text.clauses import NotReadError
from mathhammer.reading.importers.rules_text.cleaning import BULLET, sentences_of
from mathhammer.reading.importers.rules_text.relevance import touches

_MOST_MODES = 8
_ABILITY = r"\[[^][]{3,40}\]"
_CHOICE = re.compile(
    r"(?i)(?:you (?:can|must) )?(?:either )?(?:select|do|choose) (?P<most>one|(?:up to )?t(?:wo"
    r"|hree)) "
    r"(?:of|from) the (?:following|[\w' ]{3,40}? below)[^.:]{0,120}"
)
_INLINE = re.compile(
    r"(?i)(?:you can )?select (?:either |one of the following abilities: )?(?:the )?"
    rf"((?:{_ABILITY}(?: abilit(?:y|ies))?(?:[,;]| or|, or)?(?: the)? ?){{2,8}})"
)
_THE_CHOICE = re.compile(
    r"(?i)(?:that|that selected|the selected|the chosen|(?<=have )this) ability"
)
_APPLIED = re.compile(
    r"(?i)(?:you can )?select one of the following abilities (?:to apply to|for) "
    r"(?P<what>[\w' ]{0,30}weapons[\w' ]{0,50}?)(?: to gain)?(?P<until> until [\w' ]{5,40})?(?=:)"
)
_ACTIVE_FOR = re.compile(r"\bactive for ([A-Z][^.:]{2,120}? from your army)")
# Of the lead to a choice, the words that say only that the choice takes effect, and how often.
_FORMALITIES = re.compile(
    r"\. (?:You can(?: only|not) select|Each [\w ]{3,30} can only be selected)[^.:]{0,160}"
    r"|, (?:that|the selected) [\w' ]{3,30} (?:is active for|effects apply)[^.:]{0,140}(?=[.:]?$)"
)
_OF_THE_GAME = re.compile(r"\b(?:units?|models?|bearer|phase|turn|battle round)\b")
_HOLDER = re.compile(r"(?:ha(?:s|ve)|gains?) (?:this|that|the selected) (?:ability|rule)")
_LABEL = re.compile(r"(?:\d ?[-.] )?((?:[A-Z][\w'!-]*)(?: [\w'!-]+){0,4})(?: \(\w+\))?: (.+)")
_RESULT = re.compile(r"(?i)on an? \d|for each \d")
_OR = re.compile(r"^Or:? ")
# Words that point at more text, whose standing would be lost.
_POINTS_ON = re.compile(
    r"(?i)\bfollowing\b(?!: th(?:at attack's|e (?:hit|weapon|ballistic)))|\bbelow\b(?! (?:its"
    r"|half|their|starting))|listed"
)
_LIST = re.compile(rf"(?m)^[^.\n]{{0,200}}:(?:\n{BULLET}.*)+\n(?=Each time|While|Friendly)")
_AFRESH = re.compile(r"When a friendly |Friendly ")
_OPEN_ENDED = re.compile(r"(?i)(?:\b(?:have|has|to|can|gain)|'s)$")


def modes_of(lines: list[str]) -> list[tuple[str, list[str]]]:
    """Splits a rule into modes, each with its sentences and any name. Most rules have one."""
    modes = _bulleted_modes(_with_bullets(lines)) or _inline_modes(lines) or [("", lines)]
    if len(modes) > _MOST_MODES:
        raise NotReadError("too many modes")
    return [(name, _sentences(own)) for name, own in modes]


def modes_at_once(lines: list[str]) -> int:
    choice = _CHOICE.search(" ".join(lines))
    return {"two": 2, "three": 3}.get(choice["most"].split()[-1], 1) if choice else 1


def _with_bullets(lines: list[str]) -> list[str]:
    """The options of a choice may be set under headings, or after labels, in place of bullets."""
    start = next((n + 1 for n, line in enumerate(lines) if _CHOICE.search(line)), len(lines))
    if any(line.startswith(BULLET) for line in lines[start:]):
        return lines
    lead, options = lines[:start], []
    for line, _ in groupby(lines[start:]):
        if _is_heading(line) and not line.endswith(".") and line != "-":
            options.append(f"{BULLET}{line.rstrip(':')}:")
        elif _LABEL.fullmatch(line):
            options.append(BULLET + line)
        elif not options:
            lead.append(line)
        elif touches(line) or _OF_THE_GAME.search(line):  # and is not there only for colour
            options[-1] += f" {line}"
    return (
        lead + options if all(_LABEL.fullmatch(o.removeprefix(BULLET)) for o in options) else lines
    )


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
    if holders := _ACTIVE_FOR.search(lead):
        lead = f"{holders[1]} have this ability."
    lead = _APPLIED.sub(_as_granted, _FORMALITIES.sub("", _FORMALITIES.sub("", lead)))
    lead = _CHOICE.sub(_as_used, lead).replace(" can have:", " have:")
    modes = []
    for option in (_OR.sub("", option) for option in options):
        name, text = match.groups() if (match := _LABEL.fullmatch(option)) else ("", option)
        if _THE_CHOICE.search(lead) and re.fullmatch(rf"{_ABILITY}\.?", text):
            ability = text.rstrip(".").replace("\\", "")
            modes.append((name, [_THE_CHOICE.sub(ability, lead), *after]))
        elif _HOLDER.search(lead):
            modes.append((name, [_HOLDER.sub("have this ability", lead), text, *after]))
        else:
            modes.append((name, [lead.rstrip(".:") + ":", BULLET + text, *after]))
    return modes


def _as_granted(choice: re.Match[str]) -> str:
    return f"if it is used,{choice['until'] or ''} {choice['what']} have that ability"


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
    lines = _with_short_lists(_without_idle_lists(lines))
    last = max((n for n, line in enumerate(lines) if touches(line)), default=0)
    for n, line in enumerate(lines):
        is_last = n >= last
        pointer = _POINTS_ON.search(line)
        if pointer and (not is_last or touches(line[line.rfind(". ", 0, pointer.start()) + 1 :])):
            raise NotReadError("it points at a list")
        if line.endswith(":") and not line.startswith(BULLET) and lines[n - 1].startswith(BULLET):
            lead = ""
        words = re.sub(r"; (?=the \w+ roll)", ", ", line).removeprefix(BULLET)
        first, *rest = sentences_of(words) or [""]
        is_bullet = line.startswith(BULLET)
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
            if (
                not is_bullet
                and not lead
                and not line.endswith(".")
                and _is_heading(line)
                and not is_last
            ):
                raise NotReadError("a heading, whose standing is not known")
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
        if is_listing and line.startswith(BULLET) and len(line) < 40:
            comma = " " if joined[-1].endswith(":") else ", "
            joined[-1] = joined[-1].rstrip(":.") + comma + line.removeprefix(BULLET)
        else:
            is_listing = bool(re.search(r"(?:modifiers to(?: this unit's)?|re-roll):$", line))
            joined.append(
                re.sub(r"([Tt]hat enemy unit is (?:\w+ until [^.:]+|your \w+)):$", r"\1.", line)
            )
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
    if item.startswith("That target"):
        return f"{lead} t{item[1:].replace(', can ', ' can ').replace(', have ', ' have ')}"
    if re.match(r"(?:[Hh]a(?:ve|s)|Can|Are|Is) ", item):
        return f"{lead} {item[0].lower()}{item[1:]}"
    return f"{lead}, {item}"
