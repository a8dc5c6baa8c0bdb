"""The state of a unit of models with Toughness, in which several models may be hurt at once.

Most wounds go to the nearest model of a group until he falls, which `Casualties.lost` can hold.
Terrain, fire and overheating guns also hurt those behind him, who are kept in a mark.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import TooLargeError
from mathhammer.plan import Odds
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.casualties import Casualties
from mathhammer.rules.planning.combatants import WIPED_OUT, Combatants, uncounted
from mathhammer.rules.planning.states import Landing

ABLAZE = "ablaze"  # marks a unit with a Soul Blaze counter
_GUARDED = "has a re-roll"  # marks a unit, only while its models roll their harm in turn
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


class Surging(Struct, frozen=True):
    """Marks that the nearest model of a group is in a Warp Surge."""

    group: int


class Harm(Struct, frozen=True):
    """The wounds that one model of a group loses."""

    group: int
    usual: Odds
    # While his unit has a single re-roll: the shares in which he leaves it, and uses it.
    guarded: tuple[Odds, Odds] | None = None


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

    def each_model(self, harm: Harm, state: Casualties) -> Landing[Casualties]:
        """Every model of the group rolls the harm for himself."""

        def roll(lost: int | None, before: Casualties) -> Landing[Casualties]:
            if not (harm.guarded and _GUARDED in before.marks):
                return self.hurt_one(harm.group, lost, harm.usual, before)
            landing = self.hurt_one(harm.group, lost, harm.guarded[0], before)
            landing.add(1, self.hurt_one(harm.group, lost, harm.guarded[1], _unguarded(before)))
            return landing

        landing = Landing.certain(state)
        for lost in (*self.losses(state, harm.group)[1:], None):
            landing = then(landing, partial(roll, lost))
        return landing

    def hurt_one(
        self, group: int, lost: int | None, cost: Odds, state: Casualties
    ) -> Landing[Casualties]:
        """Hurts a model behind the nearest who has `lost` so many wounds, or else the nearest."""
        landing: Landing[Casualties] = Landing()
        if lost is None:
            self.hurt(landing, 1, state, group, cost)
            return landing
        for dealt, chance in enumerate(cost):
            if chance:
                landing.after[self._changed_behind(group, lost, lost + dealt, state)] += chance
        return landing

    def heal(self, state: Casualties, group: int, chance: float) -> Landing[Casualties]:
        """Every hurt model of the group regains a wound with this chance."""
        landing = Landing.certain(state)
        for lost in _hurt_behind_in(state, group):
            healed = partial(self._changed_behind, group, lost, lost - 1)
            landing = then(landing, partial(_perhaps, chance, healed))
        if state.lost[group] % self.ranks.wounds[group]:
            landing = then(landing, partial(_perhaps, chance, partial(_losing, group, -1)))
        return landing

    def any_model(self, state: Casualties) -> Iterator[tuple[float, int, Casualties]]:
        """Picks a model at random. Yields its chance, its group, and the state with it nearest."""
        left = self.left(state)
        for group in (group for group, count in enumerate(left) if count):
            for lost, count in Counter(self.losses(state, group)).items():
                yield count / sum(left), group, self.to_front(state, group, lost)

    def to_front(self, state: Casualties, group: int, lost: int) -> Casualties:
        """A model who has `lost` so many wounds changes places with the nearest of his group."""
        front = state.lost[group] % self.ranks.wounds[group]
        swapped = _losing(group, lost - front, state)
        return swapped if lost == front else self._changed_behind(group, lost, front, swapped)

    def losses(self, state: Casualties, group: int) -> list[int]:
        """Lists the wounds lost by each standing model of the group, the nearest first."""
        hurt = state.lost[group] % self.ranks.wounds[group], *_hurt_behind_in(state, group)
        left = self.left(state)[group]
        return [*hurt, *[0] * left][:left]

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
        his = {m for m in state.marks if isinstance(m, Dazed | Surging) and m.group == group}
        state, ranks = replace(state, marks=state.marks - his), self.ranks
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
    harms: tuple[Harm, ...]
    is_first: bool  # no model behind can be hurt yet, so such states need not be explored
    is_counted: bool = False  # among the enemy's unsaved wounds

    def land(self, state: Casualties) -> Landing[Casualties]:
        if self.is_first and has_wounded(state):
            return Landing.certain(state)
        is_guarded, left = any(harm.guarded for harm in self.harms), self.troops.left(state)
        landing = Landing.certain(state.marked(_GUARDED) if is_guarded else state)
        for harm in (harm for harm in self.harms if left[harm.group]):
            landing = then(landing, partial(self.troops.each_model, harm))
        if is_guarded:
            landing = then(landing, lambda after: Landing.certain(_unguarded(after)))
        if self.is_counted:
            landing.means["unsaved"] = sum(left[h.group] * odds.mean(h.usual) for h in self.harms)
        return landing


class Healing(Struct, frozen=True):
    troops: Troops
    groups: tuple[int, ...]
    chance: float

    def land(self, state: Casualties) -> Landing[Casualties]:
        landing = Landing.certain(state)
        for group in () if self.troops.destroyed(state) else self.groups:
            landing = then(landing, partial(self.troops.heal, group=group, chance=self.chance))
        return landing


def dazed(state: Casualties, daze: Dazed) -> Casualties:
    """Keeps one mark for a model however often he is dazed, since each mark multiplies states."""
    if WIPED_OUT in state.marks:
        return state
    his = {daze, *(m for m in state.marks if isinstance(m, Dazed) and m.group == daze.group)}
    worst = Dazed(daze.group, max(m.since for m in his), any(m.lasts for m in his))
    return replace(state, marks=state.marks - his | {worst})


def has_wounded(state: Casualties) -> bool:
    return any(isinstance(mark, Wounded) for mark in state.marks)


def _unguarded(state: Casualties) -> Casualties:
    return replace(state, marks=state.marks - {_GUARDED})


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


def then(
    before: Landing[Casualties], step: Callable[[Casualties], Landing[Casualties]]
) -> Landing[Casualties]:
    landing: Landing[Casualties] = Landing()
    for state, chance in before.after.items():
        landing.add(chance, step(state))
    if len(landing.after) > 2 * limits.STATES:
        raise TooLargeError("too many models can be hurt at once. Ask about fewer at a time.")
    return landing
