"""The exact engine's speed: against icepool, as a whole query, and over a long suite."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import yaml
from msgspec.structs import replace

from benchmarks import with_icepool
from benchmarks.measure import Measure, forget, python, seconds
from benchmarks.startup import IMPORT_NUMPY, shell_ratio
from benchmarks.stat_lines import read_matchup
from benchmarks.workloads import Workload, load_workloads

ICEPOOL_BARS = {("horde", "10e"): 10}
QUERY_BAR = 3.5
SUITE_BAR = 4

QUERY = ("-m", "mathhammer", "attack", "10x bolt rifle", "marines", "--exact")
REPEATS = 15


def run() -> Iterator[Measure]:
    """Measure each workload against icepool, then what the shell waits for."""
    workloads = load_workloads()
    # Against models that are all alike, these come to the same answers in both editions.
    workloads += [replace(w, edition="11e") for w in workloads if w.edition == "10e"]
    yield from map(_against_icepool, workloads)

    python(*QUERY)  # writes the bytecode
    yield shell_ratio("Exact query against importing numpy", QUERY, IMPORT_NUMPY, QUERY_BAR)
    with TemporaryDirectory() as folder:
        suite = Path(folder, "suite.yaml")
        suite.write_text(yaml.safe_dump({"exact": True, "cases": _five_hundred_cases()}))
        check = ("-m", "mathhammer", "check", str(suite))
        python(*check, "--update")
        yield shell_ratio("Check of 500 cases against one query", check, QUERY, SUITE_BAR)


def _against_icepool(workload: Workload) -> Measure:
    # icepool is handed its figures ready read. mathhammer's time includes reading the stat lines.
    matchup = read_matchup(
        workload.attacker, workload.target, workload.edition, half_range=workload.half_range
    )
    solvers = {
        "mathhammer": partial(_attack, workload),
        "icepool": partial(with_icepool.solve, matchup),
    }
    for name, solve in solvers.items():
        workload.check_exact(name, solve())
    turns = [[_cold_seconds(solve) for solve in solvers.values()] for _ in range(REPEATS)]
    ours, theirs = map(median, zip(*turns, strict=True))
    return Measure(
        f"Against icepool: {workload.name}, {workload.edition}",
        theirs / ours,
        ICEPOOL_BARS.get((workload.name, workload.edition)),
        detail=f"{1000 * ours:.1f} vs {1000 * theirs:.1f} ms",
    )


def _attack(workload: Workload) -> dict[str, float]:
    return {name: metric.mean for name, metric in workload.attack(exact=True).items()}


def _cold_seconds(job: Callable[[], object]) -> float:
    """Neither library may remember anything from an earlier run."""
    forget("mathhammer", "icepool")
    return seconds(job)


def _five_hundred_cases() -> list[dict[str, str]]:
    """No two are the same, and each is held to its recorded distributions."""
    volleys = ("10x A2 BS3+", "20x A1 BS4+", "3x A=D6 BS3+", "2x A3 BS2+", "5x A1 BS3+")
    blows = ("S4 AP0 D1", "S5 AP-1 D2", "S7 AP-2 D=D3", "S9 AP-4 D=D6", "S12 AP-3 D=D6+1")
    abilities = ("", "[lethal hits]", "[sustained hits 1]", "[devastating wounds, twin-linked]")
    targets = ("light-infantry", "marines", "terminators", "heavy-tank", "knight")
    return [
        {"attacker": " ".join(weapon).strip(), "target": target}
        for *weapon, target in product(volleys, blows, abilities, targets)
    ]
