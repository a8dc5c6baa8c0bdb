"""The rolls that the classic editions make over and over: a D6 with a second try, and 2D6."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from mathhammer.model.dice import TWO_D6
from mathhammer.plan import Odds
from mathhammer.rules.classic.edition_rules import ClassicRules
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import FACES, NEVER, Test


class Die(NamedTuple):
    """A D6 that needs `need`. A face below `keep` is rolled again, and then needs `again`."""

    need: int
    keep: int = 1
    again: int = NEVER

    def rerolling(self, keep: int) -> "Die":
        return Die(self.need, keep, self.need)

    @property
    def rerolled(self) -> float:
        return (self.keep - 1) / 6

    @property
    def first_time(self) -> float:
        return (NEVER - self.need) / 6

    @property
    def passes(self) -> float:
        return self.first_time + self.rerolled * (NEVER - self.again) / 6

    @property
    def fresh_failures(self) -> float:
        """Failures that may still be re-rolled, to some purpose."""
        return max(0, self.need - self.keep) / 6 if self.need < NEVER else 0.0

    @property
    def sixes(self) -> float:
        """The chance of passing with a 6 on the last die rolled."""
        return (self.need < NEVER) / 6 + self.rerolled * (self.again < NEVER) / 6

    @property
    def ones(self) -> float:
        """The chance of a 1 on the last die rolled."""
        return (self.keep == 1) / 6 + self.rerolled / 6

    def __str__(self) -> str:
        second = f", then {Test(self.again)}" if self.keep > 1 and self.again != self.need else ""
        return f"{Test(self.need)}{second}"


def passes(_: int, last: int, need: int) -> bool:
    return last >= need


def one_weapon(
    shots: Odds,
    die: Die,
    shows: Callable[[int, int, int], bool],
    *,
    crafted: bool,
    singles: int = 0,
    redone: bool = False,
) -> tuple[Odds, ...]:
    """Counts the dice for which `shows` holds of the first face, the last and the face needed.

    If `crafted`, the first miss without a proper re-roll gets one. The odds are given apart for
    each number of further misses that `singles` re-rolls could be used on, and are if `redone`.
    """

    @cache
    def way(face: int, has_own: bool, used: int) -> tuple[tuple[bool, int], Odds]:
        def again(need: int) -> Odds:
            return odds.chance(sum(shows(face, last, need) for last in FACES) / 6)

        shown, misses = odds.chance(shows(face, face, die.need)), face < die.need
        if misses and has_own and not (face < die.keep and die.again == die.need):
            return (False, used), again(die.need)
        if misses and face < die.keep:
            return (has_own, used), again(die.again)
        if misses and used < singles:
            return (has_own, used + 1), again(die.need) if redone else shown
        return (has_own, used), shown

    so_far, parts = {(crafted, 0): odds.NOTHING}, [[(shots[0], odds.NOTHING)]]
    parts += [[] for _ in range(singles)]
    for chance in shots[1:]:
        further = defaultdict(list)
        for key, before in so_far.items():
            for (after, shown), faces in Counter(way(face, *key) for face in FACES).items():
                further[after].append((faces / 6, odds.added(before, shown)))
        so_far = {key: odds.mixed(*ways) for key, ways in further.items()}
        for (_, used), counts in so_far.items() if chance else ():
            parts[used].append((chance, counts))
    return tuple(odds.mixed(*own) for own in parts)


def rating(value: int) -> int:
    """A characteristic, once its modifiers are in."""
    return max(0, min(10, value))


def characteristic_test(figure: int) -> float:
    """Returns the chance that a D6 is no higher. A 1 always passes, and a 6 always fails."""
    return min(5, max(1, figure)) / 6


def leadership_test(book: ClassicRules, leadership: int) -> float:
    """The chance of passing."""
    highest = max(2, min(leadership, 11)) if book.doubles_decide_tests else max(0, leadership)
    return sum(odds.rolled(TWO_D6)[: highest + 1])
