"""The kernel as Python calls it: loaded once in a process, and handed arrays."""

import os
import threading
from ctypes import addressof, c_char
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mathhammer.engines.native import LISTENERS

_Bytes = c_char * 0


class Kernel:
    def __init__(self, code: bytes) -> None:
        from mathhammer.engines.native.linking import SIGNATURES, Library

        self._library = Library(code)
        self._functions = {name: self._library.function(name) for name in SIGNATURES}

    def call(self, name: str, *arguments: int | NDArray[Any]) -> None:
        """Each array must be contiguous, and of the type that the function takes it for."""
        self._functions[name](*[address(a) if type(a) is np.ndarray else a for a in arguments])


def address(array: object) -> int:
    """Gives `array.ctypes.data`, in a quarter of the time. Any writable buffer will do."""
    return addressof(_Bytes.from_buffer(array))  # type: ignore[arg-type]


_kernel: Kernel | None = None
_loading = threading.Lock()


def loaded_kernel() -> Kernel | None:
    return _kernel


def kept_kernel() -> Kernel | None:
    """Takes the kernel from the cache, if it is there."""
    return _kernel or _load(may_compile=False)


def load_kernel() -> Kernel:
    """Takes the kernel from the cache, or else compiles it."""
    kernel = _kernel or _load(may_compile=True)
    assert kernel
    return kernel


def _load(*, may_compile: bool) -> Kernel | None:
    """Only this imports LLVM, which a small exact question is quicker without."""
    from mathhammer.engines.native import cache
    from mathhammer.engines.native.linking import check_executable_memory

    global _kernel
    with _loading:
        if _kernel is None:
            check_executable_memory()
            key = cache.fingerprint()
            if (code := cache.read(key)) is None and may_compile:
                for tell in LISTENERS:
                    tell()
                cache.write(key, code := _compile_on_a_thread())
            _kernel = None if code is None else Kernel(code)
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
    from mathhammer.engines.native.compiling import object_code  # the one import of numba

    return object_code()


def _unlock() -> None:
    """A forked process lacks the thread that may have held the lock."""
    global _loading
    _loading = threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_unlock)
