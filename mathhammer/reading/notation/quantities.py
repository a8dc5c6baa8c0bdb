"""Single figures: 3+, -2, D6+1, 24"."""

import re

from msgspec import Struct, field

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError, quoted
from mathhammer.model.dice import Dice
from mathhammer.model.editions import Edition
from mathhammer.model.units import NO_SAVE, Strength
from mathhammer.reading.text import key

BLANKS = frozenset(("", "-", "--", "n/a", "na", "none"))
NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_EDITIONS = frozenset(Edition)
_FACES = (2, 3, 4, 6, 8, 10, 12, 20, 100)

_WHOLE = re.compile(r"[+-]?\d{1,15}(?:\.0+)?", re.ASCII)
_DECIMAL = re.compile(r"\d{1,9}(?:\.\d*)?|\.\d+", re.ASCII)
_DICE = re.compile(r"(?:\d*d\d+|\d+)(?:\+(?:\d*d\d+|\d+))*(?:-\d+)?", re.ASCII)
_TERM = re.compile(r"(\d*)d(\d+)|([+-]?\d+)(?![d\d])", re.ASCII)


class Context(Struct):
    """The edition that figures are read for, and the notes on how doubtful ones were taken."""

    edition: Edition
    notes: list[str] = field(default_factory=list)
    certain: bool = False  # the text states its edition, so a missing + needs no note


def whole(text: str, least: int, most: int = limits.FIGURE) -> int:
    text = text.replace(" ", "")
    if not _WHOLE.fullmatch(text):
        raise InputError(f"{quoted(text)} is not a whole number from {least} to {most:,}.")
    number = int(text.partition(".")[0])
    if not least <= number <= most:
        error = InputError if number < least or most < limits.FIGURE else TooLargeError
        raise error(f"{number:,} is impossible. Use a number from {least} to {most:,}.")
    return number


def decimal(text: str, unit: str = "") -> float:
    """`unit` is a pattern for what may follow the number."""
    number = re.sub(rf"\s*(?:{unit})$", "", text, flags=re.IGNORECASE) if unit else text
    if not _DECIMAL.fullmatch(number):
        raise InputError(f"{quoted(text)} is not a number such as 12 or 7.5.")
    return float(number)


def inches(text: str) -> float:
    return decimal(text, "\"|''|in|inch|inches")


def points(text: str) -> float:
    return decimal(re.sub(r"(?<=\d)[, ](?=\d{3}\b)", "", text), "pts?|points?")


def dice(text: str, most: int = limits.ATTACKS) -> Dice:
    packed = text.replace(" ", "").lower()
    if _WHOLE.fullmatch(packed):
        return Dice.flat(whole(packed, 1, most))
    if len(packed) > 60 or not _DICE.fullmatch(packed):
        raise InputError(f"{quoted(text)} is not a number or a roll such as 2, D6 or 2D6+1.")
    sides: list[int] = []
    plus = 0
    for count, faces, flat in _TERM.findall(packed):
        if flat:
            plus += whole(flat, -limits.FIGURE)
        elif int(faces) not in _FACES:
            raise InputError(f"there is no D{faces}. Write a roll such as D3, D6 or D6+1.")
        else:
            sides += [int(faces)] * whole(count or "1", 1, limits.DICE)
    if len(sides) > limits.DICE:
        raise TooLargeError(f"{quoted(text)} has more than {limits.DICE} dice, which is the limit.")
    roll = Dice(tuple(sides), plus)
    if roll.most < 1:
        raise InputError(f"{quoted(text)} is never above 0.")
    return roll


def small_dice(text: str) -> Dice:
    roll = dice(text, most := limits.FIGURE)
    if roll.most > most:
        raise TooLargeError(f"{quoted(text)} can be more than {most:,}, which is the limit.")
    return roll


def roll_needed(text: str, worst: int = 6) -> int:
    """3+, or 3; the pluses of 4++ and 5+++ are allowed."""
    number = text.rstrip("+ ")
    if not (_WHOLE.fullmatch(number) and 2 <= float(number) <= worst):
        raise InputError(f"{quoted(text)} is impossible. Use a roll from 2+ to {worst}+.")
    return int(float(number))


def armour_save(text: str) -> int:
    if "++" in text:
        raise InputError(
            f"{quoted(text)} is not an armour save. Give an invulnerable save apart: "
            "Sv3+ 4++ (in YAML, invulnerable: 4+)."
        )
    return roll_needed(text, NO_SAVE)


def strength(text: str) -> Strength:
    word = text.replace(" ", "").lower()
    if word in ("user", "u"):
        return Strength()
    word = word.removeprefix("user")
    if word.startswith(("x", "*")) and word[1:]:
        return Strength(times=whole(word[1:], 1, 10))
    if word.startswith(("+", "-")):
        return Strength(plus=whole(word, -10, 20))
    return Strength(own=small_dice(word.removesuffix("+")))


def edition(text: str) -> Edition:
    if text in _EDITIONS:
        return Edition(text)
    spelled = re.sub(r"^(\d+)(?:e|th|thed|thedition)?$", r"\1", key(text))
    for known in Edition:
        if spelled in (key(known), known.removesuffix("e"), key(known).replace("e", "", 1)):
            return known
    raise InputError(f"unknown edition {quoted(text)}. Use one of {', '.join(Edition)}.")


def yes_or_no(text: str) -> bool:
    if text.lower() in ("true", "yes", "on"):
        return True
    if text.lower() in ("false", "no", "off"):
        return False
    raise InputError(f"{quoted(text)} is neither true nor false.")
