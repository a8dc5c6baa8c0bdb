"""The state of a unit of models with Toughness, in which several models may be hurt at once.

Most wounds go to the nearest model of a group until he falls, which `Casualties.lost` can hold.
Terrain, fire and overheating guns also hurt those behind him, who are kept in a mark.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.plan import Odds
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.casualties import Casualties
from mathhammer.rules.planning.combatants import Combatants, uncounted
from mathhammer.rules.planning.states import Landing

ABLAZE = "ablaze"  # marks a unit with a Soul Blaze counter
BEFORE_BLOWS = 11  # an Initiative step before the first


class Wounded(NamedTuple):
    """Marks the wounds lost by each hurt model behind the nearest of a group."""

    group: int
    lost: tuple[int, ...]


class Dazed(NamedTuple):
    """Marks that a Concussive weapon has wounded the nearest model of a group."""

    group: int
    since: int  # the Initiative step of this round
    lasts: bool  # into the next round


class Troops(Combatants, frozen=True):
    guns: tuple[int, ...] = ()  # groups that are removed with the last of the `crew`
    crew: tuple[int, ...] = ()

    def damage(self, state: Casualties) -> int:
        """A unit that began hurt may heal more than it loses, which counts as no damage."""
        return max(0, _wounds_lost(state) - sum(self.start.lost) - uncounted(state).wounds)

    def conceded(self, state: Casualties) -> int:
        """Counts the wounds that matter to a combat's result."""
        return _wounds_lost(state) - sum(state.lost[group] for group in self.guns)

    def hurt(
        self, landing: Landing[Casualties], chance: float, state: Casualties, group: int, cost: Odds
    ) -> float:
        """With this chance the nearest model of `group` is hurt. Returns the mean overkill."""
        if not (state.marks or self.guns):
            return self.ranks.hurt(landing, chance, state, group, cost)
        blow: Landing[Casualties] = Landing()
        wasted = self.ranks.hurt(blow, chance, state, group, cost)
        for after, likelihood in blow.after.items():
            fell = self.ranks.slain(after) > self.ranks.slain(state)
            for share, closed in self._closed_up(after, group) if fell else [(1.0, after)]:
                landing.after[closed] += likelihood * share
        return wasted

    def each_model(self, state: Casualties, group: int, cost: Odds) -> Landing[Casualties]:
        """Every model of the group rolls `cost` for himself."""
        landing = Landing.certain(state)
        for lost in self._behind(state, group):
            landing = _then(landing, partial(self._hurt_behind, group, lost, cost))
        after: Landing[Casualties] = Landing()
        for before, chance in landing.after.items():
            self.hurt(after, chance, before, group, cost)
        return after

    def one_model(self, state: Casualties, costs: Mapping[int, Odds]) -> Landing[Casualties]:
        """One model of these groups, picked at random, rolls his group's cost."""
        left = self.left(state)
        size = sum(left[group] for group in costs)
        landing: Landing[Casualties] = Landing()
        for group in (group for group in costs if left[group]):
            self.hurt(landing, 1 / size, state, group, costs[group])
            for lost in self._behind(state, group):
                landing.add(1 / size, self._hurt_behind(group, lost, costs[group], state))
        return landing if size else Landing.certain(state)

    def heal(self, state: Casualties, group: int, chance: float) -> Landing[Casualties]:
        """Every hurt model of the group regains a wound with this chance."""
        landing = Landing.certain(state)
        for lost in _hurt_behind_in(state, group):
            healed = partial(self._changed_behind, group, lost, lost - 1)
            landing = _then(landing, partial(_perhaps, chance, healed))
        if state.lost[group] % self.ranks.wounds[group]:
            landing = _then(landing, partial(_perhaps, chance, partial(_losing, group, -1)))
        return landing

    def any_model(self, state: Casualties) -> Iterator[tuple[float, int, Casualties]]:
        """Picks a model at random. Yields its chance, its group, and the state with it nearest."""
        left = self.left(state)
        for group in (group for group, count in enumerate(left) if count):
            front = state.lost[group] % self.ranks.wounds[group]
            for lost, count in Counter((front, *self._behind(state, group))).items():
                swapped = _losing(group, lost - front, state)
                if lost != front:
                    swapped = self._changed_behind(group, lost, front, swapped)
                yield count / sum(left), group, swapped

    def _behind(self, state: Casualties, group: int) -> list[int]:
        """Lists the wounds lost by each model but the nearest."""
        hurt = _hurt_behind_in(state, group)
        return [*hurt, *[0] * (self.ranks.left(state)[group] - 1 - len(hurt))]

    def _hurt_behind(
        self, group: int, lost: int, cost: Odds, state: Casualties
    ) -> Landing[Casualties]:
        landing: Landing[Casualties] = Landing()
        for dealt, chance in enumerate(cost):
            if chance:
                landing.after[self._changed_behind(group, lost, lost + dealt, state)] += chance
        return landing

    def _changed_behind(self, group: int, lost: int, now: int, state: Casualties) -> Casualties:
        """One model behind the nearest, who had `lost` wounds, has `now` lost another number."""
        before, wounds = _hurt_behind_in(state, group), self.ranks.wounds[group]
        hurt = Counter((*before, now)) - Counter([lost])
        after = tuple(sorted(each for each in hurt.elements() if 0 < each < wounds))
        marks = state.marks - {Wounded(group, before)}
        state = replace(state, marks=marks | {Wounded(group, after)} if after else marks)
        return _losing(group, wounds, state) if now >= wounds else state

    def _closed_up(self, state: Casualties, group: int) -> Iterator[tuple[float, Casualties]]:
        """The nearest of the group has fallen, and any of the rest may be the next."""
        dazes = {mark for mark in state.marks if isinstance(mark, Dazed) and mark.group == group}
        state, ranks = replace(state, marks=state.marks - dazes), self.ranks
        if self.guns and not any(ranks.stands(state, each) for each in self.crew):
            for gun in self.guns:
                rest = ranks.counts[gun] * ranks.wounds[gun] - state.lost[gun]
                marks = state.marks - {Wounded(gun, _hurt_behind_in(state, gun))}
                state = _losing(gun, rest, replace(state, marks=marks))
        hurt, left = _hurt_behind_in(state, group), ranks.left(state)[group]
        if len(hurt) < max(1, left):
            yield 1 - len(hurt) / max(1, left), state
        for lost, count in Counter(hurt).items():
            yield count / left, _losing(group, lost, self._changed_behind(group, lost, 0, state))


class EachModel(Struct, frozen=True):
    """A blow for which every model of some groups rolls his own harm."""

    troops: Troops
    costs: tuple[tuple[int, Odds], ...]  # by group
    is_first: bool  # no model behind can be hurt yet, so such states need not be explored
    is_counted: bool = False  # among the enemy's unsaved wounds

    def land(self, state: Casualties) -> Landing[Casualties]:
        landing, left = Landing.certain(state), self.troops.left(state)
        if self.is_first and has_wounded(state):
            return landing
        for group, cost in self.costs:
            if left[group]:
                landing = _then(landing, partial(self.troops.each_model, group=group, cost=cost))
        if self.is_counted:
            landing.means["unsaved"] = sum(left[g] * odds.mean(cost) for g, cost in self.costs)
        return landing


class OneModel(Struct, frozen=True):
    """A blow for which one model of some groups, picked at random, rolls his harm."""

    troops: Troops
    costs: tuple[tuple[int, Odds], ...]  # by group
    is_first: bool  # as for EachModel

    def land(self, state: Casualties) -> Landing[Casualties]:
        if self.is_first and has_wounded(state):
            return Landing.certain(state)
        return self.troops.one_model(state, dict(self.costs))


class Healing(Struct, frozen=True):
    troops: Troops
    groups: tuple[int, ...]
    chance: float

    def land(self, state: Casualties) -> Landing[Casualties]:
        landing = Landing.certain(state)
        for group in () if self.troops.destroyed(state) else self.groups:
            landing = _then(landing, partial(self.troops.heal, group=group, chance=self.chance))
        return landing


def has_wounded(state: Casualties) -> bool:
    return any(isinstance(mark, Wounded) for mark in state.marks)


def _hurt_behind_in(state: Casualties, group: int) -> tuple[int, ...]:
    return next((m.lost for m in state.marks if isinstance(m, Wounded) and m.group == group), ())


def _wounds_lost(state: Casualties) -> int:
    return sum(state.lost) + sum(sum(m.lost) for m in state.marks if isinstance(m, Wounded))


def _losing(group: int, wounds: int, state: Casualties) -> Casualties:
    return replace(state, lost=tuple(n + wounds * (g == group) for g, n in enumerate(state.lost)))


def _perhaps(
    chance: float, change: Callable[[Casualties], Casualties], state: Casualties
) -> Landing[Casualties]:
    landing: Landing[Casualties] = Landing()
    landing.after[state] += 1 - chance
    landing.after[change(state)] += chance
    return landing


def _then(
    before: Landing[Casualties], step: Callable[[Casualties], Landing[Casualties]]
) -> Landing[Casualties]:
    landing: Landing[Casualties] = Landing()
    for state, chance in before.after.items():
        landing.add(chance, step(state))
    return landing
