"""Attacks as tables over one target's states, so that any run of them is a product."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from mathhammer.analysis.choosing import with_choices
from mathhammer.engines.exact import transitions
from mathhammer.model.scenario import Scenario
from mathhammer.plan import Floats
from mathhammer.rules import plan_scenario, target_states
from mathhammer.rules.planning.planned import PlannedAttack


@dataclass(frozen=True, slots=True)
class CarryOver:
    matrices: Floats  # [attack, state before, state after]; the target begins in state 0
    metrics: Mapping[str, Floats]  # what each state comes to
    planned: Sequence[PlannedAttack]  # by attack


def carry_over(scenarios: Sequence[Scenario]) -> CarryOver:
    """The scenarios must share their target. Each attacker chooses as if it were alone."""
    states = target_states(scenarios[0])
    is_whole = bool(states)
    states = states or plan_scenario(scenarios[0]).states
    while True:
        plans = [_from_any(scenario, states) for scenario in scenarios]
        # In the older editions, only the attacks show what can become of a target.
        reached: tuple[Hashable, ...] = tuple(
            dict.fromkeys(s for plan in plans for s in plan.states)
        )
        if is_whole or len(reached) == len(states):
            break
        states = reached

    known = slice(len(states))  # they come first in each Plan
    target = plans[0].plan.sides[0]
    return CarryOver(
        np.array([transitions(planned.plan)[known, known] for planned in plans]),
        {
            name: np.array(values[known], float)
            for name, values in {**target.counts, **target.values}.items()
        },
        plans,
    )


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
    """For attacks that differ when they come first. A new state 0 is "not yet attacked"."""
    both, count = carry_over([*first, *later]), len(first)
    matrices = np.pad(both.matrices[count:], ((0, 0), (1, 0), (1, 0)))
    matrices[:, 0, 1:] = both.matrices[:count, 0]
    metrics = {name: np.append(values[0], values) for name, values in both.metrics.items()}
    return CarryOver(matrices, metrics, both.planned[:count])


def commute(matrices: Floats) -> bool:
    """Tried on one haphazard mixture of all the states, which is far cheaper than on each."""
    mixture = np.random.default_rng(0).random(matrices.shape[1])
    pairs = mixture @ matrices @ matrices  # [second, first, state]
    return np.allclose(pairs, pairs.transpose(1, 0, 2), 0, 1e-12)
