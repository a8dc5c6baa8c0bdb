"""The loadouts that have been run in full, and how they rank."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice, product

import numpy as np
from msgspec.structs import replace

from mathhammer.analysis.attack import resolve, sampling_for
from mathhammer.analysis.batch import Workers
from mathhammer.analysis.compare.grid import Question
from mathhammer.analysis.compare.matrix import TRIALS
from mathhammer.analysis.loadouts.screen import best_of, is_beaten
from mathhammer.analysis.scoring import Measure, too_close, weighted_mean
from mathhammer.engines.sampling import Sampling
from mathhammer.errors import TooLargeError
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force
from mathhammer.plan import Floats
from mathhammer.reading.questions.batches import Sides, read_weights
from mathhammer.results.attack import Metric, Result
from mathhammer.results.digits import MARGIN

_CHEAP = 5e7  # multiplications that take a few milliseconds
_ROUNDING = 1e-9
_CLOSER_LOOK = 10  # times the trials, for leaders that are too close to call


class Runs:
    """The loadouts that have been run in full. Scores are signed, so that more is better."""

    def __init__(
        self,
        sides: Sides,
        forces: list[Force],
        in_melee: Sequence[bool],
        question: Question,
        workers: Workers,
        labeller: Callable[[Force], str],
    ) -> None:
        """`in_melee` says, for each phase of the attack, whether it is melee."""
        self.sides, self.forces, self.in_melee, self.workers = sides, forces, in_melee, workers
        self._labellers = [labeller] * len(forces)
        self.measure: Measure = question.measure
        weights = np.array(read_weights(question.weights, sides.targets))
        self.weights = weights / weights.sum()
        self.results: dict[int, Sequence[Result]] = {}
        self.scores: dict[int, list[Metric]] = {}
        self._solved = self._cheaply_solved()
        self.sampling = None if self._solved else sampling_for(sides.reader.options, TRIALS)

    def _cheaply_solved(self) -> dict[int, list[Result]]:
        """Solves the first and last loadouts. If that is slow, all are sampled instead."""
        options, targets = self.sides.reader.options, self.sides.targets
        if options.simulate or options.trials or options.error:
            return {}
        try:
            return {
                at: [
                    resolve(self.scenario(self.forces[at], t), None, allowance=_CHEAP)
                    for t in targets
                ]
                for at in {0, len(self.forces) - 1}
            }
        except TooLargeError:
            return {}

    def scenario(self, force: Force, target: Force) -> Scenario:
        """Keeps to the search's phase, even for a loadout that has no weapons left for it."""
        scenario = self.sides.reader.scenario(force, target, metric=self.measure.metric)
        fights, shoots = True in self.in_melee, False in self.in_melee
        return replace(scenario, situation=replace(scenario.situation, melee=fights, shoot=shoots))

    def label(self, at: int) -> str:
        return self._labellers[at](self.forces[at])

    def best_labels(self, count: int | None) -> list[str]:
        return list(map(self.label, self.best_first()[:count]))

    def top_score(self) -> float:
        return max(self.overall(at).mean for at in self.scores)

    def figures(self, at: int) -> list[float]:
        """Gives what a loadout does to each target, whatever it costs."""
        values = (self.measure.of(result, 1) or Metric(0) for result in self.results[at])
        return [round(value.mean, 9) for value in values]

    def absorb(self, other: "Runs") -> None:
        """Takes on another search's loadouts, but for one that it started from."""
        is_known = any(self.forces[at].models == other.forces[0].models for at in self.scores)
        for at in range(is_known, len(other.forces)):
            if at in other.scores:
                self.results[len(self.forces)] = other.results[at]
                self.scores[len(self.forces)] = other.scores[at]
            self.forces.append(other.forces[at])
            self._labellers.append(other._labellers[at])

    def run(self, wanted: Iterable[int], sampling: Sampling | None = None) -> None:
        new = [at for at in dict.fromkeys(wanted) if sampling or at not in self.results]
        targets, known = self.sides.targets, {} if self.sampling else self._solved
        unknown = [at for at in new if at not in known]
        cells = (self.scenario(self.forces[at], t) for at, t in product(unknown, targets))
        try:
            count = len(unknown) * len(targets)
            results = iter(self.workers.resolve(cells, count, sampling or self.sampling))
        except TooLargeError:
            if self.sampling or self.sides.reader.options.exact:
                raise
            self.sampling = sampling_for(self.sides.reader.options, TRIALS)
            self.run([*self.results, *new], self.sampling)  # all are then judged alike
            return
        found = {at: known.get(at) or list(islice(results, len(targets))) for at in new}
        if found and not self.results:
            self.measure.check_produced(list(chain(*found.values())))
        self.results |= found
        for at, own in found.items():
            values = (
                self.measure.of(result, self.forces[at].points) or Metric(0) for result in own
            )
            self.scores[at] = [Metric(self.measure.sign * v.mean, v.stderr) for v in values]

    def means(self) -> Floats:
        return np.array([[score.mean for score in scores] for scores in self.scores.values()])

    def overall(self, at: int) -> Metric:
        return weighted_mean(self.scores[at], self.weights.tolist()) or Metric(0)

    def best_first(self) -> list[int]:
        """Ranks the loadouts that were run. Of equals, the cheaper goes first."""
        return sorted(
            self.scores,
            key=lambda at: (-round(self.overall(at).mean, 9), self.forces[at].points or 0, at),
        )

    def best_two_into_each(self) -> list[int]:
        """Finds each target's best loadout and its runner-up, which the verdict names too."""
        places = list(self.scores)
        return [places[at] for scores in self.means().T for at in best_of(scores, 2)]

    def look_closer_at_leaders(self, top: int) -> None:
        leader, *rest = self.best_first()
        close = [at for at in rest[:top] if too_close(self.overall(leader), self.overall(at))]
        options = self.sides.reader.options
        if close and self.sampling and not (options.trials or options.error):
            self.run([leader, *close], replace(self.sampling, trials=_CLOSER_LOOK * TRIALS))

    def unbeaten(self) -> set[int]:
        """Finds those that no other beats at every target, by more than the sampling error."""
        means = self.means()
        margins = MARGIN * np.array([[s.stderr for s in scores] for scores in self.scores.values()])
        return {
            at
            for at, mean, margin in zip(self.scores, means, margins, strict=True)
            if not is_beaten(mean, means, margins + margin + _ROUNDING)
        }
