"""What every benchmark shares: a stopwatch, and the rows that it hands back."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import Any

from msgspec import Struct

from mathhammer.memo import Table

CHECKOUT = Path(__file__).resolve().parent.parent

# A table of the fixed vocabulary. It holds nothing of any scenario, so it is start-up work like an
# import, and the one cache that `forget` spares.
_VOCABULARY = "mathhammer.reading.notation.effects._shapes"

# On Linux a child's peak memory starts from its parent's, and this process may have compiled
# kernels by now. So a bare interpreter launches the query and reports on it.
_REPORT_PEAK_MEMORY = """
import os, subprocess, sys
query = subprocess.Popen([sys.executable, *sys.argv[1:]], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(query.pid, 0)
print(usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(os.waitstatus_to_exitcode(status))
"""


class WrongAnswerError(Exception):
    """The code under test failed or answered wrongly, so its speed means nothing."""


class Measure(Struct, frozen=True):
    """One row of the table: a figure held against its bar."""

    name: str
    figure: float
    bar: float | None  # None if the figure is only reported
    lower_is_better: bool = False
    unit: str = "x"
    detail: str = ""  # the raw readings behind the figure

    @property
    def met(self) -> bool:
        """Whether the figure reaches its bar."""
        if self.bar is None:
            return True
        return self.figure <= self.bar if self.lower_is_better else self.figure >= self.bar


def seconds(job: Callable[[], object], clock: Callable[[], float] = perf_counter) -> float:
    """How long one call takes, by the wall clock unless another is given."""
    start = clock()
    job()
    return clock() - start


def forget(*packages: str) -> None:
    """Empty their caches, so that a run gains nothing from an earlier one."""
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in packages:
            for label, member in vars(module).items():
                if hasattr(member, "cache_clear") and f"{name}.{label}" != _VOCABULARY:
                    member.cache_clear()
                elif isinstance(member, Table):
                    member.clear()


def take_turns(
    first: Callable[[], object], second: Callable[[], object], repeats: int
) -> tuple[list[float], list[float]]:
    """The seconds of each run of two jobs. They alternate so that a busy spell slows both."""
    turns = [(seconds(first), seconds(second)) for _ in range(repeats)]
    return [turn[0] for turn in turns], [turn[1] for turn in turns]


def python(*arguments: str, folder: Path = CHECKOUT) -> str:
    """Run a fresh interpreter, with the mathhammer in `folder`, and return what it printed."""
    # An installed package has its bytecode, so a checkout must be allowed to keep its own.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPATH": str(folder)}
    environment["OPENBLAS_NUM_THREADS"] = "1"
    process = subprocess.run(
        [sys.executable, *arguments],
        capture_output=True,
        text=True,
        check=False,
        env=environment,
        cwd=folder,
    )
    if process.returncode:
        raise WrongAnswerError(f"python {shlex.join(arguments)} failed:\n{process.stderr}")
    return process.stdout


def job(name: str, *arguments: object, folder: Path = CHECKOUT) -> Any:
    """Runs a function of jobs.py in a fresh interpreter."""
    return json.loads(python(*job_command(name, *arguments), folder=folder))


def job_command(name: str, *arguments: object) -> list[str]:
    return ["-P", str(Path(__file__).with_name("jobs.py")), name, *map(json.dumps, arguments)]


def peak_megabytes(*arguments: str) -> float:
    """Measures a fresh interpreter, or the largest process that it starts."""
    return int(python("-c", _REPORT_PEAK_MEMORY, *arguments)) / 1e6
