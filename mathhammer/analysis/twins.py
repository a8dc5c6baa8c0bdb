"""Sides that differ only in name, which need working out only once."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from mathhammer.model.units import Force, Model


def first_of_each(forces: Sequence[Force]) -> list[int]:
    """Maps each force to the place of the first that is like it."""
    firsts: dict[Hashable, int] = {}
    return [firsts.setdefault(_likeness(force), at) for at, force in enumerate(forces)]


def _likeness(force: Force) -> Hashable:
    units = (
        (
            tuple(map(_nameless, unit.models)),
            *(unit.fallen, unit.ground, unit.army_rules, unit.is_led, unit.situation),
        )
        for unit in force.units
    )
    return *units, force.points, force.notes, force.not_applied, force.rules, force.loose


def _nameless(model: Model) -> Hashable:
    """A list numbers its namesakes, and their models and abilities bear those names."""
    abilities, grants = (
        [(e.text, e.scope, e.source.rule) for e in own] for own in (model.abilities, model.grants)
    )
    return replace(model, name="", abilities=(), grants=()), tuple(abilities), tuple(grants)
