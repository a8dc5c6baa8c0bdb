"""Rules as the books print them, where that is not how the vocabulary writes them."""

import re

_REWRITES = [
    (re.compile(pattern), standard)
    for pattern, standard in (
        (r'(?:small )?([a-z -]*blast)(?: ?\(\d+"\))?', r"\1"),
        (r"(hatred|preferred enemy) ?\((.+)\)", r"\1: \2"),
        (r"psyker ?\((mastery level \d+)\)", r"\1"),
        (r"(\d\+) cover(?: save)?|cover save (\d\+)", r"cover \1\2"),
        (r"armou?r of contempt", "-1 ap taken"),
        (r"sustained(?: hits)?(:.*)?", r"sustained hits 1\1"),
        (r"damaged[: ]+(?:1 ?- ?)?(\d+)(?: wounds? remaining)?", r"damaged \1"),
        (r"firing deck[: ]+(\d+)", r"firing deck \1"),
        (r'lone operative (\d+)"', r"lone operative \1"),
        (r"deadly demise ?: ?(.+)", r"deadly demise \1"),
    )
]
# Core rules that a datasheet lists, and that are no part of the attack sequence here.
_ASIDE = re.compile(r"scouts[: ]+d?\d.{0,30}|hover|infiltrators|leader")


def standard_phrase(phrase: str) -> str:
    for pattern, standard in _REWRITES:
        if match := pattern.fullmatch(phrase):
            return match.expand(standard)
    return phrase


def is_beside_the_attack(phrase: str) -> bool:
    return _ASIDE.fullmatch(phrase) is not None
