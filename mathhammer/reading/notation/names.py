"""A name with its trimmings: "2x Plasma gun (supercharge) [lethal hits]"."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, located, quoted, suggestion
from mathhammer.model.units import Weapon
from mathhammer.reading.notation import quantities
from mathhammer.reading.notation.effects import read_abilities
from mathhammer.reading.notation.statlines import split_brackets
from mathhammer.reading.text import key

_COUNT = re.compile(r"(\d+) ?[x×](?: |(?<=\d[x×]))(.+)", re.IGNORECASE | re.ASCII)
_MODE = re.compile(r"(.*\S) ?\(([^()]+)\)")


def split_count(text: str) -> tuple[int | None, str]:
    if not (match := _COUNT.fullmatch(text)):
        return None, text
    with located(f"{quoted(text)}: count"):
        return quantities.whole(match[1], 1, limits.ATTACKS), match[2].strip()


def split_mode(text: str) -> tuple[str, str | None]:
    match = _MODE.fullmatch(text)
    return (match[1], match[2]) if match else (text, None)


def readings(text: str) -> list[str]:
    """What could be the bare name in `text`, the most literal first: names may hold brackets."""
    outside = re.sub(r"\s*\[[^][]*]", "", text).strip()
    last_off = re.sub(r"\s*\[[^][]*]$", "", text)
    return list(dict.fromkeys((text, last_off, outside, split_mode(outside)[0])))


def trimmings(text: str, name: str) -> tuple[str | None, str]:
    """The mode and the bracketed phrases that follow `name`, which is one of the `readings`."""
    rest = text[len(name) :] if text.startswith(name) else text
    outside, bracket = split_brackets(rest)
    return split_mode(f"_{outside}")[1] if outside.endswith(")") else None, bracket


def find_weapon(text: str, weapons: Mapping[str, Weapon]) -> Weapon | None:
    for name in readings(text):
        if weapon := weapons.get(key(name)):
            mode, bracket = trimmings(text, name)
            return with_abilities(in_mode(weapon, mode), bracket)
    return None


def in_mode(weapon: Weapon, mode: str | None) -> Weapon:
    if mode is None:
        return weapon
    chosen = tuple(profile for profile in weapon.profiles if key(profile.mode) == key(mode))
    if not chosen:
        modes = [profile.mode for profile in weapon.profiles if profile.mode]
        cure = suggestion(mode, modes, f"It has: {', '.join(modes) or 'none'}.")
        raise InputError(f"{weapon.name} has no mode {quoted(mode)}. {cure}")
    return replace(weapon, profiles=chosen)


def with_abilities(weapon: Weapon, bracket: str) -> Weapon:
    if not (more := read_abilities([bracket], weapon.name)):
        return weapon
    profiles = tuple(replace(p, abilities=p.abilities + more) for p in weapon.profiles)
    return replace(weapon, profiles=profiles)
