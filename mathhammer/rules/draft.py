"""Builds a Plan. Rules speak of states as values; they are numbered once all blows are known."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import numpy as np

from mathhammer import limits
from mathhammer.errors import TooLargeError
from mathhammer.plan import (
    Counter,
    Odds,
    Packet,
    Plan,
    Read,
    Roll,
    Side,
    Step,
    Strike,
    Tally,
    counters_read,
)
from mathhammer.result import FUNNEL
from mathhammer.rules import odds

State = TypeVar("State", bound=Hashable)
Key = TypeVar("Key", bound=Hashable)
Case = Counter | None  # picks among several odds; None where there is only one


class Landing(Generic[State]):
    """Where one wound can leave a side, and what it adds to the metrics on average."""

    __slots__ = ("after", "means")

    def __init__(self) -> None:
        self.after: dict[State, float] = defaultdict(float)
        self.means: dict[str, float] = defaultdict(float)

    def add(self, chance: float, other: "Landing[State]") -> None:
        """With this chance, `other` happens."""
        for state, likelihood in other.after.items():
            self.after[state] += chance * likelihood
        for metric, mean in other.means.items():
            self.means[metric] += chance * mean


class Blow(Protocol):
    """One wound. It must be hashable: equal blows share a packet."""

    def land(self, state: Any) -> Landing[Any]: ...

    def __hash__(self) -> int: ...


class Body(Protocol):
    """A side that can be hurt."""

    @property
    def unhurt(self) -> Hashable: ...

    def damage(self, state: Any) -> int: ...

    def slain(self, state: Any) -> int: ...

    def destroyed(self, state: Any) -> bool: ...


class Armed(Protocol):
    """A weapon line, as far as counting its weapons goes."""

    @property
    def count(self) -> int: ...

    @property
    def holders(self) -> tuple[tuple[int, int], ...]: ...


class _Strike(NamedTuple):
    side: Counter
    pool: Counter
    blow: Blow
    line: int | None


class _Read(NamedTuple):
    side: Counter
    into: Counter
    value_of: Callable[[Any], int]


TARGET, ATTACKER = Counter(0), Counter(1)
_PREFIXES = {TARGET: "", ATTACKER: "self_"}


class Draft:
    def __init__(self, target: Body) -> None:
        self.bodies = {TARGET: target}
        self._steps: list[Roll | _Read | _Strike] = []
        self._values: dict[Counter, dict[str, Callable[[Any], float]]] = defaultdict(dict)
        self._explored: dict[Counter, _States] = {}
        self._counters = len(_PREFIXES)
        self._filled: set[Counter] = set()
        self._spent: dict[Hashable, Counter] = {}
        self._tallied = dict.fromkeys((*FUNNEL, "wasted"))

    def counter(self) -> Counter:
        self._counters += 1
        return Counter(self._counters - 1)

    def dice(self, count: int) -> Counter:
        return self.roll(None, [odds.certain(count)])

    def weapons(self, line: Armed) -> Counter:
        """How many of a line's weapons attack."""
        return self.dice(line.count)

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
        if case not in self._filled or all(other == each[0] for other in each):
            each, case = each[:1], None
        if tally:
            self._tallied[tally.metric] = None
        if (pool is None or pool in self._filled) and any(len(die) > 1 for die in each):
            self._steps.append(Roll(pool, into, tuple(each), case, spend, most, tally))
            self._filled.add(into)
        return into

    def take_once(self, token: Hashable, pool: Counter) -> Counter:
        """Take one die from `pool`, unless an earlier pool has had the use of `token`."""
        spent = self._spent.get(token)
        taken = self.roll(pool, [odds.certain(1), odds.NOTHING], spent, spend=True, most=1)
        uses = self.roll(taken, [odds.certain(1)])
        if spent is not None:
            self.roll(spent, [odds.certain(1)], into=uses)
            uses = self.roll(uses, [odds.certain(1)], most=1)  # so that engines see it is 0 or 1
        self._spent[token] = uses
        return taken

    def read(
        self, side: Counter, value_of: Callable[[Any], int], into: Counter | None = None
    ) -> Counter:
        """Add to a counter what the side's state comes to at this point."""
        into = self.counter() if into is None else into
        self._steps.append(_Read(side, into, value_of))
        self._filled.add(into)
        return into

    def cases(self, side: Counter, key_of: Callable[[Any], Key]) -> tuple[Case, list[Key]]:
        """A case for each value that `key_of` gives the states that the side can be in by now.

        The first key is that of the unhurt side.
        """
        keys = list(dict.fromkeys(map(key_of, self._states(side).found)))
        if len(keys) == 1:
            return None, keys
        case_of = {key: at for at, key in enumerate(keys)}
        return self.read(side, lambda state: case_of.get(key_of(state), 0)), keys

    def strike(self, side: Counter, pool: Counter, blow: Blow, line: int | None = None) -> None:
        if pool in self._filled:
            self._steps.append(_Strike(side, pool, blow, line))

    def report(self, side: Counter, metric: str, value_of: Callable[[Any], float]) -> None:
        """Add a metric that the side's final state decides."""
        self._values[side][metric] = value_of

    def plan(self) -> Plan:
        strikes = [step for step in self._steps if isinstance(step, _Strike)]
        # Damage is known from the final state, unless it has to be shared out among lines.
        shared_out = len({strike.line for strike in strikes if strike.side == TARGET}) > 1
        sides, states, packets = [], {}, {}
        for side, body in self.bodies.items():
            states[side] = self._states(side)
            sides.append(_side(body, states[side].found, _PREFIXES[side], self._values[side]))
            damage = sides[0].counts["damage"] if side == TARGET and shared_out else None
            for blow, landings in states[side].landings.items():
                packets[side, blow] = _packet(landings, states[side].numbers, damage)
                self._tallied.update(
                    dict.fromkeys(m for landing in landings for m in landing.means)
                )

        steps: list[Step] = []
        for step in self._steps:
            match step:
                case _Strike(side, pool, blow, line):
                    steps.append(Strike(side, pool, packets[side, blow], line))
                case _Read(side, into, value_of):
                    steps.append(Read(side, into, tuple(map(value_of, states[side].found))))
                case _:
                    steps.append(step)
        return Plan(tuple(sides), _needed(steps), tuple(self._tallied))

    def _states(self, side: Counter) -> "_States":
        if side not in self._explored:
            self._explored[side] = _States(self.bodies[side].unhurt)
        strikes = (step for step in self._steps if isinstance(step, _Strike))
        self._explored[side].explore(strike.blow for strike in strikes if strike.side == side)
        return self._explored[side]


class _States:
    """Numbers the states that blows can reach, and lands each blow on each."""

    def __init__(self, unhurt: Hashable) -> None:
        self.found = [unhurt]
        self.numbers = {unhurt: 0}
        self.landings: dict[Blow, list[Landing[Any]]] = {}

    def explore(self, blows: Iterable[Blow]) -> None:
        for blow in blows:
            self.landings.setdefault(blow, [])
        while any(len(landed) < len(self.found) for landed in self.landings.values()):
            for blow, landed in self.landings.items():
                while len(landed) < len(self.found):
                    landed.append(blow.land(self.found[len(landed)]))
                    self._number(landed[-1].after)

    def _number(self, states: Iterable[Hashable]) -> None:
        for state in states:
            if state not in self.numbers:
                self.numbers[state] = len(self.found)
                self.found.append(state)
        if len(self.found) > limits.STATES:
            raise TooLargeError(
                f"this unit can be hurt in more than {limits.STATES:,} different ways, which is "
                "the limit. Use fewer models or wounds, or fewer single re-rolls."
            )


def _packet(
    landings: list[Landing[Any]], numbers: Mapping[Hashable, int], damage: Sequence[int] | None
) -> Packet:
    before = np.array([at for at, landing in enumerate(landings) for _ in landing.after], np.intp)
    after = np.array([numbers[state] for landing in landings for state in landing.after], np.intp)
    chance = np.array([chance for landing in landings for chance in landing.after.values()])
    metrics = dict.fromkeys(metric for landing in landings for metric in landing.means)
    means = {name: np.array([landing.means[name] for landing in landings]) for name in metrics}
    if damage:
        lost = np.array(damage)
        means["damage"] = np.bincount(before, chance * (lost[after] - lost[before])).astype(float)
    return Packet(before, after, chance, means, len(numbers))


def _side(
    body: Body, states: list[Hashable], prefix: str, values: Mapping[str, Callable[[Any], float]]
) -> Side:
    counts = {prefix + "damage": body.damage, prefix + "slain": body.slain}
    chances = {prefix + "destroyed": body.destroyed, **values}
    return Side(
        len(states),
        {name: tuple(map(count, states)) for name, count in counts.items()},
        {name: tuple(map(float, map(chance, states))) for name, chance in chances.items()},
    )


def _needed(steps: list[Step]) -> tuple[Step, ...]:
    """Without the steps whose result nothing uses."""
    wanted: set[Counter] = set()
    kept = []
    for step in reversed(steps):
        counts = isinstance(step, Roll) and (step.tally or (step.spend and step.pool in wanted))
        if isinstance(step, Strike) or counts or step.into in wanted:
            kept.append(step)
            wanted.update(counters_read(step))
    return tuple(reversed(kept))
