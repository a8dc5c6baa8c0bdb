"""The least that must be sent to destroy a target."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from mathhammer import limits
from mathhammer.analysis import cheapest
from mathhammer.analysis.attack import resolve_exactly
from mathhammer.analysis.carry_over import CarryOver, carry_over
from mathhammer.decisions import Commitment, Salvo
from mathhammer.engines.sampling import Progress
from mathhammer.errors import InputError, TooLargeError, quoted
from mathhammer.model.units import Force
from mathhammer.reading.batches import Sides
from mathhammer.reading.squads import multiplied
from mathhammer.result import Result

_ANSWERS = 5  # the best and its runners-up
_LARGEST_SEARCH = 2**27  # sets of units times states of the target


def commit(sides: Sides, wanted: float, progress: Progress) -> Commitment:
    if len(sides.targets) != 1:
        raise InputError("commit takes one target. Give --vs a unit, FILE:NAME or a stat line.")
    if len(sides.attackers) == 1 and sides.attackers[0].loose:
        return _how_many(sides, wanted, progress)
    return _which_units(sides, wanted, progress)


def _which_units(sides: Sides, wanted: float, progress: Progress) -> Commitment:
    forces, labels, (target,) = sides.attackers, sides.attacker_labels, sides.targets
    narrow = "Name fewer, as in army.yaml:A army.yaml:B."
    if len(forces) > limits.ARMY_UNITS:
        raise TooLargeError(
            f"{len(forces)} units make {2 ** len(forces):,.3g} sets to search, and the limit is "
            f"{limits.ARMY_UNITS} units. {narrow}"
        )
    carried = carry_over([sides.scenario(force, target) for force in forces])
    if 2 ** len(forces) * (states := carried.matrices.shape[1]) > _LARGEST_SEARCH:
        raise TooLargeError(
            f"{2 ** len(forces):,} sets of units against a target with {states:,} states is too "
            f"large a search. {narrow}"
        )

    notes = []
    if uncosted := [label for label, f in zip(labels, forces, strict=True) if f.points is None]:
        notes.append(f"No points cost for {', '.join(uncosted)}, so the fewest units are sought.")
    costs = np.array([1 if uncosted else force.points for force in forces], float)
    twins = [
        max((j for j in range(i) if forces[j] == forces[i]), default=-1) for i in range(len(forces))
    ]
    found = cheapest.search(carried, costs, twins, wanted, _ANSWERS)
    if not found.exhaustive:
        notes.append("Every set of units was weighed, but only the most promising of its orders.")

    def salvo(answer: cheapest.Answer) -> Salvo:
        points = _together([forces[at] for at in answer.order]).points
        names = tuple(labels[at] for at in answer.order)
        return Salvo(names, points, _chances_along(carried, answer.order))

    sent = _together([forces[at] for at in found.answers[0].order])
    result = resolve_exactly(sides.scenario(sent, target), sides.reader.options, progress)
    return Commitment(
        wanted=wanted,
        reached=found.reached,
        best=salvo(found.answers[0]),
        runners_up=tuple(map(salvo, found.answers[1:])),
        needed=None,
        exhaustive=found.exhaustive,
        result=result,
        notes=(*notes, *result.notes),
    )


def _how_many(sides: Sides, wanted: float, progress: Progress) -> Commitment:
    """Doubles the number until it is enough, and then halves the gap."""
    (force,), (target,) = sides.attackers, sides.targets

    @cache
    def attack(count: int) -> Result | None:
        try:
            scenario = sides.scenario(multiplied(force, count), target)
            return resolve_exactly(scenario, sides.reader.options, progress)
        except TooLargeError:
            if count == 1:
                raise
            return None

    def ends_the_search(count: int) -> bool:
        result = attack(count)
        return result is None or result.destroyed.mean >= wanted - 1e-12

    high = 1
    while high < limits.MODELS and not ends_the_search(high):
        high = min(2 * high, limits.MODELS)
    count = min(high, bisect_left(range(high + 1), True, high // 2 + 1, key=ends_the_search))
    count -= attack(count) is None

    def salvo(count: int, result: Result) -> Salvo:
        return Salvo((result.attacker,), multiplied(force, count).points, (result.destroyed.mean,))

    result = attack(count)
    assert result  # one is always possible
    if not result.damage.mean:
        why = "; ".join(result.not_applied) or "it can deal no damage"
        count, result = 1, attack(1) or result
        notes = (f"No number of {quoted(force.name)} will do: {why}.", *result.notes)
    else:
        notes = result.notes
    reached = ends_the_search(count)
    near = [n for n in (count - 1, count + 1) if reached and 1 <= n <= limits.MODELS]
    return Commitment(
        wanted=wanted,
        reached=reached,
        best=salvo(count, result),
        runners_up=tuple(salvo(n, other) for n in near if (other := attack(n))),
        needed=count if reached else None,
        exhaustive=True,
        result=result,
        notes=notes,
    )


def _together(forces: Sequence[Force]) -> Force:
    return replace(
        forces[0],
        name=" + ".join(force.name for force in forces),
        units=tuple(unit for force in forces for unit in force.units),
        notes=tuple(note for force in forces for note in force.notes),
        not_applied=tuple(line for force in forces for line in force.not_applied),
    )


def _chances_along(carried: CarryOver, order: Sequence[int]) -> tuple[float, ...]:
    state, chances = np.eye(carried.matrices.shape[1])[0], []
    for at in order:
        state = state @ carried.matrices[at]
        chances.append(min(1.0, float(state @ carried.metrics["destroyed"])))
    return tuple(chances)
