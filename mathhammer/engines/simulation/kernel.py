"""The numba kernel: plays a program of table look-ups over blocks of trials.

Each operation is a branch-free loop over a block, which LLVM turns into vector instructions. The
casts keep numba from widening 32-bit lanes to 64. The code runs in processes that have no numba,
so it may not allocate or raise: callers hand in all the memory, as pointers.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import carray
from numba.extending import register_jitable
from numpy import float32, float64, int32, int64, uint32, uint64
from numpy.typing import NDArray

from mathhammer.engines.simulation import registers
from mathhammer.engines.simulation.instructions import (
    BLOCK,
    COMBINE,
    COPIES,
    DRAW,
    INSTRUCTION,
    LANES,
    LOOK_UP,
    NEGLIGIBLE,
    SCRATCH,
    SMALL,
    SUM_SQUARES,
    TALLY_COUNT,
    TALLY_MEAN,
    TINY,
)

# Reassociation lets sums of floats be vectorised, and numpy's error model never raises.
OPTIONS = {"fastmath": {"reassoc", "contract"}, "error_model": "numpy"}

Counts = NDArray[uint32]
Words = NDArray[uint64]
Singles = NDArray[float32]
Step = Any  # a record of INSTRUCTION
Pointer = Any
Function = TypeVar("Function", bound=Callable[..., Any])

_TURNS = BLOCK // (2 * LANES)  # of every generator, for one 32-bit number a trial
_RANDOM, _PLACES = range(SCRATCH)
_FEW_BINS = 24  # with more, one trial at a time is quicker
_WARM_UP = 12  # turns, as numpy gives its SFC64


def compiled(function: Function) -> Function:
    return cast(Function, register_jitable(forceinline=True, **OPTIONS)(function))


def play(
    trials: int,
    instructions_at: Pointer,
    instruction_count: int,
    entries_at: Pointer,
    entry_count: int,
    generators_at: Pointer,
    blocks_at: Pointer,
    block_count: int,
    sums_at: Pointer,
    bins_at: Pointer,
    bin_count: int,
) -> None:
    """Play so many trials, and add them to the sums and the bins."""
    instructions = carray(instructions_at, instruction_count, INSTRUCTION)
    entries = carray(entries_at, entry_count, uint32)
    generators = carray(generators_at, 4 * LANES, uint64)
    sums = carray(sums_at, instruction_count, float64)
    bins = carray(bins_at, bin_count * COPIES, uint32)
    # The same memory, as each kind of number. `pairs` holds two trials' numbers in one word.
    blocks = carray(blocks_at, (block_count, BLOCK), uint32)
    pairs = carray(blocks_at, (block_count, BLOCK // 2), uint64)
    floats = carray(blocks_at, (block_count, BLOCK), float32)

    for _ in range(_WARM_UP // _TURNS):
        _fill_random(generators, pairs[_RANDOM])
    for done in range(0, trials, BLOCK):
        live = min(BLOCK, trials - done)
        for at in range(instruction_count):
            step = instructions[at]
            source, other = SCRATCH + step.source, SCRATCH + step.other
            result = SCRATCH + step.result
            if step.operation == DRAW:
                _fill_random(generators, pairs[_RANDOM])
                _pick_entries(step, blocks[source], blocks[_RANDOM], blocks[_PLACES])
                _look_up(step, entries[step.table :], blocks, pairs, _PLACES, result)
                _own_or_alias(step, blocks[_RANDOM], blocks[result])
            elif step.operation == LOOK_UP:
                _look_up(step, entries[step.table :], blocks, pairs, source, result)
            elif step.operation == COMBINE:
                _combine(step, blocks[source], blocks[other], blocks[result])
            elif step.operation == TALLY_COUNT:
                sums[at] += _tally_count(step, blocks[source], floats[other], floats[result], live)
            elif step.operation == TALLY_MEAN:
                sums[at] += _tally_mean(step, floats[source], floats[other], floats[result], live)
            elif step.operation == SUM_SQUARES:
                sums[at] += _sum_squares(floats[source], live)
            elif live == BLOCK and step.size <= _FEW_BINS:
                _count_side_by_side(
                    step, blocks[source], blocks[_PLACES], bins[step.table * COPIES :]
                )
            else:
                _histogram(blocks[source], bins[step.table * COPIES :], live)


@compiled
def _fill_random(generators: Words, words: Words) -> None:
    """Runs SFC64 in lanes. `generators` holds LANES of each of its four words."""
    for lane in range(LANES):
        a, b = generators[lane], generators[LANES + lane]
        c, count = generators[2 * LANES + lane], generators[3 * LANES + lane]
        for turn in range(_TURNS):
            word = a + b + count
            a, b = b ^ (b >> uint64(11)), c + (c << uint64(3))
            c, count = ((c << uint64(24)) | (c >> uint64(40))) + word, count + uint64(1)
            words[turn * LANES + lane] = word
        generators[lane], generators[LANES + lane] = a, b
        generators[2 * LANES + lane], generators[3 * LANES + lane] = c, count


@compiled
def _pick_entries(step: Step, rows: Counts, random: Counts, places: Counts) -> None:
    """The low bits of a random number pick an entry in the trial's row."""
    bits = step.bits & 31
    low = uint32((1 << bits) - 1)
    for i in range(BLOCK):
        places[i] = uint32(uint32(rows[i] << bits) | uint32(random[i] & low))


@compiled
def _look_up(
    step: Step, table: Counts, blocks: Counts, pairs: Words, places: int, found: int
) -> None:
    if not registers.AVAILABLE or step.size > SMALL:
        _gather(table, pairs[places], pairs[found])
    elif step.size > TINY:
        registers.look_up(SMALL, table, blocks[places], blocks[found])
    else:
        registers.look_up(TINY, table, blocks[places], blocks[found])


@compiled
def _gather(table: Counts, places: Words, found: Words) -> None:
    """Vectors do not speed this loop up. It waits on memory, so it moves two numbers at a time."""
    for i in range(BLOCK // 2):
        pair = places[i]
        low, high = table[uint32(pair)], table[pair >> uint64(32)]
        found[i] = uint64(low) | (uint64(high) << uint64(32))


@compiled
def _own_or_alias(step: Step, random: Counts, drawn: Counts) -> None:
    """The high bits of the same number decide between the entry's own column and its alias."""
    low = uint32((1 << step.bits) - 1)
    for i in range(BLOCK):
        number, entry = random[i], drawn[i]
        drawn[i] = uint32((number if uint32(number | low) < entry else entry) & low)


@compiled
def _combine(step: Step, source: Counts, other: Counts, result: Counts) -> None:
    shift, mask = step.shift & 31, uint32((1 << step.bits) - 1)
    factor, constant = uint32(step.factor), uint32(step.constant)
    for i in range(BLOCK):
        digit = uint32(uint32(source[i] >> shift) & mask)
        result[i] = uint32(digit + uint32(other[i] * factor) + constant)


@compiled
def _tally_count(step: Step, counts: Counts, before: Singles, after: Singles, live: int) -> uint32:
    """Adds to each trial's total, and returns the sum of the counts over the block."""
    whole, weight = uint32(0), step.weight
    for i in range(live):
        after[i] = before[i] + weight * float32(int32(counts[i]))
        whole = uint32(whole + counts[i])
    return whole


@compiled
def _tally_mean(step: Step, means: Singles, before: Singles, after: Singles, live: int) -> float32:
    whole, weight = float32(0), step.weight
    for i in range(live):
        after[i] = before[i] + weight * means[i]
        whole += means[i]
    return whole


@compiled
def _sum_squares(totals: Singles, live: int) -> float64:
    """Sums differences from the first total, which are small enough for single precision."""
    first, gaps, squares = totals[0], float32(0), float32(0)
    for i in range(live):
        gap = totals[i] - first
        gaps += gap
        squares += gap * gap
    return float64(squares) + float64(first) * (2 * float64(gaps) + live * float64(first))


@compiled
def _histogram(values: Counts, bins: Counts, live: int) -> None:
    for i in range(live):
        bins[uint32(values[i] * COPIES + (i & (COPIES - 1)))] += uint32(1)


@compiled
def _count_side_by_side(step: Step, values: Counts, packed: Counts, bins: Counts) -> None:
    """Does as `_histogram` does, in vectors: each lane keeps eight counts of four bits."""
    for first in range(0, step.size, 8):
        for lane in range(LANES):
            counts = uint32(0)
            for row in range(BLOCK // LANES):  # fewer than 16, so that no count overflows
                place = uint32(values[row * LANES + lane] - uint32(first))
                counts = uint32(
                    counts + uint32(uint32(place < uint32(8)) << uint32((place & 7) * 4))
                )
            packed[lane] = counts
        for at in range(min(8, step.size - first)):
            total = uint32(0)
            for lane in range(LANES):
                total = uint32(total + uint32(uint32(packed[lane] >> uint32((at & 7) * 4)) & 15))
            bins[(first + at) * COPIES] += total


def fill_alias_table(
    chances_at: Pointer,
    rows: int,
    columns: int,
    entries_at: Pointer,
    size: int,
    shares_at: Pointer,
    waiting_at: Pointer,
) -> None:
    """Walker's alias table for each row of chances. `size` is a power of two, at least `columns`.

    An entry's low bits are its alias, and its high bits the chance of its own column instead.
    """
    chances = carray(chances_at, (rows, columns), float64)
    entries = carray(entries_at, (rows, size), uint32)
    shares, waiting = carray(shares_at, size, float64), carray(waiting_at, size, int64)
    for row in range(rows):
        likeliest = _share_out(chances[row], shares)
        _pair_off(shares, likeliest, waiting, entries[row])


@compiled
def _share_out(chances: NDArray[float64], shares: NDArray[float64]) -> int:
    """Scale the likely chances to a mean share of 1, and return the likeliest column."""
    total, likeliest = 0.0, 0
    for column in range(len(shares)):
        likely = column < len(chances) and chances[column] >= NEGLIGIBLE
        shares[column] = chances[column] if likely else 0.0
        total += shares[column]
        if shares[column] > shares[likeliest]:
            likeliest = column
    scale = len(shares) / max(total, NEGLIGIBLE)
    for column in range(len(shares)):
        shares[column] *= scale
    return likeliest


@compiled
def _pair_off(
    shares: NDArray[float64], likeliest: int, waiting: NDArray[int64], entries: Counts
) -> None:
    """Top up each small share from a large one. The two stacks grow from the ends of `waiting`."""
    size = len(shares)
    small, large = 0, size
    for column in range(size):
        # What is never topped up is whole, or else in a row with no chance at all.
        entries[column] = column if shares[column] > 0 else likeliest
        if shares[column] < 1:
            waiting[small] = column
            small += 1
        else:
            large -= 1
            waiting[large] = column
    steps = (1 << 32) // size
    while small > 0 and large < size:
        taker, giver = waiting[small - 1], waiting[large]
        entries[taker] = min(int(shares[taker] * steps + 0.5), steps - 1) * size + giver
        shares[giver] -= 1 - shares[taker]
        if shares[giver] < 1:
            waiting[small - 1] = giver
            large += 1
        else:
            small -= 1
