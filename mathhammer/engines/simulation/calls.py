"""The kernel's functions as Python calls them, with the memory that they work in."""

import numpy as np
from numpy.typing import NDArray

from mathhammer.engines.native.loading import address, load_kernel
from mathhammer.engines.simulation.instructions import (
    BLOCK,
    COPIES,
    LANES,
    SCRATCH,
    Entries,
    Program,
    Sums,
)
from mathhammer.plan import Floats

_CACHE_LINE = 64  # bytes; a vector that straddles two is slower to load and store


def play(program: Program, seeds: NDArray[np.uint64], trials: int) -> Sums:
    """`seeds` holds the first three words of each generator, as [3, LANES]."""
    instructions, entries = program.instructions, program.entries
    block_count, words = SCRATCH + program.slots, 4 * LANES
    room = _aligned_zeros(words + block_count * BLOCK // 2)
    generators, blocks = room[:words], room[words:]
    generators[: seeds.size], generators[seeds.size :] = seeds.ravel(), 1
    sums, bins = np.zeros(len(instructions)), np.zeros((program.bins, COPIES), np.uint32)
    load_kernel().call(
        "play",
        *(trials, instructions, len(instructions), entries, len(entries), generators),
        *(blocks, block_count, sums, bins, program.bins),
    )
    return Sums(sums, np.add.reduce(bins, 1, np.int64))


def alias_table(chances: Floats) -> Entries:
    """Gives a row of entries for each row of chances, padded to a power of two."""
    chances = np.array(chances, np.float64, order="C")
    rows, columns = chances.shape
    size = 1 << (columns - 1).bit_length()
    entries, spare = np.empty((rows, size), np.uint32), (np.empty(size), np.empty(size))
    load_kernel().call("fill_alias_table", chances, rows, columns, entries, size, *spare)
    return entries


def _aligned_zeros(words: int) -> NDArray[np.uint64]:
    room = np.zeros(words + _CACHE_LINE // 8, np.uint64)
    start = -address(room) % _CACHE_LINE // 8
    return room[start : start + words]
