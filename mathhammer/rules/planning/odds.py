"""Small distributions over 0, 1, 2, ..., as plain tuples."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count
from math import comb
from operator import mul

from mathhammer.model.dice import Dice
from mathhammer.plan import Odds

NOTHING: Odds = (1.0,)


def certain(value: int) -> Odds:
    return (0.0,) * value + (1.0,)


@lru_cache(maxsize=1024)
def chance(success: float) -> Odds:
    """1 with this chance, otherwise 0."""
    if success < 1e-14:
        return NOTHING
    return certain(1) if success > 1 - 1e-14 else (1 - success, success)


def share(part: float, whole: float) -> Odds:
    """The chance of `part`, given `whole`."""
    return chance(part / whole) if whole > 1e-14 else NOTHING


def collected(outcomes: Iterable[tuple[int, float]]) -> Odds:
    """Add up (value, chance) pairs."""
    odds = [0.0]
    for value, likelihood in outcomes:
        if likelihood:
            odds.extend([0.0] * (value + 1 - len(odds)))
            odds[value] += likelihood
    return tuple(odds)


def mapped(odds: Odds, change: Callable[[int], int]) -> Odds:
    return collected((change(value), likelihood) for value, likelihood in enumerate(odds))


def added(first: Odds, second: Odds) -> Odds:
    if first == NOTHING or second == NOTHING:
        return second if first == NOTHING else first
    return collected(
        (a + b, p * q) for a, p in enumerate(first) if p for b, q in enumerate(second) if q
    )


def mixed(*parts: tuple[float, Odds]) -> Odds:
    """Adds up distributions, each with its weight."""
    return collected((value, weight * p) for weight, odds in parts for value, p in enumerate(odds))


def thinned(odds: Odds, kept: float) -> Odds:
    """Each point stays with chance `kept`."""
    return collected(
        (left, p * comb(value, left) * kept**left * (1 - kept) ** (value - left))
        for value, p in enumerate(odds)
        if p
        for left in range(value + 1)
    )


def mean(odds: Odds) -> float:
    total: float = sum(map(mul, odds, count()))
    return total


@lru_cache(maxsize=256)
def rolled(dice: Dice) -> Odds:
    odds = NOTHING
    for sides in dice.sides:
        odds = added(odds, (0.0, *[1 / sides] * sides))
    return mapped(odds, lambda total: max(0, total + dice.plus)) if dice.plus else odds


def low_and_high(dice: Dice) -> tuple[float, Odds]:
    """Returns the chance of a result below the roll's mean, and the odds of the others."""
    high = collected((value, p) for value, p in enumerate(rolled(dice)) if value >= dice.mean)
    return 1 - sum(high), high


def rerolled_if_low(dice: Dice) -> Odds:
    low, high = low_and_high(dice)
    return mixed((1, high), (low, rolled(dice)))


@lru_cache(maxsize=1024)
def in_words(likelihood: float) -> str:
    """A chance as a player checks it: "2/3 (66.7%)"."""
    percent = f"{likelihood:.1%}"
    denominator = _denominator(likelihood)
    if denominator is None:
        return percent
    if denominator == 1:
        return "always" if round(likelihood) else "never"
    return f"{round(likelihood * denominator)}/{denominator} ({percent})"


def _denominator(likelihood: float) -> int | None:
    """Finds the chance's denominator by continued fraction, if four dice could give it."""
    before, denominator, rest = 0, 1, likelihood % 1
    while denominator <= 6**4:
        if abs(likelihood - round(likelihood * denominator) / denominator) < 1e-12:
            return denominator
        whole, rest = divmod(1 / rest, 1)
        before, denominator = denominator, int(whole) * denominator + before
    return None
