"""The `mathhammer` program. Everything here tunes the process, so none of it is for a library."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from pathlib import Path


def main() -> None:
    # Start-up makes many objects and no garbage; collecting rarely saves a quarter of a query.
    gc.set_threshold(1_000_000, 50, 50)
    # Our matrices are small, and OpenBLAS takes longer to start its threads than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if not (sys.stdout and sys.stderr):  # closed by the shell
        nowhere = Path(os.devnull).open("w")  # noqa: SIM115
        sys.stdout, sys.stderr = sys.stdout or nowhere, sys.stderr or nowhere
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    ending: list[int] = []
    atexit.register(_leave, ending)  # first, so that it runs after every library's own handler
    try:
        status = _run()
    except KeyboardInterrupt:
        status = 130
    if status == 130:
        os._exit(status)  # without waiting for a thread that may be compiling
    ending.append(status)
    sys.exit(status)


def _run() -> int:
    from mathhammer.cli.app import run

    return run(sys.argv[1:])


# CPython maps and unmaps memory at each call that crosses the edge of a block of its stack, which
# cost numpy's import 10 ms. A frame of just over 128 KB gets a block with as much again to spare.
_run.__code__ = _run.__code__.replace(co_stacksize=1 << 14)


def _leave(ending: list[int]) -> None:
    """Ends the process without taking every module apart, which is a twentieth of a query."""
    for status in ending:
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError, ValueError):  # a result that could not be written was reported
                stream.flush()
        os._exit(status)


if __name__ == "__main__":
    main()
