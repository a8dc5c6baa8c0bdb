"""The kernel as Python calls it: loaded once in a process, and handed arrays."""

import os
import threading
from ctypes import addressof, c_char
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mathhammer.engines.sampling import SILENT, Progress
from mathhammer.engines.simulation import cache
from mathhammer.engines.simulation.instructions import (
    BLOCK,
    COPIES,
    LANES,
    SCRATCH,
    Entries,
    Program,
    Sums,
)
from mathhammer.engines.simulation.linking import SIGNATURES, Library, check_executable_memory
from mathhammer.plan import Floats

_CACHE_LINE = 64  # bytes; a vector that straddles two is slower to load and store
_Bytes = c_char * 0


class Kernel:
    def __init__(self, code: bytes) -> None:
        self._library = Library(code)
        self._functions = {name: self._library.function(name) for name in SIGNATURES}

    def call(self, name: str, *arguments: int | NDArray[Any]) -> None:
        """Each array must be contiguous, and of the type that the function takes it for."""
        self._functions[name](*[_address(a) if type(a) is np.ndarray else a for a in arguments])

    def play(self, program: Program, seeds: NDArray[np.uint64], trials: int) -> Sums:
        """`seeds` holds the first three words of each generator, as [3, LANES]."""
        instructions, entries = program.instructions, program.entries
        block_count, words = SCRATCH + program.slots, 4 * LANES
        room = _aligned_zeros(words + block_count * BLOCK // 2)
        generators, blocks = room[:words], room[words:]
        generators[: seeds.size], generators[seeds.size :] = seeds.ravel(), 1
        sums, bins = np.zeros(len(instructions)), np.zeros((program.bins, COPIES), np.uint32)
        self.call(
            "play",
            *(trials, instructions, len(instructions), entries, len(entries), generators),
            *(blocks, block_count, sums, bins, program.bins),
        )
        return Sums(sums, np.add.reduce(bins, 1, np.int64))

    def alias_table(self, chances: Floats) -> Entries:
        """Gives a row of entries for each row of chances, padded to a power of two."""
        chances = np.array(chances, np.float64, order="C")
        rows, columns = chances.shape
        size = 1 << (columns - 1).bit_length()
        entries, shares = np.empty((rows, size), np.uint32), np.empty(size)
        self.call("fill_alias_table", chances, rows, columns, entries, size, shares, np.empty(size))
        return entries


def _address(array: NDArray[Any]) -> int:
    """Gives `array.ctypes.data`, in a quarter of the time. The array must be writable."""
    return addressof(_Bytes.from_buffer(array))  # type: ignore[arg-type]


def _aligned_zeros(words: int) -> NDArray[np.uint64]:
    room = np.zeros(words + _CACHE_LINE // 8, np.uint64)
    start = -_address(room) % _CACHE_LINE // 8
    return room[start : start + words]


_kernel: Kernel | None = None
_loading = threading.Lock()


def load_kernel(progress: Progress = SILENT) -> Kernel:
    """Takes the kernel from the cache, or else compiles it."""
    global _kernel
    with _loading:
        if _kernel is None:
            check_executable_memory()
            key = cache.fingerprint()
            if (code := cache.read(key)) is None:
                progress.compiling()
                cache.write(key, code := _compile_on_a_thread())
            _kernel = Kernel(code)
        return _kernel


def _compile_on_a_thread() -> bytes:
    """On the main thread, LLVM's callbacks would swallow a Ctrl-C."""
    from concurrent.futures import ThreadPoolExecutor, wait

    compiler = ThreadPoolExecutor(1)
    compiling = compiler.submit(_compile)
    try:
        while not compiling.done():
            wait([compiling], timeout=0.1)  # Windows does not interrupt an endless wait
    finally:
        compiler.shutdown(wait=compiling.done())
    return compiling.result()


def _compile() -> bytes:
    from mathhammer.engines.simulation.compiling import object_code  # the one import of numba

    return object_code()


def _unlock() -> None:
    """A forked process lacks the thread that may have held the lock."""
    global _loading
    _loading = threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_unlock)
