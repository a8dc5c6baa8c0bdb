"""Attacks as matrices over the target's states, so that any run of them is a product."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from mathhammer.analysis.attack import mean_damage
from mathhammer.engines.exact import transitions
from mathhammer.model.scenario import Scenario
from mathhammer.plan import Floats
from mathhammer.rules import rule_on
from mathhammer.rules.ruling import Ruling


@dataclass(frozen=True, slots=True)
class CarryOver:
    matrices: Floats  # [attack, state before, state after]; state 0 is unhurt
    metrics: Mapping[str, Floats]  # what each state comes to
    not_applied: Sequence[tuple[str, ...]]  # by attack


def carry_over(scenarios: Sequence[Scenario]) -> CarryOver:
    """The scenarios must share their target."""
    # Given no starts, the rules may plan for an unhurt target alone, so that ruling is not kept.
    states = dict.fromkeys(rule_on(scenarios[0], mean_damage).states)
    rulings: dict[int, Ruling] = {}
    # One attack can reach states that another has not met, so plan until they all know them all.
    while stale := [at for at in range(len(scenarios)) if not _knows(rulings.get(at), states)]:
        for at in stale:
            rulings[at] = rule_on(replace(scenarios[at], starts=tuple(states)), mean_damage)
            states.update(dict.fromkeys(rulings[at].states))

    numbers = {state: number for number, state in enumerate(states)}
    matrices = np.zeros((len(scenarios), len(states), len(states)))
    metrics = {}
    for at, ruling in rulings.items():
        own = np.array([numbers[state] for state in ruling.states])
        matrices[at][np.ix_(own, own)] = transitions(ruling.plan)
        target = ruling.plan.sides[0]
        for name, by_state in {**target.counts, **target.values}.items():
            metrics[name] = np.array(by_state, float)[own.argsort()]
    return CarryOver(matrices, metrics, [ruling.not_applied for ruling in rulings.values()])


def with_openers(first: Sequence[Scenario], later: Sequence[Scenario]) -> CarryOver:
    """For attacks that differ when they come first. A new state 0 is "not yet attacked"."""
    both, count = carry_over([*first, *later]), len(first)
    matrices = np.pad(both.matrices[count:], ((0, 0), (1, 0), (1, 0)))
    matrices[:, 0, 1:] = both.matrices[:count, 0]
    metrics = {name: np.append(values[0], values) for name, values in both.metrics.items()}
    return CarryOver(matrices, metrics, both.not_applied[:count])


def _knows(ruling: Ruling | None, states: Mapping[Hashable, None]) -> bool:
    return ruling is not None and len(ruling.states) == len(states)
