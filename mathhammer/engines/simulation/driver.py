"""Drives the kernel: seeds it, shares chunks of trials among threads, and adds up."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from functools import lru_cache
from hashlib import shake_128

import numpy as np
from numpy.typing import NDArray

from mathhammer import limits
from mathhammer.cores import available_cores
from mathhammer.engines.estimates import Estimates, side_metrics, standard_error
from mathhammer.engines.sampling import SILENT, Progress, Sampling
from mathhammer.engines.simulation.instructions import LANES, Program, Sums
from mathhammer.engines.simulation.native import Kernel, load_kernel
from mathhammer.engines.simulation.program import Compiled, compile_plan
from mathhammer.errors import TooLargeError
from mathhammer.plan import Plan, Tally
from mathhammer.results.attack import Metric

# Trials. A chunk has a random stream of its own, so figures do not depend on which thread runs it.
# It is also the wait before Ctrl-C is noticed.
CHUNK = 1 << 18

_Played = tuple[int, Sums]  # so many trials, and their sums


def simulate(plan: Plan, sampling: Sampling, progress: Progress = SILENT) -> Estimates:
    kernel = load_kernel(progress)
    compiled = compile_plan(plan)
    program = compiled.program
    sums = Sums(np.zeros(len(program.instructions)), np.zeros(program.bins, np.int64))
    done = 0
    wanted = sampling.trials if sampling.error is None else min(CHUNK, sampling.trials)
    while True:
        for trials, chunk_sums in _play_chunks(kernel, program, sampling, done, wanted):
            for total, part in zip(sums, chunk_sums, strict=True):
                np.add(total, part, out=total)
            done += trials
            progress.advance(done, wanted)
        estimates = _estimates(plan, compiled, sums, done)
        stderr = estimates.metrics["damage"].stderr
        if sampling.error is None or stderr < sampling.error or done == sampling.trials:
            return estimates
        needed = done * min(stderr / sampling.error, 1e9) ** 2
        if needed > sampling.trials >= limits.TRIALS:
            raise TooLargeError(
                f"--error {sampling.error:g} would take about {needed:.0e} trials, and the limit "
                f"is {limits.TRIALS:.0e}. Allow a larger error, or use --exact."
            )
        wanted = min(sampling.trials, math.ceil(1.01 * needed / CHUNK) * CHUNK)


@lru_cache(maxsize=16)  # every cell of a comparison starts from the same
def seeds(seed: int, chunk: int) -> NDArray[np.uint64]:
    """Hashed, so that no two streams are related. numpy's own way takes 10 ms to import."""
    digest = shake_128(f"{seed:x} {chunk:x}".encode()).digest(3 * LANES * 8)
    return np.frombuffer(digest, "<u8").reshape(3, LANES)


def _play_chunks(
    kernel: Kernel, program: Program, sampling: Sampling, start: int, stop: int
) -> Iterator[_Played]:
    """In order, since a sum of floats depends on its order."""

    def play(first: int) -> _Played:
        trials = min(CHUNK, stop - first)
        return trials, kernel.play(program, seeds(sampling.seed, first // CHUNK), trials)

    chunks = range(start, stop, CHUNK)
    threads = min(sampling.threads or available_cores(), len(chunks))
    return map(play, chunks) if threads == 1 else _on_threads(play, chunks, threads)


def _on_threads(play: Callable[[int], _Played], chunks: range, threads: int) -> Iterator[_Played]:
    from concurrent.futures import Future, ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    try:
        running: deque[Future[_Played]] = deque()
        for first in chunks:
            running.append(pool.submit(play, first))
            if len(running) > 4 * threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _estimates(plan: Plan, compiled: Compiled, sums: Sums, trials: int) -> Estimates:
    means = (sums.by_instruction / trials).tolist()
    tallies: dict[Tally, float] = defaultdict(float)
    certain: dict[str, float] = defaultdict(float)  # by metric, what every trial scores
    varying: dict[str, float] = defaultdict(float)  # and the mean of the rest
    for tally, least, instruction, weight in compiled.tallies:
        more = 0.0 if instruction is None else weight * means[instruction]
        tallies[tally] += least + more
        certain[tally.metric] += least
        varying[tally.metric] += more
    tallies = {tally: max(mean, 0.0) for tally, mean in tallies.items()}  # rounding can dip below
    metrics = {}
    for name in plan.tallied:
        square = means[compiled.squares[name]] if name in compiled.squares else 0.0
        stderr = standard_error(square - varying[name] ** 2, trials)
        metrics[name] = Metric(certain[name] + varying[name], stderr)

    endings, counts = [], sums.histograms
    for side, states in zip(plan.sides, compiled.endings, strict=True):
        chances = np.zeros(side.states)
        chances[states.start : states.stop] = counts[: len(states)] / trials
        endings.append(chances)
        counts = counts[len(states) :]
    return Estimates(metrics | side_metrics(plan, endings, trials), tallies, trials)
