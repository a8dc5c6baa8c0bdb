"""How much of a unit is left, in the words of the conditions that ask."""

from mathhammer.model.conditions import Circumstance, Facts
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


def facts_of(unit: Unit, enemy: Unit | None = None) -> Facts:
    """Gives what a unit's own effects can ask of it and of its enemy, as the question begins."""
    is_led = len({model.is_character for model in unit.models}) > 1
    facts = Facts(
        frozenset(as_it_stands(unit) + [Circumstance.LED] * is_led),
        own_keywords=unit.keywords,
        own_unit_keywords=unit.keywords,
        own_models=unit.size,
        own_wounds=_wounds_left(unit),
    )
    if enemy is None:
        return facts
    return facts.given(*(AS_ENEMY[each] for each in as_it_stands(enemy)))._replace(
        keywords=enemy.keywords,
        enemy_models=enemy.size,
        enemy_wounds=_wounds_left(enemy),
        enemy_toughness=max(model.toughness or 0 for model in enemy.models),
    )


def _wounds_left(unit: Unit) -> int:
    return sum((m.count - 1) * m.wounds + (m.wounds_left or m.wounds) for m in unit.models)
