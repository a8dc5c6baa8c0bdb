"""One phase of one army's attacks on another, as `allocate` would plan it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from mathhammer.analysis.allocate.allocation import Aims, Turn, UnarmedError
from mathhammer.analysis.allocate.attackers import attacked_by
from mathhammer.analysis.commit.activations import Activations, activations
from mathhammer.errors import TooLargeError
from mathhammer.model.effects import Role
from mathhammer.model.units import Force
from mathhammer.plan import Floats
from mathhammer.reading.questions.batches import Sides
from mathhammer.reading.questions.options import Options
from mathhammer.reading.questions.scenarios import Reader

METRIC = "points_damage"
_AS_QUICK = 0.05  # activations, within which the cheaper of two answers is the better
ABOUT_ONE = 1.25  # activations, within which a unit needs no dearer answer

Forces = Sequence[Force]


class Answer(NamedTuple):
    activations: float
    unit: int
    points: float


class Job(NamedTuple):
    """Versions of one phase. They share most of their tables, so one process runs them all."""

    options: Options
    versions: Sequence[tuple[Forces, Forces]]  # each has the attackers and the targets
    seeks_answers: bool


class Outcome(NamedTuple):
    shares: list[float]  # of the targets' points, by version
    alone: Floats  # in the first version, the points that each unit removes from each target
    answers: list[list[Answer]]  # by target: the quickest, and the cheapest that will do


def played(job: Job) -> Outcome:
    reader, (attackers, targets) = Reader(job.options), job.versions[0]
    outcome = Outcome([], np.zeros((len(attackers), len(targets))), [[] for _ in targets])
    for at, (ours, theirs) in enumerate(job.versions):
        try:
            turn = Turn(sides_of(reader, ours, theirs), Aims(METRIC))
        except UnarmedError:
            outcome.shares.append(0.0)
            continue
        outcome.shares.append(turn.value() / sum(each.points or 0 for each in theirs))
        for target, worths in enumerate(turn.tables.worths if at == 0 else ()):
            matrices = turn.each_alone(target)
            for unit, matrix in matrices.items():
                outcome.alone[turn.army.attackers[unit].origin, target] = matrix[0] @ worths
            if job.seeks_answers:
                outcome.answers[target] = _answers(turn, target, matrices)
    return outcome


def best_answer(answers: Sequence[Answer], enough: float = 0) -> Answer | None:
    """Picks the cheapest of those that are about as quick as the quickest, or quick `enough`."""
    quickest = min((each.activations for each in answers), default=0)
    quick = (each for each in answers if each.activations <= max(quickest + _AS_QUICK, enough))
    return min(quick, key=lambda each: (each.points, each.activations), default=None)


def sides_of(reader: Reader, attackers: Forces, targets: Forces) -> Sides:
    ours, theirs = (tuple(force.name for force in side) for side in (attackers, targets))
    return Sides(reader, tuple(attackers), tuple(targets), ours, theirs)


def lean(force: Force, reader: Reader) -> Force:
    """Drops the army's rules that are off, so that a unit's tables outlast other changes."""
    (unit,), options = force.units, reader.options
    if options.rule or options.target_rule or unit.switched_on:
        return force
    rules = reader.rules.in_play(force, Role.ATTACKER).rules
    live = {each.rule.family for each in rules if each.active or each.rule.free_choice}
    kept = tuple(rule for rule in unit.army_rules if rule.family in live)
    return Force(force.name, (replace(unit, army_rules=kept, detachments=()),))


def _answers(turn: Turn, target: int, matrices: dict[int, Floats]) -> list[Answer]:
    """Rates every unit by its table, and works out the leaders in full until their lead holds."""
    army, dead = turn.army, turn.tables.metrics[target]["destroyed"]

    def rated(unit: int, own: Activations) -> list[Answer]:
        mean = own.mean()
        return [Answer(mean, unit, army.attackers[unit].force.points or 0)] if mean else []

    found = [a for unit, m in matrices.items() for a in rated(unit, Activations(m[0], m, dead))]
    checked: set[int] = set()

    def leading() -> list[Answer]:
        return [best for enough in (0, ABOUT_ONE) if (best := best_answer(found, enough))]

    while best := next((each for each in leading() if each.unit not in checked), None):
        checked.add(best.unit)
        asked = replace(army.targets[target], metric="destroyed")
        with suppress(TooLargeError):
            in_full = activations(attacked_by(asked, [army.attackers[best.unit].facing(target)]))
            found = [each for each in found if each is not best] + rated(best.unit, in_full)
    return [best._replace(unit=army.attackers[best.unit].origin) for best in leading()]
