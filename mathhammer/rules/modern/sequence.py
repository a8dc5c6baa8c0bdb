"""A whole attack: each phase, each unit in turn, and then the aftermath."""

from collections.abc import Hashable, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import combinations
from math import prod
from typing import TYPE_CHECKING

from msgspec.structs import replace

from mathhammer.model.effects import Effect
from mathhammer.model.scenario import Detail, FightOptions, Scenario
from mathhammer.model.vocabulary import modern as words
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.phases import one_phase, phases
from mathhammer.rules.common.setup import open_ledger, target_figures
from mathhammer.rules.modern.attack import Attack
from mathhammer.rules.modern.blows import TARGET_MARKS, LostSave
from mathhammer.rules.modern.bodies import with_damaged_apart, with_wounds_settled
from mathhammer.rules.modern.edition_rules import EditionRules
from mathhammer.rules.modern.hazard import roll_hazards
from mathhammer.rules.modern.mortal_wounds import BEFOREHAND, Moment
from mathhammer.rules.modern.passengers import Passengers, report_passengers, without_passengers
from mathhammer.rules.modern.placing import (
    with_attackers_placed,
)
from mathhammer.rules.modern.recovery import getting_up, healing, recover, regenerating
from mathhammer.rules.modern.target import Target
from mathhammer.rules.modern.weapons import Arms
from mathhammer.rules.planning.builder import ATTACKER, TARGET, PlanBuilder
from mathhammer.rules.planning.casualties import Marking
from mathhammer.rules.planning.planned import NO_PLAN, PlannedAttack, Rulebook, explained_on_demand

if TYPE_CHECKING:
    from mathhammer.rules.modern.own_losses import LossesApart

_MOST_JOINT_STATES = 300


def modern_rulebook(book: EditionRules) -> Rulebook:
    def fight(scenario: Scenario, bout: FightOptions) -> PlannedAttack:
        from mathhammer.rules.modern.fight import plan_fight

        return explained_on_demand(partial(plan_fight, book, scenario, bout))

    def attack(scenario: Scenario) -> PlannedAttack:
        return explained_on_demand(partial(plan_attack, book, scenario))

    return Rulebook(
        attack,
        fight,
        partial(every_state, book),
        partial(plan_recovery, book),
        partial(with_attackers_placed, book),
    )


def plan_attack(book: EditionRules, scenario: Scenario, only_words: bool) -> PlannedAttack:
    scenario, settled, passengers = _set_up(book, scenario)
    if (apart := with_damaged_apart(scenario.attacker)) is not scenario.attacker:
        scenario = replace(scenario, attacker=apart)
    scenario = with_attackers_placed(book, scenario)
    in_melee = phases(scenario)
    ledger = open_ledger(scenario, all(in_melee), Detail.STEPS if only_words else scenario.detail)
    ledger.applied |= settled
    attack = Attack(book, scenario, ledger)
    builder = PlanBuilder(attack.target.ranks, scenario.starts)
    losses = None
    if _has_losses_apart(scenario, attack.target):
        from mathhammer.rules.modern.own_losses import LossesApart

        losses = LossesApart(attack)
    # From a given start, only the blows after its shots could show what the attacker has lost.
    attack.may_be_harmed = not (losses or (scenario.starts and not in_melee[1:]))
    for melee in in_melee:
        attack.suffer_hazards(builder)  # of the shooting, before the blows
        if in_melee[1:]:
            attack = attack.again(one_phase(scenario, melee))
            recover(builder, TARGET, regenerating(attack.target) * melee, ledger)
        armed = attack.arms(melee, alone=len(in_melee) == 1)
        if melee and words.REGAIN_EACH_PHASE in attack.target.kinds:
            _play_the_charge_phase(builder, attack, armed, losses)
        for unit, arms in enumerate(armed):
            with losses.turn_of(builder, unit) if losses else nullcontext():
                _attack_with(builder, attack, unit, arms, losses)
        if not scenario.starts:
            recover(builder, TARGET, getting_up(attack.target, melee), ledger)

    if not scenario.starts:
        attack.suffer_hazards(builder)
    elif (
        marks := attack.reserves.marks()
    ):  # only the target's state is wanted, with no trace of these
        builder.strike(TARGET, builder.dice(1), Marking(cleared=marks))
    attack.conclude(builder)
    if passengers:
        report_passengers(builder, attack, passengers)
    return PlannedAttack(
        NO_PLAN if only_words else builder.plan(),
        tuple(attack.accounts),
        target_figures(scenario, attack.target.models) if ledger.records else (),
        (ledger,),
        builder.states(),
        losses.plans() if losses and not scenario.starts else (),
    )


def _set_up(
    book: EditionRules, scenario: Scenario
) -> tuple[Scenario, frozenset[Effect], Passengers]:
    """Returns the effects on Wounds too, and the target's passengers."""
    target, passengers = without_passengers(scenario.target)
    scenario = replace(scenario, target=target) if passengers else scenario
    return *with_wounds_settled(scenario), passengers


def _has_losses_apart(scenario: Scenario, target: Target) -> bool:
    """A bare weapon has no losses to keep apart, and Perils are bound up with their cast.

    So is a target's harm with the attacks on it, which is followed if the units are small enough.
    """
    if len(scenario.attacker.units) == 1 or not all(m.has_body for m in scenario.attacker.models):
        return False
    states = (1 + sum(m.count * m.wounds for m in unit.models) for unit in scenario.attacker.units)
    if target.harms_attackers and prod(states) <= _MOST_JOINT_STATES:
        return False
    return scenario.edition not in words.SMITE.meanings or not any(
        effect.kind is words.SMITE for effect in scenario.effects
    )


def _play_the_charge_phase(
    builder: PlanBuilder, attack: Attack, armed: list[Arms], losses: "LossesApart | None"
) -> None:
    """A target that heals between phases does so after every charge's mortal wounds."""
    dealt = len(attack.dealt)
    for unit, arms in enumerate(armed):
        with losses.turn_of(builder, unit) if losses else nullcontext():
            _deal(builder, attack, unit, arms, (Moment.CHARGE,))
            if losses:
                losses.add(unit, attack.take_backfires())
    if len(attack.dealt) > dealt:
        recover(builder, TARGET, regenerating(attack.target), attack.ledger)
        if armed[1:]:
            attack.ledger.note(
                "A search by commit or allocate has the target heal after each unit's charge, "
                "and so may miss a better choice."
            )


def _deal(
    builder: PlanBuilder, attack: Attack, unit: int, arms: Arms, moments: Sequence[Moment]
) -> None:
    with builder.turn_of(ATTACKER, attack.bearers.survivors(builder, unit)):
        attack.deal_mortal_wounds(builder, unit, arms, moments)


def _attack_with(
    builder: PlanBuilder, attack: Attack, unit: int, arms: Arms, losses: "LossesApart | None"
) -> None:
    attack.refresh_reserves(builder)
    attack.cast(builder, arms)
    if arms.dealers:
        _deal(builder, attack, unit, arms, BEFOREHAND)
    if before := attack.harm_before(unit, arms):
        with builder.turn_of(ATTACKER, attack.bearers.survivors(builder, unit)):
            roll_hazards(builder, None, attack.bearers, before, attack.ledger)
    if losses:
        losses.add(unit, attack.take_backfires() + before)
    if arms.shoots_on_death and arms.hazardous:
        _shoot_until_death(builder, attack, unit, arms, losses)
    elif ATTACKER not in builder.bodies or (losses and not losses.has_any(unit)):
        attack.resolve(builder, unit, arms)
    else:
        from mathhammer.rules.modern.own_losses import after_own_losses

        for left, unit_strength, muster in after_own_losses(builder, attack, unit, arms.weapons):
            with builder.turn_of(ATTACKER, muster):
                attack.resolve(builder, unit, replace(arms, weapons=left), unit_strength)
                if not losses:
                    attack.suffer_hazards(builder)
    if arms.dealers:
        _deal(builder, attack, unit, arms, (Moment.AFTERWARDS,))
    if losses:
        losses.add(unit, attack.take_backfires() + attack.take_risks())


def _shoot_until_death(
    builder: PlanBuilder, attack: Attack, unit: int, arms: Arms, losses: "LossesApart | None"
) -> None:
    """The unit shoots and takes its Hazardous tests, and the models that those slay shoot again."""
    from mathhammer.rules.modern.fallen import still_attacking, watch, weapons_of

    bearers, scenario = attack.bearers, attack.scenario
    with builder.turn_of(ATTACKER, bearers.survivors(builder, unit)):
        attack.resolve(builder, unit, arms)
        if not all(line.bearer.has_body for line in arms.weapons):
            return
        found = ((e, line) for line in arms.weapons for e in line.abilities)
        rules = [(e, line) for e, line in found if e.kind is words.SHOOT_ON_DEATH]
        rules.sort(key=lambda pair: -pair[0].number)
        needs = {holder: effect for effect, line in rules for holder, _ in line.holders}
        bearers.enter(builder)
        slain = {
            at: watch(builder, ATTACKER, bearers.ranks, [bearers.group(unit, at)]) for at in needs
        }
        risks = attack.take_risks()
        reserves = None if losses else attack.reserves
        roll_hazards(builder, attack.book.hazard, bearers, risks, attack.ledger, reserves)
    if losses:
        losses.add(unit, risks)
    attack.ledger.applied.update(needs.values())
    lines = [line for line in arms.weapons if not needs.keys().isdisjoint(dict(line.holders))]
    if scenario.situation_of(unit).stationary:  # they count as having moved
        moved = replace(scenario.situation, stationary=False)
        units = (
            replace(u, situation=u.situation._replace(stationary=False))
            for u in scenario.attacker.units
        )
        force = replace(scenario.attacker, units=tuple(units))
        attack = attack.again(replace(scenario, attacker=force, situation=moved))
    first = len(accounts := attack.accounts)
    with builder.turn_of(ATTACKER, weapons_of(builder, still_attacking(builder, needs, slain))):
        attack.resolve(builder, unit, replace(arms, weapons=lines))
    accounts[first:] = [replace(row, name=f"{row.name}, on death") for row in accounts[first:]]
    attack.take_risks()  # the tests for these shots are passed


def plan_recovery(book: EditionRules, scenario: Scenario, heals: bool) -> PlannedAttack | None:
    scenario = _set_up(book, scenario)[0]
    target, ledger = Target.of(scenario, book), Ledger(scenario, Detail.FIGURES)
    between_turns = (regenerating(target) + healing(target)) * heals
    if not (recoveries := getting_up(target, phases(scenario)[-1]) + between_turns):
        return None
    builder = PlanBuilder(target.ranks, scenario.starts)
    recover(builder, TARGET, recoveries, ledger)
    for metric, value_of in target.reports.items():
        builder.report(TARGET, metric, value_of)
    return PlannedAttack(builder.plan(), (), (), (ledger,), builder.states())


def every_state(book: EditionRules, scenario: Scenario) -> tuple[Hashable, ...]:
    target = Target.of(_set_up(book, scenario)[0], book)
    kinds = target.kinds
    marks: list[Hashable] = [*{mark: None for kind, mark in TARGET_MARKS.items() if kind in kinds}]
    frail = target.having(words.INVULNERABLE_UNTIL_FAILED).values()
    marks += map(LostSave, sorted({group for groups in frail for group in groups}))
    used = [some for count in range(len(marks) + 1) for some in combinations(marks, count)]
    return tuple(state.marked(*some) for some in used for state in target.every_state())
