"""The state of a target, and what hits do to it.

A marker hurts several models at once, so troops are counted by the wounds that each has left.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from mathhammer.plan import Odds
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.states import Landing

CATCHES_FIRE, BURNS_ON = 1 / 2, 5 / 6
NEGLIGIBLE = 1e-16
INTACT, PENETRATED = 2, 1  # what a vehicle has in place of wounds


class Plight(IntEnum):
    """What hinders a living model. A greater plight replaces a lesser."""

    NONE = 0
    DAZZLED = 1  # for a round of a fight
    FLAILING = 2  # at flames, in place of that round
    APART = 3  # it is out of the fight
    WEBBED = 4  # from here on, it is disabled
    HELPLESS = 5
    IN_STASIS = 6  # nothing can touch it


class HitResult(NamedTuple):
    """What one hit does to one kind of model."""

    wounds: float  # damage rolls passed, or armour penetrated, on average
    unsaved: float
    dealt: Odds  # wounds taken, or penetrations; 0 takes in every way of failing
    fire: Odds = ()  # the wounds that each turn of burning deals, if it sets light
    disables: float = 0.0  # the chance. A hit that can disable deals wounds only when it does.
    destroys: float = 0.0  # a vehicle, outright
    hits: float = 1  # that it stands for, on average
    merged: float = 0.0  # the chance that several hits penetrate, if they may be made into one
    plight: Plight = Plight.HELPLESS  # of a model that it disables
    dazzles: float = 0.0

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
        disables, destroys = (1 - (1 - p) ** 2 for p in (self.disables, self.destroys))
        return self._replace(
            wounds=2 * self.wounds,
            unsaved=2 * self.unsaved,
            dealt=odds.added(self.dealt, self.dealt),
            disables=disables,
            destroys=destroys,
            hits=2,
            dazzles=(1 - self.disables) ** 2 - (1 - self.disables - self.dazzles) ** 2,
        )


HARMLESS = HitResult(0.0, 0.0, odds.NOTHING)


class Health(NamedTuple):
    """Sorts in the order in which models take hits: the worst hurt, then the burning."""

    left: int
    unlit: bool = True
    fire: Odds = ()
    plight: Plight = Plight.NONE

    @property
    def disabled(self) -> bool:
        return self.plight >= Plight.WEBBED


Fates = Mapping[Health | None, float]  # None is dead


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
        return sorted(models, key=_turn_to_be_hit)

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


def _turn_to_be_hit(health: Health) -> tuple[int, Health]:
    return max(health.plight, Plight.APART), health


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
        return self.progress(state)

    def progress(self, state: Squads) -> int:
        """Grows with every wound or first penetration."""
        return sum(
            (count - squad.fresh) * wounds - sum(health.left for health in squad.touched)
            for count, wounds, squad in zip(self.counts, self.wounds, state, strict=True)
        ) - (sum(self.wounds) - sum(self.first_has))

    def slain(self, state: Squads) -> int:
        return sum(self.counts) - sum(self.left(state))

    def destroyed(self, state: Squads) -> bool:
        return not any(self.left(state))

    def slain_after_fire(self, state: Squads) -> float:
        burning = (health for squad in state for health in squad.touched if health.fire)
        return self.slain(state) + sum(burns_to_death(h.fire, h.left) for h in burning)

    def penetrated(self, state: Squads) -> bool:
        return self.progress(state) > 0

    def next_in_line(self, state: Squads, group: int) -> Health:
        """Returns the worst hurt model of `group`, or one with no wounds if all are dead."""
        squad = state[group]
        first = (*squad.touched, *[Health(self.wounds[group])] * bool(squad.fresh))
        return min(first, key=_turn_to_be_hit, default=Health(0))

    def without(self, state: Squads, group: int, health: Health) -> Squads:
        fresh, touched = state[group]
        if health in touched:
            at = touched.index(health)
            return _with(state, group, Squad(fresh, touched[:at] + touched[at + 1 :]))
        return _with(state, group, Squad(max(0, fresh - 1), touched))

    def joined_by(self, state: Squads, group: int, health: Health | None) -> Squads:
        return _with(state, group, state[group].joined_by(health, self.wounds[group]))

    def fates(self, health: Health, harm: HitResult) -> Fates:
        return fates(health, harm)

    def funnel(self, health: Health, harm: HitResult) -> dict[str, float]:
        """Returns what a hit on such a model adds to the metrics."""
        wasted = harm.wasted_on(health.left)
        return {"hits": harm.hits, "wounds": harm.wounds, "unsaved": harm.unsaved, "wasted": wasted}

    def struck(self, state: Squads, group: int, harm: HitResult) -> Landing[Squads]:
        """The worst hurt model of `group` takes a hit."""
        victim = self.next_in_line(state, group)
        others = self.without(state, group, victim)
        landing: Landing[Squads] = Landing()
        for fate, chance in self.fates(victim, harm).items():
            landing.after[self.joined_by(others, group, fate)] += chance
        landing.means.update(self.funnel(victim, harm))
        return landing


class Vehicles(Troops, frozen=True):
    """The book has no damage charts, so a vehicle is intact, penetrated or destroyed outright."""

    def damage(self, state: Squads) -> int:
        return self.slain(state)

    def fates(self, health: Health, harm: HitResult) -> Fates:
        if not health.left or health.plight is Plight.IN_STASIS:
            return fates(health, HARMLESS)
        found: dict[Health | None, float] = defaultdict(float, {None: harm.destroys})
        holds, rest = harm.dealt[0], harm._replace(dealt=odds.NOTHING)
        for left, chance in (health.left, holds), (PENETRATED, 1 - holds - harm.destroys):
            for fate, likelihood in fates(health._replace(left=left), rest).items():
                found[fate] += chance * likelihood
        return {fate: chance for fate, chance in found.items() if chance > NEGLIGIBLE}

    def funnel(self, health: Health, harm: HitResult) -> dict[str, float]:
        return {"hits": harm.hits, "wounds": harm.wounds, "unsaved": harm.unsaved}


def _with(state: Squads, group: int, squad: Squad) -> Squads:
    return (*state[:group], squad, *state[group + 1 :])


@lru_cache(maxsize=1024)
def fates(health: Health, harm: HitResult) -> Fates:
    """Returns a living model's odds after a hit. Of two fires, the likelier to hurt it burns."""
    if health.plight is Plight.IN_STASIS:
        return {health: 1.0}
    fiercer = min(filter(None, (health.fire, harm.fire)), default=())
    fires = ((health.fire, 1 - CATCHES_FIRE), (fiercer, CATCHES_FIRE))
    plight, spared = harm.plight if harm.disables else Plight.NONE, 1 - harm.disables
    outcomes = [(dealt, plight, chance) for dealt, chance in enumerate(harm.dealt)]
    if harm.disables or harm.dazzles:
        unhurt = (0, Plight.NONE, spared - harm.dazzles), (0, Plight.DAZZLED, harm.dazzles)
        outcomes[:1] = *unhurt, (0, plight, harm.dealt[0] - spared)
    found: dict[Health | None, float] = defaultdict(float)
    for dealt, hindered, chance in outcomes:
        for fire, likelihood in fires if chance > NEGLIGIBLE else ():
            after = Health(health.left - dealt, not fire, fire, max(hindered, health.plight))
            found[after if after.left > 0 else None] += chance * likelihood
    return found


@lru_cache(maxsize=1024)
def burns_to_death(fire: Odds, wounds: int) -> float:
    """Each turn a burning model takes the same hit again, until a 6 puts the fire out."""
    deaths = [1.0]
    for left in range(1, wounds + 1):
        hurt = sum(p * deaths[max(0, left - lost)] for lost, p in enumerate(fire) if lost)
        deaths.append(BURNS_ON * hurt / (1 - BURNS_ON * fire[0]))
    return deaths[wounds]
