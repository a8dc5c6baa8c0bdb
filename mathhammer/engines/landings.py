"""Where a pool of wounds leaves a side, for each size of pool."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from mathhammer.engines.products import times
from mathhammer.memo import Table
from mathhammer.plan import Counter, Floats, Roll, Step, Strike, WoundTransition

_FEW_STATES = 256  # so few that looking for zeros costs more than multiplying by them
_SQUARABLE = 64  # states so few that squaring a matrix costs no more than a few calls
_SMALL_TABLE = 1 << 16  # numbers
_BLOCK = 128  # rows
_VANISHING = 1e-20  # a chance that counts as 0; left to dwindle, it would be a slow subnormal float


def landed(rows: Floats, matrix: Floats) -> Floats:
    """`rows @ matrix`. Among many states a wound leads to few, so most of both are zeros."""
    if len(matrix) <= _FEW_STATES:
        return times(rows, matrix)
    if len(rows) < _BLOCK:
        after = rows @ matrix
        after[np.abs(after) < _VANISHING] = 0
        return after
    after, leads = np.zeros(rows.shape), matrix != 0
    for start in range(0, len(rows), _BLOCK):
        block = slice(start, start + _BLOCK)
        via = np.flatnonzero(rows[block].any(axis=0))
        to = np.flatnonzero(leads[via].any(axis=0))
        chances = rows[block].take(via, axis=1) @ matrix[via].take(to, axis=1)
        chances[np.abs(chances) < _VANISHING] = 0
        after[block, to] = chances
    return after


def landings(rows: Floats, matrix: Floats, counts: range) -> Floats:
    """Gives `rows` after each of `counts` landings of a matrix, along a new first axis."""
    if len(matrix) <= _SQUARABLE and counts.stop * rows.size <= _SMALL_TABLE:
        return _by_doubling(rows, _squares([matrix], counts.stop), counts.stop)[counts.start :]
    for _ in range(counts.start):
        rows = landed(rows, matrix)
    table = np.empty((len(counts), *rows.shape))
    table[0] = rows
    for count in range(1, len(counts)):
        table[count] = rows = landed(rows, matrix)
    return table


_SQUARES: Table[WoundTransition, list[Floats]] = Table(4_000_000)  # numbers


def landings_of(transition: WoundTransition, rows: Floats, counts: range) -> Floats:
    """Does as `landings` does, and keeps the powers of a small transition for its next use."""
    if rows.shape[1] > _SQUARABLE or counts.stop * rows.size > _SMALL_TABLE:
        return landings(rows, transition.matrix(), counts)
    squares = _SQUARES.get(transition)
    if squares is None or counts.stop > 1 << len(squares):
        squares = _squares(squares or [transition.matrix()], counts.stop)
        _SQUARES.keep(transition, squares, len(squares) * squares[0].size + 100)
    return _by_doubling(rows, squares, counts.stop)[counts.start :]


def _squares(known: list[Floats], stop: int) -> list[Floats]:
    """Returns a matrix, its square and so on, for as many as make every power below `stop`."""
    squares = list(known)
    while stop > 1 << len(squares):
        squares.append(squares[-1].dot(squares[-1]))
    return squares


def _by_doubling(rows: Floats, squares: list[Floats], stop: int) -> Floats:
    """The first n landings, moved on by the nth power, are the next n. So there are few calls."""
    known, columns = rows.shape
    table = np.empty((height := stop * known, columns))
    table[:known] = rows
    for matrix in squares:
        if known >= height:
            break
        more = table[known : 2 * known]
        table[: len(more)].dot(matrix, more)
        known *= 2
    return table.reshape(stop, -1, columns)


class Bands(Struct, frozen=True):
    """Steps that deal one pool out in bands, each landing before the next is counted."""

    dealt: list[tuple[Roll, Strike]]
    rest: Strike

    @property
    def steps(self) -> int:
        return 2 * len(self.dealt) + 1

    def landings(self, rows: Floats, counts: range) -> Floats:
        """Does as `landings` does, for the whole run of steps."""
        shares, left = [], 1.0
        for roll, _ in self.dealt:
            shares.append(left * roll.each[0][1])
            left *= roll.each[0][0]
        table = landings_of(self.dealt[0][1].transition, rows, range(counts.stop))
        for band, (_, strike) in enumerate(self.dealt[1:], 1):
            share = shares[band] / sum(shares[: band + 1])
            table = _with_band(table, strike.transition.matrix(), share)
        return _with_band(table, self.rest.transition.matrix(), left)[counts.start :]


def _with_band(earlier: Floats, matrix: Floats, share: float) -> Floats:
    """Each die falls in a further band, which lands last, with chance `share`.

    Die by die, as in Pascal's triangle. `layer` holds the outcome of the dice dealt so far, for
    each number of further dice in the earlier bands.
    """
    rows = earlier.shape[1]
    table, layer = np.empty(earlier.shape), earlier.reshape(-1, len(matrix))
    table[0], later = earlier[0], share * matrix
    for dice in range(1, len(table)):
        layer = times(layer[:-rows], later) + (1 - share) * layer[rows:]
        table[dice] = layer[:rows]
    return table


def bands_at(steps: Sequence[Step], start: int) -> Bands | None:
    """Finds the run of bands that begins at that step, if one does."""
    dealt: list[tuple[Roll, Strike]] = []
    pool: Counter | None = None
    for at in range(start, len(steps) - 2, 2):
        roll, strike, following = steps[at : at + 3]
        if not (isinstance(roll, Roll) and isinstance(strike, Strike) and _deals(roll, strike)):
            return None
        if pool not in (None, roll.pool) or (dealt and not _alike(dealt[0][1], strike)):
            return None
        pool = roll.pool
        dealt.append((roll, strike))
        if isinstance(following, Strike) and following.pool == pool and _alike(following, strike):
            return Bands(dealt, following)
    return None


def _deals(roll: Roll, strike: Strike) -> bool:
    plain = roll.case is None and roll.most is None and roll.tally is None
    return plain and roll.spend and len(roll.each[0]) == 2 and roll.into == strike.pool


def _alike(one: Strike, other: Strike) -> bool:
    same_tallies = (
        list(one.transition.means) == list(other.transition.means) and one.line == other.line
    )
    return one.side == other.side and same_tallies
