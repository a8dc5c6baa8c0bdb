"""A whole attack: its weapons, its target, and what was given in vain."""

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.model.scenario import Scenario
from mathhammer.rules.battle_manual import weapons
from mathhammer.rules.battle_manual.attack import ManualAttack
from mathhammer.rules.battle_manual.target import ManualTarget
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.phases import is_melee
from mathhammer.rules.common.setup import open_ledger, target_figures
from mathhammer.rules.common.weapon_choice import choose_lines
from mathhammer.rules.planning.builder import PlanBuilder
from mathhammer.rules.planning.planned import PlannedAttack

_IDLE_FLAGS = {
    "morale": "the Battle Manual has no morale rules",
    "precision": "shots go at the models in the order written, so name the leader first",
    "indirect": "1992 has no such rule",
    "engaged": "a model that is engaged cannot shoot, so ask for a fight",
    "charged": "it counts only in a fight",
}


def plan_attack(scenario: Scenario) -> PlannedAttack:
    _refuse_unmodelled(scenario)
    melee = is_melee(scenario)
    ledger = open_ledger(scenario, melee)
    target = ManualTarget(scenario)
    if melee:
        _refuse_opposed_roll(target)
        scenario = replace(scenario, attacker=weapons.at_arms_length(scenario.attacker))
    attack = ManualAttack(scenario, target).within_reach(ledger, melee=melee)
    lines = [line for unit in choose_lines(attack.scenario, melee, attack, ledger) for line in unit]
    builder = PlanBuilder(target.victims, scenario.starts)
    accounts = tuple(volley.account for volley in attack.resolve(builder, lines, ledger))
    rules = {effect.kind for line in lines for effect in line.abilities}
    target.report(builder, ledger, rules, target.victims)
    _omit_options(scenario, target, ledger, melee, any(a.diagram for a in accounts))
    return PlannedAttack(
        builder.plan(),
        accounts,
        target_figures(scenario, target.models),
        (ledger,),
        builder.states(),
    )


def _refuse_unmodelled(scenario: Scenario) -> None:
    """A 0 would read as an answer."""
    attacker = scenario.attacker
    profiles = [p for model in attacker.models for w in model.weapons for p in w.profiles]
    if profiles and all(map(weapons.is_worn, profiles)):
        raise InputError(
            f"{quoted(attacker.name)} works only beside the opposed roll. Give it to a unit, and "
            "use `mathhammer fight`."
        )
    if profiles and all(reasons := list(map(weapons.gives_no_figure, profiles))):
        raise InputError(
            f"there is no figure for {quoted(attacker.name)}: {reasons[0]}. Choose another weapon."
        )


def _refuse_opposed_roll(target: ManualTarget) -> None:
    target.refuse_crew_in_melee()
    if target.fights_back:
        raise InputError(
            "in 1992, hand-to-hand is one opposed roll for both sides, unless the target is a "
            "vehicle with no WS. Use `mathhammer fight`."
        )


def _omit_options(
    scenario: Scenario, target: ManualTarget, ledger: Ledger, melee: bool, placed: bool
) -> None:
    situation = scenario.situation
    for flag, why in _IDLE_FLAGS.items():
        if getattr(situation, flag):
            ledger.ignore(flag, why)
    for option in () if placed else situation.ground.given():
        ledger.ignore(option, "no marker or template is placed")
    if situation.facing and not target.is_vehicle:
        ledger.ignore("facing", "the target has no armour value")
    if melee and situation.stationary:
        ledger.ignore("stationary", 'it is the attacker\'s; give the vehicle "stationary"')
