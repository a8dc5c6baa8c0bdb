"""Hits, shots and markers as they land on the target, each seeing it as it then stands."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mathhammer.rules.battle_manual.areas import Area, PlacedModels
from mathhammer.rules.battle_manual.spread import Spread, Ways
from mathhammer.rules.battle_manual.to_hit import BurstRolls
from mathhammer.rules.battle_manual.victims import (
    NEGLIGIBLE,
    Health,
    HitResult,
    Squads,
    Troops,
    Victims,
    fates,
)
from mathhammer.rules.geometry import Coverage
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.combined import InTurn, OneOf, Repeated
from mathhammer.rules.planning.states import Blow, Landing

_FIRST, _SAME_MODEL, _NEW_MODEL = range(3)  # places in BurstRolls


def maybe(chance: float, blow: Blow) -> Blow:
    return OneOf(((chance, blow), (1 - chance, InTurn(()))))


@dataclass(frozen=True, slots=True)
class Hit:
    """One hit on a model of `group`, or else on the model that is next in line."""

    victims: Victims
    harms: tuple[HitResult, ...]  # by group
    group: int | None = None

    def land(self, state: Any) -> Landing[Any]:
        group = self.victims.front(state) if self.group is None else self.group
        return self.victims.struck(state, group, self.harms[group])

    def on(self, group: int) -> "Hit":
        return Hit(self.victims, self.harms, group)


@dataclass(frozen=True, slots=True)
class SingleShot:
    """One roll to hit."""

    hit: "Hit | Splashing"
    chances: tuple[float, ...]  # by group

    def land(self, state: Any) -> Landing[Any]:
        return maybe(self.chances[self.hit.victims.front(state)], self.hit).land(state)


@dataclass(frozen=True, slots=True)
class Burst:
    """A first shot and all the sustained fire that follows it."""

    hit: Hit
    aims: tuple[BurstRolls, ...]  # by group
    explodes: bool = False  # a jam slays the firer on a 6

    def land(self, state: Any, stage_of: Callable[[Any], Any] | None = None) -> Landing[Any]:
        """`stage_of` gives the burst that goes on from a state, if losses can change it."""
        victims = self.hit.victims
        landing: Landing[Any] = Landing()
        landing.means["jammed"] = 0.0
        if victims.destroyed(state):
            landing.add(
                1, SingleShot(self.hit, tuple(a.first.chance for a in self.aims)).land(state)
            )
            return landing
        # By state and aim, the shots to come. No shot leads back to a state with less progress.
        coming = {state: [1.0, 0.0, 0.0]}
        while coming:
            state = min(coming, key=victims.progress)
            burst = stage_of(state) if stage_of else self
            for after, chance in burst.fire(state, coming.pop(state), landing).items():
                if victims.destroyed(after) or chance < NEGLIGIBLE:
                    landing.after[after] += chance
                else:
                    aim = _NEW_MODEL if victims.slain(after) > victims.slain(state) else _SAME_MODEL
                    coming.setdefault(after, [0.0, 0.0, 0.0])[aim] += chance
        if self.explodes:
            landing.means["self_slain"] = landing.means["jammed"] / 6
        return landing

    def fire(self, state: Any, shots: list[float], landing: Landing[Any]) -> dict[Any, float]:
        """Records every shot taken in this state, and returns the new states that they lead to."""
        group = self.hit.victims.front(state)
        aims, damages = self.aims[group], self.hit.harms[group].damages
        one_hit = self.hit.land(state)
        # A hit that passes the damage roll and changes nothing earns another shot at this model.
        repeats = max(0.0, one_hit.after.pop(state, 0.0) - (1 - damages))
        hits = sum(mean * aim.chance for mean, aim in zip(shots, aims, strict=True))
        hits /= 1 - repeats * aims.same_model.chance
        shots[_SAME_MODEL] += hits * repeats

        landing.after[state] += max(0.0, sum(shots) - hits * damages)
        for metric, mean in one_hit.means.items():
            landing.means[metric] += hits * mean
        for later in (_SAME_MODEL, _NEW_MODEL):
            landing.means["attacks"] += shots[later] * bool(aims[later].chance)
            landing.means["jammed"] += shots[later] * aims[later].rolls_a_one
        return {after: hits * chance for after, chance in one_hit.after.items() if hits}


@dataclass(frozen=True)
class AreaShot:
    """A hit on each model that an area reaches."""

    hit: Hit
    area: Area
    formation: PlacedModels
    only_on_the_unhurt: bool = False  # the attack's first blow, so no other odds are needed
    graze: Hit | None = None  # on a vehicle that is only partly covered, if that differs
    _found: dict[tuple[int, ...], tuple[Any, float]] = field(default_factory=dict, compare=False)

    def land(self, state: Any) -> Landing[Any]:
        victims = self.hit.victims
        if victims.destroyed(state) or (self.only_on_the_unhurt and state != victims.start):
            return Landing.certain(state)
        hits, jams = self.among(victims.in_action(state))
        landing = self.spread.land(state, hits) if isinstance(victims, Troops) else hits.land(state)
        if jams:
            landing.means["jammed"] = jams
        return landing

    def among(self, left: tuple[int, ...]) -> tuple[Any, float]:
        """Returns the Ways to hit so many troops or the blow on vehicles, and the odds to jam."""
        if left not in self._found:
            formation = self.formation.reduced_to(left)
            coverage, jams = self.area.over(formation)
            if isinstance(self.hit.victims, Troops):
                ways = coverage.by_group(formation.groups).items()
                self._found[left] = {(*n, *[0] * (len(left) - len(n))): p for n, p in ways}, jams
            else:
                self._found[left] = self._one_by_one(coverage, formation.groups), jams
        return self._found[left]

    @cached_property
    def spread(self) -> Spread:
        assert isinstance(self.hit.victims, Troops)
        return Spread(self.hit.victims, self.hit.harms)

    def _one_by_one(self, coverage: Coverage, groups: Sequence[int]) -> Blow:
        by_zone = self.hit, self.graze or self.hit

        def hits(counts: Sequence[Sequence[int]]) -> InTurn:
            return InTurn(
                tuple(
                    maybe(coverage.zone_chances[zone], by_zone[zone].on(group))
                    for group, zones in enumerate(counts)
                    for zone, count in enumerate(zones)
                    for _ in range(count)
                )
            )

        ways = coverage.by_group_and_zone(groups).items()
        return OneOf(tuple((chance, hits(counts)) for counts, chance in ways))


@dataclass(frozen=True, slots=True)
class Splashing:
    """One hit on the model that is next in line, and a `spray` on those about it."""

    victims: Troops
    harms: tuple[HitResult, ...]  # by group
    spray: AreaShot
    only_if_saved: bool

    def land(self, state: Squads) -> Landing[Squads]:
        troops = self.victims
        landing = Hit(troops, self.harms).land(state)
        if troops.destroyed(state):
            return landing
        group = troops.front(state)
        harm, (victim, others) = self.harms[group], troops.first_apart(state, group)
        splashed: dict[Health | None, float] = dict(fates(victim, harm))
        if self.only_if_saved:
            splashed = {victim: harm.wounds - harm.unsaved}
        ways: Ways = self.spray.among(troops.in_action(state))[0]
        around = self.spray.spread.land(others, ways)
        for fate, chance in splashed.items():
            alone = troops.joined_by(others, group, fate)
            landing.after[alone] = max(0.0, landing.after[alone] - chance)
            for after, likelihood in around.after.items():
                landing.after[troops.joined_by(after, group, fate)] += chance * likelihood
            for metric, mean in around.means.items():
                landing.means[metric] += chance * mean
        return landing


@dataclass(frozen=True, slots=True)
class SettingOff:
    """Each model that `blow` slays may set off a `sequel`."""

    victims: Victims
    blow: Blow
    chance: float
    sequel: Blow

    def land(self, state: Any) -> Landing[Any]:
        first = self.blow.land(state)
        landing: Landing[Any] = Landing()
        landing.means.update(first.means)
        for after, chance in first.after.items():
            slain = self.victims.slain(after) - self.victims.slain(state)
            # More than three at once is too rare to show in any figure.
            times = odds.mapped(odds.thinned(odds.certain(slain), self.chance), lambda n: min(n, 3))
            landing.add(chance, Repeated(self.sequel, times).land(after))
        return landing


@dataclass(frozen=True, slots=True)
class Staged:
    """A blow that changes once a model of the target that grants its unit a defence is slain."""

    victims: Victims
    stages: tuple[tuple[frozenset[int], Blow], ...]  # by the groups that are gone, most first

    def land(self, state: Any) -> Landing[Any]:
        blow = self._at(state)
        return blow.land(state, self._at) if isinstance(blow, Burst) else blow.land(state)

    def _at(self, state: Any) -> Blow:
        left = self.victims.left(state)
        return next(blow for gone, blow in self.stages if not any(left[at] for at in gone))
