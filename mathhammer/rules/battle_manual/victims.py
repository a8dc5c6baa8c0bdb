"""The state of a target, and what hits do to it.

A marker hurts several models at once, so troops are counted by the wounds that each has left.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from mathhammer.plan import Odds
from mathhammer.rules import odds
from mathhammer.rules.draft import Landing

CATCHES_FIRE = 1 / 2
NEGLIGIBLE = 1e-16

# By wounds left, the chance that a burning model dies of it. Empty where there is no fire.
Fire = tuple[float, ...]


class Harm(NamedTuple):
    """What one hit does to one kind of model."""

    wounds: float  # damage rolls passed, or armour penetrated, on average
    unsaved: float
    dealt: Odds  # wounds taken, or penetrations; 0 takes in every way of failing
    fire: Fire = ()

    def twice(self) -> "Harm":
        return Harm(2 * self.wounds, 2 * self.unsaved, odds.added(self.dealt, self.dealt))


class Health(NamedTuple):
    """Sorts in the order in which models take hits: the worst hurt, then the burning."""

    left: int
    unlit: bool = True
    fire: Fire = ()


class Squad(NamedTuple):
    """The living models of one kind."""

    fresh: int
    touched: tuple[Health, ...] = ()  # those hurt or burning, sorted

    @property
    def size(self) -> int:
        return self.fresh + len(self.touched)

    def joined(self, other: "Squad") -> "Squad":
        touched = self.touched + other.touched
        if self.touched and other.touched:
            touched = tuple(sorted(touched))
        return Squad(self.fresh + other.fresh, touched)


Squads = tuple[Squad, ...]


@dataclass(frozen=True, slots=True)
class Troops:
    """Groups of like models, in the order in which they are shot at."""

    counts: tuple[int, ...]
    wounds: tuple[int, ...]  # of one model

    @property
    def unhurt(self) -> Squads:
        return tuple(map(Squad, self.counts))

    def left(self, state: Squads) -> tuple[int, ...]:
        return tuple(squad.size for squad in state)

    def front(self, state: Squads) -> int:
        """The group that the next shot goes at; the last, if all are dead."""
        return next((group for group, squad in enumerate(state) if squad.size), len(state) - 1)

    def damage(self, state: Squads) -> int:
        return sum(
            (count - squad.fresh) * wounds - sum(health.left for health in squad.touched)
            for count, wounds, squad in zip(self.counts, self.wounds, state, strict=True)
        )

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

    def struck(self, state: Squads, group: int, models: int, harm: Harm) -> Landing[Squads]:
        """So many models of `group` take a hit each, the worst hurt first."""
        squad, wounds = state[group], self.wounds[group]
        fresh = min(squad.fresh, max(0, models - len(squad.touched)))
        victims = squad.touched[:models] + (Health(wounds),) * fresh
        spared = Squad(squad.fresh - fresh, squad.touched[models:])
        aftermath = _aftermath(victims, wounds, harm)
        landing: Landing[Squads] = Landing()
        for outcome, chance in aftermath.left.items():
            landing.after[(*state[:group], spared.joined(outcome), *state[group + 1 :])] += chance
        landing.means.update(
            _funnel(models, harm), wasted=max(0.0, models * odds.mean(harm.dealt) - aftermath.taken)
        )
        return landing


@dataclass(frozen=True, slots=True)
class Vehicles:
    """The book has no damage charts, so the state is only whether any hit has penetrated."""

    counts: tuple[int, ...]
    unhurt: bool = False

    def left(self, state: bool) -> tuple[int, ...]:
        return self.counts

    def front(self, state: bool) -> int:
        return 0

    def damage(self, state: bool) -> int:
        return 0

    def progress(self, state: bool) -> int:
        return int(state)

    def slain(self, state: bool) -> int:
        return 0

    def destroyed(self, state: bool) -> bool:
        return False

    def struck(self, state: bool, group: int, models: int, harm: Harm) -> Landing[bool]:
        landing: Landing[bool] = Landing()
        holds = harm.dealt[0] ** models
        for after, chance in ((state, holds), (True, 1 - holds)):
            if chance:
                landing.after[after] += chance
        landing.means.update(_funnel(models, harm))
        return landing


Victims = Troops | Vehicles


def _funnel(hits: int, harm: Harm) -> dict[str, float]:
    return {"hits": hits, "wounds": hits * harm.wounds, "unsaved": hits * harm.unsaved}


def _aftermath(victims: tuple[Health, ...], wounds: int, harm: Harm) -> "_Aftermath":
    aftermath = _before_any_hit(wounds, harm)
    for health in victims:
        aftermath = aftermath.with_one_more(health)
    return aftermath


class _Aftermath:
    """The odds of what is left of some models after a hit each, and the mean wounds lost."""

    def __init__(self, wounds: int, harm: Harm, left: dict[Squad, float], taken: float) -> None:
        self.wounds, self.harm, self.left, self.taken = wounds, harm, left, taken
        self._next: dict[Health, _Aftermath] = {}  # markers of every size share their first hits

    def with_one_more(self, health: Health) -> "_Aftermath":
        if health not in self._next:
            left: dict[Squad, float] = defaultdict(float)
            for fate, likelihood in _fates(health, self.wounds, self.harm).items():
                for squad, chance in self.left.items():
                    if chance * likelihood > NEGLIGIBLE:
                        left[squad.joined(fate)] += chance * likelihood
            taken = sum(min(dealt, health.left) * p for dealt, p in enumerate(self.harm.dealt))
            self._next[health] = _Aftermath(self.wounds, self.harm, left, self.taken + taken)
        return self._next[health]


@lru_cache(maxsize=32)
def _before_any_hit(wounds: int, harm: Harm) -> _Aftermath:
    return _Aftermath(wounds, harm, {Squad(0): 1.0}, 0.0)


def _fates(health: Health, wounds: int, harm: Harm) -> dict[Squad, float]:
    """One model after one hit. Of two fires, the fiercer burns."""
    fires = ((health.fire, 1 - CATCHES_FIRE), (max(health.fire, harm.fire), CATCHES_FIRE))
    fates: dict[Squad, float] = defaultdict(float)
    for dealt, chance in enumerate(harm.dealt):
        for fire, likelihood in fires if chance else ():
            after = Health(health.left - dealt, not fire, fire)
            if after.left <= 0:
                fate = Squad(0)
            else:
                fate = Squad(1) if after == Health(wounds) else Squad(0, (after,))
            fates[fate] += chance * likelihood
    return fates
