"""Ranks a unit's loadouts: a cheap screen of them all, then full runs of the contenders."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

import numpy as np

from mathhammer import limits
from mathhammer.analysis.attack import sampling_for
from mathhammer.analysis.batch import Workers
from mathhammer.analysis.choosing import best_plan
from mathhammer.analysis.compare.grid import Grid, Question
from mathhammer.analysis.compare.matrix import TRIALS, tabulated
from mathhammer.analysis.loadouts.enumeration import Likeness, loadouts_of
from mathhammer.analysis.loadouts.labels import Labeller, carried_by
from mathhammer.analysis.loadouts.screen import (
    Screen,
    after_all,
    best_of,
    is_beaten,
    lined_up,
    with_blast_counted,
)
from mathhammer.analysis.running import figures_of
from mathhammer.analysis.scoring import Measure, too_close, weighted_mean
from mathhammer.analysis.transitions import carry_over
from mathhammer.engines.sampling import Sampling
from mathhammer.errors import InputError, TooLargeError
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Role
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force
from mathhammer.plan import Floats
from mathhammer.reading.questions.batches import Sides, read_weights
from mathhammer.reading.questions.references import without_files
from mathhammer.results.attack import Metric, Result
from mathhammer.results.decisions import Loadout, Ranking
from mathhammer.results.digits import MARGIN
from mathhammer.results.remarks import About, Needs, Remark
from mathhammer.rules.common.phases import is_melee

TOP = 10
_CHEAP = 5e7  # multiplications that take a few milliseconds
_FEW = 60  # loadouts, which are all run in full
_PLACES = 2  # that the verdict on a target names
_ROUNDING = 1e-9
_MOST_EXTRAS = 8  # loadouts that are run in full only because they may be unbeaten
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
    melee = is_melee(sides.reader.scenario(unit, sides.targets[0]))
    legal, left_out = loadouts_of(unit, sides.reader.edition, melee)
    likeness = Likeness(unit.units[0], sides.reader.edition, melee)
    runs = _Runs(sides, legal, melee, question, workers)

    notes = []
    screened = None if search.run_all or len(legal) <= _FEW else _screen(runs, likeness)
    if screened is None:
        _check_size(len(legal) * len(sides.targets), workers)
        runs.run(range(len(legal)))
    elif doubtful := _run_contenders(runs, screened, search.top):
        notes.append(f"{doubtful:,} of the loadouts that were only screened could be unbeaten too.")
    if unit.points is None and any(c.points for o in unit.units[0].options for c in o.choices):
        notes.append(f"{unit.name} has no points: of its own, so its options' costs are not shown.")
    runs.look_closer_at_leaders(search.top)

    order, unbeaten = runs.best_first(), runs.unbeaten()
    notable = {*order[: search.top], *unbeaten, *runs.best_two_into_each()}
    shown = [at for at in order if at in notable]
    labeller = Labeller(sides.typed, sides.reader.finder(Role.ATTACKER), likeness)
    forces = [replace(runs.forces[at], name=labeller.label(runs.forces[at])) for at in shown]
    named = zip(shown, forces, strict=True)
    results = [replace(r, attacker=force.name) for at, force in named for r in runs.results[at]]
    table = replace(sides, attackers=tuple(forces), attacker_labels=tuple(f.name for f in forces))
    comparison = tabulated(Grid(table, question, by_phase=False), results)
    phase = "they have no part in melee" if melee else Needs("melee")
    idle = [Remark(About.OMISSION, f"the options for {', '.join(left_out)}", phase)] * bool(
        left_out
    )
    remarks = (*idle, *(Remark(About.NOTE, note) for note in notes), *comparison.remarks)
    comparison = replace(comparison, remarks=remarks)
    loadouts = [
        Loadout(
            force.name,
            force.points,
            tuple(f"{count}x {name}" for name, count in carried_by(force.models).items()),
            at in unbeaten,
            without_files(force.name),
        )
        for at, force in zip(shown, forces, strict=True)
    ]
    return Ranking(unit.name, tuple(loadouts), comparison, len(runs.forces), len(runs.results))


def _check_size(cells: int, workers: Workers) -> None:
    most = limits.CLUSTER_CELLS if workers.executor else limits.CELLS
    if cells > most:
        raise TooLargeError(
            f"running every loadout takes {cells:,} cells, and the limit is {most:,}. Use fewer "
            "targets or options."
        )


class _Runs:
    """The loadouts that have been run in full. Scores are signed, so that more is better."""

    def __init__(
        self, sides: Sides, forces: list[Force], melee: bool, question: Question, workers: Workers
    ) -> None:
        self.sides, self.forces, self.melee, self.workers = sides, forces, melee, workers
        self.measure: Measure = question.measure
        weights = np.array(read_weights(question.weights, sides.targets))
        self.weights = weights / weights.sum()
        self.sampling = None if self._solves() else sampling_for(sides.reader.options, TRIALS)
        self.results: dict[int, Sequence[Result]] = {}
        self.scores: dict[int, list[Metric]] = {}

    def _solves(self) -> bool:
        """Solving is cheaper than sampling, unless the first or last loadout shows otherwise."""
        options = self.sides.reader.options
        if options.simulate or options.trials or options.error:
            return False
        try:
            for force, target in product((self.forces[0], self.forces[-1]), self.sides.targets):
                figures_of(best_plan(self.scenario(force, target)), None, allowance=_CHEAP)
        except TooLargeError:
            return False
        return True

    def scenario(self, force: Force, target: Force) -> Scenario:
        """Keeps to the search's phase, even for a loadout that has no weapons left for it."""
        scenario = self.sides.reader.scenario(force, target, metric=self.measure.metric)
        return replace(
            scenario, situation=replace(scenario.situation, melee=self.melee, shoot=not self.melee)
        )

    def run(self, wanted: Iterable[int], sampling: Sampling | None = None) -> None:
        new = [at for at in dict.fromkeys(wanted) if sampling or at not in self.results]
        targets = self.sides.targets
        cells = (self.scenario(self.forces[at], t) for at, t in product(new, targets))
        try:
            results = self.workers.resolve(
                cells, len(new) * len(targets), sampling or self.sampling
            )
        except TooLargeError:
            if self.sampling or self.sides.reader.options.exact:
                raise
            self.sampling = sampling_for(self.sides.reader.options, TRIALS)
            self.run([*self.results, *new], self.sampling)  # all are then judged alike
            return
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

    def best_two_into_each(self) -> list[int]:
        """The verdict on a target names its runner-up too."""
        ranked = np.array(list(self.scores))[np.argsort(-self.means(), axis=0, kind="stable")]
        return [int(at) for at in ranked[:2].flat]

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
            if not is_beaten(mean, means, margins + margin + _ROUNDING)
        }


def _screen(runs: _Runs, likeness: Likeness) -> Screen | None:
    """Returns None if the target's state does not give the metric."""
    kinds, lineups = lined_up(runs.forces, likeness)
    whole = runs.forces[0]
    counts_by_fives = runs.sides.reader.edition in (Edition.TENTH, Edition.ELEVENTH)
    columns = []
    for target in runs.sides.targets:
        size = target.units[0].size
        models = (with_blast_counted(kind, size) if counts_by_fives else kind for kind in kinds)
        alone = [replace(whole, units=(replace(whole.units[0], models=(m,)),)) for m in models]
        try:
            carried = carry_over([runs.scenario(force, target) for force in alone])
        except TooLargeError:
            return None
        if runs.measure.metric not in carried.metrics:
            return None
        columns.append(after_all(lineups, carried.matrices) @ carried.metrics[runs.measure.metric])
    scale = [runs.measure.scaled(Metric(1), force.points) or Metric(0) for force in runs.forces]
    scores = np.array(columns).T * np.array([[runs.measure.sign * s.mean] for s in scale])
    return Screen(scores, lineups, runs.weights)


def _run_contenders(runs: _Runs, screen: Screen, top: int) -> int:
    """Runs all that could be among the top, or the best two into a target.

    Returns how many of the rest could be unbeaten.
    """
    targets = range(len(runs.weights))
    likely = (at for target in targets for at in best_of(screen.scores[:, target], _PLACES))
    first = dict.fromkeys((0, *screen.by_promise[:top], *likely, *screen.extremes))
    runs.run([*first, *islice((at for at in screen.front() if at not in first), _MOST_EXTRAS)])
    while True:
        means = runs.means()
        hope = screen.hopes(list(runs.scores), means)
        hope[list(runs.scores)] = -np.inf
        # Every verdict names a runner-up.
        bar = np.sort(means @ runs.weights)[-min(max(top, _PLACES), len(means))]
        seconds = np.sort(means, axis=0)[-min(_PLACES, len(means))]
        # The likeliest go first, since each raises the bar for the others.
        waiting = [at for at in screen.by_promise if at not in runs.scores]
        contenders = [at for at in waiting if hope[at] @ runs.weights > bar + _ROUNDING]
        batch = contenders[: max(_PLACES * top, len(runs.scores) // 2)]
        for target in targets:
            could_place = np.flatnonzero(hope[:, target] > seconds[target] + _ROUNDING)
            step = max(_PLACES, len(runs.scores) // 20)
            batch += could_place[best_of(hope[could_place, target], step)].tolist()
        if not batch:
            front = means[[not is_beaten(mean, means, _ROUNDING) for mean in means]]
            batch = [at for at in waiting if not is_beaten(hope[at], front, _ROUNDING)]
            if not 0 < len(batch) <= 2 * _MOST_EXTRAS:
                return len(batch)
        runs.run(batch)
