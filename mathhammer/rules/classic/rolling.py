"""Rolls a line's hits and wounds into a Plan. Each sequence has an entry for each case."""

from collections.abc import Hashable, Sequence
from itertools import zip_longest

from mathhammer.plan import Counter, Tally
from mathhammer.rules.classic.dice import Die
from mathhammer.rules.classic.hit import Hits
from mathhammer.rules.classic.wound import WoundPool
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, Case, PlanBuilder
from mathhammer.rules.planning.d6 import Attempt, roll_attempts
from mathhammer.rules.planning.states import Blow

_ONE = odds.certain(1)


def _attempt(passes: float, die: Die | None = None, singles: tuple[Hashable, ...] = ()) -> Attempt:
    """`passes` is less than the die's own chance, where wounds are then gambled."""
    if not (die and singles):
        return Attempt(passes)
    return Attempt(passes, die.fresh_failures, passes * die.first_time / die.passes, singles)


def roll_hits(
    builder: PlanBuilder, dice: Counter, hits: Sequence[Hits], case: Case, tally: Tally | None
) -> list[Counter]:
    """The hits in each zone."""
    if any(each.by_spare_misses for each in hits):
        return [_roll_crafted(builder, dice, hits, case, tally)]
    if any(each.single_rerolls for each in hits):
        tests = [_attempt(odds.mean(each.totals), each.die, each.single_rerolls) for each in hits]
        return [roll_attempts(builder, dice, tests, case, tally)]
    zones = len(hits[0].counts[0][0])
    if zones == 1:
        return [builder.roll(dice, [each.totals for each in hits], case, tally=tally)]
    patterns = [(0,) * zones, *(counts for each in hits for counts, _ in each.counts)]
    numbers = {counts: at for at, counts in enumerate(dict.fromkeys(patterns))}
    each = [odds.collected((numbers[counts], p) for counts, p in one.counts) for one in hits]
    pattern = builder.roll(dice, each, case)
    return [
        builder.roll(None, [odds.certain(counts[zone]) for counts in numbers], pattern, tally=tally)
        for zone in range(zones)
    ]


def _roll_crafted(
    builder: PlanBuilder, weapons: Counter, hits: Sequence[Hits], case: Case, tally: Tally | None
) -> Counter:
    """Sorts the weapons by the misses that their own re-rolls leave for the single ones."""
    weapons, passed, misses = builder.roll(weapons, [_ONE]), builder.counter(), builder.counter()
    by_case = (each.by_spare_misses or (each.totals,) for each in hits)
    left = [1.0] * len(hits)
    for spare, parts in enumerate(zip_longest(*by_case, fillvalue=(0.0,))):
        shares = list(map(sum, parts))
        some = builder.roll(weapons, list(map(odds.share, shares, left)), case, spend=True)
        given = [odds.mixed((1 / sum(own), own)) if any(own) else odds.NOTHING for own in parts]
        builder.roll(some, given, case, into=passed, tally=tally)
        builder.roll(some, [odds.certain(spare)], into=misses)
        left = [before - share for before, share in zip(left, shares, strict=True)]
    again = [odds.chance(each.die.first_time if each.die else 0) for each in hits]
    for single in dict.fromkeys(single for each in hits for single in each.single_rerolls):
        builder.roll(builder.take_once(single, misses), again, case, into=passed, tally=tally)
    return passed


def land_wounds(
    builder: PlanBuilder,
    hits: Counter,
    pools: Sequence[Sequence[WoundPool]],
    case: Case,
    tally: Tally | None,
    line: int,
) -> None:
    """Draw each pool's wounds from the hits that are left, and land them."""
    if any(pool.part and pool.single_rerolls for each in pools for pool in each):
        # Guns and crew are wounded on different rolls, so a re-roll needs their hits apart.
        halves = [any(pool.part for pool in each) / 2 for each in pools]
        guns = builder.roll(hits, list(map(odds.chance, halves)), case, spend=True)
        for struck, parts in ((hits, ("", "crew")), (guns, ("guns",))):
            own = [[pool.alone() for pool in each if pool.part in parts] for each in pools]
            land_wounds(builder, struck, own, case, tally, line)
        return
    chances: dict[Blow, list[float]] = {}
    ranked = sorted(((pool, at) for at, each in enumerate(pools) for pool in each), key=_rank)
    for pool, at in ranked:
        chances.setdefault(pool.blow, [0.0] * len(pools))[at] += pool.chance
    left = [1.0] * len(pools)
    if any(pool.single_rerolls for pool, _ in ranked):
        left = [sum((pool.chance for pool in each), 0.0) for each in pools]
        tests = [
            _attempt(passes, each[0].die, each[0].single_rerolls) if each else _attempt(0.0)
            for passes, each in zip(left, pools, strict=True)
        ]
        hits = roll_attempts(builder, hits, tests, case, None)
    for number, (blow, shares) in enumerate(chances.items(), 1):
        wounds = hits
        if tally or len(chances) > 1:
            each = list(map(odds.share, shares, left))
            wounds = builder.roll(hits, each, case, spend=number < len(chances), tally=tally)
            left = list(map(float.__sub__, left, shares))
        builder.strike(TARGET, wounds, blow, line)


def tally_once(builder: PlanBuilder, metric: str, happened: Counter) -> None:
    """Counts it as a chance, however many times it happens."""
    first = builder.take_once(metric, builder.roll(happened, [odds.certain(1)]))
    builder.roll(first, [odds.certain(1)], tally=Tally(metric))


def _rank(entry: tuple[WoundPool, int]) -> tuple[int, ...]:
    return entry[0].rank
