"""Stat lines: "10x A2 BS3+ S4 AP-1 D1 [lethal hits]", "5x T4 Sv3+ W2 4++"."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, located, quoted
from mathhammer.model.editions import DEFAULT_EDITION, Edition
from mathhammer.model.effects import Role
from mathhammer.model.units import Unit, Weapon
from mathhammer.reading.notation import quantities
from mathhammer.reading.notation.effects import read_bracket
from mathhammer.reading.notation.fields import (
    MODEL_FIELDS,
    WEAPON_FIELDS,
    Field,
    build_model,
    build_profile,
    strikes_anything,
)
from mathhammer.reading.notation.quantities import Context
from mathhammer.reading.text import key, plain

_ROLL = r"\d*d\d+(?:\s*\+\s*(?:\d*d)?\d+(?![\d+x]))*(?:-\d+)?"
_BANDS = r"(?:[+-]?\d+\"?|-)(?:/(?:[+-]?\d+\"?|-)){1,2}(?!\+)|\d+\"?-\d+\"?"
_NUMBER = r"[+x-]?\d+(?:\.\d+)?(?:\+{1,3}|\"|''|in)?"
_VALUE = rf"{_ROLL}|{_BANDS}|{_NUMBER}|-|n/a|melee|user|template|(?<=s)[dx]|(?<=s=)d"
_HEADINGS = "insv|inv|fnp|range|acc|ap|av|bs|ws|sv|ld|hp|oc|[ramstwdi]"
_FIGURE = (  # compiled at its first use, which a question about datasheets is spared
    rf"""(?xa)(?:(?P<count>\d+)\s*x(?![a-z]{{3}})[\s,;|]*
    |(?:(?P<points>\d+)\s*(?:pts|points)
      |(?P<range>\d+(?:\.\d+)?"|melee|template)
      |(?P<fnp>\d+)\+\+\+
      |(?P<insv>\d+)\+\+
      |(?P<roll>d\d+(?:\s*\+\s*(?:\d*d)?\d+(?![\d+x]))+)
      |(?P<heading>{_HEADINGS})(?P<sign>\s*[=:]\s*|\s*)(?P<value>{_VALUE})
    )(?:[\s,;|/]+|$))"""
)
_BRACKET = re.compile(r"\[([^][]*)]")
_BODY_FIGURES = ("t", "sv", "w", "insv", "fnp", "ld", "m", "oc", "av", "hp")
_WEAPON_FIGURES = ("s", "r", "ap", "d", "acc")
_SAME_HEADING = {"inv": "insv", "range": "r", "roll": "d"}


class _Scan(Struct, frozen=True):
    figures: list[tuple[str, str]]  # heading and value
    strays: list[str]
    bare_damage: list[str]  # values that touch their D, so that D3 or D6 looks like a roll


def split_brackets(text: str) -> tuple[str, str]:
    """The text outside brackets, and the phrases inside them."""
    outside = " ".join(_BRACKET.sub(" ", text).split())
    if "[" in outside or "]" in outside:
        raise InputError(f"{quoted(text)} has a bracket without its partner.")
    return outside, ", ".join(_BRACKET.findall(text))


def count_figures(text: str) -> tuple[int, int]:
    """How many words of `text` are figures, a count aside, and how many are not."""
    scan = _scan(" ".join(_BRACKET.sub(" ", plain(text)).split()))
    return sum(heading != "count" for heading, _ in scan.figures), len(scan.strays)


def figures_in(phrase: str, context: Context) -> dict[str, str]:
    """By heading, if the phrase is nothing but figures."""
    figures, strays = count_figures(phrase)
    if strays or not figures or "melee" in phrase.lower() or "template" in phrase.lower():
        return {}
    return _Line(phrase, context).written


def figures_and_bracket(text: str) -> tuple[dict[str, str], str]:
    """A stat line's figures by heading, and the phrases in its brackets, all still unread."""
    line = _Line(text, Context(DEFAULT_EDITION))
    return line.written, line.bracket


@lru_cache(maxsize=1024)  # the cases of a suite repeat their sides
def read_unit(text: str, edition: Edition, name: str | None = None) -> Unit:
    """A stat line gives weapons, models, or models with a weapon each."""
    line = _Line(text, Context(edition))
    count = line.count()
    bare = re.sub(r"^\d+\s*x\s*", "", line.outside, flags=re.IGNORECASE)
    label = name or bare
    abilities, keywords = read_bracket(line.bracket, name or "")
    has_body = any(heading in line.written for heading in _BODY_FIGURES)
    has_weapon = any(heading in line.written for heading in _WEAPON_FIGURES) or not has_body
    if "av" in line.written and not has_weapon and any(e.text == "heavy" for e in abilities):
        abilities = tuple(effect for effect in abilities if effect.text != "heavy")
        keywords |= {"heavy vehicle"}  # with no weapon, it can only be the vehicle's type
    if has_body and quantities.BLANKS.issuperset(line.written.get(h, "") for h in ("t", "av")):
        raise InputError(f"{quoted(text)} has no Toughness. Add a figure such as T4.")

    weapons = []
    values = line.values(MODEL_FIELDS, but=("s", "a") if has_weapon else ())
    if has_weapon:
        own = [a for a in abilities if a.kind.role is Role.ATTACKER or not has_body]
        abilities = tuple(effect for effect in abilities if effect not in own)
        # A whole model's line may have both skills: with a range its weapon is a gun.
        both = has_body and {"bs", "ws"} <= line.written.keys()
        shoots = line.written.get("r", "melee") != "melee"
        unused = ("ws" if shoots else "bs",) if both else ()
        written = line.values(WEAPON_FIELDS, but=unused)
        with located(quoted(text)):
            profile = build_profile(label, "", written, own, line.context)
        weapons.append(Weapon(label, (profile,)))
        if strikes_anything(profile) and (strength := profile.strength.own) and not strength.sides:
            values |= {"strength": strength.plus, "attacks": profile.attacks}
    with located(quoted(text)):
        model = build_model(label, count, values, keywords, abilities, weapons, edition)
    points = quantities.points(line.written["points"]) if "points" in line.written else None
    return Unit(name or text, (replace(model, is_named=name is not None),), points)


def weapon_fields(text: str, context: Context) -> dict[str, str]:
    """A stat line that must be one weapon, as the fields of a profile file."""
    line = _Line(text, context)
    if not line.written.keys() <= WEAPON_FIELDS.keys():
        raise InputError(
            f"{quoted(text)} has figures that are not a weapon's. Counts, points and models "
            "belong under units."
        )
    written = {WEAPON_FIELDS[heading].name: value for heading, value in line.written.items()}
    return written | {"abilities": line.bracket}


class _Line:
    def __init__(self, text: str, context: Context) -> None:
        self.text, self.context = text, context
        self.outside, self.bracket = split_brackets(plain(text))
        scan = _scan(self.outside)
        if scan.strays:
            raise InputError(f"{quoted(text)}: {_stray(scan.strays[0])}")
        if "6" in scan.bare_damage:
            raise InputError(f"{quoted(text)}: D6 could be a roll or a flat 6: write D=D6 or D=6.")
        doubtful = (
            {"3", "4", "8", "10", "12"} if context.edition is Edition.BATTLE_MANUAL else {"3"}
        )
        for n in doubtful.intersection(scan.bare_damage):
            context.notes.append(f"D{n} is read as a flat {n}. For the roll, write D=D{n}.")
        self.written: dict[str, str] = {}
        for heading, value in scan.figures:
            if heading in self.written:
                raise InputError(
                    f"{quoted(text)} gives {heading.upper() if len(heading) < 4 else heading} "
                    'twice. Remove one, or join two stat lines with " + ".'
                )
            self.written[heading] = value

    def count(self) -> int:
        with located(f"{quoted(self.text)}: count"):
            return quantities.whole(self.written.get("count", "1"), 1, limits.ATTACKS)

    def values(self, fields: Mapping[str, Field], but: tuple[str, ...] = ()) -> dict[str, Any]:
        with located(quoted(self.text)):
            return {
                fields[heading].name: fields[heading].read(value, self.context)
                for heading, value in self.written.items()
                if heading in fields and heading not in but
            }


@lru_cache(maxsize=64)  # once to tell a stat line from a name, and again to read it
def _scan(text: str) -> _Scan:
    scan = _Scan([], [], [])
    at, text = 0, text.lower()
    while at < len(text):
        match = re.compile(_FIGURE).match(text, at)
        if match is None:
            stray = text[at:].split()[0]
            scan.strays.append(stray)
            at = text.index(stray, at) + len(stray) + 1
            continue
        at = match.end()
        heading, value = match["heading"], match["value"]
        if heading is None:
            heading = str(match.lastgroup)
            value = match[heading]
        elif heading == "d" and not match["sign"]:
            scan.bare_damage.append(value)
        scan.figures.append((_SAME_HEADING.get(heading, heading), value))
    return scan


def _stray(word: str) -> str:
    if re.fullmatch(_ROLL, word):
        return f"{word.upper()} needs its heading: write A={word.upper()} or D={word.upper()}."
    if word.isdigit():
        return f"{quoted(word)} has no heading. A number of weapons or models is written 10x."
    if re.fullmatch(r"\d\+", word):
        return f"{word} needs its heading: write BS{word}, WS{word} or Sv{word}."
    if key(word).isalpha():
        return f"{quoted(word)} is not a figure. Abilities and keywords go in [brackets]."
    return (
        f"{quoted(word)} is not a figure. A weapon reads 10x R24 A2 BS3+ S4 AP-1 D1, and a target "
        "5x T4 Sv3+ W2 4++."
    )
