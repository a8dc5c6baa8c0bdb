"""Who can charge or fight an Aircraft, from 9e on."""

from msgspec.structs import replace

from mathhammer.memo import by_identity
from mathhammer.model.conditions import Circumstance, Condition
from mathhammer.model.editions import Family
from mathhammer.model.effects import Effect
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model, Unit
from mathhammer.model.vocabulary.modern import CAN_HOVER
from mathhammer.rules.common.phases import phases_of
from mathhammer.rules.common.unit_strength import facts_of


def why_out_of_melee(scenario: Scenario, at: int) -> str | None:
    """Says why an attacking unit cannot fight. A weapon or a bare stat line is not held to this."""
    unit = scenario.attacker.units[at]
    if scenario.edition.family is not Family.MODERN:
        return None
    if _flies_past(unit, scenario.buffs) and scenario.situation_of(at).charged:
        return "an Aircraft cannot charge"
    is_known = any(model.has_body and model.keywords for model in unit.models)
    is_aloft = _flies_past(scenario.target.units[0], scenario.target_buffs)
    if is_known and is_aloft and "fly" not in unit.keywords:
        return "only a unit that can fly can charge or fight an Aircraft"
    return None


def without_barred_melee(scenario: Scenario) -> Scenario:
    """Takes away the blows of each unit that cannot fight the target, and leaves it its shots."""
    force = scenario.attacker
    if not any(map(_is_an_aircraft, force.units + scenario.target.units)):
        return scenario
    units, said = list(force.units), []
    for at, unit in enumerate(units):
        in_melee = phases_of(scenario, at)
        if True in in_melee and unit.orders is None and (why := why_out_of_melee(scenario, at)):
            said.append(f"the melee attacks of {unit.name}: {why}")
            models, own = (
                tuple(map(_with_guns, unit.models)),
                unit.situation._replace(charged=False),
            )
            shooting = replace(unit, models=models, situation=own)
            units[at] = shooting if False in in_melee else without_attacks(unit)
    if not said:
        return scenario
    force = replace(force, units=tuple(units), not_applied=(*force.not_applied, *said))
    return replace(scenario, attacker=force)


@by_identity(4096)
def _is_an_aircraft(unit: Unit) -> bool:
    return any("aircraft" in model.keywords for model in unit.models)


def _flies_past(unit: Unit, buffs: tuple[Effect, ...]) -> bool:
    """Says whether it is an Aircraft that cannot be taken to be hovering."""
    effects = (*buffs, *(effect for model in unit.models for effect in model.abilities))
    return _is_an_aircraft(unit) and all(
        effect.unmet(facts_of(unit)) for effect in effects if effect.kind is CAN_HOVER
    )


def _with_guns(model: Model) -> Model:
    guns = (replace(w, profiles=tuple(p for p in w.profiles if not p.melee)) for w in model.weapons)
    melee = Condition.of(Circumstance.MELEE)
    return model.without([e for e in model.abilities if e.mortals and melee in e.conditions]).using(
        guns
    )


def without_attacks(unit: Unit) -> Unit:
    """Returns the unit with no weapon to use, and no mortal wounds to deal."""
    models = (model.without([e for e in model.abilities if e.mortals]) for model in unit.models)
    return replace(unit, models=tuple(models), orders=())
