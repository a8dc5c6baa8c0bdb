"""The weapons of a roster's selections, with their modes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.model.units import Weapon
from mathhammer.reading.importers.building import Columns, UnitBuilder
from mathhammer.reading.importers.casualties import threat
from mathhammer.reading.importers.rosters import selections
from mathhammer.reading.importers.rosters.tree import Branch
from mathhammer.reading.matching import words
from mathhammer.reading.notation.quantities import NUMBERS
from mathhammer.reading.profiles.army import renamed
from mathhammer.reading.text import key

_ARROWS = "➤►▶>"
_DASH = re.compile(r" [-–—] ?| ?[–—] ?|- ")
_HUNTER = re.compile(r"[(\[](hunter\b[^][()]*)[])]", re.IGNORECASE)
_SEVERAL = re.compile(r"([2-9]|two|three|four)x? ", re.IGNORECASE)
_UP_TO = re.compile(r"select up to (two|three|four) different (.{1,40}?) weapons", re.IGNORECASE)

_Printed = tuple[str, list[tuple[str, Columns]]]  # a weapon's name, and its modes


class _Line(NamedTuple):
    whole: str  # its name, without the arrow
    weapon: str
    mode: str
    columns: Columns
    has_arrow: bool


def carried(
    gear: Iterable[Branch], bearers: int, unit: Branch, builder: UnitBuilder
) -> Counter[Weapon]:
    """`gear` holds every selection that belongs to `bearers` models of one kind."""
    totals: Counter[Weapon] = Counter()
    for selection in gear:
        printed = _weapons(selection)
        if selections.is_only_a_name(selection):
            # BattleScribe may give a weapon's profile only once in a unit.
            namesakes = (s for s in unit.and_below() if _key(s.name) == _key(selection.name))
            printed = next(filter(None, map(_weapons, namesakes)), [(selection.name, [])])
        for name, modes in printed:
            if weapon := builder.weapon(name, modes):
                number = selections.number(selection) * _each(selection, name, bearers)
                totals.update(dict.fromkeys(_fired_together(weapon, unit, builder), number))
    return totals


def _fired_together(weapon: Weapon, unit: Branch, builder: UnitBuilder) -> list[Weapon]:
    """Splits a table of attacks of which the unit picks several, such as two C'tan Powers.

    The strongest are always fired, and the last pick is left as a choice among the rest.
    """
    if not weapon.profiles[2:]:
        return [weapon]
    prose = (p for part in unit.and_below() for p in selections.prose_profiles(part))
    picks = _UP_TO.search(" ".join(text for p in prose for text in selections.columns(p).values()))
    if not picks or (weapon.name != unit.name and not words(picks[2]) & words(weapon.name)):
        return [weapon]
    best = sorted(weapon.profiles, key=threat, reverse=True)[: NUMBERS[picks[1].lower()] - 1]
    if len(rest := tuple(p for p in weapon.profiles if p not in best)) < 2:
        best, rest = [*best, *rest], ()
    fixed = [renamed(Weapon("", (replace(p, mode=""),)), f"{p.weapon} {p.mode}") for p in best]
    if rest:
        builder.not_matched.append(f"A choice of {weapon.name} that leaves out {best[0].mode}")
    return [*fixed, replace(weapon, profiles=rest)] if rest else fixed


def _key(name: str) -> str:
    return key(name.rstrip("*"))


def _each(selection: Branch, weapon: str, bearers: int) -> int:
    """One selection called "2 lascannons" is two weapons."""
    several = _SEVERAL.match(selection.name)
    if not several or _SEVERAL.match(weapon) or selections.number(selection) > bearers:
        return 1
    if words(selection.name[several.end() :]) != words(weapon):
        return 1
    return NUMBERS.get(several[1].lower()) or int(several[1])


def _weapons(selection: Branch) -> list[_Printed]:
    below = {
        key(profile.name)
        for child in selection.each("selections")
        for part in child.and_below()
        for profile in selections.weapon_profiles(part)
    }
    own = (_line(p) for p in selections.weapon_profiles(selection) if key(p.name) not in below)
    lines = list({(line.whole, *line.columns.values()): line for line in own}.values())
    sizes = Counter(key(line.weapon) for line in lines)
    # Arrows always mark alternatives, even where the names after them have nothing in common.
    strays = any(line.has_arrow and sizes[key(line.weapon)] == 1 for line in lines)
    groups: dict[str | None, list[_Line]] = defaultdict(list)
    for line in lines:
        groups[None if strays and line.has_arrow else key(line.weapon)].append(line)
    return [_weapon(group, selection.name) for group in groups.values()]


def _weapon(lines: Sequence[_Line], selection: str) -> _Printed:
    if len(lines) == 1:
        return lines[0].whole, [("", lines[0].columns)]
    if len({key(line.weapon) for line in lines}) > 1:
        return selection, [(line.whole.lower(), line.columns) for line in lines]
    phases = ["melee" if line.columns.get("range") == "melee" else "ranged" for line in lines]
    names = phases if len(set(phases)) > 1 else [""] * len(lines)
    modes = [(line.mode or name, line.columns) for line, name in zip(lines, names, strict=True)]
    return lines[0].weapon, modes


def _line(profile: Branch) -> _Line:
    whole = _HUNTER.sub("", profile.name).lstrip(_ARROWS).strip()
    weapon, mode, *_ = (*_DASH.split(whole, maxsplit=1), "")
    columns = selections.columns(profile)
    columns["skill"] = columns.get("bs") or columns.get("ws", "")
    columns["keywords"] = ", ".join((*_HUNTER.findall(profile.name), columns.get("keywords", "")))
    if selections.is_melee(profile):
        columns["range"] = "melee"
    has_arrow = profile.name.startswith(tuple(_ARROWS)) or selections.is_one_of_a_choice(profile)
    return _Line(whole, weapon.strip(), mode.strip().lower(), columns, has_arrow)
