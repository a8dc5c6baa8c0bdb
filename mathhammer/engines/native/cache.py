"""Keeps the compiled kernel on disk.

It is machine code, so it is kept only where no other user can write. A file is a digest and then
the code. The digest also covers all that the code depends on, so a file that is stale or damaged
is never returned.
"""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

import llvmlite

from mathhammer.engines.native.linking import processor

_SOURCES = (
    *("simulation/kernel.py", "simulation/aiming.py", "simulation/registers.py"),
    *("simulation/instructions.py", "exact/loop.py", "exact/outcomes.py", "exact/layout.py"),
    "exact/for_numba.py",
    *("native/compiling.py", "native/linking.py"),
)
_BESIDE_THE_SOURCE = Path(__file__).with_name("__pycache__")


def fingerprint() -> bytes:
    """Digests the kernel's source, numba and its settings, llvmlite and the processor."""
    engines = Path(__file__).parents[1]
    sources = [(engines / name).read_bytes() for name in _SOURCES]
    with suppress(OSError):  # numba looks for this file in the working folder
        sources.append(Path(".numba_config.yaml").read_bytes())
    settings = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
    made_by = repr((_numba_installation(), settings, llvmlite.__version__, processor())).encode()
    return sha256(b"\0".join((*sources, made_by))).digest()


def read(key: bytes) -> bytes | None:
    for path in _paths(key):
        with suppress(OSError):
            _check_private(path.parent, path.parent.stat())
            if not stat.S_ISREG(path.lstat().st_mode):
                continue
            with path.open("rb") as file:  # its name may stand for another file by now
                _check_private(path, os.fstat(file.fileno()))
                data = file.read()
            code = data[sha256().digest_size :]
            if data == _sealed(key, code):
                return code
    return None


def write(key: bytes, code: bytes) -> None:
    """Writes to the first folder that takes it, or says why none does."""
    for path in _paths(key):
        try:
            _write(path, _sealed(key, code))
            return
        except OSError as error:
            fault = f"{path.parent} ({error.strerror})"
    import logging

    logging.getLogger("mathhammer").warning(
        "The compiled kernel cannot be kept in %s, so every run will compile it again. "
        "Set MATHHAMMER_CACHE to a folder that only you can write to.",
        fault,
    )


def _write(path: Path, data: bytes) -> None:
    """Other processes may be writing the same file, so it is put in place whole."""
    path.parent.mkdir(0o755, parents=True, exist_ok=True)
    _check_private(path.parent, path.parent.stat())
    unfinished = path.with_suffix(f".{os.urandom(8).hex()}.tmp")
    try:
        unfinished.touch(0o644, exist_ok=False)
        unfinished.write_bytes(data)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _check_private(path: Path, status: os.stat_result) -> None:
    if sys.platform == "win32":  # Python cannot read its permissions, so the place must tell
        homes = _BESIDE_THE_SOURCE, Path(os.environ.get("USERPROFILE", _BESIDE_THE_SOURCE))
        is_private = any(path.resolve().is_relative_to(home.resolve()) for home in homes)
    else:
        is_shared = status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)
        is_private = status.st_uid in (0, os.geteuid()) and not is_shared
    if not is_private:
        raise PermissionError(errno.EACCES, "Other users can write there")


def _sealed(key: bytes, code: bytes) -> bytes:
    return sha256(key + code).digest() + code


def _numba_installation() -> tuple[str, int] | None:
    """Returns where it is and when it was put there. Asking for its version takes 15 ms."""
    spec = find_spec("numba")
    return (spec.origin, Path(spec.origin).stat().st_mtime_ns) if spec and spec.origin else None


def _paths(key: bytes) -> Iterator[Path]:
    name = f"kernel-{key.hex()[:16]}.bin"
    if chosen := os.environ.get("MATHHAMMER_CACHE"):
        yield Path(chosen, name)
        return
    yield _BESIDE_THE_SOURCE / name
    with suppress(RuntimeError):  # there may be no home folder
        yield _user_caches() / "mathhammer" / name


def _user_caches() -> Path:
    if chosen := os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"):
        return Path(chosen)
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
