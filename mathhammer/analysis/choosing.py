"""Makes the players' choices, by planning each way of making them and keeping the best.

The rules say what there is to choose: weapons, modes, and the roll that a single re-roll or a known
die is kept for. They leave out an option that another is sure to beat.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from math import ceil, prod

from msgspec.structs import replace

from mathhammer.analysis.running import figures_of, figures_of_each
from mathhammer.engines.sampling import Sampling
from mathhammer.errors import TooLargeError
from mathhammer.model.scenario import Detail, Dilemma, FightOptions, Scenario
from mathhammer.results.attack import GOALS, Metric
from mathhammer.rules import plan_scenario
from mathhammer.rules.common.choices import Site
from mathhammer.rules.planning.planned import PlannedAttack

Choices = Mapping[Dilemma, Hashable]
Dilemmas = Mapping[Dilemma, tuple[Hashable, ...]]  # each with its options

_EVERY_WAY = 48  # with more ways to choose than this, the choices are improved one at a time
_MANY_LINES = 12  # past which each unit of several chooses by itself
_BRIEF = 1e9  # multiplications for each way, about a tenth of a second's
_ALL_WAYS = 3e10  # multiplications for all the ways of one choice together
_MOST_STEPS = 40_000  # of all the Plans that one search tries: a few seconds' work
_FEWEST_OPTIONS = 6  # that each choice may try, even so
_SAMPLED = Sampling(100_000)  # where solving would be slow. Both engines get the same choices.
_DIGITS = 9


def best_plan(
    scenario: Scenario, bout: FightOptions | None = None, *, to_solve: bool = False
) -> PlannedAttack:
    """Plans the best way. One that is wanted `to_solve` is declined, if too large, at once."""
    planned = plan_scenario(scenario, bout)
    if scenario.selection or not planned.dilemmas():
        return planned
    if bout and bout.rounds > 1:  # later rounds would multiply the work, and seldom change a choice
        return plan_scenario(with_choices(scenario, replace(bout, rounds=1)), bout)
    search = _Search(scenario, bout, planned, to_solve)
    return search.planned(search.best)


def with_choices(scenario: Scenario, bout: FightOptions | None = None) -> Scenario:
    search = _Search(scenario, bout, plan_scenario(scenario, bout))
    return replace(scenario, selection=tuple(search.best.items()))


class _Search:
    def __init__(
        self,
        scenario: Scenario,
        bout: FightOptions | None,
        first: PlannedAttack,
        to_solve: bool = False,
    ) -> None:
        self._to_solve = to_solve
        self._scenario, self._bout = replace(scenario, detail=Detail.FIGURES), bout
        self._plans: dict[frozenset[Hashable], PlannedAttack] = {frozenset(): first}
        self._means: dict[int, Mapping[str, Metric]] = {}
        self._samples = False
        self._steps = 0
        self._by_unit: dict[int, _Search] = {}

    @cached_property
    def best(self) -> Choices:
        """The attacker chooses, and then whoever answers it."""
        choices: Choices = {}
        if by_unit := self._is_large():
            choices = self._each_unit_alone()
        for player in ((False, False), (True, False), (False, True), (True, True)):
            if any(dilemma[:2] == player for dilemma in self.planned(choices).dilemmas()):
                choices = self._improved(choices, *player, shared_only=by_unit)
        return choices

    def planned(self, choices: Choices) -> PlannedAttack:
        key = frozenset(choices.items())
        if key not in self._plans:
            scenario = replace(self._scenario, selection=tuple(choices.items()))
            self._plans[key] = plan_scenario(scenario, self._bout)
            self._steps += len(self._plans[key].plan.steps)
        return self._plans[key]

    def _is_large(self) -> bool:
        return (
            len(self._scenario.attacker.units) > 1 and len(self.planned({}).rows[0]) > _MANY_LINES
        )

    def _each_unit_alone(self) -> Choices:
        """Any shared choice may bring up a unit's own, except that of where a die is spent."""
        units = {
            dilemma.unit
            for dilemma, options in self.planned({}).dilemmas().items()
            if dilemma.unit is not None or not isinstance(options[0], Site)
        }
        choices: dict[Dilemma, Hashable] = {}
        for at in range(len(self._scenario.attacker.units)):
            if at in units or None in units:
                best = self._alone(at).best.items()
                choices |= {d._replace(unit=at): own for d, own in best if d.unit is not None}
        return choices

    def _alone(self, at: int) -> "_Search":
        if at not in self._by_unit:
            attacker = self._scenario.attacker
            alone = replace(
                self._scenario, attacker=replace(attacker, units=attacker.units[at : at + 1])
            )
            self._by_unit[at] = _Search(alone, None, plan_scenario(alone))
        return self._by_unit[at]

    def _favourites(self, dilemma: Dilemma) -> Iterator[Site]:
        """Gives the roll on which each unit, by itself, would spend a die that all share."""
        for at in range(len(self._scenario.attacker.units) if self._is_large() else 0):
            best = (search := self._alone(at)).best
            options = search.planned(best).dilemmas().get(dilemma)
            if options and isinstance(option := best.get(dilemma, options[0]), Site):
                yield replace(option, unit=at)

    def _improved(
        self, choices: Choices, in_reply: bool, defends: bool, *, shared_only: bool
    ) -> Choices:
        def own(given: Choices) -> Dilemmas:
            return {
                dilemma: options
                for dilemma, options in self.planned(given).dilemmas().items()
                if dilemma[:2] == (in_reply, defends)
                and not (shared_only and dilemma.unit is not None)
            }

        if prod(map(len, own(choices).values())) <= _EVERY_WAY:
            return self._first_best(_every_way(own, choices, frozenset()), in_reply, defends)
        before = None
        while choices != before and (before is None or self._steps < _MOST_STEPS):
            before = choices
            for dilemma, options in own(choices).items():
                tried = self._affordable(dilemma, options)
                ways = [choices, *({**choices, dilemma: option} for option in tried)]
                choices = self._first_best(ways, in_reply, defends)
        return choices

    def _affordable(self, dilemma: Dilemma, options: Sequence[Hashable]) -> Sequence[Hashable]:
        """Past its budget, the search tries only where each unit would best spend a die."""
        steps = max(1, len(self.planned({}).plan.steps))
        most = max(_FEWEST_OPTIONS, (_MOST_STEPS - self._steps) // steps)
        if len(options) <= most:
            return options
        favourites = set(self._favourites(dilemma))
        liked = [own for own in options if own in favourites] or options
        return [*liked[:-1][:: ceil(len(liked) / most)], liked[-1], options[-1]]

    def _first_best(self, ways: list[Choices], in_reply: bool, defends: bool) -> Choices:
        """Where the metric ties, more damage is better, and then less harm to oneself."""
        if len(ways) == 1:
            return ways[0]
        metric = self._scenario.metric if self._scenario.metric in GOALS else "damage"
        dealt, taken = ("self_", "") if in_reply else ("", "self_")
        signs = {
            dealt + metric: 1,
            dealt + "damage": 1,
            dealt + "penetrated": 1,
            taken + "damage": -1,
        }
        leaders = list(zip(ways, self._figures(ways), strict=True))
        for name, sign in signs.items():
            scores = [
                round((-sign if defends else sign) * means[name].mean, _DIGITS)
                if name in means
                else 0
                for _, means in leaders
            ]
            most = max(scores)
            leaders = [each for each, score in zip(leaders, scores, strict=True) if score == most]
            if not leaders[1:]:
                break
        return leaders[0][0]

    def _figures(self, ways: list[Choices]) -> list[Mapping[str, Metric]]:
        plans = [self.planned(way) for way in ways]
        new = list({id(plan): plan for plan in plans if id(plan) not in self._means}.values())
        sampling, work = _SAMPLED if self._samples else None, min(_BRIEF, _ALL_WAYS / len(plans))
        try:
            found = figures_of_each(new, sampling, allowance=work)
            self._means |= {id(plan): next(found).metrics for plan in new}
        except TooLargeError:
            if self._samples:
                raise
            if self._to_solve:
                figures_of(plans[0], None)
            self._samples, self._means = True, {}  # all are then judged alike
            return self._figures(ways)
        return [self._means[id(plan)] for plan in plans]


def _every_way(
    dilemmas_of: Callable[[Choices], Dilemmas], given: Choices, settled: frozenset[Dilemma]
) -> list[Choices]:
    """One choice can bring up another, so the dilemmas are looked up after each."""
    for dilemma, options in dilemmas_of(given).items():
        if dilemma not in settled:
            starts = [given, *({**given, dilemma: option} for option in options[1:])]
            settled |= {dilemma}
            return [way for start in starts for way in _every_way(dilemmas_of, start, settled)]
    return [given]
