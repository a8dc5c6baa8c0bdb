"""A D6 against a target number, with its re-rolls."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from mathhammer.plan import Counter, Tally
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import Case, PlanBuilder

FACES = range(1, 7)
NEVER = 7


class Test(NamedTuple):
    """All three numbers are faces of the bare die: modifiers are already in them."""

    need: int
    critical: int = NEVER
    keep: int = 1  # lower faces are re-rolled

    def first_time(self, face: int) -> float:
        """Returns the chance of ending on this face without a re-roll."""
        return (face >= self.keep) / 6

    def ends_on(self, face: int) -> float:
        return self.first_time(face) + (self.keep - 1) / 36

    @property
    @lru_cache(maxsize=512)  # noqa: B019
    def passes(self) -> float:
        return self._at_least(self.need)

    @property
    @lru_cache(maxsize=512)  # noqa: B019
    def criticals(self) -> float:
        return self._at_least(self.critical)

    @property
    def fresh_failures(self) -> float:
        """Failures that may still be re-rolled."""
        return max(0, self.need - self.keep) / 6

    def _at_least(self, face: int) -> float:
        return (NEVER - max(face, self.keep)) / 6 + (self.keep - 1) * (NEVER - face) / 36

    def __str__(self) -> str:
        return {1: "automatic", 6: "6", NEVER: "-"}.get(self.need, f"{self.need}+")


AUTOMATIC = Test(need=1)


def face_needed(target_number: int) -> int:
    """A 1 always fails, and no face reaches a number above 6."""
    return min(max(target_number, 2), NEVER)


class Attempt(Struct, frozen=True):
    """One die's chances, and the single re-rolls that it may draw on."""

    passes: float
    fresh_failures: float = 0.0  # that have not been re-rolled
    passes_if_redone: float = 0.0
    single_rerolls: tuple[Hashable, ...] = ()

    @classmethod
    def of(cls, test: Test, single_rerolls: tuple[Hashable, ...]) -> "Attempt":
        return cls(test.passes, test.fresh_failures, Test(test.need).passes, single_rerolls)


def roll_attempts(
    builder: PlanBuilder,
    pool: Counter,
    attempts: Sequence[Attempt],
    case: Case,
    tally: Tally | None,
    *,
    leaves_failures: bool = False,
) -> Counter:
    """Rolls `pool`, with an attempt for each case, and returns the successes.

    If it `leaves_failures`, the pool then holds the dice that failed in the end.
    """
    singles = dict.fromkeys(single for each in attempts for single in each.single_rerolls)
    first = [odds.chance(each.passes) for each in attempts]
    passed = builder.roll(pool, first, case, spend=bool(singles) or leaves_failures, tally=tally)
    if singles:
        fresh = [
            odds.share(each.fresh_failures * bool(each.single_rerolls), 1 - each.passes)
            for each in attempts
        ]
        failures = builder.roll(pool, fresh, case, spend=leaves_failures)
        again = [odds.chance(each.passes_if_redone) for each in attempts]
        for single in singles:
            die = builder.take_once(single, failures)
            builder.roll(die, again, case, into=passed, spend=leaves_failures, tally=tally)
            if leaves_failures:
                builder.roll(die, [odds.certain(1)], into=pool)
        if leaves_failures:
            builder.roll(failures, [odds.certain(1)], into=pool)
    return passed
