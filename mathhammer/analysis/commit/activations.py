"""How many times one unit must attack, turn after turn, to destroy a target."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from mathhammer.analysis.transitions import carry_over
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model
from mathhammer.model.vocabulary.modern import ONE_SHOT
from mathhammer.plan import Floats

_NEVER = 1e6  # activations


class Activations(NamedTuple):
    """One unit's attacks, turn after turn. It stays unhurt, and the target recovers between."""

    first: Floats  # the chance of each state of the target, after the first
    later: Floats  # from each state to each, for every other
    destroyed: Floats  # the chance, by state

    def mean(self) -> float | None:
        """Returns None if the target may never be destroyed."""
        alive = 1 - self.destroyed
        reached = (self.first * alive) > 0
        while (more := reached | (reached @ self.later * alive > 0)).sum() > reached.sum():
            reached = more
        onward = (self.later * alive)[np.ix_(reached, reached)]
        try:
            further = np.linalg.solve(np.eye(len(onward)) - onward, np.ones(len(onward)))
        except np.linalg.LinAlgError:
            return None
        mean = 1 + float((self.first * alive)[reached] @ further)
        return mean if 1 <= mean < _NEVER else None

    def chances(self, count: int) -> tuple[float, ...]:
        """Gives the chance that the target is destroyed by each of the first so many."""
        state, left = self.first, []
        for _ in range(count):
            state = state * (1 - self.destroyed)
            left.append(max(0.0, 1 - float(state.sum())))
            state = state @ self.later
        return tuple(left)


def activations(scenario: Scenario) -> Activations:
    """Tabulates the first activation and the later ones, which lack any One Shot weapon."""
    units = (replace(u, models=tuple(map(_spent, u.models))) for u in scenario.attacker.units)
    later = replace(scenario, attacker=replace(scenario.attacker, units=tuple(units)))
    carried = carry_over([scenario] if later == scenario else [scenario, later], recovers=True)
    again = carried.matrices[-1]
    dead = carried.metrics["destroyed"]
    if carried.between is not None:
        # Of the ways to go on from a state, only those in which something stands are left.
        standing = carried.between * (dead < 1)
        again = standing / np.maximum(standing.sum(axis=1, keepdims=True), 1e-300) @ again
    return Activations(carried.matrices[0, 0], again, dead)


def _spent(model: Model) -> Model:
    kept = (w for w in model.weapons if all(e.kind is not ONE_SHOT for e in w.abilities))
    return replace(model, weapons=tuple(kept))
