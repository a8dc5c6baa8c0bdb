"""Resolves many scenarios, on every core or on the caller's executor."""

import gc
import multiprocessing
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import TypeVar

from mathhammer.analysis.attack import resolve
from mathhammer.cores import available_cores
from mathhammer.engines.sampling import SILENT, Progress, Sampling
from mathhammer.errors import MachineError, located
from mathhammer.model.scenario import Scenario
from mathhammer.results.attack import Result

Job = TypeVar("Job")
Answer = TypeVar("Answer")

_WORTH_SHARING = 100  # jobs; fewer are done before other processes are ready
_JOBS_A_TASK = 40
_TASKS_IN_FLIGHT = 512  # enough to keep a cluster busy, and no more held in memory
_NEVER = 2**30
_MOST_ON_WINDOWS = 61  # processes in a pool, since Windows waits on at most 63 handles


@dataclass(frozen=True, slots=True)
class Workers:
    threads: int | None = None  # None is one for each core
    executor: Executor | None = None
    progress: Progress = SILENT
    may_spawn: bool = False  # new interpreters import __main__, which only our own program expects

    def __post_init__(self) -> None:
        # numpy cannot be imported in a second interpreter, so our own workers take those cores.
        interpreters = sys.modules.get("concurrent.futures.interpreter")
        if interpreters and isinstance(self.executor, interpreters.InterpreterPoolExecutor):
            object.__setattr__(self, "executor", None)

    def resolve(
        self, scenarios: Iterable[Scenario], count: int, sampling: Sampling | None
    ) -> list[Result]:
        if sampling and self._shares(count):
            sampling = replace(sampling, threads=1)
        return self.map(partial(_resolve, sampling), scenarios, count)

    def map(self, work: Callable[[Job], Answer], jobs: Iterable[Job], count: int) -> list[Answer]:
        """`work` must pickle. The answers come in the order of the jobs."""
        jobs, answers = iter(jobs), []
        shared = self._shares(count)
        with _no_full_collections():
            # The first job runs here even so: forked workers then start with the kernel loaded.
            for job in islice(jobs, int(self.executor is None) if shared else None):
                answers.append(work(job))
                self.progress.advance(len(answers), count)
            if shared:
                with nullcontext(self.executor) if self.executor else self.pool() as executor:
                    for task in _in_order(executor, work, jobs):
                        answers += task
                        self.progress.advance(len(answers), count)
        return answers

    def _shares(self, count: int) -> bool:
        return self.executor is not None or (count >= _WORTH_SHARING and self._cores() > 1)

    def _cores(self) -> int:
        return min(self.threads or available_cores(), available_cores())

    @contextmanager
    def pool(self) -> Iterator[Executor]:
        """Processes where they are safe, since planning is Python and holds the GIL."""
        forks = sys.platform == "linux" and threading.active_count() == 1
        executor: Executor
        if (forks or self.may_spawn) and not multiprocessing.current_process().daemon:
            context = multiprocessing.get_context("fork" if forks else "spawn")
            deaf = (signal.SIGINT, signal.SIG_IGN)
            executor = ProcessPoolExecutor(pool_size(self._cores()), context, signal.signal, deaf)
        else:
            executor = ThreadPoolExecutor(self._cores())
        others = set(multiprocessing.active_children())
        try:
            yield executor
        except BaseException:
            ours = set(multiprocessing.active_children()) - others
            executor.shutdown(wait=False, cancel_futures=True)
            for worker in ours:
                worker.terminate()
                worker.join()
            raise
        executor.shutdown()


def pool_size(cores: int, platform: str = sys.platform) -> int:
    return min(cores, _MOST_ON_WINDOWS) if platform == "win32" else cores


@contextmanager
def _no_full_collections() -> Iterator[None]:
    """Answers pile up and none is garbage, so a search of them all is time lost."""
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)
    try:
        yield
    finally:
        if old != _NEVER:  # else another thread's batch will put it back
            gc.set_threshold(young, middle, old)


def _in_order(
    executor: Executor, work: Callable[[Job], Answer], jobs: Iterator[Job]
) -> Iterator[list[Answer]]:
    running: deque[Future[list[Answer]]] = deque()
    try:
        while task := list(islice(jobs, _JOBS_A_TASK)):
            running.append(executor.submit(_each, work, task))
            while running and (running[0].done() or len(running) >= _TASKS_IN_FLIGHT):
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except BrokenExecutor as error:
        raise MachineError(
            "a worker process was stopped before it had finished, perhaps for want of memory. "
            "Try again with --threads 1."
        ) from error
    finally:
        for future in running:
            future.cancel()


def _each(work: Callable[[Job], Answer], jobs: Sequence[Job]) -> list[Answer]:
    return [work(job) for job in jobs]


def _resolve(sampling: Sampling | None, scenario: Scenario) -> Result:
    with located(f"{scenario.attacker.name} into {scenario.target.name}"):
        return resolve(scenario, sampling)
