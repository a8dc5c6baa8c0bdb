"""What the exact engine may spend. Each cost is checked before it is paid.

Work is counted in multiplications, not timed, so every machine declines the same questions.
"""

from collections import defaultdict
from math import inf

from mathhammer.engines.sampling import SILENT, Progress
from mathhammer.errors import TooLargeError
from mathhammer.plan import Counter, Plan, Read, Roll

COMFORTABLE = 1 << 20  # numbers in a table; a larger one is worked through in parts
LARGEST = 1 << 23  # numbers in a table that cannot be split
ORDINARY = inf  # multiplications for an ordinary matchup, which is always solved
PATIENT = 1e12  # for one that is not much more: most of a minute
BRIEF = 1e10  # for a larger one, which is solved or declined within a second
FIGHT = 1e11  # a few seconds, since every round multiplies the work
_ORDINARY_ATTACKS, _MANY_ATTACKS = 80, 120  # at the luckiest
_ORDINARY_WOUNDS = 120  # that the target can lose
_MOVING = 100  # making and moving a number in a table takes as long as this many


class Budget:
    """The work of one query: what it has taken on, and how much of that is done."""

    def __init__(self, allowance: float, progress: Progress = SILENT) -> None:
        self._allowance, self._progress = allowance, progress
        self._taken_on = self._done = 0.0

    def check(self, work: float) -> None:
        if self._taken_on + work > self._allowance:
            raise _too_large()

    def take_on(self, work: float) -> None:
        self.check(work)
        self._taken_on += work

    def do(self, work: float) -> None:
        self._done = min(self._done + work, self._taken_on)
        self._progress.advance(int(self._done), int(self._taken_on))

    def spend(self, work: float) -> None:
        self.take_on(work)
        self.do(work)


def allowance(plan: Plan) -> float:
    most: dict[Counter | None, int] = defaultdict(int, {None: 1})
    pools: dict[tuple[int | None, Counter], int] = defaultdict(int)
    for step in plan.steps:
        if isinstance(step, Read):
            most[step.into] += max(step.values)
        elif isinstance(step, Roll):
            added = most[step.pool] * (max(map(len, step.each)) - 1)
            most[step.into] += added
            if step.tally and step.tally.metric == "attacks":
                pools[step.tally.line, step.into] += added
            elif step.tally and step.tally.metric == "self_attacks":
                return FIGHT
    # A line may have a pool for each way in which it finds the target, but only one has dice.
    attacks = sum(
        {line: pools[line, into] for line, into in sorted(pools, key=pools.__getitem__)}.values()
    )
    if attacks <= _ORDINARY_ATTACKS and plan.sides[0].rows["damage"].max() <= _ORDINARY_WOUNDS:
        return ORDINARY
    return PATIENT if attacks <= _MANY_ATTACKS else BRIEF


def work(numbers: float, states: float = 0) -> float:
    """Estimates the work of making a table, each of whose numbers is a sum over so many states."""
    return numbers * (_MOVING + states)


def check(*, size: float) -> None:
    if size > LARGEST:
        raise _too_large()


def _too_large() -> TooLargeError:
    return TooLargeError("this attack is too large to solve exactly. Use --simulate.")
