"""What one query costs from the shell: its time from start to finish, and its peak memory."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.measure import Measure, python, take_turns

QUERY = ("-m", "mathhammer", "attack", "10x bolt rifle", "marines")
IMPORT_NUMBA = ("-c", "import numba")
REPEATS = 7

QUERY_BAR = 2.5
MEGABYTES_BAR = 300
GROWTH_BAR = 1.05  # "the same", give or take the allocator's moods

# On Linux a child's peak memory starts from its parent's, and this process may have compiled
# kernels by now. So a bare interpreter launches the query and reports on it.
REPORT_PEAK_MEMORY = """
import os, subprocess, sys
query = subprocess.Popen([sys.executable, *sys.argv[1:]], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(query.pid, 0)
print(usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(os.waitstatus_to_exitcode(status))
"""


def run() -> Iterator[Measure]:
    """Measure a warm default query, then memory over a short run and a very long one."""
    python(*QUERY)  # fills numba's cache
    queries, imports = take_turns(partial(python, *QUERY), partial(python, *IMPORT_NUMBA), REPEATS)
    yield Measure(
        "Warm query against importing numba",
        median(queries) / median(imports),
        QUERY_BAR,
        lower_is_better=True,
        detail=f"{median(queries):.2f} vs {median(imports):.2f} s",
    )

    peaks = {trials: _peak_megabytes(trials) for trials in ("1e6", "1e9")}
    for trials, peak in peaks.items():
        name = f"Peak memory at {trials} trials"
        yield Measure(name, peak, MEGABYTES_BAR, lower_is_better=True, unit=" MB")
    growth = peaks["1e9"] / peaks["1e6"]
    yield Measure("Peak memory, 1e9 against 1e6", growth, GROWTH_BAR, lower_is_better=True)


def _peak_megabytes(trials: str) -> float:
    return int(python("-c", REPORT_PEAK_MEMORY, *QUERY, "--trials", trials)) / 1e6
