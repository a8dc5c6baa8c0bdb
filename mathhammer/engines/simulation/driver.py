"""Drives the kernel: seeds it, shares chunks of trials among threads, and adds up."""

import math
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from hashlib import shake_128

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from mathhammer import limits
from mathhammer.cores import available_cores
from mathhammer.engines.estimates import (
    Estimates,
    Findings,
    estimated,
    estimates_of,
    standard_error,
)
from mathhammer.engines.sampling import SILENT, Progress, Sampling
from mathhammer.engines.simulation import calls
from mathhammer.engines.simulation.instructions import LANES, Program, Sums
from mathhammer.engines.simulation.program import Compiled, Tallied, compile_plan
from mathhammer.errors import TooLargeError
from mathhammer.plan import Floats, Plan, Tally

# Trials. A chunk has a random stream of its own, so figures do not depend on which thread runs it.
# It is also the wait before Ctrl-C is noticed.
CHUNK = 1 << 18
_BRIEF = 1e8  # instructions that are played sooner than a pool of threads is imported

_Played = tuple[int, Sums]  # so many trials, and their sums


def simulate(
    plans: Sequence[Plan], sampling: Sampling, progress: Progress = SILENT
) -> Iterator[Estimates]:
    """Plays a batch. Each Plan starts from the same dice, so none depends on the others."""
    return estimated(plans, partial(map, partial(_played, sampling, progress)))


def _played(sampling: Sampling, progress: Progress, plan: Plan) -> Findings:
    compiled = compile_plan(plan)
    program = compiled.program
    sums = Sums(np.zeros(len(program.instructions)), np.zeros(program.bins, np.int64))
    done = 0
    wanted = sampling.trials if sampling.error is None else min(CHUNK, sampling.trials)
    while True:
        for trials, chunk_sums in _play_chunks(program, sampling, done, wanted):
            for total, part in zip(sums, chunk_sums, strict=True):
                np.add(total, part, out=total)
            done += trials
            progress.advance(done, wanted)
        findings = _findings(plan, compiled, sums, done)
        if sampling.error is None or done == sampling.trials:
            return findings
        if (stderr := estimates_of(plan, findings).metrics["damage"].stderr) < sampling.error:
            return findings
        needed = done * min(stderr / sampling.error, 1e9) ** 2
        if needed > sampling.trials >= limits.TRIALS:
            raise TooLargeError(
                f"--error {sampling.error:g} would take about {needed:.0e} trials, and the limit "
                f"is {limits.TRIALS:.0e}. Allow a larger error, or use --exact."
            )
        wanted = min(sampling.trials, math.ceil(1.01 * needed / CHUNK) * CHUNK)


@lru_cache(maxsize=16)  # every cell of a comparison starts from the same
def seeds(seed: int, chunk: int) -> NDArray[np.uint64]:
    """Hashes them, so that no two streams are related. numpy's way takes 10 ms to import."""
    digest = shake_128(f"{seed:x} {chunk:x}".encode()).digest(3 * LANES * 8)
    return np.frombuffer(digest, "<u8").reshape(3, LANES)


def _play_chunks(program: Program, sampling: Sampling, start: int, stop: int) -> Iterator[_Played]:
    """Yields them in order, since a sum of floats depends on its order."""

    def play(first: int) -> _Played:
        trials = min(CHUNK, stop - first)
        return trials, calls.play(program, seeds(sampling.seed, first // CHUNK), trials)

    chunks = range(start, stop, CHUNK)
    is_brief = (stop - start) * len(program.instructions) < _BRIEF
    if not chunks[1:] or (is_brief and "concurrent.futures" not in sys.modules):
        return map(play, chunks)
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


def _findings(plan: Plan, compiled: Compiled, sums: Sums, trials: int) -> Findings:
    _, parts, squares, reached = compiled  # the program's tables must not outlive the run
    means = _Means(sums.by_instruction / trials, parts, squares, trials)
    endings, counts = [], sums.histograms / trials
    for side, states in zip(plan.sides, reached, strict=True):
        endings.append(chances := np.zeros(side.states))
        chances[states.start : states.stop], counts = counts[: len(states)], counts[len(states) :]
    return Findings(endings, means.tallies, trials, means.stderr)


class _Means(Struct, frozen=True, gc=False):
    """The mean of each instruction that sums, and the tallies that those make up."""

    by_instruction: Floats
    parts: Sequence[Tallied]
    squares: Mapping[str, int]
    trials: int

    def tallies(self) -> dict[Tally, float]:
        found: dict[Tally, float] = defaultdict(float)
        for part in self.parts:
            found[part.tally] += part.least + self._varying(part)
        return {tally: max(mean, 0.0) for tally, mean in found.items()}  # rounding can dip below

    def stderr(self, metric: str) -> float:
        mean = sum(self._varying(part) for part in self.parts if part.tally.metric == metric)
        square = self.by_instruction[self.squares[metric]] if metric in self.squares else 0.0
        return standard_error(float(square) - mean**2, self.trials)

    def _varying(self, part: Tallied) -> float:
        at = part.instruction
        return 0.0 if at is None else part.weight * float(self.by_instruction[at])
