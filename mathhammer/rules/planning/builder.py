"""Builds a Plan, step by step."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from typing import Any, Protocol, TypeVar

import numpy as np
from msgspec import Struct

from mathhammer import limits
from mathhammer.memo import Table, same
from mathhammer.plan import (
    Counter,
    Odds,
    Plan,
    Read,
    Roll,
    Side,
    Step,
    Strike,
    Tally,
)
from mathhammer.results.attack import FUNNEL, ByName
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.states import Blow, Body, Space, States

Key = TypeVar("Key", bound=Hashable)
Outcome = TypeVar("Outcome")
Other = TypeVar("Other", bound=Hashable)
Case = Counter | None  # picks among several odds; None where there is only one


class Armed(Protocol):
    """A weapon line, as far as counting its weapons goes."""

    @property
    def count(self) -> int: ...

    @property
    def holders(self) -> tuple[tuple[int, int], ...]: ...


class _Strike(Struct, frozen=True):
    side: Counter
    pool: Counter
    blow: Blow
    line: int | None
    prefix: str


class _Read(Struct, frozen=True):
    side: Counter
    into: Counter
    value_of: Callable[[Any], int]


class _Passage(Struct, frozen=True):
    """A run of rolls, with all that entering it does to a builder."""

    rolls: tuple[Roll | _Read | _Strike, ...]
    counters: int
    filled: frozenset[Counter]
    tallied: dict[str, None]
    left: dict[Hashable, Counter]
    outcome: Any


_PASSAGES: Table[Hashable, _Passage] = Table(4096)
_SIDES: Table[Hashable, Side] = Table(80_000)  # states
_CASES: Table[Hashable, tuple[list[Any], Callable[[Any], int]]] = Table(200_000)  # the same
_ROUND_NUMBER = 64  # of counters
_ALWAYS_TALLIED = dict.fromkeys((*FUNNEL, "wasted"))

TARGET, ATTACKER = Counter(0), Counter(1)
_AS_NAMED, _TURNED = (TARGET, ATTACKER), (ATTACKER, TARGET)
_PREFIXES = {TARGET: "", ATTACKER: "self_"}
_TOO_MANY = f"can be hurt in more than {limits.STATES:,} different ways, which is the limit."
_REFUSALS = {
    TARGET: f"the target {_TOO_MANY} Its wounds count, and Precision and each single re-roll of "
    "a save or of damage multiply them. Use fewer of these.",
    ATTACKER: f"the attacker {_TOO_MANY} Hazardous weapons, Perils and the blows back of a fight "
    "all hurt it. Ask about fewer units or models at a time.",
}


class PlanBuilder:
    def __init__(self, target: Body, starts: tuple[Hashable, ...] = ()) -> None:
        """The target may start in any of `starts`, beside unhurt."""
        self.bodies = {TARGET: target}
        self.confine: Callable[[Blow], Blow] | None = None  # changes each blow on the attacker
        self.refusals = _REFUSALS  # by side, what to say if it has too many states
        self._starts = starts
        self._real, self._prefix = _AS_NAMED, ""  # which side plays TARGET, and which ATTACKER
        self._muster: Callable[[Armed], Counter] | None = None
        self._steps: list[Roll | _Read | _Strike] = []
        self._values: tuple[dict[str, Callable[[Any], float]], ...] = {}, {}
        self._explored: dict[Counter, States] = {}
        self._counters = len(_PREFIXES)
        self._filled: set[Counter] = set()
        self._left: dict[Hashable, Counter] = {}
        self._lines: tuple[set[int], ...] = set(), set()  # that strike each side
        self._tallied = _ALWAYS_TALLIED.copy()

    def counter(self) -> Counter:
        self._counters += 1
        return Counter(self._counters - 1)

    def dice(self, count: int) -> Counter:
        return self.roll(None, [odds.certain(count)])

    def weapons(self, line: Armed) -> Counter:
        """Counts those of a line's weapons that attack."""
        return self._muster(line) if self._muster else self.dice(line.count)

    @contextmanager
    def turn_of(self, side: Counter, muster: Callable[[Armed], Counter] | None) -> Iterator[None]:
        """Inside, `side` is the ATTACKER, and `muster` counts the weapons that it has left."""
        self._real, self._muster = _TURNED if side == TARGET else _AS_NAMED, muster
        self._prefix = _PREFIXES[Counter(1 - side)]
        try:
            yield
        finally:
            self._real, self._muster, self._prefix = _AS_NAMED, None, ""

    def roll(
        self,
        pool: Counter | None,
        each: Sequence[Odds],
        case: Case = None,
        *,
        into: Counter | None = None,
        spend: bool = False,
        most: int | None = None,
        tally: Tally | None = None,
    ) -> Counter:
        """Each die of `pool` adds to `into`, or to a new counter, which is returned."""
        into = self.counter() if into is None else into
        if case not in self._filled or each.count(each[0]) == len(each):
            each, case = each[:1], None
        if tally:
            tally = Tally(self._prefix + tally.metric, tally.line) if self._prefix else tally
            self._tallied[tally.metric] = None
        if (pool is None or pool in self._filled) and max(map(len, each)) > 1:
            self._steps.append(Roll(pool, into, tuple(each), case, spend, most, tally))
            self._filled.add(into)
        return into

    def passage(
        self, key: Hashable, enter: Callable[..., Outcome], given: tuple[Any, ...]
    ) -> Outcome:
        """Has `enter` add some rolls for what it is `given`,
        or adds those that it added before for an equal `key`.

        The key must hold all that `enter` depends on. It may not read or strike a side.
        """
        if self._muster:
            return enter(*given)
        # From a round number, a passage has the same counters whatever came before it.
        first = self._counters = self._counters + -self._counters % _ROUND_NUMBER
        key = key, first, self._real, *self._left.items()
        if (known := _PASSAGES.get(key)) is None:
            before, tallied, self._tallied = len(self._steps), self._tallied, {}
            outcome = enter(*given)
            filled = frozenset(self._filled.intersection(range(first, self._counters)))
            rolls, left = tuple(self._steps[before:]), dict(self._left)
            known = _Passage(rolls, self._counters, filled, self._tallied, left, outcome)
            _PASSAGES.keep(key, known)
            self._tallied = tallied
        else:
            self._steps += known.rolls
            self._counters = known.counters
            self._filled |= known.filled
            self._left |= known.left
        self._tallied |= known.tallied
        result: Outcome = known.outcome
        return result

    def take_once(self, token: Hashable, pool: Counter) -> Counter:
        """Take one die from `pool`, unless an earlier pool has had the use of `token`."""
        left, one = self._left.get((self._real, token)), odds.certain(1)
        each = [one] if left is None else [odds.NOTHING, one]
        taken = self.roll(pool, each, left, spend=True, most=1)
        if taken in self._filled:
            self.set_left(token, self.roll(left, [one, odds.NOTHING], taken))
        return taken

    def left(self, token: Hashable) -> Counter | None:
        """Returns a counter that is 1 until `token` is used, or None if no step could use it."""
        return self._left.get((self._real, token))

    def set_left(self, token: Hashable, left: Counter) -> None:
        self._left[self._real, token] = left

    def read(
        self, side: Counter, value_of: Callable[[Any], int], into: Counter | None = None
    ) -> Counter:
        """Add to a counter what the side's state comes to at this point."""
        into = self.counter() if into is None else into
        self._steps.append(_Read(self._real[side], into, value_of))
        self._filled.add(into)
        return into

    def cases(self, side: Counter, key_of: Callable[[Any], Key]) -> tuple[Case, list[Key]]:
        """Makes a case for each value that `key_of` gives the states that the side may be in.

        The first key is that of the unhurt side.
        """
        space = self._states(self._real[side]).space
        keys, case_of = _CASES.get((space, key_of)) or _cases(space, key_of)
        return self.read(side, case_of) if keys[1:] else None, list(keys)

    def picked(
        self, by_case: Sequence[Sequence[tuple[float, Key]]], case: Case
    ) -> tuple[list[Key], Case]:
        """Each case has variants, with their chances. Rolls for one, and makes that the case."""
        if not any(own[1:] for own in by_case):
            return [own[0][1] for own in by_case], case
        variants = dict.fromkeys(each for own in by_case for _, each in own)
        places = {variant: at for at, variant in enumerate(variants)}
        picks = [odds.collected((places[each], p) for p, each in own) for own in by_case]
        return list(places), self.roll(None, picks, case)

    def paired(
        self, first: tuple[Case, Sequence[Key]], second: tuple[Case, Sequence[Other]]
    ) -> tuple[Counter, list[tuple[Key, Other]]]:
        """Makes a case for each pair of cases."""
        both = self.counter()
        for case, step in ((first[0], len(second[1])), (second[0], 1)):
            if case is not None:
                self.roll(case, [odds.certain(step)], into=both)
        return both, list(product(first[1], second[1]))

    def strike(self, side: Counter, pool: Counter, blow: Blow, line: int | None = None) -> None:
        if pool in self._filled:
            side = self._real[side]
            if self.confine and side == ATTACKER:
                blow = self.confine(blow)
            self._states(side).add(blow)
            self._steps.append(_Strike(side, pool, blow, line, self._prefix))
            if line is not None:
                self._lines[side].add(line)

    def report(self, side: Counter, metric: str, value_of: Callable[[Any], float]) -> None:
        """Add a metric that the side's final state decides."""
        self._values[self._real[side]][self._prefix + metric] = value_of

    def states(self) -> tuple[Hashable, ...]:
        """Returns the target's states, in the order of their numbers in the Plan."""
        return self._states(TARGET).space.states

    def plan(self) -> Plan:
        sides = tuple(map(self._side, sorted(self.bodies)))
        # From the last step back, leaving out those whose result nothing uses.
        steps: list[Step] = []
        wanted: set[Counter | None] = set()
        for step in reversed(self._steps):
            if type(step) is Roll:
                if step.tally or step.into in wanted or (step.spend and step.pool in wanted):
                    steps.append(step)
                    wanted.add(step.pool)
                    wanted.add(step.case)
            elif type(step) is _Strike:
                # Damage is known from the final state, unless it has to be shared out among lines.
                side, line = step.side, step.line
                shared_out = line is not None and len(self._lines[side]) > 1
                transition = self._explored[side].transition(step.blow, step.prefix, shared_out)
                steps.append(Strike(side, step.pool, transition, line))
                wanted.add(step.pool)
                for name in transition.means:
                    if name not in sides[side].counts:
                        self._tallied[name] = None
            elif type(step) is _Read and step.into in wanted:
                values = self._states(step.side).space.values(step.value_of)
                steps.append(Read(step.side, step.into, values))
        steps.reverse()
        return Plan(sides, tuple(steps), tuple(sorted(self._tallied)))

    def _states(self, side: Counter) -> States:
        if (states := self._explored.get(side)) is None:
            starts = self._starts if side == TARGET else ()
            states = self._explored[side] = States(self.bodies[side], starts, self.refusals[side])
        return states

    def _side(self, side: Counter) -> Side:
        body, space, values = self.bodies[side], self._states(side).space, self._values[side]
        if known := _SIDES.get(key := (side, space, same(body), *values.items())):
            return known
        prefix, states = _PREFIXES[side], space.states
        counts = {prefix + "damage": body.damage, prefix + "slain": body.slain}
        every = {**counts, prefix + "destroyed": body.destroyed, **values}

        def row(name: str) -> Any:
            if name in counts:
                return np.array(space.values(counts[name]))
            return np.fromiter(map(every[name], states), float)

        made = Side(len(states), ByName.on_demand(every, row), counts.keys())
        return _SIDES.keep(key, made, len(states) + 20)


def _cases(space: Space, key_of: Callable[[Any], Key]) -> tuple[list[Key], Callable[[Any], int]]:
    """Returns the distinct keys, and what gives a state's place among them."""
    places = {key: at for at, key in enumerate(dict.fromkeys(map(key_of, space.states)))}
    cases = list(places), lambda state: places.get(key_of(state), 0)
    return _CASES.keep((space, key_of), cases, len(places) + 20)
