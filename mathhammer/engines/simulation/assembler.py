"""Collects instructions and their tables, and gives the results their slots."""

from struct import Struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mathhammer.engines.simulation.instructions import (
    COMBINE,
    DRAW,
    HISTOGRAM,
    INSTRUCTION,
    LOOK_UP,
    SMALL,
    Entries,
    Program,
)
from mathhammer.engines.simulation.tables import DrawTable
from mathhammer.errors import TooLargeError

_MOST_ENTRIES = 1 << 28  # in all tables together
_packed = Struct("=" + "".join(INSTRUCTION[name].char for name in INSTRUCTION.names or ())).pack


class Assembler:
    """A result is known by its instruction's number, counting from 1. Result 0 is always 0."""

    def __init__(self) -> None:
        self._instructions: list[tuple[Any, ...]] = []
        self._tables = [np.zeros(0, np.uint32)]
        self._entries = self._bins = 0

    def emit(
        self,
        operation: int,
        source: int,
        other: int = 0,
        table: int = 0,
        size: int = 0,
        bits: int = 31,
        shift: int = 0,
        factor: int = 0,
        constant: int = 0,
        weight: float = 1,
    ) -> int:
        """The arguments are the fields of INSTRUCTION."""
        rest = table, size, bits, shift, factor, constant, weight
        self._instructions.append((operation, source, other, rest))
        return len(self._instructions)

    def combine(self, source: int, other: int, factor: int, constant: int = 0) -> int:
        """`source + other * factor + constant`, which is often one of them as it stands."""
        if not (other or constant):
            return source
        if not (source or constant) and factor == 1:
            return other
        return self.emit(COMBINE, source, other, factor=factor, constant=constant)

    def look_up(self, table: Entries, place: int) -> int:
        return self.emit(LOOK_UP, place, 0, self._keep(table), table.size)

    def draw(self, table: DrawTable, row: int) -> int:
        """The place of a random outcome among the table's."""
        if len(table.outcomes) == 1:
            return 0
        bits = table.aliases.shape[1].bit_length() - 1
        column = self.emit(DRAW, row, 0, self._keep(table.aliases), table.aliases.size, bits)
        if table.places is None:
            return column
        return self.look_up(table.places, self.combine(column, row, table.places.shape[1]))

    def histogram(self, source: int, size: int) -> None:
        """Counts each value below `size`, in the bins after those of the last histogram."""
        self.emit(HISTOGRAM, source, table=self._bins, size=size)
        self._bins += size

    def finish(self) -> Program:
        instructions, slots = self._with_slots()
        return Program(instructions, self._tables_end_to_end(), slots, self._bins)

    def _keep(self, table: Entries) -> int:
        """Returns where the table will start."""
        start = self._entries
        self._entries += table.size
        if self._entries > _MOST_ENTRIES:
            raise TooLargeError(
                "this attack needs more than 1 GB of tables. Use fewer kinds of weapon, or a "
                "target with fewer wounds."
            )
        self._tables.append(table.ravel())
        return start

    def _with_slots(self) -> tuple[NDArray[np.void], int]:
        """Works backwards, reusing slots to stay inside the cache. Also returns their number."""
        slots = [0] + [-1] * len(self._instructions)  # by result; -1 until it is given one
        free: list[int] = []
        placed, count = [], 1
        for result in range(len(self._instructions), 0, -1):
            operation, source, other, rest = self._instructions[result - 1]
            for each in (result, source, other):
                if slots[each] < 0:
                    slots[each], count = (free.pop(), count) if free else (count, count + 1)
            placed.append(_packed(operation, slots[result], slots[source], slots[other], *rest))
            free.append(slots[result])
        return np.frombuffer(bytearray().join(reversed(placed)), INSTRUCTION), count

    def _tables_end_to_end(self) -> Entries:
        """Each is let go once it is copied, so that none is held twice."""
        together = np.zeros((stop := self._entries) + SMALL, np.uint32)
        while self._tables:
            start = stop - len(self._tables[-1])
            together[start:stop], stop = self._tables.pop(), start
        return together
