"""Weapons and models written back as stat lines."""

from collections.abc import Iterable, Iterator

from mathhammer.model.abilities import Role
from mathhammer.model.editions import Edition
from mathhammer.model.units import NO_SAVE, Model, Profile, Unit, Weapon


def weapon_figures(profile: Profile, edition: Edition) -> str:
    figures = [
        f"R{profile.range:g}" if profile.range is not None else "",
        _figure("A", profile.attacks) if profile.attacks else "",
        f"{'WS' if profile.melee else 'BS'}{profile.skill}+" if profile.skill is not None else "",
        "R=melee" if profile.melee and profile.skill is None else "",
        _figure("S", profile.strength),
        f"AP{profile.ap}",
        # A bare D3 or D6 would read as a roll.
        f"D={profile.damage}"
        if str(profile.damage) in ("3", "6")
        else _figure("D", profile.damage),
    ]
    return _line(figures, map(str, profile.abilities))


def model_figures(model: Model, edition: Edition, role: Role = Role.EITHER) -> str:
    """With the abilities that serve `role`."""
    abilities = (a for a in model.abilities if role in (Role.EITHER, a.rule.role))
    figures = [
        f"T{model.toughness}" if model.toughness is not None else "",
        f"Sv{model.save}+" if model.save < NO_SAVE else "",
        f"W{model.wounds}" if model.has_body else "",
        f"Ld{model.leadership}+" if model.leadership is not None else "",
    ]
    return _line(figures, (*sorted(model.keywords), *map(str, abilities)))


def entry_lines(entry: Weapon | Unit, edition: Edition) -> Iterator[str]:
    """A line for each of a weapon's modes, or for each of a unit's models and their weapons."""
    if isinstance(entry, Weapon):
        for profile in entry.profiles:
            yield f"{profile.name}: {weapon_figures(profile, edition)}"
        return
    for model in entry.models:
        if not model.has_body:
            for weapon in model.weapons:
                yield from (f"{model.count}x {line}" for line in entry_lines(weapon, edition))
            continue
        yield f"{model.count}x {model.name}: {model_figures(model, edition)}"
        for weapon in model.weapons:
            count = f"{weapon.count}x " if weapon.count > 1 else ""
            yield from (f"  {count}{line}" for line in entry_lines(weapon, edition))


def _figure(heading: str, value: object) -> str:
    return f"{heading}{value}" if str(value).isdigit() else f"{heading}={value}"


def _line(figures: Iterable[str], phrases: Iterable[str]) -> str:
    bracketed = ", ".join(phrases)
    return " ".join(filter(None, (*figures, f"[{bracketed}]" if bracketed else "")))
