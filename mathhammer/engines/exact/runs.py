"""Cuts a Plan into *runs*, each some rolls and then a strike, and solves the rolls.

What a run's rolls come to does not depend on the target's wounds or saves, and is worked out once
for all the Plans that share it.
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
from mathhammer.engines.landings import Bands, bands_at
from mathhammer.memo import Table
from mathhammer.plan import Counter, Floats, Plan, Read, Roll, Step, Strike, Tally, counters_read

_MOST_STATES = 120  # with more, the work is worth a budget, and trimming the tables pays
_MOST_OUTCOMES = 1 << 11  # of the counters that are in hand together, for the same reasons
_MOST_DICE = 512  # in one of them, at the luckiest
_MOST_CASES = 32  # in which one run's rolls may begin
_ANY_TALLY = Tally("", None)

Axes = tuple[tuple[Counter, range], ...]  # the counters that are carried from run to run


class Rolled(Struct, frozen=True, eq=False, gc=False):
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


class _Rolls(Struct, frozen=True, eq=False, gc=False):
    """The steps of a run before its strike."""

    steps: tuple[Roll | Read, ...]
    fills: frozenset[Counter]
    uses: frozenset[Counter]
    sides: frozenset[Counter]  # that they read


@lru_cache(maxsize=4096)
def _rolls(*steps: Roll | Read) -> _Rolls:
    uses = [c for step in steps if type(step) is Roll for c in counters_read(step)]
    sides = [step.side for step in steps if type(step) is Read]
    return _Rolls(steps, frozenset([s.into for s in steps]), frozenset(uses), frozenset(sides))


def runs_of(plan: Plan) -> list[Run] | None:
    """Gives None unless the Plan is small, and little passes between its runs but the states."""
    if plan.sides[0].states > _MOST_STATES or plan.sides[-1].states > _MOST_STATES:
        return None
    runs: list[Run] = []
    carried: Axes = ()
    side = Counter(0)
    for rolls, strike, bands, needed in _split(plan.steps):
        sides = {side, *rolls.sides} if carried else {*rolls.sides}
        pool = None
        if strike:
            sides.add(strike.side)
            pool = strike.pool
        if len(sides) > 1 or pool in needed:
            return None
        side = sides.pop() if sides else side
        is_held = strike and not bands and pool not in rolls.fills
        if rolls.steps or not is_held:
            in_hand = rolls.fills.union(dict(carried)) if carried else rolls.fills
            wanted = in_hand & (needed | {pool} if is_held else needed)
            key = rolls, carried, None if is_held else pool, wanted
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


_Part = tuple[_Rolls, Strike | None, Bands | None, frozenset[Counter]]


def _split(steps: Sequence[Any]) -> list[_Part]:
    """Gives each run's rolls, strike and bands, and the counters that later runs need."""
    runs: list[tuple[_Rolls, Strike | None, Bands | None]] = []
    start = 0
    for at, step in enumerate(steps):
        if at < start:
            continue
        if type(step) is Strike:
            runs.append((_rolls(*steps[start:at]), step, None))
            start = at + 1
        elif type(step) is Roll and step.spend and (bands := _own_bands(steps, at)):
            runs.append((_rolls(*steps[start:at]), bands.rest, bands))
            start = at + bands.steps
    if start < len(steps):
        runs.append((_rolls(*steps[start:]), None, None))
    parts: list[_Part] = []
    needed: frozenset[Counter] = frozenset()
    for rolls, strike, bands in reversed(runs):
        parts.append((rolls, strike, bands, needed))
        needed = needed.union(rolls.uses, (strike.pool,) if strike else ())
    return parts[::-1]


def _own_bands(steps: Sequence[Step], at: int) -> Bands | None:
    """Finds bands that begin here, and that no earlier step has put dice into."""
    if bands := bands_at(steps, at):
        filled = {step.into for step in steps[:at] if not isinstance(step, Strike)}
        return bands if all(roll.into not in filled for roll, _ in bands.dealt) else None
    return None


_ROLLED: Table[Hashable, Rolled] = Table(2_000_000)  # numbers


def _rolled(
    given: _Rolls, carried: Axes, pool: Counter | None, wanted: frozenset[Counter]
) -> Rolled | None:
    """Rolls once for each case, with what is carried or read as constants."""
    steps, touched = given.steps, {pool, *given.fills, *given.uses}
    inputs = tuple(at for at, (c, _) in enumerate(carried) if c in touched or c not in wanted)
    outputs = sorted(wanted & touched)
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
    return _ROLLED.keep((given, carried, pool, wanted), rolled, mass.size + 200)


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
