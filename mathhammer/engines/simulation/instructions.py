"""What a program and the kernel agree on.

A *slot* holds one 32-bit number for each trial of a block. An instruction reads the slots `source`
and `other`, and writes `result`, which is never one of them. Slot 0 is always 0.
"""

from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

BLOCK = 768  # trials in step with each other; the slots in use fit the first-level cache
LANES = 64  # random generators side by side
COPIES = 4  # of a histogram, so that neighbours in the same state do not wait for each other
SCRATCH = 2  # blocks that the kernel keeps for itself, before the slots
TINY, SMALL = 64, 256  # entries of a table that is read whole, even past its end
NEGLIGIBLE = 1e-12  # outcomes less likely than this are left out of the tables

DRAW = 0  # result = a random column of row `source` of an alias table, whose rows are 2**bits long
LOOK_UP = 1  # result = table[source]
COMBINE = 2  # result = `bits` bits of source from `shift` up, + other * factor + constant
TALLY_COUNT = 3  # result = source * weight + other, where other and result are floats; sums source
TALLY_MEAN = 4  # the same for a source that is a float
SUM_SQUARES = 5  # sums the square of source, a float
HISTOGRAM = 6  # counts each value of source, in the `size` bins that start at `table`

_SLOTS = ("result", "source", "other")
_FIELDS = ("operation", *_SLOTS, "table", "size", "bits", "shift", "factor", "constant")
INSTRUCTION = np.dtype([*((name, np.int32) for name in _FIELDS), ("weight", np.float32)])

Entries = NDArray[np.uint32]


class Program(Struct, frozen=True):
    instructions: NDArray[np.void]  # of INSTRUCTION
    entries: Entries  # every table, end to end, and then SMALL more
    slots: int
    bins: int  # of every histogram, end to end


class Sums(NamedTuple):
    """All that leaves the kernel, so memory does not grow with the number of trials."""

    by_instruction: NDArray[np.float64]
    histograms: NDArray[np.int64]
