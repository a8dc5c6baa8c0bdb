"""A whole attack: each phase, each unit in turn, and then the aftermath."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from itertools import combinations

from mathhammer.model.scenario import FightOptions, Scenario
from mathhammer.plan import Plan
from mathhammer.rules.common.phases import one_phase, phases
from mathhammer.rules.common.setup import open_ledger, target_figures
from mathhammer.rules.modern.attack import Attack
from mathhammer.rules.modern.blows import TARGET_MARKS
from mathhammer.rules.modern.bodies import with_damaged_apart, with_wounds_settled
from mathhammer.rules.modern.edition_rules import EditionRules
from mathhammer.rules.modern.hazard import separate_hazards
from mathhammer.rules.modern.own_losses import after_own_losses
from mathhammer.rules.modern.target import Target
from mathhammer.rules.modern.weapons import Arms
from mathhammer.rules.planning.builder import ATTACKER, TARGET, PlanBuilder
from mathhammer.rules.planning.casualties import Marking
from mathhammer.rules.planning.planned import NO_PLAN, PlannedAttack, Rulebook, explained_on_demand


def modern_rulebook(book: EditionRules) -> Rulebook:
    def fight(scenario: Scenario, bout: FightOptions) -> PlannedAttack:
        from mathhammer.rules.modern.fight import plan_fight

        return explained_on_demand(partial(plan_fight, book, scenario, bout))

    def attack(scenario: Scenario) -> PlannedAttack:
        return explained_on_demand(partial(plan_attack, book, scenario))

    return Rulebook(attack, fight, partial(every_state, book))


def plan_attack(book: EditionRules, scenario: Scenario, records: bool) -> PlannedAttack:
    scenario, settled = with_wounds_settled(scenario)
    if (apart := with_damaged_apart(scenario.attacker)) is not scenario.attacker:
        scenario = replace(scenario, attacker=apart)
    in_melee = phases(scenario)
    ledger = open_ledger(scenario, melee=all(in_melee), records=records)
    ledger.applied |= settled
    attack = Attack(book, scenario, ledger)
    builder = PlanBuilder(attack.target.ranks, scenario.starts)
    for melee in in_melee:
        attack.suffer_hazards(builder)  # of the shooting, before the blows
        if in_melee[1:]:
            attack = attack.again(one_phase(scenario, melee))
        for unit, arms in enumerate(attack.arms(melee, alone=len(in_melee) == 1)):
            _attack_with(builder, attack, unit, arms)

    own_losses: tuple[Plan, ...] = ()
    if scenario.starts:  # only the target's state is wanted, with no trace of this attacker
        builder.strike(
            TARGET,
            builder.dice(int(bool(marks := attack.reserves.marks()))),
            Marking(cleared=marks),
        )
    elif ATTACKER not in builder.bodies and attack.risks_several_units:
        own_losses = separate_hazards(book.hazard, scenario.attacker, attack.take_risks(), ledger)
    else:
        attack.suffer_hazards(builder)
    attack.conclude(builder)
    figures = target_figures(scenario, attack.target.models) if records else ()
    return PlannedAttack(
        NO_PLAN if records else builder.plan(),
        tuple(attack.accounts),
        figures,
        (ledger,),
        builder.states(),
        own_losses,
    )


def _attack_with(builder: PlanBuilder, attack: Attack, unit: int, arms: Arms) -> None:
    attack.refresh_reserves(builder)
    attack.cast(builder, arms)
    if arms.dealers:
        with builder.turn_of(ATTACKER, attack.bearers.survivors(builder, unit)):
            attack.deal_mortal_wounds(builder, unit, arms)
    if ATTACKER not in builder.bodies:
        attack.resolve(builder, unit, arms)
        return
    for left, unit_strength, muster in after_own_losses(builder, attack, unit, arms.weapons):
        with builder.turn_of(ATTACKER, muster):
            attack.resolve(builder, unit, arms._replace(weapons=left), unit_strength)
            attack.suffer_hazards(builder)


def every_state(book: EditionRules, scenario: Scenario) -> tuple[Hashable, ...]:
    target = Target.of(with_wounds_settled(scenario)[0], book)
    kinds = {effect.kind for effect in target.abilities}
    marks = [*{mark: None for kind, mark in TARGET_MARKS.items() if kind in kinds}]
    used = [some for count in range(len(marks) + 1) for some in combinations(marks, count)]
    return tuple(state.marked(*some) for some in used for state in target.every_state())
