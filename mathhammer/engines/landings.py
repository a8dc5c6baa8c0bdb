"""Where a pool of wounds leaves a side, for each size of pool."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mathhammer.engines.pools import roll_totals
from mathhammer.plan import Counter, Floats, Roll, Step, Strike


def landings(rows: Floats, matrix: Floats, counts: range) -> Floats:
    """`rows` after each of `counts` landings of a packet's matrix, along a new first axis."""
    for _ in range(counts.start):
        rows = rows @ matrix
    table = np.empty((len(counts), *rows.shape))
    table[0] = rows
    for count in range(1, len(counts)):
        np.matmul(table[count - 1], matrix, out=table[count])
    return table


class Bands(NamedTuple):
    """Steps that deal one pool out in bands, each landing before the next is counted."""

    dealt: list[tuple[Roll, Strike]]
    rest: Strike

    @property
    def steps(self) -> int:
        return 2 * len(self.dealt) + 1

    def landings(self, most: int) -> Floats:
        """Like `landings` from every state, for the whole run of steps and up to `most` dice."""
        counts = range(most + 1)
        unmoved = np.eye(len(matrix := self.rest.packet.matrix()))
        later = landings(unmoved, matrix, counts)
        for roll, strike in reversed(self.dealt):
            first, (chances,) = roll_totals(roll, range(1), counts)
            band = landings(unmoved, strike.packet.matrix(), counts)
            whole = np.zeros_like(later)
            for taken, by_pool in enumerate(chances.T, first):
                whole[taken:] += by_pool[taken:, None, None] * (
                    band[taken] @ later[: most + 1 - taken]
                )
            later = whole
        return later


def bands_at(steps: Sequence[Step]) -> Bands | None:
    """The run of bands that `steps` begin with, if they do."""
    dealt: list[tuple[Roll, Strike]] = []
    pool: Counter | None = None
    while len(steps) > 2:
        roll, strike, following = steps[:3]
        if not (isinstance(roll, Roll) and isinstance(strike, Strike) and _deals(roll, strike)):
            return None
        if pool not in (None, roll.pool) or (dealt and not _alike(dealt[0][1], strike)):
            return None
        pool = roll.pool
        dealt.append((roll, strike))
        if isinstance(following, Strike) and following.pool == pool and _alike(following, strike):
            return Bands(dealt, following)
        steps = steps[2:]
    return None


def _deals(roll: Roll, strike: Strike) -> bool:
    plain = roll.case is None and roll.most is None and roll.tally is None
    return plain and roll.spend and roll.into == strike.pool


def _alike(one: Strike, other: Strike) -> bool:
    same_tallies = list(one.packet.means) == list(other.packet.means) and one.line == other.line
    return one.side == other.side and same_tallies
