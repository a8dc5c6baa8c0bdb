"""How much to simulate. Kept apart from the driver so that it can be named without the kernel."""

from msgspec import Struct


class Progress:
    """Hears how a long job is going. This one does nothing about it."""

    def advance(self, done: int, total: int) -> None:
        """So many trials, cells or multiplications are done. The total may still grow."""


SILENT = Progress()


class Sampling(Struct, frozen=True):
    trials: int  # with `error`, the most that may be run
    error: float | None = None  # stop once the standard error of mean damage is below this
    seed: int = 0
    threads: int | None = None  # None is one for each core
