"""The short way through the commonest Plans, whose weapons are resolved one by one.

Such a Plan is a few *runs*: some rolls, and then a strike. Little passes from one run to the next
but a side's state, so the chances are plain rows of a matrix. What a run's rolls come to does not
depend on the target's wounds or saves, and is worked out once for all the Plans that share it.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from mathhammer.engines.exact import chains, rolling
from mathhammer.engines.exact.joint import CERTAIN, Joint
from mathhammer.engines.exact.striking import all_landed
from mathhammer.engines.landings import Bands, bands_at, landings_of
from mathhammer.engines.pools import pool_totals
from mathhammer.engines.products import times
from mathhammer.memo import Table
from mathhammer.plan import Counter, Floats, Plan, Read, Roll, Step, Strike, Tally

_MOST_STATES = 120  # with more, the work is worth a budget, and trimming the tables pays
_MOST_OUTCOMES = 1 << 11  # of the counters that are in hand together, for the same reasons
_MOST_DICE = 512  # in one of them, at the luckiest
_MOST_CASES = 32  # in which one run's rolls may begin
_ANY_TALLY = Tally("", None)

Axes = tuple[tuple[Counter, range], ...]  # the counters that are carried from run to run
Tallied = tuple[Sequence[Tally], Floats]  # with the mean of each


class Rolled(Struct, frozen=True, gc=False):
    """What some rolls come to, in each case: each value of their `inputs`, and each reading."""

    inputs: tuple[int, ...]  # places among the carried counters
    readings: Floats | None  # [reading, 1, state]: 1 where the state reads so
    outputs: Axes
    counts: range  # of the pool that is struck next
    weights: Floats  # [outputs, count and case]
    tallies: tuple[Tally, ...]
    means: Floats  # [case, tally]


class Run(Struct, frozen=True, gc=False):
    side: Counter
    carried: Axes  # as it begins
    rolled: Rolled | None  # without rolls, the strike's pool is carried
    strike: Strike | None
    bands: Bands | None = None  # which the strike ends


def runs_of(plan: Plan) -> list[Run] | None:
    """Gives None unless the whole Plan is of this kind, and small."""
    if max([side.states for side in plan.sides]) > _MOST_STATES:
        return None
    runs: list[Run] = []
    carried: Axes = ()
    side = Counter(0)
    parts, last_uses = _split(plan.steps)
    for at, (rolls, strike, bands) in enumerate(parts):
        pool, fills = strike.pool if strike else None, set()
        sides = {side} if carried else set()
        for step in rolls:
            fills.add(step.into)
            if type(step) is Read:
                sides.add(step.side)
        if strike:
            sides.add(strike.side)
        if len(sides) > 1 or (strike and last_uses[pool] > at):
            return None
        side = sides.pop() if sides else side
        is_held = strike and not bands and pool not in fills
        if rolls or not is_held:
            in_hand = fills.union(dict(carried)) if carried else fills
            wanted = [c for c in in_hand if last_uses.get(c, 0) > at or (is_held and c == pool)]
            key = rolls, carried, None if is_held else pool, tuple(sorted(wanted))
            if not (rolled := _ROLLED.get(key) or _rolled(*key)):
                return None
            runs.append(Run(side, carried, rolled, None if is_held else strike, bands))
            if carried or rolled.outputs:
                kept = [axis for n, axis in enumerate(carried) if n not in rolled.inputs]
                carried = (*rolled.outputs, *kept)
                if prod([len(values) for _, values in carried]) > _MOST_OUTCOMES:
                    return None
        if is_held and pool in dict(carried):
            runs.append(Run(side, carried, None, strike))
            carried = tuple([axis for axis in carried if axis[0] != pool])
    return runs


_Part = tuple[tuple[Roll | Read, ...], Strike | None, Bands | None]


def _split(steps: Sequence[Step]) -> tuple[list[_Part], dict[Counter | None, int]]:
    """Gives each run's rolls, strike and bands, and the last run that uses each counter."""
    parts: list[_Part] = []
    rolls: list[Roll | Read] = []
    last_uses: dict[Counter | None, int] = {}
    skipped = run = 0
    for at, step in enumerate(steps):
        if skipped:
            skipped -= 1
        elif type(step) is Strike:
            parts.append((tuple(rolls), step, None))
            last_uses[step.pool], rolls, run = run, [], run + 1
        elif type(step) is Read:
            rolls.append(step)
        elif type(step) is Roll:
            last_uses[step.pool] = last_uses[step.case] = run
            if step.spend and (bands := _own_bands(steps, at)):
                parts.append((tuple(rolls), bands.rest, bands))
                rolls, skipped, run = [], bands.steps - 1, run + 1
            else:
                rolls.append(step)
    if rolls:
        parts.append((tuple(rolls), None, None))
    return parts, last_uses


def _own_bands(steps: Sequence[Step], at: int) -> Bands | None:
    """Finds bands that begin here, and that no earlier step has put dice into."""
    if bands := bands_at(steps, at):
        filled = {step.into for step in steps[:at] if not isinstance(step, Strike)}
        return bands if all(roll.into not in filled for roll, _ in bands.dealt) else None
    return None


_ROLLED: Table[Hashable, Rolled] = Table(2_000_000)  # numbers


def _rolled(
    steps: tuple[Roll | Read, ...], carried: Axes, pool: Counter | None, wanted: tuple[Counter, ...]
) -> Rolled | None:
    """Rolls once for each case, with what is carried or read as constants."""
    touched = {pool, *[step.into for step in steps]}
    touched.update(*[(step.pool, step.case) for step in steps if type(step) is Roll])
    inputs = tuple(at for at, (c, _) in enumerate(carried) if c in touched or c not in wanted)
    outputs = [counter for counter in wanted if counter in touched]
    by_state = list(zip(*(step.values for step in steps if isinstance(step, Read)), strict=True))
    readings = list(dict.fromkeys(by_state)) or [()]
    if prod(len(carried[at][1]) for at in inputs) * len(readings) > _MOST_CASES:
        return None
    counters, order = [carried[at][0] for at in inputs], [*outputs, *filter(None, [pool])]
    found = []
    for values, reading in product(product(*(carried[at][1] for at in inputs)), readings):
        rolls = _with_constants(steps, dict(zip(counters, values, strict=True)), reading, order)
        if (outcome := _outcome(*_renumbered(rolls, order))) is None:
            return None
        means: dict[Tally, float] = defaultdict(float)
        for roll, mean in zip(rolls, outcome[1], strict=True):
            if roll.tally:
                means[roll.tally] += mean
        found.append((outcome[0], means))
    spans, mass = _stacked([joint for joint, _ in found])
    if mass[0].size > _MOST_OUTCOMES:
        return None
    counts = spans.pop() if pool else range(1)
    tallies = tuple({step.tally: None for step in steps if type(step) is Roll and step.tally})
    rolled = Rolled(
        inputs,
        np.array([[[own == each for own in by_state]] for each in readings], float)
        if readings[1:]
        else None,
        tuple(zip(outputs, spans, strict=True)),
        counts,
        mass.reshape(len(found), -1).T.reshape(-1, len(counts) * len(found)),
        tallies,
        np.array([[means[tally] for tally in tallies] for _, means in found]),
    )
    return _ROLLED.keep((steps, carried, pool, wanted), rolled, mass.size + 200)


def _with_constants(
    steps: Sequence[Roll | Read],
    given: dict[Counter, int],
    reading: Sequence[int],
    wanted: Sequence[Counter],
) -> list[Roll]:
    """Returns the rolls of one case, with all that is certain in it worked out beforehand.

    So a re-roll that is already spent leaves the plain rolls, which are quicker to solve.
    """
    rolls, values = [_constant(*each) for each in given.items()], iter(reading)
    known: dict[Counter | None, int] = defaultdict(int, [(None, 1), *given.items()])
    unknown: set[Counter | None] = set()
    for step in steps:
        if isinstance(step, Read):
            rolls.append(_constant(step.into, value := next(values)))
            known[step.into] += value
            continue
        pool, into, each, case, spend, most, tally = astuple(step)
        if case is not None and case not in unknown:
            each, case = (each[known[case]],), None
        dice = None if pool in unknown else min(known[pool], most or known[pool])
        if dice == 0 or (case is None and len(each[0]) == 1):
            continue
        if dice and case is None and each[0][-1] == 1 and not spend:
            rolls.append(_constant(into, value := dice * (len(each[0]) - 1), tally))
            known[into] += value
        else:
            rolls.append(Roll(pool, into, each, case, spend, most, tally))
            unknown.update((into, pool) if spend else (into,))
    used = {*wanted, *[roll.pool for roll in rolls], *[roll.case for roll in rolls]}
    return [roll for roll in rolls if roll.into in used or roll.tally or roll.spend]


def _constant(counter: Counter, value: int, tally: Tally | None = None) -> Roll:
    return Roll(None, counter, ((0.0,) * value + (1.0,),), tally=tally)


def _renumbered(rolls: Sequence[Roll], wanted: Sequence[Counter]) -> tuple[tuple[Roll, ...], int]:
    """Numbers the wanted counters first, so that like rolls are equal wherever they come."""
    numbers: dict[Counter | None, Any] = {None: None} | {c: at for at, c in enumerate(wanted)}
    plain = []
    for roll in rolls:
        for counter in (roll.pool, roll.into, roll.case):
            numbers.setdefault(counter, len(numbers) - 1)
        pool, into, case = numbers[roll.pool], numbers[roll.into], numbers[roll.case]
        tally = roll.tally and _ANY_TALLY
        plain.append(Roll(pool, into, roll.each, case, roll.spend, roll.most, tally))
    return tuple(plain), len(wanted)


@lru_cache(maxsize=2048)
def _outcome(rolls: tuple[Roll, ...], count: int) -> tuple[Joint, list[float]] | None:
    """Gives the chances of the first `count` counters, and the mean that each tallied roll adds."""
    most: dict[Counter | None, int] = defaultdict(int, {None: 1})
    for roll in rolls:
        dice = min(most[roll.pool], roll.most or _MOST_DICE)
        most[roll.into] += dice * (max(map(len, roll.each)) - 1)
    if max(most.values()) > _MOST_DICE:
        return None
    wanted = [Counter(at) for at in range(count)]

    chain = chains.chain_at(rolls, {})
    lives = [set(wanted)]  # the counters that are still needed after each roll, the last first
    for roll in reversed(rolls[len(chain.rolls) :]):
        lives.append(lives[-1].union(rolling.inputs(roll)))
    kept = tuple(sorted(lives.pop() & {roll.into for roll in chain.rolls}))
    joint = chains.rolled(chain, kept) if kept else CERTAIN
    means = chains.means_added(chain, 0)
    for roll in rolls[len(chain.rolls) :]:
        if joint is None or joint.mass.size > 8 * _MOST_OUTCOMES:
            return None
        means.append(rolling.mean_added(joint, roll) if roll.tally else 0.0)
        joint = rolling.rolled(joint, roll, lives.pop())
    if joint is None or joint.mass.size > _MOST_OUTCOMES:
        return None
    return joint.arranged(wanted), means


def _stacked(joints: Sequence[Joint]) -> tuple[list[range], Floats]:
    """Puts tables with the same counters under a new first axis, with their values lined up."""
    if len(joints) == 1:
        return list(joints[0].axes.values()), joints[0].mass[None]
    spans = [
        range(min(values.start for values in own), max(values.stop for values in own))
        for own in zip(*(joint.axes.values() for joint in joints), strict=True)
    ]
    mass = np.zeros((len(joints), *map(len, spans)))
    for at, joint in enumerate(joints):
        pairs = zip(joint.axes.values(), spans, strict=True)
        within = tuple(slice(v.start - s.start, v.stop - s.start) for v, s in pairs)
        mass[at, ...][within] = joint.mass
    return spans, mass


def resolved(run: Run, rows: Floats, tallied: list[Tallied]) -> Floats:
    """Returns the rows of chances of a side's states after the run, and adds to `tallied`.

    There are rows for each value of the carried counters, in their order.
    """
    carried, rolled, strike, bands = run.carried, run.rolled, run.strike, run.bands
    states = rows.shape[1]
    if rolled is None:
        assert strike
        at = [counter for counter, _ in carried].index(strike.pool)
        counts, rows = carried[at][1], _with_means(_leading(rows, carried, (at,)), strike)
        waiting = rows.reshape(len(counts), -1, rows.shape[1])
        return _without_means(
            all_landed(waiting, strike.transition.matrix(), counts), strike, tallied
        )
    if rolled.inputs:
        rows = _leading(rows, carried, rolled.inputs)
    if rolled.readings is not None:
        inputs = len(rolled.means) // len(rolled.readings)
        rows = (rows.reshape(inputs, 1, -1, states) * rolled.readings).reshape(-1, states)
    if (cases := len(rolled.means)) == 1:
        tallied.append((rolled.tallies, rolled.means))
    else:
        tallied.append(
            (rolled.tallies, np.add.reduce(rows.reshape(cases, -1), 1).dot(rolled.means))
        )
    if strike is None:
        return np.reshape(rolled.weights.dot(rows.reshape(cases, -1)), (-1, states))
    rows = _with_means(rows, strike)
    if bands:
        return _without_means(_in_bands(bands, rolled, rows), strike, tallied)
    table = landings_of(strike.transition, rows, rolled.counts)
    after = rolled.weights.dot(table.reshape(rolled.weights.shape[1], -1))
    return _without_means(after.reshape(-1, rows.shape[1]), strike, tallied)


def _in_bands(bands: Bands, rolled: Rolled, rows: Floats) -> Floats:
    """Adds up the rows by their dice in the last band, so that each of those lands only once."""
    counts, cases = rolled.counts, len(rolled.means)
    earlier, share = bands.all_but_the_last(rows, counts.stop)
    by_count = np.zeros((len(rolled.weights), 2 * counts.stop, cases))
    by_count[:, counts.start : counts.stop] = rolled.weights.reshape(len(by_count), -1, cases)
    totals, chances = _splits(counts.stop, share)
    weights = (by_count[:, totals] * chances).swapaxes(0, 1)  # [last, output, earlier, case]
    waiting = times(
        weights.reshape(-1, counts.stop * cases), earlier.reshape(counts.stop * cases, -1)
    )
    waiting = waiting.reshape(counts.stop, -1, rows.shape[1])
    return all_landed(waiting, bands.rest.transition.matrix(), range(counts.stop))


@lru_cache(maxsize=64)
def _splits(stop: int, share: float) -> tuple[Any, Floats]:
    """Gives a pool's size and the chance that it splits so, by its dice in and before a band."""
    last, earlier = np.arange(stop)[:, None], np.arange(stop)
    chances = np.zeros((2 * stop, stop))  # by the pool's size and its dice in the band
    first, known = pool_totals((1 - share, share), range(stop))
    chances[:stop, first : first + known.shape[1]] = known
    return last + earlier, chances[last + earlier, last, None]


def _leading(rows: Floats, carried: Axes, places: tuple[int, ...]) -> Floats:
    """Reorders the rows so that these of the carried counters come first."""
    if places == tuple(range(len(places))):
        return rows
    table = rows.reshape(*(len(values) for _, values in carried), -1)
    return np.moveaxis(table, places, range(len(places))).reshape(rows.shape)


def _with_means(chances: Floats, strike: Strike) -> Floats:
    """Adds the further columns of the transition's matrix."""
    height, states = chances.shape
    rows = np.zeros((height, states + len(strike.transition.means)))
    rows[:, :states] = chances
    return rows


def _without_means(rows: Floats, strike: Strike, tallied: list[Tallied]) -> Floats:
    states, means = strike.transition.states, strike.transition.means
    tallied.append((_tallies(strike.line, *means), rows[:, states:]))
    return rows[:, :states]


@lru_cache(maxsize=1024)
def _tallies(line: int | None, *metrics: str) -> list[Tally]:
    return [Tally(metric, line) for metric in metrics]


def summed(tallied: Sequence[Tallied]) -> dict[Tally, float]:
    sums: dict[Tally, float] = defaultdict(float)
    for tallies, means in tallied:
        totals = means if means.ndim == 1 else np.add.reduce(means)
        for tally, mean in zip(tallies, totals.tolist(), strict=True):
            sums[tally] += mean
    return dict(sums)
