"""What the exact engine may spend. Each cost is checked before it is paid.

Work is counted in multiplications, not timed, so every machine declines the same questions.
"""

from collections import defaultdict

from mathhammer.errors import TooLargeError
from mathhammer.plan import Counter, Plan, Read, Roll

COMFORTABLE = 1 << 20  # numbers in a table; a larger one is worked through in parts
LARGEST = 1 << 23  # numbers in a table that cannot be split
PATIENT = 1e12  # multiplications for an ordinary matchup: most of a minute
BRIEF = 1e10  # for a larger one, which is solved or declined within a second
FIGHT = 1e11  # a few seconds, since every round multiplies the work
_ORDINARY_ATTACKS = 120  # at the luckiest
_MOVING = 100  # making and moving a number in a table takes as long as this many


class Budget:
    """The work that is left to one query."""

    def __init__(self, allowance: float) -> None:
        self.left = allowance

    def check(self, work: float) -> None:
        if work > self.left:
            raise _too_large()

    def spend(self, work: float) -> None:
        self.check(work)
        self.left -= work


def allowance(plan: Plan) -> float:
    most: dict[Counter | None, int] = defaultdict(int, {None: 1})
    attacks = 0
    for step in plan.steps:
        if isinstance(step, Read):
            most[step.into] += max(step.values)
        elif isinstance(step, Roll):
            added = most[step.pool] * (max(map(len, step.each)) - 1)
            most[step.into] += added
            if step.tally and step.tally.metric == "attacks":
                attacks += added
            elif step.tally and step.tally.metric == "self_attacks":
                return FIGHT
    return PATIENT if attacks <= _ORDINARY_ATTACKS else BRIEF


def work(numbers: float, states: float = 0) -> float:
    """Of making a table, each of whose numbers is a sum over so many states."""
    return numbers * (_MOVING + states)


def check(*, size: float) -> None:
    if size > LARGEST:
        raise _too_large()


def _too_large() -> TooLargeError:
    return TooLargeError("this attack is too large to solve exactly. Use --simulate.")
