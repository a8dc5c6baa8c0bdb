"""The units of an army, and the scenario of some of them attacking one target."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mathhammer.model.editions import Family
from mathhammer.model.effects import Effect, Role
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import FireOrder, Force, Model, Unit
from mathhammer.model.vocabulary import modern as words
from mathhammer.reading.questions.batches import Sides
from mathhammer.reading.questions.parts import together
from mathhammer.rules.common.phases import phases


class Attacker(NamedTuple):
    """One unit in one phase."""

    label: str
    written: Force  # before any rule was switched on
    force: Force
    is_melee: bool
    reach: Container[int]  # the targets that it may attack

    @property
    def unit(self) -> Unit:
        return self.force.units[0]

    def making(self, unit: Unit) -> "Attacker":
        return self._replace(force=replace(self.force, units=(unit,)))


def attackers_of(
    sides: Sides, asked: Scenario, reaches: Sequence[Container[int]], rules: tuple[str, ...]
) -> Iterator[Attacker]:
    """Each attacks in the phases that it would by itself. The older editions play only one."""
    units = [
        (unit.name if force.units[1:] else label, replace(force, units=(unit,)), reach)
        for force, label, reach in zip(sides.attackers, sides.attacker_labels, reaches, strict=True)
        for unit in force.units
    ]
    in_melee = [phases(replace(asked, attacker=force)) for _, force, _ in units]
    if asked.edition.family is not Family.MODERN:
        in_melee = [min(in_melee)[:1]] * len(units)
    for melee in (False, True):
        for (label, force, reach), own in zip(units, in_melee, strict=True):
            written = force
            if asked.edition.family is Family.MODERN:  # before it, a pistol adds to a model's blows
                written = replace(force, units=(_armed_for(force.units[0], melee),))
            switched = sides.reader.rules.in_play(written, Role.ATTACKER, rules, only=True)
            attacker = Attacker(label, written, switched, melee, reach)
            if melee and own[1:]:  # what it can deal in either phase, it has dealt
                dealt = [effect for effect in mortal_wounds(attacker.unit) if not effect.conditions]
                attacker = attacker.making(without(attacker.unit, dealt))
            kinds = attacker.force.weapon_kinds or {"melee", "ranged"}
            is_aircraft = all("aircraft" in model.keywords for model in force.models)
            if (
                melee in own
                and not (melee and is_aircraft and asked.situation.charged)  # it cannot charge
                and attacker.force.can_attack
                and ("melee" if melee else "ranged") in kinds
            ):
                yield attacker


def attacked_by(asked: Scenario, attackers: Sequence[Attacker]) -> Scenario:
    name = " + ".join(dict.fromkeys(each.label for each in attackers))
    force = together([each.force for each in attackers], name)
    in_melee = {each.is_melee for each in attackers}
    situation = replace(asked.situation, melee=True in in_melee, shoot=False in in_melee)
    return replace(asked, attacker=force, situation=situation)


def left_alone(asked: Scenario) -> Scenario:
    nobody = Force("nothing", (Unit("nothing", (Model("nothing"),), orders=()),))
    situation = replace(asked.situation, melee=False, shoot=True)
    return replace(asked, attacker=nobody, buffs=(), situation=situation)


def without_shared_dice(scenario: Scenario) -> Scenario:
    buffs = (effect for effect in scenario.buffs if effect.kind not in words.SINGLE_USES)
    return replace(scenario, buffs=tuple(buffs))


def is_once_only(effect: Effect) -> bool:
    """Such an effect cannot be shared among targets."""
    return effect.mortals is not None or effect.kind in words.SINGLE_USES


def single_uses(unit: Unit) -> list[Effect]:
    held = (effect for model in unit.models for effect in model.abilities + model.weapon_abilities)
    return [effect for effect in held if effect.kind in words.SINGLE_USES]


def mortal_wounds(unit: Unit) -> list[Effect]:
    return [effect for model in unit.models for effect in model.abilities if effect.mortals]


def without(unit: Unit, effects: Sequence[Effect]) -> Unit:
    """On its models, and on the weapons that it has orders for."""
    if not effects:
        return unit

    def stripped(order: FireOrder) -> FireOrder:
        (profile,) = order.weapon.profiles
        kept = replace(profile, abilities=tuple(e for e in profile.abilities if e not in effects))
        return replace(order, weapon=replace(order.weapon, profiles=(kept,)))

    models = tuple(model.without(effects) for model in unit.models)
    return replace(unit, models=models, orders=unit.orders and tuple(map(stripped, unit.orders)))


def _armed_for(unit: Unit, melee: bool) -> Unit:
    def armed(model: Model) -> Model:
        weapons = (
            replace(weapon, profiles=tuple(p for p in weapon.profiles if p.melee == melee))
            for weapon in model.weapons
        )
        return replace(model, weapons=tuple(weapon for weapon in weapons if weapon.profiles))

    return replace(unit, models=tuple(map(armed, unit.models)))
