"""Narrows an attacker to the weapons and modes that `--weapon` names."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.units import Force, Model, Weapon
from mathhammer.reading.notation.names import in_mode, readings, split_mode, trimmings
from mathhammer.reading.text import key


def armed(forces: Sequence[Force], choices: Sequence[str]) -> tuple[Force, ...]:
    """`--weapon` narrows the attackers that carry it, and leaves the others as they are."""
    own = [[choice for choice in choices if _meant(force, choice)] for force in forces]
    for choice in choices:
        if not any(choice in mine for mine in own):
            armed_with(forces[0], [choice])  # raises, with a suggestion
    return tuple(
        armed_with(force, mine) if mine else _unnarrowed(force, choices)
        for force, mine in zip(forces, own, strict=True)
    )


def _unnarrowed(force: Force, choices: Sequence[str]) -> Force:
    if not (choices and force.weapon_kinds):
        return force
    line = f"--weapon ({force.name}): it carries no such weapon, and uses all its own"
    return replace(force, not_applied=(*force.not_applied, line))


def _meant(force: Force, choice: str) -> list[tuple[Weapon, str | None]]:
    """Gives each weapon that is named, with its mode. A mode alone names all that have it."""
    weapons = [weapon for model in force.models for weapon in model.weapons]
    for name in readings(choice):
        mode, bracket = trimmings(choice, name)
        modes = ((weapon, p.mode) for weapon in weapons for p in weapon.profiles if p.mode)
        found: list[tuple[Weapon, str | None]] = [(each, mode) for each in _called(weapons, name)]
        found = found or [(each, own) for each, own in modes if key(own) == key(name.strip("()"))]
        if found and bracket:
            raise InputError(f'--weapon takes no abilities. Use --with "{bracket}".')
        if found:
            return found
    return []


def _called(weapons: Sequence[Weapon], name: str) -> list[Weapon]:
    """An import tells namesakes apart as "Claws (Warriors)", which still answers to "Claws"."""
    exact = [
        weapon
        for weapon in weapons
        if key(name) in (key(weapon.name), key(weapon.filed_as or weapon.name))
    ]
    return exact or [weapon for weapon in weapons if key(split_mode(weapon.name)[0]) == key(name)]


def armed_with(force: Force, choices: Iterable[str]) -> Force:
    """Keeps only the weapons and modes that are named."""
    carried = {key(w.name): w for model in force.models for w in model.weapons}
    picked: dict[str, set[str | None]] = {}
    for choice in choices:
        if not (meant := _meant(force, choice)):
            names = [weapon.name for weapon in carried.values()]
            modes = [p.mode for weapon in carried.values() for p in weapon.profiles if p.mode]
            cure = suggestion(choice, names + modes, f"It has: {', '.join(names) or 'none'}.")
            raise InputError(f"--weapon: {force.name} has no weapon {quoted(choice)}. {cure}")
        for weapon, mode in meant:
            in_mode(weapon, mode)
            picked.setdefault(key(weapon.name), set()).add(mode and key(mode))

    def kept(weapon: Weapon) -> Weapon:
        modes = picked.get(key(weapon.name), set())
        profiles = (p for p in weapon.profiles if None in modes or key(p.mode) in modes)
        return replace(weapon, profiles=tuple(profiles))

    def narrowed(model: Model) -> Model:
        return model.using(map(kept, model.weapons))

    units = (replace(unit, models=tuple(map(narrowed, unit.models))) for unit in force.units)
    return replace(force, units=tuple(units), weapons_named=True)
