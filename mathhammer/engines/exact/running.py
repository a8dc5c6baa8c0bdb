"""Runs the loop: as plain Python while that is quicker than loading it, and then compiled."""

import threading
from mmap import ACCESS_COPY, mmap

import numpy as np

from mathhammer.engines.exact import loop
from mathhammer.engines.exact.outcomes import FLOATS, IN_ALL, INTS
from mathhammer.engines.native.loading import address, kept_kernel, load_kernel, loaded_kernel
from mathhammer.errors import MachineError
from mathhammer.plan import Floats

# So much work takes Python half as long as loading the compiled code does:
_BEFORE_LOADING = 300_000
# If none is kept, this much more takes under a second. Compiling takes longer, but is for good.
_BEFORE_COMPILING = 15_000_000
_UNLIMITED = 1 << 62


class _Memory(threading.local):
    """Each thread has its own. Only the pages that are used take any room."""

    def __init__(self) -> None:
        # numpy would ask for huge pages, and to wipe those takes longer than most questions do.
        ints, floats = (mmap(-1, 8 * size, access=ACCESS_COPY) for size in (INTS, FLOATS))
        self.ints, self.floats = memoryview(ints).cast("q"), memoryview(floats).cast("d")
        self.addresses = address(self.ints), address(self.floats)


_memory = _Memory()
_patience = _BEFORE_LOADING  # the work that this process may yet do as Python
_has_looked = False  # for compiled code on disk


def answers_to(count: int, words: bytearray, size: int) -> Floats:
    """Gives `size` answers to `count` Plans.

    Where compiled code cannot run, they are zeros, as if each Plan had been too large.
    """
    while (kernel := loaded_kernel()) is None:
        if (answers := _as_python(count, words, size)) is not None:
            return answers
        try:
            _lose_patience()
        except MachineError:
            return np.zeros(size)
    answers, _memory.ints[IN_ALL], at = np.zeros(size), _UNLIMITED, address(words)
    kernel.call("solve_plans", count, at, at, answers, *_memory.addresses)
    return answers


def _lose_patience() -> None:
    """Loads the compiled code. If there is none yet, Python first gets one more chance."""
    global _patience, _has_looked
    if _has_looked:
        load_kernel()
    elif not kept_kernel():
        _patience, _has_looked = _BEFORE_COMPILING, True


def _as_python(count: int, words: bytearray, size: int) -> Floats | None:
    """Gives None if the patience runs out."""
    global _patience
    answers, view, ints = np.zeros(size), memoryview(words), _memory.ints
    ints[IN_ALL] = _patience
    loop.solve_plans(count, view.cast("q"), view.cast("d"), answers.data, ints, _memory.floats)
    _patience = left = ints[IN_ALL]
    return answers if left >= 0 else None
