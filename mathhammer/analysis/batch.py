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
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from itertools import islice, tee
from time import perf_counter
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from mathhammer.analysis.attack import Answered, answer, result_of
from mathhammer.analysis.choosing import best_plan
from mathhammer.analysis.running import figures_of_each
from mathhammer.cores import available_cores
from mathhammer.engines.native.loading import load_kernel
from mathhammer.engines.sampling import SILENT, Progress, Sampling
from mathhammer.errors import InputError, MachineError, located
from mathhammer.model.scenario import Detail, Scenario
from mathhammer.results.attack import Result

Job = TypeVar("Job")
Answer = TypeVar("Answer")

_WORTH_SHARING = 100  # jobs
_WARM = 4  # jobs, after which their pace says something
_LONG_ENOUGH = 0.4  # seconds of work; less is done before other processes are ready
_BATCH = 256  # jobs that go through each stage together, and to an engine at once
_TASK, _TASK_SECONDS = 512, 0.25  # the most that a worker is given at once
_YOUNG = 200_000  # objects made between two collections of garbage
_STRIDES = 0, 2  # thresholds of the older generations, so that every sixth collection may be full
_TASKS_IN_FLIGHT = 256  # enough to keep a cluster busy, and no more held in memory
_MOST_ON_WINDOWS = 61  # processes in a pool, since Windows waits on at most 63 handles


class Workers(Struct, frozen=True):
    threads: int | None = None  # None is one for each core
    executor: Executor | None = None
    progress: Progress = SILENT
    may_spawn: bool = False  # new interpreters import __main__, which only our own program expects
    detail: Detail = Detail.FIGURES  # that will be read of every cell, and so is made at once

    def __post_init__(self) -> None:
        # numpy cannot be imported in a second interpreter, so our own workers take those cores.
        interpreters = sys.modules.get("concurrent.futures.interpreter")
        if interpreters and isinstance(self.executor, interpreters.InterpreterPoolExecutor):
            force_setattr(self, "executor", None)

    def resolve(
        self, scenarios: Iterable[Scenario], count: int, sampling: Sampling | None
    ) -> list[Result]:
        """Answers each scenario. Neighbours should share their sides, which are sent but once."""
        if sampling and (self.executor or (count >= _WORTH_SHARING and self.cores() > 1)):
            sampling = replace(sampling, threads=1)
        if self.detail:
            scenarios = (replace(scenario, detail=self.detail) for scenario in scenarios)
        asked, again = tee(scenarios)
        answers = self._in_batches(partial(_answers, sampling), asked, count)
        return [result_of(*each, sampling) for each in zip(again, answers, strict=True)]

    def map(self, work: Callable[[Job], Answer], jobs: Iterable[Job], count: int) -> list[Answer]:
        """`work` must pickle. The answers come in the order of the jobs."""
        return self._in_batches(partial(_each, work), jobs, count)

    def _in_batches(
        self, work: Callable[[list[Job]], list[Answer]], jobs: Iterable[Job], count: int
    ) -> list[Answer]:
        """Begins here, to see if sharing will pay."""
        jobs, answers = iter(jobs), list[Answer]()
        size, pace = 1, 0.0
        may_share = count >= _WORTH_SHARING and self.cores() > 1
        with few_collections():
            while not self.executor and (batch := list(islice(jobs, size))):
                start = perf_counter()
                answers += work(batch)
                pace = (perf_counter() - start) / len(batch)
                size = max(1, min(4 * size, _BATCH, int(_TASK_SECONDS / (pace + 1e-9))))
                self.progress.advance(len(answers), count)
                if may_share and answers[_WARM:] and pace * (count - len(answers)) > _LONG_ENOUGH:
                    break
            if len(answers) < count:
                size = max(1, min(_TASK, count // 8, int(_TASK_SECONDS / (pace + 1e-9))))
                with (
                    nullcontext(self.executor) if self.executor else self.engine_pool() as executor
                ):
                    for task in _in_order(executor, partial(_batch_by_batch, work), jobs, size):
                        answers += task
                        self.progress.advance(len(answers), count)
        return answers

    def cores(self) -> int:
        return min(self.threads or available_cores(), available_cores())

    def engine_pool(self) -> AbstractContextManager[Executor]:
        """Gives a pool once the kernel is loaded here, so that no worker has to compile it."""
        with suppress(MachineError):  # an engine that cannot do without it will say so
            load_kernel()
        return self.pool()

    @contextmanager
    def pool(self) -> Iterator[Executor]:
        """Gives processes where they are safe, since planning is Python and holds the GIL."""
        forks = sys.platform == "linux" and threading.active_count() == 1
        executor: Executor
        if (forks or self.may_spawn) and not multiprocessing.current_process().daemon:
            context = multiprocessing.get_context("fork" if forks else "spawn")
            deaf = (signal.SIGINT, signal.SIG_IGN)
            executor = ProcessPoolExecutor(pool_size(self.cores()), context, signal.signal, deaf)
        else:
            executor = ThreadPoolExecutor(self.cores())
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
def few_collections() -> Iterator[None]:
    """Looks for garbage in long strides, since most new objects are answers or entries of tables.

    What a full table lets go of is old by then, so the old are searched every few strides.
    """
    before = gc.get_threshold()
    gc.set_threshold(max(before[0], _YOUNG), *_STRIDES)
    try:
        yield
    finally:
        if before[1:] != _STRIDES:  # else another thread's batch will put it back
            if gc.isenabled() and gc.get_count()[0] > max(before[0], _YOUNG // 10):
                gc.collect(1)  # which is due, and counts as a stride
            gc.set_threshold(*before)


def _in_order(
    executor: Executor, work: Callable[[list[Job]], list[Answer]], jobs: Iterator[Job], size: int
) -> Iterator[list[Answer]]:
    running: deque[Future[list[Answer]]] = deque()
    try:
        while task := list(islice(jobs, size)):
            running.append(executor.submit(work, task))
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


def _batch_by_batch(work: Callable[[list[Job]], list[Answer]], jobs: list[Job]) -> list[Answer]:
    return [each for at in range(0, len(jobs), _BATCH) for each in work(jobs[at : at + _BATCH])]


def _each(work: Callable[[Job], Answer], jobs: Sequence[Job]) -> list[Answer]:
    return [work(job) for job in jobs]


def _answers(sampling: Sampling | None, scenarios: list[Scenario]) -> list[Answered]:
    at = 0
    try:
        plans, answers = [], []
        for at, scenario in enumerate(scenarios):  # noqa: B007
            plans.append(best_plan(scenario, to_solve=not sampling))
        figures = figures_of_each(plans, sampling)
        for at, planned in enumerate(plans):
            answers.append(answer(scenarios[at], planned, next(figures), sampling))
    except InputError:
        with located(f"{scenarios[at].attacker.name} into {scenarios[at].target.name}"):
            raise
    return answers
