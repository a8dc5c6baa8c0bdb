"""Keeps the compiled kernel on disk. Damaged code would crash the process, so it is sealed.

A file is a digest and then the code. The digest also covers all that the code depends on, so a
file that is stale, cut short or altered is never returned.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

import llvmlite

from mathhammer.engines.simulation.linking import processor

_SOURCES = ("kernel.py", "registers.py", "instructions.py", "compiling.py", "linking.py")


def fingerprint() -> bytes:
    """Of the kernel's source, numba and its settings, llvmlite and the processor."""
    sources = [Path(__file__).with_name(name).read_bytes() for name in _SOURCES]
    settings = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
    made_by = repr((_numba_installation(), settings, llvmlite.__version__, processor())).encode()
    return sha256(b"\0".join((*sources, made_by))).digest()


def read(key: bytes) -> bytes | None:
    for path in _paths(key):
        with suppress(OSError):
            data = path.read_bytes()
            code = data[sha256().digest_size :]
            if data == _sealed(key, code):
                return code
    return None


def write(key: bytes, code: bytes) -> None:
    """To the first folder that takes it, if any does. Others may be writing the same file."""
    for path in _paths(key):
        unfinished = path.with_suffix(f".{os.urandom(8).hex()}.tmp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished.write_bytes(_sealed(key, code))
            unfinished.replace(path)
            return
        except OSError:
            with suppress(OSError):
                unfinished.unlink()


def _sealed(key: bytes, code: bytes) -> bytes:
    return sha256(key + code).digest() + code


def _numba_installation() -> tuple[str, int] | None:
    """Where it is and when it was put there. Asking for its version would take 15 ms."""
    spec = find_spec("numba")
    return (spec.origin, Path(spec.origin).stat().st_mtime_ns) if spec and spec.origin else None


def _paths(key: bytes) -> Iterator[Path]:
    name = f"kernel-{key.hex()[:16]}.bin"
    if chosen := os.environ.get("MATHHAMMER_CACHE"):
        yield Path(chosen, name)
        return
    yield Path(__file__).with_name("__pycache__") / name
    with suppress(RuntimeError):  # there may be no home folder
        yield _user_caches() / "mathhammer" / name


def _user_caches() -> Path:
    if chosen := os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"):
        return Path(chosen)
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
