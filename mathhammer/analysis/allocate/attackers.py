"""The units of an army, and the scenario of some of them attacking one target."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.memo import by_identity
from mathhammer.model.editions import Family
from mathhammer.model.effects import Effect, Role, weapons_named
from mathhammer.model.scenario import Scenario, Situation
from mathhammer.model.units import FireOrder, Force, Model, Unit
from mathhammer.model.vocabulary import modern as words
from mathhammer.reading.questions.batches import Sides
from mathhammer.reading.questions.parts import together
from mathhammer.reading.questions.reach import Reach, read_reaches
from mathhammer.reading.questions.scenarios import is_carried_elsewhere
from mathhammer.rules import rulebook
from mathhammer.rules.army.switching import MARKED, is_for_phase
from mathhammer.rules.common.phases import is_melee, phases
from mathhammer.rules.modern.bodies import with_damaged_apart

_LONGEST_CHARGE = 12  # inches
_KINDS = "ranged", "melee"
NOBODY = Force("nothing", (Unit("nothing", (Model("nothing"),), orders=()),))


class Attacker(NamedTuple):
    """One unit in one phase."""

    label: str
    force: Force
    is_melee: bool
    reach: Reach
    origin: int  # which of the army's units it is

    @property
    def unit(self) -> Unit:
        return self.force.units[0]

    def making(self, unit: Unit) -> "Attacker":
        return self._replace(force=replace(self.force, units=(unit,)))

    def facing(self, target: int) -> "Attacker":
        """Places it at its distance from that target, if one was given."""
        if (distance := self.reach[target]) is None:
            return self
        own = self.unit.situation._replace(range=distance, half_range=None)
        return self.making(replace(self.unit, situation=own))


def enlisted(
    sides: Sides, metric: str, rules: tuple[str, ...], reaches: Sequence[Reach] = ()
) -> tuple[list[Attacker], list[Scenario]]:
    """Returns the units that can attack, and the question about each target."""
    asked = [sides.reader.scenario(sides.attackers[0], t, metric=metric) for t in sides.targets]
    return list(_attackers(sides, asked[0], rules, reaches)), asked


def _attackers(
    sides: Sides, asked: Scenario, rules: tuple[str, ...], reaches: Sequence[Reach]
) -> Iterator[Attacker]:
    """Yields each unit in the phases that it would attack in by itself, shooting first.

    The older editions play only one phase.
    """
    reaches = reaches or read_reaches((), sides.attacker_labels, sides.target_labels)
    inside = {at for at, target in enumerate(sides.targets) if is_carried_elsewhere(target)}
    if inside and sides.targets[1:]:
        reaches = [{at: far for at, far in own.items() if at not in inside} for own in reaches]
    units = [
        (own, replace(force, units=(unit,)), reach)
        for force, label, reach in zip(sides.attackers, sides.attacker_labels, reaches, strict=True)
        for own, unit in zip(labels_in(force, label), force.units, strict=True)
    ]
    forces = [sides.reader.rules.in_play(f, Role.ATTACKER, rules, only=True) for _, f, _ in units]
    if is_modern := asked.edition.family is Family.MODERN:
        forces = _prepared(asked, forces)
        in_melee = [phases(replace(asked, attacker=force)) for force in forces]
    else:
        in_melee = [(min(is_melee(replace(asked, attacker=f)) for f in forces),)] * len(forces)
    for melee, (at, force) in product((False, True), enumerate(forces)):
        (label, _, reach), (unit,) = units[at], force.units
        if melee not in in_melee[at] or (is_modern and unit.situation.embarked):
            continue
        if is_modern:  # before it, a pistol adds to a model's blows
            unit = _armed_for(unit, melee)
            reach = _within_a_charge(sides, asked, unit, reach) if melee else reach
        # Mortal wounds that it can deal in either phase are dealt in its first.
        dealt_apart = [
            effect
            for effect in mortal_wounds(unit)
            if not is_for_phase(effect, melee)
            or (melee and in_melee[at][1:] and not effect.conditions)
        ]
        force, kind = replace(force, units=(without(unit, dealt_apart),)), _KINDS[melee]
        if force.can_attack and kind in (force.weapon_kinds or {kind}):
            yield Attacker(label, force, melee, reach, at)


def labels_in(force: Force, label: str) -> list[str]:
    """Names each unit of a side. Namesakes are numbered."""
    names = [unit.name for unit in force.units]
    if not names[1:]:
        return [label]
    return [
        f"{label}, unit {at}" if names.count(name) > 1 else name for at, name in enumerate(names, 1)
    ]


def _prepared(asked: Scenario, forces: list[Force]) -> list[Force]:
    """Has the rules cut up the units once, so that each weapon then keeps its holder and its name.

    That sets apart the hurt, those out of reach and upgraded guns, and hands passengers' guns to
    their transports. It is all settled as against the first target.
    """
    army = together(forces)
    asked = replace(asked, attacker=with_damaged_apart(army))
    if (placed := rulebook(asked.edition).placed(asked).attacker) is army:
        return forces
    return [
        replace(
            force,
            units=(replace(unit, situation=unit.situation._replace(models_in_reach=None)),),
            notes=force.notes + placed.notes[len(army.notes) :],
            not_applied=force.not_applied + placed.not_applied[len(army.not_applied) :],
        )
        for force, unit in zip(forces, placed.units, strict=True)
    ]


def _within_a_charge(sides: Sides, asked: Scenario, unit: Unit, reach: Reach) -> Reach:
    """Keeps the targets that a unit can fight, by their distances and the rules for Aircraft."""
    situation = asked.situation.with_own(unit.situation)

    def can_fight(enemy: Unit, distance: float | None) -> bool:
        if "aircraft" in unit.keywords and (situation.charged or "fly" not in enemy.keywords):
            return False
        said = (distance, unit.situation.range, enemy.situation.range)
        is_near = next((far for far in said if far is not None), 0) <= _LONGEST_CHARGE
        return is_near and ("aircraft" not in enemy.keywords or "fly" in unit.keywords)

    return {at: far for at, far in reach.items() if can_fight(sides.targets[at].units[0], far)}


def why_idle(force: Force, situation: Situation) -> str:
    """Says why a plan has no use for a unit."""
    unit = force.units[0]
    if unit.situation.embarked:
        return "it is embarked, so its guns fire only as a transport's, through a Firing Deck"
    if "aircraft" in unit.keywords and situation.with_own(unit.situation).charged:
        return "an Aircraft cannot charge"
    return "it can harm no target within its reach"


def why_safe(asked: Scenario) -> str:
    """Gives what shields a target from a plan's attacks, if anything in particular does."""
    target, situation = asked.target.units[0], asked.situation
    effects = (effect for model in target.models for effect in model.written_effects)
    if is_carried_elsewhere(asked.target):
        return "it is embarked"
    shoots = situation.shoot or not (situation.melee or situation.charged)
    if shoots and (situation.target_engaged or target.situation.engaged):
        return "it is engaged"
    if any(effect.kind is words.LONE_OPERATIVE for effect in effects):
        return "it is a Lone Operative"
    return "only a unit that flies can fight an Aircraft" if "aircraft" in target.keywords else ""


def attacked_by(asked: Scenario, attackers: Sequence[Attacker]) -> Scenario:
    name = " + ".join(dict.fromkeys(each.label for each in attackers))
    forces = [each.force for each in attackers]
    force = together(forces, name) if forces[1:] else _by_itself(forces[0], name)
    in_melee = {each.is_melee for each in attackers}
    if any(order.elsewhere for unit in force.units for order in unit.orders or ()):
        in_melee.add(False)
    situation = _in_phases(asked.situation, True in in_melee, False in in_melee)
    return replace(asked, attacker=force, situation=situation)


@by_identity(4096)
def _by_itself(force: Force, name: str) -> Force:
    """Gives the same object for each target, so that the rules prepare it only once."""
    return together([force], name)


@by_identity(1024)
def _in_phases(asked: Situation, melee: bool, shoot: bool) -> Situation:
    charged = asked.charged and (melee or not asked.melee)  # the shots come before the charge
    return replace(asked, melee=melee, shoot=shoot, charged=charged)


def left_alone(asked: Scenario) -> Scenario:
    situation = replace(asked.situation, melee=False, shoot=True)
    return replace(asked, attacker=NOBODY, buffs=(), situation=situation)


def without_shared_dice(scenario: Scenario) -> Scenario:
    buffs = tuple(effect for effect in scenario.buffs if not is_once_only(effect))
    return scenario if buffs == scenario.buffs else replace(scenario, buffs=buffs)


def is_once_only(effect: Effect) -> bool:
    """Says whether an effect is used once, and so cannot be shared among targets."""
    return effect.mortals is not None or effect.kind in words.SINGLE_USES


def is_for_one_target(effect: Effect) -> bool:
    """Says whether a unit that splits its fire has a stratagem's effect against only one target."""
    ifs = (each.terms[0].word for each in effect.conditions if not each.negated)
    return is_once_only(effect) or any(word.startswith(MARKED) for word in ifs)


def single_uses(unit: Unit) -> list[Effect]:
    held = (effect for model in unit.models for effect in model.abilities + model.weapon_abilities)
    return [effect for effect in held if effect.kind in words.SINGLE_USES]


def hazards(effects: Iterable[Effect]) -> list[Effect]:
    return [effect for effect in effects if effect.kind is words.HAZARDOUS]


def mortal_wounds(unit: Unit) -> list[Effect]:
    """Lists those that can be aimed. Any that name a weapon go wherever it fires."""
    dealt = (effect for model in unit.models for effect in model.abilities if effect.mortals)
    return [effect for effect in dealt if not weapons_named([effect])]


def following(unit: Unit) -> list[Effect]:
    """Lists the mortal wounds that follow a unit's attacks."""
    return [e for e in mortal_wounds(unit) if e.mortals and e.mortals.afterwards]


def without(unit: Unit, effects: Sequence[Effect]) -> Unit:
    """Takes the effects from its models, and from the weapons that it has orders for."""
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
        return model.using(weapons)

    return replace(unit, models=tuple(map(armed, unit.models)))
