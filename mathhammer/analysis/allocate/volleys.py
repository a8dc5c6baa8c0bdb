"""The ways in which one unit can share its weapons between two targets."""

from collections.abc import Sequence
from itertools import chain, product
from math import prod

import numpy as np

from mathhammer.analysis.allocate.tables import Shots, Tables
from mathhammer.plan import Floats

Lot = tuple[tuple[int, int], ...]  # groups of weapons, each with a number of its copies


class Volleys:
    """A volley is some of a unit's weapons. The first has none, and the nth from the end has all
    that the nth lacks. Its number has a digit for each rack, which says what it takes from there.
    """

    def __init__(self, tables: Tables, groups: Sequence[int], most: int) -> None:
        """Makes `most` volleys or fewer, so some weapons may have to go together."""
        self._tables = tables
        self._racks = _racks(tables, groups, most)
        self.shape = tuple(map(len, self._racks))
        self.count = prod(self.shape)
        # For each target and rack, a matrix for each of its lots:
        self.stacks = {
            target: [
                np.array([tables.chained(tables.aimed(lot, target), target) for lot in rack])
                for rack in self._racks
            ]
            for target in tables.targets_of(groups)
        }
        # Those that take some of a group's copies, and leave others:
        inner = [[0 < at < size - 1 for at in range(size)] for size in self.shape]
        self.divides = np.array([any(digits) for digits in product(*inner)])
        self._by_last_digit = np.arange(self.count).reshape(self.shape[::-1]).T.ravel()

    def shots(self, volley: int, target: int) -> Shots:
        digits = np.unravel_index(volley, self.shape)
        lots = (rack[digit] for rack, digit in zip(self._racks, digits, strict=True))
        return self._tables.aimed(chain(*lots), target)

    def after(self, target: int, chances: Floats) -> Floats:
        """Returns where each volley leaves each row of chances, as [volley, row, state]."""
        return self._through(self.stacks[target], chances).take(self._by_last_digit, axis=0)

    def before(self, target: int, worths: Floats) -> Floats:
        """Returns what each state is worth before each volley, given rows of its worth after."""
        return self._through([stack.swapaxes(1, 2) for stack in self.stacks[target][::-1]], worths)

    def _through(self, stacks: Sequence[Floats], rows: Floats) -> Floats:
        """Multiplies by each lot of each rack in turn. A first lot is empty, and moves nothing."""
        table, known = np.empty((self.count, *rows.shape)), 1
        table[0] = rows
        for stack in stacks:
            more = table[known : known * len(stack)].reshape(-1, known, *rows.shape)
            np.matmul(table[:known], stack[1:, None], out=more)
            known *= len(stack)
        return table


def portions(copies: int, cuts: int) -> list[int]:
    """Lists evenly spaced numbers of copies. With each, the number that it leaves is listed."""
    some = {copies * cut // cuts for cut in range(cuts // 2 + 1)}
    return sorted(some | {copies - each for each in some})


def _racks(tables: Tables, groups: Sequence[int], most: int) -> list[list[Lot]]:
    """Makes a rack of each group's portions, or of several groups where they are too many."""
    cuts = {at: tables.groups[at].copies for at in groups}
    while True:
        counts = {at: portions(tables.groups[at].copies, cuts[at]) for at in groups}
        if prod(map(len, counts.values())) <= most or max(cuts.values()) == 1:
            break
        cuts[max(groups, key=lambda at: cuts[at] / tables.strength(at) * (cuts[at] > 1))] //= 2
    racks: list[list[Lot]] = [[((at, count),) for count in counts[at]] for at in groups]
    while prod(map(len, racks)) > most:
        racks.sort(key=lambda rack: -sum(tables.strength(at) for at, _ in rack[-1]))
        racks[-2:] = [[(), racks[-2][-1] + racks[-1][-1]]]
    return racks
