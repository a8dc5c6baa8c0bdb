"""One entry under "weapons:" in a profile file."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.units import Profile, Weapon
from mathhammer.reading.notation import statlines
from mathhammer.reading.notation.fields import WEAPON_FIELDS, build_profile, missing_from
from mathhammer.reading.notation.quantities import Context
from mathhammer.reading.profiles.mappings import Layer, abilities_in, figures_in, keys_of
from mathhammer.reading.profiles.named_rules import weapon_rules
from mathhammer.reading.yaml_tree import Node, Problems

MODE_KEYS = keys_of(WEAPON_FIELDS, "abilities", "type", "rules", keywords="abilities")
WEAPON_KEYS = MODE_KEYS | {"modes": "modes"}
_SKILLS = {"skill", "weapon_skill"}


def read_weapon(name: str, node: Node, context: Context) -> Weapon:
    """Raises all its faults. What it lacks counts as one only when it has no others."""
    problems = Problems()
    profiles = []
    with problems.at(node, name):
        shared = _layer(name, node, WEAPON_KEYS, context, problems)
        modes = problems.named(shared["modes"], "modes") if "modes" in shared else []
        for mode, at, written in modes:
            with problems.at(at, f"{name} ({mode})"):
                own_context = replace(context, notes=[])
                own = _layer(f"{name} ({mode})", written, MODE_KEYS, own_context, problems)
                profiles.append(_profile(name, mode, [shared, own], own_context, problems))
        if not modes:
            profiles.append(_profile(name, "", [shared], context, problems))
    problems.raise_any()
    for profile in profiles:
        if missing := missing_from(profile, None, context.edition):
            subject = f"the mode {profile.mode}" if profile.mode else "the weapon"
            raise InputError(f"{subject} {missing}")
    return Weapon(name, tuple(profiles))


def _layer(
    name: str, node: Node, keys: Mapping[str, str], context: Context, problems: Problems
) -> Layer:
    if not isinstance(node.value, str):
        return problems.keyed(node, name, keys)
    written = statlines.weapon_fields(node.value, context)
    return {field: replace(node, value=text) for field, text in written.items()}


def _profile(
    weapon: str, mode: str, layers: Sequence[Layer], context: Context, problems: Problems
) -> Profile:
    """Later layers override the figures of earlier ones, and add to their abilities."""
    values: dict[str, Any] = {}
    abilities = []
    for layer in layers:
        own = figures_in(layer, WEAPON_FIELDS, weapon, context, problems)
        if own.keys() & _SKILLS:
            values = {name: value for name, value in values.items() if name not in _SKILLS}
        values |= own
        for listed in ("type", "abilities"):
            abilities += abilities_in(layer.get(listed), weapon, problems)
        abilities += weapon_rules(layer.get("rules"), weapon, problems)
    return build_profile(weapon, mode, values, abilities, context)
