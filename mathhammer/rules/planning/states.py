"""The states of a side. Rules speak of them as values; here they are found and numbered.

Attacks on like targets reach the same states with a few kinds of blow, so both the states and each
blow's table of moves among them are shared between questions.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from itertools import cycle
from typing import Any, Generic, Protocol, TypeVar

import numpy as np
from msgspec import Struct

from mathhammer import limits
from mathhammer.errors import TooLargeError
from mathhammer.memo import Same, Table, by_identity, same
from mathhammer.plan import WoundTransition

State = TypeVar("State", bound=Hashable)
Value = TypeVar("Value")


class Landing(Generic[State]):
    """Where one wound can leave a side, and what it adds to the metrics on average."""

    __slots__ = ("after", "means")

    def __init__(self) -> None:
        self.after: dict[State, float] = defaultdict(float)
        self.means: dict[str, float] = defaultdict(float)

    @classmethod
    def certain(cls, state: State) -> "Landing[State]":
        landing = cls()
        landing.after[state] = 1.0
        return landing

    def add(self, chance: float, other: "Landing[State]") -> None:
        """Lets `other` happen with this chance."""
        for state, likelihood in other.after.items():
            self.after[state] += chance * likelihood
        for metric, mean in other.means.items():
            self.means[metric] += chance * mean


class Blow(Protocol):
    """One wound. It must be hashable, since equal blows share a table."""

    def land(self, state: Any) -> Landing[Any]: ...
    def __hash__(self) -> int: ...


class Sometimes(Struct, frozen=True, cache_hash=True, gc=False):
    """A blow that may be saved. The table of `blow` then serves for every save."""

    blow: Blow
    chances: tuple[float, ...]  # that it lands, in each case
    case_of: Callable[[Any], int]

    def land(self, state: Any) -> Landing[Any]:
        landing: Landing[Any] = Landing()
        if (chance := self.chances[self.case_of(state)]) < 1:
            landing.after[state] = 1 - chance
        if chance:
            landing.add(chance, self.blow.land(state))
        return landing


class Body(Protocol):
    """A side that can be hurt."""

    @property
    def start(self) -> Hashable: ...
    def damage(self, state: Any) -> int: ...
    def slain(self, state: Any) -> int: ...
    def destroyed(self, state: Any) -> bool: ...


class Space:
    """Numbered states of one body: those that it may start in, and then the rest by damage."""

    def __init__(self, body: Same[Body], states: tuple[Hashable, ...]) -> None:
        self.body, self.states = body, states
        self.numbers = {state: at for at, state in enumerate(states)}

    def values(self, value_of: Callable[[Any], Value]) -> tuple[Value, ...]:
        """Returns each state's value. A bound method's are remembered from question to question."""
        key, states = (self, value_of), self.states
        return _VALUES.get(key) or _VALUES.keep(key, tuple(map(value_of, states)), len(states) + 20)


# The sizes are in states, or in moves between them.
_SPACES: Table[Hashable, Space] = Table(100_000)
_GROWN: Table[Hashable, Space] = Table(400_000)
_VALUES: Table[Hashable, tuple[Any, ...]] = Table(400_000)
_LANDINGS: Table[Hashable, Landing[Any]] = Table(60_000)
_TRANSITIONS: Table[Hashable, WoundTransition] = Table(800_000)


def _space(body: Same[Body], states: tuple[Hashable, ...]) -> Space:
    key = body, states
    return _SPACES.get(key) or _SPACES.keep(key, Space(*key), len(states))


@by_identity(4096)
def _unmoved(body: Body, starts: tuple[Hashable, ...]) -> Space:
    return _space(same(body), tuple(dict.fromkeys((body.start, *starts))))


def _landed(blow: Same[Blow], state: Hashable) -> Landing[Any]:
    landing = blow.value.land(state)
    landing.after[state] += 0  # so that `_thinned` has a move to add the saves to
    return _LANDINGS.keep((blow, state), landing, len(landing.after) + 5)


class States:
    """Finds the states that the blows of one Plan can reach, and lands each blow on each."""

    def __init__(self, body: Body, starts: tuple[Hashable, ...], refusal: str) -> None:
        """`refusal` says what to do, if there are too many."""
        self._refusal = refusal
        self._space = _unmoved(body, starts)
        self._starts = len(self._space.states)
        self._check(self._starts)
        self._landings: dict[Same[Blow], dict[Hashable, Landing[Any]]] = {}
        self._is_explored = True

    def add(self, blow: Blow) -> None:
        if (kind := same(blow.blow if isinstance(blow, Sometimes) else blow)) not in self._landings:
            self._landings[kind], self._is_explored = {}, False

    @property
    def space(self) -> Space:
        """The states that any run of the blows so far can reach."""
        if not self._is_explored:
            idle = 0  # blows in a row that led nowhere new
            for blow in cycle(self._landings):
                grown = _GROWN.get((self._space, self._starts, blow)) or self._grown(blow)
                idle, self._space = idle + 1 if grown is self._space else 1, grown
                if idle == len(self._landings):
                    break
            self._is_explored = True
        return self._space

    def transition(self, blow: Blow, prefix: str, with_damage: bool) -> WoundTransition:
        """`prefix` goes before the names of its means, of which damage may be one."""
        key = self.space, same(blow), prefix, with_damage
        if (known := _TRANSITIONS.get(key)) is not None:
            return known
        if isinstance(blow, Sometimes):
            made = self._thinned(self.transition(blow.blow, prefix, with_damage), blow)
        else:
            made = self._tabulated(key[1], prefix, with_damage)
        return _TRANSITIONS.keep(key, made, len(made.chance) + 50)

    def _landing(self, blow: Same[Blow], state: Hashable) -> Landing[Any]:
        known = self._landings.setdefault(blow, {})
        if (landing := known.get(state)) is None:
            landing = known[state] = _LANDINGS.get((blow, state)) or _landed(blow, state)
        return landing

    def _grown(self, blow: Same[Blow]) -> Space:
        space = self._space
        found, seen = list(space.states), set(space.states)
        for state in found:  # it grows meanwhile
            if not seen.issuperset(afters := self._landing(blow, state).after):
                found += [after for after in afters if after not in seen]
                seen.update(afters)
                self._check(len(found))
        if len(found) > len(space.states):
            later = sorted(found[self._starts :], key=space.body.value.damage)
            space = _space(space.body, (*found[: self._starts], *later))
        return _GROWN.keep((self._space, self._starts, blow), space, len(found))

    def _tabulated(self, blow: Same[Blow], prefix: str, with_damage: bool) -> WoundTransition:
        space = self._space
        sizes, afters, chances = [], list[int](), list[float]()
        rows: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(space.states))
        for at, state in enumerate(space.states):
            landing = self._landing(blow, state)
            sizes.append(len(landing.after))
            afters += map(space.numbers.__getitem__, landing.after)
            chances += landing.after.values()
            for metric, mean in landing.means.items():
                rows[metric][at] = mean
        before, after = np.arange(len(sizes)).repeat(sizes), np.array(afters)
        chance = np.array(chances, float)
        means = {prefix + metric: np.array(row, float) for metric, row in rows.items()}
        if with_damage:
            lost = np.array(space.values(space.body.value.damage))
            gained = np.bincount(before, chance * (lost[after] - lost[before]))
            means[prefix + "damage"] = gained.astype(float)
        return WoundTransition(before, after, chance, means, len(space.states))

    def _thinned(self, sure: WoundTransition, blow: Sometimes) -> WoundTransition:
        lands: Any = blow.chances[0]
        if blow.chances.count(lands) == len(blow.chances):
            chance = sure.chance * lands
        else:
            lands = np.array(blow.chances).take(self._space.values(blow.case_of))
            chance = sure.chance * lands.take(sure.before)
        chance[sure.before == sure.after] += 1 - lands
        means = {metric: own * lands for metric, own in sure.means.items()}
        return WoundTransition(sure.before, sure.after, chance, means, sure.states)

    def _check(self, states: int) -> None:
        if states > limits.STATES:
            raise TooLargeError(self._refusal)
