"""`allocate`: a list into a list against `compare`, and the large search against the best plan."""

import random
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median

from benchmarks.measure import Measure, WrongAnswerError, peak_megabytes, python, take_turns
from mathhammer.analysis.allocate.allocation import Aims, Turn
from mathhammer.reading.questions.batches import read_sides
from mathhammer.reading.questions.options import read_options

TIME_BAR = 5
MEMORY_BAR = 500  # megabytes
SHORTFALL_BAR = 1  # percent
CASES = 40
TRIFLES = 0.01  # what the splits that the best plan declines may add up to


def run(rosters: Path | None) -> Iterator[Measure]:
    """The lists are measured if there is a folder of them."""
    if rosters:
        sides = str(rosters / "11e-tau-app.txt"), "--vs", str(rosters / "11e-space-wolves-app.txt")
        ours, theirs = (
            ("-m", "mathhammer", command, *sides) for command in ("allocate", "compare")
        )
        python(*theirs)  # so that the kernel is compiled
        times = [
            median(each) for each in take_turns(lambda: python(*ours), lambda: python(*theirs), 5)
        ]
        detail = "{:.2f} s against {:.2f} s".format(*times)
        yield Measure(
            "Allocate against compare", times[0] / times[1], TIME_BAR, True, detail=detail
        )
        yield Measure("Allocate's memory", peak_megabytes(*ours), MEMORY_BAR, True, " MB")
    shortfalls = list(map(_shortfall, range(CASES)))
    detail = f"mean of {CASES} small cases; the worst is {max(shortfalls):.2f}%"
    yield Measure(
        "Large search, short of the best", mean(shortfalls), SHORTFALL_BAR, True, "%", detail
    )


def _shortfall(seed: int) -> float:
    deal = random.Random(seed)
    guns = [
        f"{deal.choice([1, 1, 2])}x A={deal.choice(['1', '2', '4', 'D6'])} BS3+ "
        f"S{deal.randint(4, 12)} AP-{deal.randint(0, 3)} D={deal.choice(['1', '2', '3', 'D6'])}"
        for _ in range(5)
    ]
    targets = [
        f"{models}x T{deal.randint(3, 10)} Sv{deal.randint(2, 5)}+ W{wounds} "
        f"{deal.randint(5, 20)}0pts"
        for models, wounds in deal.sample([(1, 6), (1, 10), (2, 3), (3, 2), (5, 1)], 3)
    ]
    sides = read_sides(guns, targets, read_options({}))
    aims = Aims(deal.choice(["points_lost", "damage", "slain", "destroyed"]))
    best, found = (Turn(sides, aims, exhaustively=every).allocation() for every in (True, False))
    if (
        not best.exhaustive
        or found.value > best.value * (1 + TRIFLES) + 1e-6
        or found.upper_bound < best.value - 1e-6
    ):
        raise WrongAnswerError(f"case {seed} has a plan that is better than its best")
    return 100 * max(1 - found.value / best.value, 0)
