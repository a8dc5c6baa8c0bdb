"""The speed of scattering blasts, against dropping every marker on the table.

Whole calls to `mathhammer.attack` are timed, so working out the geometry counts.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

import mathhammer
from benchmarks.blast_by_die import Salvo, simulate
from benchmarks.die_by_die import METRICS, NEVER, Estimate
from benchmarks.kernel import DIE_BY_DIE_TRIALS, REPEATS, TRIALS
from benchmarks.measure import Measure, take_turns
from benchmarks.workloads import Workload

SPEED_UP_BAR = 15

NAME = "large blasts"
ATTACKER = "3x BS4 S8 AP3 [large blast]"
TARGET = "20x T4 Sv3+"
BASE = 25 / 25.4
PITCH = BASE + 1
BLOCK = [(file * PITCH, rank * PITCH) for rank in range(-1, 3) for file in range(-2, 3)]
SALVO = Salvo(markers=3, ballistic_skill=4, reach=2.5 + BASE / 2, to_wound=2, save=NEVER)


def run() -> Iterator[Measure]:
    """Hold both simulators to the exact engine's answer, then time them."""
    exact = _attack(exact=True)
    expect = {metric: exact[metric].mean for metric in METRICS}
    workload = Workload(NAME, ATTACKER, TARGET, "7e", expect, tolerance=1e-6)
    pool_by_pool = partial(_attack, trials=TRIALS, threads=1)
    die_by_die = partial(simulate, SALVO, BLOCK, DIE_BY_DIE_TRIALS)

    # Checking the answers is also the warm-up: both are compiled before the clock starts.
    workload.check("mathhammer", pool_by_pool(), TRIALS)
    workload.check("die-by-die", die_by_die(), DIE_BY_DIE_TRIALS)

    ours, theirs = take_turns(pool_by_pool, die_by_die, REPEATS)
    our_rate, their_rate = TRIALS / min(ours), DIE_BY_DIE_TRIALS / min(theirs)
    yield Measure(
        f"Against die-by-die: {NAME}",
        our_rate / their_rate,
        SPEED_UP_BAR,
        detail=f"{our_rate / 1e6:.0f} vs {their_rate / 1e6:.1f} M/s",
    )


def _attack(**engine: Any) -> dict[str, Estimate]:
    formation = " ".join(f"{x:.9f},{y:.9f}" for x, y in BLOCK)
    result = mathhammer.attack(
        ATTACKER, TARGET, edition="7e", formation=formation, base="25mm", aim="0,0", **engine
    )
    return {name: Estimate(metric.mean, metric.stderr) for name, metric in result.metrics.items()}
