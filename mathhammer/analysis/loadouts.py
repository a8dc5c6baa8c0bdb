"""Ranks a unit's loadouts: a cheap screen of them all, then full runs of those that could matter.

The screen lets each model attack in turn, from one matrix for each way of arming a model. That
misses whatever a unit's weapons do together, so its error is measured, and allowed for.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import numpy as np

from mathhammer.analysis.attack import sampling_for
from mathhammer.analysis.batch import Workers
from mathhammer.analysis.carry_over import carry_over
from mathhammer.analysis.compare import TRIALS, Question, tabulated
from mathhammer.analysis.scoring import Measure, too_close, weighted_mean
from mathhammer.analysis.wargear import carried_by, loadouts_of
from mathhammer.decisions import Loadout, Ranking
from mathhammer.digits import MARGIN
from mathhammer.engines.sampling import Sampling
from mathhammer.errors import InputError, TooLargeError
from mathhammer.model.units import Force, Model, Unit
from mathhammer.plan import Floats
from mathhammer.reading.batches import Sides, read_weights
from mathhammer.result import Metric, Result

TOP = 10
_FEW = 60  # loadouts, which are all run in full
_MOST_RUN = 0.15  # of a longer list, the share that may be run in full for being unbeaten
_SAFETY = 1.5  # times the screen's worst error so far
_CLOSER_LOOK = 10  # times the trials, for leaders that are too close to call


@dataclass(frozen=True, slots=True)
class Search:
    top: int = TOP
    run_all: bool = False


def rank_loadouts(sides: Sides, question: Question, search: Search, workers: Workers) -> Ranking:
    if len(sides.attackers) > 1:
        raise InputError("loadouts takes one unit. Name it, as in army.yaml:Devastators.")
    (unit,), options = sides.attackers, sides.reader.options
    if options.weapon:
        raise InputError("--weapon would undo the options. Leave it out, or edit the unit.")
    if question.measure.per_points and not unit.points:
        raise InputError(f"--per-points: {unit.name} has no cost. Add points: to the unit.")
    melee = options.situation.melee or unit.weapon_kinds == {"melee"}
    runs = _Runs(sides, loadouts_of(unit, melee), question, workers)

    screened = None if search.run_all or len(runs.forces) <= _FEW else _screen(runs)
    if screened is None:
        runs.run(range(len(runs.forces)))
    else:
        _run_contenders(runs, screened, search.top)
    runs.look_closer_at_leaders(search.top)

    order, unbeaten = runs.best_first(), runs.unbeaten()
    shown = [at for place, at in enumerate(order) if place < search.top or at in unbeaten]
    forces = [runs.forces[at] for at in shown]
    table = replace(sides, attackers=tuple(forces), attacker_labels=tuple(f.name for f in forces))
    comparison = tabulated(table, question, [result for at in shown for result in runs.results[at]])
    loadouts = [
        Loadout(
            force.name,
            force.points,
            tuple(f"{count}x {name}" for name, count in carried_by(force).items()),
            at in unbeaten,
        )
        for at, force in zip(shown, forces, strict=True)
    ]
    return Ranking(unit.name, tuple(loadouts), comparison, len(runs.forces), len(runs.results))


class _Screen(NamedTuple):
    scores: Floats  # by loadout and target
    # For each way of arming a model, the loadout with most of it: there an error would show most.
    extremes: list[int]


class _Runs:
    """The loadouts that have been run in full. Scores are signed, so that more is better."""

    def __init__(
        self, sides: Sides, forces: list[Force], question: Question, workers: Workers
    ) -> None:
        self.sides, self.forces, self.workers = sides, forces, workers
        self.measure: Measure = question.measure
        weights = np.array(read_weights(question.weights, sides.targets))
        self.weights = weights / weights.sum()
        self.sampling = sampling_for(sides.reader.options, TRIALS)
        self.results: dict[int, Sequence[Result]] = {}
        self.scores: dict[int, list[Metric]] = {}

    def run(self, wanted: Iterable[int], sampling: Sampling | None = None) -> None:
        new = [at for at in dict.fromkeys(wanted) if sampling or at not in self.results]
        targets = self.sides.targets
        cells = (self.sides.scenario(self.forces[at], t) for at, t in product(new, targets))
        results = self.workers.resolve(cells, len(new) * len(targets), sampling or self.sampling)
        if results and not self.results:
            self.measure.check_produced(results)
        for place, at in enumerate(new):
            own = self.results[at] = results[place * len(targets) : (place + 1) * len(targets)]
            values = (
                self.measure.of(result, self.forces[at].points) or Metric(0) for result in own
            )
            self.scores[at] = [Metric(self.measure.sign * v.mean, v.stderr) for v in values]

    def means(self) -> Floats:
        return np.array([[score.mean for score in scores] for scores in self.scores.values()])

    def overall(self, at: int) -> Metric:
        return weighted_mean(self.scores[at], self.weights.tolist()) or Metric(0)

    def best_first(self) -> list[int]:
        """Of equals, the cheaper goes first."""
        return sorted(
            self.scores,
            key=lambda at: (-round(self.overall(at).mean, 9), self.forces[at].points or 0, at),
        )

    def look_closer_at_leaders(self, top: int) -> None:
        leader, *rest = self.best_first()
        close = [at for at in rest[:top] if too_close(self.overall(leader), self.overall(at))]
        options = self.sides.reader.options
        if close and self.sampling and not (options.trials or options.error):
            self.run([leader, *close], replace(self.sampling, trials=_CLOSER_LOOK * TRIALS))

    def unbeaten(self) -> set[int]:
        """Differences inside the sampling error count as none."""
        means = self.means()
        margins = MARGIN * np.array([[s.stderr for s in scores] for scores in self.scores.values()])
        return {
            at
            for at, mean, margin in zip(self.scores, means, margins, strict=True)
            if not _is_beaten(mean, means, margins + margin + 1e-9)
        }


def _is_beaten(own: Floats, others: Floats, margin: Floats | float) -> bool:
    lead = others - own
    return bool(((lead >= -margin).all(axis=1) & (lead > margin).any(axis=1)).any())


def _screen(runs: _Runs) -> _Screen | None:
    """None if the target's state does not give the metric."""
    kinds: dict[Model, int] = {}
    lineups = [
        [
            (kinds.setdefault(replace(model, count=1), len(kinds)), model.count)
            for model in force.models
        ]
        for force in runs.forces
    ]
    counts = np.zeros((len(lineups), len(kinds)), int)
    for row, lineup in zip(counts, lineups, strict=True):
        for kind, count in lineup:
            row[kind] += count

    columns = []
    for target in runs.sides.targets:
        alone = (Force(model.name, (Unit(model.name, (model,)),)) for model in kinds)
        try:
            carried = carry_over([runs.sides.scenario(force, target) for force in alone])
        except TooLargeError:
            return None
        if runs.measure.metric not in carried.metrics:
            return None
        states = np.eye(1, carried.matrices.shape[1]).repeat(len(counts), axis=0)
        for matrix, column in zip(carried.matrices, counts.T, strict=True):
            for copy in range(column.max()):
                states[column > copy] = states[column > copy] @ matrix
        columns.append(states @ carried.metrics[runs.measure.metric])
    scale = [runs.measure.scaled(Metric(1), force.points) or Metric(0) for force in runs.forces]
    scores = np.array(columns).T * np.array([[runs.measure.sign * s.mean] for s in scale])
    return _Screen(scores, counts.argmax(axis=0).tolist())


def _run_contenders(runs: _Runs, screen: _Screen, top: int) -> None:
    screened = screen.scores
    overall = screened @ runs.weights
    by_promise: list[int] = np.argsort(-overall, kind="stable").tolist()
    runs.run([0, *by_promise[:top], *screened.argmax(axis=0).tolist(), *screen.extremes])
    allowance = int(_MOST_RUN * len(screened))
    while True:
        means = runs.means()
        hope = screened + _SAFETY * np.maximum(means - screened[list(runs.scores)], 0).max(axis=0)
        bar = np.sort(means @ runs.weights)[-min(top, len(means))]
        waiting = [at for at in by_promise if at not in runs.scores]
        contenders = [at for at in waiting if hope[at] @ runs.weights >= bar]
        if not contenders:
            unbeaten = (at for at in waiting if not _is_beaten(screened[at], screened, 1e-9))
            contenders = list(unbeaten)[:allowance]
            allowance = 0
        if not contenders:
            return
        runs.run(contenders[: max(_FEW, len(runs.scores))])
