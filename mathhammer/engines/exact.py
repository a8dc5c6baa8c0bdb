"""The exact engine: walks a Plan with probabilities where the kernel has samples.

It keeps two tables. The *board* holds the sides' states and whatever counters outlive a strike. The
*hand* holds the dice rolled since, given the board's counters that they depend on. Multiplying the
two is what costs memory, so that waits for the next strike, which uses up a counter as it does so.
"""

from collections import defaultdict
from collections.abc import Collection
from math import prod

import numpy as np

from mathhammer.engines.figures import Figures, side_metrics
from mathhammer.engines.joint import CERTAIN, Joint
from mathhammer.engines.landings import landings
from mathhammer.engines.pools import roll_totals
from mathhammer.errors import TooLargeError
from mathhammer.plan import Counter, Floats, Plan, Read, Roll, Step, Strike, Tally, last_reads
from mathhammer.result import Metric

_COMFORTABLE = 1 << 21  # numbers in a table; a larger one is worked through in parts
_LARGEST = 1 << 23  # numbers in a table that cannot be split
_MOST_WORK = 1e12  # multiplications: about a minute
_WORK_A_NUMBER = 60  # making and moving a number in a table takes as long as this many

_ADDED = Counter(-1)  # the axis of a roll's result, until it is added to its counter


def solve(plan: Plan) -> Figures:
    """Raises TooLargeError, before the work is done, if there would be too much of it."""
    solver = _Solver(plan)
    unhurt = CERTAIN.arranged(Counter(side) for side in range(len(plan.sides)))
    solver.walk(0, unhurt, CERTAIN, parts=1)
    metrics = {
        name: Metric(sum((m for tally, m in solver.tallies.items() if tally.metric == name), 0.0))
        for name in plan.tallied
    }
    return Figures(metrics | side_metrics(plan, solver.endings, None), dict(solver.tallies))


class _Solver:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.last_reads = last_reads(plan)
        self.tallies: dict[Tally, float] = defaultdict(float)
        self.endings = [np.zeros(side.states) for side in plan.sides]
        self.work = 0.0
        self.committed = False

    def walk(self, start: int, board: Joint, hand: Joint, parts: int) -> None:
        """Follow the steps from `start`. The board is one of about `parts` parts of the whole."""
        for at in range(start, len(self.plan.steps)):
            step = self.plan.steps[at]
            live = {counter for counter, last in self.last_reads.items() if last > at}
            size = _size_of(step, board, hand)
            if size > _COMFORTABLE and (counter := _splittable(step, board)) is not None:
                self._walk_halves(at, board, hand, parts, counter)
                return
            _check_size(size)
            self._charge(parts * size * (_WORK_A_NUMBER + _work_a_number(step)))
            match step:
                case Roll() if _changes(step, board):
                    board = board.times(hand, {*board.axes, *hand.axes})
                    hand = CERTAIN
                    self._tally(step, board)
                    board = _rolled(board, step, live)
                case Roll():
                    hand = _given(hand, board, _inputs(step))
                    if step.tally:
                        self._tally(step, hand.times(board.keeping(hand.axes), _inputs(step)))
                    hand = _rolled(hand, step, live | set(board.axes))
                case Read():
                    board = _read(board, step)
                case Strike():
                    board, hand = self._struck(board, hand, step, live), CERTAIN
        board = board.times(hand, self.last_reads)
        for side, ending in enumerate(self.endings):
            states = board.values(Counter(side))
            ending[states.start : states.stop] += board.keeping((Counter(side),)).mass
        self.committed = True

    def _walk_halves(self, at: int, board: Joint, hand: Joint, parts: int, along: Counter) -> None:
        # The likelier half goes first, since the whole job is judged by its first part.
        for half in sorted(board.halves(along), key=lambda half: -half.mass.sum()):
            if half.mass.sum() > 1e-16:
                self.walk(at, half.trimmed(*half.axes), hand, 2 * parts)

    def _charge(self, work: float) -> None:
        self.work += work
        if self.work > _MOST_WORK and not self.committed:
            raise _too_large()

    def _tally(self, roll: Roll, joint: Joint) -> None:
        if roll.tally:
            cases, pools = joint.values(roll.case), _pools(roll, joint)
            per_die = np.array([np.dot(roll.each[c], range(len(roll.each[c]))) for c in cases])
            dice = np.minimum(pools, roll.most or pools[-1])
            chances = joint.keeping(_inputs(roll)).arranged(_inputs(roll)).mass
            self.tallies[roll.tally] += float(per_die @ chances.reshape(len(cases), -1) @ dice)

    def _struck(self, board: Joint, hand: Joint, strike: Strike, live: set[Counter]) -> Joint:
        matrix = strike.packet.matrix()
        if strike.pool in board.axes:
            board = board.times(hand, live | {strike.pool})
            landed = _land_from_board(board, strike, matrix)
        else:
            board = board.keeping(live | set(hand.axes))
            hand = hand.arranged({**hand.axes, strike.pool: None})
            landed = _each_landing(board, strike, hand.axes[strike.pool], matrix).times(hand, live)
        if strike.side not in landed.axes:
            return landed
        states = strike.packet.states
        extra = landed.within(strike.side, range(states, len(matrix))).keeping((strike.side,))
        for metric, mean in zip(strike.packet.means, extra.mass.tolist(), strict=True):
            self.tallies[Tally(metric, strike.line)] += mean
        return landed.within(strike.side, range(states)).trimmed(strike.side)


def _inputs(roll: Roll) -> list[Counter]:
    return [counter for counter in (roll.case, roll.pool) if counter is not None]


def _pools(roll: Roll, joint: Joint) -> range:
    return range(1, 2) if roll.pool is None else joint.values(roll.pool)


def _changes(roll: Roll, board: Joint) -> bool:
    return roll.into in board.axes or (roll.spend and roll.pool in board.axes)


def _given(hand: Joint, board: Joint, counters: list[Counter]) -> Joint:
    """The hand, repeated for each value of those of `counters` that are on the board."""
    for counter in counters:
        if counter in board.axes and counter not in hand.axes:
            values = board.axes[counter]
            mass = np.broadcast_to(hand.mass, (len(values), *hand.mass.shape))
            hand = Joint({counter: values, **hand.axes}, mass)
    return hand


def _rolled(joint: Joint, roll: Roll, live: Collection[Counter]) -> Joint:
    pool, die = roll.pool, roll.each[0]
    if pool is not None and roll.case is None and roll.most is None and die[-1] == 1:
        added = joint.shifted(roll.into, pool, len(die) - 1, keep=pool in live and not roll.spend)
        return added.keeping(live).trimmed(roll.into)

    first, chances = roll_totals(roll, joint.values(roll.case), _pools(roll, joint))
    axes = {counter: joint.values(counter) for counter in _inputs(roll)}
    axes[_ADDED] = range(first, first + chances.shape[-1])
    totals = Joint(axes, chances.reshape([len(values) for values in axes.values()]))
    totals = totals.trimmed(_ADDED)
    size = len(totals.axes[_ADDED]) * joint.keeping(live).mass.size
    if size > _COMFORTABLE and pool is not None and len(joint.values(pool)) > 1:
        if pool in live:
            _check_size(size // len(joint.values(roll.into)))
        elif size > _LARGEST:
            raise _too_large()
        low, high = (_rolled(half, roll, live) for half in joint.halves(pool))
        return low.plus(high)

    joint = joint.times(totals, {*live, _ADDED})
    if roll.spend and pool is not None and pool in live:
        joint = joint.shifted(pool, _ADDED, -1, keep=True).trimmed(pool)
    if roll.into in joint.axes:
        joint = joint.shifted(roll.into, _ADDED, 1, keep=False)
    else:
        joint = Joint(
            {roll.into if c == _ADDED else c: v for c, v in joint.axes.items()}, joint.mass
        )
    return joint.keeping(live).trimmed(roll.into)


def _read(board: Joint, read: Read) -> Joint:
    states = board.values(read.side)
    values = np.array(read.values[states.start : states.stop])
    added = range(values.min(), values.max() + 1)
    picks = Joint({read.side: states, _ADDED: added}, (values[:, None] == added).astype(float))
    return board.times(picks, {*board.axes, _ADDED}).shifted(read.into, _ADDED, 1, keep=False)


def _each_landing(board: Joint, strike: Strike, counts: range, matrix: Floats) -> Joint:
    """The board after each of `counts` landings, along a new axis for the pool."""
    others = {counter: values for counter, values in board.axes.items() if counter != strike.side}
    states = board.values(strike.side)
    rows = np.zeros((prod(map(len, others.values())), len(matrix)))
    rows[:, states.start : states.stop] = board.arranged((*others, strike.side)).mass.reshape(
        len(rows), -1
    )
    axes = {strike.pool: counts, **others, strike.side: range(len(matrix))}
    return Joint(axes, landings(rows, matrix, counts).reshape([*map(len, axes.values())]))


def _land_from_board(board: Joint, strike: Strike, matrix: Floats) -> Joint:
    """Horner's rule: the largest pools start first, and smaller ones join on the way."""
    others = {c: values for c, values in board.axes.items() if c not in (strike.pool, strike.side)}
    counts, states = board.values(strike.pool), board.values(strike.side)
    waiting = board.arranged((strike.pool, *others, strike.side)).mass
    rows = np.zeros((prod(map(len, others.values())), len(matrix)))
    for count in reversed(range(counts.stop)):
        if count in counts:
            rows[:, states.start : states.stop] += waiting[count - counts[0]].reshape(len(rows), -1)
        if count:
            rows = rows @ matrix
    axes = {**others, strike.side: range(len(matrix))}
    return Joint(axes, rows.reshape([len(values) for values in axes.values()]))


def _size_of(step: Step, board: Joint, hand: Joint) -> int:
    """About how many numbers the step's largest table on the board will hold."""
    held = {counter: values for counter, values in hand.axes.items() if counter not in board.axes}
    dice = prod(map(len, held.values()))
    match step:
        case Read():
            return board.mass.size * (max(step.values) - min(step.values) + 1)
        case Roll() if _changes(step, board):
            pools = _pools(step, board if step.pool in board.axes else hand)
            spread = pools[-1] * (max(map(len, step.each)) - 1) + 1
            return board.mass.size * dice * min(spread, 4 * len(pools) * max(map(len, step.each)))
        case Roll():
            return 0
        case Strike():
            rows = board.mass.size // len(board.values(step.side)) * step.packet.states
            if step.pool in board.axes:
                return rows * dice
            counts = len(hand.values(step.pool))
            return rows * max(counts, dice // counts)


def _work_a_number(step: Step) -> int:
    return step.packet.states if isinstance(step, Strike) else 0


def _splittable(step: Step, board: Joint) -> Counter | None:
    """The longest axis along which halving the board halves the step's tables."""
    fixed = (step.side, step.pool) if isinstance(step, Strike) else ()
    axes = [c for c, values in board.axes.items() if len(values) > 1 and c not in fixed]
    return max(axes, key=lambda counter: len(board.axes[counter]), default=None)


def _check_size(size: int) -> None:
    if size > _LARGEST:
        raise _too_large()


def _too_large() -> TooLargeError:
    return TooLargeError("this attack is too large to solve exactly. Use --simulate.")
