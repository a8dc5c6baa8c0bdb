"""`matchup` and `--improve`, against the `allocate` of release 0.2.0 for the same two lists."""

import os
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measure import CHECKOUT, Measure, peak_megabytes, python, seconds
from benchmarks.release import unpacked

RELEASE = "7c70d56"
MATCHUP_BAR = 2
IMPROVE_BAR = 25
MEMORY_BAR = 500
LISTS = "11e-tau-app.txt", "11e-space-wolves-app.txt"
ROUNDS = 3


def run(rosters: Path | None) -> Iterator[Measure]:
    """It is measured only if there is a folder of the sample lists. Times are the processor's."""
    if not rosters:
        return
    mine, theirs = (str(rosters.resolve() / name) for name in LISTS)
    with TemporaryDirectory() as folder:
        release = unpacked(RELEASE, Path(folder))
        turns = [
            (_spent("allocate", mine, theirs, release), _spent("matchup", mine, theirs, CHECKOUT))
            for _ in range(ROUNDS + 1)
        ]
    before, now = map(median, zip(*turns[1:], strict=True))  # the first compiles
    detail = f"{now:.1f} s against {before:.1f} s"
    yield Measure("matchup, against 0.2.0's allocate", now / before, MATCHUP_BAR, True, "x", detail)

    peaks: list[float] = []
    command = "-m", "mathhammer", "matchup", mine, "--improve"
    now = seconds(lambda: peaks.append(peak_megabytes(*command)), _of_children)
    detail = f"{now:.1f} s against {before:.1f} s"
    yield Measure("--improve against four, likewise", now / before, IMPROVE_BAR, True, "x", detail)
    yield Measure("--improve's peak memory", peaks[0], MEMORY_BAR, True, " MB")


def _spent(command: str, mine: str, theirs: str, tree: Path) -> float:
    arguments = "-m", "mathhammer", command, mine, "--vs", theirs
    return seconds(lambda: python(*arguments, folder=tree), _of_children)


def _of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system
