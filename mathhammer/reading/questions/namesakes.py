"""Weapons that share a name: a file tells them all apart, and a side only those that it has."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from mathhammer.model.units import Model, Unit, Weapon
from mathhammer.reading.profiles.files import Entries
from mathhammer.reading.questions.parts import Part
from mathhammer.reading.text import key

_SUFFIXED = re.compile(r"(.+?) \(((?:[^()]|\([^()]*\))+)\)(?: \d+)?")  # "Claws (Warriors)"


def with_short_names(unit: Unit, file: Entries) -> Unit:
    """Drops from a unit's weapons the bearer's name that tells them from others in its file."""
    short = _short_names(file)
    if unit.options or not short:  # options name weapons as the file does
        return unit
    return _renaming(unit, lambda _, weapon: short.get(weapon.name, weapon.name))


def told_apart(parts: Sequence[Part]) -> Sequence[Part]:
    """Where weapons' short names clash, adds to each its unit's name or, within a unit, its
    model's."""
    units = [unit for part in parts for unit in (part.unit, *part.leaders)]
    if not any(weapon.filed_as for unit in units for weapon in unit.every_weapon):
        return parts
    on_the_side = _clashing(units)

    def name(unit: Unit, model: Model, weapon: Weapon) -> str:
        if not weapon.filed_as or key(weapon.name) not in on_the_side:
            return weapon.name
        return (
            f"{weapon.name} ({model.name if key(weapon.name) in _clashing([unit]) else unit.name})"
        )

    def apart(part: Part) -> Part:
        unit, *leaders = (_renaming(u, partial(name, u)) for u in (part.unit, *part.leaders))
        return part._replace(unit=unit, leaders=tuple(leaders))

    return list(map(apart, parts))


@lru_cache(maxsize=16)
def _short_names(file: Entries) -> dict[str, str]:
    bearers = {unit.name for unit in file.units.values()}
    bearers |= {model.name for unit in file.units.values() for model in unit.models}
    matches = (_SUFFIXED.fullmatch(weapon.name) for weapon in file.weapons.values())
    short = {match[0]: match[1] for match in matches if match and match[2] in bearers}
    copies = Counter(key(short.get(w.name, w.name)) for w in file.weapons.values())
    return {long: name for long, name in short.items() if copies[key(name)] > 1}


def _clashing(units: Sequence[Unit]) -> set[str]:
    """The keys of the names that stand for weapons with different figures."""
    from mathhammer.reading.profiles.army import figures_of

    namesakes: dict[str, list[Weapon]] = defaultdict(list)
    for weapon in (weapon for unit in units for model in unit.models for weapon in model.weapons):
        if weapon not in (copies := namesakes[key(weapon.name)]):
            copies.append(weapon)
    shared = ((name, copies) for name, copies in namesakes.items() if copies[1:])
    return {name for name, copies in shared if len(set(map(figures_of, copies))) > 1}


def _renaming(unit: Unit, name_of: Callable[[Model, Weapon], str]) -> Unit:
    from mathhammer.reading.profiles.army import renamed

    def own(model: Model, weapon: Weapon) -> Weapon:
        if (name := name_of(model, weapon)) == weapon.name:
            return weapon
        return replace(renamed(weapon, name), filed_as=weapon.filed_as or weapon.name)

    if all(name_of(m, weapon) == weapon.name for m in unit.models for weapon in m.weapons):
        return unit
    models = (replace(m, weapons=tuple(own(m, w) for w in m.weapons)) for m in unit.models)
    return replace(unit, models=tuple(models))
