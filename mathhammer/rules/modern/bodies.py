"""Effects on Wounds, which are settled before any state is counted."""

from msgspec.structs import replace

from mathhammer.memo import by_identity
from mathhammer.model.conditions import Circumstance
from mathhammer.model.effects import Effect
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force, Model, Unit
from mathhammer.model.vocabulary import modern as words
from mathhammer.rules.common.setup import check_wounds_left
from mathhammer.rules.common.unit_strength import facts_of
from mathhammer.rules.common.weapon_groups import damaged_at

_KINDS = (words.WOUNDS, words.SET_WOUNDS)


def with_wounds_settled(scenario: Scenario) -> tuple[Scenario, frozenset[Effect]]:
    """Returns the effects that were applied, too. Call it once: they stay where they were."""
    attacker, ours = _settled(scenario.attacker, scenario.buffs)
    target, theirs = _settled(scenario.target, scenario.target_buffs)
    if ours or theirs:
        scenario = replace(scenario, attacker=attacker, target=target)
    return scenario, ours | theirs


def with_own_wounds(force: Force) -> Force:
    """Returns a side whose models have the Wounds that their own abilities give them."""
    return _settled(force, ())[0]


@by_identity(4096)
def _settled(force: Force, buffs: tuple[Effect, ...]) -> tuple[Force, frozenset[Effect]]:
    applied: set[Effect] = set()

    def model_of(model: Model, unit: Unit) -> Model:
        effects = [effect for effect in model.abilities + buffs if effect.kind in _KINDS]
        if not (effects and model.has_body):
            return model
        led = [Circumstance.LED] * unit.is_led
        facts = facts_of(unit).given(*led)._replace(own_keywords=model.keywords)
        held = [effect for effect in effects if not effect.unmet(facts)]
        applied.update(held)
        wounds = max((e.number for e in held if e.kind is words.SET_WOUNDS), default=model.wounds)
        wounds += sum(effect.number for effect in held if effect.kind is words.WOUNDS)
        return replace(model, wounds=max(1, wounds))

    models = [tuple([model_of(model, unit) for model in unit.models]) for unit in force.units]
    if applied:
        units = (replace(unit, models=own) for unit, own in zip(force.units, models, strict=True))
        force = replace(force, units=tuple(units))
    check_wounds_left(force.models)
    return force, frozenset(applied)


@by_identity(4096)
def with_damaged_apart(force: Force) -> Force:
    """A hurt model with a Damaged profile does not attack as its fellows do."""

    def apart(model: Model) -> tuple[Model, ...]:
        return model.first_apart() if model.wounds_left and damaged_at(model) else (model,)

    if not any(model.wounds_left for model in force.models):
        return force
    units = (replace(u, models=sum(map(apart, u.models), ())) for u in force.units)
    return replace(force, units=tuple(units))
