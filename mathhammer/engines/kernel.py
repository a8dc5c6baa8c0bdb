"""The numba kernel: runs a program of table look-ups over blocks of trials.

Each function is one branch-free loop over a block, which LLVM turns into vector instructions. The
casts keep numba from widening 32-bit lanes to 64. numba's cache watches only this file, so
everything that the compiled code uses must be defined here.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy import float32, float64, uint32, uint64
from numpy.typing import NDArray

BLOCK = 1024  # trials in step with each other; a counter's block fits the first-level cache
LANES = 64  # random generators side by side
COPIES = 4  # of the histogram, so that neighbours in the same state do not wait for each other
NEGLIGIBLE = 1e-12  # outcomes less likely than this are left out of the tables

# Operations. The first three leave a block of outcomes, and those after them use it.
DRAW, LOOK_UP, SCALE, STORE, ADD, SUBTRACT, TALLY, TALLY_MEAN = range(8)

INSTRUCTION = np.dtype(
    [
        ("operation", uint32),
        ("counter", uint32),  # the one read or written
        ("shift", uint32),  # shift and mask pick a digit of the counter
        ("mask", uint32),
        ("selector", uint32),  # a second counter: a case or a state
        ("stride", uint32),  # rows for each value of the selector; SCALE's factor
        ("origin", uint32),  # makes the lowest reachable row 0; SCALE's constant
        ("table", uint32),  # where this instruction's entries or means start
        ("width", uint32),  # a row has 2**width entries
        ("metric", uint32),
    ]
)

Counts = NDArray[uint32]
Words = NDArray[uint64]
Singles = NDArray[float32]
Doubles = NDArray[float64]
Instruction = Any  # a record of INSTRUCTION
Function = TypeVar("Function", bound=Callable[..., Any])


class Program(NamedTuple):
    instructions: NDArray[np.void]
    entries: Words  # every alias table, end to end
    means: Singles  # every table of means, end to end
    counters: int  # counter 0 stays 0, and the sides' states follow it
    metrics: int
    sides: int
    states: int  # of the side with the most


class Sums(NamedTuple):
    """All that leaves the kernel, so memory does not grow with the number of trials."""

    endings: NDArray[np.int64]  # [side, state]: trials that ended so
    tallies: Doubles  # [instruction]
    squares: Doubles  # [metric]: of each trial's total


def _compiled(function: Function) -> Function:
    # Reassociation lets sums of floats be vectorised.
    jit = numba.njit(nogil=True, fastmath={"reassoc", "contract"}, error_model="numpy")
    dispatcher = jit(function)
    with suppress(RuntimeError):  # no folder is writable, so every run compiles
        dispatcher.enable_caching()
    return cast(Function, dispatcher)


@_compiled
def run(program: Program, seeds: Words, trials: int, sums: Sums) -> None:
    """Play `trials` trials and add them to `sums`. `seeds` is [3, LANES]."""
    generators = start_generators(seeds)
    counters = np.zeros((program.counters, BLOCK), uint32)
    totals = np.zeros((program.metrics, BLOCK), float32)
    endings = np.zeros((program.sides, program.states * COPIES), uint32)
    words = np.empty(BLOCK // 2, uint64)
    random = words.view(uint32)
    rows = np.empty(BLOCK, uint32)
    drawn = np.empty(BLOCK, uint64)
    outcomes = np.empty(BLOCK, uint32)
    means = np.empty(BLOCK, float32)

    for done in range(0, trials, BLOCK):
        live = min(BLOCK, trials - done)
        for at in range(len(program.instructions)):
            step = program.instructions[at]
            counter = counters[step.counter]
            if step.operation == DRAW:
                fill_random(generators, words)
                _find_rows(step, counter, counters[step.selector], rows)
                _find_columns(step, rows, random, outcomes)
                _gather(program.entries[step.table :], outcomes, drawn)
                _own_or_alias(step, drawn, random, outcomes)
            elif step.operation == LOOK_UP:
                _find_rows(step, counter, counters[step.selector], rows)
                _gather(program.entries[step.table :], rows, drawn)
                _own(drawn, outcomes)
            elif step.operation == SCALE:
                _scale(step, counter, outcomes)
            elif step.operation == STORE:
                _store(outcomes, counter)
            elif step.operation == ADD:
                _add(outcomes, counter)
            elif step.operation == SUBTRACT:
                _subtract(outcomes, counter)
            elif step.operation == TALLY:
                sums.tallies[at] += _tally(outcomes.view(np.int32), totals[step.metric], live)
            else:
                _gather(program.means[step.table :], rows, means)
                sums.tallies[at] += _tally(means, totals[step.metric], live)
        for metric in range(program.metrics):
            sums.squares[metric] += _take_squares(totals[metric], live)
        for side in range(program.sides):
            _take_endings(counters[1 + side], endings[side], live)

    for side in range(program.sides):
        for slot in range(program.states * COPIES):
            sums.endings[side, slot // COPIES] += endings[side, slot]


@_compiled
def start_generators(seeds: Words) -> Words:
    """LANES SFC64 generators, warmed up as numpy's are: LANES of each of their four words."""
    generators = np.ones(4 * LANES, uint64)
    for word in range(3):
        for lane in range(LANES):
            generators[word * LANES + lane] = seeds[word, lane]
    fill_random(generators, np.empty(12 * LANES, uint64))
    return generators


@_compiled
def fill_random(generators: Words, words: Words) -> None:
    for turn in range(len(words) // LANES):
        out = words[turn * LANES :]
        for lane in range(LANES):
            a, b = generators[lane], generators[LANES + lane]
            c, count = generators[2 * LANES + lane], generators[3 * LANES + lane]
            word = a + b + count
            generators[lane] = b ^ (b >> uint64(11))
            generators[LANES + lane] = c + (c << uint64(3))
            generators[2 * LANES + lane] = ((c << uint64(24)) | (c >> uint64(40))) + word
            generators[3 * LANES + lane] = count + uint64(1)
            out[lane] = word


@_compiled
def _find_rows(step: Instruction, counter: Counts, selector: Counts, rows: Counts) -> None:
    shift, mask, stride, origin = step.shift & 31, step.mask, step.stride, step.origin
    for i in range(BLOCK):
        digit = uint32(uint32(counter[i] >> shift) & mask)
        rows[i] = uint32(uint32(selector[i] * stride) + digit - origin)


@_compiled
def _find_columns(step: Instruction, rows: Counts, random: Counts, places: Counts) -> None:
    """The low bits of a random number pick an entry in the trial's row."""
    size = uint32(1 << step.width)
    mask = uint32(size - 1)
    for i in range(BLOCK):
        places[i] = uint32(uint32(rows[i] * size) | uint32(random[i] & mask))


@_compiled
def _gather(table: NDArray[Any], places: Counts, found: NDArray[Any]) -> None:
    """The one loop that vectors do not speed up, kept apart so that the others can use them."""
    for i in range(BLOCK):
        found[i] = table[places[i]]


@_compiled
def _own_or_alias(step: Instruction, drawn: Words, random: Counts, outcomes: Counts) -> None:
    """The high bits of the same number decide between the entry's two outcomes."""
    for i in range(BLOCK):
        both = uint32(drawn[i])
        own = uint32(random[i]) < uint32(drawn[i] >> uint64(32))
        outcomes[i] = uint32(both & uint32(0xFFFF)) if own else uint32(both >> uint32(16))


@_compiled
def _own(drawn: Words, outcomes: Counts) -> None:
    for i in range(BLOCK):
        outcomes[i] = uint32(drawn[i] & uint64(0xFFFF))


@_compiled
def _scale(step: Instruction, counter: Counts, outcomes: Counts) -> None:
    factor, constant = step.stride, step.origin
    for i in range(BLOCK):
        outcomes[i] = uint32(uint32(counter[i] * factor) + constant)


@_compiled
def _store(outcomes: Counts, counter: Counts) -> None:
    for i in range(BLOCK):
        counter[i] = outcomes[i]


@_compiled
def _add(outcomes: Counts, counter: Counts) -> None:
    for i in range(BLOCK):
        counter[i] = uint32(counter[i] + outcomes[i])


@_compiled
def _subtract(outcomes: Counts, counter: Counts) -> None:
    for i in range(BLOCK):
        counter[i] = uint32(counter[i] - outcomes[i])


@_compiled
def _tally(amounts: NDArray[Any], totals: Singles, live: int) -> float:
    """Add to each trial's total, and return the sum over the block."""
    whole = float64(0)
    for i in range(live):
        amount = float32(amounts[i])
        totals[i] += amount
        whole += float64(amount)
    return whole


@_compiled
def _take_squares(totals: Singles, live: int) -> float:
    """Return the sum of the squared totals, and clear them for the next block."""
    squares = float64(0)
    for i in range(live):
        squares += float64(totals[i]) * float64(totals[i])
        totals[i] = 0
    return squares


@_compiled
def _take_endings(states: Counts, endings: Counts, live: int) -> None:
    """Count the final states, and clear them for the next block."""
    for i in range(live):
        endings[uint32(states[i] * COPIES + (i & (COPIES - 1)))] += uint32(1)
    states[:] = 0


@_compiled
def alias_table(chances: Doubles, first: int) -> Words:
    """Walker's alias table for each row of `chances`, whose columns are `first`, `first + 1`, ...

    Rows are padded to a power of two. An entry packs a 32-bit threshold, the alias outcome and
    its own outcome. The threshold's low bits are 0, since those of the random number are spent.
    """
    widest = 1
    for row in range(chances.shape[0]):
        likely = 0
        for column in range(chances.shape[1]):
            likely += chances[row, column] >= NEGLIGIBLE
        widest = max(widest, likely)
    size = 1
    while size < widest:
        size *= 2
    table = np.empty((chances.shape[0], size), uint64)
    outcomes, shares = np.empty(size, np.int64), np.empty(size, float64)
    waiting = np.empty(size, np.int64)
    for row in range(chances.shape[0]):
        _spread(chances[row], first, outcomes, shares)
        _pair_off(outcomes, shares, waiting, table[row])
    return table


@_compiled
def _spread(chances: Doubles, first: int, outcomes: NDArray[np.int64], shares: Doubles) -> None:
    """List a row's likely outcomes, with shares scaled to a mean of 1."""
    found, total = 0, 0.0
    outcomes[0] = first
    for column in range(len(chances)):
        if chances[column] >= NEGLIGIBLE:
            outcomes[found], shares[found] = first + column, chances[column]
            total += chances[column]
            found += 1
    for slot in range(len(shares)):
        if slot < found:
            shares[slot] *= len(shares) / total
        else:
            outcomes[slot], shares[slot] = outcomes[0], 0.0


@_compiled
def _pair_off(
    outcomes: NDArray[np.int64], shares: Doubles, waiting: NDArray[np.int64], entries: Words
) -> None:
    """Top up each small share from a large one. The two stacks grow from the ends of `waiting`."""
    size = len(shares)
    small, large = 0, size
    for slot in range(size):
        entries[slot] = uint64(outcomes[slot] << 16 | outcomes[slot])
        if shares[slot] < 1:
            waiting[small] = slot
            small += 1
        else:
            large -= 1
            waiting[large] = slot
    steps = (1 << 32) // size
    while small > 0 and large < size:
        taker, giver = waiting[small - 1], waiting[large]
        threshold = min(int(shares[taker] * steps + 0.5), steps - 1) * size
        pair = outcomes[giver] << 16 | outcomes[taker]
        entries[taker] = uint64(threshold) << uint64(32) | uint64(pair)
        shares[giver] -= 1 - shares[taker]
        if shares[giver] < 1:
            waiting[small - 1] = giver
            large += 1
        else:
            small -= 1
