"""The exact engine: hands Plans to its loop, and walks in numpy those that are too large for it.

The walk keeps two tables. The *carried* one holds the sides' states and whatever counters outlive
a strike. The *pending* one holds the dice rolled since, given the carried counters that they depend
on. Multiplying the two is what costs memory, so that waits for the next strike, which uses up a
counter as it does so.

The Plan is walked in *stretches*, each ending where no wounds are waiting to land. Little is
carried there, so inside a stretch a large table can be split in halves and added up at the end.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial, reduce

import numpy as np
from msgspec.structs import replace

from mathhammer.engines.estimates import Estimates, Findings, estimated
from mathhammer.engines.exact import batches, budget, chains, costs, held, rolling, sparse
from mathhammer.engines.exact.joint import CERTAIN, Joint
from mathhammer.engines.exact.striking import struck, struck_by_pending
from mathhammer.engines.landings import Bands, bands_at
from mathhammer.engines.sampling import SILENT, Progress
from mathhammer.errors import TooLargeError
from mathhammer.plan import Counter, Floats, Plan, Read, Roll, Step, Strike, Tally, counters_read

_START = Counter(-100)  # the axis of the state that a side started in
_SHORTEST_CHAIN = 3  # rolls; fewer are as quick one at a time
_MANY_CELLS, _FEW_FILLED = 1 << 15, 0.01


def solve(
    plans: Sequence[Plan], progress: Progress = SILENT, allowance: float | None = None
) -> Iterator[Estimates]:
    """Solves a batch. A Plan that would pass its budget, or the `allowance`, raises an error."""

    def run(distinct: list[Plan]) -> Iterator[Findings]:
        for plan, found in zip(distinct, batches.solved(distinct), strict=True):
            yield found or _in_full(plan, progress, allowance)

    return estimated(plans, run)


def _in_full(plan: Plan, progress: Progress, allowance: float | None) -> Findings:
    usual = budget.allowance(plan)
    spending = partial(budget.Budget, allowance or usual, progress)
    if usual != budget.FIGHT:
        return _solved(plan, _Solver(plan, spending()))
    try:
        return _solved(plan, _Solver(plan, spending(), gives_way=True))
    except (TooLargeError, _MostlyEmptyError) as stop:
        with suppress(TooLargeError):
            return sparse.solve(plan, spending())
        with suppress(TooLargeError):
            if isinstance(stop, _MostlyEmptyError):
                return _solved(plan, _Solver(plan, spending()))
    raise TooLargeError(
        "this fight is too large to solve exactly: the ways in which its two units can be hurt "
        "multiply in every round. Use --simulate, or fewer --rounds or models."
    )


class _MostlyEmptyError(Exception):
    """The carried table is better kept as a list of outcomes."""


def _solved(plan: Plan, solver: "_Solver") -> Findings:
    sides = [Counter(side) for side in range(len(plan.sides))]
    carried = solver.play_all(CERTAIN.arranged(sides))
    endings = [_chances(carried, side, plan.sides[side].states) for side in sides]
    return Findings(endings, dict(solver.tallies))


def transitions(plans: Sequence[Plan]) -> list[Floats]:
    """Returns for each the chance of its first side ending in each state (columns) from each."""
    return [
        found.endings[0].reshape(-1, plan.sides[0].states).T.copy() if found else _from_each(plan)
        for plan, found in zip(plans, batches.solved(plans, from_each=True), strict=True)
    ]


def _from_each(plan: Plan) -> Floats:
    side, states = Counter(0), range(plan.sides[0].states)
    solver = _Solver(plan, budget.Budget(budget.PATIENT))
    start = Joint({_START: states, side: states}, np.eye(len(states)))
    carried = solver.play_all(start.arranged((_START, *map(Counter, range(len(plan.sides))))))
    table = carried.keeping(start.axes).arranged(start.axes)
    axes, mass = table.axes, table.mass
    chances = np.zeros_like(start.mass)
    chances[tuple(slice(values.start, values.stop) for values in axes.values())] = mass
    return chances


def _stretches(steps: Sequence[Step]) -> Iterator[range]:
    lands = {step.pool: at for at, step in enumerate(steps) if isinstance(step, Strike)}
    start = busy_until = 0
    for at, step in enumerate(steps):
        if not isinstance(step, Strike):
            busy_until = max(busy_until, lands.get(step.into, 0))
        if (isinstance(step, Strike) and at >= busy_until) or at == len(steps) - 1:
            yield range(start, at + 1)
            start = at + 1


class _Solver:
    def __init__(self, plan: Plan, spending: budget.Budget, *, gives_way: bool = False) -> None:
        self.budget, self._gives_way = spending, gives_way
        plan = replace(plan, steps=held.folded(plan.steps, self.budget))
        self.steps = plan.steps
        # By step, the counter that it is the first to fill.
        firsts = {
            s.into: at for at, s in reversed([*enumerate(self.steps)]) if not isinstance(s, Strike)
        }
        begun = {at: (counter,) for counter, at in firsts.items()}
        live = {*map(Counter, range(len(plan.sides))), _START}
        self._lives = [frozenset(live)]
        for at in reversed(range(len(self.steps))):
            live.update(counters_read(self.steps[at]))
            self._lives.append(frozenset(live))
            live.difference_update(begun.get(at, ()))
        self._lives.reverse()
        self.tallies: dict[Tally, float] = defaultdict(float)

    def play_all(self, carried: Joint) -> Joint:
        for stretch in _stretches(self.steps):
            carried = self._play(stretch, carried)
        return carried

    def _play(self, stretch: range, carried: Joint) -> Joint:
        volley = held.volley_in(self.steps, stretch)
        if volley is None:
            return self._walk(stretch, carried, CERTAIN, parts=1)
        start = volley.lines[0].rolls.start
        return self._volley(volley, self._walk(range(stretch.start, start), carried, CERTAIN, 1))

    def _walk(self, steps: range, carried: Joint, pending: Joint, parts: int) -> Joint:
        """Returns what is carried after `steps`. The work counts once for each of `parts`."""
        at = steps.start
        while at < steps.stop:
            if pending is CERTAIN:
                at, pending = self._roll_chain(range(at, steps.stop), carried)
                if at == steps.stop:
                    break
            cells = carried.mass.size * self._gives_way
            if cells > _MANY_CELLS and np.count_nonzero(carried.mass) < cells * _FEW_FILLED:
                raise _MostlyEmptyError
            step = self._next(at, steps.stop, carried)
            following = at + (step.steps if isinstance(step, Bands) else 1)
            live = self._live(following)
            size, work = costs.of_step(step, carried, pending, live)
            if size > budget.COMFORTABLE and (halves := costs.halves(step, carried, pending)):
                return self._walk_halves(range(at, steps.stop), halves, parts)
            budget.check(size=size)
            self.budget.take_on(parts * work)
            self.budget.do(work)
            carried, pending = self._take(step, carried, pending, live)
            at = following
        return carried.times(pending, self._live(at)) if pending is not CERTAIN else carried

    def _roll_chain(self, steps: range, carried: Joint) -> tuple[int, Joint]:
        """Roll as many of the steps as can be rolled at once. Returns the next, and the dice."""
        chain = chains.chain_at(self.steps[steps.start : steps.stop], carried.axes)
        if len(chain.rolls) < _SHORTEST_CHAIN:
            return steps.start, CERTAIN
        following = steps.start + len(chain.rolls)
        wanted = tuple(sorted(self._live(following) & {roll.into for roll in chain.rolls}))
        if not wanted or (pending := chains.rolled(chain, wanted)) is None:
            return steps.start, CERTAIN
        # These come to less than 1 in one half of a table.
        chances = carried.keeping(() if chain.case is None else (chain.case,)).mass
        self._add_up(chains.tallies(chain, chances.ravel().tolist()))
        return following, pending

    def _walk_halves(self, steps: range, halves: list[tuple[Joint, Joint]], parts: int) -> Joint:
        """The work of the second half is judged by the first."""
        ends = [
            self._walk(steps, carried, pending, counted)
            for (carried, pending), counted in zip(halves, (2 * parts, 0), strict=False)
        ]
        return reduce(Joint.plus, ends)

    def _volley(self, volley: held.Volley, start: Joint) -> Joint:
        """Deal the normal damage alone, to learn the cheaper way of landing the held wounds."""
        untouched = self.tallies.copy()
        carried, rolled = start, []
        pools = {strike.pool for line in volley.lines for strike in line.held}
        for line in volley.lines:
            first, pending = self._roll_chain(line.rolls, carried)
            for at in range(first, line.rolls.stop):
                step, live = self.steps[at], self._live(at + 1)
                self.budget.spend(costs.of_step(step, carried, pending, live)[1])
                carried, pending = self._take(step, carried, pending, live)
            live = self._live(line.rolls.stop + 1) - pools
            normal = pending.keeping({*live, *carried.axes, line.normal.pool})
            size, work = costs.of_step(line.normal, carried, normal, live)
            budget.check(size=size)
            self.budget.spend(work)
            carried, _ = self._take(line.normal, carried, normal, live)
            rolled.append(held.RolledLine(line, pending, live))

        states = line.normal.transition.states
        guesses = held.Guesses(rolled, _chances(carried, line.normal.side, states))
        work, carrying = sum(guesses.works), held.work_of_carrying(rolled, states)
        if carrying < work or guesses.size > budget.LARGEST:
            self.budget.check(carrying)
            self.tallies = untouched
            return self._walk(range(volley.lines[0].rolls.start, volley.stop), start, CERTAIN, 1)
        self.budget.take_on(work)
        carried, means = guesses.land(start, self._live(volley.stop), self.budget)
        self._add_up(means)
        return carried

    def _next(self, at: int, stop: int, carried: Joint) -> Step | Bands:
        step = self.steps[at]
        bands = isinstance(step, Roll) and bands_at(self.steps[:stop], at)
        return bands if bands and bands.rest.pool not in carried.axes else step

    def _live(self, at: int) -> frozenset[Counter]:
        """Returns the counters that are still needed when step `at` is next."""
        return self._lives[at]

    def _take(
        self, step: Step | Bands, carried: Joint, pending: Joint, live: Collection[Counter]
    ) -> tuple[Joint, Joint]:
        """Both tables after one step."""
        match step:
            case Roll() if rolling.changes(step, carried.axes):
                carried = carried.times(pending, {*carried.axes, *pending.axes})
                if step.tally:
                    self.tallies[step.tally] += rolling.mean_added(carried, step)
                return rolling.rolled(carried, step, live), CERTAIN
            case Roll():
                pending = rolling.given(pending, carried, step)
                if step.tally:
                    weighed = pending.times(carried.keeping(pending.axes), rolling.inputs(step))
                    self.tallies[step.tally] += rolling.mean_added(weighed, step)
                return carried, rolling.rolled(pending, step, {*live, *carried.axes})
            case Read():
                return rolling.read(carried, step), pending
            case Strike():
                landed = struck(
                    carried, pending, step.side, step.pool, step.transition.matrix(), live
                )
                return self._without_means(landed, step), CERTAIN
            case Bands(rest=rest):
                columns = rest.transition.states + len(rest.transition.means)
                landed = struck_by_pending(
                    carried, pending, rest.side, rest.pool, step.landings, columns, live
                )
                return self._without_means(landed, rest), CERTAIN

    def _without_means(self, landed: Joint, strike: Strike) -> Joint:
        """Move the means that rode along with the states into the tallies."""
        side, transition = strike.side, strike.transition
        if side not in landed.axes:
            return landed
        states, axis = transition.states, list(landed.axes).index(side)
        others = tuple(at for at in range(landed.mass.ndim) if at != axis)
        means = np.add.reduce(landed.mass, others)[states:].tolist()
        for metric, mean in zip(transition.means, means, strict=True):
            self.tallies[Tally(metric, strike.line)] += mean
        return landed.within(side, range(states)).trimmed(*landed.axes)

    def _add_up(self, means: Mapping[Tally, float]) -> None:
        for tally, mean in means.items():
            self.tallies[tally] += mean


def _chances(carried: Joint, side: Counter, states: int) -> Floats:
    chances, reached = np.zeros(states), carried.values(side)
    chances[reached.start : reached.stop] = carried.keeping((side,)).mass
    return chances
