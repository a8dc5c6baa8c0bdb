"""A fight: the charge, the Initiative steps of each round, and what comes of them."""

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, quoted
from mathhammer.model.effects import Effect
from mathhammer.model.scenario import FightOptions, Scenario
from mathhammer.model.units import Force
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Tally
from mathhammer.rules.classic import charge
from mathhammer.rules.classic.challenges import MOST_ALIKE, Challenge
from mathhammer.rules.classic.context import ClassicSetting, Combat, Duel
from mathhammer.rules.classic.edition_rules import ClassicRules
from mathhammer.rules.classic.explosions import resolve_explosions
from mathhammer.rules.classic.fighter import ClassicFighter
from mathhammer.rules.classic.implied_rules import (
    guns_of,
    is_wielded,
    name_idle_rules,
    strikes_blows,
    with_grenades,
)
from mathhammer.rules.classic.lingering import Afflictions, end_turn, is_turn_of
from mathhammer.rules.classic.outcome import Round, both_stand, name_useless_weapons
from mathhammer.rules.classic.round_start import begin_round
from mathhammer.rules.classic.sequence import name_idle_options, report_conditions
from mathhammer.rules.classic.tank_shock import drive_into
from mathhammer.rules.classic.target import ClassicTarget, without_passengers
from mathhammer.rules.classic.terrain import take_terrain_tests
from mathhammer.rules.common import fighting
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.setup import leader_apart, open_ledger, target_figures
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, TARGET, PlanBuilder
from mathhammer.rules.planning.planned import PlannedAttack

_MOST_TABLE_ROLLS = 12  # that are counted on a vehicle without hull points, in one round


def plan_fight(book: ClassicRules, scenario: Scenario, bout: FightOptions) -> PlannedAttack:
    if scenario.situation.shoot:  # nobody shoots out of a combat
        scenario = replace(scenario, situation=replace(scenario.situation, charged=True))
    situation = scenario.situation
    forth, back = _settings(book, scenario, bout)
    builder = PlanBuilder(forth.target.body)
    builder.refusals = {
        TARGET: _too_many_states(forth, bout),
        ATTACKER: _too_many_states(back, bout),
    }
    ours = ClassicFighter(builder, ATTACKER, forth, back)
    theirs = ClassicFighter(builder, TARGET, back, forth)
    if bout.ram:
        drive_into(ours, theirs)
    else:
        _fight(ours, theirs, scenario, bout)

    for fighter, enemy in ((ours, theirs), (theirs, ours)):
        with builder.turn_of(enemy.side, None):
            report_conditions(builder, fighter.own)
            fighting.report_points(builder, TARGET, fighter.own.target.models, fighter.left)
        _name_what_is_left_out(fighter)
    if situation.range is not None and not (situation.overwatch or situation.shoot):
        forth.ledger.ignore("range", "in a fight it is only for shots; a charge is --charge N")
    plan = builder.plan()
    if not {"swept", "self_swept"}.isdisjoint(plan.tallied):
        forth.ledger.note(
            "Wounds and models lost leave out Sweeping Advances; destroyed and points count them."
        )
    return PlannedAttack(
        plan,
        tuple(ours.resolver.accounts),
        target_figures(forth.scenario, forth.target.as_written),
        (forth.ledger, back.ledger),
        lines_back=tuple(theirs.resolver.accounts),
        attacker_figures=target_figures(back.scenario, back.target.as_written),
    )


def _fight(
    ours: ClassicFighter, theirs: ClassicFighter, scenario: Scenario, bout: FightOptions
) -> None:
    pairs, afflictions = ((ours, theirs), (theirs, ours)), Afflictions()
    in_combat, pinned = _make_contact(ours, theirs, scenario, bout, afflictions)
    challenge = Challenge(ours, theirs)
    has_challenge = challenge.is_issued(bout)
    for round_ in range(bout.rounds):
        for fighter in (ours, theirs):  # Force lasts to its caster's next turn
            if not round_ or is_turn_of(fighter, round_):
                fighter.cast_force(in_combat if round_ else None)
        duel, duels = challenge.roll(round_) if has_challenge else (None, [(Duel(), Duel())])
        imposed = {fighter: afflictions.imposed_on(fighter, round_) for fighter in (ours, theirs)}
        for at, (fighter, facts) in enumerate(imposed.items()):
            facts.update({} if duel is None else {"duel": duel})
            its_own = tuple(both[at] for both in duels)
            fighter.arm(facts, its_own, None if round_ or at else pinned, round_)
        tally = Round(ours, theirs, in_combat, duel)
        begin_round(ours, theirs, imposed)
        _trade_blows(ours, theirs, in_combat)
        in_combat = tally.settle(first=not round_)
        challenge.break_off(tally.rallied)
        for fighter, enemy in pairs:
            afflictions.test_for_blindness(fighter, enemy, round_ + 1)
            afflictions.weaken(fighter, tally.weakened.get(fighter.side), round_ + 1)
            if round_ + 1 < bout.rounds:
                end_turn(fighter, enemy, round_)
    for fighter, enemy in pairs:
        name_useless_weapons(fighter, enemy)


def _make_contact(
    ours: ClassicFighter,
    theirs: ClassicFighter,
    scenario: Scenario,
    bout: FightOptions,
    afflictions: Afflictions,
) -> tuple[Counter | None, Counter | None]:
    """Plays what comes before the blows.

    Returns 1 if any are struck, or None if that is sure, and 1 if the target is pinned.
    """
    builder, situation, is_there = ours.builder, scenario.situation, None
    if situation.charged and ours.own.target.guns:
        name = quoted(scenario.attacker.name)
        raise InputError(f"{name} has artillery guns, and so cannot charge. Name it second.")
    pinned = None
    if situation.shoot:
        is_there, pinned = charge.shoot_first(ours, scenario, bout, afflictions)
        afflictions.test_for_blindness(ours, theirs, 0)
    if situation.overwatch:
        may_fire = builder.roll(is_there, [odds.certain(1), odds.NOTHING], pinned)
        charge.fire_overwatch(theirs, scenario, bout, may_fire)
    in_combat = is_there
    if bout.charge is not None:
        chance = charge.chance_to_reach(ours, bout.charge, situation.cover)
        each, is_able = [odds.NOTHING, odds.chance(chance)], fighting.able_to_charge(builder)
        in_combat = builder.roll(is_there, each, is_able, tally=Tally("charged"))
    elif situation.shoot or situation.overwatch:
        in_combat = both_stand(ours, theirs, is_there)
    take_terrain_tests(ours, theirs, in_combat, into_cover=situation.charged and situation.cover)
    take_terrain_tests(theirs, ours, in_combat, into_cover=False)
    return in_combat, pinned


def _trade_blows(ours: ClassicFighter, theirs: ClassicFighter, in_combat: Counter | None) -> None:
    ours.resolver.parries = theirs.parries(in_combat)
    theirs.resolver.parries = ours.parries(in_combat)
    for step in sorted({*ours.steps, *theirs.steps}, reverse=True):
        strikers = [(f, f.musters(step, in_combat)) for f in (ours, theirs) if step in f.steps]
        for fighter, musters in strikers:
            fighter.strike(step, musters, in_combat)
        resolve_explosions(ours, theirs)


def _settings(
    book: ClassicRules, scenario: Scenario, bout: FightOptions
) -> tuple[ClassicSetting, ClassicSetting]:
    """Of the first round's blows, and of the blows back."""
    situation = scenario.situation
    into_cover = situation.charged and situation.cover
    first, second = _in_groups(scenario.attacker, bout), _in_groups(scenario.target, bout)
    blows, reply = fighting.each_way(
        replace(
            scenario,
            attacker=with_grenades(first, words.ASSAULT_GRENADES) if into_cover else first,
            target=with_grenades(second, words.DEFENSIVE_GRENADES) if situation.charged else second,
            situation=replace(situation, cover=situation.cover and not into_cover),
        )
    )
    is_distracted = into_cover and situation.target_engaged
    if is_distracted or situation.overwatch:  # so --target-engaged has a part in this fight
        blows = replace(blows, situation=replace(blows.situation, target_engaged=False))
    effects = (*blows.effects, *reply.effects)
    forth, back = _setting(book, blows, effects), _setting(book, reply, effects)
    theirs = ActiveAbilities(
        (a for m in forth.target.models for a in m.abilities), set(), forth.ledger
    )
    has_ducked = into_cover and book.ducking_gives_up_terrain and theirs.has(words.GONE_TO_GROUND)
    slowed = into_cover and not (has_ducked or is_distracted)
    bloodied = situation.overwatch or situation.shoot or (into_cover and bool(book.risk_terrain))
    charging = Combat(True, False, slowed, _most_score(forth, back), reply.target_buffs, bloodied)
    charged = Combat(
        True,
        situation.charged,
        False,
        _most_score(back, forth),
        blows.target_buffs,
        bloodied,
    )
    return forth._replace(combat=charging), back._replace(combat=charged)


def _setting(book: ClassicRules, way: Scenario, effects: tuple[Effect, ...]) -> ClassicSetting:
    outside, _ = without_passengers(way.attacker)
    way = replace(way, attacker=fighting.with_models(way.attacker, outside))
    ledger = open_ledger(way, melee=True)
    target = ClassicTarget(book, way, ledger, fights=True, asking=effects)
    return ClassicSetting(book, way, target, ledger)


def _in_groups(force: Force, bout: FightOptions) -> Force:
    """As a Target has them, so that a side's strikers and its casualties are the same models."""
    outside, inside = without_passengers(force)
    guns = guns_of(outside)
    for at, model in enumerate(outside):
        strikes = strikes_blows(model) and (model.weapons or not model.armour) and at not in guns
        if model.has_body and strikes and model.initiative is None and not bout.ram:
            raise InputError(
                f"{quoted(model.name)} has no Initiative, which says who strikes first. "
                "Add I4 or the like."
            )
    models = list(outside if outside[0].armour else leader_apart(outside))
    for _ in range(min(bout.rounds, MOST_ALIKE) if bout.challenge else 0):
        models = [p for m in models for p in (m.first_apart() if m.is_character else [m])]
    return fighting.with_models(force, [*models, *inside])


def _too_many_states(setting: ClassicSetting, bout: FightOptions) -> str:
    causes = {
        "each kind of model": len(setting.target.models) > 1,
        "each vehicle's damage results": setting.target.is_vehicle,
        "--challenge": bout.challenge,
        "--precision": setting.scenario.situation.precision,
        "Concussive weapons": is_wielded(setting.scenario, words.CONCUSSIVE),
        "--shoot": setting.scenario.situation.shoot,
        "--rounds": bout.rounds > 1,
    }
    return (
        f"{quoted(setting.scenario.target.name)} can be hurt in more than {limits.STATES:,} "
        "different ways, which is the limit. These multiply them: "
        f"{', '.join(['its wounds', *filter(causes.get, causes)])}. Use fewer of these."
    )


def _most_score(struck: ClassicSetting, striking_back: ClassicSetting) -> int:
    """Hits on a vehicle are counted until they pass all that it could score in return."""
    enemy = striking_back.target
    if not any(map(strikes_blows, struck.target.models)):
        return 1
    if not enemy.is_vehicle:
        return enemy.wounds
    if not struck.book.hull_points:
        return _MOST_TABLE_ROLLS
    assert enemy.squadron
    return 2 * sum(vehicle.hull_points for vehicle in enemy.squadron.vehicles)


def _name_what_is_left_out(fighter: ClassicFighter) -> None:
    _, scenario, _, ledger, combat = fighter.setting
    contexts, models = fighter.contexts, fighter.own.target.models
    if combat and combat.through_cover:
        ledger.note('A charge into cover strikes at Initiative 1 without "assault grenades".')
        for context in contexts:
            context.attack.honour(words.ASSAULT_GRENADES)
    name_idle_rules(scenario, ledger)
    name_idle_options(fighter.setting, contexts, True, fighter.resolver.aimed)
    squadron = fighter.own.target.squadron
    if squadron and contexts and "walker" in models[0].keywords:
        if all(vehicle.fists for vehicle in squadron.vehicles):
            ledger.note("A walker's further lines are its blows once it is damaged.")
        else:
            ledger.note(
                "A walker's second line is its blows while Stunned or Immobilised. It never loses "
                "a melee weapon that is not listed apart from its own Strength."
            )
