"""What every benchmark shares: a stopwatch, and the rows that it hands back."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter


class WrongAnswerError(Exception):
    """The code under test failed or answered wrongly, so its speed means nothing."""


@dataclass(frozen=True)
class Measure:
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


def seconds(job: Callable[[], object]) -> float:
    """How long one call takes, by the wall clock."""
    start = perf_counter()
    job()
    return perf_counter() - start


def take_turns(
    first: Callable[[], object], second: Callable[[], object], repeats: int
) -> tuple[list[float], list[float]]:
    """The seconds of each run of two jobs. They alternate so that a busy spell slows both."""
    turns = [(seconds(first), seconds(second)) for _ in range(repeats)]
    return [turn[0] for turn in turns], [turn[1] for turn in turns]


def python(*arguments: str) -> str:
    """Run a fresh interpreter and return what it printed."""
    # An installed package has its bytecode, so a checkout must be allowed to keep its own.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    process = subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, check=False, env=environment
    )
    if process.returncode:
        raise WrongAnswerError(f"python {shlex.join(arguments)} failed:\n{process.stderr}")
    return process.stdout
