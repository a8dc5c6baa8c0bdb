"""The parries that a unit has left in a round, and the hits that they turn."""

from collections.abc import Sequence
from itertools import product

from mathhammer.plan import Counter, Tally
from mathhammer.rules import odds
from mathhammer.rules.classic.hit import Hits
from mathhammer.rules.draft import Case, Draft

_ONE = odds.certain(1)


class Parries:
    def __init__(self, left: Counter, most: int) -> None:
        self._left, self._most = left, most

    def turn(
        self, draft: Draft, hits: Counter, rolls: Sequence[Hits], case: Case, tally: Tally
    ) -> Counter:
        """The hits that stand, once the earliest have been rolled again."""
        earliest = draft.roll(hits, [_ONE], spend=True, most=self._most)
        pairs = list(product(range(self._most + 1), repeat=2))  # of those hits, and parries
        pair = draft.roll(earliest, [odds.certain(self._most + 1)])
        draft.roll(self._left, [_ONE], into=pair)

        self._left = draft.roll(None, [odds.certain(max(0, p - h)) for h, p in pairs], pair)
        parried = draft.roll(None, [odds.certain(min(h, p)) for h, p in pairs], pair)
        stand = draft.roll(None, [odds.certain(max(0, h - p)) for h, p in pairs], pair, tally=tally)
        draft.roll(hits, [_ONE], into=stand, tally=tally)
        again = [odds.chance(roll.die.first_time if roll.die else 1) for roll in rolls]
        return draft.roll(parried, again, case, into=stand, tally=tally)
