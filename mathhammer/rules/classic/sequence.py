"""A whole attack: the set-up, each volley in turn, and then the aftermath."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from mathhammer.model.scenario import Scenario
from mathhammer.model.units import NO_SAVE
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Tally
from mathhammer.rules.classic.aftermath import report_fire, take_blind_test, take_grounded_test
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting
from mathhammer.rules.classic.edition_rules import ClassicRules
from mathhammer.rules.classic.implied_rules import (
    name_idle_rules,
    strikes_blows,
    with_grenades,
)
from mathhammer.rules.classic.markers import needs_ground
from mathhammer.rules.classic.morale import (
    morale_before_charge,
    pinning_before_charge,
    report_morale,
)
from mathhammer.rules.classic.own_losses import OwnLosses
from mathhammer.rules.classic.passengers import report_passengers
from mathhammer.rules.classic.penetration import facing_struck, fears_debris
from mathhammer.rules.classic.reach import best_armed
from mathhammer.rules.classic.saves import why_no_cover
from mathhammer.rules.classic.selection import ClassicWeapons
from mathhammer.rules.classic.target import ClassicTarget
from mathhammer.rules.classic.volley import Resolver
from mathhammer.rules.common.fighting import Muster, report_points
from mathhammer.rules.common.phases import one_phase, phases
from mathhammer.rules.common.reach import with_rest_disarmed
from mathhammer.rules.common.setup import open_ledger, target_figures
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, TARGET, Armed, PlanBuilder
from mathhammer.rules.planning.planned import PlannedAttack


def plan_attack(book: ClassicRules, scenario: Scenario) -> PlannedAttack:
    if scenario.situation.shoot and scenario.situation.melee:  # nobody shoots out of a combat
        scenario = replace(scenario, situation=replace(scenario.situation, charged=True))
    *shoots_first, melee = phases(scenario)
    if melee and scenario.situation.charged:
        target_force = with_grenades(scenario.target, words.DEFENSIVE_GRENADES)
        scenario = replace(scenario, target=target_force)
    ledger = open_ledger(scenario, melee and not shoots_first)
    target = ClassicTarget(book, scenario, ledger, asking=scenario.effects)
    setting = ClassicSetting(book, scenario, target, ledger)
    ranking = partial(best_armed, setting, melee=melee)
    attacker = with_rest_disarmed(scenario.attacker, ranking, ledger, melee=melee)
    if attacker is not scenario.attacker:
        setting = setting._replace(scenario=replace(scenario, attacker=attacker))
    if shoots_first:
        shots, volleys = (_volleys_of_phase(setting, phase) for phase in (False, True))
    else:
        shots, volleys = [], ClassicWeapons(setting).volleys(melee)
    name_idle_rules(scenario, ledger)

    builder = PlanBuilder(target.body, scenario.starts)
    own = OwnLosses(builder, setting, melee=melee)
    resolver = Resolver(builder, setting, own.of)
    resolver.cast_force([line for volley in shots + volleys for line in volley], None)
    muster = _shoot_first(resolver, own, shots) if shoots_first else own.weapons
    with builder.turn_of(ATTACKER, muster):
        for volley in volleys:
            resolver.resolve([*own.with_surges(volley)])
    take_grounded_test(resolver)
    take_blind_test(resolver)

    own.settle(resolver.take_risks())
    report_conditions(builder, setting)
    report_points(builder, TARGET, target.models, lambda state: target.standing(state).left)
    if scenario.situation.morale and not shoots_first:
        report_morale(builder, setting, melee)
    contexts = [ClassicContext(setting, line) for volley in shots + volleys for line in volley]
    name_idle_options(setting, contexts, melee, resolver.aimed)
    return PlannedAttack(
        builder.plan(),
        tuple(resolver.accounts),
        target_figures(scenario, target.as_written),
        (ledger,),
        builder.states(),
    )


def _volleys_of_phase(setting: ClassicSetting, melee: bool) -> list[list[WeaponGroup]]:
    scenario = replace(setting.scenario, attacker=one_phase(setting.scenario, melee).attacker)
    return ClassicWeapons(setting._replace(scenario=scenario)).volleys(melee, alone=False)


def _shoot_first(
    resolver: Resolver, own: OwnLosses, volleys: Sequence[Sequence[WeaponGroup]]
) -> Muster:
    """Resolves the shots before a charge. Returns a count of the weapons that then strike."""
    builder, setting = resolver.builder, resolver.setting
    with builder.turn_of(ATTACKER, own.weapons):
        for volley in volleys:
            resolver.resolve(volley)
    own.overheat(resolver.take_risks())
    rolled = {"blinds": take_blind_test(resolver)}
    flees = None
    if setting.scenario.situation.morale:
        rolled["pinned"] = pinning_before_charge(builder, setting)
        flees, rolled["weakened"] = morale_before_charge(builder, setting)
        builder.roll(flees, [odds.certain(1)], tally=Tally("morale_failed"))
    imposed = {name: roll for name, roll in rolled.items() if roll is not None}
    resolver.imposed = tuple(imposed)
    resolver.begin_round(imposed)

    def muster(line: Armed) -> Counter:
        return builder.roll(own.weapons(line), [odds.certain(1), odds.NOTHING], flees)

    return muster


def report_conditions(builder: PlanBuilder, setting: ClassicSetting) -> None:
    """Reports who has died and how a vehicle is left. A wreck is not also stunned."""
    target = setting.target
    report_fire(builder, setting)
    report_passengers(builder, setting)
    leader, squadron = target.leader, target.squadron
    if leader is not None:
        builder.report(TARGET, "leader_slain", lambda state: not target.ranks.stands(state, leader))
    if squadron:
        builder.report(TARGET, "penetrated", lambda state: state.penetrated)
        builder.report(TARGET, "shaken", lambda state: state.shaken)
        builder.report(TARGET, "weapon_destroyed", lambda state: state.weapons_lost > 0)
        if not all(vehicle.walls for vehicle in squadron.vehicles):
            builder.report(TARGET, "stunned", lambda state: state.stunned)
            builder.report(TARGET, "immobilised", lambda state: state.immobilised)
        builder.report(TARGET, "exploded", lambda state: state.exploded)


def name_idle_options(
    setting: ClassicSetting, contexts: Sequence[ClassicContext], melee: bool, aimed: bool
) -> None:
    book, scenario, target, ledger, _ = setting
    situation = scenario.situation
    if not any(map(needs_ground, contexts)):
        for option in situation.ground.given():
            ledger.ignore(option, "no blast or template is placed")
    for vehicle in target.models if target.is_vehicle else ():
        if vehicle.save < NO_SAVE:
            ledger.omit(f"Sv{vehicle.save}+", "a vehicle has no armour save")
        if melee and vehicle.weapon_skill and not strikes_blows(vehicle):
            ledger.omit(f"WS{vehicle.weapon_skill}", "a vehicle's counts only if it is a [walker]")
    if target.is_vehicle and target.size > 1 and contexts and fears_debris(setting):
        ledger.omit("an explosion's hits on the rest of the squadron", "their facing is not known")
    if situation.facing and not target.is_vehicle:
        ledger.ignore("facing", "the target is not a vehicle")
    elif situation.facing and contexts and all(map(facing_struck, contexts)):
        ledger.ignore("facing", "the rules say which armour this attack strikes")
    if situation.precision and not aimed:
        ledger.ignore("precision", "it needs a leader to pick out, and an attack that can do so")
    if situation.cover and not melee and contexts and all(map(why_no_cover, contexts)):
        ledger.ignore("cover", "every weapon ignores it")
    if situation.engaged:
        if melee and not (situation.shoot or situation.charged):
            ledger.ignore("engaged", "it has no part in melee")
        elif not any(map(strikes_blows, scenario.attacker.models)):
            ledger.ignore("engaged", "this vehicle is never locked in combat")
    shoots = situation.shoot or not melee
    if situation.target_engaged and shoots and not any(map(strikes_blows, target.models)):
        ledger.ignore("target_engaged", "this vehicle is never locked in combat")
    if situation.charged and not melee:
        ledger.ignore("charged", "it has no part in shooting")
    if situation.overwatch and not (melee or book.overwatch):
        ledger.ignore(
            "overwatch", "a held shot is plain shooting; its Leadership test is not rolled"
        )
    for flag in ("moved", "stationary") if melee and not situation.shoot else ():
        if getattr(situation, flag):
            ledger.ignore(flag, "it has no part in melee")
