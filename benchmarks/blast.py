"""The speed of scattering blasts, against dropping every marker on the table.

Whole calls to `mathhammer.attack` are timed, so working out the geometry counts.
"""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from benchmarks.blast_by_die import Salvo, simulate
from benchmarks.die_by_die import METRICS, NEVER
from benchmarks.kernel import against_die_by_die
from benchmarks.measure import Measure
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
    formation = " ".join(f"{x:.9f},{y:.9f}" for x, y in BLOCK)
    placement = {"formation": formation, "base": "25mm", "aim": "0,0"}
    workload = Workload(NAME, ATTACKER, TARGET, "7e", {}, tolerance=1e-6, placement=placement)
    exact = workload.attack(exact=True)
    workload = replace(workload, expect={metric: exact[metric].mean for metric in METRICS})
    yield against_die_by_die(workload, partial(simulate, SALVO, BLOCK), SPEED_UP_BAR)
