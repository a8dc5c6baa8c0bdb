"""How much of a unit is left, in the words of the conditions that ask."""

from mathhammer.model.conditions import Circumstance
from mathhammer.model.units import Unit

AS_ENEMY: dict[str, Circumstance] = {
    Circumstance.OWN_BELOW_FULL: Circumstance.ENEMY_BELOW_FULL,
    Circumstance.OWN_BELOW_HALF: Circumstance.ENEMY_BELOW_HALF,
    Circumstance.OWN_HALF_OR_LESS: Circumstance.ENEMY_HALF_OR_LESS,
}


def weakened(left: int, full: int) -> list[Circumstance]:
    """Says how weakened a unit is. The figures are models or, for a unit of one, wounds."""
    holding = {
        Circumstance.OWN_BELOW_FULL: left < full,
        Circumstance.OWN_BELOW_HALF: 2 * left < full,
        Circumstance.OWN_HALF_OR_LESS: 2 * left <= full,
    }
    return [circumstance for circumstance, holds in holding.items() if holds]


def as_it_stands(unit: Unit) -> list[Circumstance]:
    if unit.starting_strength > 1:
        return weakened(unit.size, unit.starting_strength)
    (model,) = unit.models
    full = model.hull_points or model.wounds
    return weakened(model.wounds_left or full, full)
