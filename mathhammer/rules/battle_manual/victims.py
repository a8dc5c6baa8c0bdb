"""The state of a target, and what hits do to it.

A marker hurts several models at once, so troops are counted by the wounds that each has left.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import add
from typing import NamedTuple, TypeVar

from msgspec import Struct

from mathhammer.plan import Odds
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.states import Landing

T = TypeVar("T")

CATCHES_FIRE = 1 / 2
NEGLIGIBLE = 1e-16

# By wounds left, the chance that a burning model dies of it. Empty where there is no fire.
Fire = tuple[float, ...]


class HitResult(NamedTuple):
    """What one hit does to one kind of model."""

    wounds: float  # damage rolls passed, or armour penetrated, on average
    unsaved: float
    dealt: Odds  # wounds taken, or penetrations; 0 takes in every way of failing
    fire: Fire = ()
    disables: float = 0.0  # the chance. A hit that can disable deals wounds only when it does.
    destroys: float = 0.0  # a vehicle, outright
    hits: float = 1  # that it stands for, on average
    merged: float = 0.0  # the chance that several hits penetrate, if they may be made into one

    @classmethod
    def mixed(cls, *parts: tuple[float, "HitResult"]) -> "HitResult":
        """Returns the hit that is each of these with its chance."""
        return cls(
            sum(chance * part.wounds for chance, part in parts),
            sum(chance * part.unsaved for chance, part in parts),
            odds.mixed(*((chance, part.dealt) for chance, part in parts)),
        )

    @property
    def damages(self) -> float:
        """The chance that a damage roll is passed, or armour penetrated."""
        return 1 - math.pow(1 - min(1.0, self.wounds / self.hits), self.hits)

    def times(self, count: int) -> tuple["HitResult", ...]:
        """Returns so many hits, or the one that they merge into if that penetrates more often."""
        if count and self.disables:  # a model is webbed once, however often it is hit
            return (self._replace(hits=count),)
        if count > 1 and self.merged > 1 - self.dealt[0] ** count + NEGLIGIBLE:
            return (HitResult(self.merged, self.merged, odds.chance(self.merged), hits=count),)
        return (self,) * count

    def worth_against(self, wounds: int) -> float:
        """Returns the mean number of wounds that it takes from a model, or puts out of action."""
        lost = sum(min(dealt, wounds) * p for dealt, p in enumerate(self.dealt))
        return self.disables * wounds or lost

    def wasted_on(self, left: int) -> float:
        return sum((dealt - left) * p for dealt, p in enumerate(self.dealt) if dealt > left)

    def twice(self) -> "HitResult":
        dealt = odds.added(self.dealt, self.dealt)
        disables, destroys = (1 - (1 - p) ** 2 for p in (self.disables, self.destroys))
        return HitResult(2 * self.wounds, 2 * self.unsaved, dealt, (), disables, destroys, hits=2)


HARMLESS = HitResult(0.0, 0.0, odds.NOTHING)


class Health(NamedTuple):
    """Sorts in the order in which models take hits: the worst hurt, then the burning."""

    left: int
    unlit: bool = True
    fire: Fire = ()
    disabled: bool = False


class Squad(NamedTuple):
    """The living models of one kind."""

    fresh: int
    touched: tuple[Health, ...] = ()  # those hurt, burning or disabled, sorted

    @property
    def size(self) -> int:
        return self.fresh + len(self.touched)

    @property
    def disabled(self) -> int:
        return sum(health.disabled for health in self.touched)

    def in_line(self, wounds: int) -> list[Health]:
        """Returns the models in the order in which they take hits, which has the disabled last."""
        models = self.touched + (Health(wounds),) * self.fresh
        return sorted(models, key=lambda health: health.disabled)

    @classmethod
    def of(cls, models: Sequence[Health], wounds: int) -> "Squad":
        touched = sorted(health for health in models if health != Health(wounds))
        return cls(len(models) - len(touched), tuple(touched))

    def joined_by(self, health: Health | None, wounds: int) -> "Squad":
        if health is None:
            return self
        if health == Health(wounds):
            return Squad(self.fresh + 1, self.touched)
        return Squad(self.fresh, tuple(sorted((*self.touched, health))))


Squads = tuple[Squad, ...]


class Troops(Struct, frozen=True):
    """Groups of like models, in the order in which they are shot at."""

    counts: tuple[int, ...]
    wounds: tuple[int, ...]  # of one model
    first_has: tuple[int, ...]  # wounds left, at the start

    @property
    def start(self) -> Squads:
        groups = zip(self.counts, self.wounds, self.first_has, strict=True)
        return tuple(Squad(n - 1).joined_by(Health(left), full) for n, full, left in groups)

    def left(self, state: Squads) -> tuple[int, ...]:
        return tuple(squad.size for squad in state)

    def active(self, state: Squads) -> tuple[int, ...]:
        return tuple(squad.size - squad.disabled for squad in state)

    def in_action(self, state: Squads) -> tuple[int, ...]:
        """Counts the models that are shot at, who are disabled only if nobody else is left."""
        active = self.active(state)
        return active if any(active) else self.left(state)

    def front(self, state: Squads) -> int:
        """Returns the group that the next shot goes at, or the last if all are dead."""
        return next((at for at, left in enumerate(self.in_action(state)) if left), len(state) - 1)

    def disabled(self, state: Squads) -> int:
        return sum(squad.disabled for squad in state)

    def damage(self, state: Squads) -> int:
        return sum(
            (count - squad.fresh) * wounds - sum(health.left for health in squad.touched)
            for count, wounds, squad in zip(self.counts, self.wounds, state, strict=True)
        ) - (sum(self.wounds) - sum(self.first_has))

    def progress(self, state: Squads) -> int:
        """Grows whenever a shot changes the state."""
        return self.damage(state)

    def slain(self, state: Squads) -> int:
        return sum(self.counts) - sum(self.left(state))

    def destroyed(self, state: Squads) -> bool:
        return not any(self.left(state))

    def slain_after_fire(self, state: Squads) -> float:
        burning = (health for squad in state for health in squad.touched if health.fire)
        return self.slain(state) + sum(health.fire[health.left] for health in burning)

    def first_apart(self, state: Squads, group: int) -> tuple[Health, Squads]:
        """Returns the model of `group` that is next in line, and the state without it."""
        squad = state[group]
        hurt = next((health for health in squad.touched if not health.disabled), None)
        if hurt or (squad.touched and not squad.fresh):
            at = squad.touched.index(victim := hurt or squad.touched[0])
            rest = Squad(squad.fresh, squad.touched[:at] + squad.touched[at + 1 :])
        else:
            victim = Health(self.wounds[group] if squad.fresh else 0)
            rest = Squad(max(0, squad.fresh - 1), squad.touched)
        return victim, _with(state, group, rest)

    def joined_by(self, state: Squads, group: int, health: Health | None) -> Squads:
        return _with(state, group, state[group].joined_by(health, self.wounds[group]))

    def struck(self, state: Squads, group: int, harm: HitResult) -> Landing[Squads]:
        """The worst hurt model of `group` takes a hit."""
        victim, others = self.first_apart(state, group)
        landing: Landing[Squads] = Landing()
        for fate, chance in fates(victim, harm).items():
            landing.after[self.joined_by(others, group, fate)] += chance
        landing.means.update(_funnel(harm), wasted=harm.wasted_on(victim.left))
        return landing


class Hulls(NamedTuple):
    """The state of vehicles. The counts are by group."""

    active: tuple[int, ...]
    disabled: tuple[int, ...]
    penetrated: bool = False


class Vehicles(Struct, frozen=True):
    """The book has no damage charts, so only a weapon with a rule of its own removes one."""

    counts: tuple[int, ...]

    @property
    def start(self) -> Hulls:
        return Hulls(self.counts, (0,) * len(self.counts))

    def left(self, state: Hulls) -> tuple[int, ...]:
        return tuple(map(add, state.active, state.disabled))

    def active(self, state: Hulls) -> tuple[int, ...]:
        return state.active

    def in_action(self, state: Hulls) -> tuple[int, ...]:
        return state.active if any(state.active) else state.disabled

    def front(self, state: Hulls) -> int:
        return next((group for group, left in enumerate(self.in_action(state)) if left), 0)

    def disabled(self, state: Hulls) -> int:
        return sum(state.disabled)

    def damage(self, state: Hulls) -> int:
        return self.slain(state)

    def progress(self, state: Hulls) -> int:
        return state.penetrated + self.slain(state)

    def slain(self, state: Hulls) -> int:
        return sum(self.counts) - sum(self.left(state))

    def destroyed(self, state: Hulls) -> bool:
        return not any(self.left(state))

    def struck(self, state: Hulls, group: int, harm: HitResult) -> Landing[Hulls]:
        active, disabled = state.active[group], state.disabled[group]
        destroyed = (active - 1, disabled) if active else (0, max(0, disabled - 1))
        stopped = (active - 1, disabled + 1) if active else (0, disabled)
        landing: Landing[Hulls] = Landing()
        for (moving, still), chance in (
            ((active, disabled), 1 - harm.destroys - harm.disables),
            (destroyed, harm.destroys),
            (stopped, harm.disables),
        ):
            counts = _with(state.active, group, moving), _with(state.disabled, group, still)
            for through, likelihood in ((False, harm.dealt[0]), (True, 1 - harm.dealt[0])):
                if chance * likelihood > 0:
                    landing.after[Hulls(*counts, state.penetrated or through)] += (
                        chance * likelihood
                    )
        landing.means.update(_funnel(harm))
        return landing


Victims = Troops | Vehicles


def _with(entries: tuple[T, ...], at: int, entry: T) -> tuple[T, ...]:
    return (*entries[:at], entry, *entries[at + 1 :])


def _funnel(harm: HitResult) -> dict[str, float]:
    return {"hits": harm.hits, "wounds": harm.wounds, "unsaved": harm.unsaved}


@lru_cache(maxsize=1024)
def fates(health: Health, harm: HitResult) -> Mapping[Health | None, float]:
    """Returns a model's odds after a hit, where None is dead. Of two fires, the fiercer burns."""
    fires = ((health.fire, 1 - CATCHES_FIRE), (max(health.fire, harm.fire), CATCHES_FIRE))
    outcomes = [(dealt, bool(harm.disables), chance) for dealt, chance in enumerate(harm.dealt)]
    if harm.disables:
        spared = 1 - harm.disables
        outcomes[:1] = (0, False, spared), (0, True, harm.dealt[0] - spared)
    found: dict[Health | None, float] = defaultdict(float)
    for dealt, disabled, chance in outcomes:
        for fire, likelihood in fires if chance > NEGLIGIBLE else ():
            after = Health(health.left - dealt, not fire, fire, disabled or health.disabled)
            found[after if after.left > 0 else None] += chance * likelihood
    return found
