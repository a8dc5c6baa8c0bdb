"""Makes the search's tables: where one weapon leaves each target, from each of its states."""

from collections.abc import Hashable
from functools import cache

import numpy as np

from mathhammer.analysis.allocate.army import Army
from mathhammer.analysis.allocate.attackers import (
    attacked_by,
    left_alone,
    single_uses,
    without,
    without_shared_dice,
)
from mathhammer.analysis.allocate.tables import Shot, Tables
from mathhammer.analysis.transitions import carry_over
from mathhammer.engines.sampling import Progress
from mathhammer.model.conditions import COUNTS, STRENGTHS
from mathhammer.model.scenario import Scenario
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Floats

_ROUNDING = 1e-12


def tabulated(army: Army, progress: Progress) -> Tables:
    """The progress of enlisting the army counts as the first third."""
    known: dict[Hashable, Floats] = {}
    worths, damages = [], []
    for target, asked in enumerate(army.targets):
        shots = {
            _likeness(army, shot): shot
            for at, group in enumerate(army.groups)
            for shot in (Shot(at, *aim, 1) for aim in group.aims if aim[0] == target)
        }
        new = {key: shot for key, shot in shots.items() if key not in known}
        carried = carry_over([left_alone(asked), *(_scenario(army, s) for s in new.values())])
        known.update(zip(new, carried.matrices[1:], strict=True))
        worths.append(army.weights[target] * carried.metrics[army.metric])
        damages.append(carried.metrics["damage"])
        progress.advance(len(army.targets) + 2 * (target + 1), 3 * len(army.targets))

    @cache
    def matrix(shot: Shot) -> Floats:
        if (key := _likeness(army, shot)) not in known:
            scenario = _scenario(army, shot)
            if _looks_at_size(scenario):  # all the copies see the target as it was before the first
                known[key] = carry_over([scenario]).matrices[0]
            else:
                known[key] = np.linalg.matrix_power(matrix(shot._replace(copies=1)), shot.copies)
        return known[key]

    groups = [
        group._replace(
            aims=_worth_aiming({a: matrix(Shot(at, *a, 1)) for a in group.aims}, damages)
        )
        for at, group in enumerate(army.groups)
    ]
    return Tables(groups, worths, damages, matrix)


def _likeness(army: Army, shot: Shot) -> Hashable:
    """Equal for the shots of units and at targets that are alike."""
    unit, (modes, is_mortal_wounds) = army.groups[shot.group].unit, army.weapons[shot.group]
    weapon = (modes[0].holder, modes[0].weapon.name, shot.mode) if modes else is_mortal_wounds
    return army.like_attackers[unit], weapon, army.like_targets[shot.target], shot.copies


def _scenario(army: Army, shot: Shot) -> Scenario:
    """A die that many weapons share is left out, or each would be given one."""
    attacker = army.making(army.groups[shot.group].unit, (shot,))
    if attacker.unit.orders is not None:
        attacker = attacker.making(without(attacker.unit, single_uses(attacker.unit)))
    return without_shared_dice(attacked_by(army.targets[shot.target], [attacker]))


def _looks_at_size(scenario: Scenario) -> bool:
    orders = scenario.attacker.units[0].orders or ()
    models = scenario.attacker.models + scenario.target.models
    effects = (
        *(effect for order in orders for effect in order.weapon.abilities),
        *(effect for model in models for effect in model.abilities),
        *scenario.buffs,
        *scenario.target_buffs,
    )
    terms = (term for effect in effects for each in effect.conditions for term in each.terms)
    asks = (t.subject in COUNTS or t.word in STRENGTHS for t in terms)
    return any(effect.kind is words.BLAST for effect in effects) or any(asks)


def _worth_aiming(
    matrices: dict[tuple[int, int], Floats], damages: list[Floats]
) -> tuple[tuple[int, int], ...]:
    """Without the targets that it cannot harm, nor a mode that another beats from every state."""
    kept: dict[tuple[int, int], Floats] = {}
    for (target, mode), matrix in matrices.items():
        damage = damages[target]
        at_least = matrix @ (damage[:, None] >= np.unique(damage))
        rivals = {aim: chances for aim, chances in kept.items() if aim[0] == target}
        if matrix[0] @ damage and not any(
            (c >= at_least - _ROUNDING).all() for c in rivals.values()
        ):
            beaten = [aim for aim, c in rivals.items() if (at_least >= c - _ROUNDING).all()]
            kept = {aim: c for aim, c in kept.items() if aim not in beaten} | {
                (target, mode): at_least
            }
    return tuple(kept)
