"""What a roster's selections and profiles hold."""

import re

from mathhammer.errors import InputError, located, quoted
from mathhammer.reading.importers.rosters.tree import Branch
from mathhammer.reading.notation import quantities

_MOST = 10**6


def number(selection: Branch) -> int:
    """Already a total: five models with a hammer each have five hammers."""
    with located(f"the number of {quoted(selection.name)}"):
        return quantities.whole(selection["number"] or "1", 1, _MOST)


def points(branch: Branch) -> float | None:
    """Returns a selection's own cost. Other currencies, such as detachment points, do not count."""
    costs = [c["value"] for c in branch.each("costs") if c.name.lower() in ("pts", "points")]
    if not all(re.fullmatch(r"-?\d{1,9}(\.\d*)?", cost, re.ASCII) for cost in costs):
        raise InputError(f"the cost of {quoted(branch.name)} is not a number. Export it again.")
    return sum(map(float, costs)) if costs else None


def total_points(unit: Branch) -> float | None:
    costs = [cost for part in unit.and_below() if (cost := points(part)) is not None]
    return sum(costs) if costs else None


def is_only_a_name(selection: Branch) -> bool:
    is_empty = not (selection.each("profiles") or selection.each("selections"))
    return is_empty and selection["type"] == "upgrade" and selection.name.lower() != "warlord"


def columns(profile: Branch) -> dict[str, str]:
    """Returns a profile's figures by their headings, in lower case."""
    return {column.name.lower(): column.text for column in profile.each("characteristics")}


def bodies(selection: Branch) -> list[Branch]:
    return [profile for profile in selection.each("profiles") if _type(profile) == "unit"]


def weapon_profiles(selection: Branch) -> list[Branch]:
    return [profile for profile in selection.each("profiles") if _is_weapon(profile)]


def prose_profiles(selection: Branch) -> list[Branch]:
    """Abilities, and the tables of special rules that datasheets bring with them."""
    profiles = selection.each("profiles")
    return [p for p in profiles if _type(p) not in ("unit", "transport") and not _is_weapon(p)]


def is_one_of_a_choice(profile: Branch) -> bool:
    """A weapon under a heading of its own, as C'tan Powers are, of which one is picked to fire."""
    return _type(profile) not in _WEAPONS and columns(profile).keys() >= {"a", "s", "ap", "d"}


def is_melee(profile: Branch) -> bool:
    return _type(profile) == "melee weapons" or columns(profile).get("range", "").lower() == "melee"


def categories(selection: Branch) -> list[str]:
    return [category.name for category in selection.each("categories")]


_WEAPONS = ("ranged weapons", "melee weapons")


def _is_weapon(profile: Branch) -> bool:
    return _type(profile) in _WEAPONS or is_one_of_a_choice(profile)


def _type(profile: Branch) -> str:
    return profile["typeName"].lower()
