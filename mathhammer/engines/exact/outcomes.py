"""The memory that the compiled loop works in, and its lists of outcomes.

An outcome is a key, in which each counter has some bits, and a row of chances.
"""

from typing import Any, NamedTuple

Numbers = Any  # a pointer when compiled, and otherwise a memoryview

MOST_OUTCOMES = 1 << 15  # in a list
MOST_CHANCES = 1 << 20  # in all its rows
MOST_NUMBERED = 1 << 16  # steps or counters of a Plan
_SLOTS = 65_521  # of a list's index: a prime, and twice the most outcomes

COUNT, LENGTH = range(2)
OF_THE_PLAN, IN_ALL = range(2)
_A_LIST = 2 + 2 * MOST_OUTCOMES + _SLOTS
INTS, FLOATS = 2 + 4 * _A_LIST + 6 * MOST_NUMBERED, 5 * MOST_CHANCES


class Outcomes(NamedTuple):
    """A list that finds its outcomes by their keys."""

    sizes: Numbers  # its COUNT, and the LENGTH of a row
    keys: Numbers
    rows: Numbers
    slots: Numbers  # of each outcome
    at_slot: Numbers  # an outcome. It is never wiped, so it counts only where `slots` agrees.
    work: Numbers


class Room(NamedTuple):
    """All the memory but the lists."""

    work: Numbers  # that is left OF_THE_PLAN and IN_ALL
    places: Numbers  # by step, where it starts in its Plan
    lives: Numbers  # by step, the bits of the counters that are needed after it
    fields: Numbers  # by counter, its bits
    shifts: Numbers  # by counter, the place of its lowest bit
    largest: Numbers  # by counter, the most that it can hold
    lasts: Numbers  # by counter, the last step that names it
    spare: Numbers  # chances


def onward(numbers: Numbers, start: int) -> Numbers:
    return numbers[start:]


def outcomes_in(ints: Numbers, floats: Numbers, number: int) -> Outcomes:
    """Gives one of the four lists that the memory has room for."""
    own, rows = onward(ints, 2 + number * _A_LIST), onward(floats, number * MOST_CHANCES)
    slots = onward(own, 2 + MOST_OUTCOMES)
    return Outcomes(own, onward(own, 2), rows, slots, onward(slots, MOST_OUTCOMES), ints)


def room_in(ints: Numbers, floats: Numbers) -> Room:
    rest, size = onward(ints, 2 + 4 * _A_LIST), MOST_NUMBERED
    return Room(
        ints,
        rest,
        onward(rest, size),
        onward(rest, 2 * size),
        onward(rest, 3 * size),
        onward(rest, 4 * size),
        onward(rest, 5 * size),
        onward(floats, 4 * MOST_CHANCES),
    )


def affords(work: Numbers, cost: int) -> bool:
    """Takes a cost off the work that is left, and says whether there was enough."""
    work[OF_THE_PLAN] -= cost
    if work[OF_THE_PLAN] < 0:
        return False
    work[IN_ALL] -= cost
    return bool(work[IN_ALL] >= 0)


def give_up(work: Numbers) -> None:
    work[OF_THE_PLAN] = -1


def goes_on(work: Numbers) -> bool:
    """Says whether the Plan has had all the work and the memory that it needed so far."""
    return bool(work[OF_THE_PLAN] >= 0 and work[IN_ALL] >= 0)


def clear(table: Outcomes, length: int) -> None:
    table.sizes[COUNT], table.sizes[LENGTH] = 0, length


def row_at(table: Outcomes, at: int) -> Numbers:
    return onward(table.rows, at * table.sizes[LENGTH])


def place(table: Outcomes, key: int) -> int:
    """Returns the place of a key's outcome, and gives a new one a row of zeros."""
    count: int = table.sizes[COUNT]
    length, slot = table.sizes[LENGTH], key % _SLOTS
    at: int = table.at_slot[slot]
    while at < count and table.slots[at] == slot:
        if table.keys[at] == key:
            return at
        slot = (slot + 1 + key % (_SLOTS - 2)) % _SLOTS  # so that runs of keys do not pile up
        at = table.at_slot[slot]
    if count == MOST_OUTCOMES or (count + 1) * length > MOST_CHANCES:
        give_up(table.work)
        return 0
    table.keys[count], table.slots[count], table.at_slot[slot] = key, slot, count
    table.sizes[COUNT] = count + 1
    wipe(row_at(table, count), length)
    return count


def wipe(row: Numbers, length: int) -> None:
    """Zeroes a row of finite numbers. LLVM would turn an assignment into a library call."""
    for column in range(length):
        row[column] *= 0.0


def add(row: Numbers, other: Numbers, length: int, weight: float) -> None:
    for column in range(length):
        row[column] += weight * other[column]


def total(row: Numbers, count: int, stride: int) -> float:
    """Adds up so many of a row's numbers, which are `stride` apart."""
    found = 0.0
    for at in range(count):
        found += row[at * stride]
    return found
