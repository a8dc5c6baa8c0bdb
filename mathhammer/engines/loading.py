"""Gets the kernel ready, once in a process: from numba's cache, or else by compiling it."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
from numba.core import event
from numba.extending import is_jitted

from mathhammer.engines import kernel
from mathhammer.engines.sampling import Progress

_loaded = threading.Event()


def load_kernel(progress: Progress) -> None:
    """The work is another thread's, because LLVM's callbacks would swallow this one's Ctrl-C."""
    if _loaded.is_set():
        return
    loader = ThreadPoolExecutor(1)
    with event.install_listener("numba:compile", _OnCompile(progress)):
        loading = loader.submit(_load)
        try:
            loading.result()
        finally:
            loader.shutdown(wait=loading.done())
    _loaded.set()


class _OnCompile(event.Listener):  # type: ignore[misc]
    def __init__(self, progress: Progress) -> None:
        self.progress = progress

    def on_start(self, _: object) -> None:
        self.progress.compiling()

    def on_end(self, _: object) -> None:
        pass


def _load() -> None:
    """A damaged cache is emptied, and one that cannot be written is done without."""
    caches = [each._cache for each in vars(kernel).values() if is_jitted(each)]
    with suppress(Exception):  # a damaged pickle can raise anything
        return _play_nothing()
    with suppress(Exception):
        for cache in caches:
            cache.flush()
        return _play_nothing()
    for cache in caches:
        cache.disable()
    return _play_nothing()


def _play_nothing() -> None:
    entries = kernel.alias_table(np.ones((1, 1)), 0).ravel()
    instructions, means = np.zeros(0, kernel.INSTRUCTION), np.zeros(0, np.float32)
    program = kernel.Program(instructions, entries, means, counters=1, metrics=0, sides=0, states=0)
    sums = kernel.Sums(np.zeros((0, 0), np.int64), np.zeros(0), np.zeros(0))
    kernel.run(program, np.ones((3, kernel.LANES), np.uint64), 0, sums)
