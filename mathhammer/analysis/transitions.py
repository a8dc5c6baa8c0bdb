"""Attacks as tables over one target's states, so that any run of them is a product."""

from collections.abc import Hashable, Mapping, Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.analysis.choosing import with_choices
from mathhammer.engines.exact import transitions
from mathhammer.errors import TooLargeError
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force
from mathhammer.plan import Floats
from mathhammer.rules import plan_recovery, plan_scenario, target_states
from mathhammer.rules.planning.planned import PlannedAttack


class CarryOver(Struct, frozen=True):
    matrices: Floats  # [attack, state before, state after]; the target begins in state 0
    metrics: Mapping[str, Floats]  # what each state comes to
    planned: Sequence[PlannedAttack]  # by attack
    between: Floats | None = None  # the same, for what the target recovers between two turns


def tabulable_wounds(target: Force) -> int:
    """Counts a target's wounds, and raises if they are too many for tables."""
    wounds = sum(model.count * (model.hull_points or model.wounds) for model in target.models)
    if wounds > limits.TABLE_WOUNDS:
        raise TooLargeError(
            f"a target has {wounds:,} wounds, and the limit is {limits.TABLE_WOUNDS}. "
            "Use fewer models."
        )
    return wounds


def carry_over(scenarios: Sequence[Scenario], *, recovers: bool = False) -> CarryOver:
    """Tabulates attacks on one target. Each attacker chooses as if it were alone.

    The metrics are those at the end of the phase, once the slain have rolled to get back up. If
    attacks are to come turn after turn, ask whether the target `recovers` between them.
    """
    recovers = recovers and plan_recovery(scenarios[0], heals=True) is not None
    states = target_states(scenarios[0])
    is_whole = bool(states) and not recovers
    states = states or plan_scenario(scenarios[0]).states
    while True:
        plans = [_from_any(scenario, states) for scenario in scenarios]
        asked = replace(scenarios[0], starts=states)
        turn = plan_recovery(asked, heals=True) if recovers else None
        if is_whole:
            break
        # In the older editions, only the attacks show what can become of a target.
        reached = dict.fromkeys(s for each in (*plans, turn) if each for s in each.states)
        if len(reached) == len(states):
            break
        states = tuple(reached)

    known = slice(len(states))  # they come first in each Plan
    metrics = {name: row[known].astype(float) for name, row in plans[0].plan.sides[0].rows.items()}
    if rising := plan_recovery(asked, heals=False):
        moves, rows = transitions([rising.plan])[0][known], rising.plan.sides[0].rows
        metrics |= {name: np.round(moves @ row, 12) for name, row in rows.items()}
    matrices = np.array([own[known, known] for own in transitions([each.plan for each in plans])])
    between = transitions([turn.plan])[0][known, known] if turn else None
    return CarryOver(matrices, metrics, plans, between)


def _from_any(scenario: Scenario, states: tuple[Hashable, ...]) -> PlannedAttack:
    planned = plan_scenario(replace(scenario, starts=states))
    if (
        planned.dilemmas()
        and not scenario.selection
        and (chosen := with_choices(scenario)).selection
    ):
        return plan_scenario(replace(chosen, starts=states))
    return planned


def with_openers(first: Sequence[Scenario], later: Sequence[Scenario]) -> CarryOver:
    """Allows for attacks that differ when they come first. State 0 is then "not yet attacked"."""
    both, count = carry_over([*first, *later]), len(first)
    matrices = np.pad(both.matrices[count:], ((0, 0), (1, 0), (1, 0)))
    matrices[:, 0, 1:] = both.matrices[:count, 0]
    metrics = {name: np.append(values[0], values) for name, values in both.metrics.items()}
    return CarryOver(matrices, metrics, both.planned[:count])


def commute(matrices: Floats) -> bool:
    """Says whether order is of no account, by one random mixture of states in place of each."""
    mixture = np.random.default_rng(0).random(matrices.shape[1])
    pairs = mixture @ matrices @ matrices  # [second, first, state]
    return np.allclose(pairs, pairs.transpose(1, 0, 2), 0, 1e-12)
