"""Hits, shots and markers as they land on the target, each seeing it as it then stands."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct

from mathhammer.rules.battle_manual.areas import Area, PlacedModels
from mathhammer.rules.battle_manual.spread import Spread
from mathhammer.rules.battle_manual.to_hit import BurstRolls
from mathhammer.rules.battle_manual.victims import (
    NEGLIGIBLE,
    Health,
    HitResult,
    Squads,
    Troops,
    Vehicles,
    fates,
)
from mathhammer.rules.common.losses import Losses
from mathhammer.rules.geometry import Coverage
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.combined import InTurn, OneOf, Repeated
from mathhammer.rules.planning.states import Blow, Landing

_FIRST, _SAME_MODEL, _NEW_MODEL = range(3)  # places in BurstRolls

# The state of a chain: the target's, and the model that it stays on if that is not next in line.
_Chain = tuple[Squads, Health | None]
# Where a hit leads a chain, with the aim of the shot that it earns, if it earns one.
Chained = Landing[tuple[_Chain, int | None]]
_Outcome = tuple[Health | None, bool, int]  # a victim's fate, a damage roll passed, and splashes


def maybe(chance: float, blow: Blow) -> Blow:
    return OneOf(((chance, blow), (1 - chance, InTurn(()))))


class Hit(Struct, frozen=True):
    """One hit on a model of `group`, or else on the model that is next in line."""

    victims: Troops
    harms: tuple[HitResult, ...]  # by group
    group: int | None = None
    at_random: bool = False  # among all that stand

    def land(self, state: Any) -> Landing[Any]:
        if self.at_random:
            return OneOf(self._shared_out(state)).land(state)
        group = self.victims.front(state) if self.group is None else self.group
        return self.victims.struck(state, group, self.harms[group])

    def chained(self, state: Squads, victim: Health | None) -> Chained:
        victims = self.victims
        landing: Chained = Landing()
        for share, hit in self._shared_out(state):
            plain, failed = hit.land(state), 1 - self.harms[hit.group or 0].damages
            landing.after[(state, None), None] += share * failed
            for after, chance in plain.after.items():
                aim = _NEW_MODEL if victims.slain(after) > victims.slain(state) else _SAME_MODEL
                passed = max(0.0, chance - failed * (after == state))
                landing.after[(after, None), aim] += share * passed
            for metric, mean in plain.means.items():
                landing.means[metric] += share * mean
        return landing

    def _shared_out(self, state: Squads) -> tuple[tuple[float, "Hit"], ...]:
        left = self.victims.left(state)
        if not (self.at_random and any(left)):
            return ((1.0, self.on(self.victims.front(state))),)
        return tuple((count / sum(left), self.on(at)) for at, count in enumerate(left) if count)

    def on(self, group: int) -> "Hit":
        return Hit(self.victims, self.harms, group)


class SingleShot(Struct, frozen=True):
    """One roll to hit."""

    hit: "Hit | Splashing"
    chances: tuple[float, ...]  # by group

    def land(self, state: Any) -> Landing[Any]:
        return maybe(self.chances[self.hit.victims.front(state)], self.hit).land(state)


class BurstLanding(Landing[Squads]):
    """It also tells where a jam leaves the target, and how many jams slay the firer."""

    def __init__(self, fatal: float) -> None:
        super().__init__()
        self.jams: dict[Squads, float] = defaultdict(float)
        self.fatal = fatal


class Burst(Struct, frozen=True):
    """A first shot and all the sustained fire that follows it."""

    hit: "Hit | Splashing"
    aims: tuple[BurstRolls, ...]  # by group
    explodes: bool = False  # a jam slays the firer on a 6

    def land(self, state: Any, stage_of: Callable[[Any], Any] | None = None) -> Landing[Any]:
        """`stage_of` gives the burst that goes on from a state, if losses can change it."""
        victims, landing = self.hit.victims, BurstLanding(self.explodes / 6)
        # By aim, the shots to come. No shot leads back to a state with less progress.
        coming: dict[_Chain, list[float]] = {(state, None): [1.0, 0.0, 0.0]}
        if victims.destroyed(state):
            coming.clear()
            lone = SingleShot(self.hit, tuple(aims.first.chance for aims in self.aims))
            landing.add(1, lone.land(state))
        while coming:
            chain = min(coming, key=lambda each: victims.progress(each[0]))
            burst = stage_of(chain[0]) if stage_of else self
            for (after, aim), chance in burst.fire(chain, coming.pop(chain), landing).items():
                if aim is None or victims.destroyed(after[0]) or chance < NEGLIGIBLE:
                    landing.after[after[0]] += chance
                else:
                    coming.setdefault(after, [0.0, 0.0, 0.0])[aim] += chance
        landing.means["jammed"] = sum(landing.jams.values())
        if self.explodes:
            landing.means["self_slain"] = landing.means["jammed"] * landing.fatal
        return landing

    def fire(
        self, chain: _Chain, shots: list[float], landing: BurstLanding
    ) -> dict[tuple[_Chain, int | None], float]:
        """Records every shot taken in this state, and returns the new states that they lead to."""
        state = chain[0]
        aims, one_hit = self.aims[self.hit.victims.front(state)], self.hit.chained(*chain)
        # A hit that passes the damage roll and changes nothing earns another shot at this model.
        repeats = one_hit.after.pop((chain, _SAME_MODEL), 0.0)
        hits = sum(mean * aim.chance for mean, aim in zip(shots, aims, strict=True))
        hits /= 1 - repeats * aims.same_model.chance
        shots[_SAME_MODEL] += hits * repeats

        landing.after[state] += max(0.0, sum(shots) - hits)
        for metric, mean in one_hit.means.items():
            landing.means[metric] += hits * mean
        for later in (_SAME_MODEL, _NEW_MODEL):
            landing.means["attacks"] += shots[later] * bool(aims[later].chance)
            landing.jams[state] += shots[later] * aims[later].rolls_a_one
        return {after: hits * chance for after, chance in one_hit.after.items() if hits * chance}


class AreaShot(Struct, frozen=True, dict=True):
    """A hit on each model that an area reaches."""

    hit: Hit
    area: Area
    formation: PlacedModels
    only_on_the_unhurt: bool = False  # the attack's first blow, so no other odds are needed
    graze: Hit | None = None  # on a vehicle that is only partly covered, if that differs

    @cached_property
    def _found(self) -> dict[tuple[int, ...], tuple[Any, float]]:
        return {}

    def land(self, state: Any) -> Landing[Any]:
        victims = self.hit.victims
        if victims.destroyed(state) or (self.only_on_the_unhurt and state != victims.start):
            return Landing.certain(state)
        hits, jams = self.among(victims.in_action(state))
        one_by_one = isinstance(victims, Vehicles)
        landing = hits.land(state) if one_by_one else self.spread.land(state, hits)
        if jams:
            landing.means["jammed"] = jams
        return landing

    def among(self, left: tuple[int, ...]) -> tuple[Any, float]:
        """Returns the Ways to hit so many troops or the blow on vehicles, and the odds to jam."""
        if left not in self._found:
            formation = self.formation.reduced_to(left)
            coverage, jams = self.area.over(formation)
            if not isinstance(self.hit.victims, Vehicles):
                ways = coverage.by_group(formation.groups).items()
                self._found[left] = {(*n, *[0] * (len(left) - len(n))): p for n, p in ways}, jams
            else:
                self._found[left] = self._one_by_one(coverage, formation.groups), jams
        return self._found[left]

    @cached_property
    def spread(self) -> Spread:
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


class Splashing(Struct, frozen=True):
    """Hits on the model that is next in line, each of which may spray those about it."""

    victims: Troops
    whole: Hit  # all that the model itself suffers
    harms: tuple[HitResult, ...]  # of one of those hits, by group
    sprays: tuple[AreaShot, ...]  # of one hit, and of two if the weapon is twin-linked
    only_if_saved: bool

    def land(self, state: Squads) -> Landing[Squads]:
        if self.victims.destroyed(state):
            return self.whole.land(state)
        chained = self.chained(state, None)
        landing: Landing[Squads] = Landing()
        landing.means.update(chained.means)
        for ((after, _), _), chance in chained.after.items():
            landing.after[after] += chance
        return landing

    def chained(self, state: Squads, victim: Health | None) -> Chained:
        """A chain stays on its `victim`, even if a splash leaves a neighbour worse hurt."""
        troops = self.victims
        group = troops.front(state)
        victim = victim or troops.next_in_line(state, group)
        others = troops.without(state, group, victim)
        arounds = [Landing.certain(others)]
        for spray in self.sprays:
            arounds.append(spray.spread.land(others, spray.among(troops.in_action(state))[0]))
        landing: Chained = Landing()
        landing.means.update(troops.funnel(victim, self.whole.harms[group]))
        for (fate, damaged, splashes), chance in self._outcomes(victim, self.harms[group]).items():
            aim = (_SAME_MODEL if fate else _NEW_MODEL) if damaged else None
            for around, likelihood in arounds[splashes].after.items():
                after = troops.joined_by(around, group, fate)
                held = fate if damaged and fate != troops.next_in_line(after, group) else None
                landing.after[(after, held), aim] += chance * likelihood
            for metric, mean in arounds[splashes].means.items():
                landing.means[metric] += chance * mean
        return landing

    def _outcomes(self, victim: Health, harm: HitResult) -> dict[_Outcome, float]:
        always, saved = int(not self.only_if_saved), harm.wounds - harm.unsaved
        outcomes: dict[_Outcome, float] = {(victim, False, 0): 1.0}
        for _ in self.sprays:
            before, outcomes = outcomes, defaultdict(float)
            for (health, damaged, splashes), chance in before.items():
                changed = dict(fates(health or Health(0), harm))
                unhurt = changed.pop(health, 0.0) - saved
                failed = min(unhurt, 1 - harm.damages)
                outcomes[health, damaged, splashes + always] += chance * failed
                outcomes[health, True, splashes + 1] += chance * saved
                for fate, likelihood in (*changed.items(), (health, unhurt - failed)):
                    outcomes[fate, True, splashes + always] += chance * likelihood
        return {outcome: chance for outcome, chance in outcomes.items() if chance > NEGLIGIBLE}


class SettingOff(Struct, frozen=True):
    """Each model that `blow` slays may set off a `sequel`."""

    victims: Troops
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


class Staged(Struct, frozen=True):
    """A blow that changes as the target loses its leaders, or its strength."""

    victims: Troops
    stages: tuple[tuple[Losses, Blow], ...]  # the greatest losses first

    def land(self, state: Any) -> Landing[Any]:
        first = self._at(state)
        if not isinstance(first, Burst):
            return first.land(state)
        # A chain that has begun runs to its end, even if the weapon could no longer begin one.
        return first.land(state, lambda now: b if isinstance(b := self._at(now), Burst) else first)

    def _at(self, state: Any) -> Blow:
        victims = self.victims
        now = victims.left(state), victims.slain(state), victims.damage(state)
        return next(blow for lost, blow in self.stages if lost.are_met(*now))
