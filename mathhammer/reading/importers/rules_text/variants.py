"""A text that leaves an ability, a figure or an amount open, written out once for each outcome."""

import re
from itertools import takewhile

from mathhammer.reading.importers.rules_text.relevance import touches

ABILITY = r"\[[^][]{3,40}\]"

_THE_CHOICE = re.compile(
    r"(?i)(?:that|that selected|the selected|the chosen|(?<=have )this) ability"
    r"|the (?:corresponding ability(?: shown)?|ability (?:that )?correspond[\w ]{0,20})"
)
_APPLIED = re.compile(
    r"(?i)(?:you can )?select one of the following abilities (?:to apply to|for) "
    r"(?P<what>[\w' ]{0,40}weapons[\w' ]{0,50}?)(?: to (?:gain|have))?"
    r"(?P<until> until [\w' ]{5,40})?(?=:)"
)
_LISTED = re.compile(
    r"(?i)(?:you can )?select (?:either |one of the following abilities: )?(?:the )?"
    rf"((?:{ABILITY}(?: abilit(?:y|ies))?(?:[,;]| or|, or)?(?: the)? ?){{2,8}})"
)
_TWO_ABILITIES = re.compile(
    rf"(?:(?<=have )|(?<=has ))(?:either )?(?:the )?({ABILITY})(?: ability)? or (?:the )?"
    rf"({ABILITY})(?=(?: ability)?(?:\.|$| until))"
)
_TWO_FIGURES = re.compile(
    r"(?i)select either the ([\w ]{5,20}) or (?:the )?([\w ]{5,20}) "
    r"(characteristic of [^.]{5,90})\. "
)
_TWO_CHANGES = re.compile(
    r"(?m)(?:^|(?<=\. ))(?P<first>[^.\n]{10,300}),? or (?P<second>"
    r"(?:(?:you can )?(?:add \d|subtract \d|(?:improve|worsen|re-roll) the)|[\w' ]{2,30} has \[)"
    r"(?:(?! (?:if|while|against) (?!used))[^.\n]){5,200})(?=\.|$)"
)
_SPENDS = r"(?=[\s\S]*?(?:spend|discard) (?:up to |1-)(?P<most>[2-6]))"
# Each matches an amount that is from 1 to `most`, or else is a D3. The amount takes the place of
# the match, between whatever is `before` and `after`.
_AMOUNTS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<before>\badd )D3(?= to the)",
        r"roll one D3[:,] (?P<before>[^.]{0,40}\badd )the result",
        rf"\A{_SPENDS}(?P<before>[\s\S]*\badd )the number of [\w ]{{2,30}} (?:spent|discarded)",
        rf"\A{_SPENDS}(?P<before>[\s\S]*\. )for each [^,.]{{3,40}} (?:spent|discarded), "
        r"(?P<between>[^.]{0,40}\badd )1\b",
        r"\bfor each [^,.]{3,90}, (?P<before>(?:until [^,.]{5,40}, )?add )1(?P<after> to "
        r"[^.]{5,160}?)"
        r" \(to a maximum of \+(?P<most>[2-6])\)",
        r"(?P<before>\badd )1(?P<after> to [^.]{5,160}?) for (?:each|every) [^.]{3,140}"
        r" \(to a maximum of \+(?P<most>[2-6])\)",
    )
)


def variants_of(text: str) -> list[str]:
    """Returns none if the text leaves nothing open."""
    return _abilities(text) or _figures(text) or _changes(text) or _amounts(text)


def as_granted(text: str) -> str:
    """Rewords a choice of abilities "to apply to" some weapons, so that they "have" the choice."""
    return _APPLIED.sub(r"if it is used,\g<until> \g<what> have that ability", text)


def with_ability(text: str, ability: str) -> str:
    """Puts the ability where the text speaks of the chosen one. Returns nothing if it does not."""
    said, count = _THE_CHOICE.subn(lambda _: ability, text)
    return said if count else ""


def _abilities(text: str) -> list[str]:
    if pair := _TWO_ABILITIES.search(text):
        return [text.replace(pair[0], ability) for ability in pair.groups()]
    if not (listed := _LISTED.search(text)):
        return []
    text = text.replace(listed[0], "if it is used", 1)
    texts = (with_ability(text, ability) for ability in re.findall(ABILITY, listed[1]))
    return list(filter(None, texts))


def _figures(text: str) -> list[str]:
    if not (pair := _TWO_FIGURES.search(text)):
        return []
    names = (f"the {figure} {pair[3]}" for figure in pair.groups()[:2])
    return [text.replace(pair[0], "").replace("the selected characteristic", n) for n in names]


def _changes(text: str) -> list[str]:
    """In "at dawn, do this, or do that", both halves happen at dawn."""
    for found in _TWO_CHANGES.finditer(text):
        if touches(found["first"]) and touches(found["second"]):
            setting = takewhile(lambda part: not touches(part), found["first"].split(", "))
            second = ", ".join((*setting, re.sub(",? instead$", "", found["second"])))
            halves = (found["first"].replace(" either ", " "), second)
            return [text.replace(found[0], half) for half in halves]
    return []


def _amounts(text: str) -> list[str]:
    for found in filter(None, (pattern.search(text) for pattern in _AMOUNTS)):
        said = found.groupdict()
        before = text[: found.start()] + said["before"] + said.get("between", "")
        after = said.get("after", "") + text[found.end() :]
        return [f"{before}{n + 1}{after}" for n in range(int(said.get("most", 3)))]
    return []
